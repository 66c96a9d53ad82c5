"""Long runs and large mixtures take their own routes, which must lead to the same answers."""

import math
import tracemalloc
from fractions import Fraction

import mpmath as mp
import numpy as np
import pytest
from scipy import stats

import exact
from bayesbook import (
    Beta,
    Mixture,
    Point,
    log_bayes_factor,
    log_bayes_factors_along,
    points,
    running_counts,
)
from bayesbook.inference.blocks import BLOCK

FLAT, FAIR = Beta(1, 1), Point(0.5)


def flips(trials, chance, seed=0):
    return np.random.default_rng(seed).random(trials) < chance


def peak_bytes(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def assert_matches_mpmath(shapes, chance, outcomes, tolerance):
    found = log_bayes_factors_along(Beta(*shapes), Point(chance), outcomes)
    trials = len(outcomes)
    assert (len(found), found[0]) == (trials + 1, 0)
    # A running sum has drifted furthest at the end of its block.
    ends = [BLOCK - 1, BLOCK, trials // BLOCK * BLOCK - 1, trials]
    for count in [1, *ends, *np.random.default_rng(1).integers(trials, size=10).tolist()]:
        successes = int(np.count_nonzero(outcomes[:count]))
        expected = exact.log_factor_over_point(*shapes, 0, 1, chance, successes, count - successes)
        assert found[count] == pytest.approx(expected, abs=tolerance, rel=0)


@pytest.mark.parametrize("seed", range(20))
def test_a_long_run_matches_mpmath(seed):
    random = np.random.default_rng(seed)
    shapes = (10 ** random.uniform(-6, 4, 2)).tolist()
    outcomes = flips(random.integers(BLOCK, 4 * BLOCK), random.uniform(-0.1, 1.1), seed)
    assert_matches_mpmath(shapes, random.uniform(0.01, 0.99), outcomes, 1e-8)


@pytest.mark.parametrize(
    ("shapes", "share"), [((1, 1), 0.5), ((1e-6, 2e7), 0.3), ((2e7, 2e7), 1), ((0.1, 0.3), 1e-6)]
)
def test_a_run_of_ten_million_is_right_to_a_millionth(shapes, share):
    assert_matches_mpmath(shapes, 0.4, flips(10**7, share), 1e-6)


@pytest.mark.parametrize("trials", [BLOCK - 1, BLOCK, BLOCK + 1, 2 * BLOCK])
@pytest.mark.parametrize(
    "prior",
    [Beta(2, 3, lower=0.5), Point(1), Mixture([Point(1), Mixture([FAIR, FLAT]), Beta(0.5, 9)])],
    ids=repr,
)
def test_a_run_agrees_with_its_counts(prior, trials):
    outcomes = flips(trials, 0.4)
    successes, failures = running_counts(outcomes)
    expected = log_bayes_factor(prior, FLAT, successes=successes, failures=failures)
    found = log_bayes_factors_along(prior, FLAT, outcomes)
    np.testing.assert_allclose(found, expected, rtol=0, atol=1e-9)


@pytest.mark.parametrize("form", [list, tuple, np.uint8, np.float32, lambda y: (1.0 * y).tolist()])
def test_outcomes_may_come_in_any_form(form):
    outcomes = flips(600, 0.7).astype(int)
    assert running_counts(form(outcomes))[0].tolist() == [0, *np.cumsum(outcomes)]


@pytest.mark.parametrize("stray", [2, 256, -1, 0.5])
def test_a_stray_outcome_is_named(stray):
    with pytest.raises(ValueError, match=f"outcomes must be 0 .*; got {stray}$"):
        running_counts([0, 1, stray, 3])


def test_a_long_run_is_refused_where_it_refutes_both():
    outcomes = [1] * 40_000 + [0, 0]
    with pytest.raises(ValueError, match="successes=40000 and failures=1 are impossible"):
        log_bayes_factors_along(Point(1), Point(0), outcomes)
    with pytest.raises(ValueError, match=r"outcomes must be 0 .*; got 7"):
        log_bayes_factors_along(FLAT, FAIR, [*outcomes, 7])
    with pytest.raises(ValueError, match="second must be a Point"):
        log_bayes_factors_along(FLAT, 0.5, outcomes)


def test_a_long_run_needs_little_more_memory_than_its_result():
    outcomes, prior = flips(10**6, 0.4), Mixture([FLAT, Beta(2, 2, lower=0.5)])
    assert peak_bytes(lambda: log_bayes_factors_along(prior, FAIR, outcomes)) < 20 * len(outcomes)


def test_simulated_matches_are_not_all_held_at_once():
    arguments = {"target": 1000, "matches": 5000, "seed": 1}
    assert peak_bytes(lambda: points.simulated_winners([0, 0], **arguments)) < 4e6


@pytest.mark.parametrize("seed", range(10))
def test_a_long_match_matches_exact_fractions(seed):
    won, lost = np.random.default_rng(seed).integers(0, 60, 2).tolist()
    need, rival_need, chance = 300 - won, 300 - lost, Fraction(9, 20)
    rest = need + rival_need - 1
    expected = sum(
        math.comb(rest, k) * chance**k * (1 - chance) ** (rest - k) for k in range(need, rest + 1)
    )
    found = points.win_probability(Point(0.45), score=(won, lost), target=300)
    assert found == pytest.approx(float(expected), rel=1e-11, abs=0)


def many_humps(seed):
    """Broad and narrow betas, some of them overlapping: their shapes and weights."""
    random = np.random.default_rng(seed)
    count = random.integers(8, 40)
    means, worths = random.uniform(0.1, 0.9, count), 10 ** random.uniform(1.2, 5, count)
    return means * worths, (1 - means) * worths, random.dirichlet(np.ones(count))


@pytest.mark.parametrize("seed", range(8))
def test_the_region_and_mode_of_many_humps(seed):
    alphas, betas, weights = many_humps(seed)
    belief = Mixture(map(Beta, alphas, betas, strict=True), weights)

    def summed(function, chances):
        return function(chances[:, None], alphas, betas) @ weights

    lows, highs = np.transpose(belief.highest_density_region(0.8))
    held = summed(stats.beta.cdf, highs) - summed(stats.beta.cdf, lows)
    assert held.sum() == pytest.approx(0.8, abs=1e-8)
    edges = summed(stats.beta.pdf, np.append(lows, highs))
    assert edges == pytest.approx(edges[0], rel=1e-6)
    grid = np.linspace(0, 1, 20_001)
    heights = summed(stats.beta.pdf, grid)
    inside = ((grid[:, None] >= lows) & (grid[:, None] <= highs)).any(axis=1)
    assert (inside == (heights >= edges[0])).all()
    assert belief.pdf(belief.mode()) >= heights.max()


@pytest.mark.parametrize("chance", [0.05, 0.3, 0.5, 0.99])
def test_the_density_of_many_cut_betas_matches_mpmath(chance):
    cuts = [(1 + k, 0.5 + k / 2, k / 20, 1 - k / 30) for k in range(12)]
    slabs = [Beta(alpha, beta, lower=low, upper=high) for alpha, beta, low, high in cuts]
    expected = sum(
        chance ** (alpha - 1)
        * (1 - chance) ** (beta - 1)
        / mp.exp(exact.log_area(alpha, beta, low, high))
        for alpha, beta, low, high in cuts
        if low <= chance <= high
    )
    belief = Mixture([FAIR, *slabs])
    assert belief.pdf(chance) == pytest.approx(float(expected / 13), rel=1e-12)
    assert belief.pdf(np.full((2, 3), chance)) == pytest.approx(belief.pdf(chance))
