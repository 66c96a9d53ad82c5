"""Rival hypotheses with weights: the reader's own, or the two of the binomial test."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import numpy as np

from bayesbook import Mixture, charts, text
from bayesbook.explore import pick
from bayesbook.inference.checks import MIN_WIDTH
from bayesbook.inference.symbolic import Real, cases, plain, vector
from bayesbook.lab import binomial, predictions, summaries, trials, wording
from bayesbook.lab.binomial import MOST_RIVALS, Binomial
from bayesbook.lab.choosing import first_where, label
from bayesbook.lab.fields import Field, Number, Option, Rows
from bayesbook.lab.page import Problem

PRESET, OWN = {"test": ("binomial",)}, {"test": ("rivals",)}
# Log scores this close are tied, less rounding error.
_TIED = 1e-7
_ALTERNATIVES = {"either": "differs from it", "above": "is above it", "below": "is below it"}
_EXAMPLE = [
    {"name": "Fair", "kind": "spike", "chance": 0.5, "weight": 2},
    {"name": "Favours success", "kind": "cut", "lower": 0.5, "upper": 1},
    {"name": "Favours failure", "kind": "cut", "lower": 0, "upper": 0.5},
]

FIELDS: dict[str, Field] = {
    "test": Option(
        "Compare", "binomial", {"binomial": "One value with the rest", "rivals": "My own rivals"}
    ),
    "null": binomial.chance("H₀ says that θ is", 0.5, when=PRESET),
    "alternative": Option("H₁ says that θ", "either", _ALTERNATIVES, when=PRESET),
    "alpha": binomial.shape("α of H₁", when=PRESET),
    "beta": binomial.shape(
        "β of H₁",
        when=PRESET,
        help="H₁ spreads its belief as a beta distribution. With α and β at 1 that is flat; larger "
        "values gather it round α ÷ (α + β).",
    ),
    "hypotheses": Rows(
        "Add a hypothesis",
        _EXAMPLE,
        "hypothesis",
        binomial.BELIEF_FIELDS
        | {"weight": Number("Weight", 1, 0, 1e9, slider=(0.1, 10), log=True)},
        2,
        MOST_RIVALS,
        when=OWN,
        help=f"{binomial.BELIEF_HELP} The weights are scaled to give the prior probabilities.",
    ),
}


class Hypotheses(Binomial):
    rows_key, noun = "hypotheses", "hypothesis"

    @cached_property
    def preset(self) -> Real:
        return self.given.test == "binomial"

    def unless_preset(self, own: Any, preset: Any) -> Any:
        return plain(np.where(self.preset, preset, own))

    @cached_property
    def rows(self) -> Sequence[Any]:
        given = self.given
        null = {"name": "H₀", "kind": "spike", "chance": given.null, "weight": 1}
        alternative = {
            "name": "H₁",
            "kind": "cut",
            "alpha": given.alpha,
            "beta": given.beta,
            "lower": np.where(given.alternative == "above", given.null, 0.0),
            "upper": np.where(given.alternative == "below", given.null, 1.0),
            "weight": 1,
        }
        firsts = [
            SimpleNamespace(
                **vars(row)
                | {key: self.unless_preset(vars(row)[key], preset[key]) for key in preset}
            )
            for row, preset in zip(given.hypothesis, (null, alternative), strict=False)
        ]
        return [*firsts, *given.hypothesis[2:]]

    @cached_property
    def count(self) -> Real:
        return self.unless_preset(self.given.hypotheses, 2)

    @property
    def counting(self) -> Real:
        return self.used & (vector([row.weight for row in self.rows]) > 0)

    def over_rest(self, data: dict[str, Real]) -> tuple[Real, ...]:
        """The log factor of each hypothesis over all the rest; NaN if only one has any weight."""
        factors: tuple[Real, ...] = cases(
            np.sum(1 * self.counting) > 1,
            lambda: self.mixtures[0].log_bayes_factors(**data),
            lambda: (np.nan * data["successes"],) * MOST_RIVALS,
        )
        return factors

    @cached_property
    def mixtures(self) -> tuple[Mixture, Mixture]:
        """All the hypotheses as one belief, before and after the data."""
        before = Mixture(self.priors, [one.used * one.row.weight for one in self.entered])
        return before, before.update(**self.data)

    def weighted(self, after: bool) -> list[charts.Rival]:
        return self.rivals(after, list(self.mixtures[after].weights))

    @cached_property
    def average(self) -> summaries.Summary:
        return summaries.Summary(self, "All together", *self.mixtures, stands=True)

    @cached_property
    def best(self) -> Real:
        """The place of the hypothesis that predicted all the data best."""
        scores = np.where(self.used, vector(self.log_scores), -np.inf)
        return first_where(scores >= np.max(scores) - _TIED)

    @cached_property
    def reference(self) -> Real:
        """The place of the hypothesis that each is compared with; −1 stands for all the rest."""
        against = self.unless_preset(self.given.against, "one")
        one = np.where(against == "best", self.best, self.unless_preset(self.given.reference, 0))
        return plain(np.where(against == "rest", -1, one))

    def log_factors(self, data: dict[str, Real]) -> list[Real]:
        """Each hypothesis over what the reader compares it with. Two refuted ones give NaN."""
        other = self.chosen(np.maximum(self.reference, 0), self.priors).log_sequence_probability(
            **data
        )
        return [
            np.where(self.reference < 0, factor, prior.log_sequence_probability(**data) - other)
            for prior, factor in zip(self.priors, self.over_rest(data), strict=True)
        ]

    @cached_property
    def comparator(self) -> str:
        return f"{pick(['the rest', *self.names], self.reference + 1)}"

    def problems(self) -> Iterator[Problem]:
        given = self.given
        room = np.where(given.alternative == "above", 1 - given.null, given.null)
        yield Problem(
            "null",
            self.preset & (given.alternative != "either") & (room < MIN_WIDTH * (1 - 1e-9)),
            f"{text.given(given.null)} leaves no room for a chance {given.alternative} it.",
        )
        no_weight = np.sum(1 * self.counting) == 0
        yield Problem("hypotheses", no_weight, "Every weight is 0. At least one must be above it.")
        yield from super().problems()
        yield from summaries.problems(given)
        yield from trials.problems(self)
        yield from predictions.problems(given)

    def _preset_reading(self) -> str:
        log_factor = self.log_scores[1] - self.log_scores[0]
        null = text.given(self.given.null)
        relation = label(
            self.given.alternative, {"either": "is not", "above": "is above", "below": "is below"}
        )
        names = f"H₀ (θ is {null})", f"H₁ (θ {relation} {null})"
        winner, loser = (text.choose(log_factor > -_TIED, *pair) for pair in (names[::-1], names))
        times = text.choose(
            np.abs(log_factor) < _TIED, "just", f"{text.factor(np.abs(log_factor))} times"
        )
        likelier = f"These data are {times} as likely under {winner} as under {loser}."
        verdict = text.choose(self.possible[0], likelier, f"These data refute {names[0]}.")
        return f"{verdict} From even odds, the probability of H₁ is now {self._probability(1)}."

    def _probability(self, place: Real) -> Any:
        log_weight = pick(self.mixtures[1].log_weights, place)
        standing = np.sum(1 * (self.counting & vector(self.possible)))
        return wording.probability(log_weight, certain=standing == 1).shown

    def _rivals_reading(self) -> str:
        others = self.used & (np.arange(MOST_RIVALS) != self.best)
        scores = np.where(others, vector(self.log_scores), -np.inf)
        second = first_where(others & (scores >= np.max(scores) - _TIED))
        lead = pick(self.log_scores, self.best) - pick(self.log_scores, second)
        best, rival = (f"“{pick(self.names, place)}”" for place in (self.best, second))
        ahead = text.choose(
            lead < np.inf,
            f"{best} predicted these data best, {text.factor(lead)} times as well as {rival}",
            f"Only {best} allows these data",
        )
        score = text.choose(lead > _TIED, ahead, f"{best} predicted these data as well as any")
        start = text.factor(pick(self.mixtures[0].log_weights, self.best))
        return f"{score}. Its probability was {start}, and is now {self._probability(self.best)}."

    def reading(self) -> str:
        verdict = cases(self.preset, self._preset_reading, self._rivals_reading)
        unseen = "You have no data yet, so each hypothesis keeps its prior probability."
        seen = f"You have seen {self.counted()}. {verdict}"
        return f"{text.choose(self.trials == 0, unseen, seen)}"

    def python(self) -> str:
        weights = "".join(
            f"{text.choose(one.used, f'{", " if place else ""}{text.literal(one.row.weight)}', '')}"
            for place, one in enumerate(self.entered)
        )
        factor = 'print(log_bayes_factor(hypotheses["H₁"], hypotheses["H₀"], **data))  # ln BF₁₀\n'
        imports = text.choose(self.preset, ", log_bayes_factor", "")
        return (
            f"from bayesbook import Beta, Mixture, Point{imports}"
            f"\n\n{self.python_inputs('hypotheses')}{text.choose(self.preset, factor, '')}"
            f"prior = Mixture(hypotheses.values(), weights=[{weights}])\n"
            "posterior = prior.update(**data)\n"
            "print(posterior.weights.tolist())\n"
            f"print({summaries.python(self.given)})"
        )
