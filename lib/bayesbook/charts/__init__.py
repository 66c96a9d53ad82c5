"""Kinds of chart. Each turns an example's inputs into one panel of a figure, or a table's columns.

Most plots accept symbols as well as numbers, so the same call also serves an explorer.
"""

from bayesbook.charts.areas import area_diagram, icon_array, part_and_rest, venn
from bayesbook.charts.axis import Axis
from bayesbook.charts.bands import bands, contour_map, lobes
from bayesbook.charts.bars import (
    count_bars,
    masses,
    predictive,
    rescaled_masses,
    rival_forecasts,
    shares,
    spikes,
)
from bayesbook.charts.branching import branching_paths
from bayesbook.charts.budgets import beliefs_and_data_prior, budget_strips, restricted_density
from bayesbook.charts.classification import (
    event_bars,
    flow_diagram,
    operating_curve,
    threshold_densities,
)
from bayesbook.charts.coherence import coherence, coherence_by_trial
from bayesbook.charts.curves import curves, factor_curves
from bayesbook.charts.densities import (
    densities,
    density,
    heights_at,
    prior_and_posterior,
    prior_times_likelihood,
    ridges,
)
from bayesbook.charts.dice import dice_grid, throw_list
from bayesbook.charts.elicitation import brackets, fork_in_road, urn
from bayesbook.charts.enumeration import anagram_groups, sequence_stacks
from bayesbook.charts.fits import coefficient_table, fitted_curves, function_curves
from bayesbook.charts.forecasts import two_forecasts
from bayesbook.charts.galton import binomial_bell, galton_board
from bayesbook.charts.intervals import intervals, summarised_density
from bayesbook.charts.lattice import pascal_triangle, route, route_counts, route_ends
from bayesbook.charts.launches import launch_map
from bayesbook.charts.ledger import ledger
from bayesbook.charts.limits import approach_to_limit
from bayesbook.charts.matches import futures, score_map
from bayesbook.charts.mixtures import weighted_parts, with_share
from bayesbook.charts.needles import (
    fitted_needle_update,
    hoop_floor,
    needle_floor,
    pi_density,
    pi_histogram,
)
from bayesbook.charts.odds_scale import odds_step
from bayesbook.charts.palette import DATA, GUIDE, INK, POSTERIOR, PRIOR, RIVALS, SERIES
from bayesbook.charts.perception import diffusion_trial, dot_clouds
from bayesbook.charts.plot import Plot
from bayesbook.charts.rival_counts import overlaid_forecasts, piled_forecasts, summarised_forecast
from bayesbook.charts.rivals import Rival, overlaid, piled, rival_shares, summarised_update
from bayesbook.charts.running import estimate_band, running_share
from bayesbook.charts.savage_dickey import (
    height_ratio,
    height_ratios,
    heights_at_null,
    savage_dickey,
)
from bayesbook.charts.schematics import belief_triangle, learning_cycle
from bayesbook.charts.sides import paired_votes, split_bars, split_density
from bayesbook.charts.spike_and_slab import spike_and_slab
from bayesbook.charts.strength import (
    factor_forecast,
    grade_rulers,
    grade_table,
    wheel_ladder,
    wheels,
)
from bayesbook.charts.tables import scorecard
from bayesbook.charts.trails import belief_trail, factor_bars, odds_trail
from bayesbook.charts.tree import tree

__all__ = [
    "DATA",
    "GUIDE",
    "INK",
    "POSTERIOR",
    "PRIOR",
    "RIVALS",
    "SERIES",
    "Axis",
    "Plot",
    "Rival",
    "anagram_groups",
    "approach_to_limit",
    "area_diagram",
    "bands",
    "belief_trail",
    "belief_triangle",
    "beliefs_and_data_prior",
    "binomial_bell",
    "brackets",
    "branching_paths",
    "budget_strips",
    "coefficient_table",
    "coherence",
    "coherence_by_trial",
    "contour_map",
    "count_bars",
    "curves",
    "densities",
    "density",
    "dice_grid",
    "diffusion_trial",
    "dot_clouds",
    "estimate_band",
    "event_bars",
    "factor_bars",
    "factor_curves",
    "factor_forecast",
    "fitted_curves",
    "fitted_needle_update",
    "flow_diagram",
    "fork_in_road",
    "function_curves",
    "futures",
    "galton_board",
    "grade_rulers",
    "grade_table",
    "height_ratio",
    "height_ratios",
    "heights_at",
    "heights_at_null",
    "hoop_floor",
    "icon_array",
    "intervals",
    "launch_map",
    "learning_cycle",
    "ledger",
    "lobes",
    "masses",
    "needle_floor",
    "odds_step",
    "odds_trail",
    "operating_curve",
    "overlaid",
    "overlaid_forecasts",
    "paired_votes",
    "part_and_rest",
    "pascal_triangle",
    "pi_density",
    "pi_histogram",
    "piled",
    "piled_forecasts",
    "predictive",
    "prior_and_posterior",
    "prior_times_likelihood",
    "rescaled_masses",
    "restricted_density",
    "ridges",
    "rival_forecasts",
    "rival_shares",
    "route",
    "route_counts",
    "route_ends",
    "running_share",
    "savage_dickey",
    "score_map",
    "scorecard",
    "sequence_stacks",
    "shares",
    "spike_and_slab",
    "spikes",
    "split_bars",
    "split_density",
    "summarised_density",
    "summarised_forecast",
    "summarised_update",
    "threshold_densities",
    "throw_list",
    "tree",
    "two_forecasts",
    "urn",
    "venn",
    "weighted_parts",
    "wheel_ladder",
    "wheels",
    "with_share",
]
