"""What a jury's vote says about the truth, after Romeijn and Atkinson.

Jurors vote independently for or against a verdict. Their competence q is the chance that one
votes rightly. A jury's size n counts all its votes, and its margin Δ is the votes for less the
votes against. The prior odds of the verdict are even.
"""

from typing import Any

import numpy as np
from scipy import special

from bayesbook.inference import checks
from bayesbook.inference.beta import Beta
from bayesbook.inference.evidence import posterior_probability
from bayesbook.inference.numerics import invert, log_betainc
from bayesbook.inference.symbolic import Real, is_symbolic, plain

_MOST = checks.MAX_TRIALS
_SHAPE = checks.Domain(f"a number from 0.000001 to {_MOST:,}", checks.SHAPE.low, _MOST)
_ABOVE_HALF = checks.Domain("a number strictly between 0.5 and 1", 0.5 + 2**-53, checks.MASS.high)
_UP_TO_HALF = checks.Domain("a number above 0, up to 0.5", checks.MASS.low, 0.5)


def _votes(votes_for: Any, votes_against: Any) -> tuple[Real, Real]:
    return checks.counts(votes_for, votes_against, names=("votes_for", "votes_against"))


def _size_and_margin(size: Any, margin: Any) -> tuple[Real, Real]:
    size, margin = checks.SMOOTH_COUNT.many("size", size), checks.FINITE.many("margin", margin)
    if not is_symbolic(size, margin) and np.any(too_wide := np.abs(margin) > size):
        size, margin = (each[too_wide].flat[0] for each in np.broadcast_arrays(size, margin))
        raise ValueError(f"margin must be from −size to size; got {margin:g} with size {size:g}")
    return size, margin


def _log_minority(size: Real, margin: Real) -> Real:
    return log_betainc((size + margin) / 2 + 1, (size - margin) / 2 + 1, 0.5)


def majority_accuracy(*, size: Real, competence: Real) -> Real:
    """The chance that the majority is right: Σ C(n, k) q^k (1 − q)^(n − k) over k > n/2.

    A fair coin settles a tie, which makes an even jury as accurate as the odd one below it.

    >>> round(majority_accuracy(size=3, competence=0.6), 6)
    0.648
    """
    return plain(np.exp(log_majority_accuracy(size=size, competence=competence)))


def log_majority_accuracy(*, size: Real, competence: Real) -> Real:
    """ln I_q(⌈n/2⌉, ⌈n/2⌉), the log of `majority_accuracy`, finite however misled the jurors are.

    >>> round(log_majority_accuracy(size=10_001, competence=0.1))
    -5115
    """
    half = np.ceil(checks.POSITIVE_COUNT.many("size", size) / 2)
    return plain(log_betainc(half, half, checks.PROBABILITY.many("competence", competence)))


def vote_weights(*, competence: Real, competence_if_false: Real) -> tuple[Real, Real]:
    """What one vote for adds to the log odds, and what one vote against takes away.

    With competence q₁ if the verdict is true and q₀ if it is false, these weights are
    w₁ = ln(q₁ / (1 − q₀)) and w₀ = ln(q₀ / (1 − q₁)).

    >>> np.exp(vote_weights(competence=0.9, competence_if_false=0.6))
    array([2.25, 6.  ])
    """
    if_true = checks.OPEN_CHANCE.many("competence", competence)
    if_false = checks.OPEN_CHANCE.many("competence_if_false", competence_if_false)
    return plain(np.log(if_true / (1 - if_false))), plain(np.log(if_false / (1 - if_true)))


def log_odds_per_vote(*, share: Real, competence: Real, competence_if_false: Real) -> Real:
    """g w₁ − (1 − g) w₀, the average of the `vote_weights` when a share g of the votes is for.

    >>> round(log_odds_per_vote(share=0.56, competence=0.9, competence_if_false=0.6), 4)
    -0.3343
    """
    share = checks.PROBABILITY.many("share", share)
    gain, loss = vote_weights(competence=competence, competence_if_false=competence_if_false)
    return share * gain - (1 - share) * loss


