"""Forecasts of further trials, from each rival and from their average."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from bayesbook import CountForecast, charts, text
from bayesbook.inference.regions import Region, ends, union
from bayesbook.inference.symbolic import Real, each, span
from bayesbook.lab import summaries, tables
from bayesbook.lab.binomial import Binomial
from bayesbook.lab.choosing import by_key, label
from bayesbook.lab.fields import Field, Number, Option, Tick
from bayesbook.lab.page import Problem
from bayesbook.lab.tables import Cell, Column, Table

MOST_TRIALS = 10_000
_RANGES = {"central": "Central", "highest": "Most probable", "custom": "My own limits"}
_CUSTOM = {"range": ("custom",)}

FIELDS: dict[str, Field] = {
    "future": Number(
        "Further trials",
        10,
        1,
        MOST_TRIALS,
        whole=True,
        slider=(1, 100),
        help="With no data, the forecasts come from the priors.",
    ),
    "scale": Option("Show successes as", "counts", {"counts": "Counts", "shares": "Shares"}),
    "range": Option(
        "Range",
        "central",
        _RANGES,
        help="Counts are whole, and equally probable ones enter together, so a range usually holds "
        "more than you ask for.",
    ),
    "range_mass": summaries.mass_field(when={"range": ("central", "highest")}),
    "fewest": Number("Fewest successes", 0, 0, MOST_TRIALS, whole=True, when=_CUSTOM),
    "most": Number("Most successes", 5, 0, MOST_TRIALS, whole=True, when=_CUSTOM),
    "every_count": Tick("List the probability of every count", "off"),
}


def problems(given: Any) -> Iterator[Problem]:
    yield Problem(
        "fewest",
        (given.range == "custom") & (given.fewest > np.minimum(given.most, given.future)),
        f"{text.fixed(given.fewest, 0)} is above the most successes, "
        f"{text.fixed(np.minimum(given.most, given.future), 0)}.",
    )


def _unit(given: Any) -> Real:
    return np.where(given.scale == "shares", 1 / given.future, 1.0)


def _range(given: Any, forecast: CountForecast) -> Region:
    makers = {
        "central": lambda: union((forecast.central_range(given.range_mass),)),
        "highest": lambda: forecast.highest_mass_region(given.range_mass),
        "custom": lambda: union(((given.fewest, np.minimum(given.most, given.future)),)),
    }
    found: Region = by_key(given.range, makers)
    return found


def options(analysis: Binomial) -> dict[str, Any]:
    """What every plot of further trials takes."""
    return {"trials": analysis.given.future, "as_share": analysis.given.scale == "shares"}


def plot(analysis: Binomial, name: str, belief: Any) -> charts.Plot:
    given = analysis.given
    mass = summaries.percentage(given.range_mass)
    names = {
        "central": f"Central {mass}",
        "highest": f"Most probable {mass}",
        "custom": "Your range",
    }
    region = label(given.range, names), _range(given, CountForecast(belief, given.future))
    return charts.summarised_forecast(
        belief, style=charts.POSTERIOR, region=region, title=name, **options(analysis)
    )


def summary(analysis: Binomial, average: summaries.Summary | None = None) -> Table:
    given = analysis.given
    digits = np.where(given.future > 999, 5, 3)

    def row(rival: summaries.Summary) -> list[Cell]:
        forecast = CountForecast(rival.beliefs[1], given.future)
        region = _range(given, forecast)
        cells = (
            tables.region(summaries.estimate(given, forecast), digits, unit=_unit(given)),
            tables.number(forecast.standard_deviation() * _unit(given)),
            tables.region(region, digits, unit=_unit(given)),
            tables.number(np.sum(each(forecast.probability_between, *ends(region)))),
        )
        return [tables.words(rival.name), *tables.unless(rival.stands, cells, "refuted")]

    return Table.along(
        (
            "Name",
            label(given.estimate, summaries.ESTIMATES),
            "Standard deviation",
            "Range",
            "Inside",
        ),
        lambda place: row(summaries.of_rival(analysis, place)),
        span(analysis.count),
        last=row(average) if average else (),
    )


def every_count(analysis: Binomial, rivals: Sequence[charts.Rival]) -> Table:
    trials, counts = analysis.given.future, span(analysis.given.future + 1)
    shares = tables.column(lambda count: tables.number(count / trials, 4), counts)
    columns = [Column("Successes", tables.column(tables.count, counts)), Column("Share", shares)]
    for rival in rivals:
        logs = rival.belief.log_marginal_likelihood(successes=counts, failures=trials - counts)
        columns.append(Column(rival.name, tables.column(tables.from_log, logs), rival.shown))
    return Table(*columns)
