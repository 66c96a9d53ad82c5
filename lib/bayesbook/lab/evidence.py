"""How the hypotheses fared: on all the data, trial by trial, and with other priors."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter
from typing import Any

import numpy as np

from bayesbook import charts, log_p_value, text
from bayesbook.charts.outline import SEEN_MASS
from bayesbook.explore import pick
from bayesbook.inference.checks import MAX_TRIALS, SHAPE
from bayesbook.inference.symbolic import Real, each, span, vector
from bayesbook.inference.undecided import point_or_beta
from bayesbook.lab import summaries, tables, trials
from bayesbook.lab.choosing import label
from bayesbook.lab.fields import Field, Option, RowChoice
from bayesbook.lab.hypotheses import OWN, Hypotheses
from bayesbook.lab.tables import Cell, Column, Table

_TRACKS = {
    "factor": "Bayes factor",
    "posterior": "Posterior probability",
    "likelihood": "Marginal likelihood",
    "joint": "The same × prior probability",
}
_STOPS_IN_A_DECADE = 10
_LEFT = 66

FIELDS: dict[str, Field] = {
    "against": Option(
        "Compare each with",
        "one",
        {"one": "One hypothesis", "best": "The best predictor", "rest": "All the rest"},
        when=OWN,
        help="Against all the rest, the Bayes factor is the posterior odds over the prior odds.",
    ),
    "reference": RowChoice("Which one", 1, "hypotheses", when=OWN | {"against": ("one",)}),
    "form": Option(
        "Give the Bayes factor",
        "over",
        {"over": "As BF₁₀", "under": "As BF₀₁", "log": "As ln BF₁₀"},
        help="BF₁₀ puts H₁, or each rival in turn, on top. BF₀₁ is 1 over that.",
    ),
}
TRACK = Option("Follow", "factor", _TRACKS, when=trials.IN_ORDER)


def _factor_cell(given: Any, log_factor: Real) -> Cell:
    def written() -> Cell:
        factor = np.where(given.form == "under", -log_factor, log_factor)
        as_log = given.form == "log"
        return tables.either(
            as_log, lambda: tables.logarithm(log_factor), lambda: tables.from_log(factor)
        )

    return tables.either(np.isnan(log_factor), lambda: tables.words("–"), written)


def _factor_name(analysis: Hypotheses, own: str, *, as_log: Real = True) -> str:
    """Which way round the Bayes factor of the hypothesis called `own` is given."""
    form, other = analysis.given.form, analysis.comparator
    pair = text.choose(form == "under", f"{other} over {own}", f"{own} over {other}")
    return f"{text.choose(as_log & (form == 'log'), 'ln ', '')}BF, {pair}"


def scores(analysis: Hypotheses) -> Table:
    before, after = (mixture.log_weights for mixture in analysis.mixtures)
    factors = analysis.log_factors(analysis.data)
    return Table(
        Column("Name", [tables.words(name) for name in analysis.names]),
        Column("Prior", [tables.from_log(weight) for weight in before]),
        Column("Posterior", [tables.from_log(weight) for weight in after]),
        Column(
            _factor_name(analysis, "this"), [_factor_cell(analysis.given, one) for one in factors]
        ),
        Column("ln p(data)", [tables.logarithm(one) for one in analysis.log_scores]),
        keep=analysis.used,
    )


def verdict(analysis: Hypotheses) -> Table:
    """The binomial test in a few numbers, with the classical one beside it."""
    given, log_factor = analysis.given, analysis.log_scores[1] - analysis.log_scores[0]
    side = 1 * (given.alternative == "above") - 1 * (given.alternative == "below")
    log_p = log_p_value(**analysis.data, chance=given.null, side=side)
    columns = {
        "BF₁₀": tables.from_log(log_factor),
        "BF₀₁": tables.from_log(-log_factor),
        "ln BF₁₀": tables.logarithm(log_factor),
        "Exact p-value": tables.from_log(log_p),
    }
    name = tables.words(text.choose(side == 0, "Two-sided", "One-sided"))
    return Table.of_rows(("Test", *columns), [(name, *columns.values())])


def savage_dickey(analysis: Hypotheses) -> charts.Plot:
    """The binomial test, labelled with the very cells that the tables show."""
    given, summary = analysis.given, summaries.of_rival(analysis, 1)
    log_factor = analysis.log_factors(analysis.data)[1]
    name = label(given.form, {"over": "BF₁₀", "under": "BF₀₁", "log": "ln BF₁₀"})
    _, _, centre, interval, _ = (cell.shown for cell in summary.cells(after=True))
    seen = summary.beliefs[1].central_interval(SEEN_MASS)
    plot = charts.heights_at_null(
        summary.beliefs[0],
        **analysis.data,
        null=given.null,
        words=(
            f"{name} = {_factor_cell(given, log_factor).shown}",
            f"Under H₁, the {given.estimate} is {centre}",
            f"Bar: {summaries.interval_name(given)}, {interval}",
        ),
        marked=summary.region(after=True),
        window=analysis.window_round([(given.null, given.null), seen]),
        zooms=True,
        height=110,
    )
    plot.y = replace(plot.y, title="Density under H₁; the dots give its height at H₀")
    plot.text(
        plot.width - 24, 10 - plot.top, "Filled: H₁", charts.GUIDE, align="right", pixels=True
    )
    return plot


def probabilities(analysis: Hypotheses) -> charts.Plot:
    series = [
        (name, style, mixture.log_weights)
        for name, style, mixture in zip(
            ("Prior", "Posterior"), (charts.PRIOR, charts.POSTERIOR), analysis.mixtures, strict=True
        )
    ]
    title = "Probability of each hypothesis"
    return charts.rival_shares(analysis.names, series, count=analysis.count, title=title)


def success(analysis: Hypotheses, joint: bool) -> charts.Plot:
    """Bars of the marginal likelihoods, or of their products with the prior probabilities."""
    weights = analysis.mixtures[0].log_weights
    logs = [
        score + weight if joint else score
        for score, weight in zip(analysis.log_scores, weights, strict=True)
    ]
    return charts.rival_shares(
        analysis.names,
        [("", charts.DATA, logs)],
        count=analysis.count,
        log_most=np.max(np.where(analysis.used, vector(logs), -np.inf)),
        title="The same × prior probability" if joint else "How well each predicted your counts",
    )


def _tracked(analysis: Hypotheses, stops: trials.Stops) -> list[Real]:
    """For each hypothesis, the logarithm of what the reader follows, at each stop."""
    track, mixture = analysis.given.track, analysis.mixtures[0]
    total = mixture.log_marginal_likelihood(**stops.data)
    tracked = []
    factors = analysis.log_factors(stops.data)
    for prior, weight, factor in zip(analysis.priors, mixture.log_weights, factors, strict=True):
        score = prior.log_marginal_likelihood(**stops.data)
        share = np.where(track == "joint", score + weight, score + weight - total)
        tracked.append(
            np.where(track == "factor", factor, np.where(track == "likelihood", score, share))
        )
    return tracked


def along(analysis: Hypotheses) -> charts.Plot:
    """Whatever is followed, on a scale of powers of ten."""
    given, stops = analysis.given, trials.Stops(analysis)
    sign = np.where((given.track == "factor") & (given.form == "under"), -1, 1)
    logs = zip(analysis.entered, _tracked(analysis, stops), strict=True)
    series = {one.name: np.where(one.used, sign * values, 0.0) for one, values in logs}
    names = _TRACKS | {
        "factor": _factor_name(analysis, "each", as_log=False),
        "joint": "Marginal likelihood × prior probability",
    }
    return charts.factor_curves(
        stops.trials,
        series,
        x_axis=stops.axis,
        of=label(given.track, names),
        styles=charts.RIVALS,
        count=analysis.count,
        left=_LEFT,
    )


def probabilities_along(analysis: Hypotheses) -> charts.Plot:
    stops = trials.Stops(analysis)
    return charts.curves(
        stops.trials,
        dict(zip(analysis.names, map(np.exp, _tracked(analysis, stops)), strict=True)),
        x_axis=stops.axis,
        y_axis=charts.Axis("Posterior probability", -0.02, 1.02, ticks=(0, 0.5, 1)),
        styles=charts.RIVALS,
        count=analysis.count,
    )


def table_along(analysis: Hypotheses) -> Table:
    given, stops = analysis.given, trials.Stops(analysis)

    def cell(log_value: Real) -> Cell:
        factor = given.track == "factor"
        return tables.either(
            factor, lambda: _factor_cell(given, log_value), lambda: tables.from_log(log_value)
        )

    columns = stops.columns()
    for place, values in enumerate(_tracked(analysis, stops)):
        name = analysis.names[place]
        headings = {
            "factor": _factor_name(analysis, name),
            "posterior": f"p({name} | data)",
            "likelihood": f"p(data | {name})",
            "joint": f"p({name} and data)",
        }
        wanted = analysis.used[place] & ((given.track != "factor") | (analysis.reference != place))
        columns.append(Column(label(given.track, headings), tables.column(cell, values), wanted))
    return Table(*columns)


class Widths:
    """One beta's Bayes factor over all the rest, as its worth α + β varies and its mean stays."""

    def __init__(self, analysis: Hypotheses) -> None:
        self._analysis = analysis
        place = analysis.unless_preset(analysis.given.widen, 1)
        self.name = f"{pick(analysis.names, place)}"
        self._alpha, self._beta, self._lower, self._upper = (
            pick(list(map(attrgetter(part), analysis.entered)), place)
            for part in ("row.alpha", "row.beta", "lower", "upper")
        )
        self._own = pick(analysis.over_rest(analysis.data), place)
        self._rest = pick(analysis.log_scores, place) - self._own
        self._decade = np.log10(self._alpha + self._beta)
        reach = np.maximum(self._decade, np.log10(analysis.trials + 1)) + 1
        self._first = np.minimum(np.floor(self._decade + 1e-9), -1)
        self._last = np.minimum(np.maximum(np.ceil(reach - 1e-9), 3), np.log10(MAX_TRIALS))

    @property
    def vary(self) -> Real:
        """Whether there is a width to vary, and a rest that it could matter to."""
        return (self._lower < self._upper) & (self._own < np.inf)

    def _prior(self, decade: Real) -> Any:
        scale = 10.0 ** (decade - self._decade)
        alpha, beta = (np.maximum(scale * one, SHAPE.low) for one in (self._alpha, self._beta))
        return point_or_beta(alpha, beta, self._lower, self._upper)

    def _log_factor(self, decade: Real) -> Real:
        return self._prior(decade).log_marginal_likelihood(**self._analysis.data) - self._rest

    def _decades(self, stops: int) -> Real:
        return self._first + span((self._last - self._first) * stops + 1) / stops

    def plot(self) -> charts.Plot:
        decades, last = self._decades(_STOPS_IN_A_DECADE), np.maximum(self._last, self._decade)
        x_axis = charts.Axis.of_decades("α + β, from wide to narrow", self._first, last)
        return charts.factor_curves(
            decades,
            {self.name: each(self._log_factor, decades)},
            x_axis=x_axis,
            dots=[(self._decade, self._own)],
            of=f"Bayes factor over {self._analysis.unless_preset('the rest', 'H₀')}",
            title=f"{self.name} (the dot is your prior)",
            left=_LEFT,
        )

    def table(self) -> Table:
        decades = self._decades(1)

        def written(write: Callable[[Real], Cell]) -> Cell:
            return tables.column(write, decades)

        return Table(
            Column("α + β", written(lambda decade: tables.number(10.0**decade))),
            Column(
                "Prior", written(lambda decade: tables.words(text.describe(self._prior(decade))))
            ),
            Column(
                "Bayes factor", written(lambda decade: tables.from_log(self._log_factor(decade)))
            ),
        )
