"""Write a traced computation as straight-line JavaScript, each shared step once."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from bayesbook.explore.stores import Stores
from bayesbook.explore.symbol import OPEN, Symbol, lift

_INFIX = {
    "add": "+", "subtract": "-", "multiply": "*", "divide": "/", "power": "**",
    "less": "<", "less_equal": "<=", "greater": ">", "greater_equal": ">=",
    "equal": "==", "not_equal": "!=", "bitwise_and": "&&", "bitwise_or": "||",
}  # fmt: skip
_MATH = {"absolute": "abs", "arctan": "atan", "minimum": "min", "maximum": "max"} | {
    name: name
    for name in [
        "ceil",
        "cos",
        "exp",
        "expm1",
        "floor",
        "log",
        "log10",
        "log1p",
        "sign",
        "sin",
        "sqrt",
    ]
}
# The program receives twins of these, and of every `primitive`, as members of `m`.
_HELPERS = [
    "betaincinv", "betaln", "expit", "logaddexp", "logit", "ndtr", "ndtri", "xlog1py", "xlogy",
]  # fmt: skip
_GATHERERS = {"stack": "[{}]", "concatenate": "[...{}]"} | {
    name: f"m.{name}({{}})" for name in ("cumsum", "max", "min", "sort", "sum")
}
_TEMPLATES = {
    "negative": "(-{})",
    "invert": "(!{})",
    "floor_divide": "Math.floor({}/{})",
    "where": "({}?{}:{})",
    "isnan": "isNaN({})",
    "isfinite": "isFinite({})",
}
_NOT_ELEMENTWISE = {"constant", "function", "record", "packed", "unpacked", *_GATHERERS}
_COSTLY = {"apply", "call", "betaincinv"}


def to_javascript(settings: Sequence[Symbol], result: Any, *, lazy: bool = False) -> str:
    """A function of the helpers and the settings that returns `result`, dicts and lists and all.

    A costly step that only `later` parts need waits for them. In a `lazy` function, every costly
    step waits until something needs it, and is not taken again until its settings change.
    """
    lifted = lift(result)
    writer = _Writer(settings, lifted, lazy)
    returned = writer.once(lifted, frozenset())
    body = writer.close(returned, writer.stores.declarations() if writer.stores else "")
    return f"(m,[{','.join(writer.names[s.serial] for s in settings)}])=>{body}"


def later(value: Any) -> Callable[[], Any]:
    """Part of a result that the browser computes only when it calls for it."""
    return lambda: value


def _literal(value: Any) -> str:
    written = json.dumps(value, ensure_ascii=False).removesuffix(".0")
    return f"({written})" if written.startswith("-") else written


def _needed_at_once(result: Symbol) -> set[int]:
    """The serial numbers of the steps that lead to `result` other than through a `later` part."""
    found, waiting = set(), [result]
    while waiting:
        step = waiting.pop()
        is_later = step.operation == "function" and len(step.inputs) == 1
        if step.serial not in found and not is_later:
            found.add(step.serial)
            waiting += [*step.inputs, step.size] if step.length == OPEN else step.inputs
    return found


class _Writer:
    def __init__(self, settings: Sequence[Symbol], result: Symbol, lazy: bool) -> None:
        self.names = {symbol.serial: f"s{index}" for index, symbol in enumerate(settings)}
        # The open functions, outermost first: each one's parameters and statements so far.
        self._scopes: list[tuple[set[int], list[str]]] = [(set(), [])]
        self._uses: Counter[int] = Counter()
        steps, results = {}, [result]
        while results:
            symbol = results.pop()
            self._uses[symbol.serial] += 1
            if self._uses[symbol.serial] == 1:
                steps[symbol.serial] = symbol
                results += symbol.inputs
                if symbol.length == OPEN:
                    results.append(symbol.size)
        self.stores = Stores(self.names, steps) if lazy else None
        self._put_off: set[int] = set()
        # Where the value of each step that was put off stands, once it has been taken.
        self._places: dict[str, str] = {}
        for serial in sorted(steps.keys() - (() if lazy else _needed_at_once(result))):
            step = steps[serial]
            costly = step.operation in _COSTLY or step.length is not None
            waits = any(source.serial in self._put_off for source in step.inputs)
            if (costly or waits) and step.operation != "function":
                self._put_off.add(serial)

    def close(self, returned: str, opening: str = "") -> str:
        _, statements = self._scopes.pop()
        return f"{{{opening}{''.join(statements)}return {returned}}}"

    def once(self, symbol: Symbol, parameters: frozenset[int]) -> str:
        """The value for a place that runs once for these parameters. A single use needs no name."""
        if not self._alone(symbol) or symbol.parameters != parameters:
            return self._whole(symbol)
        if symbol.operation in ("packed", "unpacked"):
            return self.once(symbol.inputs[0], parameters)
        named = symbol.operation in ("constant", "function")
        return self._whole(symbol) if named else self._definition(symbol)

    def _alone(self, symbol: Symbol) -> bool:
        return self._uses[symbol.serial] == 1 and symbol.serial not in self.names

    def _whole(self, symbol: Symbol) -> str:
        """A name or literal for the symbol's value, declared in the outermost scope possible."""
        if symbol.operation == "constant":
            return _literal(symbol.detail)
        if symbol.operation in ("packed", "unpacked"):
            return self._whole(symbol.inputs[0])
        if symbol.serial not in self.names:
            value, name = self._definition(symbol), f"_{np.base_repr(len(self.names), 36)}"
            statement = f"const {name}={value};"
            if symbol.serial in self._put_off:
                kept = self.stores.place(symbol) if self.stores else None
                place = self._places[f"{name}()"] = kept or f"${name}"
                start = "const " if kept else f"let {place},"
                statement, name = f"{start}{name}=()=>{place}??={value};", f"{name}()"
            self.names[symbol.serial] = name
            scopes = [body for owners, body in self._scopes[1:] if owners & symbol.parameters]
            (scopes[-1] if scopes else self._scopes[0][1]).append(statement)
        return self.names[symbol.serial]

    def _definition(self, symbol: Symbol) -> str:
        operation, inputs = symbol.operation, symbol.inputs
        if operation == "function":
            *parameters, body = inputs
            for parameter in parameters:
                self.names[parameter.serial] = f"x{len(self.names)}"
            self._scopes.append(({parameter.serial for parameter in parameters}, []))
            varies = body.parameters - symbol.parameters
            returned = self.once(body, body.parameters) if varies else self._whole(body)
            return f"({','.join(map(self._whole, parameters))})=>{self.close(returned)}"
        if operation == "record":
            pairs = zip(symbol.detail, inputs, strict=True)
            parts = (f"{_literal(key)}:{self.once(part, symbol.parameters)}" for key, part in pairs)
            return f"({{{','.join(parts)}}})"
        if operation == "together":
            return self._one_loop(inputs)
        if operation == "sum" and self._foldable(inputs[0], inputs[0].length, symbol.parameters):
            term, count = self._formula(inputs[0]), self._whole(inputs[0].size)
            return f"(n=>{{let t=0;for(let i=0;i<n;i++)t+={term};return t}})({count})"
        if operation in _GATHERERS:
            parts = (self.once(part, symbol.parameters) for part in inputs)
            return _GATHERERS[operation].format(
                (",..." if operation == "concatenate" else ",").join(parts)
            )
        element = self._formula(symbol)
        if symbol.length is None:
            return element
        # A loop of its own runs about twice as fast as a shared helper with a callback.
        array = f"new Array({self._whole(symbol.size)})"
        return f"(r=>{{for(let i=0;i<r.length;i++)r[i]={element};return r}})({array})"

    def _one_loop(self, arrays: Sequence[Symbol]) -> str:
        """A list of the arrays, with each elementwise step towards them as a local variable."""
        names: dict[int, str] = {}
        ahead: list[str] = []
        within: list[str] = []

        def element(step: Symbol) -> str:
            if step.operation == "constant":
                return _literal(step.detail)
            if step.serial not in names:
                inside = step.length is not None and step.operation not in _NOT_ELEMENTWISE
                value = self._formula(step, element) if inside else self._whole(step)
                name = f"v{len(names)}"
                (within if inside else ahead).append(f"const {name}={value};")
                names[step.serial] = name if inside or step.length is None else f"{name}[i]"
            return names[step.serial]

        results = [f"r{place}" for place in range(len(arrays))]
        for result, array in zip(results, arrays, strict=True):
            ahead.append(f"const {result}=new Array(n);")
            within.append(f"{result}[i]={element(array)};")
        loop = f"{''.join(ahead)}for(let i=0;i<n;i++){{{''.join(within)}}}"
        return f"(n=>{{{loop}return [{','.join(results)}]}})({self._whole(arrays[0].size)})"

    def _formula(self, symbol: Symbol, element: Callable[[Symbol], str] | None = None) -> str:
        """The expression for one element of an elementwise step, given that of each input."""
        operation, element = symbol.operation, element or partial(self._element, user=symbol)
        if operation == "span":
            return "i"
        if operation == "range":
            return f"({symbol.detail[0]}+i)"
        if operation == "pick":
            return f"{self._whole(symbol.inputs[0])}[{element(symbol.inputs[1])}]"
        terms = [element(term) for term in symbol.inputs]
        if operation in _INFIX:
            return f"({_INFIX[operation].join(terms)})"
        if operation == "join":
            return f"({'+'.join(terms)})"
        if operation == "member":
            return f"{terms[0]}[{_literal(symbol.detail)}]"
        if operation == "apply":
            return f"{terms[0]}({','.join(terms[1:])})"
        if operation in _TEMPLATES:
            return _TEMPLATES[operation].format(*terms)
        if operation in _MATH:
            return f"Math.{_MATH[operation]}({','.join(terms)})"
        if operation == "call" or operation in _HELPERS:
            return f"m.{symbol.detail or operation}({','.join(terms)})"
        raise TypeError(f"an explorer cannot use {operation}: the browser has no twin for it")

    def _element(self, term: Symbol, user: Symbol) -> str:
        # Fold a step into its only user, unless that would repeat it in a loop or a function.
        # A range costs nothing to repeat.
        if user.length is None:
            return self.once(term, user.parameters)
        foldable = self._foldable(term, user.length, user.parameters)
        if foldable or term.operation in ("range", "span"):
            return self._formula(term)
        name = self._whole(term)
        # In a loop that may be long, reading a step's value is quicker than calling for it.
        if user.length == OPEN and name in self._places:
            name = f"({self._places[name]}??{name})"
        return name if term.length is None else f"{name}[i]"

    def _foldable(self, term: Symbol, length: int | None, parameters: frozenset[int]) -> bool:
        in_step = (term.length, term.parameters) == (length, parameters)
        return self._alone(term) and in_step and term.operation not in _NOT_ELEMENTWISE
