"""Decide what a build may keep from the last one, and make every warning fatal.

A page is run again unless its stamp and its record both hold today's fingerprint. The stamp is
removed before the page is read and returns only if it read cleanly, so neither a failed nor an
interrupted build leaves anything trusted. One more stamp does the same for the written site.
"""

import json
import logging
import sys
from importlib import metadata
from logging.handlers import BufferingHandler
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

import bayesbook
from bayesbook.publish.bundle import BUNDLED
from bayesbook.publish.digest import digest, digest_files
from bayesbook.publish.files import write
from bayesbook.publish.preview import is_skipped
from bayesbook.publish.record import record
from bayesbook.publish.surroundings import page_keys

_LIBRARY = Path(bayesbook.__file__).parent
# An upgrade of one of these may change a page or an export.
_PACKAGES = (
    "altair", "docutils", "furo", "matplotlib", "myst-nb", "myst-parser", "numpy", "pygments",
    "python-pptx", "scipy", "sphinx", "sphinxcontrib-bibtex", "vl-convert-python", "ziamath",
)  # fmt: skip


class _Ledger:
    def __init__(self, app: Sphinx) -> None:
        self._stamps = Path(app.doctreedir, "stamps")
        self._site_stamp = self._stamps / "site.json"
        self._shared = ""
        self._written: dict[str, str] = {}
        self._to_write: dict[str, str] = {}
        # Sphinx holds its own count of warnings back until every page has been read.
        self._page_warnings = BufferingHandler(capacity=sys.maxsize)
        self._page_warnings.setLevel(logging.WARNING)

    def outdated(
        self, app: Sphinx, env: BuildEnvironment, added: set[str], _: set[str], removed: set[str]
    ) -> list[str]:
        if self._site_stamp.exists():
            self._written = json.loads(self._site_stamp.read_bytes())
            self._site_stamp.unlink()
        for page in removed:
            Path(app.outdir, f"{page}.html").unlink(missing_ok=True)
        library = [*_LIBRARY.rglob("*.py"), *_LIBRARY.rglob("templates/*"), BUNDLED / "katex.js"]
        data = (path for path in Path(app.srcdir, "book").rglob("*") if path.suffix != ".md")
        versions = map(metadata.version, _PACKAGES)
        self._shared = digest(digest_files(library), digest_files(data), *versions)
        return [page for page in env.found_docs - added if not self._trusted(env, page)]

    def begin_page(self, app: Sphinx, page: str, _: list[str]) -> None:
        (self._stamps / page).unlink(missing_ok=True)
        record(app.env).fingerprint = self._fingerprint(app.env, page)
        self._page_warnings.flush()
        logging.getLogger("sphinx").addHandler(self._page_warnings)

    def end_page(self, app: Sphinx, _: nodes.document) -> None:
        logging.getLogger("sphinx").removeHandler(self._page_warnings)
        if not self._page_warnings.buffer:
            write(self._stamps / app.env.docname, record(app.env).fingerprint)

    def pages_to_write(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        self._to_write = page_keys(app)
        return [page for page, key in self._to_write.items() if self._written.get(page) != key]

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error or app._warncount:
            app.statuscode = 1
        else:
            write(self._site_stamp, json.dumps(self._to_write))

    def _fingerprint(self, env: BuildEnvironment, page: str) -> str:
        source = Path(env.doc2path(page)).read_bytes()
        return digest(self._shared, source, str(is_skipped(env, page)))

    def _trusted(self, env: BuildEnvironment, page: str) -> bool:
        current = self._fingerprint(env, page)
        return record(env, page).fingerprint == current and _holds(self._stamps / page, current)


def _holds(stamp: Path, fingerprint: str) -> bool:
    return stamp.exists() and stamp.read_bytes() == fingerprint.encode()


def setup(app: Sphinx) -> None:
    ledger = _Ledger(app)
    app.connect("env-get-outdated", ledger.outdated)
    app.connect("source-read", ledger.begin_page, priority=0)
    app.connect("doctree-read", ledger.end_page, priority=1000)
    app.connect("env-updated", ledger.pages_to_write, priority=1000)
    app.connect("build-finished", ledger.finish, priority=1000)
