"""Pictures of a match that goes to the first of two players, A and B, to reach a target."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

import numpy as np

from bayesbook.charts.axis import Axis
from bayesbook.charts.palette import SERIES
from bayesbook.charts.plot import Plot
from bayesbook.inference.symbolic import Real
from bayesbook.text import fraction

_FOR_A, _FOR_B = SERIES[:2]
_SHADES = 4
# An exact half rounds up, even where it is a hair short in binary.
_NUDGE = 1e-7


def futures(needs: tuple[int, int]) -> Plot:
    """Every way the points could fall until one player must have met their need.

    They stand in columns by the number that B takes, and those that B wins are boxed.
    """
    length = sum(needs) - 1
    everything = ["".join(future) for future in product("AB", repeat=length)]
    columns = [[f for f in everything if f.count("B") == k] for k in range(length + 1)]
    tallest = max(map(len, columns))
    x = Axis("Points that go to B", -0.5, length + 0.5, ticks=range(length + 1))
    plot = Plot(x, Axis("", -0.6, tallest - 0.5, ticks=()), height=25 * tallest, left=14)
    for taken, column in enumerate(columns):
        rows = np.arange(len(column))
        if taken >= needs[1]:
            plot.bars(taken - 0.44, rows - 0.42, taken + 0.44, rows + 0.42, _FOR_B, tint=True)
        plot.text(taken, rows, [" ".join(future) for future in column], bold=taken >= needs[1])
        winner = "B" if taken >= needs[1] else "A"
        plot.record("cell", series=f"{winner} wins the match", label=column, x=taken)
    plot.key(("B wins the match", _FOR_B, "area"))
    return plot


def score_map(
    probability: Callable[[Real, Real], Real],
    *,
    target: Real,
    least: int = 0,
    most: int | None = None,
    fractions: bool = False,
    title: str = "",
    height: int = 135,
) -> Plot:
    """A's `probability` of winning at each pair of scores, from `least` to just short of `target`.

    Cells show percentages, or exact `fractions`, and their tint deepens with the favourite's
    chances. An explorer shows percentages, and gives the `most` that `target` can be.
    """
    side = (most or target) - least
    cell = np.arange(side * side) + 0 * target
    row = np.floor(cell / side)
    a, b = least + cell - side * row, least + row
    seen = (a < target) & (b < target)
    a, b = np.where(seen, a, least), np.where(seen, b, least)
    chance = probability(a, b)
    scores = range(least, least + side)
    x = Axis("A's score", least - 0.5, target - 0.5, ticks=scores, grid=False)
    plot = Plot(x, replace(x, title="B's score"), height=height, title=title, left=24)
    cells = {"x": a - 0.5, "y": b - 0.5, "x2": a + 0.5, "y2": b + 0.5}
    shade = np.sign(chance - 0.5) * np.floor(2 * _SHADES * np.abs(chance - 0.5) + 0.5 + _NUDGE)
    for level, (sign, style) in product(range(1, _SHADES + 1), ((1, _FOR_A), (-1, _FOR_B))):
        tint = {"fill": style.colour, "fillOpacity": round(0.11 * level, 2), "opacity": 1}
        plot.mark({"type": "rect"} | tint, **cells, keep=seen & (shade == sign * level))
    labels = list(map(fraction, chance)) if fractions else np.floor(100 * chance + 0.5 + _NUDGE)
    plot.text(a, b, labels, keep=seen)
    plot.record("cell", series="Probability that A wins", x=a, y=b, value=chance, keep=seen)
    return plot
