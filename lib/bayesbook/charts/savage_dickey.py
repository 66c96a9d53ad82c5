"""The picture of a test: prior and posterior heights at the null value, and what they imply."""

from collections.abc import Sequence

import numpy as np

from bayesbook import Distribution, Point, log_bayes_factor, posterior_probability, support_interval
from bayesbook.charts.densities import CHANCE, bracket, density_plot, draw_update
from bayesbook.charts.outline import WHOLE_RANGE, Outline, tallest
from bayesbook.charts.palette import DATA, GUIDE, INK, POSTERIOR, PRIOR, colour
from bayesbook.charts.plot import Plot
from bayesbook.inference.regions import Piece, Region
from bayesbook.inference.symbolic import Real, vector
from bayesbook.text import choose, factor, fixed, region

_RADIUS = 15
_LABEL = 18
# A log height below this has too long an exponent for the key.
_NO_ROOM = -2000


def wheel(plot: Plot, x: float, y: float, share: Real) -> None:
    """A probability wheel at a pixel position: the filled slice is `share` of the disc."""
    # The slice has no outline of its own, which would hide a thin remainder.
    rim = {"fill": colour("paper"), "stroke": colour("posterior"), "strokeWidth": 1}
    for look, part in ((rim, 1.0), ({"fill": colour("posterior")}, share)):
        turn: dict[str, Real] = {"theta": 2 * np.pi * part, "theta2": 0.0}
        plot.mark({"type": "arc", "radius": _RADIUS, **look}, x=x, y=y, pixels=True, **turn)


def _record_heights(plot: Plot, prior: Distribution, posterior: Distribution, at: Real) -> None:
    for name, belief, style in (("Prior", prior, PRIOR), ("Posterior", posterior, POSTERIOR)):
        plot.name(style, name)
        plot.record("point", style, x=at, y=belief.pdf(at))


def savage_dickey(
    prior: Distribution,
    *,
    successes: Real,
    failures: Real,
    null: Real = 0.5,
    name: str = "",
    subscript: str = "₁",
    of: str = CHANCE,
    window: Piece = WHOLE_RANGE,
    height: int = 125,
) -> Plot:
    """Test `prior` against θ = `null`: the Bayes factor, its wheel, and the posterior's summary.

    The factor is printed in the direction that exceeds 1; `subscript` stands for `prior` in it.
    """
    data = {"successes": successes, "failures": failures}
    posterior = prior.update(**data)
    log_factor = log_bayes_factor(prior, Point(null), **data)
    direction = choose(log_factor >= -1e-9, f"{subscript}₀", f"₀{subscript}")
    interval = (posterior.central_interval(0.95),)
    words = (
        f"{name}{': ' if name else ''}BF{direction} = {factor(np.abs(log_factor))}",
        f"Median {fixed(posterior.median(), 3)}, 95% interval {region(interval)}",
    )
    return heights_at_null(
        prior, **data, null=null, words=words, marked=interval, of=of, window=window, height=height
    )


def heights_at_null(
    prior: Distribution,
    *,
    successes: Real,
    failures: Real,
    null: Real,
    words: Sequence[str],
    marked: Region,
    of: str = CHANCE,
    window: Piece = WHOLE_RANGE,
    zooms: bool = False,
    height: int = 125,
) -> Plot:
    """The picture of `savage_dickey`, under a title and notes and over a region of one's own."""
    data = {"successes": successes, "failures": failures}
    posterior = prior.update(**data)
    outlines = [Outline.of(belief, window) for belief in (prior, posterior)]
    plot = density_plot(
        tallest(outlines), of=of, window=window, title=words[0], height=height, bands=1, zooms=zooms
    )
    for note in words[1:]:
        plot.note(note, cut=zooms)
    plot.rules(null, 0, null, plot.y.high, GUIDE)
    draw_update(plot, *outlines)
    bracket(plot, marked, INK, name="Posterior interval")
    plot.dots(null, np.minimum(posterior.pdf(null), plot.y.high), POSTERIOR, data=False)
    plot.dots(null, np.minimum(prior.pdf(null), plot.y.high), PRIOR, data=False)
    _record_heights(plot, prior, posterior, null)
    before, after = (
        choose(np.isfinite(height) & (height < _NO_ROOM), "almost 0", factor(height))
        for height in (prior.logpdf(null), posterior.logpdf(null))
    )
    plot.key((f"Prior: {before}", PRIOR, "dots"), (f"Posterior: {after}", POSTERIOR, "dots"))
    share = posterior_probability(log_bayes_factor(prior, Point(null), **data))
    wheel(plot, plot.width - 4, _RADIUS + 3 - plot.top, share)
    plot.record("number", series="Filled share of the wheel", value=share)
    return plot


def height_ratio(
    prior: Distribution,
    *,
    successes: Real,
    failures: Real,
    at: Real = 0.5,
    support: bool = False,
    of: str = CHANCE,
    height: int = 130,
) -> Plot:
    """Prior and posterior with their heights `at` one chance, titled with the ratio of the two.

    `support` tints the support interval.
    """
    data = {"successes": successes, "failures": failures}
    posterior = prior.update(**data)
    title = f"Belief: ratio {factor(posterior.logpdf(at) - prior.logpdf(at))}"
    plot = _marked_update(prior, data, [at], support=support, of=of, title=title, height=height)
    plot.rules(at, 0, at, plot.y.high, GUIDE)
    plot.key(
        (f"Posterior: {factor(posterior.logpdf(at))}", POSTERIOR, "dots"),
        (f"Prior: {factor(prior.logpdf(at))}", PRIOR, "dots"),
    )
    return plot


def height_ratios(
    prior: Distribution,
    *,
    successes: Real,
    failures: Real,
    at: Sequence[float],
    of: str = CHANCE,
    height: int = 170,
) -> Plot:
    """Prior and posterior over the support interval, with the gain or loss `at` a few chances."""
    data = {"successes": successes, "failures": failures}
    plot = _marked_update(prior, data, at, support=True, of=of, title="", height=height, bands=1)
    for chance in at:
        gain = prior.update(**data).logpdf(chance) - prior.logpdf(chance)
        plot.rules(chance, 0, chance, plot.y.high * (1 - _LABEL / height), GUIDE)
        label = f"{choose(gain >= 0, '×', '÷')} {factor(np.abs(gain))}"
        plot.text(chance, plot.y.high, label, shift=(0, _LABEL / 2), bold=True)
    plot.key(("Prior", PRIOR, "line"), ("Posterior", POSTERIOR, "line"))
    plot.key(("Support interval", DATA, "area"))
    return plot


def _marked_update(
    prior: Distribution,
    data: dict[str, Real],
    chances: Sequence[Real],
    *,
    support: bool,
    of: str,
    title: str,
    height: int,
    bands: int = 0,
) -> Plot:
    """Prior and posterior, unshaded, with a dot on each at these chances."""
    outlines = [Outline.of(belief) for belief in (prior, prior.update(**data))]
    plot = density_plot(
        tallest(outlines), of=of, window=WHOLE_RANGE, title=title, height=height, bands=bands
    )
    if support:
        low, high = support_interval(prior, **data)
        plot.area(np.stack([low, high]), plot.y.high, DATA, data=False)
        plot.record("interval", series="Support interval", low=low, high=high)
    for outline, style in zip(outlines, (PRIOR, POSTERIOR), strict=True):
        outline.draw(plot, style)
        heights = outline.belief.pdf(vector(chances))
        plot.dots(vector(chances), np.minimum(heights, plot.y.high), style, data=False)
    _record_heights(plot, prior, outlines[1].belief, vector(chances))
    return plot
