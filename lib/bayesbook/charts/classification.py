"""Pictures of a test that sorts cases into positive and negative."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from bayesbook.charts.axis import Axis
from bayesbook.charts.densities import HEADROOM
from bayesbook.charts.palette import GUIDE, INK, POSTERIOR, SERIES, Style
from bayesbook.charts.plot import Glyph, Plot
from bayesbook.inference.symbolic import Real, vector

_ALONG = np.arange(25) / 24
_BEND = (_ALONG**2 * (3 - 2 * _ALONG)).round(4)
_NODE, _GAP = 0.03, 0.3
_POINT = replace(INK, shape="diamond")
_DRAWS = replace(POSTERIOR, hollow=True)


def event_bars(events: Sequence[tuple[str, Real, str, Style]], *, title: str = "") -> Plot:
    """A bar for each ``(event, probability, that in writing, style)``. A nan has no bar."""
    x, y = Axis("", 0, 1, ticks=(0, 0.25, 0.5, 0.75, 1)), Axis("", len(events), 0, ticks=())
    plot = Plot(x, y, height=35 * len(events), title=title, left=8)
    rows = np.arange(len(events))
    plot.bars(0, rows + 0.52, 1, rows + 0.9, Style("rule"), tint=True)
    for row, (_, probability, _, style) in enumerate(events):
        plot.bars(0, row + 0.52, probability, row + 0.9, style, keep=probability > 0)
    names, _, written, _ = map(list, zip(*events, strict=True))
    plot.text(0, rows + 0.26, names, align="left", limit=plot.width - 84)
    plot.text(1, rows + 0.26, written, align="right", bold=True)
    plot.record("bar", series="Probability", label=names, value=[event[1] for event in events])
    return plot


def flow_diagram(
    cells: Sequence[Real],
    *,
    conditions: tuple[str, str],
    outcomes: tuple[str, str],
    title: str = "",
) -> Plot:
    """Bands from two `conditions` to two `outcomes`, as thick as the four `cells` are probable.

    The cells are the first condition with each outcome, and then the second.
    """
    x, y = Axis("", 0, 1, ticks=()), Axis("", 1.14 + _GAP, -0.14, ticks=())
    plot = Plot(x, y, height=190, title=title, left=8)
    a, b, c, _ = cells
    starts, ends = (0, a, a + b + _GAP, a + b + c + _GAP), (0, a + c + _GAP, a, a + b + c + _GAP)
    across = _NODE + (1 - 2 * _NODE) * _ALONG
    entries: list[tuple[str, Style, Glyph]] = []
    styles = (SERIES[0], SERIES[2], SERIES[1], SERIES[3])
    named = product(conditions, outcomes)
    for size, start, end, style, names in zip(cells, starts, ends, styles, named, strict=True):
        top, thin = start + (end - start) * _BEND, replace(style, width=1.5)
        plot.area(across, top + size, style, base=top, data=False)
        # The line keeps a rare path in sight.
        plot.line(across, top + size / 2, thin, keep=size > 0, data=False)
        entries.append((f"{names[0]} and {names[1].lower()}", thin, "line"))
        plot.record("number", series="Probability", label=entries[-1][0], value=size)
    for edge, first, labels in ((0, a + b, conditions), (1, a + c, outcomes)):
        inner = abs(edge - _NODE)
        plot.bars(edge, vector([0, first + _GAP]), inner, vector([first, 1 + _GAP]), Style("muted"))
        align, heights = "right" if edge else "left", [-0.07, 1.08 + _GAP]
        plot.text(edge, heights, list(labels), align=align, bold=True, limit=230)
    plot.key(*entries, columns=1, count=len(entries))
    return plot


def threshold_densities(
    x: Real,
    densities: tuple[Real, Real],
    *,
    names: tuple[str, str],
    threshold: Real,
    x_axis: Axis,
    of: str = "Density",
    title: str = "",
) -> Plot:
    """Two named densities of a marker, shaded from the `threshold` upwards."""
    peak = np.maximum(np.max(densities[0]), np.max(densities[1]))
    plot = Plot(x_axis, Axis(of, 0, HEADROOM * peak, short=True), height=150, title=title, left=48)
    x = np.minimum(np.maximum(x, x_axis.low), x_axis.high)
    shaded = np.maximum(x, np.minimum(threshold, x_axis.high))
    for heights, style in zip(densities, SERIES, strict=False):
        plot.area(shaded, heights, style)
        plot.line(x, heights, style)
    mark_threshold(plot, threshold)
    plot.key(
        *((n, style, "line") for n, style in zip(names, SERIES, strict=False)), columns=2, count=2
    )
    plot.note("Shaded: at or above the threshold, so positive")
    return plot


def mark_threshold(plot: Plot, threshold: Real) -> None:
    seen = (threshold >= plot.x.low) & (threshold <= plot.x.high)
    plot.rules(threshold, plot.y.low, threshold, plot.y.high, replace(GUIDE, hue="ink"), keep=seen)
    plot.record("point", series="Threshold", x=threshold, keep=seen)


def operating_curve(
    curve: tuple[Real, Real],
    point: tuple[Real, Real],
    *,
    guessing: tuple[Real, Real],
    name: str,
    x_axis: Axis,
    y_axis: Axis,
    draws: tuple[Real, Real, Real] | None = None,
    limits: tuple[Real, Real] | None = None,
    title: str = "",
) -> Plot:
    """The named `curve` that a test's `point` follows as its threshold moves. A nan is left out.

    `guessing` gives the heights at which the line of a useless test starts and ends. `draws` are
    the places of a cloud of dots, and whether to show it. `limits` outline what is possible.
    """
    plot = Plot(x_axis, y_axis, height=200, title=title, left=52)
    entries: list[tuple[str, Style, Glyph]] = [
        (name, SERIES[0], "line"),
        ("Your threshold", _POINT, "dots"),
        ("Guessing", GUIDE, "line"),
    ]
    count = len(entries)
    if limits:
        edge = Style("muted", width=1)
        plot.line(*limits, edge, data=False)
        entries, count = [*entries, ("What is possible", edge, "line")], count + 1
    if draws:
        across, up, shown = draws
        cloud = {"type": "point", "size": 14, "opacity": 0.55, "strokeWidth": 1}
        plot.mark(cloud | {"stroke": _DRAWS.colour}, _DRAWS, x=across, y=up, when=shown)
        entries, count = [*entries, ("Posterior draws", _DRAWS, "dots")], count + 1 * shown
    plot.rules(x_axis.low, guessing[0], x_axis.high, guessing[1], GUIDE)
    plot.line(*curve, SERIES[0], keep=np.isfinite(curve[1]))
    plot.dots(*point, _POINT, size=70, keep=np.isfinite(point[1]))
    plot.key(*entries, columns=2, count=count)
    return plot
