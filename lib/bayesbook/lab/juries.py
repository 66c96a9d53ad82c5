"""Two juries' votes, and what follows from each under the reader's model of competence."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import numpy as np

from bayesbook import jury, text
from bayesbook.inference.checks import MAX_TRIALS
from bayesbook.inference.symbolic import Real, cases, plain
from bayesbook.lab import tables, wording
from bayesbook.lab.page import Analysis, Problem
from bayesbook.lab.tables import Cell, Table

# Log odds this close to 0, or to each other, differ only by rounding error.
_LEVEL = 1e-7


def log_probability(log_odds: Real) -> Real:
    return plain(-np.logaddexp(0, -log_odds))


class Vote:
    """One jury's vote, and the log odds that its verdict is true."""

    def __init__(self, juries: Juries, letter: str, votes_for: Real, votes_against: Real) -> None:
        self._juries, self.letter, self.name = juries, letter, f"Jury {letter}"
        self.votes_for, self.votes_against = votes_for, votes_against
        self.size, self.margin = votes_for + votes_against, votes_for - votes_against
        self.counts = {"votes_for": votes_for, "votes_against": votes_against}
        self.tally = f"{text.fixed(votes_for, 0)}–{text.fixed(votes_against, 0)}"

    @cached_property
    def log_odds(self) -> Real:
        found = self._juries.under_model(
            lambda **model: jury.log_verdict_odds(**self.counts, **model)
        )
        return plain(np.where(np.abs(found) < _LEVEL, 0.0, found))

    def sentence(self) -> str:
        strength = np.abs(self.log_odds)
        # Odds that are barely better than even must not read as 1.00 to 1.
        digits = np.maximum(wording.digits_to_part(np.maximum(strength, _LEVEL), spare=1.5), 3)
        side = text.choose(self.log_odds > 0, "for", "against")
        odds = f"gives odds of {text.factor(strength, digits)} to 1 {side} the verdict"
        effect = text.choose(strength > 0, odds, "leaves the odds even")
        voted = f"{self.name}’s vote of {self.tally} {effect}."
        return f"{text.choose(self.size > 0, voted, f'{self.name} has cast no votes.')}"


class Juries(Analysis):
    @cached_property
    def votes(self) -> tuple[Vote, Vote]:
        given = self.given
        return (
            Vote(self, "A", given.for_a, given.against_a),
            Vote(self, "B", given.for_b, given.against_b),
        )

    @cached_property
    def learned(self) -> Real:
        return self.given.model == "learned"

    @cached_property
    def known(self) -> Real:
        return self.given.model != "learned"

    def competences(self, if_true: Real) -> dict[str, Real]:
        """A known competence, with the one that goes with it if the verdict is false."""
        unequal = self.given.model == "unequal"
        if_false = np.where(unequal, self.given.competence_if_false, if_true)
        return {"competence": if_true, "competence_if_false": plain(if_false)}

    def under_model(self, formula: Callable[..., Real]) -> Real:
        """What a formula of `jury` gives with the reader's competences, or prior for them."""
        return cases(
            self.learned,
            lambda: formula(shape=self.given.shape),
            lambda: formula(**self.competences(self.given.competence)),
        )

    def side_by_side(self, heading: str, rows: dict[str, Callable[[Vote], Cell]]) -> Table:
        return Table.of_rows(
            (heading, *(vote.name for vote in self.votes)),
            [(tables.words(name), *map(cell, self.votes)) for name, cell in rows.items()],
        )

    def problems(self) -> Iterator[Problem]:
        for vote in self.votes:
            yield Problem(
                f"against_{vote.letter.lower()}",
                vote.size > MAX_TRIALS,
                f"This jury has {text.fixed(vote.size, 0)} votes, and the most is {MAX_TRIALS:,}.",
            )

    def reading(self) -> str:
        first, second = self.votes
        lead = np.abs(first.log_odds) - np.abs(second.log_odds)

        def preferred(vote: Vote) -> Any:
            return text.choose(
                vote.margin * vote.log_odds > 0,
                f"Trust jury {vote.letter}’s majority more.",
                f"You can be surer of jury {vote.letter}’s case, though its votes give no majority "
                "to the likelier side.",
            )

        level = text.choose(
            first.log_odds == 0, "Neither jury settles anything.", "The two are equally convincing."
        )
        unlevel = text.choose(lead > 0, preferred(first), preferred(second))
        advice = text.choose(np.abs(lead) < _LEVEL, level, unlevel)
        advice = text.choose((first.size > 0) & (second.size > 0), f" {advice}", "")
        return f"{first.sentence()} {second.sentence()}{advice}"

    def python(self) -> str:
        given = self.given
        known = f"competence={text.literal(given.competence)}"
        unequal = f"{known}, competence_if_false={text.literal(given.competence_if_false)}"
        model = text.choose(given.model == "known", known, unequal)
        model = text.choose(self.learned, f"shape={text.literal(given.shape)}", model)
        pairs = ", ".join(
            f"({text.literal(vote.votes_for)}, {text.literal(vote.votes_against)})"
            for vote in self.votes
        )
        return (
            "from bayesbook import jury\n\n"
            f"for ayes, noes in [{pairs}]:\n"
            '    vote = {"votes_for": ayes, "votes_against": noes}\n'
            f"    print(jury.verdict_probability(**vote, {model}))"
        )

    def verdicts(self) -> Table:
        return self.side_by_side(
            "Verdict",
            {
                "Votes for": lambda vote: tables.count(vote.votes_for),
                "Votes against": lambda vote: tables.count(vote.votes_against),
                "Margin": lambda vote: tables.count(vote.margin),
                "Probability true": lambda v: wording.probability(log_probability(v.log_odds)),
                "Probability false": lambda v: wording.probability(log_probability(-v.log_odds)),
                "Odds that it is true": lambda vote: tables.from_log(vote.log_odds),
            },
        )
