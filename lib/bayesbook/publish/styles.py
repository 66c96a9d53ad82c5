"""The style sheets that every page uses.

A page of the book holds them, so that its first screen shows before any other file has arrived.
Figure pages and handouts link to them.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import furo
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.util.osutil import relative_uri

from bayesbook.publish.digest import digest

_FURO_STYLE = "styles/furo.css"


@cache
def _sheets(app: Sphinx) -> dict[str, str]:
    """By their paths in `_static`. Furo's are copied there only later."""
    return {
        "pygments.css": furo.get_pygments_stylesheet(),
        _FURO_STYLE: (furo.THEME_PATH / "static" / _FURO_STYLE).read_text(encoding="utf-8"),
        "style.css": Path(app.outdir, "_static/style.css").read_text(encoding="utf-8"),
    }


def style_links(app: Sphinx, docname: str) -> list[str]:
    addresses = (
        f"{relative_uri(docname, f'_static/{name}')}?v={digest(rules)}"
        for name, rules in _sheets(app).items()
    )
    return [f'<link rel="stylesheet" href="{address}">' for address in addresses]


def _put_in_page(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    held = {f"_static/{name}" for name in _sheets(app)}
    context["css_files"] = [one for one in context["css_files"] if one.filename not in held]
    # A comment that opens with ! is a licence.
    rules = re.sub(r"/\*[^!].*?\*/", "", "".join(_sheets(app).values()), flags=re.DOTALL)
    fonts = context["pathto"]("_static/fonts", resource=True)
    context["shared_styles"] = Markup(re.sub(r"(?:\./)?fonts/", f"{fonts}/", rules))


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _put_in_page, priority=900)
