"""Judging a test for a condition, whose rates are known or are learned from data."""

from functools import cached_property, partial
from itertools import batched
from typing import Any

import numpy as np

from bayesbook import charts, text
from bayesbook.inference.classification import CELLS, RATES
from bayesbook.inference.symbolic import Real, cases, each, vector
from bayesbook.lab import rate_statistics, tables, thresholds
from bayesbook.lab.diagnosis import Diagnosis, cell, error_cell
from bayesbook.lab.diagnosis_form import INPUTS, LEARNED
from bayesbook.lab.fields import Option
from bayesbook.lab.page import Lab, Output, Section
from bayesbook.lab.rate_statistics import STATISTICS, meaning
from bayesbook.lab.tables import Cell, Column, Table
from bayesbook.lab.thresholds import PREDICTIVE_VALUES, Thresholds, share_axis

_RESULTS = ("Positive", "Negative")
_CROWD = 1000
# Closer near the ends, where a good test's predictive values change fastest.
_PREVALENCES = np.sin(np.pi / 2 * np.arange(81) / 80).round(4) ** 2
_LISTED = (0.0001, 0.001, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.99)


class Classification(Diagnosis):
    @cached_property
    def thresholds(self) -> Thresholds:
        return Thresholds(self)

    @cached_property
    def _moments(self) -> dict[str, str]:
        """The wording of what is known, before the test and after each result."""
        words = {"any": "before the test", "positive": "if positive", "negative": "if negative"}
        return {given: f"{self.names[0]}, {when}" for given, when in words.items()}

    def before_and_after(self) -> charts.Plot:
        events = []
        for given, event in self._moments.items():
            found = self.probability("present", given)
            style = charts.PRIOR if given == "any" else charts.POSTERIOR
            events.append((event, found.value, self.cell(found).shown, style))
        return charts.event_bars(events, title="The probability of the condition")

    def next_case(self) -> Table:
        found = {event: self.probability("present", at) for at, event in self._moments.items()}
        found["A positive result"] = self.probability("positive")
        found |= {meaning(self, key): self.probability(key) for key in CELLS}
        return Table(
            Column("Event", [tables.words(event) for event in found]),
            Column("Probability", [self.cell(one) for one in found.values()]),
            Column(
                "Monte Carlo error",
                [error_cell(one) for one in found.values()],
                self.sampled,
            ),
        )

    def matrix(self) -> Table:
        view = self.given.matrix

        def entry(key: str) -> Cell:
            name = STATISTICS[key][0]
            shown, full = self.cell(self.probability(key))
            numbered = text.choose(view == "both", f"{name}: {shown}", shown)
            return Cell(f"{text.choose(view == 'labels', name, numbered)}", full)

        def total(event: str) -> Cell:
            return self.cell(self.probability(event))

        present, absent = batched(map(entry, CELLS), 2, strict=True)
        return Table(
            Column("Truth", [tables.words(name) for name in (*self.names, "All")]),
            Column("Positive", [present[0], absent[0], total("positive")]),
            Column("Negative", [present[1], absent[1], total("negative")]),
            Column("All", [total("present"), total("absent"), tables.count(1)], view != "labels"),
            keep=vector([True, True, view != "labels"]),
        )

    def icons(self) -> charts.Plot:
        order = ("true_positive", "false_positive", "false_negative", "true_negative")
        counts = {meaning(self, key): _CROWD * self.probability(key).value for key in order}
        return charts.icon_array(counts, title=f"Expected among {_CROWD:,} cases")

    def areas(self) -> charts.Plot:
        rates = self.rates
        return charts.area_diagram(
            rates.prevalence,
            (rates.sensitivity, 1 - rates.specificity),
            conditions=self.names,
            outcomes=_RESULTS,
            of="Share of all cases (dashes: all who test positive)",
            show=text.number,
        )

    def flows(self) -> charts.Plot:
        cells = [self.probability(key).value for key in CELLS]
        title = "From the truth to the result"
        return charts.flow_diagram(cells, conditions=self.names, outcomes=_RESULTS, title=title)

    def study(self) -> Table:
        pairs = batched(map(tables.count, vars(self.seen).values()), 2, strict=True)
        names = (*self.names, "Unverified")
        rows = [(tables.words(name), *pair) for name, pair in zip(names, pairs, strict=True)]
        return Table.of_rows(("Truth", *_RESULTS), rows)

    def beliefs(self) -> Table:
        rows = [
            (rate.capitalize(), text.describe(prior), text.describe(self.posterior.betas[rate]))
            for rate, prior in zip(RATES, self.priors, strict=True)
        ]
        after = text.choose(self.exact, "Posterior", "With verified cases only")
        return Table.of_rows(("Rate", "Prior", after), [list(map(tables.words, r)) for r in rows])

    def _elsewhere(self, prevalences: Real) -> dict[str, Real]:
        rates = self.rates_at(prevalences)
        return {name: rates.statistic(key) for name, key in PREDICTIVE_VALUES.items()}

    def by_prevalence(self) -> charts.Plot:
        own = self.rates.prevalence
        prevalences = np.sort(np.concatenate([vector([own]), _PREVALENCES]))
        return charts.curves(
            prevalences,
            self._elsewhere(prevalences),
            x_axis=share_axis("Prevalence (dots: yours)"),
            y_axis=share_axis(""),
            dots=[(own, value) for value in self._elsewhere(own).values()],
            title="Predictive values by prevalence",
            height=150,
        )

    def prevalence_table(self) -> Table:
        def found(event: str, given: str, prevalence: Real) -> tuple[Any, ...]:
            estimate = self.probability(event, given, prevalence)
            return *self.cell(estimate), *error_cell(estimate)

        # Given symbols, `each` writes one loop, and not a copy for every row.
        listed = np.array(_LISTED) + 0 * self.given.prevalence
        values, errors = [], []
        for name, pair in (("PPV", ("present", "positive")), ("NPV", ("absent", "negative"))):
            value, error = batched(each(partial(found, *pair), listed), 2, strict=True)
            values.append(Column(name, Cell(*value)))
            errors.append(Column(f"Error of {name}", Cell(*error), self.sampled))
        return Table(Column("Prevalence", [cell(one) for one in _LISTED]), *values, *errors)


