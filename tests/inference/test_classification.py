from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, isnan

import mpmath
import numpy as np
import pytest
from scipy import special, stats

from bayesbook import Beta, Point
from bayesbook.inference.classification import (
    STATISTICS,
    UNBOUNDED,
    Counts,
    NormalMarker,
    Posterior,
    Rates,
)
from bayesbook.inference.importance import Logistic

USUAL = Beta(1, 9), Beta(8, 2), Beta(8, 2)
FLAT, U_SHAPED = [Beta(1, 1)] * 3, [Beta(0.5, 0.5)] * 3
PPV = "positive_predictive_value"


def counts(*numbers):
    return Counts(**dict(zip(vars(Counts()), numbers, strict=False)))


def definitions(p, s, c):
    """Each statistic as a numerator and a denominator, as textbooks define it."""
    tp, fn, fp, tn = p * s, p * (1 - s), (1 - p) * (1 - c), (1 - p) * c
    return {
        "prevalence": (p, 1),
        "sensitivity": (s, 1),
        "specificity": (c, 1),
        "true_positive": (tp, 1),
        "false_negative": (fn, 1),
        "false_positive": (fp, 1),
        "true_negative": (tn, 1),
        PPV: (tp, tp + fp),
        "negative_predictive_value": (tn, tn + fn),
        "false_discovery_rate": (fp, tp + fp),
        "false_omission_rate": (fn, tn + fn),
        "false_positive_rate": (1 - c, 1),
        "false_negative_rate": (1 - s, 1),
        "accuracy": (tp + tn, 1),
        "f_measure": (2 * tp, 2 * tp + fp + fn),
        "pretest_odds": (p, 1 - p),
        "positive_likelihood_ratio": (s, 1 - c),
        "negative_likelihood_ratio": (1 - s, c),
    }


def test_known_rates_give_the_exact_fractions():
    for rates in product(map(Fraction, ("0", "1/1000", "0.7", "1")), repeat=3):
        test, expected = Rates(*map(float, rates)), definitions(*rates)
        assert set(expected) == set(STATISTICS)
        for name, (above, below) in expected.items():
            right = above / below if below else np.inf if above else np.nan
            assert test.statistic(name) == pytest.approx(float(right), rel=1e-12, nan_ok=True)
        after = test.probability("present", given="positive")
        assert after == pytest.approx(test.statistic(PPV), nan_ok=True)


def test_a_normal_marker_has_the_rates_that_it_was_matched_to():
    marker = NormalMarker.matching(sensitivity=0.3, specificity=0.999)
    assert float(mpmath.ncdf(marker.threshold)) == pytest.approx(0.999)
    assert float(1 - mpmath.ncdf(marker.threshold, marker.separation)) == pytest.approx(0.3)
    assert marker.rates(0.2).sensitivity == pytest.approx(0.3)
    assert marker.densities(1.5) == pytest.approx(stats.norm([marker.separation, 0]).pdf(1.5))


def test_a_marker_on_the_threshold_is_positive():
    assert Counts.from_markers([5, 9, 2], [5, 5, 1, 0], [4, 6, 7], at=5) == counts(2, 1, 2, 2, 2, 1)
    assert Counts.from_markers([5, 9, 2], [], at=[2, 2.1, 10]).true_positives.tolist() == [3, 2, 0]


@pytest.mark.parametrize("shapes", list(product([0.1, 0.5, 1, 1.001, 3, 1e4], repeat=2)))
def test_the_stand_in_for_a_beta_has_weights_of_at_most_four(shapes):
    proposal, (alpha, beta) = Logistic(*shapes), shapes
    at = proposal.draw(special.expit(np.linspace(-30, 30, 2001)))
    exact = alpha * at - (alpha + beta) * np.logaddexp(0, at) - special.betaln(alpha, beta)
    assert np.max(exact - np.log(proposal.pdf(at))) < np.log(4)


def test_verified_cases_alone_give_exact_results():
    posterior = Posterior(*USUAL, counts(18, 2, 9, 171))
    p, s, c = stats.beta(21, 189), stats.beta(26, 4), stats.beta(179, 11)
    means = {
        "sensitivity": s.mean(),
        "false_positive_rate": 1 - c.mean(),
        "false_negative": p.mean() * (1 - s.mean()),
        "accuracy": p.mean() * s.mean() + (1 - p.mean()) * c.mean(),
        "pretest_odds": p.expect(lambda x: x / (1 - x)),
        "positive_likelihood_ratio": s.mean() * c.expect(lambda x: 1 / (1 - x)),
        "negative_likelihood_ratio": (1 - s.mean()) * c.expect(lambda x: 1 / x),
    }
    for name, mean in means.items():
        assert posterior.mean(name) == (pytest.approx(mean), 0, False)
    tenths = {
        "prevalence": p.ppf(0.1),
        "false_negative_rate": 1 - s.ppf(0.9),
        "pretest_odds": stats.betaprime(21, 189).ppf(0.1),
    }
    for name, tenth in tenths.items():
        assert posterior.quantile(name, 0.1) == (pytest.approx(tenth), 0, False)
    assert posterior.mean(PPV).sampled and posterior.quantile("accuracy", 0.5).sampled


