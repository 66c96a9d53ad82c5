"""Estimating a chance from up to eight priors."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import batched
from typing import Any

import numpy as np

from bayesbook import charts, data, text
from bayesbook.explore import pick
from bayesbook.inference.regions import ends
from bayesbook.inference.symbolic import Real, each, packed, plain, vector
from bayesbook.lab import binomial, predictions, summaries, trials
from bayesbook.lab.binomial import MOST_RIVALS, Binomial, updated
from bayesbook.lab.choosing import first_where, label
from bayesbook.lab.fields import Option, RowChoice, Rows
from bayesbook.lab.page import Lab, Output, Problem, Section
from bayesbook.lab.tables import Cell, Column, Table

_RIDGES = 9


class Estimation(Binomial):
    rows_key, noun = "priors", "prior"

    @property
    def rows(self) -> Sequence[Any]:
        return self.given.prior  # type: ignore[no-any-return]

    @property
    def count(self) -> Real:
        return self.given.priors

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from summaries.problems(self.given)
        yield from trials.problems(self)
        yield from predictions.problems(self.given)

    def reading(self) -> str:
        first = summaries.of_rival(self, first_where(self.possible))
        [(low, high)], belief = first.beliefs[1].extent(), text.describe(first.beliefs[1])
        learned = text.choose(
            low == high,
            f"“{first.name}” is a spike, so it is still sure that {belief}",
            f"Starting from “{first.name}”, your belief about θ is {belief}: {first.sentence()}",
        )
        return f"You have seen {self.counted()}. {learned}.{self._others()}"

    def _others(self) -> str:
        """How far the other priors agree, and which of them the data refute."""
        stands = self.used & vector(self.possible)
        means = vector([posterior.mean() for posterior in self.posteriors])
        low, high = np.min(np.where(stands, means, 1.0)), np.max(np.where(stands, means, 0.0))
        apart = high - low > 1e-9 * high
        low, high = (text.number(plain(mean), self.digits) for mean in (low, high))
        spread = text.choose(apart, f"have means from {low} to {high}", f"all have a mean of {low}")
        agreement = text.choose(np.sum(1 * stands) > 1, f" Your posteriors {spread}.", "")
        refuted = [
            text.choose(one.used & (score == -np.inf), f"“{one.name}”", "")
            for one, score in zip(self.entered, self.log_scores, strict=True)
        ]
        names = text.joined(packed(vector(refuted)), " and ")
        return f"{agreement}{text.choose(names == '', '', f' The data refute {names}.')}"

    def python(self) -> str:
        refuted = sum(1 - 1 * stands for stands in self.possible) > 0
        skip = (
            '    if prior.log_marginal_likelihood(**data) == float("-inf"):\n'
            "        continue  # The data refute this spike.\n"
        )
        return (
            f"from bayesbook import Beta, Point\n\n{self.python_inputs('priors')}"
            f"for name, prior in priors.items():\n{text.choose(refuted, skip, '')}"
            "    posterior = prior.update(**data)\n"
            f"    print(name, {summaries.python(self.given)})"
        )

    def overlaid(self, after: bool) -> charts.Plot:
        title = "After the data" if after else "Before the data"
        window = self.window if after else (0, 1)
        return charts.overlaid(self.rivals(after), count=self.count, window=window, title=title)

    def stacked(self, after: bool) -> charts.Plot:
        rivals = self.rivals(after)
        return charts.ridges(
            [rival.belief for rival in rivals],
            [rival.name for rival in rivals],
            styles=[rival.style for rival in rivals],
            count=self.count,
            window=self.window if after else (0, 1),
            title="After the data" if after else "Before the data",
            spacing=42,
            left=124,
        )

    @cached_property
    def stops(self) -> trials.Stops:
        return trials.Stops(self)

    def _along(self, prior: Any, measure: Any) -> Any:
        """What `measure` makes of the posterior and the counts at each stop."""

        def at(successes: Real, failures: Real) -> Any:
            counts = {"successes": successes, "failures": failures}
            stands = prior.log_sequence_probability(**counts) > -np.inf
            return measure(updated(prior, **counts), stands, counts)

        return each(at, *self.stops.data.values())

    def _centre(self, belief: Any, stands: Real, _: Any) -> Real:
        """The estimate where there is just one, and otherwise a value off the plot."""
        lows, highs = ends(summaries.estimate(self.given, belief))
        return np.where(stands & (np.min(lows) == np.max(highs)), np.min(lows), -1.0)

    def _curves(self, measure: Any, title: str, of: str) -> charts.Plot:
        series = {one.name: self._along(one.prior, measure) for one in self.entered}
        return charts.curves(
            self.stops.trials,
            series,
            x_axis=self.stops.axis,
            y_axis=charts.Axis(of, -0.02, 1.02, ticks=(0, 0.5, 1)),
            styles=charts.RIVALS,
            count=self.count,
            title=title,
        )

    def estimates_along(self) -> charts.Plot:
        return self._curves(self._centre, f"The {self.given.estimate} after each trial", "Chance θ")

    def masses_along(self) -> charts.Plot:
        low, high = self.given.low, self.given.high

        def mass(belief: Any, stands: Real, _: Any) -> Real:
            return np.where(stands, belief.probability_between(low, high), -1.0)

        title = f"Is θ from {text.given(low)} to {text.given(high)}?"
        return self._curves(mass, title, "Probability")

    @cached_property
    def followed(self) -> summaries.Summary:
        return summaries.of_rival(self, self.given.follow)

    @cached_property
    def _followed_along(self) -> Any:
        """At each stop: the interval's ends if it is in one piece, and then the table's cells."""
        prior = self.followed.beliefs[0]

        def measure(belief: Any, stands: Real, counts: dict[str, Real]) -> tuple[Any, ...]:
            summary = summaries.Summary(self, "", prior, belief, stands, counts)
            lows, highs = ends(summary.region(after=True))
            whole = stands & (np.size(lows) == 1)
            limits = (np.where(whole, np.sum(side), -1.0) for side in (lows, highs))
            return *limits, *(form for cell in summary.cells(after=True)[1:] for form in cell)

        return self._along(prior, measure)

    def band_along(self) -> charts.Plot:
        low, high, *_ = self._followed_along
        return charts.estimate_band(
            self.stops.trials,
            self._along(self.followed.beliefs[0], self._centre),
            (low, high),
            names=(
                label(self.given.estimate, summaries.ESTIMATES),
                summaries.interval_name(self.given),
            ),
            x_axis=self.stops.axis,
            title=self.followed.name,
        )

    def ridges_along(self) -> charts.Plot:
        stops = trials.Stops(self, _RIDGES - 1)
        rows = [np.minimum(row, stops.steps) for row in range(_RIDGES)]
        counts = [{name: along[row] for name, along in stops.data.items()} for row in rows]
        return charts.ridges(
            [updated(self.followed.beliefs[0], **one) for one in counts],
            [f"After {text.fixed(stops.trials[row], 0)}" for row in rows],
            styles=[charts.POSTERIOR] * _RIDGES,
            count=stops.steps + 1,
            window=self.window,
            title=self.followed.name,
            spacing=22,
            rise=1.8,
            left=100,
        )

    def table_along(self) -> Table:
        cells = [Cell(*pair) for pair in batched(self._followed_along[2:], 2, strict=True)]
        return Table(
            *self.stops.columns(), *map(Column, summaries.headings(self.given), cells, strict=True)
        )

    def forecast(self) -> charts.Plot:
        chosen = summaries.of_rival(self, self.given.forecaster)
        return predictions.plot(self, chosen.name, chosen.beliefs[1])


def _layout(name: str) -> Any:
    return lambda analysis: analysis.given.layout == name


_EXAMPLE = [
    {"name": "Flat", "alpha": 1, "beta": 1},
    {
        "name": "Forecaster C",
        "alpha": data.FORECASTERS["C"].alpha,
        "beta": data.FORECASTERS["C"].beta,
    },
]

LAB = Lab(
    "estimation",
    Estimation,
    {
        "Your data": binomial.data_fields(
            source="typed", successes=sum(data.PANCAKES), failures=data.PANCAKES.count(0)
        ),
        "Your priors": {
            "priors": Rows(
                "Add a prior",
                _EXAMPLE,
                "prior",
                binomial.BELIEF_FIELDS,
                1,
                MOST_RIVALS,
                help=binomial.BELIEF_HELP,
            )
        },
    },
    [
        Output(
            "posteriors", "The posterior that each prior leads to", lambda a: a.overlaid(after=True)
        )
    ],
    [
        Section(
            "estimates",
            "Estimates and intervals",
            """The posterior is the whole answer, and these are ways to put it briefly.
            {ref}`infinite-hypotheses` compares them. *Inside* is the
            probability that θ lies in the interval. A support interval depends on the data, so
            the second table gives the same one, with the probability that it had before.""",
            [
                Output("after", "After the data", lambda a: summaries.table(a, after=True)),
                Output("before", "Before the data", lambda a: summaries.table(a, after=False)),
                binomial.DATA_TABLE,
            ],
            fields=summaries.FIELDS,
            open=True,
        ),
        Section(
            "beliefs",
            "Prior and posterior",
            """Where the posterior stands above the prior, those chances predicted the data better
            than average. A spike never moves: the data can only leave it be, or refute it.""",
            [
                *summaries.panels(_layout("each")),
                Output(
                    "priors-overlaid",
                    "The priors, overlaid",
                    lambda a: a.overlaid(False),
                    _layout("overlaid"),
                ),
                Output(
                    "posteriors-overlaid",
                    "The posteriors, overlaid",
                    lambda a: a.overlaid(True),
                    _layout("overlaid"),
                ),
                Output(
                    "priors-stacked",
                    "The priors, one above another",
                    lambda a: a.stacked(False),
                    _layout("stacked"),
                ),
                Output(
                    "posteriors-stacked",
                    "The posteriors, one above another",
                    lambda a: a.stacked(True),
                    _layout("stacked"),
                ),
            ],
            fields={
                "layout": Option(
                    "Layout",
                    "each",
                    {"each": "A plot for each", "overlaid": "Overlaid", "stacked": "Stacked"},
                ),
                "axis": summaries.AXIS,
                **summaries.panel_fields({"layout": ("each",)}),
            },
            open=True,
        ),
        Section(
            "trials",
            "Trial by trial",
            """Each posterior is the prior for the next trial, as in {ref}`pancake-puzzle`. The
            order changes the path, but never where it ends. These views use the estimate and the
            interval that you chose above.""",
            [
                trials.NO_ORDER,
                Output(
                    "estimates-along",
                    "Each prior's estimate after each trial",
                    Estimation.estimates_along,
                    trials.known,
                ),
                Output(
                    "band-along",
                    "One prior's estimate and interval after each trial",
                    Estimation.band_along,
                    trials.known,
                ),
                Output(
                    "masses-along",
                    "The probability of your interval after each trial",
                    Estimation.masses_along,
                    lambda a: trials.known(a) & (a.given.interval == "custom"),
                ),
                Output(
                    "ridges-along",
                    "One belief at several stages, from top to bottom",
                    Estimation.ridges_along,
                    lambda a: trials.known(a) & a.followed.stands,
                ),
                Output(
                    "table-along",
                    "The followed belief after each trial",
                    Estimation.table_along,
                    lambda a: trials.known(a) & a.given.every_trial,
                ),
            ],
            fields={
                "follow": RowChoice("Show in detail", 1, "priors", when=trials.IN_ORDER),
                **trials.FIELDS,
            },
        ),
        Section(
            "predictions",
            "Predictions",
            """A forecast allows for two kinds of doubt: you do not know θ, and even a known θ
            leaves room for luck. {ref}`epistemic-aleatory` tells them apart.""",
            [
                Output(
                    "forecasts",
                    "Each posterior's forecast of further trials",
                    lambda a: charts.overlaid_forecasts(
                        a.rivals(True),
                        count=a.count,
                        title="All forecasts",
                        **predictions.options(a),
                    ),
                ),
                Output(
                    "forecast",
                    "One forecast, with its range",
                    Estimation.forecast,
                    lambda a: pick(a.possible, a.given.forecaster),
                ),
                Output(
                    "forecast-summary",
                    "Successes in the further trials",
                    predictions.summary,
                ),
                Output(
                    "every-count",
                    "The probability of every count",
                    lambda a: predictions.every_count(a, a.rivals(True)),
                    lambda a: a.given.every_count,
                ),
            ],
            fields={"forecaster": RowChoice("Show in detail", 1, "priors"), **predictions.FIELDS},
        ),
    ],
)
