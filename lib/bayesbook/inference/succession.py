"""Rules of succession: what a record of any length says about the trials to come."""

import numpy as np
from scipy import special

from bayesbook.inference import checks
from bayesbook.inference.beta import Beta
from bayesbook.inference.counting import log_combinations
from bayesbook.inference.symbolic import Real, is_symbolic, plain

_FLAT = Beta(1, 1)
# Whole numbers up to this size, and their sums, are exact as floats.
_RECORD = checks.Domain("a whole number from 0 to 10^15", 0, 10**15, whole=True)
_LENGTH = checks.Domain("a number from 0 to 10^15", 0, 10**15)
_POPULATION = checks.Domain(
    f"a whole number from 0 to {checks.MAX_TRIALS - 1:,}", 0, checks.MAX_TRIALS - 1, whole=True
)
# From here on, four terms of Stirling's series are right to 1e-14.
_STIRLING_FROM = 16


def rule_of_succession(*, successes: Real, failures: Real = 0, prior: Beta = _FLAT) -> Real:
    """The probability that the next trial succeeds, (α + s) / (α + β + s + f).

    This is the posterior mean, for records far longer than `Beta.update` allows.

    >>> rule_of_succession(successes=8)
    0.9
    >>> rule_of_succession(successes=2, failures=4, prior=Beta(2, 2))
    0.4
    """
    alpha, beta = _posterior_shapes(prior, successes, failures)
    return plain(alpha / (alpha + beta))


def log_run_probability(
    length: Real, *, successes: Real, failures: Real = 0, prior: Beta = _FLAT
) -> Real:
    """ln B(α + s + k, β + f) / B(α + s, β + f): that the next k = `length` trials all succeed.

    A fractional length interpolates, for drawing curves.

    >>> round(log_run_probability(10**12, successes=0, prior=Beta(1, 100)), 3)
    -2399.363
    """
    length = _LENGTH.many("length", length)
    alpha, beta = _posterior_shapes(prior, successes, failures)

    def gain(shape: Real) -> Real:
        """What one more success adds to the result, when α + s is `shape`."""
        return np.log1p(beta * length / (shape * (shape + beta + length)))

    # Two huge log beta functions would cancel to noise. So add imagined successes until
    # Stirling's series holds, cancel its leading terms by algebra, and take them away again.
    shape = alpha + _STIRLING_FROM
    leading = (
        (shape - 0.5) * gain(shape)
        - beta * np.log1p(length / (shape + beta))
        - length * np.log1p(beta / (shape + length))
    )
    rest = (_stirling_rest(shape + length) - _stirling_rest(shape)) - (
        _stirling_rest(shape + beta + length) - _stirling_rest(shape + beta)
    )
    imagined = sum(gain(alpha + step) for step in range(_STIRLING_FROM))
    return plain(np.minimum(leading + rest - imagined, 0.0))


def run_probability(
    length: Real, *, successes: Real, failures: Real = 0, prior: Beta = _FLAT
) -> Real:
    """The probability that the next k = `length` trials all succeed.

    With a flat prior and no failures it is (s + 1) / (s + k + 1). See `log_run_probability`.

    >>> round(1 / run_probability(10**12, successes=10**9), 6)
    1000.999999
    """
    counts = {"successes": successes, "failures": failures}
    return plain(np.exp(log_run_probability(length, **counts, prior=prior)))


def make_up_probability(
    count: Real, *, population: Real, successes: Real, failures: Real = 0
) -> Real:
    """C(R, s) C(N − R, f) / C(N + 1, s + f + 1): that R = `count` of N members are successes.

    Every R from 0 to N starts equally probable, and the sample is drawn without replacement.
    With R = N and no failures this is Broad's (s + 1) / (N + 1). A count above N gives 0.

    >>> make_up_probability(np.arange(5), population=4, successes=1).round(6)
    array([0. , 0.1, 0.2, 0.3, 0.4])
    """
    count, population = checks.COUNT.many("count", count), _POPULATION.one("population", population)
    successes, failures = checks.single_counts(successes, failures)
    drawn = successes + failures
    if not is_symbolic(drawn, population) and drawn > population:
        raise ValueError(
            f"successes + failures must be at most the population, {population}; got {drawn}"
        )
    others = np.maximum(population - count, 0)
    log_samples = log_combinations(count, successes) + log_combinations(others, failures)
    log_share = log_samples - log_combinations(population + 1, drawn + 1)
    return plain(np.where(count <= population, np.exp(np.minimum(log_share, 0.0)), 0.0))


def law_probability(*, successes: Real, mass: Real = 0.5, slab: Beta = _FLAT) -> Real:
    """p(θ = 1 | s straight successes), from a prior with `mass` on θ = 1 and the rest on `slab`.

    At even odds and with a flat slab it is (s + 1) / (s + 2).

    >>> round(law_probability(successes=100_000), 7)
    0.99999
    """
    return plain(special.expit(_log_odds_of_law(successes, mass, slab)))


def haldane_rule(
    length: Real = 1, *, successes: Real, mass: Real = 0.5, slab: Beta = _FLAT
) -> Real:
    """The probability of k = `length` more successes, averaged over the law θ = 1 and a `slab`.

    At even odds and with a flat slab it is 1 − k / ((s + 2) (s + k + 1)). With no `mass` on the
    law it is `run_probability`.

    >>> round(196 * haldane_rule(successes=12), 6), round(28 * haldane_rule(13, successes=12), 6)
    (195.0, 27.0)
    """
    law = law_probability(successes=successes, mass=mass, slab=slab)
    return law + (1 - law) * run_probability(length, successes=successes, prior=slab)


def exception_probability(*, successes: Real, mass: Real = 0.5, slab: Beta = _FLAT) -> Real:
    """1 − `haldane_rule` for the next trial, accurate however small it is.

    With a flat slab and a `mass` of w it is (1 − w) / ((w s + 1) (s + 2)).

    >>> round(1 / exception_probability(successes=12), 6)
    196.0
    """
    doubt = special.expit(-_log_odds_of_law(successes, mass, slab))
    alpha, beta = _posterior_shapes(slab, successes, 0)
    return plain(doubt * beta / (alpha + beta))


def _log_odds_of_law(successes: Real, mass: Real, slab: Beta) -> Real:
    _check_whole_beta("slab", slab)
    slab_score = log_run_probability(_RECORD.many("successes", successes), successes=0, prior=slab)
    return special.logit(checks.PROBABILITY.many("mass", mass)) - slab_score


def _check_whole_beta(name: str, belief: Beta) -> None:
    if not isinstance(belief, Beta) or belief._truncated:
        raise ValueError(f"{name} must be a Beta over the whole range from 0 to 1; got {belief!r}")


def _posterior_shapes(prior: Beta, successes: Real, failures: Real) -> tuple[Real, Real]:
    _check_whole_beta("prior", prior)
    successes, failures = _RECORD.many("successes", successes), _RECORD.many("failures", failures)
    return prior.alpha + 1.0 * successes, prior.beta + 1.0 * failures


def _stirling_rest(x: Real) -> Real:
    """ln Γ(x) − (x − ½) ln x + x − ½ ln 2π, for large x."""
    square = x * x
    return (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * square)) / square) / square) / x
