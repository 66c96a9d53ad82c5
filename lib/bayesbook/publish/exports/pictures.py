"""A figure's panels on one white sheet, as SVG, PNG and PDF."""

from collections.abc import Callable
from html import escape
from importlib import metadata

from bayesbook.charts import sheets
from bayesbook.charts.sheets import sheet
from bayesbook.publish.exports.page import Page
from bayesbook.publish.record import Placed

# Wide enough for a full slide.
PNG_WIDTH = 1980


def svg(exhibit: Placed, *, described: bool = True) -> str:
    words = f"<title>{escape(exhibit.title)}</title><desc>{escape(exhibit.alt)}</desc>"
    return sheets.svg(exhibit.panels, words if described else "")


def _drawn(page: Page, draw: Callable[[], bytes], drawing: str, how: str) -> bytes:
    version = metadata.version("vl-convert-python")
    return page.once(draw, sheets.with_drawn_font(drawing), how, version)


def small_png(page: Page, drawing: str, scale: float) -> bytes:
    how = f"small png {scale} {metadata.version('pillow')}"
    return _drawn(page, lambda: sheets.small_png(drawing, scale), drawing, how)


def png(page: Page, exhibit: Placed) -> bytes:
    drawing, scale = sheets.svg(exhibit.panels), PNG_WIDTH / sheet(exhibit.panels)["width"]
    return _drawn(page, lambda: sheets.png(drawing, scale), drawing, f"png {scale}")


def pdf(page: Page, exhibit: Placed) -> bytes:
    drawing = sheets.svg(exhibit.panels)
    return _drawn(page, lambda: sheets.pdf(drawing), drawing, f"pdf {metadata.version('pypdf')}")
