"""Dividing the pot of an unfinished match, exactly and by simulation."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from bayesbook import charts, highest_density_band, points, text
from bayesbook.explore import pick
from bayesbook.inference.checks import MAX_TRIALS
from bayesbook.inference.symbolic import Real, each, packed, plain, routine, span, vector
from bayesbook.lab import tables, wording
from bayesbook.lab.choosing import first_where
from bayesbook.lab.fields import SEED, Name, Number, Option, RowChoice, Rows, Tick
from bayesbook.lab.page import Analysis, Lab, Output, Problem, Section, repeated_name
from bayesbook.lab.tables import Column, Table

# Each simulated match draws a random number for every point that any player needs.
MOST_DRAWS = 5_000_000
# Log probabilities this close are tied, less rounding error.
_TIED = 1e-8


class Match(Analysis):
    """Up to nine players. Lists have a place for all nine, and arrays for those who play."""

    @cached_property
    def used(self) -> list[Real]:
        return [place < self.given.players for place in range(points.MAX_PLAYERS)]

    @cached_property
    def playing(self) -> Real:
        return span(self.given.players)

    @cached_property
    def skill(self) -> Real:
        return self.given.game == "skill"

    @cached_property
    def names(self) -> list[str]:
        return [row.name for row in self.given.player]

    @cached_property
    def scores(self) -> list[Real]:
        """A row that is not in use gets a score that any target allows."""
        return [
            plain(np.where(used, row.score, self.given.target - 1))
            for row, used in zip(self.given.player, self.used, strict=True)
        ]

    @cached_property
    def needs(self) -> Real:
        return self.given.target - vector(self.scores)[self.playing]

    @cached_property
    def weights(self) -> list[Real]:
        return [row.weight for row in self.given.player]

    @cached_property
    def rules(self) -> dict[str, Any]:
        return {"target": self.given.target, "weights": self.weights, "players": self.given.players}

    def log_chances(self, skill: Real) -> Real:
        return points.log_win_probabilities(self.scores, skill=skill, **self.rules)

    @cached_property
    def log_exact(self) -> Real:
        return self.log_chances(self.skill)

    @cached_property
    def winners(self) -> Real:
        run = {"matches": self.given.matches, "seed": self.given.seed}
        return points.simulated_winners(self.scores, skill=self.skill, **self.rules, **run)

    @cached_property
    def wins(self) -> Real:
        return each(lambda place: np.sum(1 * (self.winners == place)), self.playing)

    @cached_property
    def log_errors(self) -> Real:
        return points.log_standard_errors(self.log_exact[self.playing], matches=self.given.matches)

    def problems(self) -> Iterator[Problem]:
        given = self.given
        most = np.where(given.players == 2, points.NEED_OF_TWO.high, points.NEED_OF_MANY.high)
        for place, (row, used) in enumerate(zip(given.player, self.used, strict=True)):
            key, need = f"player{place + 1}", given.target - row.score
            yield Problem(
                f"{key}.score",
                used & ((need < 1) | (need > most)),
                f"{_score_fault(row.score, given.target, most)}",
            )
            yield repeated_name("player", [one.name for one in given.player], place, used)
        needed = np.sum(self.needs)
        yield Problem(
            "matches",
            given.matches * needed > MOST_DRAWS,
            f"{text.fixed(given.matches, 0)} matches would take too long. The players need "
            f"{text.fixed(needed, 0)} points between them, which allows "
            f"{text.fixed(MOST_DRAWS // needed, 0)} matches.",
        )

    def reading(self) -> str:
        level = self.log_exact >= np.max(self.log_exact) - _TIED
        best = first_where(level)
        standing = text.choose(np.sum(1 * level) > 1, "a joint favourite", "the favourite")
        return (
            f"In this game of {self.given.game}, “{pick(self.names, best)}” is {standing}, and "
            f"reaches {wording.counted(self.given.target, 'point', 'points')} first with "
            f"probability {wording.probability(self.log_exact[best]).shown}. That player won "
            f"{text.fixed(self.wins[best], 0)} of {text.fixed(self.given.matches, 0)} "
            f"simulated matches, a share of {text.number(self.wins[best] / self.given.matches)} "
            f"with a standard error of {text.factor(self.log_errors[best], 2)}."
        )

    def python(self) -> str:
        def listed(values: list[Any]) -> str:
            written = each(text.literal, vector(values)[self.playing])
            return f"[{text.joined(packed(written), ', ')}]"

        given = self.given
        return (
            "from bayesbook import points\n\n"
            f"names = {listed(self.names)}\n"
            "match = {\n"
            f'    "scores": {listed(self.scores)},\n'
            f'    "target": {text.literal(given.target)},\n'
            f'    "weights": {listed(self.weights)},\n'
            f'    "skill": {text.choose(self.skill, "True", "False")},\n'
            "}\n"
            "exact = points.win_probabilities(**match)\n"
            f"winners = points.simulated_winners(**match, matches={text.literal(given.matches)}, "
            f"seed={text.literal(given.seed)})\n"
            "for place, name in enumerate(names):\n"
            "    print(name, exact[place], (winners == place).mean())"
        )

    def bars(self) -> charts.Plot:
        exact = [wording.short_of_certain(log) for log in self.log_exact]
        log_shares = np.log(self.wins / self.given.matches)
        last = self.given.players - 1
        simulated = [log_shares[np.minimum(place, last)] for place in range(points.MAX_PLAYERS)]
        return charts.rival_shares(
            self.names,
            [
                ("Exact", charts.POSTERIOR, exact),
                ("Simulated", replace(charts.DATA, hollow=True), simulated),
            ],
            count=self.given.players,
            title="Probability of winning the match",
        )

    def _table(self, *columns: Column) -> Table:
        names = vector(self.names)[self.playing]
        return Table(Column("Player", tables.Cell(names, names)), *columns)

    def _chances(self, heading: str, logs: Real) -> Column:
        return Column(heading, tables.column(wording.probability, logs[self.playing]))

    def division(self) -> Table:
        log_owed = self.log_exact[self.playing] + np.log(self.given.pot)
        return self._table(
            Column("Needs", tables.column(tables.count, self.needs)),
            self._chances("Probability", self.log_exact),
            Column("Is owed", tables.column(_money_cell, log_owed)),
        )

    def comparison(self) -> Table:
        return self._table(
            self._chances("Exact", self.log_exact),
            Column("Simulated", tables.column(tables.number, self.wins / self.given.matches)),
            Column("Standard error", tables.column(tables.from_log, self.log_errors)),
        )

    def running(self) -> charts.Plot:
        follow = self.given.follow
        return charts.running_share(
            1 * (self.winners == follow),
            exact={"Exact": np.exp(self.log_exact[follow])},
            band=self.given.band,
            trials="Simulated matches",
            of=f"Share won by {pick(self.names, follow)}",
            height=160,
        )

    def final_band(self) -> Table:
        won, matches = self.wins[self.given.follow], self.given.matches
        band = highest_density_band(successes=won, failures=matches - won)
        name = tables.words(pick(self.names, self.given.follow))
        cells = name, tables.count(won), tables.region((band,))
        return Table.of_rows(("Player", "Simulated wins", "95% band"), [cells])

    def both_games(self) -> Table:
        return self._table(
            self._chances("Game of chance", self.log_chances(skill=False)),
            self._chances("Game of skill", self.log_chances(skill=True)),
        )

    def next_point(self) -> Table:
        weights, scores = (vector(values)[self.playing] for values in (self.weights, self.scores))
        return self._table(
            self._chances("Game of chance", np.log(weights / np.sum(weights))),
            self._chances("Game of skill", np.log((weights + scores) / np.sum(weights + scores))),
        )


@routine
def _score_fault(score: Real, target: Real, most: Real) -> Any:
    have, goal, limit = (text.fixed(value, 0) for value in (score, target, most))
    return text.choose(
        score >= target,
        f"{have} has already reached the target, {goal}. Lower the score, or raise the target.",
        f"{have} is too far from the target, {goal}. A player may need up to {limit} more points.",
    )


def _money_cell(log_amount: Real) -> tables.Cell:
    return tables.Cell(text.fixed(np.exp(log_amount)), tables.from_log(log_amount).full)


_PLAYER = {
    "name": Name("Name", ""),
    "score": Number("Score", 0, 0, MAX_TRIALS, whole=True, slider=(0, 10)),
    "weight": Number("Weight", 1, 1e-6, 1_000_000, slider=(0.1, 100), log=True),
}

LAB = Lab(
    "points",
    Match,
    {
        "The match": {
            "game": Option(
                "Game of",
                "chance",
                {"chance": "Chance", "skill": "Skill"},
                help="In a game of chance you know each player's chance of taking a point. In a "
                "game of skill you learn it from the score.",
            ),
            "target": Number(
                "Target",
                6,
                1,
                MAX_TRIALS,
                whole=True,
                slider=(1, 30),
                help="The first player to reach this many points wins.",
            ),
        },
        "The players": {
            "players": Rows(
                "Add a player",
                [{"name": "A", "score": 5}, {"name": "B", "score": 3}],
                "player",
                _PLAYER,
                2,
                points.MAX_PLAYERS,
                help="Points fall in proportion to the weights. In a game of skill the weights are "
                "your prior, and each point won adds 1 to its winner's: weights of 1 are a flat "
                "prior, and large ones are hard to move.",
            )
        },
    },
    [Output("chances", "Each player's probability of winning, exact and simulated", Match.bars)],
    [
        Section(
            "division",
            "Dividing the pot",
            """A fair share is the pot times the probability of going on to win.
            {ref}`problem-of-points` shows three ways to find that probability.""",
            [Output("division", "The exact probabilities and fair shares", Match.division)],
            fields={
                "pot": Number("Pot", 100, 0.01, 1e9, help="The winner's prize, in any currency.")
            },
            open=True,
        ),
        Section(
            "simulation",
            "Checking by simulation",
            """The computer finishes the match many times over, and counts who wins. A simulated
            share is only an estimate. Its standard error, or *Monte Carlo error*, is the typical
            size of its miss; four times the matches make it half as large.""",
            [
                Output("running", "One player's share of the wins so far", Match.running),
                Output("comparison", "Exact beside simulated", Match.comparison),
                Output("band", "Where the band ends", Match.final_band, lambda a: a.given.band),
            ],
            fields={
                "matches": Number(
                    "Matches simulated",
                    500,
                    100,
                    points.MATCHES.high,
                    whole=True,
                    slider=(100, 10_000),
                    log=True,
                ),
                "seed": SEED,
                "follow": RowChoice("Follow", 1, "players"),
                "band": Tick(
                    "Show the 95% band",
                    "on",
                    help="The highest-density interval for the probability of winning, if you "
                    "had only the simulation to go on.",
                ),
            },
            open=True,
        ),
        Section(
            "games",
            "Chance or skill?",
            """Here are the same scores and weights in both kinds of game. With skill, a lead counts
            twice: as points in hand, and as evidence of who is better. The larger the weights, the
            less the two games differ.""",
            [
                Output("both-games", "The probability of winning the match", Match.both_games),
                Output("next-point", "The probability of taking the next point", Match.next_point),
            ],
        ),
    ],
)
