"""The short cuts must give the very bits that NumPy and SciPy do."""

from itertools import product
from math import inf, nan

import numpy as np
import pytest
from scipy import special

from bayesbook.inference import checks, elementwise

RANDOM = np.random.default_rng(11)
SHAPES = [1e-6, 1, 2, np.int64(40), np.float64(0.5), 2e7, *(10 ** RANDOM.uniform(-3, 7, 9))]
CHANCES = [0, 1, 0.0, 1.0, 1e-300, 1 - 2**-53, *RANDOM.random(6).tolist()]
NUMBERS = [-inf, -3, -0.5, 0, 2, 2.0, np.int64(7), np.float64(0.25), inf, nan]
FACTORS = [0, -0.5, 1, 12.5, 10**7]


def assert_same(found, expected):
    np.testing.assert_array_equal(found, expected, strict=True)


@pytest.mark.parametrize(
    ("name", "home", "arguments"),
    [
        ("minimum", np, (NUMBERS, NUMBERS)),
        ("maximum", np, (NUMBERS, NUMBERS)),
        ("where", np, ([True, False, np.True_, np.False_], NUMBERS, NUMBERS)),
        ("betaln", special, (SHAPES, SHAPES)),
        ("xlogy", special, (FACTORS, CHANCES)),
        ("xlog1py", special, (FACTORS, [-chance for chance in CHANCES])),
        ("betainc", special, (SHAPES, SHAPES, CHANCES)),
        ("betaincinv", special, (SHAPES, SHAPES, CHANCES)),
    ],
)
def test_single_numbers(name, home, arguments):
    for given in product(*arguments):
        assert_same(getattr(elementwise, name)(*given), getattr(home, name)(*given))


@pytest.mark.parametrize("chance", CHANCES)
def test_many_counts_at_one_chance(chance):
    counts = np.append(0, np.random.default_rng(5).integers(0, 10**7, 50))
    for name, value in (("xlogy", chance), ("xlog1py", -chance)):
        found = getattr(elementwise, name)(counts, value)
        assert found.tobytes() == getattr(special, name)(counts, value).tobytes()


@pytest.mark.parametrize("domain", [checks.COUNT, checks.SHAPE, checks.PROBABILITY, checks.FINITE])
@pytest.mark.parametrize(
    "value",
    [
        True, np.False_, 1.0, 2.5, -1.0, nan, inf, 1e7 + 1, np.int8(-1), np.uint8(200),
        np.uint64(2**64 - 1), np.float16(3), np.float32(0.1), np.float64(2e7),
    ],
    ids=repr,
)  # fmt: skip
def test_a_number_is_checked_as_an_array_of_it_is(domain, value):
    def outcome(check):
        try:
            return repr(check())
        except ValueError as error:
            return str(error)

    assert outcome(lambda: domain.one("x", value)) == outcome(
        lambda: domain.many("x", np.array([value, value]))[0].item()
    )