def _answered(analysis: Classification) -> Real:
    return analysis.answered


def _learned(analysis: Classification) -> Real:
    return analysis.learned


def _short(analysis: Classification) -> Real:
    tail = analysis.tail
    return cases(analysis.known, lambda: False, lambda: 1 * analysis.posterior.trusted(tail) == 0)


def _curve(id: str, title: str, make: Any, also: Any = lambda _: True) -> Output:
    return Output(id, title, lambda a: make(a.thresholds), lambda a: a.thresholds.drawn & also(a))


def _unanswered(id: str) -> Output:
    words = "These results need more effective draws. The sentence at the top says what to do."
    return Output(id, "Why there are no results", lambda _: words, lambda a: 1 * a.answered == 0)


LAB = Lab(
    "classification",
    Classification,
    INPUTS,
    [
        Output(
            "before-and-after",
            "The probability of the condition before the test, and after each result",
            Classification.before_and_after,
        )
    ],
    [
        Section(
            "outcomes",
            "The four outcomes",
            """A test can be right in two ways and wrong in two. When the condition is rare, a small
            share of the many without it can outnumber all who have it, as in
            {ref}`rules-of-probability`. These probabilities are for the next case to be tested, so
            they average over any doubt about the rates.""",
            [
                _unanswered("no-outcomes"),
                Output("matrix", "The confusion matrix", Classification.matrix, _answered),
                Output(
                    "icons",
                    "A square for each of a thousand cases, grouped by outcome",
                    Classification.icons,
                    _answered,
                ),
                Output(
                    "areas",
                    "The four outcomes as areas of a square",
                    Classification.areas,
                    _answered,
                ),
                Output(
                    "flows",
                    "The four outcomes as bands from the truth to the result",
                    Classification.flows,
                    _answered,
                ),
                Output("next-case", "The next case", Classification.next_case, _answered),
            ],
            fields={
                "matrix": Option(
                    "The matrix shows",
                    "both",
                    {"both": "Labels and numbers", "numbers": "Numbers", "labels": "Labels"},
                )
            },
            open=True,
        ),
        Section(
            "statistics",
            "Eighteen statistics",
            """All of these follow from the three rates. The positive predictive value is the share
            of positive results that are right. If the rates are learned from data, each statistic
            has a posterior of its own, so its estimate differs a little from the probability for
            the next case. A dash stands for 0/0, or for a number that cannot be given.""",
            [
                Output("shortage", "Why numbers are missing", Classification.shortage, _short),
                Output("statistics", "The statistics", rate_statistics.table),
                Output(
                    "intervals",
                    "The statistics that run from 0 to 1, with any intervals",
                    rate_statistics.intervals_plot,
                    _answered,
                ),
                Output(
                    "density",
                    "The exact posterior density of the chosen statistic",
                    rate_statistics.curve,
                    rate_statistics.has_curve,
                ),
                Output(
                    "histogram",
                    "The sampled posterior density of the chosen statistic",
                    rate_statistics.histogram,
                    rate_statistics.has_histogram,
                ),
            ],
            fields=rate_statistics.FIELDS,
            open=True,
        ),
        Section(
            "meanings",
            "What the statistics mean",
            """Most are probabilities, and differ only in what is given. Mind the direction:
            “positive, if drunk” is not “drunk, if positive”. The two likelihood ratios are the
            evidence of {ref}`likelihood-ratio`.""",
            [Output("meanings", "The statistics in words", rate_statistics.meanings)],
        ),
        Section(
            "thresholds",
            "At other thresholds",
            """Most tests measure a number, the marker, and call it positive from some threshold
            upwards. A lower threshold catches more true cases, and raises more false alarms. Which
            is best depends on what each mistake costs.""",
            [
                _unanswered("no-thresholds"),
                Output(
                    "basis", "What the curves rest on", lambda a: a.thresholds.basis(), _answered
                ),
                _curve(
                    "signal",
                    "The supposed normal densities of the marker in the two groups",
                    Thresholds.normal_densities,
                    lambda a: 1 * a.marked == 0,
                ),
                _curve(
                    "markers",
                    "Histograms of the marker in the two groups",
                    Thresholds.histograms,
                    lambda a: a.marked,
                ),
                _curve("roc", "Sensitivity against the false positive rate", Thresholds.receiver),
                _curve("toc", "True positives against all positives", Thresholds.total),
                _curve(
                    "precision-recall",
                    "The positive predictive value against sensitivity",
                    Thresholds.precision_recall,
                ),
                _curve(
                    "rates-by-threshold",
                    "Sensitivity and specificity at each threshold",
                    lambda curves: curves.by_threshold(
                        {rate.capitalize(): rate for rate in RATES[1:]}, "The rates by threshold"
                    ),
                ),
                _curve(
                    "values-by-threshold",
                    "The two predictive values at each threshold",
                    lambda curves: curves.by_threshold(
                        PREDICTIVE_VALUES, "Predictive values by threshold"
                    ),
                ),
                _curve(
                    "every-threshold",
                    "Sensitivity, specificity and the predictive values",
                    Thresholds.table,
                    lambda a: a.given.every_threshold,
                ),
            ],
            fields=thresholds.FIELDS,
        ),
        Section(
            "prevalences",
            "At other prevalences",
            """Take the same test to a place where the condition is more common, and a positive
            result deserves more trust, while a negative one deserves less. This supposes that
            sensitivity and specificity stay as they are.""",
            [
                _unanswered("no-prevalences"),
                Output(
                    "values-by-prevalence",
                    "The two predictive values at each prevalence",
                    Classification.by_prevalence,
                    _answered,
                ),
                Output(
                    "some-prevalences",
                    "The predictive values, and any Monte Carlo errors",
                    Classification.prevalence_table,
                    _answered,
                ),
            ],
        ),
        Section(
            "data",
            "Data and beliefs",
            """Verified cases update the three betas, just as pancakes update one in
            {ref}`infinite-hypotheses`. Unverified results, and the rule that the test is no worse
            than guessing, tie the three rates together. The posterior is then no longer three
            betas, and has to be sampled.""",
            [
                Output("study", "The counts", Classification.study, _learned),
                Output("beliefs", "The three betas", Classification.beliefs, _learned),
            ],
            when=LEARNED,
        ),
        Section(
            "sampling",
            "Sampling",
            """Where no formula exists, the lab draws many sets of rates, and weights each by how
            well it fits the posterior. Uneven weights make the draws worth fewer: that is their
            effective number. The Monte Carlo error says how far a sampled number typically lies
            from the exact one. It is about the computing, and is no part of your doubt about the
            test.""",
            [
                Output("draws", "The draws", rate_statistics.draws, _learned),
                Output("errors", "Monte Carlo errors", rate_statistics.errors, _learned),
            ],
            fields=rate_statistics.SAMPLING_FIELDS,
            when=LEARNED,
        ),
    ],
)
