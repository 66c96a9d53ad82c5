"""Importance sampling: draws from a convenient distribution, weighted to stand for another.

Weights add up to 1. Errors are Monte Carlo standard errors, for independent draws.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesbook.inference.ordering import count_below, ratio_reaching, weight_up_to
from bayesbook.inference.symbolic import Real, cases, packed, plain, routine, unpacked

# Equal weights would put a running sum exactly on a level, where rounding picks the draw.
_NUDGE = 1e-9


@dataclass(frozen=True)
class Logistic:
    """A stand-in for the log odds of beta(α, β), which takes only elementary functions to draw.

    It is the envelope of Cheng's (1978) beta sampler. Its tails are at least as heavy as the
    beta's, so the ratio of the two densities is bounded.
    """

    alpha: Real
    beta: Real

    @cached_property
    def _scale(self) -> Real:
        a, b, least = self.alpha, self.beta, np.minimum(self.alpha, self.beta)
        return cases(
            least > 1,
            lambda: np.sqrt((a - 1 + (b - 1)) / (a * (b - 1) + b * (a - 1))),
            lambda: 1 / least,
        )

    def draw(self, uniform: Real) -> Real:
        return np.log(self.alpha / self.beta) + self._scale * np.log(uniform / (1 - uniform))

    def pdf(self, log_odds: Real) -> Real:
        tail = np.exp(-np.abs(log_odds - np.log(self.alpha / self.beta)) / self._scale)
        return tail / (self._scale * (1 + tail) * (1 + tail))


def normalised(log_weights: Real) -> Real:
    """The weights, which are all 0 if no draw was possible."""
    weights = np.exp(log_weights - np.maximum(np.max(log_weights), -1e300))
    return weights / np.maximum(np.sum(weights), 1)


def effective_number(weights: Real) -> Real:
    """1 / Σ w²: how many unweighted draws these are worth."""
    squares = np.sum(weights * weights)
    return plain(cases(squares > 0, lambda: 1 / squares, lambda: 0.0))


@routine
def _weighted_sum(values: Real, weights: Real) -> Real:
    return np.sum(unpacked(weights) * unpacked(values))


@routine
def _spread(part: Real, rest: Real, weights: Real, share: Real, other: Real) -> Real:
    residuals = unpacked(weights) * (unpacked(part) * other - unpacked(rest) * share)
    return np.sqrt(np.sum(residuals**2))


def split(part: Real, rest: Real, weights: Real) -> tuple[Real, Real, Real]:
    """E[part] and E[rest] as shares of their sum, and the error of either by the delta method."""
    part, rest, weights = map(packed, (part, rest, weights))
    sums = _weighted_sum(part, weights), _weighted_sum(rest, weights)
    share, other = (one / sum(sums) for one in sums)
    return share, other, _spread(part, rest, weights, share, other) / sum(sums)


@routine
def _per_whole(part: Real, rest: Real, weights: Real) -> Real:
    return packed(unpacked(weights) / (unpacked(part) + unpacked(rest)))


def mean_shares(part: Real, rest: Real, weights: Real) -> tuple[Real, Real, Real]:
    """The means of part / (part + rest) and of 1 minus it, and the error of either."""
    return split(part, rest, unpacked(_per_whole(packed(part), packed(rest), packed(weights))))


def resampled(weights: Real, count: int) -> Real:
    """The places of so many draws, each picked in proportion to its weight."""
    steps = np.sum(weights) * (np.arange(count) + 0.5) / count
    return count_below(packed(np.cumsum(weights)), steps + _NUDGE)


@routine
def quantile(ranking: Real, level: Real) -> tuple[Real, Real, Real]:
    """Of `ranked` draws: the quantile, and values two errors either side (Woodruff, 1952)."""

    def at(share: Real) -> Real:
        return ratio_reaching(ranking, np.minimum(np.maximum(share, 0) + _NUDGE, 1 - _NUDGE))

    value = at(level)
    below, whole = weight_up_to(ranking, value, 2), weight_up_to(ranking, np.inf, 2)
    error = np.sqrt(below * (1 - level) ** 2 + np.maximum(whole - below, 0) * level**2)
    return value, at(level - 2 * error), at(level + 2 * error)
