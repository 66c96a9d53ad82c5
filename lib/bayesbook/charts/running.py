"""An estimate as it settles, trial by trial."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from bayesbook.charts.axis import Axis, whole_ticks
from bayesbook.charts.densities import CHANCE
from bayesbook.charts.palette import DATA, POSTERIOR, SERIES
from bayesbook.charts.plot import Plot
from bayesbook.inference.bands import highest_density_band
from bayesbook.inference.binomial import running_counts
from bayesbook.inference.symbolic import Real, is_symbolic

_STOPS = 125
_SHORTEST_AXIS = 10
_CLOSE = 0.3


def running_share(
    outcomes: Real,
    *,
    exact: Mapping[str, Real],
    upto: Real = None,
    band: Real = True,
    trials: str = "Trials",
    of: str = "Share of successes",
    height: int = 190,
) -> Plot:
    """The share of 1s among the first `upto` outcomes, beside up to two named `exact` values.

    The `band` is the 95% highest-density interval for the chance of a 1, from a flat prior.
    """
    upto = np.size(outcomes) if upto is None else upto
    count = np.ceil(upto * np.arange(1, _STOPS + 1) / _STOPS)
    count = count if is_symbolic(count) else count.astype(int)
    successes = running_counts(outcomes)[0][count]
    low, high = highest_density_band(successes=successes, failures=count - successes)
    last = np.maximum(upto, _SHORTEST_AXIS)
    # The margin leaves room for a long last label, so no tick may fall within it.
    end, ticks = 1.03 * last, [np.where(tick <= last, tick, -1) for tick in whole_ticks(last)]
    y_axis = Axis(of, 0, 1, ticks=(0, 0.25, 0.5, 0.75, 1))
    plot = Plot(Axis(trials, 0, end, ticks=ticks, short=True), y_axis, height=height)
    plot.area(count, high, POSTERIOR, base=low, when=band, data=False)
    plot.rules(upto, low[-1], upto, high[-1], POSTERIOR, when=band)
    looks = [replace(style, width=1.5) for style in SERIES[: len(exact)]]
    for value, look in zip(exact.values(), looks, strict=True):
        plot.rules(0, value, end, value, look)
        plot.record("number", look, y=value)
    share = replace(DATA, dash=())
    plot.line(count, successes / count, share)
    plot.dots(upto, successes[-1] / upto, share, size=35, data=False)
    plot.record("band", POSTERIOR, x=count, low=low, high=high, when=band)
    plot.key(
        ("Simulated", share, "dots"),
        ("95% credible band", POSTERIOR, "area"),
        columns=2,
        count=1 + band,
    )
    plot.key(*((name, look, "line") for name, look in zip(exact, looks, strict=True)))
    return plot


def estimate_band(
    x: Real,
    estimates: Real,
    band: tuple[Real, Real],
    *,
    names: tuple[str, str],
    x_axis: Axis,
    title: str = "",
) -> Plot:
    """An estimate of a chance within its band, both named. Negative values are left out.

    The axis closes in on them when they keep to a narrow range.
    """
    values = np.concatenate([estimates, *band])
    low, high = np.min(np.where(values < 0, 1.0, values)), np.max(values)
    close, margin = (high > low) & (high - low < _CLOSE), 0.05 * (high - low)
    low, high = np.where(close, low - margin, 0.0), np.where(close, high + margin, 1.0)
    plot = Plot(x_axis, Axis(CHANCE, low, high), title=title, height=130, left=56)
    plot.area(x, band[1], POSTERIOR, base=band[0], keep=band[0] >= 0, data=False)
    plot.line(x, estimates, POSTERIOR, keep=estimates >= 0)
    plot.record("band", series=names[1], x=x, low=band[0], high=band[1], keep=band[0] >= 0)
    plot.key((names[0], POSTERIOR, "line"))
    plot.key((f"Band: {names[1]}", POSTERIOR, "area"))
    return plot
