"""General algorithms. Their twins for the browser are in ``lib/browser/src/numerics.ts``."""

from collections.abc import Callable

import numpy as np

from bayesbook.inference.elementwise import SINGLE, betainc, betaln
from bayesbook.inference.symbolic import Real, Symbolic, plain, primitive

# Below this area the continued fraction needs only a few terms, and SciPy nears underflow.
_FAR_TAIL = 1e-100
_MOST_TERMS = 500


@primitive
def log_betainc(alpha: Real, beta: Real, chance: Real) -> Real:
    """ln I_chance(alpha, beta), finite however far into the lower tail `chance` lies."""
    area = betainc(alpha, beta, chance)
    far = (area < _FAR_TAIL) & (chance > 0)
    if isinstance(area, float):
        if far:
            return _log_far_tail(alpha, beta, np.float64(chance))
        return np.log(area) if area else np.float64(-np.inf)
    with np.errstate(divide="ignore"):
        log_area = np.log(area)
    if far.any():
        log_area[far] = _log_far_tail(
            *(np.broadcast_to(value, far.shape)[far] for value in (alpha, beta, chance))
        )
    return log_area


def _log_far_tail(a: Real, b: Real, x: Real) -> Real:
    """DLMF 8.17.22, summed by Lentz's method."""
    lower = 1 / (1 - (a + b) * x / (a + 1))
    upper, fraction = 1.0, lower
    for m in range(1, _MOST_TERMS):
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in (even, odd):
            lower, upper = 1 / (1 + term * lower), 1 + term / upper
            fraction = fraction * lower * upper
        if (abs(lower * upper - 1) < 1e-13).all():
            break
    return a * np.log(x) + b * np.log1p(-x) - betaln(a, b) + np.log(fraction / a)


def invert(
    rising: Callable[[Real], Real], target: Real, low: Real, high: Real, tolerance: float = 1e-300
) -> Real:
    """Where the function `rising` reaches each target, or the nearer end if it never does."""
    at_low, at_high = rising(low), rising(high)
    for value in (at_low, at_high, target, low, high):
        if isinstance(value, Symbolic):
            return value.call("invert", rising, target, low, high, tolerance)

    # Importing scipy.optimize would nearly double the time of `import bayesbook`.
    from scipy.optimize import brentq

    def solve(level: float) -> float:
        if level <= at_low:
            return float(low)
        if level >= at_high:
            return float(high)
        return float(brentq(lambda x: rising(x) - level, low, high, xtol=tolerance, maxiter=5000))

    if type(target) in SINGLE:
        return solve(target)
    return plain(np.reshape([solve(level) for level in np.ravel(target)], np.shape(target)))
