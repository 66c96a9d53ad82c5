"""Charts of continuous beliefs about a chance."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from bayesbook import Beta, Distribution, Mixture
from bayesbook.charts.axis import Axis, round_ticks
from bayesbook.charts.outline import WHOLE_RANGE, Outline, tallest
from bayesbook.charts.palette import GUIDE, INK, POSTERIOR, PRIOR, SERIES, Style
from bayesbook.charts.plot import Glyph, Plot
from bayesbook.inference.regions import Piece, Region, ends, union
from bayesbook.inference.symbolic import Real, vector
from bayesbook.text import choose, factor, fixed, power_of_ten

CHANCE = "Chance θ"
HEADROOM = 1.08
_BAND = 17
_MARKS = (INK, replace(INK, shape="triangle-up", hollow=True), replace(INK, shape="diamond"))


def chance_axis(of: str, window: Piece, zooms: bool) -> Axis:
    """An axis that `zooms` may become so short that its labels need many digits."""
    return Axis(of, *window, ticks=round_ticks(*window, least=1e-12) if zooms else None)


def density_plot(
    peak: Real,
    *,
    of: str,
    window: Piece,
    title: str,
    height: int,
    bands: int = 0,
    zooms: bool = False,
) -> Plot:
    """Empty axes for densities as high as `peak`, with room above for `bands` of annotation."""
    top = peak * HEADROOM * height / (height - _BAND * bands)
    return Plot(
        chance_axis(of, window, zooms),
        Axis("Density", 0, top, short=True),
        height=height,
        title=title,
    )


def bracket(
    plot: Plot, region: Region, style: Style, band: int = 0, when: Real = True, *, name: str | None
) -> None:
    """Mark a region with a capped bar along the top of the plot. With a `name`, it is data too."""
    lows, highs = ends(union(region))
    pixel = plot.y.high / plot.height
    y = plot.y.high - (6 + _BAND * band) * pixel
    seen = (highs >= plot.x.low) & (lows <= plot.x.high)
    left, right = np.maximum(lows, plot.x.low), np.minimum(highs, plot.x.high)
    plot.rules(left, y, right, y, style, keep=seen, when=when)
    if name is not None:
        plot.record("interval", series=name, low=lows, high=highs, keep=seen, when=when)
    caps, caps_seen = np.concatenate([lows, highs]), np.concatenate([seen, seen])
    caps_seen = caps_seen & (caps >= plot.x.low) & (caps <= plot.x.high)
    solid = replace(style, dash=())
    plot.rules(caps, y - 4 * pixel, caps, y + 4 * pixel, solid, keep=caps_seen, when=when)


def density(
    belief: Distribution,
    *,
    style: Style = POSTERIOR,
    shade: Piece | Region = (),
    marks: Mapping[str, Real] | None = None,
    cuts: Sequence[float] = (),
    of: str = CHANCE,
    window: Piece = WHOLE_RANGE,
    peak: Real = None,
    title: str = "",
    height: int = 130,
) -> Plot:
    """One density.

    `shade` is an interval or region, whose area is printed. `marks` are up to three named
    chances. `cuts` divide the axis into bands, each headed by its probability. `peak` gives
    several panels one scale.
    """
    outline = Outline.of(belief, window)
    peak = outline.peak if peak is None else peak
    plot = density_plot(peak, of=of, window=window, title=title, height=height, bands=bool(cuts))
    if shade:
        region: Real = shade if isinstance(shade[0], tuple) else (shade,)
        outline.shade(plot, style, region)
        shares = [belief.probability_between(*piece) for piece in region]
        plot.key((f"Shaded area {fixed(sum(shares))}", style, "area"))
        for (low, high), share in zip(region, shares, strict=True):
            plot.record("interval", series="Shaded area", low=low, high=high, value=share)
    outline.draw(plot, style)
    plot.name(style, "Density")
    if cuts:
        plot.rules(cuts, 0, cuts, plot.y.high, GUIDE)
        shares = [belief.probability_between(*band) for band in pairwise([0, *cuts, 1])]
        plot.record("interval", series="Area", low=[0, *cuts], high=[*cuts, 1], value=shares)
        areas = [fixed(share) for share in shares]
        middles = [sum(band) / 2 for band in pairwise([window[0], *cuts, window[1]])]
        plot.text(middles, plot.y.high, areas, shift=(0, 8), bold=True)
    if marks:
        looks = list(zip(marks.items(), _MARKS[: len(marks)], strict=True))
        for (name, chance), look in looks:
            plot.dots(chance, 0, look, data=False)
            plot.record("point", series=name, x=chance)
        plot.key(*((name, look, "dots") for (name, _), look in looks))
    return plot


def densities(
    beliefs: Mapping[str, Distribution],
    *,
    styles: Sequence[Style] = SERIES,
    columns: int = 5,
    of: str = CHANCE,
    window: Piece = WHOLE_RANGE,
    zooms: bool = False,
    peak: Real = None,
    title: str = "",
    height: int = 130,
) -> Plot:
    """Up to five named densities on one pair of axes, with a key of so many `columns`."""
    outlines = [Outline.of(belief, window) for belief in beliefs.values()]
    peak = tallest(outlines) if peak is None else peak
    plot = density_plot(peak, of=of, window=window, title=title, height=height, zooms=zooms)
    styles = styles[: len(beliefs)]
    for outline, style in zip(outlines, styles, strict=True):
        outline.draw(plot, style)
    named = zip(beliefs, styles, strict=True)
    plot.key(*((name, style, "line") for name, style in named), columns=columns)
    return plot


def heights_at(
    beliefs: Mapping[str, Distribution],
    chance: Real,
    *,
    styles: Sequence[Style] = SERIES,
    of: str = CHANCE,
    peak: Real = None,
    title: str = "",
    height: int = 130,
) -> Plot:
    """Named densities, each with a dot at one `chance` and its height there in the key."""
    outlines = [Outline.of(belief) for belief in beliefs.values()]
    peak = tallest(outlines) if peak is None else peak
    plot = density_plot(peak, of=of, window=WHOLE_RANGE, title=title, height=height)
    plot.rules(chance, 0, chance, plot.y.high, GUIDE)
    entries: list[tuple[str, Style, Glyph]] = []
    for name, outline, style in zip(beliefs, outlines, styles[: len(beliefs)], strict=True):
        outline.draw(plot, style)
        plot.dots(chance, np.minimum(outline.belief.pdf(chance), plot.y.high), style, data=False)
        plot.record("point", style, x=chance, y=outline.belief.pdf(chance))
        plot.name(style, name)
        entries.append((f"{name}: {factor(outline.belief.logpdf(chance))}", style, "dots"))
    plot.key(*entries, columns=2)
    return plot


def prior_times_likelihood(
    prior: Distribution, *, successes: Real, failures: Real, of: str = CHANCE, height: int = 110
) -> Plot:
    """The posterior before it is rescaled, shaded: its area is the marginal likelihood."""
    data = {"successes": successes, "failures": failures}
    outline, log_area = Outline.of(prior.update(**data)), prior.log_marginal_likelihood(**data)
    # A low curve is drawn in a power of ten, which keeps the axis labels short.
    exponent = np.floor(np.log10(outline.peak) + log_area / np.log(10) + 1e-6)
    exponent = np.where(exponent < -1, exponent, 0)
    scale = np.exp(log_area - exponent * np.log(10))
    unit = choose(exponent < 0, f", in units of {power_of_ten(exponent)}", "")
    y_axis = Axis(f"Prior × likelihood{unit}", 0, HEADROOM * outline.peak * scale)
    plot = Plot(Axis(of, *WHOLE_RANGE), y_axis, height=height)
    heights = scale * outline.y
    plot.area(outline.x, np.minimum(heights, y_axis.high), INK)
    plot.line(outline.x, heights, INK, keep=heights <= y_axis.high)
    plot.key((f"Area {factor(log_area)}", INK, "area"))
    plot.name(INK, "Prior × likelihood")
    plot.record("number", series="Area", value=np.exp(log_area))
    return plot


def draw_update(plot: Plot, prior: Outline, posterior: Outline) -> None:
    posterior.shade(plot, POSTERIOR)
    posterior.draw(plot, POSTERIOR)
    prior.draw(plot, PRIOR)


def prior_and_posterior(
    prior: Distribution,
    posterior: Distribution,
    *,
    regions: Mapping[str, Region] | None = None,
    of: str = CHANCE,
    window: Piece = WHOLE_RANGE,
    title: str = "",
    height: int = 150,
) -> Plot:
    """A belief before and after the data, under up to two named `regions`."""
    regions = regions or {}
    outlines = [Outline.of(belief, window) for belief in (prior, posterior)]
    plot = density_plot(
        tallest(outlines), of=of, window=window, title=title, height=height, bands=len(regions)
    )
    draw_update(plot, *outlines)
    plot.key(("Prior", PRIOR, "line"), ("Posterior", POSTERIOR, "line"))
    styles = (INK, replace(SERIES[0], dash=(3, 2)))[: len(regions)]
    for band, ((name, region), style) in enumerate(zip(regions.items(), styles, strict=True)):
        bracket(plot, region, style, band, name=name)
    if regions:
        plot.key(*((name, style, "line") for name, style in zip(regions, styles, strict=True)))
    return plot


def ridges(
    beliefs: Sequence[Distribution],
    labels: Sequence[str],
    *,
    spacing: int = 30,
    rise: float = 1.35,
    left: int = 74,
    peak: Real = None,
    coarse: bool = False,
    styles: Sequence[Style] | None = None,
    count: Real = None,
    window: Piece = WHOLE_RANGE,
    of: str = CHANCE,
    title: str = "",
) -> Plot:
    """A prior and each later belief, stacked from top to bottom on one scale.

    Rows are `spacing` pixels apart, with `left` pixels for their labels. A density of `peak`,
    by default the tallest, reaches `rise` rows up. `coarse` halves the points of each curve, to
    keep a page of many stacks light. Only the first `count` rows are drawn, if that is given.
    """
    outlines = [Outline.of_any(belief, window) for belief in beliefs]
    if coarse:
        outlines = [replace(one, x=one.x[::2], y=one.y[::2]) for one in outlines]
    rows = len(beliefs) if count is None else count
    bases = [rows - 1 - row for row in range(len(beliefs))]
    y = Axis("", 0, rows - 1 + rise, ticks=bases, labels=labels)
    plot = Plot(
        chance_axis(of, window, count is not None), y, height=spacing * rows, title=title, left=left
    )
    if peak is None:
        peaks = vector([outline.peak for outline in outlines])
        peak = np.max(np.where(vector(bases) >= 0, peaks, 0.0)) + 1e-300
    styles = styles or [PRIOR, *[POSTERIOR] * (len(beliefs) - 1)]
    plot.name("y", "Density")
    for label, base, outline, style in zip(labels, bases, outlines, styles, strict=True):
        heights = base + rise * np.minimum(outline.y / peak, 1)
        plot.area(outline.x, heights, style, base=base, when=base >= 0, data=False)
        plot.line(outline.x, heights, replace(style, width=1.5), when=base >= 0, data=False)
        plot.record("line", series=label, x=outline.x, y=outline.y, when=base >= 0)
        if not isinstance(outline.belief, Beta | Mixture):
            [(low, high)] = outline.belief.extent()
            spike = (base >= 0) & (low == high) & (low >= window[0]) & (low <= window[1])
            plot.rules(low, base, low, base + 0.7, style, when=spike)
            plot.dots(low, base + 0.7, style, size=35, when=spike, data=False)
            plot.record("point", series=label, x=low, when=spike)
    return plot
