"""Charts of probability, or of votes, divided between two sides."""

from dataclasses import replace

import numpy as np

from bayesbook import Distribution
from bayesbook.charts.axis import Axis
from bayesbook.charts.densities import CHANCE, HEADROOM, bracket, density_plot
from bayesbook.charts.outline import WHOLE_RANGE, Outline
from bayesbook.charts.palette import GUIDE, INK, POSTERIOR, SERIES, Style
from bayesbook.charts.plot import Plot
from bayesbook.inference.regions import Piece
from bayesbook.inference.symbolic import Real
from bayesbook.text import choose, number

_BELOW, _ABOVE = SERIES[2], POSTERIOR
_NEGLIGIBLE = 1e-5
_PAIRS_IN_A_ROW = 14


def _probability(value: Real) -> str:
    """A probability in words that never round it to 0 or 1."""
    unless_tiny = choose(value < _NEGLIGIBLE, "almost 0", number(value))
    return f"{choose(value > 1 - _NEGLIGIBLE, 'almost 1', unless_tiny)}"


def split_density(
    belief: Distribution,
    *,
    names: tuple[str, str],
    cut: float = 0.5,
    interval: Piece | None = None,
    of: str = CHANCE,
    window: Piece = WHOLE_RANGE,
    title: str = "",
    height: int = 110,
) -> Plot:
    """A density whose areas below and above a `cut` are named and printed, under an `interval`."""
    outline = Outline.of(belief, window)
    plot = density_plot(
        outline.peak,
        of=of,
        window=window,
        title=title,
        height=height,
        bands=bool(interval),
        zooms=window is not WHOLE_RANGE,
    )
    # Points beyond the cut move onto it. Dropping them would let rounding decide the fate of the
    # middle point of a symmetric curve, differently in Python and in the browser.
    for clip, style in ((np.minimum, _BELOW), (np.maximum, _ABOVE)):
        x = clip(outline.x, cut)
        plot.area(x, np.minimum(belief.pdf(x), plot.y.high), style, data=False)
    outline.draw(plot, POSTERIOR)
    plot.rules(cut, 0, cut, plot.y.high, GUIDE)
    plot.name(POSTERIOR, "Density")
    areas = [belief.cdf(cut), belief.sf(cut)]
    plot.record("interval", series=list(names), low=[0, cut], high=[cut, 1], value=areas)
    if interval:
        bracket(plot, (interval,), INK, name="Interval")
    plot.key(
        (f"{names[0]}: {_probability(areas[0])}", _BELOW, "area"),
        (f"{names[1]}: {_probability(areas[1])}", _ABOVE, "area"),
    )
    return plot


def split_bars(
    x: Real,
    probabilities: Real,
    *,
    spacing: Real,
    cut: Real,
    names: tuple[str, str],
    x_axis: Axis,
    height: int = 100,
) -> Plot:
    """Bars at evenly spaced `x`, named by their side of a `cut`. A bar on the cut is shared.

    Bars too low to see are left out.
    """
    peak = np.max(probabilities)
    plot = Plot(x_axis, Axis("Probability", 0, HEADROOM * peak), height=height)
    # Thin bars touch, since gaps narrower than a pixel would show as stripes.
    pixels = plot.width * spacing / (x_axis.high - x_axis.low)
    half = np.minimum(spacing * np.where(pixels < 4, 0.5, 0.42), (x_axis.high - x_axis.low) / 30)
    left, right, seen = x - half, x + half, probabilities > peak / (3 * height)
    below, above = replace(SERIES[2], hollow=True), SERIES[1]
    plot.bars(left, 0, np.minimum(right, cut), probabilities, below, keep=seen & (x <= cut))
    plot.bars(np.maximum(left, cut), 0, right, probabilities, above, keep=seen & (x >= cut))
    side = np.where(x < cut, names[0], np.where(x > cut, names[1], "On the cut"))
    plot.record("bar", series=side, x=x, y=probabilities, keep=seen)
    plot.rules(cut, 0, cut, plot.y.high, GUIDE)
    plot.key((names[0], below, "bars"), (names[1], above, "bars"))
    return plot


def paired_votes(first: int, second: int, *, names: tuple[str, str], title: str = "") -> Plot:
    """A mark for each vote on two sides. Opposed votes form hollow pairs; the rest are solid."""
    place = np.arange(max(first, second))
    row, column = np.divmod(place, _PAIRS_IN_A_ROW)
    rows = int(row.max(initial=0)) + 1
    x, y = Axis("", -0.5, _PAIRS_IN_A_ROW - 0.5, ticks=()), Axis("", 0.5 - rows, 0.5, ticks=())
    plot = Plot(x, y, height=20 * rows, title=title, left=2)
    paired = place < min(first, second)
    for votes, style, shift in zip((first, second), SERIES, (-0.2, 0.2), strict=False):
        cancelled = Style("muted", shape=style.shape, hollow=True)
        plot.dots(column + shift, -row, cancelled, size=40, keep=paired, data=False)
        plot.dots(column + shift, -row, style, size=70, keep=~paired & (place < votes), data=False)
    plot.key((names[0], SERIES[0], "dots"), (names[1], SERIES[1], "dots"))
    plot.record("number", series="Votes", label=list(names), value=[first, second])
    return plot