def threshold_share(*, competence: Real, competence_if_false: Real) -> Real:
    """w₀ / (w₀ + w₁), the share of votes above which a jury supports the verdict.

    Both competences must exceed 1/2.

    >>> round(threshold_share(competence=0.9, competence_if_false=0.6), 3)
    0.688
    """
    gain, loss = vote_weights(
        competence=_ABOVE_HALF.many("competence", competence),
        competence_if_false=_ABOVE_HALF.many("competence_if_false", competence_if_false),
    )
    return loss / (gain + loss)


def log_verdict_odds(
    *,
    votes_for: Real,
    votes_against: Real,
    competence: Real = None,
    competence_if_false: Real = None,
    shape: Real = None,
) -> Real:
    """The log odds of `verdict_probability`, which stay accurate however lopsided the vote.

    The prior odds being even, this is also the log Bayes factor of the vote.

    >>> round(float(np.exp(log_verdict_odds(votes_for=10, votes_against=0))))
    2047
    """
    return _log_odds(*_votes(votes_for, votes_against), competence, competence_if_false, shape)


def log_odds_by_size(
    *,
    size: Real,
    margin: Real,
    competence: Real = None,
    competence_if_false: Real = None,
    shape: Real = None,
) -> Real:
    """`log_verdict_odds` for (n + Δ)/2 votes for and (n − Δ)/2 against, which need not be whole.

    >>> round(float(np.exp(log_odds_by_size(size=10, margin=10))))
    2047
    """
    size, margin = _size_and_margin(size, margin)
    votes = (size + margin) / 2, (size - margin) / 2
    return _log_odds(*votes, competence, competence_if_false, shape)


def _log_odds(
    votes_for: Real, votes_against: Real, competence: Real, competence_if_false: Real, shape: Real
) -> Real:
    if competence is None:
        if competence_if_false is not None:
            raise ValueError("competence_if_false needs a competence too; got none")
        shape = _SHAPE.many("shape", 1 if shape is None else shape)
        alpha, beta = shape + votes_for, shape + votes_against
        return plain(log_betainc(beta, alpha, 0.5) - log_betainc(alpha, beta, 0.5))
    if shape is not None:
        raise ValueError("shape describes an unknown competence; got both shape and competence")
    if_false = competence if competence_if_false is None else competence_if_false
    gain, loss = vote_weights(competence=competence, competence_if_false=if_false)
    # In this form, equal weights leave exactly the margin's term.
    return (votes_for - votes_against) * gain + votes_against * (gain - loss)


def verdict_probability(
    *,
    votes_for: Real,
    votes_against: Real,
    competence: Real = None,
    competence_if_false: Real = None,
    shape: Real = None,
) -> Real:
    """The probability that the verdict voted for is true, from even prior odds.

    By default the competence q is learned from the vote. The chance of a vote for then has a
    beta(α, α) prior, flat unless `shape` gives another α, and the answer is
    I_½(votes_against + α, votes_for + α). A known q gives the odds (q / (1 − q))^margin.
    With `competence_if_false` as well, the two kinds of vote have unequal `vote_weights`.

    >>> round(verdict_probability(votes_for=56, votes_against=44), 4)
    0.8838
    >>> round(verdict_probability(votes_for=56, votes_against=44, competence=0.6), 4)
    0.9924
    """
    log_odds = log_verdict_odds(
        votes_for=votes_for,
        votes_against=votes_against,
        competence=competence,
        competence_if_false=competence_if_false,
        shape=shape,
    )
    return posterior_probability(log_odds)


def margin_moments(*, size: Real, competence: Real) -> tuple[Real, Real]:
    """The mean n(2q − 1) and standard deviation 2√(nq(1 − q)) of a true verdict's margin.

    >>> np.round(margin_moments(size=100, competence=0.9), 6)
    array([80.,  6.])
    """
    size = checks.SMOOTH_COUNT.many("size", size)
    competence = checks.PROBABILITY.many("competence", competence)
    return size * (2 * competence - 1), plain(2 * np.sqrt(size * competence * (1 - competence)))


