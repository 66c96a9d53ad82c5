"""NumPy's and SciPy's functions of several arguments, with a short cut for single numbers.

A ufunc spends about a microsecond on getting ready, ten times its work on one number. These give
the same bits without that wait, and hand arrays and symbols on. A single result may be Python's
own float, so dividing by it can raise where NumPy's would warn.
"""

import math
from collections.abc import Callable

import numpy as np
from scipy import special
from scipy.special import cython_special

from bayesbook.inference.symbolic import Real

type _OfTwo = Callable[[Real, Real], Real]

SINGLE = frozenset({float, int, np.float64, np.int64})
_TRUTHS = frozenset({bool, np.bool})


def _of_two(general: _OfTwo, single: _OfTwo) -> _OfTwo:
    def either(first: Real, second: Real) -> Real:
        if type(first) in SINGLE and type(second) in SINGLE:
            return single(first, second)
        return general(first, second)

    return either


def _of_three(general: Real, single: Real) -> Callable[[Real, Real, Real], Real]:
    def either(first: Real, second: Real, third: Real) -> Real:
        if type(first) in SINGLE and type(second) in SINGLE and type(third) in SINGLE:
            return single(first, second, third)
        return general(first, second, third)

    return either


def _times_log(ufunc: _OfTwo, single: _OfTwo) -> _OfTwo:
    """x ln y or its like, which for many x and one y needs only one logarithm."""

    def general(factor: Real, value: Real) -> Real:
        shared = isinstance(factor, np.ndarray) and type(value) in SINGLE
        if shared and math.isfinite(log := single(1, value)) and log:
            product = factor * log
            product += 0.0  # −0 becomes 0.
            return product
        return ufunc(factor, value)

    return _of_two(general, single)


def _chosen(wanted: Real, first: Real, second: Real) -> Real:
    """One of two numbers, as a float if either is."""
    chosen = first if wanted else second
    return float(chosen) if isinstance(first, float) or isinstance(second, float) else chosen


def where(condition: Real, if_true: Real, if_false: Real) -> Real:
    if type(condition) in _TRUTHS and type(if_true) in SINGLE and type(if_false) in SINGLE:
        return _chosen(condition, if_true, if_false)
    return np.where(condition, if_true, if_false)


# Only NaN differs from itself, and it wins.
minimum = _of_two(np.minimum, lambda a, b: _chosen(a < b or a != a, a, b))
maximum = _of_two(np.maximum, lambda a, b: _chosen(a > b or a != a, a, b))
betaln = _of_two(special.betaln, cython_special.betaln)
xlogy = _times_log(special.xlogy, cython_special.xlogy["double"])
xlog1py = _times_log(special.xlog1py, cython_special.xlog1py["double"])
betainc = _of_three(special.betainc, cython_special.betainc["double"])
betaincinv = _of_three(special.betaincinv, cython_special.betaincinv["double"])
