"""A lab's tables. Each cell is written twice: rounded for the page, and in full for download."""

from collections.abc import Callable, Sequence
from itertools import batched, chain, starmap
from typing import Any, NamedTuple

import numpy as np

from bayesbook import text
from bayesbook.inference.regions import Region, union
from bayesbook.inference.symbolic import Real, cases, each, plain, routine

# Beyond e to this power, a number nears the limits of a float.
_LARGEST_LOG = 700


class Cell(NamedTuple):
    shown: Any
    full: Any


def words(written: Any) -> Cell:
    return Cell(f"{written}", f"{written}")


def count(value: Real) -> Cell:
    return Cell(text.fixed(value, 0), f"{text.literal(value)}")


@routine
def _number(value: Real, digits: Real) -> Any:
    endless = text.choose(value > 0, "∞", "−∞")
    return cases(np.isfinite(value), lambda: text.number(value, digits), lambda: endless)


def number(value: Real, digits: Real = 3) -> Cell:
    """A number to so many significant digits; it may be infinite."""
    shown = f"{_number(value, digits)}"
    return Cell(shown, f"{text.choose(np.isfinite(value), text.literal(value), shown)}")


def logarithm(value: Real) -> Cell:
    """A logarithm, in which a value next to 0 is rounding error."""
    return number(plain(np.where(np.abs(value) < 1e-12, 0.0, value)), 4)


@routine
def _from_log(log_value: Real) -> tuple[Any, Any]:
    def beyond_floats() -> str:
        exponent = np.floor(log_value / np.log(10))
        return f"{text.literal(np.exp(log_value - exponent * np.log(10)))}e{text.literal(exponent)}"

    ordinary = (np.abs(log_value) < _LARGEST_LOG) | (np.abs(log_value) == np.inf)
    full = cases(ordinary, lambda: number(np.exp(log_value)).full, beyond_floats)
    return text.factor(log_value), full


def from_log(log_value: Real) -> Cell:
    """A Bayes factor or a probability of any size, given its natural logarithm."""
    return Cell(*(f"{written}" for written in _from_log(log_value)))


@routine
def _region(pieces: Any, digits: Real, unit: Real) -> tuple[Any, Any]:
    return (
        text.written_region(pieces, lambda end: number(end * unit, digits).shown),
        text.written_region(pieces, lambda end: number(end * unit).full),
    )


def region(pieces: Region, digits: Real = 3, *, unit: Real = 1) -> Cell:
    """An interval or a region, with its ends multiplied by `unit`."""
    return Cell(*(f"{written}" for written in _region(union(pieces), digits, unit)))


def unless(stands: Real, cells: Sequence[Cell], reason: str) -> list[Cell]:
    """These cells where a row `stands`, and otherwise the reason why not."""
    instead = [words(reason), *[words("–")] * (len(cells) - 1)]
    return [
        Cell(*(f"{text.choose(stands, *forms)}" for forms in zip(*both, strict=True)))
        for both in zip(cells, instead, strict=True)
    ]


def either(condition: Real, if_true: Callable[[], Cell], if_false: Callable[[], Cell]) -> Cell:
    return Cell(*(f"{written}" for written in cases(condition, if_true, if_false)))


class Column(NamedTuple):
    """A heading over cells: a list of them, or one `Cell` of arrays from `column`."""

    heading: Any
    cells: Sequence[Cell] | Cell
    shown: Real = True


def column(write: Callable[..., Cell], *arrays: Real) -> Cell:
    """The cells of a column whose length the reader sets."""
    return Cell(*each(write, *arrays))


class Table:
    """Columns of one length, of which the first names the rows. `keep` says which rows to show."""

    def __init__(self, *columns: Column, keep: Real = True) -> None:
        self._columns, self._keep = columns, keep

    @classmethod
    def of_rows(cls, headings: Sequence[Any], rows: Sequence[Sequence[Cell]]) -> Table:
        return cls(*map(Column, headings, zip(*rows, strict=True), strict=True))

    @classmethod
    def along(
        cls,
        headings: Sequence[Any],
        row: Callable[..., Sequence[Cell]],
        *arrays: Real,
        last: Sequence[Cell] = (),
    ) -> Table:
        """The `row` for each element of the arrays, and then any `last` one."""
        forms = each(lambda *values: tuple(chain.from_iterable(row(*values))), *arrays)
        if last:
            pairs = zip(forms, chain.from_iterable(last), strict=True)
            forms = [np.concatenate([above, [below]]) for above, below in pairs]
        cells = starmap(Cell, batched(forms, 2, strict=True))
        return cls(*map(Column, headings, cells, strict=True))

    def frame(self) -> dict[str, Any]:
        """The table as the browser takes it."""
        columns = []
        for heading, cells, wanted in self._columns:
            shown, full = cells if isinstance(cells, Cell) else zip(*cells, strict=True)
            columns.append({"heading": heading, "wanted": wanted, "shown": shown, "full": full})
        return {"columns": columns, "keep": self._keep}

    def rows(self, form: str = "shown") -> list[list[str]]:
        """The headings, and then each row as it is "shown" or in "full"."""
        columns = [one for one in self.frame()["columns"] if one["wanted"]]
        rows = np.array([one[form] for one in columns]).T
        kept = rows[np.broadcast_to(self._keep, len(rows))]
        return [[str(one["heading"]) for one in columns], *kept.tolist()]
