"""A belief that is part density and part spikes."""

from dataclasses import replace

import numpy as np

from bayesbook import Beta, Mixture, Point
from bayesbook.charts.axis import Axis
from bayesbook.charts.densities import CHANCE, HEADROOM
from bayesbook.charts.outline import POLE_MARGIN, Outline, leaves
from bayesbook.charts.palette import GUIDE, INK, POSTERIOR, Style
from bayesbook.charts.plot import Plot
from bayesbook.inference.symbolic import Real
from bayesbook.text import choose, number

_STEM = replace(INK, width=2.5)
_LEVELS = (0, 0.5, 1)
# The axis of chances runs on past 1, to make room for the spikes' scale.
_CHANCES = (-0.025, 1.09)


def spike_and_slab(
    belief: Mixture,
    *,
    style: Style = POSTERIOR,
    of: str = CHANCE,
    peak: Real = None,
    title: str = "",
    height: int = 130,
) -> Plot:
    """A mixture of points and betas: the slab against density, each spike against probability.

    The slab is the weighted sum of the betas, so its area is its probability. Both scales share
    one set of grid lines. `peak`, the density at the top line, gives several panels one scale.
    """
    parts = list(leaves(belief))
    spikes = [(part, weight) for part, weight in parts if isinstance(part, Point)]
    humps = [(part, weight) for part, weight in parts if isinstance(part, Beta)]
    if not spikes or not humps:
        raise ValueError(f"belief must mix at least one Point and one Beta; got {belief}")

    outline = _slab_outline(belief, [hump for hump, _ in humps])
    # On a scale of 1, a spike at 1 and a flat slab would have equal heights, and seem to be joined.
    full = round_up(np.maximum(outline.peak, 2.0)) if peak is None else peak
    levels = [level * full for level in _LEVELS]
    x_axis = Axis(of, *_CHANCES, ticks=(0, 0.25, 0.5, 0.75, 1))
    y_axis = Axis("Slab: density", 0, HEADROOM * full, ticks=levels)
    plot = Plot(x_axis, y_axis, height=height, title=title)
    outline.shade(plot, style)
    outline.draw(plot, style)
    for spike, weight in spikes:
        plot.rules(spike.chance, 0, spike.chance, weight * full, _STEM, keep=weight > 0)
        plot.dots(spike.chance, weight * full, _STEM, size=40, keep=weight > 0, data=False)
        plot.record("point", series="Spike", x=spike.chance, y=weight, y_axis="Probability")

    spike_scale(plot, full)
    plot.name(style, "Slab")
    plot.name("y", "Density")
    in_slab, in_spikes = (sum(weight for _, weight in group) for group in (humps, spikes))
    spike_name = "Spike" if len(spikes) == 1 else "Spikes"
    plot.key(
        (f"Slab {_share(in_slab, in_spikes)}", style, "area"),
        (f"{spike_name} {_share(in_spikes, in_slab)}", _STEM, "dots"),
    )
    return plot


def spike_scale(plot: Plot, full: Real, when: Real = True) -> None:
    """Label the grid lines, up to a density of `full`, with the probabilities of spikes."""
    levels, labels = [level * full for level in _LEVELS], [number(level) for level in _LEVELS]
    plot.text(plot.x.high, levels, labels, GUIDE, align="right", shift=(8, -7), when=when)
    name = "Spike: probability"
    plot.text(plot.width + 8, -16, name, GUIDE, align="right", pixels=True, when=when)


def _slab_outline(belief: Mixture, humps: list[Beta]) -> Outline:
    """The density of `belief`, sampled where its humps lie, however little weight they have."""
    x = Outline.of(Mixture(humps)).x
    y = belief.pdf(x)
    counted = (np.max(y) < np.inf) | ((x > POLE_MARGIN) & (x < 1 - POLE_MARGIN))
    return Outline(belief, x, y, np.max(np.where(counted, y, 0.0)))


def round_up(value: Real) -> Real:
    """The next of 2, 4, …, 40, 60, …, 400, 600, …; rounding error does not add a step."""
    step = 2 * 10.0 ** np.floor(np.log10(np.maximum(value / 4, 1.0)))
    return step * np.ceil(value / step - 1e-6)


def _share(own: Real, other: Real) -> str:
    """One side's probability, which must not read as certainty while the other has any."""
    return f"{choose((other > 0) & (other < 1e-6), 'almost 1', number(own))}"
