"""The Bayes factors that an experiment may give, seen before it is run."""

from dataclasses import KW_ONLY, dataclass

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.discrete import log_sum
from bayesbook.inference.distribution import Distribution, checked_distribution
from bayesbook.inference.evidence import log_bayes_factor
from bayesbook.inference.symbolic import Real, is_symbolic, plain

# A log factor this close to a target has reached it, less rounding error.
_EXACT = 1e-9


@dataclass(frozen=True)
class FactorForecast:
    """The Bayes factor for `first` over `second` after so many `trials`, if `truth` makes the data.

    Where `trials` is an explorer's control, `most` must give its upper end.

    >>> fair, loaded = Point(1 / 6), Point(1 / 3)
    >>> log_factors, log_probabilities = FactorForecast(loaded, fair, truth=fair, trials=1).table()
    >>> np.exp(log_factors), 6 * np.exp(log_probabilities)
    (array([0.8, 2. ]), array([5., 1.]))
    """

    first: Distribution
    second: Distribution
    _: KW_ONLY
    truth: Distribution
    trials: Real
    most: int | None = None

    def __post_init__(self) -> None:
        for name in ("first", "second", "truth"):
            checked_distribution(name, getattr(self, name))
        object.__setattr__(self, "trials", checks.COUNT.one("trials", self.trials))
        if is_symbolic(self.trials):
            checks.COUNT.one("most", self.most)

    def table(self) -> tuple[Real, Real]:
        """The log factor and the log probability of each count of successes that `truth` allows.

        In an explorer the rows run up to `most`, and the spare ones have probability 0.

        >>> FactorForecast(Point(0.5), Point(1), truth=Point(1), trials=3).table()[0].round(2)
        array([-2.08])
        """
        last: Real = self.most if is_symbolic(self.trials) else self.trials
        count = np.arange(last + 1)
        successes = np.minimum(count, self.trials)
        chances = self.truth.log_marginal_likelihood(
            successes=successes, failures=self.trials - successes
        )
        chances = np.where(count <= self.trials, chances, -np.inf)
        if not is_symbolic(chances):
            successes, chances = successes[chances > -np.inf], chances[chances > -np.inf]
        data = {"successes": successes, "failures": self.trials - successes}
        return log_bayes_factor(self.first, self.second, **data), chances

    def log_mean(self) -> Real:
        """ln Σ p(y) BF(y). It is 0 if `second` is true and allows all that `first` does.

        >>> forecast = FactorForecast(Point(2 / 3), Point(1 / 3), truth=Point(0.5), trials=1)
        >>> print(np.exp(forecast.log_mean()).round(6))
        1.25
        """
        log_factors, log_probabilities = self.table()
        terms = log_factors + log_probabilities
        largest = np.max(terms)
        if not is_symbolic(largest) and np.isinf(largest):
            return plain(largest)
        return plain(log_sum(terms))

    def log_geometric_mean(self) -> Real:
        """Σ p(y) ln BF(y). If each hypothesis may be refuted, it raises ValueError.

        >>> forecast = FactorForecast(Point(1), Point(0.5), truth=Point(1), trials=3)
        >>> print(np.exp(forecast.log_geometric_mean()).round(6))
        8.0
        """
        log_factors, log_probabilities = self.table()
        if not is_symbolic(log_factors) and np.isinf(log_factors).any():
            refutations = set(log_factors[np.isinf(log_factors)].tolist())
            if len(refutations) > 1:
                raise ValueError(f"factors of both 0 and ∞ have no geometric mean; got {self}")
            return refutations.pop()
        return plain(np.sum(np.exp(log_probabilities) * log_factors))

    def probability_at_least(self, log_factor: Real) -> Real:
        """The probability that the log factor reaches this value.

        >>> forecast = FactorForecast(Point(1), Point(0.5), truth=Point(0.5), trials=3)
        >>> round(forecast.probability_at_least(np.log(8)), 6)
        0.125
        """
        log_factors, log_probabilities = self.table()
        reached = log_factors >= checks.NUMBER.one("log_factor", log_factor) - _EXACT
        return plain(np.minimum(np.sum(np.where(reached, np.exp(log_probabilities), 0.0)), 1.0))
