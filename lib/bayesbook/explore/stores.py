"""Where a lazy program keeps each result, so that a move repeats only the steps that it affects.

Results that depend on the same settings share a store, which the browser empties when one of
those changes. Its side is in ``lib/browser/src/lab/store.ts``.
"""

from collections import Counter
from collections.abc import Mapping

from bayesbook.explore.symbol import Symbol


class Stores:
    """`settings` gives their names by serial number, and `steps` all that the program takes."""

    def __init__(self, settings: Mapping[int, str], steps: Mapping[int, Symbol]) -> None:
        self._settings = dict(settings)
        self._sources: dict[int, frozenset[int]] = {}
        self._numbers: dict[frozenset[int], int] = {}
        self._sizes: Counter[int] = Counter()
        # The values with a function in them, and the functions that give such a value.
        self._holders: set[int] = set()
        makers: set[int] = set()
        for serial, step in sorted(steps.items()):
            inputs = [source.serial for source in step.inputs]
            own = frozenset({serial} & settings.keys())
            self._sources[serial] = own.union(*map(self._sources.__getitem__, inputs))
            if step.operation == "function":
                holds, makes = True, inputs[-1] in self._holders
            elif step.operation in ("apply", "call"):
                holds = makes = step.operation == "apply" and inputs[0] in makers
            else:
                holds, makes = not self._holders.isdisjoint(inputs), not makers.isdisjoint(inputs)
            self._holders.update([serial] * holds)
            makers.update([serial] * makes)

    def place(self, step: Symbol) -> str | None:
        """A new place for the step's value, if it can be kept.

        A function cannot, because it would keep alive all the results of the move that made it.
        """
        if step.parameters or step.serial in self._holders:
            return None
        number = self._numbers.setdefault(self._sources[step.serial], len(self._numbers))
        self._sizes[number] += 1
        return f"k{number}[{self._sizes[number] - 1}]"

    def declarations(self) -> str:
        return "".join(
            f"const k{number}=m.store({number},{self._sizes[number]},"
            f"[{','.join(name for serial, name in self._settings.items() if serial in sources)}]);"
            for sources, number in self._numbers.items()
        )
