"""Bayes' rule over a finite list of hypotheses."""

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.binomial import log_likelihood
from bayesbook.inference.symbolic import Real, is_symbolic, plain

MOST_GRID_POINTS = 201
_GRID_POINTS = checks.Domain(
    f"a whole number from 3 to {MOST_GRID_POINTS}", 3, MOST_GRID_POINTS, whole=True
)


def log_sum(logs: Real) -> Real:
    """ln Σ exp(logs), without overflow. The largest must be finite."""
    peak = np.max(logs)
    return peak + np.log(np.sum(np.exp(logs - peak)))


def log_normalised(log_weights: Real) -> Real:
    """Shift log weights so that the weights sum to 1."""
    shifted = log_weights - np.max(log_weights)
    return shifted - np.log(np.sum(np.exp(shifted)))


def grid_posterior(points: Real, *, successes: Real, failures: Real) -> tuple[Real, Real]:
    """Evenly spaced chances from 0 to 1, and their posterior masses from equal priors.

    The mass at θᵢ is p(y | θᵢ) / Σⱼ p(y | θⱼ). In an explorer the arrays keep their greatest
    length, and chances beyond 1 with no mass fill the spare places.

    >>> chances, masses = grid_posterior(3, successes=1, failures=0)
    >>> chances, masses.round(3)
    (array([0. , 0.5, 1. ]), array([0.   , 0.333, 0.667]))
    """
    points = _GRID_POINTS.one("points", points)
    successes, failures = checks.single_counts(successes, failures)
    chances = np.arange(MOST_GRID_POINTS if is_symbolic(points) else points) / (points - 1)
    scores = np.where(chances <= 1, log_likelihood(chances, successes, failures), -np.inf)
    return chances, np.exp(log_normalised(scores))


def total_probability(priors: Real, likelihoods: Real) -> Real:
    """p(y) = Σᵢ p(Hᵢ) p(y | Hᵢ), over hypotheses that exclude each other and leave none out.

    >>> round(total_probability([0.6, 0.4], [0.7, 0.5]), 6)
    0.62
    """
    return plain(np.sum(_paths(priors, likelihoods)))


def bayes_rule(priors: Real, likelihoods: Real) -> Real:
    """The posteriors p(Hᵢ | y) = p(Hᵢ) p(y | Hᵢ) / p(y).

    >>> bayes_rule([0.5, 0.5], [0.2, 0.6]).round(6)
    array([0.25, 0.75])
    """
    paths = _paths(priors, likelihoods)
    total = np.sum(paths)
    if not is_symbolic(total) and total == 0:
        raise ValueError(
            f"likelihoods must be above 0 for some hypothesis whose prior is; got {likelihoods}"
        )
    return paths / total


def _paths(priors: Real, likelihoods: Real) -> Real:
    priors = checks.PROBABILITY.many("priors", priors)
    likelihoods = checks.PROBABILITY.many("likelihoods", likelihoods)
    if not is_symbolic(priors, likelihoods):
        if np.ndim(priors) != 1 or np.shape(priors) != np.shape(likelihoods):
            raise ValueError(
                f"priors and likelihoods must be equally long; got {priors} and {likelihoods}"
            )
        if abs(priors.sum() - 1) > 1e-9:
            raise ValueError(f"priors must add up to 1; got a total of {priors.sum()}")
    return priors * likelihoods
