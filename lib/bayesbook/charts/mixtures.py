"""A mixture taken apart, and the data set against a belief."""

from collections.abc import Sequence

import numpy as np

from bayesbook import Mixture
from bayesbook.charts.densities import CHANCE, density_plot
from bayesbook.charts.outline import WHOLE_RANGE, Outline
from bayesbook.charts.palette import DATA, SERIES, Style
from bayesbook.charts.plot import Glyph, Plot
from bayesbook.inference.symbolic import Real, vector
from bayesbook.text import number


def weighted_parts(
    belief: Mixture,
    names: Sequence[str],
    *,
    of: str = CHANCE,
    peak: Real = None,
    title: str = "",
    height: int = 130,
) -> Plot:
    """Up to five components, each scaled so that its area is its weight, which the key gives.

    The curves add up to the density of `belief`. `peak` gives several panels one scale.
    """
    if not len(names) == len(belief.components) <= len(SERIES):
        raise ValueError(
            f"names must name each of at most {len(SERIES)} components; "
            f"got {len(names)} names for {len(belief.components)}"
        )
    parts = list(zip(map(Outline.of, belief.components), belief.weights, strict=True))
    if peak is None:
        peak = np.max(vector([weight * outline.peak for outline, weight in parts]))
    plot = density_plot(peak, of=of, window=WHOLE_RANGE, title=title, height=height)
    entries: list[tuple[str, Style, Glyph]] = []
    for name, (outline, weight), style in zip(names, parts, SERIES, strict=False):
        heights = weight * outline.y
        plot.line(outline.x, heights, style, keep=heights <= plot.y.high)
        plot.name(style, name)
        entries.append((f"{name} {number(weight, 2)}", style, "line"))
    plot.key(*entries, columns=2)
    plot.record("number", series="Weight", label=list(names), value=list(belief.weights))
    return plot


def with_share(
    plot: Plot, *, successes: Real, failures: Real, name: str = "Observed share"
) -> Plot:
    """Mark the share of successes on a plot's axis of chances, and return that plot.

    With no trials there is no share, and so no mark.
    """
    trials = successes + failures
    share = successes / np.maximum(trials, 1)
    plot.dots(share, 0, DATA, size=80, keep=trials > 0, data=False)
    plot.record("point", series=name, x=share, keep=trials > 0)
    plot.key((name, DATA, "dots"))
    return plot
