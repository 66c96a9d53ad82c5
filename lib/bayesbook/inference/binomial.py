"""Successes and failures at a given chance."""

from contextlib import suppress
from typing import Any

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.elementwise import betaln, xlog1py, xlogy
from bayesbook.inference.numerics import invert
from bayesbook.inference.symbolic import Real, is_symbolic, plain, span, vector


def log_likelihood(chance: Real, successes: Real, failures: Real) -> Real:
    """ln θ^s (1 − θ)^f for one sequence, with 0⁰ = 1."""
    return xlogy(successes, chance) + xlog1py(failures, -chance)


def log_orderings(successes: Real, failures: Real) -> Real:
    """ln C(s + f, s)."""
    log_count = -np.log1p(successes + failures) - betaln(successes + 1, failures + 1)
    # A run of one outcome has a single ordering, which rounding would blur.
    return log_count * (successes * failures != 0)


def chances_scoring(log_score: Real, successes: Real, failures: Real) -> tuple[Real, Real]:
    """The ends of {θ: ln θ^s (1 − θ)^f ≥ log_score}, which meet at s/n if no chance does."""

    def surplus(chance: Real) -> Real:
        # The arctan bounds the infinities at 0 and 1.
        return np.arctan(log_likelihood(chance, successes, failures) - log_score)

    best = successes / np.maximum(successes + failures, 1)
    low, high = invert(surplus, 0, 0, best), -invert(lambda x: surplus(-x), 0, -1, -best)
    return plain(np.where(successes > 0, low, 0.0)), plain(np.where(failures > 0, abs(high), 1.0))


def running_counts(outcomes: Any) -> tuple[Real, Real]:
    """The successes sₖ = y₁ + … + yₖ and failures k − sₖ after k = 0, 1, …, n outcomes.

    >>> running_counts([0, 1, 1])
    (array([0, 0, 1, 2]), array([0, 1, 1, 1]))
    """
    outcomes = flat_outcomes(outcomes)
    successes = np.cumsum(np.concatenate([[0], checks.OUTCOME.many("outcomes", outcomes)]))
    return successes, span(np.size(outcomes) + 1) - successes


def flat_outcomes(outcomes: Any) -> Real:
    """The outcomes as one array of an allowed length. Their values are not yet checked."""
    gathered = _gathered(outcomes)
    if not is_symbolic(gathered) and gathered.ndim != 1:
        raise ValueError(f"outcomes must be a flat sequence of 0s and 1s; got {outcomes!r:.60}")
    checks.COUNT.one("the number of outcomes", np.size(gathered))
    return gathered


def _gathered(outcomes: Any) -> Real:
    if isinstance(outcomes, list | tuple):
        # Python packs small whole numbers several times faster than NumPy reads them.
        with suppress(TypeError, ValueError):
            return np.frombuffer(bytearray(outcomes), np.uint8)
    return vector(outcomes)


def standard_error(*, chance: Real, trials: Real) -> Real:
    """The standard deviation of a sample proportion, √(θ(1 − θ) / n).

    >>> standard_error(chance=0.5, trials=100)
    0.05
    """
    chance = checks.PROBABILITY.many("chance", chance)
    trials = checks.POSITIVE.many("trials", trials)
    return plain(np.sqrt(chance * (1 - chance) / trials))


def negative_binomial(*, failures: Real, successes: Real, chance: Real) -> Real:
    """The probability of exactly f failures before success number s: C(s + f − 1, f) θ^s (1 − θ)^f.

    >>> negative_binomial(failures=[0, 1, 2], successes=2, chance=0.5)
    array([0.25  , 0.25  , 0.1875])
    """
    successes = checks.POSITIVE_COUNT.many("successes", successes)
    successes, failures = checks.counts(successes, failures)
    log_sequence = log_likelihood(checks.PROBABILITY.many("chance", chance), successes, failures)
    return plain(np.exp(log_orderings(successes - 1, failures) + log_sequence))


def normal_approximation(successes: Real, *, trials: Real, chance: Real) -> Real:
    """The normal density with the binomial's mean nθ and variance nθ(1 − θ), at any real s.

    >>> round(normal_approximation(50, trials=100, chance=0.5), 4)
    0.0798
    """
    trials = checks.POSITIVE_COUNT.many("trials", trials)
    chance = checks.OPEN_CHANCE.many("chance", chance)
    spread = trials * standard_error(chance=chance, trials=trials)
    distance = (checks.FINITE.many("successes", successes) - trials * chance) / spread
    return plain(np.exp(-(distance**2) / 2) / (spread * np.sqrt(2 * np.pi)))
