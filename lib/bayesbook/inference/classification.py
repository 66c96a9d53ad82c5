"""What the result of a test says about a condition that is either present or absent.

The prevalence p is the chance that the condition is present. The sensitivity s is the chance of a
positive result if it is, and the specificity c is the chance of a negative result if it is not.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from scipy import special

from bayesbook.inference import checks, importance
from bayesbook.inference.beta import Beta
from bayesbook.inference.ordering import count_below, ranked, weight_up_to
from bayesbook.inference.rate_draws import Chance, draw_rates
from bayesbook.inference.symbolic import Real, cases, is_symbolic, packed, plain

# Below this, draws of a rate come so near to 0 that their products underflow.
LEAST_SHAPE = 0.1
FEWEST_DRAWS, MOST_DRAWS = 1000, 200_000
# A sampled number needs so many effective draws, and a quantile so many of them beyond it.
FEWEST_EFFECTIVE, FEWEST_IN_TAIL = 200, 5
_DRAWS = checks.Domain(
    f"a whole number from {FEWEST_DRAWS:,} to {MOST_DRAWS:,}", FEWEST_DRAWS, MOST_DRAWS, whole=True
)

RATES = ("prevalence", "sensitivity", "specificity")
CELLS = ("true_positive", "false_negative", "false_positive", "true_negative")
# The statistics that are ratios, and so have no upper limit. The others are shares.
UNBOUNDED = ("pretest_odds", "positive_likelihood_ratio", "negative_likelihood_ratio")
_OPPOSITES = {
    "false_negative_rate": "sensitivity",
    "false_positive_rate": "specificity",
    "false_discovery_rate": "positive_predictive_value",
    "false_omission_rate": "negative_predictive_value",
}
# These are linear in each rate, so independent rates give them their mean at the mean rates.
_LINEAR = (*RATES, *CELLS, "accuracy")
_EVENTS = {
    "any": {0, 1, 2, 3},
    "present": {0, 1},
    "absent": {2, 3},
    "positive": {0, 2},
    "negative": {1, 3},
} | {name: {place} for place, name in enumerate(CELLS)}


def _cells(p: Chance, s: Chance, c: Chance) -> tuple[Real, ...]:
    return p.yes * s.yes, p.yes * s.no, p.no * c.no, p.no * c.yes


def _parts(p: Chance, s: Chance, c: Chance) -> dict[str, tuple[Real, Real]]:
    """Each share as part / (part + rest), and each ratio as part / rest."""
    hit, miss, alarm, clear = _cells(p, s, c)
    shares = {
        "prevalence": p,
        "sensitivity": s,
        "specificity": c,
        "true_positive": (hit, miss + p.no),
        "false_negative": (miss, hit + p.no),
        "false_positive": (alarm, clear + p.yes),
        "true_negative": (clear, alarm + p.yes),
        "positive_predictive_value": (hit, alarm),
        "negative_predictive_value": (clear, miss),
        "accuracy": (hit + clear, miss + alarm),
        "f_measure": (2 * hit, miss + alarm),
    }
    opposites = {name: (shares[of][1], shares[of][0]) for name, of in _OPPOSITES.items()}
    return shares | opposites | dict(zip(UNBOUNDED, (p, (s.yes, c.no), (s.no, c.yes)), strict=True))


def _value(name: str, *rates: Chance) -> Real:
    part, rest = _parts(*rates)[name]
    return plain(np.divide(part, rest if name in UNBOUNDED else part + rest))


STATISTICS = tuple(_parts(*[Chance(0.5, 0.5)] * 3))


def _known(what: str, name: str, names: Any) -> str:
    if name not in names:
        raise ValueError(f"{what} must be one of {list(names)}; got {name!r}")
    return name


def _event(rates: Sequence[Chance], event: str, given: str) -> tuple[Real, Real]:
    """The probabilities of `given` with the event and without it."""
    wanted, whole = (
        _EVENTS[_known("event", event, _EVENTS)],
        _EVENTS[_known("given", given, _EVENTS)],
    )
    cells = _cells(*rates)
    part, rest = (
        [cells[place] for place in sorted(one)] for one in (whole & wanted, whole - wanted)
    )
    return tuple(sum(side[1:], side[0]) if side else 0 * cells[0] for side in (part, rest))


@dataclass(frozen=True)
class Rates:
    """A test whose three rates are known. They may be arrays. A result of 0/0 is `nan`.

    >>> breath = classification.Rates(prevalence=0.001, sensitivity=1, specificity=0.95)
    >>> round(breath.probability("present", given="positive"), 4)
    0.0196
    """

    prevalence: Real
    sensitivity: Real
    specificity: Real

    def __post_init__(self) -> None:
        vars(self).update({name: checks.PROBABILITY.many(name, vars(self)[name]) for name in RATES})

    @property
    def _chances(self) -> list[Chance]:
        return [Chance(vars(self)[name], 1 - vars(self)[name]) for name in RATES]

    @np.errstate(invalid="ignore")
    def probability(self, event: str, *, given: str = "any") -> Real:
        """P(event | given). Each is `present`, `absent`, `positive`, `negative` or a cell.

        The cells are `true_positive`, ps; `false_negative`, p(1 − s); `false_positive`,
        (1 − p)(1 − c); and `true_negative`, (1 − p)c.

        >>> classification.Rates(0.5, 0.75, 0.5).probability("positive")
        0.625
        """
        part, rest = _event(self._chances, event, given)
        return plain(np.divide(part, part + rest))

    @np.errstate(divide="ignore", invalid="ignore", over="ignore")
    def statistic(self, name: str) -> Real:
        """One of the three rates, one of the four cells (TP, FN, FP and TN), or one of these:

        - `positive_predictive_value`, TP / (TP + FP), and 1 minus it, `false_discovery_rate`
        - `negative_predictive_value`, TN / (TN + FN), and 1 minus it, `false_omission_rate`
        - `false_negative_rate`, 1 − s, and `false_positive_rate`, 1 − c
        - `accuracy`, TP + TN, and `f_measure`, 2 TP / (2 TP + FP + FN)
        - `pretest_odds`, p / (1 − p)
        - `positive_likelihood_ratio`, s / (1 − c), and `negative_likelihood_ratio`, (1 − s) / c

        >>> classification.Rates(0.1, 0.75, 0.75).statistic("positive_likelihood_ratio")
        3.0
        """
        return _value(_known("name", name, STATISTICS), *self._chances)


@dataclass(frozen=True)
class NormalMarker:
    """A marker that is normal with standard deviation 1, and mean 0 if the condition is absent.

    If it is present the mean is `separation`. A marker at or above `threshold` is positive.

    >>> round(classification.NormalMarker(separation=2, threshold=1).rates(0.5).sensitivity, 3)
    0.841
    """

    separation: Real
    threshold: Real

    def __post_init__(self) -> None:
        vars(self).update({name: checks.FINITE.many(name, one) for name, one in vars(self).items()})

    @classmethod
    def matching(cls, *, sensitivity: Real, specificity: Real) -> Self:
        """The marker with these rates: separation Φ⁻¹(s) + Φ⁻¹(c), and threshold Φ⁻¹(c).

        >>> marker = classification.NormalMarker.matching(sensitivity=0.8, specificity=0.8)
        >>> round(marker.separation, 3)
        1.683
        """
        threshold = special.ndtri(checks.OPEN_CHANCE.one("specificity", specificity))
        above = special.ndtri(checks.OPEN_CHANCE.one("sensitivity", sensitivity))
        return cls(threshold + above, threshold)

    def rates(self, prevalence: Real) -> Rates:
        """s = Φ(separation − threshold) and c = Φ(threshold).

        >>> classification.NormalMarker(0, 0).rates(0.1)
        Rates(prevalence=0.1, sensitivity=0.5, specificity=0.5)
        """
        above = self.separation - self.threshold
        return Rates(prevalence, special.ndtr(above), special.ndtr(self.threshold))

    def densities(self, marker: Real) -> tuple[Real, Real]:
        """The density of a marker if the condition is present, and if it is absent.

        >>> [round(height, 3) for height in classification.NormalMarker(1, 0).densities(0)]
        [0.242, 0.399]
        """
        marker = checks.FINITE.many("marker", marker)
        present, absent = (
            plain(np.exp(-(away**2) / 2) / np.sqrt(2 * np.pi))
            for away in (marker - self.separation, marker)
        )
        return present, absent


@dataclass(frozen=True, kw_only=True)
class Counts:
    """The results of a study. A result is unverified if the true condition is unknown.

    >>> classification.Counts(true_positives=9, false_negatives=1, true_negatives=30).total
    40
    """

    true_positives: Real = 0
    false_negatives: Real = 0
    false_positives: Real = 0
    true_negatives: Real = 0
    unverified_positives: Real = 0
    unverified_negatives: Real = 0

    def __post_init__(self) -> None:
        vars(self).update({name: checks.COUNT.many(name, one) for name, one in vars(self).items()})

    @property
    def total(self) -> Real:
        return sum(vars(self).values())

    @classmethod
    def from_markers(cls, present: Real, absent: Real, unverified: Real = (), *, at: Real) -> Self:
        """The counts if a marker at or above the threshold `at`, or each of several, is positive.

        >>> classification.Counts.from_markers([3, 7, 5], [1, 5, 2], at=5).true_positives
        2
        """
        at, counts = checks.NUMBER.many("at", at), []
        for name, markers in (("present", present), ("absent", absent), ("unverified", unverified)):
            # The browser's markers come sorted.
            if not is_symbolic(markers):
                markers = np.sort(checks.FINITE.many(name, markers), axis=None)
            below = count_below(packed(markers), at)
            counts += [np.size(markers) - below, below]
        return cls(**dict(zip(vars(cls()), counts, strict=True)))

    @np.errstate(invalid="ignore")
    def observed_rates(self, prevalence: Real) -> Rates:
        """The shares of right results among verified cases, of which there must be both kinds.

        >>> counts = classification.Counts(true_positives=3, false_negatives=1, true_negatives=2)
        >>> counts.observed_rates(0.1)
        Rates(prevalence=0.1, sensitivity=0.75, specificity=1.0)
        """
        return Rates(
            prevalence,
            np.divide(self.true_positives, self.true_positives + self.false_negatives),
            np.divide(self.true_negatives, self.true_negatives + self.false_positives),
        )


class Estimate(NamedTuple):
    """A value, and its Monte Carlo standard error, which is 0 unless it is `sampled`.

    Both are `nan` where the draws are too few to trust, and for a mean that may be infinite.
    """

    value: Real
    error: Real
    sampled: Real


@dataclass(frozen=True)
class Posterior:
    """What `counts` teach about the three rates, from independent beta priors.

    Verified cases update each beta, though that of the prevalence only if `learn_prevalence`.
    An unverified result is positive with chance ps + (1 − p)(1 − c). If `ordered`, the prior
    rules out s < 1 − c. What has no closed form comes from so many weighted `draws`.

    >>> counts = classification.Counts(true_positives=9, false_negatives=1, true_negatives=30)
    >>> posterior = classification.Posterior(Beta(1, 9), Beta(8, 2), Beta(8, 2), counts)
    >>> posterior.mean("sensitivity")
    Estimate(value=0.85, error=0.0, sampled=False)
    """

    prevalence: Beta
    sensitivity: Beta
    specificity: Beta
    counts: Counts
    _: KW_ONLY
    learn_prevalence: Real = True
    ordered: Real = False
    draws: Real = 4000
    seed: Real = 1

    def __post_init__(self) -> None:
        for name in RATES:
            prior = getattr(self, name)
            whole = isinstance(prior, Beta) and prior.extent() == ((0, 1),)
            if not whole or (
                not is_symbolic(prior.alpha, prior.beta)
                and min(prior.alpha, prior.beta) < LEAST_SHAPE
            ):
                raise ValueError(
                    f"{name} must be a whole Beta with shapes of {LEAST_SHAPE} or more; "
                    f"got {prior!r:.60}"
                )
        if not isinstance(self.counts, Counts):
            raise ValueError(f"counts must be Counts; got {self.counts!r:.60}")
        checks.COUNT.one("the total of counts", self.counts.total)
        vars(self).update(
            draws=_DRAWS.one("draws", self.draws), seed=checks.SEED.one("seed", self.seed)
        )
        # Sorting the draws is the slow step, and several quantiles share it.
        vars(self)["_ranked"] = cache(self._ranked)

    @cached_property
    def betas(self) -> dict[str, Beta]:
        """The belief about each rate after the verified cases alone, and without `ordered`."""
        n, learn = self.counts, 1 * self.learn_prevalence
        seen = (
            (
                learn * (n.true_positives + n.false_negatives),
                learn * (n.false_positives + n.true_negatives),
            ),
            (n.true_positives, n.false_negatives),
            (n.true_negatives, n.false_positives),
        )
        return {
            name: getattr(self, name).update(successes=successes, failures=failures)
            for name, (successes, failures) in zip(RATES, seen, strict=True)
        }

    @cached_property
    def _unverified(self) -> Chance:
        return Chance(self.counts.unverified_positives, self.counts.unverified_negatives)

    @cached_property
    def independent(self) -> Real:
        """Whether `betas` are the whole posterior."""
        return sum(self._unverified) + 1 * self.ordered == 0

    def marginal(self, name: str) -> tuple[Real, Beta]:
        """Whether the posterior of a statistic is a beta, and which one it then is.

        >>> flat = classification.Posterior(*[Beta(2, 1)] * 3, classification.Counts())
        >>> flat.marginal("false_positive_rate")
        (True, Beta(1, 2))
        """
        rate = _OPPOSITES.get(_known("name", name, STATISTICS), name)
        if rate not in RATES:
            return False, Beta(1, 1)
        belief = self.betas[rate]
        exact = sum(self._unverified) == 0 if rate == "prevalence" else self.independent
        return exact, belief if rate == name else Beta(belief.beta, belief.alpha)

    @cached_property
    def _means(self) -> list[Chance]:
        return [Chance(b.mean(), Beta(b.beta, b.alpha).mean()) for b in self.betas.values()]

    @cached_property
    def _drawn(self) -> tuple[list[Chance], Real]:
        options = {"ordered": self.ordered, "draws": self.draws, "seed": self.seed}
        return draw_rates(list(self.betas.values()), self._unverified, **options)

    @cached_property
    def _drawn_parts(self) -> dict[str, tuple[Real, Real]]:
        return _parts(*self._drawn[0])

    def effective_draws(self) -> Real:
        """1 / Σ w², for weights w that add up to 1: how many unweighted draws they are worth.

        >>> flat = classification.Posterior(*[Beta(1, 1)] * 3, classification.Counts())
        >>> round(flat.effective_draws())
        4000
        """
        return importance.effective_number(self._drawn[1])

    @staticmethod
    def draws_needed(level: Real = 0.5) -> Real:
        """The fewest effective draws for a mean, or for the quantile at `level`.

        >>> classification.Posterior.draws_needed(0.995)
        1000.0
        """
        level = checks.OPEN_CHANCE.one("level", level)
        for_tail = np.ceil(FEWEST_IN_TAIL / np.minimum(level, 1 - level) - 1e-6)
        return plain(np.maximum(for_tail, FEWEST_EFFECTIVE))

    def trusted(self, level: Real = 0.5) -> Real:
        """Whether there are the `draws_needed`."""
        return self.effective_draws() >= self.draws_needed(level)

    def _estimate(self, exact: Real, formula: Any, sample: Any, level: Real = 0.5) -> Estimate:
        def sampled() -> Any:
            return cases(self.trusted(level), sample, lambda: (np.nan, np.nan))

        value, error = cases(exact, lambda: (formula(), 0.0), sampled)
        return Estimate(plain(value), plain(error), 1 * exact == 0)

    def probability(self, event: str, *, given: str = "any", prevalence: Real = None) -> Estimate:
        """For the next case, E[P(event and given)] / E[P(given)]. Events are as for `Rates`.

        A result says a little about the rates too, so the probability of the condition after a
        positive one is not quite the mean of the positive predictive value. Give a `prevalence`
        for a case from another population, in which that is known.

        >>> good, none = Beta(3, 1), classification.Counts()
        >>> before = classification.Posterior(Beta(1, 3), good, good, none)
        >>> before.probability("present", given="positive").value
        0.5
        """

        def sides(rates: Sequence[Chance]) -> tuple[Real, Real]:
            if prevalence is not None:
                known = checks.OPEN_CHANCE.one("prevalence", prevalence)
                rates = Chance(known, 1 - known), *rates[1:]
            return _event(rates, event, given)

        part, rest = sides(self._means)
        of_condition = event in ("present", "absent") and given == "any"
        return self._estimate(
            self.marginal("prevalence")[0] if of_condition else self.independent,
            lambda: part / (part + rest),
            lambda: importance.split(*sides(self._drawn[0]), self._drawn[1])[::2],
        )

    def mean(self, name: str) -> Estimate:
        """The posterior mean of a statistic of `Rates`.

        A ratio that divides by a beta(a, b) variable has a mean only if a > 1. Sampling it
        needs a > 4, without which the error of the mean is itself unstable.

        >>> flat = classification.Posterior(*[Beta(1, 1)] * 3, classification.Counts())
        >>> flat.mean("accuracy").value, flat.mean("pretest_odds").value
        (0.5, nan)
        """
        if _known("name", name, STATISTICS) in UNBOUNDED:
            return self._mean_of_ratio(name)
        base = _OPPOSITES.get(name, name)

        def sample() -> tuple[Real, Real]:
            share, other, error = importance.mean_shares(*self._drawn_parts[base], self._drawn[1])
            return share if name == base else other, error

        exact = self.marginal(name)[0] if base in RATES else self.independent & (base in _LINEAR)
        return self._estimate(exact, lambda: _value(name, *self._means), sample)

    def _mean_of_ratio(self, name: str) -> Estimate:
        p, _, c = self.betas.values()
        hit, miss = self._means[1]
        above, shape = {
            "pretest_odds": (p.alpha, p.beta),
            "positive_likelihood_ratio": (hit * (c.alpha + c.beta - 1), c.beta),
            "negative_likelihood_ratio": (miss * (c.alpha + c.beta - 1), c.alpha),
        }[name]

        def sample() -> tuple[Real, Real]:
            part, rest = self._drawn_parts[name]
            share, other, error = importance.split(part / rest, 0 * rest + 1, self._drawn[1])
            return share / other, error / other**2

        return self._estimate(
            self.marginal("prevalence")[0] if name == "pretest_odds" else self.independent,
            lambda: cases(shape > 1, lambda: above / (shape - 1), lambda: np.nan),
            lambda: cases(shape > 4, sample, lambda: (np.nan, np.nan)),
        )

    def _ranked(self, name: str) -> Real:
        """The draws of part / rest, which keeps a share's digits next to 1."""
        return ranked(*map(packed, (*self._drawn_parts[name], self._drawn[1])))

    def quantile(self, name: str, level: Real) -> Estimate:
        """The value below which a statistic of `Rates` lies with probability `level`.

        >>> flat = classification.Posterior(*[Beta(1, 1)] * 3, classification.Counts())
        >>> median = flat.quantile("positive_predictive_value", 0.5)
        >>> abs(median.value - 0.5) < 3 * median.error
        True
        """
        level = checks.OPEN_CHANCE.one("level", level)
        base = "prevalence" if name == "pretest_odds" else _OPPOSITES.get(name, name)
        exact, belief = self.marginal(base if name in UNBOUNDED else name)

        def formula() -> Real:
            rest = Beta(belief.beta, belief.alpha).ppf(1 - level) if name in UNBOUNDED else 1
            return belief.ppf(level) / rest

        def sample() -> tuple[Real, Real]:
            opposite = name in _OPPOSITES
            odds, low, high = importance.quantile(
                self._ranked(base), 1 - level if opposite else level
            )
            error = (high - low) / 4
            if name in UNBOUNDED:
                return odds, error
            return (1 if opposite else odds) / (1 + odds), error / (1 + low) / (1 + high)

        return self._estimate(exact, formula, sample, level)

    def central_interval(self, name: str, mass: Real = 0.95) -> tuple[Estimate, Estimate]:
        """The quantiles at (1 − mass) / 2 and (1 + mass) / 2.

        >>> flat = classification.Posterior(*[Beta(1, 1)] * 3, classification.Counts())
        >>> [round(end.value, 3) for end in flat.central_interval("sensitivity", 0.9)]
        [0.05, 0.95]
        """
        mass = checks.MASS.one("mass", mass)
        return self.quantile(name, (1 - mass) / 2), self.quantile(name, (1 + mass) / 2)

    def _require_trust(self) -> None:
        if not is_symbolic(trusted := self.trusted()) and not trusted:
            raise ValueError(
                f"there must be {FEWEST_EFFECTIVE} effective draws or more; "
                f"got {self.effective_draws():.1f} from draws={self.draws}"
            )

    @np.errstate(divide="ignore")
    def weight_below(self, name: str, limit: Real) -> Real:
        """The sampled probability that a statistic of `Rates` is below each `limit`.

        >>> flat = classification.Posterior(*[Beta(1, 1)] * 3, classification.Counts())
        >>> round(flat.weight_below("accuracy", 0.5), 1)
        0.5
        """
        self._require_trust()
        base = _OPPOSITES.get(_known("name", name, STATISTICS), name)
        if name in UNBOUNDED:
            return weight_up_to(self._ranked(name), checks.WEIGHT.many("limit", limit), 1)
        limit = checks.PROBABILITY.many("limit", limit)
        if name == base:
            return weight_up_to(self._ranked(name), np.divide(limit, 1 - limit), 1)
        return 1 - weight_up_to(self._ranked(base), np.divide(1 - limit, limit), 1)

    def examples(self, name: str, count: int) -> Real:
        """A statistic at so many draws, picked by weight. Every statistic gets the same draws.

        >>> flat = classification.Posterior(*[Beta(1, 1)] * 3, classification.Counts())
        >>> flat.examples("sensitivity", 100).shape
        (100,)
        """
        self._require_trust()
        places = importance.resampled(self._drawn[1], checks.COUNT.one("count", count))
        picked = (Chance(rate.yes[places], rate.no[places]) for rate in self._drawn[0])
        return _value(_known("name", name, STATISTICS), *picked)
