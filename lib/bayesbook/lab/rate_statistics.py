"""The eighteen statistics of a test, with their intervals and Monte Carlo errors."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from bayesbook import Beta, charts, text
from bayesbook.charts.outline import POLE_MARGIN, Outline
from bayesbook.inference.classification import (
    FEWEST_DRAWS,
    MOST_DRAWS,
    UNBOUNDED,
    Estimate,
)
from bayesbook.inference.regions import Piece
from bayesbook.inference.symbolic import Real, cases
from bayesbook.lab import tables
from bayesbook.lab.choosing import by_key, label
from bayesbook.lab.diagnosis import Diagnosis, error_cell
from bayesbook.lab.diagnosis_form import LEARNED
from bayesbook.lab.fields import SEED, Field, Number, Option
from bayesbook.lab.summaries import mass_field, percentage
from bayesbook.lab.tables import Cell, Column, Table
from bayesbook.lab.thresholds import share_axis

# Each statistic's name, and what it is. The condition and its absence fill the gaps.
STATISTICS = {
    "prevalence": ("Prevalence", "{0}, before the test"),
    "sensitivity": ("Sensitivity", "Positive, if {0}"),
    "specificity": ("Specificity", "Negative, if {1}"),
    "positive_predictive_value": ("Positive predictive value", "{0}, if positive"),
    "negative_predictive_value": ("Negative predictive value", "{1}, if negative"),
    "false_discovery_rate": ("False discovery rate", "{1}, if positive"),
    "false_omission_rate": ("False omission rate", "{0}, if negative"),
    "false_positive_rate": ("False positive rate", "Positive, if {1}"),
    "false_negative_rate": ("False negative rate", "Negative, if {0}"),
    "true_positive": ("True positive", "{0} and positive"),
    "false_negative": ("False negative", "{0} and negative"),
    "false_positive": ("False positive", "{1} and positive"),
    "true_negative": ("True negative", "{1} and negative"),
    "accuracy": ("Accuracy", "A true result of either kind"),
    "f_measure": ("F-measure", "Harmonic mean of sensitivity and positive predictive value"),
    "pretest_odds": ("Pre-test odds", "Odds of {0}, before the test"),
    "positive_likelihood_ratio": (
        "Positive likelihood ratio",
        "A positive multiplies the odds by this",
    ),
    "negative_likelihood_ratio": (
        "Negative likelihood ratio",
        "A negative multiplies the odds by this",
    ),
}
_SHARES = {key: name for key, (name, _) in STATISTICS.items() if key not in UNBOUNDED}
_ESTIMATES = {"median": "Median", "mean": "Mean"}
_BINS = 30
_NARROWEST = 1e-5

FIELDS: dict[str, Field] = {
    "estimate": Option(
        "Estimate",
        "median",
        _ESTIMATES,
        when=LEARNED,
        help="Odds and likelihood ratios can have an infinite mean, or one too wild to sample. "
        "You then see a dash. A median always exists.",
    ),
    "mass": replace(mass_field(when=LEARNED), high=0.999),
    "statistic": Option("Plot the density of", "positive_predictive_value", _SHARES, when=LEARNED),
}
SAMPLING_FIELDS: dict[str, Field] = {
    "draws": Number(
        "Draws",
        4000,
        FEWEST_DRAWS,
        MOST_DRAWS,
        whole=True,
        slider=(FEWEST_DRAWS, 20_000),
        log=True,
        help="Four times as many draws halve the error, and take four times as long.",
    ),
    "seed": replace(
        SEED,
        slider=(1, 100),
        help="The same seed gives the same draws. Try another, and see which digits change.",
    ),
}


def meaning(analysis: Diagnosis, key: str) -> str:
    return STATISTICS[key][1].format(*analysis.names)


def _summary(analysis: Diagnosis, key: str) -> tuple[Estimate, Estimate, Estimate]:
    low, high = analysis.interval(key)
    return low, analysis.estimate(key), high


def table(analysis: Diagnosis) -> Table:
    names, centres, intervals = [], [], []
    for key, (name, _) in STATISTICS.items():
        low, centre, high = _summary(analysis, key)
        # A download holds plain numbers, so there the name says which are sampled.
        which = text.choose(centre.sampled, " (sampled)", " (interval sampled)")
        names.append(Cell(name, f"{name}{text.choose(low.sampled, which, '')}"))
        centres.append(analysis.cell(centre))
        intervals.append(analysis.range_cell(low, high))
    heading = text.choose(analysis.known, "Value", label(analysis.given.estimate, _ESTIMATES))
    return Table(
        Column("Statistic", names),
        Column(heading, centres),
        Column(f"{percentage(analysis.given.mass)} interval", intervals, analysis.learned),
    )


def meanings(analysis: Diagnosis) -> Table:
    rows = [
        (tables.words(name), tables.words(meaning(analysis, key)))
        for key, (name, _) in STATISTICS.items()
    ]
    return Table.of_rows(("Statistic", "What it measures"), rows)


def intervals_plot(analysis: Diagnosis) -> charts.Plot:
    given = analysis.given
    learned = f"Posterior {given.estimate}s, with {percentage(given.mass)} intervals"
    values: Any = {
        name: tuple(one.value for one in _summary(analysis, key)) for key, name in _SHARES.items()
    }
    return charts.intervals(
        values,
        x_axis=share_axis(""),
        title=f"{text.choose(analysis.known, 'The statistics that run from 0 to 1', learned)}",
        left=164,
    )


def _chosen(analysis: Diagnosis, make: Any) -> Any:
    return by_key(analysis.given.statistic, {key: partial(make, key) for key in _SHARES})


def _beta(analysis: Diagnosis) -> tuple[Real, Beta]:
    """Whether the chosen statistic's posterior is a beta, and which."""

    def parts(key: str) -> tuple[Real, Real, Real]:
        exact, belief = analysis.posterior.marginal(key)
        return exact, belief.alpha, belief.beta

    exact, alpha, beta = _chosen(analysis, parts)
    return exact, Beta(alpha, beta)


