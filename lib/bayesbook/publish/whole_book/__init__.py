"""The whole book in one file: a PDF to print, and a zip of the site to read offline.

Both are made from the finished site, and only on request. Every build first takes them off the
site, so that neither can outlive the pages that it was made from.
"""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from bayesbook.publish.chromium import ChromiumError, require_chromium
from bayesbook.publish.citations import Edition
from bayesbook.publish.files import write
from bayesbook.publish.whole_book import offer
from bayesbook.publish.whole_book.manuscript import Manuscript, clear_workshop
from bayesbook.publish.whole_book.offline import zipped

_logger = logging.getLogger(__name__)


def _withdraw(app: Sphinx, env: BuildEnvironment) -> None:
    for name in offer.FILES.values():
        Path(app.outdir, name).unlink(missing_ok=True)
    clear_workshop(Path(app.outdir))


def _made(app: Sphinx, format: str) -> bytes:
    _logger.info("making the %s", format)
    site = Path(app.outdir)
    if format == "zip":
        return zipped(site, Edition.of(app.config))
    # Only a PDF is worth the time that pypdf takes to load.
    from bayesbook.publish.whole_book.pdf import printed

    chromium = require_chromium(app.config.bayesbook_chromium)
    return printed(Manuscript.of(app), chromium, site, Path(app.doctreedir, "printed"))


def _make(app: Sphinx, error: Exception | None) -> None:
    if error or app._warncount:
        return
    wanted = [Path(app.outdir, offer.FILES[format]) for format in app.config.bayesbook_with]
    for path in [*wanted, *map(Path, app.config.bayesbook_save)]:
        try:
            write(path, _made(app, path.suffix[1:].lower()))
        except (ChromiumError, OSError) as problem:
            _logger.warning("cannot make %s: %s", path, problem)


def setup(app: Sphinx) -> None:
    # The formats to put on the site, and files to write elsewhere, whose suffix is their format.
    app.add_config_value("bayesbook_with", [], "")
    app.add_config_value("bayesbook_save", [], "")
    app.add_config_value("bayesbook_chromium", "", "")
    offer.setup(app)
    app.connect("env-updated", _withdraw)
    # After the exports, which the zip holds.
    app.connect("build-finished", _make, priority=950)
