"""The estimate and the interval that the reader asks for, in tables and in plots."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from bayesbook import Distribution, charts, text
from bayesbook.explore import pick
from bayesbook.inference.regions import Region, ends, union
from bayesbook.inference.symbolic import Real, plain, span
from bayesbook.lab import tables, wording
from bayesbook.lab.binomial import MOST_RIVALS, Binomial, chance
from bayesbook.lab.choosing import by_key, label
from bayesbook.lab.fields import Field, Number, Option, Tick
from bayesbook.lab.page import Copy, Output, Problem
from bayesbook.lab.tables import Cell, Table

ESTIMATES = {"mean": "Mean", "median": "Median", "mode": "Mode"}
_INTERVALS = {
    "central": "Central",
    "highest": "Highest density",
    "support": "Support",
    "custom": "My own limits",
}


def mass_field(**options: Any) -> Number:
    explained = "How much of your belief lies inside the interval, such as 0.95 or 95%."
    return Number("Coverage", 0.95, 0.01, 0.9999, slider=(0.5, 0.99), help=explained, **options)


FIELDS: dict[str, Field] = {
    "estimate": Option(
        "Estimate",
        "mean",
        ESTIMATES,
        help="The balance point, the value with half the belief on each side, or the peak.",
    ),
    "interval": Option(
        "Interval",
        "central",
        _INTERVALS,
        help="A central interval leaves out equal tails. The highest-density one is the shortest. "
        "Support means the chances that the data made more credible.",
    ),
    "mass": mass_field(when={"interval": ("central", "highest")}),
    "factor": Number(
        "Least gain",
        1,
        0.001,
        1_000_000,
        slider=(0.1, 10),
        log=True,
        when={"interval": ("support",)},
        help="Keep each chance whose credibility the data multiplied by at least this much.",
    ),
    "low": chance("From", 0.25, when={"interval": ("custom",)}),
    "high": chance(
        "To",
        0.75,
        when={"interval": ("custom",)},
        help="The tables give the probability that θ lies between your limits.",
    ),
}
AXIS = Option(
    "Axis of θ",
    "fitted",
    {"fitted": "Zoom in if need be", "whole": "Always 0 to 1"},
    help="With much data the posteriors are too narrow to see on the whole axis.",
)


def percentage(mass: Real) -> str:
    return f"{text.given(100 * mass)}%"


def one_value(value: Real) -> Region:
    return union(((value, value),))


def estimate(given: Any, belief: Any) -> Region:
    """The chosen estimate of a belief or a forecast. It is a region, because modes can tie."""
    makers = {
        "mean": lambda: one_value(belief.mean()),
        "median": lambda: one_value(belief.median()),
        "mode": belief.modes,
    }
    found: Region = by_key(given.estimate, makers)
    return found


def interval(given: Any, belief: Distribution, support: Callable[[], Region]) -> Region:
    makers = {
        "central": lambda: union((belief.central_interval(given.mass),)),
        "highest": lambda: union(belief.highest_density_region(given.mass)),
        "support": support,
        "custom": lambda: union(((given.low, given.high),)),
    }
    found: Region = by_key(given.interval, makers)
    return found


def interval_name(given: Any) -> str:
    names = {
        "central": f"{percentage(given.mass)} central interval",
        "highest": f"{percentage(given.mass)} highest-density region",
        "support": f"support interval (× {text.given(given.factor)})",
        "custom": "your interval",
    }
    return label(given.interval, names)


def problems(given: Any) -> Iterator[Problem]:
    yield Problem(
        "high",
        (given.interval == "custom") & (given.high < given.low),
        f"{text.given(given.high)} is below the lower limit, {text.given(given.low)}.",
    )


def _digits_for_ends(region: Region) -> Real:
    """At a limit of its prior, an interval is far narrower than the number of trials suggests."""
    lows, highs = ends(region)
    widest = np.max(np.concatenate([[0.0], (highs - lows) / np.maximum(highs, 1e-300)]))
    needed = wording.digits_to_part(np.maximum(widest, 1e-11), spare=1.2)
    return np.where(widest > 1e-11, needed, 0)


def _held(given: Any, belief: Distribution, region: Region) -> Real:
    """The probability of a region. Where its coverage was asked for, only spikes can add to that.

    Measuring it again would go wrong where a steep density makes an end round to 0 or 1.
    """
    lows, highs = ends(region)

    def central() -> Real:
        low, high, tail = np.min(lows), np.max(highs), (1 - given.mass) / 2
        spikes = belief.probability_between(low, low), belief.probability_between(high, high)
        below = np.where(spikes[0] > 0, belief.cdf(low) - spikes[0], tail)
        return plain(1 - below - np.where(spikes[1] > 0, belief.sf(high), tail))

    def highest() -> Real:
        return plain(np.maximum(given.mass, np.sum(belief.probability_between(lows, lows))))

    measured = dict.fromkeys(["support", "custom"], lambda: belief.probability_in(region))
    return by_key(given.interval, {"central": central, "highest": highest, **measured})


class Summary:
    """One belief before and after the data, as the reader wants it summarised."""

    def __init__(
        self,
        analysis: Binomial,
        name: str,
        prior: Any,
        posterior: Any,
        stands: Real,
        data: Mapping[str, Real] | None = None,
    ) -> None:
        self.analysis, self.name, self.stands = analysis, name, stands
        self.beliefs, self._data = (prior, posterior), data or analysis.data

    def _support(self) -> Region:
        counts = {name: self.stands * count for name, count in self._data.items()}
        found: Region = self.beliefs[0].support_region(**counts, factor=self.analysis.given.factor)
        return found

    def region(self, after: bool) -> Region:
        return interval(self.analysis.given, self.beliefs[after], self._support)

    def cells(self, after: bool, described: bool = True) -> list[Cell]:
        """The name, the belief, its estimate, its interval and the probability of that."""
        belief, region = self.beliefs[after], self.region(after)
        digits = np.maximum(self.analysis.digits, _digits_for_ends(region))
        cells = [
            tables.words(text.describe(belief) if described else "weighted mix"),
            tables.region(estimate(self.analysis.given, belief), digits),
            tables.region(region, digits),
            tables.number(_held(self.analysis.given, belief, region)),
        ]
        cells = tables.unless(self.stands, cells, "refuted") if after else cells
        return [tables.words(self.name), *cells]

    def plot(self) -> charts.Plot:
        analysis, given = self.analysis, self.analysis.given
        share = analysis.data["successes"] / np.maximum(analysis.trials, 1)
        return charts.summarised_update(
            *self.beliefs,
            regions=(self.region(after=False), self.region(after=True)),
            estimates=estimate(given, self.beliefs[1]),
            names=(f"Posterior {given.estimate}", interval_name(given)),
            share=np.where(given.share & (analysis.trials > 0), share, -1.0),
            with_prior=given.prior_curve,
            window=analysis.window,
            title=self.name,
        )

    def sentence(self) -> str:
        """The posterior's estimate and interval, to end a sentence about θ."""
        given = self.analysis.given
        _, _, centre, region, mass = (
            cell.shown for cell in self.cells(after=True, described=False)
        )
        found = f"{interval_name(given)} is {region}"
        ending = text.choose(
            given.interval == "custom", f"the range {region} has probability {mass}", f"the {found}"
        )
        lows, highs = ends(estimate(given, self.beliefs[1]))
        single = np.min(lows) == np.max(highs)
        found = text.choose(single, f"its {given.estimate} is {centre}", "it has no single mode")
        return f"{found}, and {ending}"