def test_the_switches_leave_the_prevalence_alone():
    posterior = Posterior(*USUAL, counts(40, 10, 5, 45), learn_prevalence=False, ordered=True)
    assert posterior.mean("prevalence") == (pytest.approx(0.1), 0, False)
    assert posterior.mean("sensitivity").sampled
    assert all(posterior.examples("positive_likelihood_ratio", 500) >= 1)


def test_a_few_unverified_results_give_a_finite_mixture_of_betas():
    positives, negatives, total, hits, alarms = 3, 4, 0, 0, 0
    for a, b in product(range(positives + 1), range(negatives + 1)):
        # So many of the positives, and of the negatives, have the condition.
        others = positives - a, negatives - b
        shapes = (1 + a + b, 9 + sum(others)), (8 + a, 2 + b), (8 + others[1], 2 + others[0])
        weight = (
            comb(positives, a) * comb(negatives, b) * np.prod(special.beta(*np.array(shapes).T))
        )
        p, s, c = (first / (first + second) for first, second in shapes)
        total, hits = total + weight, hits + weight * p * s
        alarms += weight * (1 - p) * (1 - c)
    posterior = Posterior(*USUAL, counts(0, 0, 0, 0, positives, negatives), draws=200_000)
    for found, right in (
        (posterior.mean("true_positive"), hits / total),
        (posterior.probability("present", given="positive"), hits / (hits + alarms)),
    ):
        assert abs(found.value - right) < 4 * found.error < 0.01


STUDIES = {
    "verified": (USUAL, counts(18, 2, 9, 171), False),
    "few unverified": (USUAL, counts(18, 2, 9, 171, 2, 3), False),
    "very many unverified": (USUAL, counts(18, 2, 9, 171, 1_300_000, 8_600_000), False),
    "only unverified": (USUAL, counts(0, 0, 0, 0, 600, 400), True),
    "some conflict": (USUAL, counts(18, 2, 9, 171, 200, 800), False),
    "rule that binds": (FLAT, counts(9, 11, 11, 9), True),
    "U-shaped": (U_SHAPED, counts(), True),
    "U-shaped, unverified": (U_SHAPED, counts(3, 0, 0, 5, 30, 70), False),
    "large": (USUAL, counts(400_000, 100_000, 450_000, 4_050_000, 680_500, 3_319_500), True),
}


@cache
def quadrature(study):
    """Sobol' nodes through the betas' quantiles, with p kept to where the unverified allow."""
    priors, n, ordered = STUDIES[study]
    tp, fn, fp, tn, k, m = vars(n).values()
    seen = (tp + fn, fp + tn), (tp, fn), (tn, fp)
    of_p, of_s, of_c = (
        stats.beta(prior.alpha + a, prior.beta + b)
        for prior, (a, b) in zip(priors, seen, strict=True)
    )
    # In two studies the posterior moves to where the nodes are sparse.
    sparse = study in ("some conflict", "only unverified")
    u, v, w = stats.qmc.Sobol(3, rng=1).random_base2(20 if sparse else 17).T
    s, c, of_q = of_s.ppf(v), of_c.ppf(w), stats.beta(k + 1, m + 1)
    low, high = np.sort([of_p.cdf((q - 1 + c) / (s - 1 + c)) for q in of_q.interval(1 - 1e-9)], 0)
    p = of_p.ppf(low + u * (high - low))
    weights = (high - low) * of_q.pdf(p * s + (1 - p) * (1 - c)) * ((s >= 1 - c) | (not ordered))
    kept = (weights > 0) & (p < 1)
    values = {name: a / b for name, (a, b) in definitions(p[kept], s[kept], c[kept]).items()}
    return values, weights[kept] / weights.sum()


def misses(study, names, **options):
    """How many of its stated errors each sampled number lies from the quadrature."""
    priors, n, ordered = STUDIES[study]
    posterior = Posterior(*priors, n, ordered=ordered, **options)
    for name in names:
        found = [posterior.mean(name), *(posterior.quantile(name, at) for at in LEVELS)]
        for estimate, right in zip(found, summary(study, name), strict=True):
            if estimate.sampled and not (name in UNBOUNDED and isnan(estimate.value)):
                yield (estimate.value - right) / estimate.error


