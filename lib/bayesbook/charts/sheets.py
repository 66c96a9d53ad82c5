"""Panels laid out on one white sheet, as SVG, PNG and PDF."""

import re
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TypedDict

import matplotlib
import vl_convert
from PIL import Image

from bayesbook.charts.palette import FONT

_MARGIN, _GAP = 8, 14
_SIZE = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')
# Matplotlib carries this font, so the pictures are the same on every machine.
_DRAWN_FONT = "DejaVu Sans"


class Sheet(TypedDict):
    width: float
    height: float
    columns: int
    places: list[tuple[float, float]]


def sheet(panels: Sequence[str], abreast: int | None = None) -> Sheet:
    """Where the panels go: so many `abreast`, or else as makes type largest on a 16:9 slide."""
    sizes = [tuple(map(float, _SIZE.findall(panel)[0])) for panel in panels]
    pitch = max(width for width, _ in sizes) + _GAP

    def in_columns(columns: int) -> Sheet:
        places, top = [], float(_MARGIN)
        for first in range(0, len(sizes), columns):
            row = [height for _, height in sizes[first : first + columns]]
            left = _MARGIN + pitch * (columns - len(row)) / 2
            places += [(left + pitch * n, top + max(row) - own) for n, own in enumerate(row)]
            top += max(row) + _GAP
        width, height = columns * pitch - _GAP + 2 * _MARGIN, top - _GAP + _MARGIN
        return Sheet(width=width, height=height, columns=columns, places=places)

    if abreast:
        return in_columns(min(abreast, len(panels)))
    sheets = map(in_columns, range(1, len(panels) + 1))
    return min(sheets, key=lambda one: max(one["width"] / 16, one["height"] / 9))


def svg(panels: Sequence[str], description: str = "", abreast: int | None = None) -> str:
    """The sheet. A `description` is SVG's own elements for that, such as a title."""
    layout = sheet(panels, abreast)
    width, height = layout["width"], layout["height"]
    placed = "".join(
        f'<g transform="translate({x:g},{y:g})">{panel}</g>'
        for (x, y), panel in zip(layout["places"], panels, strict=True)
    )
    placed = placed.replace("<svg ", '<svg overflow="visible" ')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}">{description}'
        f'<rect width="100%" height="100%" fill="white"/>{placed}</svg>'
    )


@cache
def _load_fonts() -> None:
    vl_convert.register_font_directory(str(Path(matplotlib.get_data_path(), "fonts/ttf")))


def with_drawn_font(drawing: str) -> str:
    return drawing.replace(FONT, _DRAWN_FONT)


def png(drawing: str, scale: float) -> bytes:
    _load_fonts()
    return vl_convert.svg_to_png(with_drawn_font(drawing), scale=scale)


def small_png(drawing: str, scale: float) -> bytes:
    """A PNG of 256 colours, which looks the same for a chart and is about a sixth of the size."""
    full, small = Image.open(BytesIO(png(drawing, scale))).convert("RGB"), BytesIO()
    full.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(small, "PNG")
    return small.getvalue()


def pdf(drawing: str) -> bytes:
    # Only a PDF is worth the time that pypdf takes to load.
    from bayesbook.charts.pdf_order import in_fixed_order

    _load_fonts()
    return in_fixed_order(vl_convert.svg_to_pdf(with_drawn_font(drawing)))
