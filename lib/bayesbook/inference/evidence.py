"""Comparing two hypotheses by how well they predicted the data."""

from typing import Any

import numpy as np
from scipy import special

from bayesbook.inference import checks
from bayesbook.inference.binomial import flat_outcomes, running_counts
from bayesbook.inference.blocks import BLOCK, blocks
from bayesbook.inference.distribution import Distribution, checked_distribution
from bayesbook.inference.elementwise import maximum
from bayesbook.inference.symbolic import Real, is_symbolic, plain


def log_bayes_factor(
    first: Distribution, second: Distribution, *, successes: Real, failures: Real
) -> Real:
    """ln p(y | first) − ln p(y | second): positive when the data favour `first`.

    The counts may be arrays. The result is infinite when the data refute one hypothesis;
    data that refute both raise ValueError. `bayesbook.text.factor` prints the factor itself.

    >>> round(log_bayes_factor(Beta(1, 1), Point(0.5), successes=9000, failures=1000), 4)
    3675.7519
    """
    successes, failures = checks.counts(successes, failures)
    above = plain(checked_distribution("first", first)._log_sequence(successes, failures))
    below = plain(checked_distribution("second", second)._log_sequence(successes, failures))
    checks.possible(maximum(above, below), successes, failures, (first, second))
    return above - below


def log_bayes_factors_along(first: Distribution, second: Distribution, outcomes: Any) -> Real:
    """`log_bayes_factor` after each of 0, 1, …, n outcomes, where 1 is a success and 0 a failure.

    >>> np.exp(log_bayes_factors_along(Point(1), Beta(1, 1), [1, 1, 1, 0]))
    array([1., 2., 3., 4., 0.])
    """
    outcomes = flat_outcomes(outcomes)
    if not is_symbolic(outcomes) and len(outcomes) > BLOCK:
        rivals = checked_distribution("first", first), checked_distribution("second", second)
        return _along_blocks(rivals, outcomes)
    successes, failures = running_counts(outcomes)
    return log_bayes_factor(first, second, successes=successes, failures=failures)


def _along_blocks(rivals: tuple[Distribution, Distribution], outcomes: Real) -> Real:
    log_factors = np.empty(len(outcomes) + 1)
    # Floats, so that the counts are converted once and not in each step of each formula.
    won = lost = 0.0
    for block in blocks(len(outcomes)):
        successes, failures = running_counts(outcomes[block])
        successes, failures = won + successes, lost + failures
        above, below = (rival._log_along(successes, failures) for rival in rivals)
        checks.possible(maximum(above, below), successes, failures, rivals)
        np.subtract(above, below, out=log_factors[block.start : block.stop + 1])
        won, lost = successes[-1], failures[-1]
    return log_factors


def log_bayes_factors_by_batch(
    first: Distribution, second: Distribution, *, successes: Any, failures: Any
) -> Real:
    """ln BF(yₖ | y₁, …, yₖ₋₁) for each batch k, with both beliefs updated by the earlier batches.

    The counts list each batch's own successes and failures. The results add up to the log factor
    of all the data. A refuted hypothesis cannot predict, so a further batch raises ValueError.

    >>> batches = {"successes": [1, 1], "failures": [0, 0]}
    >>> np.exp(log_bayes_factors_by_batch(Beta(1, 1), Point(0.5), **batches))
    array([1.        , 1.33333333])
    """
    if not is_symbolic(successes, failures) and not (
        np.ndim(successes) == 1 and np.shape(successes) == np.shape(failures)
    ):
        raise ValueError(
            "successes and failures must be flat lists with one count for each batch; "
            f"got {successes!r:.60} and {failures!r:.60}"
        )
    batches = checks.counts(successes, failures)
    successes, failures = (np.cumsum(np.concatenate([[0], counts])) for counts in batches)
    totals = log_bayes_factor(first, second, successes=successes, failures=failures)
    earlier = successes[:-1], failures[:-1]
    for belief in (first, second):
        belief._check_possible(*earlier)
    return totals[1:] - totals[:-1]


def posterior_probability(log_factor: Real, *, prior: Real = 0.5) -> Real:
    """The probability of the first of two hypotheses: prior × BF / (prior × BF + 1 − prior).

    >>> round(posterior_probability(np.log(3)), 6)
    0.75
    """
    log_prior_odds = special.logit(checks.OPEN_CHANCE.many("prior", prior))
    return plain(special.expit(checks.NUMBER.many("log_factor", log_factor) + log_prior_odds))
