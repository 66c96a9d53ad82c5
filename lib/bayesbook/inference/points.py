"""The problem of points: who would have won a match that stopped short of its target?

Each function may be told the `most` points that any player can still need, and refuses more.
Without it, the work in a browser follows the real needs.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.binomial import log_orderings
from bayesbook.inference.blocks import BLOCK, blocks
from bayesbook.inference.discrete import log_sum
from bayesbook.inference.distribution import Distribution, checked_distribution
from bayesbook.inference.elementwise import maximum, minimum
from bayesbook.inference.simulation import uniform_at
from bayesbook.inference.symbolic import (
    Real,
    cases,
    each,
    is_symbolic,
    packed,
    plain,
    routine,
    span,
    unpacked,
)

MAX_PLAYERS = 9
NEED_OF_TWO = checks.Domain("a whole number from 1 to 1,000", 1, 1000, whole=True)
NEED_OF_MANY = checks.Domain("a whole number from 1 to 100", 1, 100, whole=True)
MATCHES = checks.Domain("a whole number from 1 to 100,000", 1, 100_000, whole=True)
_LOG_CHANCE = checks.Domain("a finite number, 0 or less", checks.FINITE.low, 0)


def _needs(
    scores: Sequence[Real], target: Real, most: int | None, allowed: checks.Domain
) -> tuple[list[Real], int | None]:
    """The points that each player lacks, and a bound on them all if one is known."""
    target = checks.COUNT.many("target", target)
    needs = [
        allowed.many("target − score", target - checks.COUNT.many("score", score))
        for score in scores
    ]
    if is_symbolic(*needs):
        return needs, None if most is None else allowed.one("most", most)
    largest = max(int(np.max(need)) for need in needs)
    if most is not None and allowed.one("most", most) < largest:
        raise ValueError(f"most must be at least the largest need, {largest}; got {most}")
    return needs, largest


def win_probability(
    prior: Distribution, *, score: tuple[Real, Real], target: Real, most: int | None = None
) -> Real:
    """The probability that the first of two players reaches `target` first, from this `score`.

    `prior` is the belief, before the match, in the first player's chance of taking a point: a
    `Point` for a game of chance, a `Beta` for a game of skill. With needs r and t, the winning
    point comes after j < t losses, so the answer is Σⱼ C(r − 1 + j, j) E[θ^r (1 − θ)^j | score].
    Scores and target may be arrays. Each player must need from 1 to 1,000 points.

    >>> round(win_probability(Point(0.5), score=(5, 3), target=6), 4)  # 7/8
    0.875
    >>> round(win_probability(Beta(1, 1), score=(5, 3), target=6), 4)  # 10/11
    0.9091
    """
    if np.isscalar(score) or len(score) != 2:
        raise ValueError(f"score must be a pair, one for each player; got {score!r:.60}")
    sequence = checked_distribution("prior", prior).log_sequence_probability
    (need, rival_need), most = _needs(score, target, most, NEED_OF_TWO)
    won, lost = checks.counts(*score)
    so_far = sequence(successes=won, failures=lost)
    checks.possible(so_far, won, lost, prior)

    def after(losses: Real, won: Real, lost: Real, need: Real) -> Real:
        path = sequence(successes=won + need, failures=lost + losses)
        path = path - sequence(successes=won, failures=lost)
        return np.exp(log_orderings(need - 1, losses) + path)

    def in_all(rival_need: Real, *state: Real) -> Real:
        return np.sum(after(span(rival_need), *state))

    if most is None:
        total = each(in_all, rival_need, won, lost, need)
    elif isinstance(so_far, float) and isinstance(rival_need, int):
        total = in_all(rival_need, won, lost, need)
    else:
        total = sum(np.where(j < rival_need, after(j, won, lost, need), 0.0) for j in range(most))
    return plain(np.minimum(total, 1.0))


class _Player(NamedTuple):
    need: Real
    # The weight, with the score added in a game of skill.
    strength: Real
    present: Real


def _zero(*inputs: Real) -> Real:
    """0, as a symbol if any input is one. Adding it moves a constant's work into the browser."""
    return next((0 * value for value in inputs if is_symbolic(value)), 0)


