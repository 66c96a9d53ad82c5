"""Long arrays, worked through a block at a time."""

from collections.abc import Callable

import numpy as np

from bayesbook.inference.symbolic import Real

# A formula's working arrays then stay in the processor's cache, and need no fresh memory.
BLOCK = 8192


def is_long(values: Real) -> bool:
    """Whether these are numbers in a flat array of more than one block."""
    return isinstance(values, np.ndarray) and values.ndim == 1 and len(values) > BLOCK


def in_blocks(function: Callable[..., Real], *arrays: Real, size: int = BLOCK) -> Real:
    """The floats that `function` gives for equally long arrays, one for each element.

    >>> in_blocks(np.add, np.arange(3), np.arange(3), size=2)
    array([0., 2., 4.])
    """
    results = np.empty(len(arrays[0]))
    for start in range(0, len(results), size):
        block = slice(start, start + size)
        results[block] = function(*(array[block] for array in arrays))
    return results
