"""The entries of a lab's form. A field's name is its key in links, so it is permanent."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import numpy as np

from bayesbook import running_counts, text
from bayesbook.explore.symbol import Symbol
from bayesbook.inference import checks
from bayesbook.inference.symbolic import Real

type Settings = Mapping[str, Any]
type When = Mapping[str, tuple[str, ...]]

LONGEST_NAME = 20


@dataclass(frozen=True)
class Field:
    """`help` explains the field in place. It shows, and counts, only `when` choices are so."""

    label: str
    start: Any
    _: KW_ONLY
    help: str = ""
    when: When = field(default_factory=dict)

    def value(self, name: str, settings: Settings) -> Any:
        return settings.get(name, self.start)

    def symbol(self, name: str) -> Symbol:
        return Symbol.of("words", detail=name)

    def unpack(self, value: Any) -> Any:
        """What an analysis receives for this field's value or symbol."""
        return value

    def describe(self) -> dict[str, Any]:
        return {"kind": type(self).__name__.lower(), **vars(self)}


@dataclass(frozen=True)
class Number(Field):
    """A box for a number, typed in any usual way. A `slider` covers its common values.

    A box with a word for its `blank` may be left empty, and then gives `high`.
    """

    low: float
    high: float
    _: KW_ONLY
    whole: bool = False
    slider: tuple[float, float] | None = None
    log: bool = False
    blank: str = ""

    @property
    def allowed(self) -> str:
        low, high = (text.decimals(end, 9, True, True) for end in (self.low, self.high))
        return f"a {'whole ' if self.whole else ''}number from {low} to {high}".replace("-", "−")

    def value(self, name: str, settings: Settings) -> Any:
        setting = settings.get(name, self.start)
        setting = self.high if self.blank and setting == "" else setting
        number = float(Fraction(setting)) if isinstance(setting, str) else setting
        return checks.Domain(self.allowed, self.low, self.high, self.whole).one(name, number)

    def symbol(self, name: str) -> Symbol:
        return Symbol.of("setting", detail=name)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"allowed": self.allowed}


SEED = Number(
    "Seed",
    1,
    checks.SEED.low,
    checks.SEED.high,
    whole=True,
    slider=(1, 99),
    help="Each seed gives another run of random numbers.",
)


@dataclass(frozen=True)
class Option(Field):
    """One of a few `options`, which map keys to labels. It gives the key."""

    options: Mapping[str, str]

    def value(self, name: str, settings: Settings) -> Any:
        key = settings.get(name, self.start)
        if key not in self.options:
            raise ValueError(f"{name} must be one of {list(self.options)}; got {key!r}")
        return key


@dataclass(frozen=True)
class Tick(Option):
    """A tick box, set to "on" or "off". It gives whether it is ticked."""

    options: Mapping[str, str] = field(default_factory=lambda: {"off": "", "on": ""})

    def unpack(self, value: Any) -> Any:
        return value == "on"


@dataclass(frozen=True)
class Name(Field):
    """A short name of the reader's own."""

    def value(self, name: str, settings: Settings) -> Any:
        words = settings.get(name, self.start).strip()
        if not 0 < len(words) <= LONGEST_NAME:
            raise ValueError(f"{name} must have 1 to {LONGEST_NAME} characters; got {words!r}")
        return words

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"longest": LONGEST_NAME}


@dataclass(frozen=True)
class RowChoice(Field):
    """One of the `rows`, offered by name and set by its number from 1. It gives its index."""

    rows: str

    def value(self, name: str, settings: Settings) -> Any:
        return min(int(settings.get(name, self.start)), int(settings[self.rows]))

    def symbol(self, name: str) -> Symbol:
        return Symbol.of("setting", detail=name)

    def unpack(self, value: Any) -> Any:
        return value - 1


@dataclass(frozen=True)
class Rows(Field):
    """From `least` to `most` rows of the same `fields`; `start` lists the worked example's.

    The setting is the number of rows, and a row's fields have keys such as ``prior2.alpha``.
    """

    noun: str
    fields: Mapping[str, Field]
    least: int
    most: int

    def value(self, name: str, settings: Settings) -> Any:
        count = Number("", len(self.start), self.least, self.most, whole=True)
        return count.value(name, settings)

    def symbol(self, name: str) -> Symbol:
        return Symbol.of("setting", detail=name)

    def rows(self) -> Iterator[dict[str, Field]]:
        """The fields of every possible row, by key."""
        for index in range(self.most):
            prefix = f"{self.noun}{index + 1}."
            starts = {"name": f"{self.noun.capitalize()} {index + 1}"}
            starts |= self.start[index] if index < len(self.start) else {}
            yield {
                prefix + name: replace(
                    member,
                    start=starts.get(name, member.start),
                    when={prefix + key: keys for key, keys in member.when.items()},
                )
                for name, member in self.fields.items()
            }

    def names(self) -> list[str]:
        """How every possible row starts, whose first field is its name."""
        return [next(iter(row.values())).start for row in self.rows()]

    def describe(self) -> dict[str, Any]:
        rows = [describe_all(row) for row in self.rows()]
        return super().describe() | {"fields": None, "rows": rows, "start": len(self.start)}


class Markers(NamedTuple):
    """The sorted markers of cases with the condition, without it, and of unknown condition."""

    present: Real
    absent: Real
    unverified: Real


@dataclass(frozen=True)
class Data(Field):
    """The reader's values, typed or from a file as the choice named `source` says.

    Outcomes arrive as the running count of successes, and a table of markers as `Markers`.
    The browser reads whatever people save; this class reads only the tidy text of the book's links.
    """

    holds: Literal["outcomes", "markers"]
    success: Sequence[str]
    file_help: str

    def value(self, name: str, settings: Settings) -> Any:
        typed = settings.get(name, self.start)
        success = np.atleast_1d(settings.get("success", self.success)).tolist()
        if self.holds == "outcomes":
            labels = filter(None, map(str.strip, typed.split(",")))
            return {"running": running_counts([int(label in success) for label in labels])[0]}
        groups: dict[str, list[float]] = {group: [] for group in Markers._fields}
        for marker, label in list(csv.reader(typed.splitlines(), skipinitialspace=True))[1:]:
            group = "present" if label in success else "absent" if label else "unverified"
            groups[group].append(float(marker))
        return {group: np.sort(markers) for group, markers in groups.items()}

    def symbol(self, name: str) -> Symbol:
        return Symbol.of("setting", detail=name)

    def unpack(self, value: Any) -> Any:
        def array(key: str) -> Real:
            return value.member(key).unpacked() if isinstance(value, Symbol) else value[key]

        if self.holds == "outcomes":
            return array("running")
        return Markers(*map(array, Markers._fields))


def describe_all(fields: Mapping[str, Field]) -> list[dict[str, Any]]:
    return [{"name": name, **one.describe()} for name, one in fields.items()]
