"""What estimation and testing share: the reader's successes and failures, and rival beliefs."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from bayesbook import Distribution, data, text
from bayesbook.charts import RIVALS, Rival
from bayesbook.charts.outline import SEEN_MASS
from bayesbook.explore import pick
from bayesbook.inference.checks import MAX_TRIALS, MIN_WIDTH
from bayesbook.inference.regions import Piece, ends
from bayesbook.inference.symbolic import Real, is_symbolic, plain, vector
from bayesbook.inference.undecided import point_or_beta
from bayesbook.lab import tables, wording
from bayesbook.lab.fields import Data, Field, Name, Number, Option
from bayesbook.lab.page import Analysis, Output, Problem, repeated_name
from bayesbook.lab.tables import Cell, Table

MOST_RIVALS = len(RIVALS)
LEAST_SHAPE = 0.01
_COUNTED = {"source": ("counts",)}
_SLAB = {"kind": ("beta", "cut")}
# Posteriors that span less of the axis than this get a closer view.
_CLOSE = 0.15


def data_fields(*, source: str, successes: int, failures: int) -> dict[str, Field]:
    sources = {"counts": "Two counts", "typed": "A typed sequence", "file": "A CSV or TSV file"}
    pancakes = ", ".join("bacon" if outcome else "plain" for outcome in data.PANCAKES)
    return {
        "source": Option("Data from", source, sources),
        "successes": Number(
            "Successes", successes, 0, MAX_TRIALS, whole=True, slider=(0, 100), when=_COUNTED
        ),
        "failures": Number(
            "Failures",
            failures,
            0,
            MAX_TRIALS,
            whole=True,
            slider=(0, 100),
            when=_COUNTED,
            help="A success is whichever outcome θ is the chance of. It need not be good news.",
        ),
        "data": Data(
            "Outcomes, in order",
            pancakes,
            "outcomes",
            ["bacon"],
            "One outcome in each row, up to 50 MB. The file never leaves your device.",
            help="Type or paste any labels, with commas or line breaks between them.",
        ),
    }


def shape(label: str, **options: Any) -> Number:
    return Number(label, 1, LEAST_SHAPE, MAX_TRIALS, slider=(0.1, 100), log=True, **options)


def chance(label: str, start: float, **options: Any) -> Number:
    return Number(label, start, 0, 1, slider=(0, 1), **options)


BELIEF_FIELDS: dict[str, Field] = {
    "name": Name("Name", ""),
    "kind": Option("Kind", "beta", {"beta": "Beta", "cut": "Truncated", "spike": "Spike"}),
    "chance": chance("At θ =", 0.5, when={"kind": ("spike",)}),
    "alpha": shape("α", when=_SLAB),
    "beta": shape("β", when=_SLAB),
    "lower": chance("From", 0.5, when={"kind": ("cut",)}),
    "upper": chance("To", 1, when={"kind": ("cut",)}),
}
BELIEF_HELP = (
    "A beta leans towards success as α grows, and towards failure as β grows; with both at 1 it "
    "is flat. Truncating it rules out every chance beyond two limits. A spike is sure of one θ."
)


class Entered:
    """One row of the form as a belief. A row that is not `used` stands for a harmless spike."""

    def __init__(self, row: Any, place: int, used: Real) -> None:
        self.row, self.used, self.style = row, used, RIVALS[place]
        self.name = f"{text.choose(used, row.name, ' ' * (place + 1))}"
        spike, cut = row.kind == "spike", row.kind == "cut"
        self.lower, self.upper = (
            plain(np.where(used, np.where(spike, row.chance, np.where(cut, bound, whole)), 0.5))
            for bound, whole in ((row.lower, 0.0), (row.upper, 1.0))
        )

    @cached_property
    def prior(self) -> Any:
        return point_or_beta(self.row.alpha, self.row.beta, self.lower, self.upper)

    def python(self) -> str:
        alpha, beta, lower, upper = map(
            text.literal, (self.row.alpha, self.row.beta, self.lower, self.upper)
        )
        above = text.choose(self.lower > 0, f", lower={lower}", "")
        below = text.choose(self.upper < 1, f", upper={upper}", "")
        slab = f"Beta({alpha}, {beta}{above}{below})"
        belief = text.choose(self.lower == self.upper, f"Point({lower})", slab)
        return f"{text.choose(self.used, f'    {text.literal(self.row.name)}: {belief},\n', '')}"


class Binomial(Analysis):
    """Counts, and up to eight beliefs about their chance. Lists have a place for all eight."""

    # The key of the rows of beliefs, and the start of the keys of their fields.
    rows_key: str
    noun: str

    @property
    @abstractmethod
    def rows(self) -> Sequence[Any]: ...

    @property
    @abstractmethod
    def count(self) -> Real: ...

    @cached_property
    def entered(self) -> list[Entered]:
        return [Entered(row, place, place < self.count) for place, row in enumerate(self.rows)]

    @cached_property
    def in_order(self) -> Real:
        return self.given.source != "counts"

    @cached_property
    def data(self) -> dict[str, Real]:
        length = np.size(self.given.data) - 1
        successes = self.given.data[length]
        return {
            "successes": plain(np.where(self.in_order, successes, self.given.successes)),
            "failures": plain(np.where(self.in_order, length - successes, self.given.failures)),
        }

    @cached_property
    def trials(self) -> Real:
        return sum(self.data.values())

    @cached_property
    def digits(self) -> Real:
        return wording.digits_for(self.trials)

    @cached_property
    def names(self) -> list[str]:
        return [one.name for one in self.entered]

    @cached_property
    def used(self) -> Real:
        return np.arange(MOST_RIVALS) < self.count

    @property
    def counting(self) -> Real:
        """For each row, whether it has any say in the result."""
        return self.used

    @cached_property
    def priors(self) -> list[Any]:
        return [one.prior for one in self.entered]

    @cached_property
    def log_scores(self) -> list[Real]:
        return [prior.log_marginal_likelihood(**self.data) for prior in self.priors]

    @cached_property
    def possible(self) -> list[Real]:
        return [score > -np.inf for score in self.log_scores]

    @cached_property
    def posteriors(self) -> list[Any]:
        return [updated(prior, **self.data) for prior in self.priors]

    def rivals(self, after: bool, weights: Sequence[Real] = (1.0,) * MOST_RIVALS) -> list[Rival]:
        """The beliefs before or `after` the data. One that the data refute is named, not drawn."""
        rivals = []
        for place, one in enumerate(self.entered):
            stands = self.possible[place] if after else True
            name = f"{one.name}{text.choose(stands, '', ' (refuted)')}"
            belief = self.posteriors[place] if after else one.prior
            rivals.append(Rival(name, belief, one.style, weights[place], one.used & stands))
        return rivals

    @cached_property
    def window(self) -> Piece:
        """The stretch of the axis on which to draw the posteriors."""
        pieces = []
        for rival in self.rivals(after=True):
            low, high = rival.belief.central_interval(SEEN_MASS)
            pieces.append((np.where(rival.shown, low, 1.0), np.where(rival.shown, high, 0.0)))
        return self.window_round(pieces)

    def window_round(self, pieces: Sequence[Piece]) -> Piece:
        """The whole axis, or a closer view if all these pieces lie near each other."""
        lows, highs = ends(tuple(pieces))
        low, high = plain(np.min(lows)), plain(np.max(highs))
        close = (high > low) & (high - low < _CLOSE) & (self.given.axis == "fitted")
        margin = 0.1 * (high - low)
        return (
            np.where(close, np.maximum(low - margin, 0), 0.0),
            np.where(close, np.minimum(high + margin, 1), 1.0),
        )

    def chosen(self, place: Real, beliefs: Sequence[Any]) -> Any:
        """The belief in one place of a list of points and betas."""
        if not is_symbolic(place):
            return beliefs[place]
        parts = ("alpha", "beta", "lower", "upper")
        return point_or_beta(*(pick([getattr(b, part) for b in beliefs], place) for part in parts))

    def problems(self) -> Iterator[Problem]:
        message = f"There are {text.fixed(self.trials, 0)} trials, and the most is {MAX_TRIALS:,}."
        for key, count in self.data.items():
            yield Problem(key, (self.trials > MAX_TRIALS) & (2 * count >= self.trials), message)
        yield from self.problems_of_rows()
        yield Problem(
            self.rows_key,
            np.sum(1 * (self.counting & vector(self.possible))) == 0,
            f"The data refute every {self.noun} in play: a spike at 0 allows no success, and a "
            f"spike at 1 no failure. Add a {self.noun} that allows these data.",
        )

    def problems_of_rows(self) -> Iterator[Problem]:
        for place, one in enumerate(self.entered):
            row, key = one.row, f"{self.noun}{place + 1}"
            yield Problem(
                f"{key}.upper",
                one.used & (row.kind == "cut") & (row.upper - row.lower < MIN_WIDTH * (1 - 1e-9)),
                f"{text.given(row.upper)} is not above the lower limit, {text.given(row.lower)}, "
                f"by at least {MIN_WIDTH:f}.",
            )
            names = [other.row.name for other in self.entered]
            yield repeated_name(self.noun, names, place, one.used)

    def counts(self) -> dict[str, Real]:
        return self.data

    def python_inputs(self, plural: str) -> str:
        successes, failures = map(text.literal, self.data.values())
        return (
            f'data = {{"successes": {successes}, "failures": {failures}}}\n'
            f"{plural} = {{\n{''.join(one.python() for one in self.entered)}}}\n"
        )

    def counted(self) -> str:
        """The data in words, such as "3 successes and 1 failure"."""
        return " and ".join(
            wording.counted(n, one, many)
            for (many, n), one in zip(self.data.items(), ("success", "failure"), strict=True)
        )


def updated(prior: Distribution, *, successes: Real, failures: Real) -> Any:
    """The posterior. A spike that the data refute has none, and stays as it was."""
    stands = 1 * (prior.log_sequence_probability(successes=successes, failures=failures) > -np.inf)
    return prior.update(successes=stands * successes, failures=stands * failures)


def _data_table(analysis: Binomial) -> Table:
    total = analysis.trials

    def share(part: Real) -> Cell:
        value = part / np.maximum(total, 1)
        return tables.either(
            total > 0, lambda: tables.number(value, analysis.digits), lambda: tables.words("–")
        )

    parts = {**analysis.data, "all trials": total}
    rows = [
        (tables.words(name.capitalize()), tables.count(n), share(n)) for name, n in parts.items()
    ]
    return Table.of_rows(("Outcome", "Count", "Share"), rows)


DATA_TABLE = Output("data", "The data", _data_table)
