"""Sorting and searching whole arrays. The twins are in ``lib/browser/src/lab/ordering.ts``."""

import numpy as np

from bayesbook.inference.symbolic import Real, plain, primitive


@primitive
def count_below(rising: Real, limit: Real) -> Real:
    """How many of the `packed`, sorted values are less than `limit`."""
    return plain(np.searchsorted(rising, limit))


@primitive
def ranked(part: Real, rest: Real, weights: Real) -> Real:
    """The weighted ratios part / rest of `packed` arrays, ready for the two searches below.

    No ratio may be negative, and nor may a limit.
    """
    ratios = part / rest
    order = np.argsort(ratios)
    weights = np.concatenate([[0], weights[order]])
    return ratios[order], {1: np.cumsum(weights), 2: np.cumsum(weights * weights)}


@primitive
def weight_up_to(ranking: Real, limit: Real, power: int) -> Real:
    """The sum of the weights (`power` 1), or of their squares (2), of the ratios up to `limit`."""
    ratios, sums = ranking
    return plain(sums[power][np.searchsorted(ratios, limit, side="right")])


@primitive
def ratio_reaching(ranking: Real, weight: Real) -> Real:
    """The least ratio up to which there is so much weight: more than none, and less than all."""
    ratios, sums = ranking
    return plain(ratios[np.searchsorted(sums[1], weight) - 1])
