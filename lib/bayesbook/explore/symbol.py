"""Symbols: stand-ins for numbers and flat arrays, which record what NumPy is asked to do."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from bayesbook.inference.symbolic import Symbolic

# An f-string holds a symbol as its serial number between two private-use characters.
_IN_TEXT = re.compile("\ue000(\\d+)\ue001")
_REDUCTIONS = {"sum", "max", "min"}
_SAME_LENGTH = {"cumsum", "sort"}
_LONG_RUN = 10
# The length of an array whose `size` is known only in the browser.
OPEN = -1


class Symbol(Symbolic, NDArrayOperatorsMixin):
    """One step of a computation. Equal steps are one object, so shared work is seen as shared."""

    _known: ClassVar[dict[Any, Symbol]] = {}
    _by_serial: ClassVar[list[Symbol]] = []
    _routines: ClassVar[dict[Any, Traced]] = {}

    def __init__(
        self, operation: str, inputs: tuple[Symbol, ...], detail: Any, length: int | None
    ) -> None:
        self.operation, self.inputs, self.detail, self.length = operation, inputs, detail, length
        self.serial = len(self._by_serial)
        self._by_serial.append(self)
        # The serial numbers of the function parameters that this value depends on.
        self.parameters: frozenset[int] = frozenset().union(*(s.parameters for s in inputs))
        if operation == "parameter":
            self.parameters = frozenset([self.serial])
        elif operation == "function":
            self.parameters -= {parameter.serial for parameter in inputs[:-1]}

    @classmethod
    def of(
        cls, operation: str, *inputs: Symbol, detail: Any = None, length: int | None = None
    ) -> Symbol:
        key = (operation, tuple(symbol.serial for symbol in inputs), repr(detail))
        if key not in cls._known:
            cls._known[key] = cls(operation, inputs, detail, length)
        return cls._known[key]

    @cached_property
    def size(self) -> Symbol:
        """The number of elements of an array, which need not be known yet."""
        if self.length != OPEN:
            return lift(len(self))
        if self.operation == "span":
            return self.inputs[0]
        if self.operation == "unpacked":
            return self.inputs[0].member("length")
        if self.operation == "concatenate":
            return lift(sum(part.size for part in self.inputs))
        return next(part for part in self.inputs[::-1] if part.length == OPEN).size

    def call(self, name: str, *arguments: Any) -> Symbol:
        inputs = [lift(argument) for argument in arguments]
        if any(one.operation == "packed" for one in inputs):
            # `packed` leaves an array of numbers as it is, so it is packed here.
            inputs = [
                one.packed() if isinstance(given, np.ndarray) and given.ndim else one
                for given, one in zip(arguments, inputs, strict=True)
            ]
        return _elementwise("call", *inputs, detail=name)

    def apply(self, function: Callable[..., Any], arguments: tuple[Any, ...], shared: bool) -> Any:
        if not shared:
            return trace(function, len(arguments))(*arguments)
        # Constants are written into the routine, so each set of them has its own.
        pattern = tuple(... if isinstance(value, Symbol) else value for value in arguments)

        def filled(*parameters: Symbol) -> Any:
            given = iter(parameters)
            return function(*(next(given) if value is ... else value for value in pattern))

        if (function, pattern) not in self._routines:
            self._routines[function, pattern] = trace(filled, pattern.count(...))
        return self._routines[function, pattern](*(a for a in arguments if isinstance(a, Symbol)))

    def __call__(self, *arguments: Any) -> Symbol:
        return _elementwise("apply", self, *arguments)

    def together(self, arrays: tuple[Any, ...]) -> tuple[Symbol, ...]:
        group = Symbol.of("together", *map(lift, arrays))
        return tuple(group.member(place).unpacked() for place in range(len(arrays)))

    def span(self) -> Symbol:
        return Symbol.of("span", self, length=OPEN)

    def packed(self) -> Symbol:
        return Symbol.of("packed", self)

    def unpacked(self) -> Symbol:
        return Symbol.of("unpacked", self, length=OPEN)

    def member(self, key: str | int) -> Symbol:
        """A part of a value that the browser holds as an object or a list."""
        return _elementwise("member", self, detail=key)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        # `total += x` asks for the result in place; a new symbol does as well.
        if (
            method != "__call__"
            or not all(out is self for out in options.pop("out", ()))
            or options
        ):
            raise TypeError(f"an explorer can only call {ufunc.__name__} plainly")
        return _elementwise(ufunc.__name__, *inputs)

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        name = function.__name__
        if name == "where":
            return _elementwise(name, *arguments)
        if name == "size":
            return self.size if self.length == OPEN else len(self)
        if len(arguments) == 1 and not options:
            if name == "concatenate":
                parts = [lift(part) for part in arguments[0]]
                known = all(part.length != OPEN for part in parts)
                return Symbol.of(name, *parts, length=sum(map(len, parts)) if known else OPEN)
            array = lift(arguments[0])
            if name == "stack":
                return array
            if name in _REDUCTIONS | _SAME_LENGTH and array.length is not None:
                return Symbol.of(name, array, length=array.length if name in _SAME_LENGTH else None)
        raise TypeError(f"an explorer cannot use this call of np.{name}")

    def __len__(self) -> int:
        if self.length is None:
            raise TypeError("a single number has no length")
        if self.length == OPEN:
            raise TypeError("a control sets this array's length: use np.size, and index by span")
        return self.length

    def __getitem__(self, index: Any) -> Symbol:
        if isinstance(index, slice):
            index = np.arange(len(self))[index]
        elif not isinstance(index, Symbol | np.ndarray) and (self.length != OPEN or index < 0):
            index = range(len(self))[index]
            if self.operation == "stack":
                return self.inputs[int(index)]
        position = lift(index)
        return Symbol.of("pick", self, position, length=position.length)

    def __iter__(self) -> Iterator[Symbol]:
        return (self[index] for index in range(len(self)))

    def __format__(self, specification: str) -> str:
        if specification or self.operation not in _TEXT_OPERATIONS:
            raise TypeError("an explorer writes numbers with the functions of bayesbook.text")
        return f"\ue000{self.serial}\ue001"

    def __bool__(self) -> NoReturn:
        raise TypeError("an explorer cannot branch on a control: use np.where or text.choose")

    def __array__(self, *arguments: Any, **options: Any) -> NoReturn:
        raise TypeError("an explorer gathers values with np.stack, and indexes with pick")


_TEXT_OPERATIONS = {"words", "call", "apply", "member", "where", "pick", "join"}


class Traced(NamedTuple):
    """A function for the browser, and the number of its results if it gives a tuple."""

    symbol: Symbol
    results: int | None = None

    def __call__(self, *arguments: Any) -> Any:
        result = self.symbol(*arguments)
        return result if self.results is None else tuple(map(result.member, range(self.results)))


def trace(function: Callable[..., Any], count: int) -> Traced:
    """Trace a function of so many single values."""
    parameters = [Symbol("parameter", (), None, None) for _ in range(count)]
    result = function(*parameters)
    body = Symbol.of("function", *parameters, lift(result))
    return Traced(body, len(result) if isinstance(result, tuple) else None)


def lift(value: Any) -> Symbol:
    """The symbol for a number, text, flat array, dict or function of single values."""
    if isinstance(value, Symbol):
        return value
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if callable(value):
        return trace(value, len(inspect.signature(value).parameters)).symbol
    if isinstance(value, dict):
        return Symbol.of("record", *map(lift, value.values()), detail=list(value))
    if isinstance(value, list | tuple | range):
        if _counts_up(value):
            return Symbol.of("range", detail=(value[0], len(value)), length=len(value))
        items = [lift(item) for item in value]
        if any(item.length is not None for item in items):
            raise TypeError("an explorer's arrays must be flat")
        return Symbol.of("stack", *items, length=len(items))
    if isinstance(value, str) and _IN_TEXT.search(value):
        parts = [
            Symbol._by_serial[int(part)] if index % 2 else lift(part)
            for index, part in enumerate(_IN_TEXT.split(value))
            if part
        ]
        return parts[0] if len(parts) == 1 else _elementwise("join", *parts)
    return Symbol.of("constant", detail=value)


def _counts_up(values: Sequence[Any]) -> bool:
    """Whether these are consecutive whole numbers, too many to be worth writing out."""
    if len(values) < _LONG_RUN or any(type(value) is not int for value in values):
        return False
    return list(values) == list(range(values[0], values[0] + len(values)))


def _elementwise(operation: str, *arguments: Any, detail: Any = None) -> Symbol:
    inputs = [lift(argument) for argument in arguments]
    if operation == "where" and inputs[0].operation == "constant":
        chosen = inputs[1 if inputs[0].detail else 2]
        if chosen.length is not None or inputs[1].length == inputs[2].length:
            return chosen
    lengths = {symbol.length for symbol in inputs} - {None}
    if len(lengths) > 1:
        raise ValueError(f"{operation} needs arrays of one length; got {lengths}")
    return Symbol.of(operation, *inputs, detail=detail, length=next(iter(lengths), None))