def of_rival(analysis: Binomial, place: Real) -> Summary:
    name, stands = (pick(values, place) for values in (analysis.names, analysis.possible))
    prior, posterior = (
        analysis.chosen(place, one) for one in (analysis.priors, analysis.posteriors)
    )
    return Summary(analysis, f"{name}", prior, posterior, stands)


def table(analysis: Binomial, after: bool, average: Summary | None = None) -> Table:
    return Table.along(
        ("Name", *headings(analysis.given)),
        lambda place: of_rival(analysis, place).cells(after),
        span(analysis.count),
        last=average.cells(after, described=False) if average else (),
    )


def headings(given: Any) -> tuple[str, ...]:
    return "Belief", label(given.estimate, ESTIMATES), "Interval", "Inside"


def python(given: Any) -> str:
    """Two expressions, in `prior` and `posterior`, that give the chosen estimate and interval."""
    mass, factor, low, high = map(text.literal, (given.mass, given.factor, given.low, given.high))
    calls = {
        "central": f"posterior.central_interval({mass})",
        "highest": f"posterior.highest_density_region({mass})",
        "support": f"prior.support_region(**data, factor={factor})",
        "custom": f"posterior.probability_between({low}, {high})",
    }
    method = text.choose(given.estimate == "mode", "modes", given.estimate)
    return f"posterior.{method}(), {label(given.interval, calls)}"


def panel_fields(when: Mapping[str, tuple[str, ...]]) -> dict[str, Field]:
    return {
        "prior_curve": Tick("Draw the prior too", "on", when=when),
        "share": Tick("Mark the observed share", "on", when=when),
    }


def _panel(analysis: Binomial, place: Real) -> charts.Plot:
    return of_rival(analysis, place).plot()


def panels(wanted: Callable[[Any], Real]) -> Sequence[Output]:
    """A plot of prior and posterior for each rival that stands, where they are `wanted`."""

    def panel(place: int) -> Output:
        return Output(
            f"update-{place + 1}",
            f"Belief number {place + 1} before and after the data, with its estimate and interval",
            Copy(_panel, place),
            lambda analysis: (
                wanted(analysis) & (analysis.entered[place].used & analysis.possible[place])
            ),
        )

    return [panel(place) for place in range(MOST_RIVALS)]
