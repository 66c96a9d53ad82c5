"""Buffon's needle: throwing it, and what its crossings say about π.

A `length` is always the needle's length r as a share of the distance between the lines.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from scipy import special

from bayesbook.inference import checks
from bayesbook.inference.beta import Beta
from bayesbook.inference.binomial import log_likelihood
from bayesbook.inference.numerics import invert
from bayesbook.inference.simulation import uniforms
from bayesbook.inference.symbolic import Real, cases, is_symbolic, plain, routine

# The needles' midpoints fall on a floor so many boards long and so many wide.
FLOOR = (9, 4)
_LENGTH = checks.Domain("a share of the line spacing, from 0.001 to 1", 0.001, 1)
_GUESS = checks.Domain("a number from 0.001 to 100", 0.001, 100)
_NODES, _NODE_WEIGHTS = np.polynomial.legendre.leggauss(48)
# An integrand that has fallen by e to this power adds nothing to an area.
_NEGLIGIBLE_DROP = 36


def crossing_chance(length: Real) -> Real:
    """The chance that a needle crosses a line, θ = 2r / π.

    >>> round(crossing_chance(1), 4)
    0.6366
    """
    return 2 * _LENGTH.many("length", length) / np.pi


def _misses(crossings: Real, throws: Real) -> Real:
    misses = checks.COUNT.one("throws", throws) - checks.WEIGHT.one("crossings", crossings)
    if not is_symbolic(misses) and misses < 0:
        raise ValueError(f"crossings must be at most throws, {throws}; got {crossings}")
    return misses


def _counts(crossings: Real, throws: Real) -> dict[str, Real]:
    crossings = checks.COUNT.one("crossings", crossings)
    return {"successes": crossings, "failures": _misses(crossings, throws)}


def estimate(*, length: Real, crossings: Real, throws: Real) -> Real:
    """The value of π that best predicts s > 0 crossings in n throws, 2rn / s.

    >>> estimate(length=0.5, crossings=32, throws=100)
    3.125
    """
    _misses(checks.POSITIVE.one("crossings", crossings), throws)
    return 2 * _LENGTH.one("length", length) * throws / crossings


def throws_needed(margin: Real, *, length: Real = 1, mass: float = 0.95) -> Real:
    """About how many throws bring `estimate` within a small `margin` of π with probability `mass`.

    With z the normal quantile at (1 + mass) / 2, this is (zπ / margin)² (1 − θ) / θ.

    >>> round(throws_needed(0.05))
    8656
    """
    z, chance = special.ndtri((1 + checks.MASS.one("mass", mass)) / 2), crossing_chance(length)
    return plain((z * np.pi / checks.POSITIVE.many("margin", margin)) ** 2 * (1 / chance - 1))


class Needles(NamedTuple):
    """Both ends of each needle, on a floor with a line at every whole y, and whether it crosses."""

    x: Real
    y: Real
    x2: Real
    y2: Real
    crosses: Real


def throw(count: Real, *, length: Real, seed: Real) -> Needles:
    """Needles with uniform midpoints and directions. A longer run extends a shorter one.

    >>> round(float(throw(10_000, length=1, seed=1).crosses.mean()), 1)
    0.6
    """
    half = _LENGTH.one("length", length) / 2
    along, across, turn = (uniforms(count, seed=seed, stream=stream) for stream in range(3))
    x, y = FLOOR[0] * along, FLOOR[1] * across
    dx, dy = half * np.cos(np.pi * turn), half * np.sin(np.pi * turn)
    return Needles(x - dx, y - dy, x + dx, y + dy, np.floor(y - dy) != np.floor(y + dy))


def count_crossings(throws: Real, *, length: Real, seed: Real) -> Real:
    """How many of the first so many needles of `throw` cross.

    >>> count_crossings(50, length=1, seed=1) == int(throw(50, length=1, seed=1).crosses.sum())
    True
    """
    throws = checks.COUNT.one("throws", throws)
    return plain(np.sum(np.where(throw(throws, length=length, seed=seed).crosses, 1, 0)))


class BeliefAboutPi(ABC):
    """A belief about π, which for a needle of known `length` is also one about θ = 2r / π."""

    length: Real

    @abstractmethod
    def pdf(self, value: Real) -> Real: ...

    @abstractmethod
    def chance_pdf(self, chance: Real) -> Real: ...

    @abstractmethod
    def ppf(self, probability: Real) -> Real: ...

    @abstractmethod
    def _log_between(self, low: Real, high: Real) -> Real: ...

    def cdf(self, value: Real) -> Real:
        """P(π ≤ value)."""
        return self.probability_between(-np.inf, checks.NUMBER.many("value", value))

    def chance_ppf(self, probability: Real) -> Real:
        """Quantile q of the crossing chance θ, which is 2r over quantile 1 − q of π."""
        return 2 * self.length / self.ppf(1 - checks.PROBABILITY.many("probability", probability))

    def median(self) -> Real:
        """ppf(1/2)."""
        return self.ppf(0.5)

    def central_interval(self, mass: Real = 0.95) -> tuple[Real, Real]:
        """The interval that leaves out (1 − mass) / 2 on each side."""
        mass = checks.MASS.one("mass", mass)
        return self.ppf((1 - mass) / 2), self.ppf((1 + mass) / 2)

    def log_probability_between(self, low: Real, high: Real) -> Real:
        """ln P(low ≤ π ≤ high), accurate however far out in a tail."""
        low, high = checks.NUMBER.many("low", low), checks.NUMBER.many("high", high)
        checks.ordered(low, high)
        return plain(self._log_between(low, high))

    def probability_between(self, low: Real, high: Real) -> Real:
        """P(low ≤ π ≤ high)."""
        return plain(np.exp(self.log_probability_between(low, high)))


@dataclass(frozen=True)
class ImpliedPi(BeliefAboutPi):
    """The belief about π = 2r / θ that follows from a beta belief about the crossing `chance` θ.

    >>> belief = ImpliedPi(Beta(1, 1), length=0.67).update(crossings=41, throws=100)
    >>> belief.chance, [round(end, 4) for end in belief.central_interval()]
    (Beta(42, 60), [2.6366, 4.2063])
    """

    chance: Beta
    length: Real

    def __post_init__(self) -> None:
        if not isinstance(self.chance, Beta):
            raise ValueError(f"chance must be a Beta; got {self.chance!r:.60}")
        _LENGTH.one("length", self.length)

    def update(self, *, crossings: Real, throws: Real) -> Self:
        """The posterior: crossings are successes for θ, and the other throws are failures."""
        return replace(self, chance=self.chance.update(**_counts(crossings, throws)))

    def _chance_at(self, value: Real) -> Real:
        # Anything below the length stands for a chance above 1, as the length itself does.
        return 2 * self.length / np.maximum(checks.NUMBER.many("value", value), self.length)

    def pdf(self, value: Real) -> Real:
        """p(π) = (2r / π²) p(θ = 2r / π), which is 0 below 2r."""
        chance = self._chance_at(value)
        return plain(self.chance.pdf(chance) * chance**2 / (2 * self.length))

    def chance_pdf(self, chance: Real) -> Real:
        """The density p(θ) of the crossing chance."""
        return self.chance.pdf(chance)

    def _log_between(self, low: Real, high: Real) -> Real:
        return self.chance.log_probability_between(self._chance_at(high), self._chance_at(low))

    @np.errstate(divide="ignore")
    def ppf(self, probability: Real) -> Real:
        """Quantile q of π is 2r over quantile 1 − q of θ."""
        probability = checks.PROBABILITY.many("probability", probability)
        return plain(np.divide(2 * self.length, self.chance.ppf(1 - probability)))


def summary(
    *, length: Real, crossings: float, throws: int, mass: Real = 0.95
) -> tuple[Real, Real, Real]:
    """The lower limit, median and upper limit for π, from a flat prior on the crossing chance.

    A count that ends in a half gives the average of the results for the counts on either side.

    >>> [round(value, 3) for value in summary(length=1, crossings=382.5, throws=600)]
    [2.963, 3.139, 3.343]
    """
    _misses(crossings, throws)
    checks.COUNT.one("2 × crossings", 2 * crossings)
    prior = ImpliedPi(Beta(1, 1), length)
    below, above = (
        prior.update(crossings=int(count), throws=throws)
        for count in (np.floor(crossings), np.ceil(crossings))
    )
    ends = zip(below.central_interval(mass), above.central_interval(mass), strict=True)
    low, high = ((first + second) / 2 for first, second in ends)
    return low, (below.median() + above.median()) / 2, high


@routine
def _log_area(low: Real, high: Real, reach: Real, crossings: Real, misses: Real) -> Real:
    """ln ∫ θ^s (1 − θ)^f dπ from `low` to `high`, where θ is `reach` / π."""

    def height(log_chance: Real) -> Real:
        # Over ln θ the integrand loses one power of θ, and its logarithm is concave.
        return log_likelihood(np.exp(log_chance), crossings - 1, misses)

    def area() -> Real:
        best = np.maximum(crossings - 1, 0) / np.maximum(crossings + misses - 1, 1)
        summit = np.log(np.minimum(np.maximum(best, reach / high), reach / low))
        peak = height(summit)

        def drop(log_chance: Real) -> Real:
            return np.minimum(peak - height(log_chance), 2 * _NEGLIGIBLE_DROP)

        first = invert(lambda x: -drop(x), -_NEGLIGIBLE_DROP, np.log(reach / high), summit, 1e-14)
        last = invert(drop, _NEGLIGIBLE_DROP, summit, np.log(reach / low), 1e-14)
        half = (last - first) / 2
        heights = np.exp(height(first + half * (1 + _NODES)) - peak)
        return peak + np.log(reach * half * np.sum(_NODE_WEIGHTS * heights))

    return cases(reach / high < reach / low, area, lambda: -np.inf)


@dataclass(frozen=True)
class DirectPi(BeliefAboutPi):
    """A flat prior on π itself, from `low` to `high`, after any `crossings` in so many `throws`.

    p(π | s, f) ∝ (2r / π)^s (1 − 2r / π)^f is integrated by Gauss–Legendre quadrature, over the
    stretch that holds its mass. No chance exceeds 1, so `low` must be at least 2r.

    >>> belief = DirectPi(2, 4, length=2 / 3).update(crossings=41, throws=100)
    >>> [round(end, 4) for end in belief.central_interval()]
    [2.6715, 3.9257]
    """

    low: Real
    high: Real
    length: Real
    crossings: Real = 0
    throws: Real = 0

    def __post_init__(self) -> None:
        low, high = _GUESS.one("low", self.low), _GUESS.one("high", self.high)
        least = 2 * _LENGTH.one("length", self.length)
        _counts(self.crossings, self.throws)
        if not is_symbolic(low, high, least) and not least <= low <= high / 1.001:
            raise ValueError(
                f"low must be at least 2 × length, {least:g}, and high at least 0.1% above it; "
                f"got low={low} and high={high}"
            )

    def update(self, *, crossings: Real, throws: Real) -> Self:
        """The posterior after these further throws."""
        _counts(crossings, throws)
        return replace(self, crossings=self.crossings + crossings, throws=self.throws + throws)

    def _log_height(self, value: Real) -> Real:
        """The log of prior times likelihood, less a constant."""
        inside = np.minimum(np.maximum(value, self.low), self.high)
        misses = self.throws - self.crossings
        height = log_likelihood(2 * self.length / inside, self.crossings, misses)
        return np.where(inside == value, height, -np.inf)

    def _log_area(self, low: Real, high: Real) -> Real:
        ends = (np.minimum(np.maximum(end, self.low), self.high) for end in (low, high))
        values = (*ends, 2 * self.length, self.crossings, self.throws - self.crossings)
        return (_log_area if is_symbolic(*values) else np.vectorize(_log_area, "d"))(*values)

    @cached_property
    def _log_normaliser(self) -> Real:
        return self._log_area(self.low, self.high)

    def _log_between(self, low: Real, high: Real) -> Real:
        return np.minimum(self._log_area(low, high) - self._log_normaliser, 0.0)

    def pdf(self, value: Real) -> Real:
        """The density p(π)."""
        height = self._log_height(checks.NUMBER.many("value", value))
        return plain(np.exp(height - self._log_normaliser))

    def chance_pdf(self, chance: Real) -> Real:
        """The density of the crossing chance, p(θ) = (π² / 2r) p(π = 2r / θ)."""
        # Any smaller chance stands for a value beyond the prior's range, as this one does.
        least = self.length / self.high
        value = 2 * self.length / np.maximum(checks.NUMBER.many("chance", chance), least)
        return plain(self.pdf(value) * value**2 / (2 * self.length))

    def ppf(self, probability: Real) -> Real:
        """The value at which `cdf` reaches this probability."""
        probability = checks.PROBABILITY.many("probability", probability)
        return invert(self.cdf, probability, self.low, self.high, 1e-15)

    def walk(self, steps: int, *, seed: int, start: float, stride: float = 1) -> Real:
        """Where a Metropolis walker stands after each step. It runs on numbers only.

        The walker proposes a uniform move of up to `stride` either way, and takes it with
        probability min(1, new height / old height). No normalising constant enters.

        >>> belief = DirectPi(2, 4, length=2 / 3).update(crossings=41, throws=100)
        >>> round(float(np.median(belief.walk(5000, seed=1, start=3))), 1)
        3.3
        """
        here = checks.FINITE.one("start", start)
        height = self._log_height(here)
        if height == -np.inf:
            raise ValueError(
                f"start must be a possible value from {self.low} to {self.high}; got {start}"
            )
        moves = checks.POSITIVE.one("stride", stride) * (2 * uniforms(steps, seed=seed) - 1)
        hurdles = np.log(uniforms(steps, seed=seed, stream=1))
        visits = []
        for move, hurdle in zip(moves, hurdles, strict=True):
            proposed = self._log_height(here + move)
            if proposed - height > hurdle:
                here, height = here + move, proposed
            visits.append(here)
        return np.array(visits, dtype=float)


def length_quantile(probability: Real, *, crossings: Real, throws: Real) -> Real:
    """A posterior quantile of the length r = πθ / 2, with π known and r flat on (0, 1].

    That prior makes θ flat up to 2 / π, so its posterior is a beta cut off there.

    >>> round(length_quantile(0.5, crossings=41, throws=100), 3)
    0.646
    """
    longest = crossing_chance(1)
    return Beta(1, 1, upper=longest).update(**_counts(crossings, throws)).ppf(probability) / longest