def competence_interval(*, size: Real, margin: Real) -> tuple[Real, Real]:
    """The competences that put a true verdict's margin within two standard deviations of its mean.

    The ends are (n + 4 + Δ ± 2√(n + 4 − Δ²/n)) / (2(n + 4)), Wilson's confidence interval.
    With no votes they are 0 and 1. Size and margin need not be whole.

    >>> np.round(competence_interval(size=10, margin=10), 3)
    array([0.714, 1.   ])
    """
    size, margin = _size_and_margin(size, margin)
    spread = 2 * np.sqrt(4 + (size - margin) * (size + margin) / np.where(size > 0, size, 1))
    middle, whole = size + 4 + margin, 2 * (size + 4)
    return plain((middle - spread) / whole), plain(np.minimum((middle + spread) / whole, 1.0))


def competence_posterior(*, votes_for: Real, votes_against: Real, shape: Real = 1) -> Beta:
    """Belief about the competence if the verdict is true: beta(α + for, α + against) above 1/2.

    Swap the two counts for the belief if the verdict is false.

    >>> round(competence_posterior(votes_for=10, votes_against=0).mean(), 3)
    0.917
    """
    votes_for, votes_against = _votes(
        checks.COUNT.one("votes_for", votes_for), checks.COUNT.one("votes_against", votes_against)
    )
    shape = _SHAPE.one("shape", shape)
    return Beta(shape + votes_for, shape + votes_against, lower=0.5)


def minority_probability(*, size: Real, margin: Real) -> Real:
    """I_½((n + Δ)/2 + 1, (n − Δ)/2 + 1): the probability that a verdict with this margin is false.

    Competence is learned under a flat prior. A real vote has whole n and Δ, both even or both
    odd; between such pairs the formula gives a smooth curve.

    >>> round(minority_probability(size=100, margin=12), 4)
    0.1162
    """
    return plain(np.exp(_log_minority(*_size_and_margin(size, margin))))


def minority_bounds(*, size: Real, margin: Real) -> tuple[Real, Real]:
    """A floor and a ceiling for the `minority_probability` of a real vote with Δ ≥ 0.

    The floor is 1/2 − Δ / (2√(n + 1)), or 0 if that is negative. The ceiling is Hoeffding's,
    exp(−(Δ + 1)² / (2(n + 1))).

    >>> np.round(minority_bounds(size=9999, margin=11), 3)
    array([0.445, 0.993])
    """
    size, margin = _size_and_margin(size, checks.WEIGHT.many("margin", margin))
    floor = np.maximum(0.5 - margin / (2 * np.sqrt(size + 1)), 0.0)
    return plain(floor), plain(np.exp(-((margin + 1) ** 2) / (2 * (size + 1))))


def margin_needed(*, size: Real, risk: Real) -> Real:
    """The margin, not rounded, at which the `minority_probability` has fallen to `risk`.

    If even a unanimous jury leaves a greater risk, the result is `size`.

    >>> round(margin_needed(size=100, risk=0.01), 1)
    23.3
    """
    size, risk = checks.SMOOTH_COUNT.one("size", size), _UP_TO_HALF.one("risk", risk)
    return invert(lambda margin: -_log_minority(size, margin), -np.log(risk), 0, size, 1e-12)


def crossing_chance(*, votes_for: Real, votes_against: Real) -> Real:
    """The chance θ* of a vote for at which the two `competence_posterior` densities of 1 − θ cross.

    θ* = c / (1 + c), where c^Δ is the odds against the verdict. After a tie the two densities
    coincide, so a tie raises ValueError.

    >>> round(crossing_chance(votes_for=7, votes_against=3), 4)
    0.3742
    """
    votes_for, votes_against = _votes(votes_for, votes_against)
    margin = votes_for - votes_against
    if not is_symbolic(margin) and np.any(margin == 0):
        raise ValueError("votes_for and votes_against must differ; got a tie")
    log_odds = log_verdict_odds(votes_for=votes_for, votes_against=votes_against)
    return plain(special.expit(-log_odds / margin))
