"""Weighted draws of a test's prevalence p, sensitivity s and specificity c.

The target is three betas, times qᵏ (1 − q)ᵐ for k positive and m negative unverified results,
where q = ps + (1 − p)(1 − c). Many such results confine it to a thin ridge on which q is fixed.
So p, s, c and q each have a proposal of their own, and a draw takes three of them and solves for
the fourth. Its weight divides by the density of all four ways together (the balance heuristic).
"""

from collections.abc import Sequence
from functools import reduce
from itertools import batched, chain
from operator import add, mul
from typing import NamedTuple, Self

import numpy as np

from bayesbook.inference.beta import Beta
from bayesbook.inference.importance import Logistic, normalised
from bayesbook.inference.simulation import uniform_at
from bayesbook.inference.symbolic import Real, cases, span, together

# Every way of drawing keeps this share, in case the guess at the best one is wrong.
_LEAST_SHARE = 0.1


class Chance(NamedTuple):
    """A chance and 1 minus it. Keeping both keeps their digits next to 0 and next to 1."""

    yes: Real
    no: Real

    @classmethod
    def from_odds(cls, odds: Real) -> Self:
        return cls(odds / (1 + odds), 1 / (1 + odds))


def _above(first: Chance, second: Chance) -> Real:
    """first − second."""
    return first.yes * second.no - first.no * second.yes


def _positive(p: Chance, s: Chance, c: Chance) -> Chance:
    return Chance(p.yes * s.yes + p.no * c.no, p.yes * s.no + p.no * c.yes)


def _slopes(p: Chance, s: Chance, c: Chance) -> tuple[Real, Real, Real]:
    """How fast q changes with each of p, s and c."""
    return np.abs(_above(s, Chance(c.no, c.yes))), p.yes, p.no


def _shares(proposals: Sequence[Logistic]) -> tuple[Real, ...]:
    """How often to solve for p, s, c and q. It pays to solve for the one that moves q most."""
    worths = [one.alpha + one.beta for one in proposals]
    means = [Chance(one.alpha / n, one.beta / n) for one, n in zip(proposals, worths, strict=True)]
    spreads = [
        slope**2 * mean.yes * mean.no / (worth + 1)
        for slope, mean, worth in zip((*_slopes(*means[:3]), 1), means, worths, strict=True)
    ]
    return tuple(_LEAST_SHARE + (1 - 4 * _LEAST_SHARE) * one / sum(spreads) for one in spreads)


def _solved(free: Sequence[Real], shares: Sequence[Real], lot: Real) -> tuple[list[Chance], Real]:
    """p, s and c, from the `free` odds but for one that `lot` solves for; and whether it could."""
    p, s, c, q = map(Chance.from_odds, free)
    odds = (
        _above(q, Chance(c.no, c.yes)) / _above(s, q),
        (q.yes - p.no * c.no) / (q.no - p.no * c.yes),
        (q.no - p.yes * s.no) / (q.yes - p.yes * s.yes),
    )
    way = sum(1 * (lot > sum(shares[: place + 1])) for place in range(3))
    found = np.where(way == 0, odds[0], np.where(way == 1, odds[1], odds[2]))
    answered = (found > 0) & (found < np.inf)
    rates = (np.where(answered & (way == place), found, free[place]) for place in range(3))
    return list(map(Chance.from_odds, rates)), answered | (way == 3)


def _mixed(shares: Sequence[Real], chances: Sequence[Chance], own: Sequence[Real]) -> Real:
    """The density of the log odds of p, s and c, given the `own` densities of theirs and q's."""
    *rates, q = chances
    # Solving for a rate puts the density of q, and a Jacobian, in place of the rate's own.
    jacobians = [
        slope * rate.yes * rate.no / (q.yes * q.no)
        for slope, rate in zip(_slopes(*rates), rates, strict=True)
    ]
    ways = (
        reduce(mul, (*own[:place], *own[place + 1 :]), share * jacobian)
        for place, (share, jacobian) in enumerate(zip(shares, (*jacobians, 1), strict=True))
    )
    return reduce(add, ways)


@np.errstate(all="ignore")
def draw_rates(
    beliefs: Sequence[Beta], unverified: Chance, *, ordered: Real, draws: Real, seed: Real
) -> tuple[list[Chance], Real]:
    """Draws of p, s and c, and their weights. `unverified` holds the counts k and m."""
    powers = [*(Chance(one.alpha, one.beta) for one in beliefs), unverified]
    proposals = [Logistic(*pair) for pair in powers[:3]]
    proposals.append(Logistic(unverified.yes + 1, unverified.no + 1))
    shares = cases(
        unverified.yes + unverified.no > 0, lambda: _shares(proposals), lambda: (0.0, 0.0, 0.0, 1.0)
    )
    *uniforms, lot = (uniform_at(seed, stream, span(draws)) for stream in range(5))
    free = [np.exp(one.draw(uniform)) for one, uniform in zip(proposals, uniforms, strict=True)]
    rates, answered = _solved(free, shares, lot)

    chances = [*rates, _positive(*rates)]
    logs = [Chance(np.log(one.yes), np.log(one.no)) for one in chances]
    log_odds = [one.yes - one.no for one in logs]
    own = [one.pdf(at) for one, at in zip(proposals, log_odds, strict=True)]
    log_weights = -np.log(_mixed(shares, chances, own))
    for power, log in zip(powers, logs, strict=True):
        log_weights = log_weights + (power.yes * log.yes + power.no * log.no)
    allowed = answered & np.where(ordered, log_odds[1] + log_odds[2] >= 0, True)
    log_weights, *sides = together(np.where(allowed, log_weights, -np.inf), *chain(*rates))
    return [Chance(*pair) for pair in batched(sides, 2, strict=True)], normalised(log_weights)
