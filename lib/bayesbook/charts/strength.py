"""Pictures of how strong a Bayes factor is: wheels, verbal grades and the factors to expect."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np

from bayesbook.charts.axis import Axis
from bayesbook.charts.densities import HEADROOM
from bayesbook.charts.palette import DATA, GUIDE, INK, SERIES, Style
from bayesbook.charts.plot import Plot
from bayesbook.charts.savage_dickey import wheel
from bayesbook.inference.anticipation import FactorForecast
from bayesbook.inference.evidence import posterior_probability
from bayesbook.inference.strength import Scale, decibans
from bayesbook.inference.symbolic import Real
from bayesbook.text import choose, factor, number, percent

_BLANK = Axis("", 0, 1, ticks=())
_MUTED = Style("muted", width=1)
_RUNG = 40
# A bar lower than this share of the tallest cannot be seen, and need not fit on the axis.
_VISIBLE = 0.003


def _percentage(share: Real) -> str:
    """A share just short of 1 must not read as certainty."""
    return f"{choose((share > 0.9994) & (share < 1), '>99.9', number(100 * share))}%"


def wheels(shares: Mapping[str, Real], *, title: str = "") -> Plot:
    """A row of named probability wheels, each with its filled share as a percentage."""
    plot = Plot(_BLANK, _BLANK, height=40, title=title, left=2)
    lefts = np.arange(len(shares)) * (plot.width + 10) / len(shares)
    for left, share in zip(lefts, shares.values(), strict=True):
        wheel(plot, left + 17, 18, share)
    plot.text(lefts + 39, 10, list(shares), align="left", pixels=True)
    printed = [_percentage(share) for share in shares.values()]
    plot.text(lefts + 39, 26, printed, align="left", bold=True, pixels=True)
    plot.record("number", series="Filled share", label=list(shares), value=list(shares.values()))
    return plot


def wheel_ladder(scale: Scale, *, top: float) -> Plot:
    """The grades of a `scale`, with a wheel at each cut and at `top`, mirrored below 1."""
    factors = [*scale.cuts, top]
    rungs = np.arange(1 - len(factors), len(factors))
    logs = np.sign(rungs) * np.log(factors)[np.abs(rungs)]
    shares = posterior_probability(logs)
    plot = Plot(_BLANK, _BLANK, height=_RUNG * len(rungs) + 18, left=2)
    heights = 18 + _RUNG * (len(factors) - 0.5 - rungs)
    plot.text([22, 104, 236], 4, ["BF₁₀", "Filled for H₁", "Evidence"], bold=True, pixels=True)
    plot.text(22, heights, [_ratio(log) for log in logs], pixels=True)
    for height, share in zip(heights, shares, strict=True):
        wheel(plot, 82, height, share)
    plot.text(136, heights, [percent(share) for share in shares], align="right", pixels=True)
    # The outer grades have no upper end, so they run past the last wheel.
    plot.rules(168, heights[0] + 14, 168, heights[-1] - 14, _MUTED, pixels=True)
    plot.rules(160, heights[1:-1], 304, heights[1:-1], GUIDE, pixels=True)
    grades = [f"{label} for H₀" for label in reversed(scale.labels)]
    grades += [f"{label} for H₁" for label in scale.labels]
    plot.text(236, heights[1:] + _RUNG / 2, grades, pixels=True)
    plot.name("x", "BF₁₀")
    plot.record("number", series="Filled for H₁", x=np.exp(logs), value=shares)
    # The outermost grades have no end.
    edges = np.r_[0, np.exp(logs[1:-1]), np.inf]
    plot.record("interval", series="Evidence", label=grades, low=edges[:-1], high=edges[1:])
    return plot


def grade_rulers(log_factor: Real, scales: Mapping[str, Scale], *, reach: float = 1000) -> Plot:
    """Named scales as rulers from 1/`reach` to `reach`, each with its grade for one factor."""
    # The margin leaves room for the outermost labels.
    x_axis = Axis.powers_of_ten("Bayes factor, BF₁₀", 1 / (1.4 * reach), 1.4 * reach)
    x_axis = replace(x_axis, labels=[_ratio(np.log(tick)) for tick in x_axis.ticks or ()])
    plot = Plot(x_axis, Axis("", len(scales), 0, ticks=()), height=40 * len(scales), left=16)
    for row, (name, scale) in enumerate(scales.items()):
        cuts = [cut for cut in scale.cuts if cut < reach]
        edges = np.array([1 / reach, *(1 / cut for cut in cuts[:0:-1]), *cuts, reach])
        plot.bars(1 / reach, row + 0.45, reach, row + 0.75, _MUTED, tint=True)
        plot.rules(edges, row + 0.45, edges, row + 0.75, replace(INK, width=1))
        plot.text(1 / reach, row + 0.2, name, GUIDE, align="left")
        plot.text(reach, row + 0.2, scale.grade(log_factor), align="right", bold=True)
        plot.record("point", series=name, label=scale.grade(log_factor), x=np.exp(log_factor))
        plot.record("point", series=name, label="Boundary", x=edges[1:-1])
    plot.dots(
        np.exp(log_factor),
        np.arange(len(scales)) + 0.6,
        replace(DATA, shape="diamond"),
        150,
        data=False,
    )
    return plot


def grade_table(scale: Scale) -> dict[str, list[str]]:
    """Columns for `bayesbook.exhibits.table`: each grade, and its range of BF₁₀ on either side."""
    logs = np.log(scale.cuts)
    above = [f"{_ratio(low)} to {_ratio(high)}" for low, high in pairwise(logs)]
    below = [f"{_ratio(-low)} to {_ratio(-high)}" for low, high in pairwise(logs)]
    return {
        "Evidence": list(scale.labels),
        "For H₁": [*above, f"over {_ratio(logs[-1])}"],
        "For H₀": [*below, f"under {_ratio(-logs[-1])}"],
    }


def factor_forecast(forecast: FactorForecast, *, of: str = "Evidence in decibans") -> Plot:
    """The probability of each weight of evidence that may come, and the factor's two means."""
    log_factors, log_probabilities = forecast.table()
    weights, heights = decibans(log_factors), np.exp(log_probabilities)
    means = decibans(forecast.log_mean()), decibans(forecast.log_geometric_mean())
    seen = heights >= _VISIBLE * np.max(heights)
    half = 0.42 * np.abs(weights[1] - weights[0])
    furthest = np.maximum(np.max(np.where(seen, np.abs(weights), 0.0)), np.abs(means[0]))
    reach, top = 1.05 * furthest + half, 1.1 * HEADROOM * np.max(heights)
    plot = Plot(Axis(of, -reach, reach), Axis("Probability", 0, top), height=150)
    plot.bars(weights - half, 0, weights + half, heights, DATA, tint=True, keep=seen)
    plot.record("bar", x=weights, y=heights, keep=seen)
    styles = SERIES[0], replace(INK, dash=(5, 3))
    for mean, style in zip(means, styles, strict=True):
        plot.rules(mean, 0, mean, top, style)
        plot.record("point", style, x=mean)
    plot.key(("Ordinary mean", styles[0], "line"), ("Geometric mean", styles[1], "line"))
    return plot


def _ratio(log_factor: float) -> str:
    return f"{'1/' if log_factor < 0 else ''}{factor(abs(log_factor))}"
