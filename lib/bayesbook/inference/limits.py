"""Where the evidence goes when the data pile up and the share of successes stays the same."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.beta import Beta
from bayesbook.inference.binomial import log_likelihood
from bayesbook.inference.distribution import Distribution, checked_distribution
from bayesbook.inference.mixture import Mixture
from bayesbook.inference.symbolic import Real, is_symbolic, plain

# Rates that tie exactly, as for 0.3 and 0.7 at a share of 1/2, differ by rounding error.
_SAME_RATE = 1e-14


class _Growth(NamedTuple):
    """ln p(y) ≈ rate × n + power × ln n + level, for one sequence of n trials.

    `level` omits any constant that all beliefs of the same rate and power have in common.
    """

    rate: Real
    power: Real
    level: Real

    def outgrows(self, other: _Growth) -> Real:
        keeps_up = self.rate >= other.rate - _SAME_RATE
        return (self.rate > other.rate + _SAME_RATE) | (keeps_up & (self.power > other.power))

    def plus(self, other: _Growth) -> _Growth:
        """The growth of the sum of two probabilities."""
        ahead, behind = self.outgrows(other), other.outgrows(self)
        level = np.where(behind, other.level, np.logaddexp(self.level, other.level))
        return _Growth(
            np.where(behind, other.rate, self.rate),
            np.where(behind, other.power, self.power),
            np.where(ahead, self.level, level),
        )


@np.errstate(divide="ignore", invalid="ignore")
def _beta_growth(belief: Beta, share: Real) -> _Growth:
    # Only the chances next to the best one allowed matter in the end (Laplace's method).
    best = belief._within_bounds(share)
    missed, unbroken = best != share, (best == 0) | (best == 1)
    slope = np.abs(share - best) / (best * (1 - best))
    half_peak = (best == belief.lower) | (best == belief.upper)
    width = np.where(missed, 1 / slope, np.where(half_peak, 0.5, 1.0))
    return _Growth(
        log_likelihood(best, share, 1 - share),
        -np.where(
            unbroken, np.where(best == 1, belief.beta, belief.alpha), np.where(missed, 1.0, 0.5)
        ),
        np.where(unbroken, -belief._log_normaliser, belief._logpdf(best) + np.log(width)),
    )


def _growth(belief: Distribution, share: Real) -> _Growth:
    if isinstance(belief, Beta):
        return _beta_growth(belief, share)
    if isinstance(belief, Mixture):
        parts = [(weight, _growth(leaf, share)) for weight, leaf in belief._leaves]
        weighted = (part._replace(level=part.level + weight) for weight, part in parts)
        return reduce(_Growth.plus, weighted)
    return _Growth(belief._log_sequence(share, 1 - share), 0.0, 0.0)


def limiting_log_bayes_factor(first: Distribution, second: Distribution, *, share: Real) -> Real:
    """The limit of ln BF₁₂ as n → ∞ with s / n held at `share`, which may be an array.

    For two whole betas and 0 < share < 1 this is ln p₁(share) − ln p₂(share), the ratio of the
    prior heights. At a share of 1, BF₁₂ grows as n^(β₂ − β₁): the limit is infinite unless the
    βs are equal, when it is ln B(α₂, β) − ln B(α₁, β). At 0 the αs decide in the same way.

    Among points, cut betas and mixtures, the belief that allows the better-predicting chance
    wins without limit, and so does a spike at that chance against a density. A chance within
    about 10⁻⁷ of the share counts as equal to it. Data that refute both raise ValueError.

    >>> np.exp(limiting_log_bayes_factor(Beta(2, 2), Beta(1, 1), share=[0.25, 0.5, 1]))
    array([1.125, 1.5  , 0.   ])
    >>> limiting_log_bayes_factor(Point(0.5), Beta(1, 1), share=0.5)
    inf
    """
    share = checks.PROBABILITY.many("share", share)
    above = _growth(checked_distribution("first", first), share)
    below = _growth(checked_distribution("second", second), share)
    _refuse_impossible(np.maximum(above.rate, below.rate), share, first, second)
    finite = np.where(below.outgrows(above), -np.inf, above.level - below.level)
    return plain(np.where(above.outgrows(below), np.inf, finite))


def log_bayes_factor_at_share(
    first: Distribution, second: Distribution, *, share: Real, trials: Real
) -> Real:
    """ln BF₁₂ for s = share × n and f = n − s: the smooth path towards the limit.

    The counts need not be whole. Where they are, this equals `log_bayes_factor`.

    >>> np.exp(log_bayes_factor_at_share(Beta(2, 2), Beta(1, 1), share=0.25, trials=[8, 1e4]))
    array([1.14545455, 1.12503747])
    """
    share = checks.PROBABILITY.many("share", share)
    trials = checks.SMOOTH_COUNT.many("trials", trials)
    counts = share * trials, (1 - share) * trials
    above = checked_distribution("first", first)._log_sequence(*counts)
    below = checked_distribution("second", second)._log_sequence(*counts)
    _refuse_impossible(np.maximum(above, below), share, first, second)
    return plain(above - below)


def _refuse_impossible(best_log: Real, share: Real, *rivals: Distribution) -> None:
    if not is_symbolic(best_log) and np.any(best_log == -np.inf):
        raise ValueError(f"share must be possible under one of {rivals}; got {share}")
