"""The seam that lets one formula run on numbers and on an explorer's symbols."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

import numpy as np

type Real = Any
"""A float, an array of floats, or a symbol that stands for either."""


class Symbolic:
    """A value that will be known only in the reader's browser."""

    @abstractmethod
    def call(self, name: str, *arguments: Any) -> Any:
        """Record a call of the browser's function `name`."""

    @abstractmethod
    def apply(self, function: Callable[..., Any], arguments: tuple[Any, ...], shared: bool) -> Any:
        """Record a call of `function`, which is traced only once if it is `shared`."""

    @abstractmethod
    def together(self, arrays: tuple[Any, ...]) -> tuple[Any, ...]: ...

    @abstractmethod
    def span(self) -> Any: ...

    @abstractmethod
    def packed(self) -> Any: ...

    @abstractmethod
    def unpacked(self) -> Any: ...


def is_symbolic(*values: Any) -> bool:
    # Nearly every call of the library passes here, and `any` takes three times as long.
    for value in values:  # noqa: SIM110
        if isinstance(value, Symbolic):
            return True
    return False


def _symbols(values: tuple[Any, ...]) -> Iterator[Symbolic]:
    return (value for value in values if isinstance(value, Symbolic))


def primitive(function: Callable[..., Any]) -> Callable[..., Any]:
    """Mark a function that cannot be traced, and so has a twin in TypeScript.

    The twin takes one element of an array at a time, unless the array is `packed`.
    """

    @wraps(function)
    def dispatch(*arguments: Any) -> Any:
        for argument in arguments:
            if isinstance(argument, Symbolic):
                return argument.call(function.__name__, *arguments)
        return function(*arguments)

    return dispatch


def routine(function: Callable[..., Any]) -> Callable[..., Any]:
    """Mark a function of single values that the browser's program should hold only once."""

    @wraps(function)
    def dispatch(*arguments: Any) -> Any:
        for symbol in _symbols(arguments):
            return symbol.apply(function, arguments, shared=True)
        return function(*arguments)

    return dispatch


def each(function: Callable[..., Any], *arrays: Real) -> Real:
    """Call a function of single values on every element. If it gives a tuple, so does this.

    >>> each(lambda count: (Beta(1, count).mean(), count), np.array([1, 3]))
    (array([0.5 , 0.25]), array([1, 3]))
    """
    for symbol in _symbols(arrays):
        return symbol.apply(function, arrays, shared=False)
    results = [
        function(*row) for row in zip(*(np.asarray(a).tolist() for a in arrays), strict=True)
    ]
    if results and isinstance(results[0], tuple):
        return tuple(vector(column) for column in zip(*results, strict=True))
    return vector(results)


def cases(condition: Real, if_true: Callable[[], Any], if_false: Callable[[], Any]) -> Any:
    """`np.where` for one condition, which on numbers calls only the function that it needs.

    >>> cases(True, lambda: 1, lambda: 1 / 0)
    1
    """
    if not is_symbolic(condition):
        return if_true() if condition else if_false()
    first, second = if_true(), if_false()
    if isinstance(first, tuple):
        return tuple(np.where(condition, *pair) for pair in zip(first, second, strict=True))
    return np.where(condition, first, second)


def span(count: Real) -> Real:
    """0, 1, …, count − 1. If a control sets `count`, the array has no `len`, and no slices."""
    return count.span() if isinstance(count, Symbolic) else np.arange(int(count))


def together(*arrays: Real) -> tuple[Real, ...]:
    """Arrays of one length, which the browser fills in one loop that stores no step on the way."""
    for symbol in _symbols(arrays):
        return symbol.together(arrays)
    return arrays


def packed(array: Real) -> Real:
    """An array as one value, for a `primitive` or a `routine` that needs all of it."""
    return array.packed() if isinstance(array, Symbolic) else array


def unpacked(value: Real) -> Real:
    """The array that came as one value."""
    return value.unpacked() if isinstance(value, Symbolic) else value


def plain(value: Real) -> Real:
    """Turn a NumPy scalar into Python's own; leave arrays and symbols alone."""
    if isinstance(value, float):
        return float(value)
    if isinstance(value, (np.generic, np.ndarray)) and value.ndim == 0:
        return value.item()
    return value


def vector(values: Any) -> Real:
    """Gather numbers, or symbols and numbers, into one array."""
    if isinstance(values, (list, tuple)) and is_symbolic(*values):
        return np.stack(values)
    return values if is_symbolic(values) else np.asarray(values)
