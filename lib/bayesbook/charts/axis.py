"""The axes of a plot."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from bayesbook.inference.symbolic import Real
from bayesbook.text import power_of_ten

_LARGE = "datum.value >= 1e4 ? format(datum.value, '.8~s') : datum.label"
_SHORT_LABELS = {
    "x": _LARGE,
    "y": f"datum.value > 0 && datum.value < 1e-3 ? format(datum.value, '.2~e') : "
    f"datum.value || length(datum.label) < 5 ? {_LARGE} : '0'",
}


@dataclass(frozen=True)
class Axis:
    """A titled range. `labels` name the `ticks`; with no ticks given, Vega picks them.

    An axis that may reach millions is `short`, and writes 20,000 as 20k. Such an axis of y
    may also be tiny, and writes 0.00002 as 2e−5.
    """

    title: str
    low: Real
    high: Real
    ticks: Sequence[Real] | None = None
    labels: Sequence[str] | None = None
    log: bool = False
    short: bool = False
    # Whether its values are the logarithms, to base ten, of what its labels say.
    decades: bool = False
    # Whether an axis of y rules a line across the plot at each tick.
    grid: bool = True

    @classmethod
    def powers_of_ten(cls, title: str, low: float, high: float) -> Self:
        """A logarithmic axis with a tick at each power of ten."""
        exponents = range(math.ceil(math.log10(low)), math.floor(math.log10(high)) + 1)
        ticks = [10.0**exponent for exponent in exponents]
        return cls(title, low, high, ticks, [power_of_ten(e) for e in exponents], log=True)

    @classmethod
    def of_decades(cls, title: str, first: Real, last: Real) -> Self:
        """An axis of logarithms to base ten, labelled with the numbers that they stand for."""
        step = np.ceil((last - first) / 5)
        ticks = [first + step * index for index in range(6)]
        # The margins keep the end labels clear of the other axis and of the edge.
        low, high = first - 0.07 * (last - first), last + 0.1
        return cls(title, low, high, ticks, [power_of_ten(tick) for tick in ticks], decades=True)

    def encoding(self, channel: str) -> dict[str, Any]:
        """The Vega-Lite scale and guide. They read signals, so that an explorer can change them."""
        scale = {"domain": {"expr": f"{channel}_domain"}, "nice": False}
        # The title of y stands in the plot's header, where it takes no width.
        guide: dict[str, Any] = {"title": self.title or None if channel == "x" else None}
        if self.ticks is not None:
            # Vega thins even the ticks it is given down to its count.
            guide |= {"values": {"expr": f"{channel}_ticks"}, "tickCount": 50, "format": ",.12~f"}
        if self.labels is not None:
            guide["labelExpr"] = f"{channel}_labels[indexof({channel}_ticks, datum.value)]"
        elif self.short:
            guide["labelExpr"] = _SHORT_LABELS[channel]
        if self.ticks == () and channel == "x":
            guide["domain"] = False
        if not self.grid:
            guide["grid"] = False
        kind = {"type": "log"} if self.log else {"zero": False}
        return {"scale": scale | kind, "axis": guide}


def round_step(wanted: Real) -> Real:
    """The next of 1, 2, 5, 10, 20, … or of their tenths."""
    power = 10.0 ** np.floor(np.log10(wanted) + 1e-9)
    lead = wanted / power - 1e-9
    return power * np.where(lead <= 1, 1, np.where(lead <= 2, 2, np.where(lead <= 5, 5, 10)))


def whole_ticks(high: Real) -> list[Real]:
    """Round, whole ticks from 0; Vega's own would fall between the counts of a short axis."""
    step = round_step(np.maximum(high / 5, 1))
    return [step * index for index in range(6)]


def round_ticks(low: Real, high: Real, *, least: Real = 1) -> list[Real]:
    """Round ticks at `least` so far apart, and so few that long labels have room."""
    crowded = (high >= 1e4) & (low > high / 2) | (high - low < 0.01)
    step = round_step(np.maximum((high - low) / np.where(crowded, 3, 5), least))
    # A long label at the far end would be cut off.
    end = np.where(crowded, high - 0.08 * (high - low), np.inf)

    def outermost(pitch: Real) -> tuple[Real, Real]:
        return pitch * np.ceil(low / pitch - 1e-9), pitch * np.floor(end / pitch + 1e-9)

    # One tick alone would give the axis no scale, so then it gets two less round ones.
    first, last = outermost(step)
    lone = (last - first < step / 2) & (step >= 2 * least)
    near, far = outermost(np.where(least >= 1, np.floor(step / 2 + 0.5), step / 2))
    first, step = np.where(lone, near, first), np.where(lone, far - near, step)
    ticks = (first + step * index for index in range(6))
    return [np.where(tick > end + 1e-6 * step, tick + 9 * step, tick) for tick in ticks]
