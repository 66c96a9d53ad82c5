"""The site's scripts, style sheet and fonts. Each address changes with its content."""

import io
import logging
import re
import string
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from bayesbook.charts.palette import COLOURS
from bayesbook.publish.bundle import BUNDLED, ensure_bundle
from bayesbook.publish.digest import digest, digest_files
from bayesbook.publish.files import mirror, write
from bayesbook.publish.record import records

# The page's script says why controls are idle, unless it is itself what did not arrive.
_IF_MISSING = (
    "for (const notice of document.querySelectorAll('.notice[role=status]:not(.damage)')) "
    "notice.textContent = 'The controls are idle because a script did not load. "
    "Reload the page to try again.'"
)
_NOT_COPIED = ("katex.js", "style.css", "sources.sha256")
# Always kept, so that an ordinary edit finds the subsets in the cache.
_COMMON_MATHS = string.ascii_letters + string.digits + "+−=<>()[]/.,∣αβθ×"

_COMMON_PROSE = string.printable + "\N{NO-BREAK SPACE}‘’“”–—−…×"


def _colour_rules() -> str:
    """The palette as variables, and rules that recolour each chart's light values."""
    light, dark = (
        "".join(f"--{name}:{pair[mode]};" for name, pair in COLOURS.items()) for mode in (0, 1)
    )
    swaps = "".join(
        f'.panels [{paint}="{value}"]{{{paint}:var(--{name})}}'
        for name, (value, _) in COLOURS.items()
        for paint in ("fill", "stroke")
    )
    return (
        f"body{{{light}}}@media not print{{body[data-theme=dark]{{{dark}}}"
        f"@media(prefers-color-scheme:dark){{body:not([data-theme=light]){{{dark}}}}}}}{swaps}"
    )


def _subset(font: bytes, wanted: set[str], cache: Path) -> bytes:
    characters = "".join(sorted(wanted))
    kept = cache / digest(font, characters)
    if not kept.exists():
        # It is slow to load, and most builds need no new subset.
        from fontTools import subset, ttLib

        face, smaller = ttLib.TTFont(io.BytesIO(font), recalcTimestamp=False), io.BytesIO()
        subsetter = subset.Subsetter(subset.Options(hinting=False))
        subsetter.populate(text=characters)
        subsetter.subset(face)
        face.save(smaller)
        write(kept, smaller.getvalue())
    return kept.read_bytes()


def _address(name: str, font: bytes) -> str:
    return f"fonts/{name}?v={digest(font)}"


def version(*names: str) -> str:
    """What makes a browser fetch these bundled files anew when they change."""
    return digest_files(BUNDLED / name for name in names)


def tools_version() -> str:
    return version("tools.js", "tools.css")


def _link_assets(app: Sphinx) -> None:
    ensure_bundle()
    lazy = {"data-runtime": f"charts.js?v={version('charts.js')}", "data-tools": tools_version()}
    app.add_js_file("book.js", priority=500, loading_method=None, onerror=_IF_MISSING, **lazy)
    app.add_css_file("style.css", priority=800)


def _write_assets(app: Sphinx, env: BuildEnvironment) -> None:
    static, cache = Path(app.outdir, "_static"), Path(app.doctreedir, "fonts")
    maths = set(_COMMON_MATHS).union(*(page.maths_characters for page in records(env).values()))
    pages = (Path(env.doc2path(page)) for page in env.found_docs)
    sources = [*pages, *Path(app.srcdir, "book").glob("*.bib")]
    prose = set(_COMMON_PROSE).union(*(path.read_text(encoding="utf-8") for path in sources))
    fonts = {
        path.name: _subset(path.read_bytes(), maths if "KaTeX" in path.name else prose, cache)
        for path in BUNDLED.glob("fonts/*")
    }
    app.config.html_context["preloaded_fonts"] = [
        _address(name, font) for name, font in sorted(fonts.items()) if "KaTeX" not in name
    ]
    mirror(static / "fonts", fonts)
    style = (BUNDLED / "style.css").read_text(encoding="utf-8")
    style = re.sub(r"fonts/([\w.-]+)", lambda found: _address(found[1], fonts[found[1]]), style)
    write(static / "style.css", _colour_rules() + style)
    for path in BUNDLED.glob("*.*"):
        if path.name not in _NOT_COPIED:
            write(static / path.name, path.read_bytes())


def setup(app: Sphinx) -> None:
    # fontTools would report each step, and the odd dates in KaTeX's fonts.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    app.connect("builder-inited", _link_assets)
    app.connect("env-updated", _write_assets)