def _line_up(
    scores: Sequence[Real],
    target: Real,
    weights: Sequence[Real] | None,
    skill: Real,
    players: Real,
    most: int | None,
) -> list[_Player]:
    if np.isscalar(scores) or not 2 <= len(scores) <= MAX_PLAYERS:
        raise ValueError(f"scores must list 2 to {MAX_PLAYERS} players; got {scores!r:.60}")
    listed = len(scores)
    weights = [1] * listed if weights is None else weights
    if np.isscalar(weights) or len(weights) != listed:
        raise ValueError(f"weights must list {listed} players, as scores do; got {weights!r:.60}")
    allowed = checks.Domain(f"a whole number from 2 to {listed}", 2, listed, whole=True)
    players = allowed.one("players", listed if players is None else players)
    skill = checks.Domain("True or False", 0, 1, whole=True).one("skill", skill)
    scores = [checks.COUNT.one("score", score) for score in scores]
    allowed = NEED_OF_TWO if is_symbolic(players) or players == 2 else NEED_OF_MANY
    needs, _ = _needs(scores, checks.COUNT.one("target", target), most, allowed)
    zero = _zero(*needs, *weights, skill, players)
    return [
        _Player(need + zero, checks.SHAPE.one("weight", weight) + skill * score, place < players)
        for place, (need, weight, score) in enumerate(zip(needs, weights, scores, strict=True))
    ]


@routine
def _log_series(strength: Real, skill: Real, count: Real) -> Real:
    """ln a(k) for each k below `count`, packed."""
    k = span(count)
    before = np.maximum(k - 1, 0)
    return packed(np.cumsum(np.where(k > 0, np.log((strength + skill * before) / (before + 1)), 0)))


@routine
def _log_product(first: Real, second: Real) -> Real:
    """The product of two polynomials, each given as the packed logarithms of its coefficients."""
    first, second = unpacked(first), unpacked(second)

    def coefficient(power: Real) -> Real:
        least = maximum(power - np.size(first) + 1, 0)
        k = least + span(minimum(power + 1, np.size(second)) - least)
        return log_sum(first[power - k] + second[k])

    return packed(each(coefficient, span(np.size(first) + np.size(second) - 1)))


@routine
def _log_win(need: Real, strength: Real, total: Real, skill: Real, rivals: Real) -> Real:
    rivals = unpacked(rivals)
    length = need + span(np.size(rivals))
    own = unpacked(_log_series(strength, skill, need + 1))[need]
    everyone = unpacked(_log_series(total, skill, need + np.size(rivals)))[length]
    return np.minimum(own + log_sum(np.log(need / length) + rivals - everyone), 0.0)


def log_win_probabilities(
    scores: Sequence[Real],
    *,
    target: Real,
    weights: Sequence[Real] | None = None,
    skill: Real = False,
    players: Real = None,
    most: int | None = None,
) -> Real:
    """The logarithms of `win_probabilities`, which stay accurate however hopeless a player is.

    For a weight w let a(k) = w^k / k!, or w(w + 1)…(w + k − 1) / k! in a game of skill. The next
    n points fall in given numbers with probability Π a(k) / A(n), where A is a for the total
    weight. So a player who needs r wins with probability Σₙ (r / n) a(r) g(n − r) / A(n), where
    g(m) is the coefficient of x^m in the product, over all rivals, of Σ_{k < need} a(k) x^k.

    >>> logs = log_win_probabilities([999, 0], target=1000, weights=[9, 1])
    >>> round(float(logs[1] / np.log(10)), 6)  # A thousand points in a row, each at 1 in 10
    -1000.0
    """
    line_up = _line_up(scores, target, weights, skill, players, most)
    total = sum(player.present * player.strength for player in line_up)
    short = [_log_series(player.strength, skill, player.need) for player in line_up]

    def pooled(pool: Real, rival: int) -> Real:
        return cases(line_up[rival].present, lambda: _log_product(pool, short[rival]), lambda: pool)

    def log_chance(place: int, player: _Player) -> Real:
        def if_present() -> Real:
            first, *rest = (rival for rival in range(len(line_up)) if rival != place)
            rivals = reduce(pooled, rest, short[first])
            return _log_win(player.need, player.strength, total, skill, rivals)

        return cases(player.present, if_present, lambda: -np.inf)

    return np.stack([log_chance(*entry) for entry in enumerate(line_up)])


