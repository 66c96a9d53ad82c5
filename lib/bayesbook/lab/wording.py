"""Phrases that must stay true at the extremes."""

import numpy as np

from bayesbook import text
from bayesbook.inference.symbolic import Real, plain
from bayesbook.lab import tables
from bayesbook.lab.tables import Cell

_ALMOST_CERTAIN = -1e-5


def counted(count: Real, one: str, many: str) -> str:
    """A count with its noun.

    >>> counted(1, "throw", "throws"), counted(2000, "throw", "throws")
    ('1 throw', '2,000 throws')
    """
    return f"{text.fixed(count, 0)} {text.choose(count == 1, one, many)}"


def digits_for(trials: Real) -> Real:
    """Enough significant digits to tell apart the ends of an interval from so many trials.

    >>> digits_for(10), digits_for(1_000_000)
    (3.0, 5.0)
    """
    return plain(np.maximum(np.ceil(np.log10(trials + 1) / 2 + 1.2), 3))


def digits_to_part(gap: Real, *, spare: float) -> Real:
    """Enough significant digits to tell apart two numbers whose `gap` is this share of the larger.

    >>> digits_to_part(0.001, spare=1.5)
    5.0
    """
    return plain(np.ceil(spare - np.log10(gap)))


def probability(log_value: Real, certain: Real = False) -> Cell:
    """A probability, given its logarithm. It reads as 1 only if the event is `certain`.

    >>> probability(np.log(0.25)).shown, probability(0).shown, probability(0, certain=True).shown
    ('0.25', 'almost 1', '1')
    """
    shown, full = tables.from_log(log_value)
    high = text.choose(certain, "1", "almost 1")
    return Cell(f"{text.choose(log_value > _ALMOST_CERTAIN, high, shown)}", full)


def short_of_certain(log_value: Real) -> Real:
    """A log probability that a chart will not label as 1."""
    return plain(np.minimum(log_value, -1e-9))
