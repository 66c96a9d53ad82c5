"""The coherence plot: weights of evidence as arrows laid end to end, above their total."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from bayesbook.charts.axis import Axis, round_step
from bayesbook.charts.palette import DATA, GUIDE, INK, SERIES, Style
from bayesbook.charts.plot import Plot
from bayesbook.inference.symbolic import Real, vector
from bayesbook.text import signed

_WEIGHT = "Evidence, ln BF₀₁"
_SIDES = ("for H₁", "for H₀")
_STEP, _TOTAL = replace(DATA, dash=()), replace(INK, width=3)
_SUCCESS, _FAILURE = SERIES[0], replace(SERIES[1], dash=(), hollow=True)
_LEFT = 126
_FEWEST_ROWS = 10
# A weight this small is zero, less rounding error.
_NOTHING = 1e-9


def coherence(
    weights: Mapping[str, Real],
    *,
    total: Real = None,
    total_name: str = "At once",
    of: str = _WEIGHT,
    sides: tuple[str, str] = _SIDES,
    span: Sequence[Real] = (),
    places: int = 2,
    title: str = "",
) -> Plot:
    """Named `weights` on a logarithmic scale, each starting where the last ended.

    The `total` is their sum unless given. `sides` say what negative and positive weights favour.
    The axis takes in every value of `span`, which gives several panels one scale.
    """
    steps = vector(list(weights.values()))
    ends, rows = np.cumsum(steps), np.arange(len(weights)) + 1
    total = ends[-1] if total is None else total
    reach = np.concatenate([ends, vector([total, *span])])
    plot = _sheet(reach, len(weights), of, sides, title, height=26 * (len(weights) + 2))
    _draw_sum(plot, ends, rows, len(weights), total, total_name, places)
    _label(plot, rows, list(weights), steps, places)
    plot.record("bar", series="Step", label=list(weights), x=steps)
    plot.record("bar", series="Total", label=total_name, x=total)
    _arrows(plot, ends - steps, ends, rows, _STEP)
    return plot


def coherence_by_trial(
    weights: Real,
    outcomes: Real,
    *,
    upto: Real = None,
    names: tuple[str, str] = ("failure", "success"),
    of: str = _WEIGHT,
    sides: tuple[str, str] = _SIDES,
    span: Sequence[Real] = (),
) -> Plot:
    """`coherence` with a weight for each of the `outcomes` as far as `upto`, and their sum.

    `names` are those of 0 and of 1.
    """
    weights, outcomes = vector(weights), vector(outcomes)
    if len(weights) != len(outcomes):
        raise ValueError(
            f"weights must be one for each of {len(outcomes)} outcomes; got {len(weights)}"
        )
    upto = len(outcomes) if upto is None else upto
    rows = np.arange(len(outcomes) + 1)[1:]
    seen = rows <= upto
    steps = np.where(seen, weights, 0.0)
    ends = np.cumsum(steps)
    reach = np.concatenate([ends, vector([0, *span])])
    height = 14 * (max(len(outcomes), _FEWEST_ROWS) + 2)
    plot = _sheet(reach, np.maximum(upto, _FEWEST_ROWS), of, sides, "", height)
    _draw_sum(plot, ends, rows, upto, ends[-1], "Total", 2)
    labels = np.where(outcomes == 1, names[1], names[0])
    _label(plot, rows, labels, steps, 2, keep=seen)
    plot.record("bar", series="Step", label=labels, x=steps, keep=seen)
    plot.record("bar", series="Total", x=ends[-1])
    for outcome, style in enumerate((_FAILURE, _SUCCESS)):
        _arrows(plot, ends - steps, ends, rows, style, keep=seen & (outcomes == outcome))
    return plot


def _sheet(
    reach: Real, rows: Real, of: str, sides: tuple[str, str], title: str, height: int
) -> Plot:
    """Axes with rows counted downwards: a heading in row 0, so many `rows`, and one for a total."""
    low, high = np.minimum(np.min(reach), -0.5), np.maximum(np.max(reach), 0.5)
    margin = 0.05 * (high - low)
    x = Axis(of, low - margin, high + margin, ticks=_round_ticks(low - margin, high + margin))
    y = Axis("", rows + 1.9, -0.4, ticks=())
    plot = Plot(x, y, height=height, title=title, left=_LEFT)
    plot.rules(0, 0.5, 0, y.low, Style("muted", width=1))
    plot.text(x.low, 0, f"← {sides[0]}", GUIDE, align="left")
    plot.text(x.high, 0, f"{sides[1]} →", GUIDE, align="right")
    return plot


def _round_ticks(low: Real, high: Real) -> list[Real]:
    """At most five round values in a range; Vega's own choice would crowd so narrow an axis."""
    step = round_step((high - low) / 4.5)
    return [step * (np.ceil(low / step) + index) for index in range(5)]


def _draw_sum(
    plot: Plot, ends: Real, rows: Real, last: Real, total: Real, name: str, places: int
) -> None:
    """The total under the `last` row, and a thread from each arrow's tip to the row below."""
    row = last + 1.2
    plot.rules(ends, rows, ends, np.where(rows == last, row, rows + 1), GUIDE, keep=rows <= last)
    _label(plot, row, name, [total], places, bold=True)
    _arrows(plot, 0, total, row, _TOTAL)


def _label(
    plot: Plot,
    rows: Real,
    names: Real,
    weights: Real,
    places: int,
    *,
    bold: bool = False,
    keep: Real = True,
) -> None:
    written = [signed(weight, places) for weight in weights]
    plot.text(plot.x.low, rows, names, align="left", shift=(2 - _LEFT, 0), bold=bold, keep=keep)
    plot.text(plot.x.low, rows, written, align="right", shift=(-8, 0), bold=bold, keep=keep)


def _arrows(
    plot: Plot, start: Real, end: Real, rows: Real, style: Style, keep: Real = True
) -> None:
    plot.rules(start, rows, end, rows, style, keep=keep)
    change = end - start
    for shape, fits in (
        ("triangle-left", change < -_NOTHING),
        ("triangle-right", change > _NOTHING),
        ("circle", np.abs(change) <= _NOTHING),
    ):
        plot.dots(end, rows, replace(style, shape=shape), size=45, keep=keep & fits, data=False)