def has_curve(analysis: Diagnosis) -> Real:
    return cases(analysis.known, lambda: False, lambda: _beta(analysis)[0])


def has_histogram(analysis: Diagnosis) -> Real:
    return cases(has_curve(analysis), lambda: False, lambda: analysis.trusted)


def _density(analysis: Diagnosis, x: Real, heights: Real, kind: str, **options: Any) -> charts.Plot:
    given = analysis.given
    return charts.summarised_density(
        x,
        heights,
        _chosen(analysis, lambda key: tuple(one.value for one in _summary(analysis, key))),
        names=(label(given.estimate, _ESTIMATES), f"{percentage(given.mass)} interval"),
        of=f"Value ({kind})",
        title=label(given.statistic, _SHARES),
        **options,
    )


def _window(low: Real, high: Real) -> Piece:
    """A view of all that lies near an interval."""
    margin = np.maximum(0.5 * (high - low), _NARROWEST)
    return np.maximum(low - margin, 0), np.minimum(high + margin, 1)


def curve(analysis: Diagnosis) -> charts.Plot:
    belief = _beta(analysis)[1]
    window = _window(*belief.central_interval(0.95))
    outline = Outline.of(belief, window)
    # Next to a pole the heights run far beyond the plot.
    margin = POLE_MARGIN * (window[1] - window[0])
    away = (outline.x - window[0] > margin) | (belief.alpha >= 1)
    away &= (window[1] - outline.x > margin) | (belief.beta >= 1)
    peak = np.maximum(np.max(np.where(away, outline.y, 0.0)), 1 / (window[1] - window[0]))
    return _density(analysis, outline.x, outline.y, "exact posterior", peak=peak, window=window)


def histogram(analysis: Diagnosis) -> charts.Plot:
    posterior = analysis.posterior
    low, high = window = _window(
        *_chosen(analysis, lambda key: tuple(end.value for end in posterior.central_interval(key)))
    )
    edges = np.minimum(low + (high - low) * np.arange(_BINS + 1) / _BINS, 1)
    below = _chosen(analysis, lambda key: posterior.weight_below(key, edges))
    heights, corners = (below[1:] - below[:-1]) * _BINS / (high - low), np.arange(2 * _BINS)
    steps = edges[(corners + 1) // 2], heights[corners // 2]
    return _density(analysis, *steps, "sampled posterior", peak=np.max(heights), window=window)


def errors(analysis: Diagnosis) -> Table:
    rows = []
    for key, (name, _) in STATISTICS.items():
        low, centre, high = map(error_cell, _summary(analysis, key))
        rows.append((tables.words(name), centre, low, high))
    heading = label(analysis.given.estimate, _ESTIMATES)
    return Table.of_rows(("Statistic", heading, "Lower end", "Upper end"), rows)


def draws(analysis: Diagnosis) -> Table:
    posterior = analysis.posterior
    counts = {
        "Drawn": tables.count(posterior.draws),
        "Effective": Cell(
            tables.count(analysis.plain_draws).shown, tables.count(posterior.effective_draws()).full
        ),
        "Needed for an estimate": tables.count(posterior.draws_needed()),
        "Needed for an interval": tables.count(posterior.draws_needed(analysis.tail)),
    }
    return Table.of_rows(("Draws", "Number"), [(tables.words(n), c) for n, c in counts.items()])
