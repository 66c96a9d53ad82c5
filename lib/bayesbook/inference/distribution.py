"""What every belief about a chance can do. Subclasses supply the formulas."""

from abc import ABC, abstractmethod
from typing import Self

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.binomial import chances_scoring, log_likelihood, log_orderings
from bayesbook.inference.regions import Region, ends, intersection, union
from bayesbook.inference.symbolic import Real, plain


class Distribution(ABC):
    """An immutable belief about a chance θ: a `Point`, a `Beta` or a `Mixture`.

    Formulas write s for successes, f for failures, n for s + f and y for the data. A region
    is a tuple of ``(low, high)`` pieces in rising order; a spike is a piece with equal ends.
    """

    def update(self, *, successes: Real, failures: Real) -> Self:
        """The posterior, p(θ | y) = p(θ) p(y | θ) / p(y).

        >>> Beta(1, 1).update(successes=3, failures=5)
        Beta(4, 6)
        """
        successes, failures = checks.single_counts(successes, failures)
        self._check_possible(successes, failures)
        return self._updated(successes, failures)

    def log_sequence_probability(self, *, successes: Real, failures: Real) -> Real:
        """ln ∫ θ^s (1 − θ)^f p(θ) dθ: the log probability of one particular ordering.

        >>> round(Beta(1, 1).log_sequence_probability(successes=1, failures=1), 4)  # ln 1/6
        -1.7918
        """
        return plain(self._log_sequence(*checks.counts(successes, failures)))

    def log_marginal_likelihood(self, *, successes: Real, failures: Real) -> Real:
        """ln C(n, s) ∫ θ^s (1 − θ)^f p(θ) dθ: the log probability of the counts.

        >>> round(Beta(1, 1).log_marginal_likelihood(successes=1, failures=1), 4)  # ln 1/3
        -1.0986
        """
        counts = checks.counts(successes, failures)
        return plain(log_orderings(*counts) + self._log_sequence(*counts))

    def predictive(self, trials: int) -> Real:
        """The marginal likelihoods p(s) of s = 0, 1, …, `trials` successes.

        >>> Beta(2, 2).predictive(2)
        array([0.3, 0.4, 0.3])
        """
        trials = checks.COUNT.one("trials", trials)
        count = np.arange(trials + 1)
        return np.exp(self.log_marginal_likelihood(successes=count, failures=trials - count))

    def logpdf(self, chance: Real) -> Real:
        """ln p(θ), which stays finite where the density underflows.

        >>> round(Beta(2000, 1).logpdf(0.5), 2)
        -1378.0
        """
        return plain(self._logpdf(checks.NUMBER.many("chance", chance)))

    def pdf(self, chance: Real) -> Real:
        """The density p(θ). Spikes have mass, not density: see `spikes`.

        >>> round(Beta(2, 2).pdf(0.5), 6)
        1.5
        """
        return plain(np.exp(self.logpdf(chance)))

    def log_probability_between(self, low: Real, high: Real) -> Real:
        """ln P(low ≤ θ ≤ high), finite however far out in a tail.

        >>> round(Beta(101, 1901).log_probability_between(0.5, 1), 4)
        -993.0485
        """
        low, high = checks.NUMBER.many("low", low), checks.NUMBER.many("high", high)
        checks.ordered(low, high)
        return plain(self._log_between(low, high))

    def probability_between(self, low: Real, high: Real) -> Real:
        """P(low ≤ θ ≤ high), with any spike at either end.

        >>> round(Beta(4, 6).probability_between(0.4, 0.6), 3)
        0.383
        """
        return plain(np.exp(self.log_probability_between(low, high)))

    def probability_in(self, region: Region) -> Real:
        """The probability of a region whose pieces do not overlap.

        >>> round(Beta(1, 1).probability_in(((0, 0.1), (0.7, 1))), 6)
        0.4
        """
        return plain(np.minimum(np.sum(self.probability_between(*ends(region))), 1.0))

    def cdf(self, chance: Real) -> Real:
        """The lower tail, P(θ ≤ chance).

        >>> round(Beta(2, 1).cdf(0.5), 6)
        0.25
        """
        return plain(np.exp(self._log_between(-np.inf, checks.NUMBER.many("chance", chance))))

    def sf(self, chance: Real) -> Real:
        """The upper tail, P(θ > chance), computed directly rather than as 1 − cdf.

        >>> round(Beta(2, 1).sf(0.5), 6)
        0.75
        """
        return plain(np.exp(self._log_above(checks.NUMBER.many("chance", chance))))

    def ppf(self, probability: Real) -> Real:
        """The quantile: the least θ in the support with cdf(θ) ≥ probability.

        >>> Beta(2, 1).ppf(0.25)
        0.5
        """
        return plain(self._ppf(checks.PROBABILITY.many("probability", probability)))

    def mean(self) -> Real:
        """∫ θ p(θ) dθ, which is also the probability that the next trial succeeds.

        >>> Beta(4, 6).mean()
        0.4
        """
        return plain(self._mean())

    def median(self) -> Real:
        """ppf(1/2).

        >>> round(Beta(2, 1).median(), 3)
        0.707
        """
        return self.ppf(0.5)

    def modes(self) -> Region:
        """Every θ at which p(θ) is greatest; the heaviest spikes, if there are any.

        Of two unbounded ends, the one where the density climbs faster is the mode.

        >>> Beta(0.5, 0.5).modes(), Beta(1, 1).modes()
        (((0.0, 0.0), (1.0, 1.0)), ((0.0, 1.0),))
        """
        return union(self._modes())

    def mode(self) -> float:
        """The one θ at which p(θ) is greatest. A tie raises ValueError: use `modes`.

        >>> Beta(4, 6).mode()
        0.375
        """
        modes = self.modes()
        if modes[0][0] != modes[-1][1]:
            raise ValueError(f"{self} has no single mode; modes() gives them all: {modes}")
        return float(modes[0][0])

    def central_interval(self, mass: Real = 0.95) -> tuple[Real, Real]:
        """(ppf((1 − mass) / 2), ppf((1 + mass) / 2)): equal tails are left out.

        >>> [round(end, 3) for end in Beta(2, 1).central_interval(0.95)]
        [0.158, 0.987]
        """
        mass = checks.MASS.one("mass", mass)
        return plain(self._ppf((1 - mass) / 2)), plain(self._ppf((1 + mass) / 2))

    def highest_density_region(self, mass: Real = 0.95) -> Region:
        """The shortest region that holds `mass`: {θ: p(θ) ≥ c} for the largest c that does.

        Spikes enter first, heaviest first, so the region may hold more than `mass`. A flat
        stretch enters from the side of a denser neighbour, or else from its middle.

        >>> [[round(end, 3) for end in piece] for piece in Beta(0.5, 0.5).highest_density_region()]
        [[0.0, 0.461], [0.539, 1.0]]
        """
        return self._highest_density_region(checks.MASS.one("mass", mass))

    def support_region(self, *, successes: int, failures: int, factor: float = 1) -> Region:
        """Where the data multiply this prior by at least `factor`: {θ: p(y | θ) / p(y) ≥ factor}.

        The region is empty if no value gains that much.

        >>> [(low, high)] = Beta(1, 1).support_region(successes=1, failures=1)
        >>> round(low, 3), round(high, 3)
        (0.211, 0.789)
        """
        successes, failures = checks.single_counts(successes, failures)
        log_marginal = self._log_sequence(successes, failures)
        checks.possible(log_marginal, successes, failures, self)
        needed = log_marginal + np.log(checks.POSITIVE.one("factor", factor))
        # The slack keeps a spike that gains exactly `factor`.
        slack = 1e-14 * (1 + abs(needed))
        best = successes / np.maximum(successes + failures, 1)
        low, high = chances_scoring(needed - slack, successes, failures)
        spare = log_likelihood(best, successes, failures) - needed
        only_best = (spare <= slack) & (successes + failures > 0)
        low, high = np.where(only_best, best, low), np.where(only_best, best, high)
        return intersection(self.extent(), (low, np.where(spare >= -slack, high, -1.0)))

    @abstractmethod
    def spikes(self) -> dict[float, float]:
        """P(θ = c) for each chance c that has a probability of its own.

        >>> Mixture([Point(0.5), Beta(1, 1)]).spikes()
        {0.5: 0.5}
        """

    @abstractmethod
    def extent(self) -> Region:
        """The chances that this belief allows: the closure of {θ: p(θ) > 0}.

        >>> Mixture([Point(0.25), Beta(1, 1, lower=0.5)]).extent()
        ((0.25, 0.25), (0.5, 1.0))
        """

    def _check_possible(self, successes: Real, failures: Real) -> None:
        checks.possible(self._log_sequence(successes, failures), successes, failures, self)

    def _log_along(self, successes: Real, failures: Real) -> Real:
        """`_log_sequence` for one block of `running_counts`, where each builds on the last."""
        return self._log_sequence(successes, failures)

    def _worth(self) -> Real:
        """The largest α + β within, with which the rounding error of its logarithms grows."""
        return 0

    @abstractmethod
    def _updated(self, successes: Real, failures: Real) -> Self: ...

    @abstractmethod
    def _log_sequence(self, successes: Real, failures: Real) -> Real: ...

    @abstractmethod
    def _logpdf(self, chance: Real) -> Real: ...

    @abstractmethod
    def _log_between(self, low: Real, high: Real) -> Real: ...

    @abstractmethod
    def _log_above(self, chance: Real) -> Real: ...

    @abstractmethod
    def _ppf(self, probability: Real) -> Real: ...

    @abstractmethod
    def _mean(self) -> Real: ...

    @abstractmethod
    def _modes(self) -> Region: ...

    @abstractmethod
    def _highest_density_region(self, mass: Real) -> Region: ...


def checked_distribution(name: str, value: object) -> Distribution:
    if not isinstance(value, Distribution):
        raise ValueError(f"{name} must be a Point, Beta or Mixture; got {value!r:.60}")
    return value
