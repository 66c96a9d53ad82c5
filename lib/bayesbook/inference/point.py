"""Certainty about a chance."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.binomial import log_likelihood
from bayesbook.inference.distribution import Distribution
from bayesbook.inference.elementwise import minimum, where
from bayesbook.inference.regions import Region
from bayesbook.inference.symbolic import Real


@dataclass(frozen=True)
class Point(Distribution):
    """All belief on one chance, P(θ = chance) = 1: a spike, which no data can move.

    >>> Point(0.5).predictive(2)
    array([0.25, 0.5 , 0.25])
    """

    chance: Real

    def __post_init__(self) -> None:
        object.__setattr__(self, "chance", 1.0 * checks.PROBABILITY.one("chance", self.chance))

    def __repr__(self) -> str:
        return f"Point({self.chance!r})"

    def spikes(self) -> dict[float, float]:
        return {self.chance: 1.0}

    def extent(self) -> Region:
        return ((self.chance, self.chance),)

    def _updated(self, successes: Real, failures: Real) -> Self:
        return self

    def _log_sequence(self, successes: Real, failures: Real) -> Real:
        return log_likelihood(self.chance, successes, failures)

    def _logpdf(self, chance: Real) -> Real:
        return minimum(chance, -np.inf)

    def _log_between(self, low: Real, high: Real) -> Real:
        return where((low <= self.chance) & (self.chance <= high), 0.0, -np.inf)

    def _log_above(self, chance: Real) -> Real:
        return where(self.chance > chance, 0.0, -np.inf)

    def _ppf(self, probability: Real) -> Real:
        return self.chance + 0 * probability

    def _mean(self) -> Real:
        return self.chance

    def _modes(self) -> Region:
        return self.extent()

    def _highest_density_region(self, mass: Real) -> Region:
        return self.extent()
