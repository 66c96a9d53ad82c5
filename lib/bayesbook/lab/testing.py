"""Testing up to eight rival hypotheses about a chance."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from bayesbook import charts, data
from bayesbook.inference.symbolic import Real
from bayesbook.lab import binomial, evidence, hypotheses, predictions, summaries, trials
from bayesbook.lab.evidence import Widths
from bayesbook.lab.fields import Option, RowChoice
from bayesbook.lab.hypotheses import OWN, Hypotheses
from bayesbook.lab.page import Lab, Output, Section

_VIEW_HELP = (
    "Conditional: as if each hypothesis were true. Joint: each scaled by its probability. "
    "Marginal: the joint pieces added up."
)
_VIEWS = {
    "conditional": "Conditional",
    "joint": "Joint, overlaid",
    "stacked": "Joint, stacked",
    "marginal": "Marginal",
}


def _view(start: str) -> Option:
    return Option("View", start, _VIEWS, help=_VIEW_HELP)


def _is(key: str, *options: str) -> Callable[[Hypotheses], Real]:
    return lambda analysis: sum(1 * (getattr(analysis.given, key) == one) for one in options) > 0


def _joint_beliefs(view: str, chart: Callable[..., charts.Plot], after: bool) -> Output:
    title = "After the data" if after else "Before the data"

    def make(analysis: Hypotheses) -> charts.Plot:
        window = analysis.window if after else (0, 1)
        return chart(analysis.weighted(after), count=analysis.count, window=window, title=title)

    description = f"{title}: each hypothesis, scaled by its probability"
    return Output(f"{view}-{'after' if after else 'before'}", description, make, _is("view", view))


def _forecasts(
    name: str, after: bool, options: Callable[[Any], dict[str, Any]]
) -> Sequence[Output]:
    """The four views of a forecast, of which the field `<name>_view` picks one."""
    key, what = f"{name}_view", "further trials" if after else "your data"

    def overlaid(analysis: Hypotheses) -> charts.Plot:
        joint = _is(key, "joint")(analysis)
        weights = [np.where(joint, weight, 1.0) for weight in analysis.mixtures[after].weights]
        rivals = analysis.rivals(after, weights)
        return charts.overlaid_forecasts(rivals, count=analysis.count, **options(analysis))

    def stacked(analysis: Hypotheses) -> charts.Plot:
        rivals = analysis.weighted(after)
        return charts.piled_forecasts(rivals, count=analysis.count, **options(analysis))

    def marginal(analysis: Hypotheses) -> charts.Plot:
        title, belief = analysis.average.name, analysis.mixtures[after]
        if after:
            return predictions.plot(analysis, title, belief)
        return charts.summarised_forecast(
            belief, style=charts.PRIOR, title=title, **options(analysis)
        )

    return [
        Output(
            f"{name}-each", f"Each forecast of {what}", overlaid, _is(key, "conditional", "joint")
        ),
        Output(
            f"{name}-stacked", f"The weighted forecasts of {what}", stacked, _is(key, "stacked")
        ),
        Output(
            f"{name}-average", f"The average forecast of {what}", marginal, _is(key, "marginal")
        ),
    ]


def _forecasters(analysis: Hypotheses) -> list[charts.Rival]:
    average = charts.Rival(analysis.average.name, analysis.mixtures[1], charts.POSTERIOR)
    return [*analysis.rivals(after=True), average]


def _forecaster(analysis: Hypotheses) -> summaries.Summary:
    return summaries.of_rival(analysis, analysis.unless_preset(analysis.given.forecaster, 1))


def _one_forecast(analysis: Hypotheses) -> charts.Plot:
    chosen = _forecaster(analysis)
    return predictions.plot(analysis, chosen.name, chosen.beliefs[1])


_EVIDENCE = Section(
    "evidence",
    "The evidence",
    """The marginal likelihood, p(data), is the probability that a hypothesis gave to your counts.
    A Bayes factor is the ratio of two of them, and {ref}`strength-of-evidence` helps you to judge
    its size.""",
    [
        Output(
            "heights",
            "How to read the main plot",
            lambda _: (
                "In the main plot, BF₁₀ is the height of the prior's dot over that of the "
                "posterior's. The wheel is filled as far as the probability of H₁."
            ),
            _is("test", "binomial"),
        ),
        Output("verdict", "The binomial test", evidence.verdict, _is("test", "binomial")),
        Output("scores", "The probability and the score of each hypothesis", evidence.scores),
        Output("success", "Each marginal likelihood", lambda a: evidence.success(a, joint=False)),
        Output(
            "joint-success",
            "Each marginal likelihood times its prior probability",
            lambda a: evidence.success(a, joint=True),
            _is("test", "rivals"),
        ),
        Output(
            "preset-probabilities",
            "The probabilities of H₀ and H₁ before and after the data",
            evidence.probabilities,
            _is("test", "binomial"),
        ),
        binomial.DATA_TABLE,
    ],
    fields=evidence.FIELDS,
    open=True,
)
_WIDTH = Section(
    "width",
    "Does the prior's width matter?",
    """Keep the centre of a beta prior, and make it wider or narrower. A conclusion that holds at
    every reasonable width is robust. A very wide prior usually loses,
    for the reason given in {ref}`parsimony`.""",
    [
        Output(
            "widths",
            "The Bayes factor for priors from very wide to very narrow",
            lambda a: Widths(a).plot(),
            lambda a: Widths(a).vary,
        ),
        Output(
            "width-table",
            "The Bayes factor at other widths",
            lambda a: Widths(a).table(),
            lambda a: Widths(a).vary,
        ),
        Output(
            "no-width",
            "Why the width does not matter",
            lambda _: (
                "There is nothing to vary: either this hypothesis is a spike, which has no "
                "width, or at most one hypothesis has any probability left."
            ),
            lambda a: 1 * Widths(a).vary == 0,
        ),
    ],
    fields={"widen": RowChoice("Vary the prior of", 2, "hypotheses", when=OWN)},
    open=True,
)
_BELIEFS = Section(
    "beliefs",
    "Prior and posterior",
    """The data teach you two things at once: which hypothesis to trust, and where θ lies within
    each. If you need an estimate and no hypothesis has won outright, use them all together, as in
    {ref}`plethora-of-pancakes`.""",
    [
        *summaries.panels(_is("view", "conditional")),
        *(
            _joint_beliefs(view, chart, after)
            for view, chart in (("joint", charts.overlaid), ("stacked", charts.piled))
            for after in (False, True)
        ),
        Output(
            "marginal",
            "All hypotheses together, before and after the data",
            lambda a: a.average.plot(),
            _is("view", "marginal"),
        ),
        Output("after", "After the data", lambda a: summaries.table(a, True, a.average)),
        Output("before", "Before the data", lambda a: summaries.table(a, False, a.average)),
    ],
    fields={
        "view": _view("marginal"),
        "axis": summaries.AXIS,
        **summaries.FIELDS,
        **summaries.panel_fields({"view": ("conditional", "marginal")}),
    },
)
_EXPECTED = Section(
    "expected",
    "What each one predicted",
    """Before the data, each hypothesis spread a probability of 1 over the counts that you might
    see. Its height at the count that you did see is its marginal likelihood.""",
    _forecasts("expected", False, lambda a: {"trials": a.trials, "observed": a.data["successes"]}),
    fields={"expected_view": _view("conditional")},
)
_TRIALS = Section(
    "trials",
    "Trial by trial",
    """You may watch the evidence as it comes in, and stop whenever you like.
    {ref}`evidence-accumulation` explains why. Bayes factors here follow your choices under
    *The evidence*.""",
    [
        trials.NO_ORDER,
        Output(
            "along",
            "What you follow, after each trial",
            evidence.along,
            lambda a: trials.known(a) & (a.given.track != "posterior"),
        ),
        Output(
            "probabilities-along",
            "The probability of each hypothesis after each trial",
            evidence.probabilities_along,
            lambda a: trials.known(a) & (a.given.track == "posterior"),
        ),
        Output(
            "table-along",
            "What you follow, after each trial",
            evidence.table_along,
            lambda a: trials.known(a) & a.given.every_trial,
        ),
    ],
    fields={"track": evidence.TRACK, **trials.FIELDS},
)
_PREDICTIONS = Section(
    "predictions",
    "Predictions",
    """You need not pick a winner to make a forecast. Let each hypothesis predict, and weigh its
    prediction by its posterior probability.""",
    [
        *_forecasts("forecast", True, predictions.options),
        Output(
            "forecast",
            "One forecast, with its range",
            _one_forecast,
            lambda a: _is("forecast_view", "conditional")(a) & _forecaster(a).stands,
        ),
        Output(
            "forecast-summary",
            "Successes in the further trials",
            lambda a: predictions.summary(a, a.average),
        ),
        Output(
            "every-count",
            "The probability of every count",
            lambda a: predictions.every_count(a, _forecasters(a)),
            lambda a: a.given.every_count,
        ),
    ],
    fields={
        "forecast_view": _view("marginal"),
        "forecaster": RowChoice(
            "Show in detail", 2, "hypotheses", when=OWN | {"forecast_view": ("conditional",)}
        ),
        **predictions.FIELDS,
    },
)

LAB = Lab(
    "testing",
    Hypotheses,
    {
        "Your data": binomial.data_fields(source="counts", **data.SPUN_PENNY),
        "Your hypotheses": hypotheses.FIELDS,
    },
    [
        Output(
            "savage-dickey",
            "H₁ before and after the data, its heights at the value of H₀, and a probability wheel",
            evidence.savage_dickey,
            _is("test", "binomial"),
        ),
        Output(
            "probabilities",
            "The probability of each hypothesis before and after the data",
            evidence.probabilities,
            _is("test", "rivals"),
        ),
    ],
    [_EVIDENCE, _WIDTH, _BELIEFS, _EXPECTED, _TRIALS, _PREDICTIONS],
)
