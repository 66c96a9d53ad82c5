"""Learning trial by trial: which trials to show, and the counts up to each."""

from collections.abc import Iterator

import numpy as np

from bayesbook import charts, text
from bayesbook.charts.axis import round_ticks
from bayesbook.inference.checks import MAX_TRIALS
from bayesbook.inference.symbolic import Real, span
from bayesbook.lab import tables
from bayesbook.lab.binomial import Binomial
from bayesbook.lab.fields import Field, Number, Tick
from bayesbook.lab.page import Output, Problem

_MOST_STEPS = 100
IN_ORDER = {"source": ("typed", "file")}

FIELDS: dict[str, Field] = {
    "first": Number("From trial", 0, 0, MAX_TRIALS, whole=True, when=IN_ORDER),
    "last": Number(
        "Up to trial",
        "",
        1,
        MAX_TRIALS,
        whole=True,
        when=IN_ORDER,
        blank="the last",
        help=f"A long stretch is shown in {_MOST_STEPS} even steps, each of which counts every "
        "trial before it. Narrow the stretch to see single trials.",
    ),
    "every_trial": Tick("List the trials in a table", "off", when=IN_ORDER),
}


def known(analysis: Binomial) -> Real:
    return analysis.in_order & (analysis.trials > 0)


NO_ORDER = Output(
    "no-order",
    "Why there is nothing to follow",
    lambda _: (
        "There is no sequence to follow, and two counts would not say in which order the outcomes "
        "came. Type a sequence, or open a file, to follow the learning trial by trial."
    ),
    lambda analysis: 1 * known(analysis) == 0,
)


def problems(analysis: Binomial) -> Iterator[Problem]:
    first, last = analysis.given.first, np.minimum(analysis.given.last, analysis.trials)
    yield Problem(
        "first",
        known(analysis) & (first >= last),
        f"{text.fixed(first, 0)} is not before the last trial shown, {text.fixed(last, 0)}.",
    )


class Stops:
    """Evenly spaced trials in the reader's stretch, and the `data` up to each."""

    def __init__(self, analysis: Binomial, most: int = _MOST_STEPS) -> None:
        given = analysis.given
        first, last = given.first, np.minimum(given.last, analysis.trials)
        self.steps = np.minimum(last - first, most)
        self.trials = first + (last - first) * span(self.steps + 1) // self.steps
        successes = given.data[self.trials]
        self.data = {"successes": successes, "failures": self.trials - successes}
        end = last + 0.03 * (last - first)
        self.axis = charts.Axis("Trials", first, end, ticks=round_ticks(first, last), short=True)

    def columns(self) -> list[tables.Column]:
        counts = {"Trials": self.trials, "Successes": self.data["successes"]}
        return [tables.Column(name, tables.column(tables.count, n)) for name, n in counts.items()]
