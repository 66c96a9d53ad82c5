"""The points through which a density is drawn."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

import numpy as np

from bayesbook import Beta, Distribution, Mixture
from bayesbook.charts.palette import Style
from bayesbook.charts.plot import Plot
from bayesbook.inference.regions import Piece, Region
from bayesbook.inference.symbolic import Real
from bayesbook.inference.undecided import Undecided

WHOLE_RANGE = (0.0, 1.0)
# Closer near the ends, where a density may shoot up.
_NEAR_END = np.array([0.0003, 0.001, 0.003, 0.006])
_STEPS = np.sort([*np.arange(81) / 80, *_NEAR_END, *(1 - _NEAR_END)]).round(4)
# The tails beyond this much of a belief are too thin to see.
SEEN_MASS = 0.9998
# An unbounded density is scaled by its height this share of the way in from the ends.
POLE_MARGIN = 0.015


def leaves(belief: Distribution, weight: Real = 1.0) -> Iterator[tuple[Distribution, Real]]:
    """Every point and beta with its overall weight, through nested mixtures."""
    if isinstance(belief, Mixture):
        for component, share in zip(belief.components, belief.weights, strict=True):
            yield from leaves(component, weight * share)
    else:
        yield belief, weight


@dataclass(frozen=True)
class Outline:
    """A density within a window of chances, sampled at the scale of each of its humps."""

    belief: Distribution
    x: Real
    y: Real
    peak: Real

    @classmethod
    def of(cls, belief: Distribution, window: Piece = WHOLE_RANGE) -> Outline:
        for hump, _ in leaves(belief):
            if not isinstance(hump, Beta | Undecided):
                raise ValueError(
                    f"only betas and their mixtures have a density to draw; got {hump}"
                )
        return cls.of_any(belief, window)

    @classmethod
    def of_any(cls, belief: Distribution, window: Piece) -> Outline:
        """The outline of whatever density a belief has, which may be none."""
        humps = [leaf for leaf, _ in leaves(belief)]
        lows, highs = zip(*(hump.extent()[0] for hump in humps), strict=True)
        first = np.minimum(np.maximum(reduce(np.minimum, lows), window[0]), window[1])
        last = np.maximum(np.minimum(reduce(np.maximum, highs), window[1]), first)
        grids = []
        for hump in humps:
            low, high = (
                np.minimum(np.maximum(end, first), last) for end in hump.central_interval(SEEN_MASS)
            )
            grids.append(low + (high - low) * _STEPS)
        if len(humps) > 1:
            # The density jumps where a hump is cut off.
            cuts = np.stack([*lows, *highs])
            grids += [np.minimum(np.maximum(cuts + hair, first), last) for hair in (-1e-9, 1e-9)]
        x = np.sort(np.concatenate([np.stack([first, last]), *grids]))
        y = belief.pdf(x)
        margin = POLE_MARGIN * (window[1] - window[0])
        away = np.max(np.where((x > margin) & (x < 1 - margin), y, 1.0))
        return cls(belief, x, y, np.where(np.max(y) < np.inf, np.max(y), away))

    def draw(self, plot: Plot, style: Style, when: Real = True) -> None:
        """Draw the curve; it ends where it leaves the top of the plot."""
        plot.line(self.x, self.y, style, keep=self.y <= plot.y.high, when=when)

    def shade(self, plot: Plot, style: Style, region: Region = (WHOLE_RANGE,)) -> None:
        xs, ys, keeps = [], [], []
        for low, high in region:
            low, high = np.maximum(low, self.x[0]), np.minimum(high, self.x[-1])
            left, right = self.belief.pdf(low), self.belief.pdf(high)
            xs += [np.stack([low, low]), self.x, np.stack([high, high])]
            ys += [np.stack([0.0, left]), self.y, np.stack([right, 0.0])]
            keeps += [[True, True], (self.x >= low) & (self.x <= high), [True, True]]
        heights = np.minimum(np.concatenate(ys), plot.y.high)
        plot.area(np.concatenate(xs), heights, style, keep=np.concatenate(keeps), data=False)


def tallest(outlines: list[Outline]) -> Real:
    return reduce(np.maximum, (outline.peak for outline in outlines))
