"""Learning π from Buffon's needle, thrown by the computer or by the reader."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from bayesbook import Beta, charts, needle, text
from bayesbook.inference.checks import MAX_TRIALS
from bayesbook.inference.symbolic import Real, cases, plain
from bayesbook.lab import tables, wording
from bayesbook.lab.fields import SEED, Field, Number, Option, Tick
from bayesbook.lab.page import Analysis, Lab, Output, Problem, Section
from bayesbook.lab.summaries import mass_field, percentage
from bayesbook.lab.tables import Cell, Table

MOST_SIMULATED = 1_000_000
_MOST_DRAWN = 500
_SIMULATED, _COUNTED = {"source": ("simulated",)}, {"source": ("counts",)}
_ON_CHANCE, _ON_PI = {"prior": ("chance",)}, {"prior": ("pi",)}


class _Belief(needle.BeliefAboutPi):
    """The belief after so many throws, from whichever kind of prior the reader chose."""

    def __init__(self, given: Any, *, crossings: Real = 0, throws: Real = 0) -> None:
        self._given, self._counts = given, {"crossings": crossings, "throws": throws}
        self.length = given.length

    @cached_property
    def _implied(self) -> needle.ImpliedPi:
        chance = Beta(self._given.alpha, self._given.beta)
        return needle.ImpliedPi(chance, self.length).update(**self._counts)

    @cached_property
    def _direct(self) -> needle.DirectPi:
        return needle.DirectPi(self._given.lower, self._given.upper, self.length, **self._counts)

    def _chosen(self, ask: Callable[[needle.BeliefAboutPi], Real]) -> Real:
        direct = self._given.prior == "pi"
        return cases(direct, lambda: ask(self._direct), lambda: ask(self._implied))

    def pdf(self, value: Real) -> Real:
        return self._chosen(lambda belief: belief.pdf(value))

    def chance_pdf(self, chance: Real) -> Real:
        return self._chosen(lambda belief: belief.chance_pdf(chance))

    def ppf(self, probability: Real) -> Real:
        return self._chosen(lambda belief: belief.ppf(probability))

    def _log_between(self, low: Real, high: Real) -> Real:
        return self._chosen(lambda belief: belief.log_probability_between(low, high))


class Throws(Analysis):
    @cached_property
    def simulated(self) -> Real:
        return self.given.source == "simulated"

    @cached_property
    def crossings(self) -> Real:
        given = self.given
        return cases(
            self.simulated,
            lambda: needle.count_crossings(given.throws, length=given.length, seed=given.seed),
            lambda: given.crossings,
        )

    @cached_property
    def prior(self) -> _Belief:
        return _Belief(self.given)

    @cached_property
    def posterior(self) -> _Belief:
        return _Belief(self.given, crossings=self.crossings, throws=self.given.throws)

    @cached_property
    def digits(self) -> Real:
        """Enough significant digits to tell the ends of the interval apart."""
        low, high = self.posterior.central_interval(self.given.mass)
        needed = wording.digits_to_part(np.maximum(1 - low / high, 1e-8), spare=1.5)
        return plain(np.maximum(needed, 3))

    def problems(self) -> Iterator[Problem]:
        given, direct = self.given, self.given.prior == "pi"
        throws = text.fixed(given.throws, 0)
        yield Problem(
            "throws",
            self.simulated & (given.throws > MOST_SIMULATED),
            f"{throws} throws are too many to simulate; the most is {MOST_SIMULATED:,}.",
        )
        yield Problem(
            "crossings",
            (given.source == "counts") & (given.crossings > given.throws),
            f"{text.fixed(given.crossings, 0)} is more than the number of throws, {throws}.",
        )
        yield Problem(
            "lower",
            direct & (given.lower < 2 * given.length),
            f"{text.given(given.lower)} is below {text.given(2 * given.length)}, twice the "
            "needle's length. So small a π would make the chance of a crossing exceed 1.",
        )
        yield Problem(
            "upper",
            direct & (given.lower > given.upper / 1.001),
            f"{text.given(given.upper)} is not above the lower limit, {text.given(given.lower)}, "
            "by at least 0.1%.",
        )
        yield Problem(
            "high",
            given.high <= given.low,
            f"{text.given(given.high)} is not above the start of the range, "
            f"{text.given(given.low)}.",
        )

    def reading(self) -> str:
        given, posterior = self.given, self.posterior
        noun = text.choose(self.simulated, "simulated throw", "throw")
        throws = wording.counted(given.throws, f"{noun}", f"{noun}s")
        seen = f"With {wording.counted(self.crossings, 'crossing', 'crossings')} in {throws}"
        opening = text.choose(
            given.throws > 0, seen, "With no throws yet, and so by the prior alone"
        )
        low, median, high = (text.number(posterior.ppf(area), self.digits) for area in self._areas)
        caution = text.choose(
            (given.throws > 0) & (self.crossings == 0),
            " Without a crossing, a larger π always fits better, so only your prior holds it down.",
            "",
        )
        return (
            f"{opening}, your median for π is {median}, and you are {percentage(given.mass)} sure "
            f"that it lies from {low} to {high}.{caution}"
        )

    def python(self) -> str:
        given, direct = self.given, self.given.prior == "pi"

        def listed(*values: Real) -> str:
            return ", ".join(f"{text.literal(value)}" for value in values)

        crossings = text.choose(
            self.simulated,
            f"needle.count_crossings(throws, length=length, seed={listed(given.seed)})",
            listed(given.crossings),
        )
        prior = text.choose(
            direct,
            f"needle.DirectPi({listed(given.lower, given.upper)}, length)",
            f"needle.ImpliedPi(Beta({listed(given.alpha, given.beta)}), length)",
        )
        return (
            f"from bayesbook import {text.choose(direct, '', 'Beta, ')}needle\n\n"
            f"length, throws = {listed(given.length, given.throws)}\n"
            f"crossings = {crossings}\n"
            f"prior = {prior}\n"
            "posterior = prior.update(crossings=crossings, throws=throws)\n"
            f"print(posterior.median(), *posterior.central_interval({listed(given.mass)}))\n"
            f"print(posterior.probability_between({listed(given.low, given.high)}))"
        )

    @cached_property
    def _areas(self) -> tuple[Real, Real, Real]:
        """The areas below the lower limit, the median and the upper limit."""
        return (1 - self.given.mass) / 2, 0.5, (1 + self.given.mass) / 2

    def _number(self, value: Real) -> Cell:
        return tables.number(value, np.maximum(self.digits, 5))

    def _before_and_after(self, cells: dict[str, Callable[[_Belief], Cell]]) -> Table:
        rows = [
            (tables.words(name), cell(self.prior), cell(self.posterior))
            for name, cell in cells.items()
        ]
        return Table.of_rows(("Summary", "Prior", "Posterior"), rows)

    def _quantiles(
        self, ppf: Callable[[_Belief, Real], Real]
    ) -> dict[str, Callable[[_Belief], Cell]]:
        def at(area: Real) -> Callable[[_Belief], Cell]:
            return lambda belief: self._number(ppf(belief, area))

        lower, median, upper = map(at, self._areas)
        level = percentage(self.given.mass)
        return {"Median": median, f"{level} lower limit": lower, f"{level} upper limit": upper}

    def pi_table(self) -> Table:
        given = self.given
        direct = given.prior == "pi"
        certain = direct & (given.low <= given.lower) & (given.high >= given.upper)

        def mass(belief: _Belief) -> Cell:
            log_mass = belief.log_probability_between(given.low, given.high)
            return wording.probability(log_mass, certain)

        name = f"Probability of {text.given(given.low)} to {text.given(given.high)}"
        return self._before_and_after(self._quantiles(_Belief.ppf) | {name: mass})

    def chance_table(self) -> Table:
        return self._before_and_after(self._quantiles(_Belief.chance_ppf))

    def throws_table(self) -> Table:
        counts = {"throws": self.given.throws, "crossings": self.crossings}
        best = tables.either(
            self.crossings > 0,
            lambda: self._number(needle.estimate(length=self.given.length, **counts)),
            lambda: tables.words("none"),
        )
        throws = text.choose(self.simulated, "Simulated throws", "Throws")
        headings = f"{throws}", "Crossings", "Maximum likelihood π"
        return Table.of_rows(headings, [(*map(tables.count, counts.values()), best)])

    def beliefs(self, of_chance: bool = False) -> charts.Plot:
        return charts.fitted_needle_update(
            self.prior, self.posterior, mass=self.given.mass, of_chance=of_chance
        )

    def floor(self) -> charts.Plot:
        given = self.given
        drawn = plain(np.minimum(given.throws, _MOST_DRAWN))
        part = text.choose(drawn < given.throws, f"The first {_MOST_DRAWN} of ", "")
        return charts.needle_floor(
            needle.throw(drawn, length=given.length, seed=given.seed),
            marked=given.marked,
            title=f"{part}{wording.counted(given.throws, 'simulated throw', 'simulated throws')}",
        )


def _shape(label: str, **options: Any) -> Number:
    return Number(label, 1, 0.5, 1_000_000, slider=(0.5, 100), log=True, when=_ON_CHANCE, **options)


_THROWS: dict[str, Field] = {
    "source": Option(
        "Throws from", "simulated", {"simulated": "A simulation", "counts": "My own counts"}
    ),
    "throws": Number("Throws", 100, 0, MAX_TRIALS, whole=True, slider=(1, 100_000), log=True),
    "crossings": Number(
        "Crossings",
        50,
        0,
        MAX_TRIALS,
        whole=True,
        slider=(0, 100),
        when=_COUNTED,
        help="How many of the needles came to rest across a line.",
    ),
    "length": Number(
        "Needle length",
        0.8,
        0.001,
        1,
        slider=(0.01, 1),
        help="As a share of the distance between the lines, such as 0.8, 80% or 2/3.",
    ),
    "seed": replace(SEED, when=_SIMULATED),
}
_PRIOR: dict[str, Field] = {
    "prior": Option(
        "Prior",
        "chance",
        {"chance": "A beta, on the chance θ", "pi": "Flat, on π itself"},
        help="A needle crosses with chance θ = 2 × length ÷ π, so a belief about either one is "
        "also a belief about the other.",
    ),
    "alpha": _shape("α"),
    "beta": _shape(
        "β", help="With both at 1 the prior is flat for θ. A larger α expects more crossings."
    ),
    "lower": Number("π is at least", 2, 0.002, 100, slider=(2, 3), when=_ON_PI),
    "upper": Number(
        "π is at most",
        4,
        0.002,
        100,
        slider=(3.2, 10),
        when=_ON_PI,
        help="A circle drawn inside a square shows that π lies between 2 and 4.",
    ),
}

LAB = Lab(
    "needle",
    Throws,
    {"Your needles": _THROWS, "Your prior": _PRIOR},
    [Output("belief", "Belief about π before and after the throws", Throws.beliefs)],
    [
        Section(
            "needles",
            "The floor",
            """Each needle lands at a random place and angle. {ref}`buffon-needle` explains why the
            share that cross a line has anything to do with circles.""",
            [Output("floor", "The needles where they fell", Throws.floor, lambda a: a.simulated)],
            fields={"marked": Tick("Mark the needles that cross", "on")},
            open=True,
            when=_SIMULATED,
        ),
        Section(
            "estimates",
            "Estimates of π",
            """The maximum likelihood estimate is the value that predicts your count best; it needs
            at least one crossing. The median and the central interval also use your prior, and the
            interval shows how much is still in doubt. {ref}`needle-posteriors` has those of eleven
            published experiments.""",
            [
                Output("throws", "The throws", Throws.throws_table),
                Output("pi", "Belief about π", Throws.pi_table),
            ],
            fields={
                "mass": mass_field(),
                "low": Number("A range from", 3, 0, 1_000_000, slider=(2, 3.14)),
                "high": Number(
                    "To",
                    3.2,
                    0,
                    1_000_000,
                    slider=(3.15, 5),
                    help="The table gives the probability that π lies in this range.",
                ),
            },
            open=True,
        ),
        Section(
            "chance",
            "The chance of a crossing",
            """This is the same belief on another scale. A high chance means a low π, so the ends of
            the interval change places. A prior that is flat on one scale is not flat on the other,
            as {ref}`chance-to-pi` shows.""",
            [
                Output(
                    "chance-belief",
                    "Belief about the chance of a crossing before and after the throws",
                    lambda a: a.beliefs(of_chance=True),
                ),
                Output("chance", "Belief about the chance θ", Throws.chance_table),
            ],
            open=True,
        ),
    ],
)