LEVELS = (0.025, 0.5, 0.975)


@cache
def summary(study, name):
    values, weights = quadrature(study)
    quantiles = np.quantile(values[name], LEVELS, weights=weights, method="inverted_cdf")
    return weights @ values[name], *quantiles


@pytest.mark.parametrize("study", STUDIES)
def test_every_sampled_number_is_within_its_error_of_quadrature(study):
    found = np.array(list(misses(study, STATISTICS, draws=10_000)))
    assert len(found) > 30
    assert np.abs(found).max() < 4.5


@pytest.mark.parametrize("study", STUDIES)
def test_the_stated_errors_are_calibrated(study):
    names = (PPV, "false_omission_rate", "f_measure")
    found = np.array([list(misses(study, names, seed=seed)) for seed in range(150)])
    assert found.shape == (150, 12)
    assert np.abs(found.mean(axis=0)).max() < 0.6
    assert 0.7 < found.std(axis=0).min() <= found.std(axis=0).max() < 1.4
    assert 0.91 < np.mean(np.abs(found) < 1.96) < 0.98


@pytest.mark.parametrize("name", [PPV, "false_discovery_rate", "positive_likelihood_ratio"])
def test_histograms_and_examples_follow_the_posterior(name):
    priors, n, _ = STUDIES["very many unverified"]
    posterior, limits = (
        Posterior(*priors, n, draws=20_000),
        summary("very many unverified", name)[1:],
    )
    assert posterior.weight_below(name, limits) == pytest.approx(LEVELS, abs=0.015)
    assert np.mean(posterior.examples(name, 2000) < limits[1]) == pytest.approx(0.5, abs=0.04)


def test_a_case_from_another_population_takes_the_mean_rates():
    priors, n, ordered = STUDIES["only unverified"]
    s, c = (summary("only unverified", name)[0] for name in ("sensitivity", "specificity"))
    posterior = Posterior(*priors, n, ordered=ordered)
    found = posterior.probability("present", given="positive", prevalence=0.05)
    assert abs(found.value - 0.05 * s / (0.05 * s + 0.95 * (1 - c))) < 4 * found.error < 0.02


@pytest.mark.parametrize(
    "posterior",
    [
        Posterior(*FLAT, counts(2, 60, 60, 2), ordered=True),
        Posterior(*USUAL, counts(180, 20, 90, 1710, 6000, 4000)),
    ],
)
def test_conflict_gives_no_sampled_number(posterior):
    assert posterior.effective_draws() < 10
    assert isnan(posterior.mean(PPV).value) and isnan(posterior.quantile(PPV, 0.5).value)
    with pytest.raises(ValueError, match="200 effective draws or more; got"):
        posterior.examples(PPV, 10)


def test_a_far_tail_needs_more_draws():
    few, many = (Posterior(*USUAL, counts(), draws=draws) for draws in (4000, 20_000))
    assert isnan(few.quantile(PPV, 0.0005).value)
    assert 0 < many.quantile(PPV, 0.0005).value < few.quantile(PPV, 0.025).value


def test_a_mean_that_may_be_infinite_is_not_given():
    for name in UNBOUNDED:
        assert isnan(Posterior(*FLAT, counts()).mean(name).value)
        assert isnan(Posterior(*[Beta(2, 2)] * 3, counts(0, 0, 0, 0, 1, 1)).mean(name).value)
        assert Posterior(*[Beta(2, 2)] * 3, counts()).mean(name).value > 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Rates(0.1, 80, 0.8), "sensitivity must be a number from 0 to 1; got 80"),
        (lambda: Rates(0.1, 1, 1).statistic("ppv"), "name must be one of .*; got 'ppv'"),
        (lambda: Rates(0.1, 1, 1).probability("present", given="+"), "given must be one of"),
        (lambda: counts(1.5), "true_positives must be a whole number .*; got 1.5"),
        (lambda: Counts.from_markers([np.nan], [], at=0), "present must be a finite number"),
        (lambda: NormalMarker.matching(sensitivity=1, specificity=0.5), "strictly between"),
        (lambda: Posterior(Point(0.1), *FLAT[1:], counts()), "prevalence must be a whole Beta"),
        (lambda: Posterior(*FLAT[1:], Beta(2, 2, lower=0.5), counts()), "specificity must be"),
        (lambda: Posterior(Beta(0.01, 1), *FLAT[1:], counts()), "shapes of 0.1 or more"),
        (lambda: Posterior(*FLAT, counts(10**7, 1)), "total of counts .*; got 10000001"),
        (lambda: Posterior(*FLAT, counts(), draws=10), "draws .* 1,000 to 200,000; got 10"),
        (lambda: Posterior(*FLAT, counts()).quantile(PPV, 1), "level must be"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
