"""Totals of fair six-sided dice, counted with and without regard to order."""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.simulation import uniforms
from bayesbook.inference.symbolic import Real, is_symbolic, plain

SIDES = 6
MOST_IN_EXPLORER = 4
_DICE = checks.Domain("a whole number from 1 to 12", 1, 12, whole=True)


class Throws(NamedTuple):
    """For each unordered throw: a name such as 3-3-4, its total, and its number of orderings."""

    names: Real
    totals: Real
    orderings: Real


def throws(dice: Real) -> Throws:
    """Every unordered throw. One that shows face j on mⱼ of n dice has n! / Πⱼ mⱼ! orderings.

    An explorer may have up to four dice. Its arrays keep their greatest length, and throws with
    no orderings fill the spare places.

    >>> pairs = throws(2)
    >>> pairs.names[:3].tolist(), pairs.orderings[:3].tolist()
    (['1-1', '1-2', '1-3'], [1, 2, 2])
    """
    dice = _DICE.one("dice", dice)
    places = MOST_IN_EXPLORER if is_symbolic(dice) else dice
    faces = np.array(list(combinations_with_replacement(range(1, SIDES + 1), places))).T
    names, totals = faces[0].astype(str), faces[0]
    orderings = repeats = np.ones_like(totals)
    for place in range(1, places):
        face, used = faces[place], place < dice
        repeats = np.where(face == faces[place - 1], repeats + 1, 1)
        names = np.add(names, np.where(used, np.char.add("-", face.astype(str)), ""))
        totals = totals + used * face
        # Of the throws that differ only in a spare place, keep the one with a six there.
        orderings = np.where(used, orderings * (place + 1) / repeats, orderings * (face == SIDES))
    return Throws(names, totals, orderings if is_symbolic(dice) else orderings.astype(np.int64))


def _sum_at(total: Real, totals: Real, weights: Real) -> Real:
    total = checks.COUNT.many("total", total)
    if not isinstance(total, np.ndarray):
        return plain(np.sum(np.where(totals == total, weights, 0)))
    if total.ndim != 1 or not total.size:
        raise ValueError(f"total must be a number or a flat list of numbers; got {total!r:.60}")
    return np.stack([_sum_at(one, totals, weights) for one in total.tolist()])


def ways(total: Real, *, dice: Real) -> Real:
    """How many of the 6ⁿ ordered throws make the `total`: the sum of its throws' orderings.

    >>> ways([9, 10], dice=3).tolist()
    [25, 27]
    """
    _, totals, orderings = throws(dice)
    return _sum_at(total, totals, orderings)


def unordered_ways(total: Real, *, dice: Real) -> Real:
    """How many unordered throws make the `total`, so that 5-6 and 6-5 count as one.

    >>> unordered_ways([9, 10], dice=3).tolist()
    [6, 6]
    """
    _, totals, orderings = throws(dice)
    return _sum_at(total, totals, np.minimum(orderings, 1))


def probability(total: Real, *, dice: Real) -> Real:
    """The probability of the `total`: its `ways` / 6ⁿ.

    >>> probability(10, dice=3)
    0.125
    """
    return ways(total, dice=dice) / SIDES**dice


def unordered_share(total: Real, *, dice: Real) -> Real:
    """The `unordered_ways` / C(n + 5, 5): the probability, were unordered throws equally probable.

    >>> unordered_share(12, dice=2) == 1 / 21
    True
    """
    return plain(unordered_ways(total, dice=dice) / np.sum(np.minimum(throws(dice).orderings, 1)))


def simulate(count: int, *, dice: int, seed: Real) -> Real:
    """The totals of `count` seeded throws. A longer run extends a shorter one.

    >>> sorted(set(simulate(100, dice=1, seed=1).tolist()))
    [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]
    """
    draws = (uniforms(count, seed=seed, stream=die) for die in range(_DICE.one("dice", dice)))
    return sum(np.ceil(SIDES * draw) for draw in draws)
