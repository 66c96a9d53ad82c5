"""Measuring a belief by the choices that it leads to: a price, an urn or a detour."""

from typing import NamedTuple

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.symbolic import Real, is_symbolic, plain, vector

_BALLS = checks.Domain("a whole number from 1 to 1,000,000", 1, 1_000_000, whole=True)
_ANSWER = checks.Domain("0 (the urn) or 1 (the event)", 0, 1, whole=True)
_CONFIDENCE = checks.Domain("a number from 0.5 to 1, the belief in the likelier road", 0.5, 1)


def expected_gain(belief: Real, *, price: Real, prize: Real = 1) -> Real:
    """The buyer's expected gain on a ticket, p × prize − price. The seller's is its negative.

    >>> expected_gain(0.75, price=0.5)
    0.25
    """
    belief = checks.PROBABILITY.many("belief", belief)
    return plain(belief * checks.WEIGHT.many("prize", prize) - checks.WEIGHT.many("price", price))


class Brackets(NamedTuple):
    """After 0, 1, … answers: the limits on a belief and the next urn to offer, all in balls."""

    low: Real
    high: Real
    urn: Real


def urn_brackets(answers: Real, *, balls: int = 100) -> Brackets:
    """Close in on a belief p by offering urns with b = ⌊(low + high) / 2⌋ winning balls.

    An answer of 1 prefers the event, so p ≥ b / balls; 0 prefers the urn, so p ≤ b / balls.
    Once the limits are one ball apart, further answers change nothing.

    >>> urn_brackets([1, 0])
    Brackets(low=array([ 0, 50, 50]), high=array([100, 100,  75]), urn=array([50, 75, 62]))
    """
    if not is_symbolic(answers) and np.ndim(answers) != 1:
        raise ValueError(f"answers must be a flat sequence of 0s and 1s; got {answers!r:.60}")

    def halfway(low: Real, high: Real) -> Real:
        return np.floor((low + high) / 2) if is_symbolic(low, high) else (low + high) // 2

    lows, highs = [0], [_BALLS.one("balls", balls)]
    for answer in _ANSWER.many("answers", answers):
        low, high = lows[-1], highs[-1]
        urn, unsettled = halfway(low, high), high - low > 1
        lows.append(plain(np.where((answer == 1) & unsettled, urn, low)))
        highs.append(plain(np.where((answer == 0) & unsettled, urn, high)))
    low, high = vector(lows), vector(highs)
    return Brackets(low, high, halfway(low, high))


def _walk_cost(length: Real, deadline: Real, penalty: Real) -> Real:
    late = length > checks.NOT_NEGATIVE.many("deadline", deadline)
    return length + np.where(late, checks.WEIGHT.many("penalty", penalty), 0)


def guessing_cost(
    confidence: Real, *, distance: Real, deadline: Real = np.inf, penalty: Real = 0
) -> Real:
    """The expected walk p d + (1 − p) 3d from a fork, to one of two villages at `distance` d.

    A walk longer than the `deadline` costs a `penalty` as well, in the units of distance.

    >>> guessing_cost(0.75, distance=4)
    6.0
    """
    confidence = _CONFIDENCE.many("confidence", confidence)
    distance = checks.POSITIVE.many("distance", distance)
    right, wrong = (_walk_cost(legs * distance, deadline, penalty) for legs in (1, 3))
    return plain(confidence * right + (1 - confidence) * wrong)


def asking_cost(
    detour: Real, *, distance: Real, deadline: Real = np.inf, penalty: Real = 0
) -> Real:
    """The walk 2f + d by way of a guide at `detour` f, with any penalty as in `guessing_cost`.

    >>> asking_cost(1, distance=4)
    6
    """
    length = 2 * checks.WEIGHT.many("detour", detour) + checks.POSITIVE.many("distance", distance)
    return plain(_walk_cost(length, deadline, penalty))


def longest_detour(
    confidence: Real, *, distance: Real, deadline: Real = np.inf, penalty: Real = 0
) -> Real:
    """The largest f at which asking costs no more than guessing; without a penalty, (1 − p) d.

    >>> longest_detour(0.75, distance=4), longest_detour(0.75, distance=4, deadline=10, penalty=8)
    (1.0, 2.0)
    """
    guessing = guessing_cost(confidence, distance=distance, deadline=deadline, penalty=penalty)
    distance, deadline, penalty = vector(distance), vector(deadline), vector(penalty)
    walk = np.maximum(np.minimum(guessing, deadline), guessing - penalty)
    return plain(np.maximum(walk - distance, 0) / 2)


def belief_from_detour(detour: Real, *, distance: Real) -> Real:
    """p = 1 − f / d. A result below 1/2 shows that more than distance was at stake.

    >>> belief_from_detour(1, distance=4)
    0.75
    """
    share = checks.WEIGHT.many("detour", detour) / checks.POSITIVE.many("distance", distance)
    return plain(1 - checks.PROBABILITY.many("detour / distance", share))
