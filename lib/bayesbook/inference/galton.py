"""A Galton board: balls that bounce left or right at each row of pins, and pile up in bins."""

from typing import NamedTuple

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.point import Point
from bayesbook.inference.simulation import uniform_at, uniforms
from bayesbook.inference.symbolic import Real

# Every run is cut from one of this size.
MOST_ROWS, MOST_BALLS = 20, 5_000
_ROWS = checks.Domain(f"a whole number from 1 to {MOST_ROWS}", 1, MOST_ROWS, whole=True)
_BALLS = checks.Domain(f"a whole number from 1 to {MOST_BALLS:,}", 1, MOST_BALLS, whole=True)


class Heap(NamedTuple):
    """The result of a run. Each array has `MOST_ROWS` + 1 entries, however few the `rows`."""

    rows: Real
    shares: Real
    """The share of the balls in bin 0, 1, 2, …"""
    probabilities: Real
    """The binomial probability of each bin."""
    last_route: Real
    """The last ball's bounces to the right after 0, 1, 2, … rows. It ends with that ball's bin."""


def drop_balls(balls: Real, *, rows: Real, chance: Real = 0.5, seed: Real) -> Heap:
    """Simulate up to 5,000 balls through up to 20 rows; each bounce goes right with `chance`.

    A ball lands in bin s with probability C(n, s) θ^s (1 − θ)^(n − s). Adding balls or rows leaves
    the earlier bounces as they were.

    >>> heap = drop_balls(5000, rows=2, seed=1)
    >>> heap.shares[:3].round(2), heap.probabilities[:3]
    (array([0.24, 0.51, 0.25]), array([0.25, 0.5 , 0.25]))
    """
    balls, rows, pin = _BALLS.one("balls", balls), _ROWS.one("rows", rows), Point(chance)

    def bounce(row: Real, draw: Real) -> Real:
        return np.where((row < rows) & (draw < pin.chance), 1, 0)

    landed = sum(
        bounce(row, uniforms(MOST_BALLS, seed=seed, stream=row)) for row in range(MOST_ROWS)
    )
    landed = np.where(np.arange(MOST_BALLS) < balls, landed, -1)
    bins = np.arange(MOST_ROWS + 1)
    counts = np.stack([np.sum(np.where(landed == number, 1, 0)) for number in bins])
    last_ball = bounce(bins[:-1], uniform_at(seed, bins[:-1], balls - 1))
    log_exact = pin.log_marginal_likelihood(successes=bins, failures=np.maximum(rows - bins, 0))
    return Heap(
        rows,
        counts / balls,
        np.where(bins <= rows, np.exp(log_exact), 0.0),
        np.cumsum(np.concatenate([[0], last_ball])),
    )
