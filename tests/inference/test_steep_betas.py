"""Betas whose mass crowds against an end or a bound."""

import mpmath
import numpy as np
import pytest

from bayesbook import Beta


def test_the_mean_of_a_power_cut_far_from_its_peak():
    # The density is proportional to θ^(α − 1) up to u, so the mean is u α / (α + 1).
    for upper in (1e-6, 1e-4, 0.5):
        assert Beta(1e7, 1, upper=upper).mean() == pytest.approx(upper * 1e7 / (1e7 + 1), rel=1e-7)
    assert 1 - Beta(1, 1e4, lower=0.999).mean() == pytest.approx(1e-3 * 1e4 / (1e4 + 1), rel=1e-7)


@pytest.mark.parametrize("mass", [0.01, 0.5, 0.95])
def test_a_symmetric_u_gives_each_end_half_of_its_region(mass):
    (start, low), (high, end) = Beta(0.01, 0.01).highest_density_region(mass)
    assert (start, end, high) == (0, 1, pytest.approx(1 - low))
    assert float(mpmath.betainc(0.01, 0.01, 0, low, regularized=True)) == pytest.approx(mass / 2)


@pytest.mark.parametrize("alpha", [1.01, 1.1])
def test_an_end_next_to_zero_is_as_dense_as_the_other(alpha):
    [(low, high)] = Beta(alpha, 30).highest_density_region(0.95)
    level = mpmath.mpf(high) * (1 - mpmath.mpf(high)) ** (29 / (mpmath.mpf(alpha) - 1))
    assert low == pytest.approx(float(level), rel=1e-6, abs=0)


@pytest.mark.parametrize("shapes", [(2e7, 2e7), (1.5e5, 5.6e6), (2e7, 0.5), (9999, 1)])
def test_quantiles_rise_at_large_shapes(shapes):
    belief, probabilities = Beta(*shapes), np.linspace(0.001, 0.999, 999)
    quantiles = belief.ppf(probabilities)
    assert (np.diff(quantiles) > 0).all()
    assert belief.cdf(quantiles) == pytest.approx(probabilities, abs=1e-6)
