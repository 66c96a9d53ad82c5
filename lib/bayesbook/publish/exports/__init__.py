"""Files made from the built pages: pictures, permanent pages, slides, notebooks and sheets.

An exporter is a function from a `Page` to files, named by their paths in the site. It runs again
only when its page or the library has changed.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util import logging

from bayesbook.publish.digest import digest, digest_files
from bayesbook.publish.exports.page import Page
from bayesbook.publish.files import write
from bayesbook.publish.record import records
from bayesbook.publish.running import CAN_FORK

type Exporter = Callable[[Page], Mapping[str, str | bytes]]

_logger = logging.getLogger(__name__)
# Modules with an `export`, and whether what each makes links to the site's styles and script.
_EXPORTERS = {
    "downloads": False, "permalinks": True, "notebooks": False, "problems": True, "slides": False,
}  # fmt: skip
# Whatever no exporter has made is removed from these.
_FOLDERS = ("figures", "handouts")


def _run(page: Page, names: list[str]) -> dict[str, list[str]]:
    """Write what these exporters make of a page, and give each one's paths."""
    written = {}
    for name in names:
        export: Exporter = import_module(f"{__name__}.{name}").export
        files = export(page)
        for path, content in files.items():
            write(page.site / path, content)
        written[name] = sorted(files)
    return written


def _results(jobs: list[tuple[Page, list[str]]], workers: int) -> Iterator[dict[str, list[str]]]:
    if min(len(jobs), workers) <= 1:
        yield from (_run(*job) for job in jobs)
        return
    with ProcessPoolExecutor(workers, get_context("fork" if CAN_FORK else "spawn")) as pool:
        yield from pool.map(_run, *zip(*jobs, strict=True))


def _export(app: Sphinx, error: Exception | None) -> None:
    if error or app._warncount:
        return
    site, receipts = Path(app.outdir), Path(app.doctreedir, "exports")
    templates = digest_files(Path(__file__).parents[1].glob("templates/*"))
    wanted: set[str] = set()
    jobs, keys = [], {}
    for docname, found in records(app.env).items():
        if not found.exhibits:
            continue
        page, due = Page.of(app, docname, found), []
        for name, styled in _EXPORTERS.items():
            key = keys[docname, name] = digest(templates, page.digest(styled))
            receipt = receipts / f"{docname}.{name}.json"
            kept = json.loads(receipt.read_bytes()) if receipt.exists() else {}
            if kept.get("key") == key and all((site / path).exists() for path in kept["paths"]):
                wanted.update(kept["paths"])
            else:
                # An interrupted export must leave no receipt for files that are half replaced.
                receipt.unlink(missing_ok=True)
                due.append(name)
        jobs += [(page, due)] if due else []
    # Longest first, so that the workers finish together.
    jobs.sort(key=lambda job: -len(job[0].markup))
    if jobs:
        _logger.info("exporting from %d pages", len(jobs))
    for (page, _), written in zip(jobs, _results(jobs, app.parallel), strict=True):
        for name, paths in written.items():
            kept = {"key": keys[page.docname, name], "paths": paths}
            write(receipts / f"{page.docname}.{name}.json", json.dumps(kept))
            wanted.update(paths)
    for folder in _FOLDERS:
        for path in (site / folder).glob("*"):
            if f"{folder}/{path.name}" not in wanted:
                path.unlink()


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _export, priority=900)