def win_probabilities(
    scores: Sequence[Real],
    *,
    target: Real,
    weights: Sequence[Real] | None = None,
    skill: Real = False,
    players: Real = None,
    most: int | None = None,
) -> Real:
    """Each player's exact probability of reaching `target` first, for two to nine players.

    In a game of chance, a point goes to each player in proportion to `weights` (equal unless
    given). With `skill`, the weights are the shapes of a Dirichlet prior, and every point won
    adds one to its winner's. Only the first so many `players` take part, if that is given.
    Each player must need from 1 to 100 points, or up to 1,000 if only two take part.
    `log_win_probabilities` has the formula.

    >>> win_probabilities([2, 1, 1], target=3) * 27
    array([17.,  5.,  5.])
    >>> win_probabilities([5, 3], target=6, skill=True) * 11
    array([10.,  1.])
    """
    return np.exp(
        log_win_probabilities(
            scores, target=target, weights=weights, skill=skill, players=players, most=most
        )
    )


def simulated_winners(
    scores: Sequence[Real],
    *,
    target: Real,
    matches: Real,
    seed: Real,
    weights: Sequence[Real] | None = None,
    skill: Real = False,
    players: Real = None,
    most: int | None = None,
) -> Real:
    """The winner (0 for the first player) of each of so many `matches`, played on from `scores`.

    The other arguments are those of `win_probabilities`. Each player waits an exponential time
    for each point, at a rate equal to their weight at that moment, so that every point falls in
    proportion to the weights. With `skill` this is Pólya's urn, which has the same law as drawing
    fresh chances from the posterior for each match. A longer run extends a shorter one.

    >>> winners = simulated_winners([5, 3], target=6, matches=10_000, seed=1)
    >>> round(float(np.mean(winners == 0)), 1)
    0.9
    """
    line_up = _line_up(scores, target, weights, skill, players, most)
    seed = checks.SEED.one("seed", seed)
    match = span(MATCHES.one("matches", matches)) + _zero(line_up[0].need, seed)

    def finishing_times(place: int, player: _Player) -> Real:
        point = span(player.need)

        def waits(match: Real) -> Real:
            draws = uniform_at(seed, place + MAX_PLAYERS * point, match)
            return -np.log(draws) / (player.strength + skill * point)

        if is_symbolic(match):
            times = each(lambda one: np.sum(waits(one)), match)
        else:
            groups = blocks(len(match), size=BLOCK // player.need)
            times = np.concatenate([waits(match[group, None]).sum(axis=1) for group in groups])
        return np.where(player.present, times, np.inf)

    winner: Real = 0
    earliest: Real = np.inf
    for place, player in enumerate(line_up):
        finish = finishing_times(place, player)
        winner, earliest = np.where(finish < earliest, place, winner), np.minimum(finish, earliest)
    return winner


def log_standard_errors(log_chances: Real, *, matches: Real) -> Real:
    """ln √(p(1 − p) / n): the Monte Carlo error of each player's share of n simulated `matches`.

    `log_chances` are the `log_win_probabilities` of all who take part.

    >>> np.exp(log_standard_errors(np.log([0.9, 0.1]), matches=100))
    array([0.03, 0.03])
    """
    log_chances = _LOG_CHANCE.many("log_chances", log_chances)
    places = span(np.size(log_chances)) + _zero(np.max(log_chances))
    # The rivals' chances are added up, since 1 less a near-certainty has no digits left.
    log_loses = each(lambda own: log_sum(np.where(places == own, -np.inf, log_chances)), places)
    return (log_chances + log_loses - np.log(MATCHES.one("matches", matches))) / 2
