"""What the classification page's inputs say about the next case to be tested."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial, reduce
from typing import Any

import numpy as np

from bayesbook import Beta, text
from bayesbook.inference.checks import MAX_TRIALS
from bayesbook.inference.classification import (
    RATES,
    Counts,
    Estimate,
    Posterior,
    Rates,
)
from bayesbook.inference.symbolic import Real, cases, routine
from bayesbook.lab import tables, wording
from bayesbook.lab.page import Analysis, Problem
from bayesbook.lab.summaries import percentage
from bayesbook.lab.tables import Cell

_COUNTS = tuple(vars(Counts()))


@routine
def _written(value: Real, sampled: Real, digits: Real) -> Any:
    def number() -> tuple[str, str]:
        shown, full = tables.number(value, digits)
        return f"{text.choose(sampled, '≈', '')}{shown}", full

    return cases(np.isnan(value), lambda: ("–", "–"), number)


def cell(value: Real, sampled: Real = False, digits: Real = 3) -> Cell:
    """A number, marked if it is `sampled`, or a dash where there is none."""
    return Cell(*(f"{form}" for form in _written(value, sampled, digits)))


def _in_full(marker: Real) -> str:
    return f"{text.choose(marker < 0, '−', '')}{text.literal(np.abs(marker))}"


def _ends(markers: Real) -> Any:
    some = np.size(markers) > 0
    return cases(some, lambda: (np.min(markers), np.max(markers)), lambda: (np.inf, -np.inf))


def error_cell(estimate: Estimate) -> Cell:
    exact = tables.words(text.choose(np.isnan(estimate.value), "–", "exact"))
    return tables.either(estimate.sampled, lambda: cell(estimate.error, digits=2), lambda: exact)


class Diagnosis(Analysis):
    """A test whose rates are either `known`, or learned from counts or from `marked` cases."""

    @cached_property
    def known(self) -> Real:
        return self.given.source == "rates"

    @cached_property
    def learned(self) -> Real:
        return self.given.source != "rates"

    @cached_property
    def marked(self) -> Real:
        return (self.given.source == "typed") | (self.given.source == "file")

    @cached_property
    def names(self) -> tuple[str, str]:
        return f"{self.given.condition}", f"{self.given.otherwise}"

    @cached_property
    def seen(self) -> Counts:
        given = self.given
        found = cases(
            self.marked,
            lambda: tuple(vars(Counts.from_markers(*given.data, at=given.threshold)).values()),
            lambda: tuple(getattr(given, name) for name in _COUNTS),
        )
        return Counts(**dict(zip(_COUNTS, found, strict=True)))

    @cached_property
    def priors(self) -> list[Beta]:
        shapes = vars(self.given)
        return [Beta(shapes[f"{rate}_alpha"], shapes[f"{rate}_beta"]) for rate in RATES]

    @cached_property
    def posterior(self) -> Posterior:
        prevalence, sensitivity, specificity = self.priors
        options = ("learn_prevalence", "ordered", "draws", "seed")
        chosen = {name: getattr(self.given, name) for name in options}
        return Posterior(prevalence, sensitivity, specificity, self.seen, **chosen)

    @cached_property
    def digits(self) -> Real:
        return np.where(self.known, 3, wording.digits_for(self.seen.total))

    @cached_property
    def _entered(self) -> Rates:
        return Rates(*(getattr(self.given, rate) for rate in RATES))

    def _either(self, known: Any, learned: Any) -> Estimate:
        return Estimate(*cases(self.known, lambda: (known(), 0.0, False), learned))

    def probability(self, event: str, given: str = "any", prevalence: Real = None) -> Estimate:
        """For the next case, here or where the `prevalence` is known to be another."""
        rates = self._entered
        rates = rates if prevalence is None else replace(rates, prevalence=prevalence)
        return self._either(
            lambda: rates.probability(event, given=given),
            lambda: self.posterior.probability(event, given=given, prevalence=prevalence),
        )

    def estimate(self, name: str) -> Estimate:
        def learned() -> Any:
            return cases(
                self.given.estimate == "mean",
                lambda: self.posterior.mean(name),
                lambda: self.posterior.quantile(name, 0.5),
            )

        return self._either(lambda: self._entered.statistic(name), learned)

    def interval(self, name: str) -> list[Estimate]:
        """The ends of the central interval, of which a known statistic has none."""

        def end(side: int) -> Estimate:
            return self._either(
                lambda: np.nan, lambda: self.posterior.central_interval(name, self.given.mass)[side]
            )

        return [end(0), end(1)]

    def cell(self, estimate: Estimate) -> Cell:
        return cell(estimate.value, estimate.sampled, self.digits)

    def range_cell(self, low: Estimate, high: Estimate) -> Cell:
        ends = zip(self.cell(low), cell(high.value, digits=self.digits), strict=True)
        return Cell(*(f"{text.choose(np.isnan(low.value), '–', f'{a} to {b}')}" for a, b in ends))

    @cached_property
    def trusted(self) -> Real:
        """Whether there are draws, and enough of them for a mean or a median."""
        return cases(self.known, lambda: False, lambda: self.posterior.trusted())

    @cached_property
    def exact(self) -> Real:
        """Whether the probabilities for the next case need no draws."""
        return cases(self.known, lambda: True, lambda: self.posterior.independent)

    @cached_property
    def sampled(self) -> Real:
        return 1 * self.exact == 0

    @cached_property
    def answered(self) -> Real:
        """Whether there are probabilities for the next case."""
        return cases(self.exact, lambda: True, lambda: self.trusted)

    def _rates(self, prevalence: Real = None) -> Rates:
        events = (("present", "any"), ("positive", "present"), ("negative", "absent"))

        def learned() -> tuple[Real, ...]:
            found = partial(self.posterior.probability, prevalence=prevalence)
            return tuple(found(event, given=given).value for event, given in events)

        return Rates(*cases(self.known, lambda: tuple(vars(self._entered).values()), learned))

    @cached_property
    def rates(self) -> Rates:
        """The rates that hold for the next case, once all doubt about them is averaged out."""
        return self._rates()

    def rates_at(self, prevalence: Real) -> Rates:
        """The same where the prevalence is known. Its value does not affect the other two."""
        return replace(self._rates(0.5), prevalence=prevalence)

    def problems(self) -> Iterator[Problem]:
        total = self.seen.total
        message = f"There are {text.fixed(total, 0)} cases, and the most is {MAX_TRIALS:,}."
        yield Problem("threshold", self.marked & (total > MAX_TRIALS), message)
        yield Problem("true_negatives", self.learned & (total > MAX_TRIALS), message)
        same = self.given.condition == self.given.otherwise
        yield Problem("otherwise", same, "The condition has this name too. Choose another.")

    def counts(self) -> dict[str, Real]:
        return vars(self.seen)

    @cached_property
    def tail(self) -> Real:
        """The probability beyond each end of an interval."""
        return (1 - self.given.mass) / 2

    @cached_property
    def plain_draws(self) -> Real:
        """The effective draws, as a whole number."""
        return np.floor(self.posterior.effective_draws() + 1e-6)

    def shortage(self) -> str:
        """Why sampled numbers are missing, and what to do."""
        posterior, tail = self.posterior, self.tail
        worth = (
            f"{text.fixed(self.given.draws, 0)} weighted draws are worth only "
            f"{wording.counted(self.plain_draws, 'plain one', 'plain ones')}"
        )
        none = (
            f"No sampled number is shown: the {worth}, and {posterior.draws_needed():.0f} are "
            "needed. Usually the data are at odds with each other, with the priors, or with the "
            "rule that the test is no worse than guessing. Check those, or take more draws under "
            "“Sampling”."
        )
        no_interval = (
            f"No sampled interval is shown: the {worth}, and a {percentage(self.given.mass)} "
            f"interval needs {text.fixed(posterior.draws_needed(tail), 0)}. Lower the coverage, or "
            "take more draws under “Sampling”."
        )
        return f"{text.choose(posterior.trusted(), no_interval, none)}"

    def _threshold(self) -> str:
        """Where the markers are cut, with a warning if they all lie on one side."""
        seen, threshold = self.seen, _in_full(self.given.threshold)
        positives = seen.true_positives + seen.false_positives + seen.unverified_positives

        def undivided() -> str:
            lows, highs = zip(*map(_ends, self.given.data), strict=True)
            low, high = reduce(np.minimum, lows), reduce(np.maximum, highs)
            return (
                f"No case tests {text.choose(positives == 0, 'positive', 'negative')} at the "
                f"threshold of {threshold}: your markers run from {_in_full(low)} to "
                f"{_in_full(high)}. Until it divides them, these numbers lean on the "
                "priors. "
            )

        one_sided = (seen.total > 0) & ((positives == 0) | (positives == seen.total))
        return (
            f"{cases(one_sided, undivided, lambda: f'Markers from {threshold} up are positive. ')}"
        )

    def _next_case(self, interval: str) -> str:
        def after(result: str, doubt: str = "") -> Any:
            found = self.probability("present", result)
            return text.choose(
                np.isnan(found.value),
                f"A {result} result cannot happen.",
                f"After a {result} result it is {self.cell(found).shown}{doubt}.",
            )

        before = self.cell(self.probability("present")).shown
        return (
            f"Before the test, the probability of “{self.names[0]}” is {before}. "
            f"{after('positive', interval)} {after('negative')}"
        )

    def reading(self) -> str:
        def doubt() -> tuple[Any, Any]:
            low, high = self.interval("positive_predictive_value")
            ends = f" ({percentage(self.given.mass)} interval {self.range_cell(low, high).shown})"
            missing = np.isnan(low.value)
            note = text.choose(missing, self.shortage(), "The sign ≈ marks what is sampled.")
            return f"{text.choose(missing, '', ends)}", f"{note}"

        interval, note = cases(self.learned, doubt, lambda: ("", ""))
        first = cases(self.answered, lambda: self._next_case(interval), lambda: "")
        gap = text.choose(self.answered & self.learned, " ", "")
        return f"{cases(self.marked, self._threshold, lambda: '')}{first}{gap}{note}"

    def python(self) -> str:
        def known() -> str:
            rates = (f"{rate}={text.literal(getattr(self.given, rate))}" for rate in RATES)
            return (
                "from bayesbook import classification\n\n"
                f"test = classification.Rates({', '.join(rates)})\n"
                'print(test.probability("positive"))\n'
                'print(test.statistic("positive_predictive_value"))'
            )

        def learned() -> str:
            given = self.given
            counts = (f"    {name}={text.literal(n)},\n" for name, n in vars(self.seen).items())
            priors = (
                f"    {rate}=Beta({text.literal(prior.alpha)}, {text.literal(prior.beta)}),\n"
                for rate, prior in zip(RATES, self.priors, strict=True)
            )
            switches = (
                f"    {name}={text.choose(getattr(given, name), 'True', 'False')},\n"
                for name in ("learn_prevalence", "ordered")
            )
            centre = text.choose(given.estimate == "mean", "mean(name)", "quantile(name, 0.5)")
            warning = text.choose(
                self.posterior.trusted(self.tail),
                "",
                "# A number that needs more effective draws than these prints as nan.\n",
            )
            return (
                "from bayesbook import Beta, classification\n\n"
                f"counts = classification.Counts(\n{''.join(counts)})\n"
                f"posterior = classification.Posterior(\n{''.join(priors)}    counts=counts,\n"
                f"{''.join(switches)}    draws={text.literal(given.draws)},\n"
                f"    seed={text.literal(given.seed)},\n)\n"
                'name = "positive_predictive_value"\n'
                f"{warning}print(posterior.{centre})\n"
                f"print(posterior.central_interval(name, {text.literal(given.mass)}))\n"
                "print(posterior.effective_draws())"
            )

        return f"{cases(self.known, known, learned)}"
