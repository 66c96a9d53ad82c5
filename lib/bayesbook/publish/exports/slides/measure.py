"""How much room text takes. A slide does not reflow, so what goes on it is measured first."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import matplotlib
from fontTools import afmLib, agl

from bayesbook.publish.exports.slides.runs import Run, Runs

LEADING = 1.2
_SCRIPT_SIZE = 0.7
# Programs differ a little in where they break a line.
_SLACK = 1.03
# In ems: wider than most Greek letters and signs, which the metrics lack.
_UNLISTED = 0.7


@cache
def _widths(bold: bool) -> dict[str, float]:
    """Arial was drawn to Helvetica's widths, which Matplotlib carries."""
    name = "Helvetica-Bold.afm" if bold else "Helvetica.afm"
    font = afmLib.AFM(Path(matplotlib.get_data_path(), "fonts/pdfcorefonts", name))
    widths = {agl.toUnicode(glyph): font[glyph][1] / 1000 for glyph in font.chars()}
    return widths | {"\N{NO-BREAK SPACE}": widths[" "]}


@cache
def _words(*line: Run) -> tuple[float, ...]:
    """The width of each word in ems, with the space after it."""
    words = [0.0]
    for run in line:
        widths, scale = _widths(run.bold), _SLACK * (_SCRIPT_SIZE if run.level else 1)
        for part in re.split("( )", run.text):
            letters = (letter for letter in part if not unicodedata.combining(letter))
            words[-1] += scale * sum(widths.get(letter, _UNLISTED) for letter in letters)
            words += [0.0] * (part == " ")
    return tuple(words)


def width(line: Runs, size: float) -> float:
    return sum(_words(*line)) * size


def longest_word(line: Runs, size: float) -> float:
    return max(_words(*line)) * size


def height(line: Runs, size: float, room: float) -> float:
    """In points, once wrapped to lines that are `room` points long."""
    lines, used = 1, 0.0
    for word in _words(*line):
        if used and used + word * size > room + 1e-6:
            lines, used = lines + 1, 0.0
        used += word * size
        while used > room + 1e-6:
            lines, used = lines + 1, used - room
    return lines * size * LEADING
