"""One page of the lab: a form, and results that run on numbers or compile for the browser."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache, cached_property
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from bayesbook.charts.plot import Plot
from bayesbook.explore.explorer import live_frame
from bayesbook.explore.javascript import later, to_javascript
from bayesbook.explore.symbol import Traced, trace
from bayesbook.inference.symbolic import Real
from bayesbook.lab.fields import Field, Rows, Settings, When, describe_all
from bayesbook.lab.tables import Table

MIME_TYPE = "application/vnd.bayesbook.lab+json"
# Keys of links that belong to no field of their own.
_OTHER_KEYS = {"open", "show", "success", "failure"}


class Problem(NamedTuple):
    """A fault that involves several entries. Its message goes beside the field with this key."""

    key: str
    found: Real
    message: str


def repeated_name(noun: str, names: Sequence[Any], place: int, used: Real) -> Problem:
    """The fault of a row, if it is `used`, whose name an earlier row has."""
    same = sum(1 * (other == names[place]) for other in names[:place])
    return Problem(f"{noun}{place + 1}.name", used & (same > 0), f"Another {noun} has this name.")


class Analysis(ABC):
    """What follows from the form. Results are lazy properties, so that problems are found first.

    `given` has an attribute for each field. For `Rows` that is their number, and the attribute
    named by their noun lists every possible row, in use or not.
    """

    def __init__(self, given: Any) -> None:
        self.given = given

    def problems(self) -> Iterator[Problem]:
        """Only the first that is found is reported, so each may rely on those before it."""
        yield from ()

    def counts(self) -> dict[str, Real]:
        """The settings that stand in for data too large or private for a link."""
        return {}

    @abstractmethod
    def reading(self) -> str:
        """The result in a plain sentence."""

    @abstractmethod
    def python(self) -> str:
        """A few lines that print numbers which the page also reports."""


@dataclass(frozen=True)
class Output:
    """A plot, table or sentence that `make` gives for an analysis, if it is `shown`.

    The `title` heads a table, and describes a plot to those who cannot see it.
    """

    id: str
    title: str
    make: Callable[[Any], Plot | Table | str]
    shown: Callable[[Any], Real] = lambda _: True


@dataclass(frozen=True)
class Copy:
    """One of several like plots. `make` takes the analysis and a `place`, and is traced once."""

    make: Callable[[Any, Real], Plot]
    place: int

    def __call__(self, analysis: Any) -> Plot:
        return self.make(analysis, self.place)


@dataclass(frozen=True)
class Section:
    """A fold of the page, with its own fields. `about` is Markdown."""

    id: str
    title: str
    about: str
    outputs: Sequence[Output]
    _: KW_ONLY
    fields: Mapping[str, Field] = field(default_factory=dict)
    open: bool = False
    when: When = field(default_factory=dict)


@dataclass(frozen=True)
class Lab:
    """`inputs` are titled groups of fields, and `lead` the outputs that stay beside them."""

    name: str
    analysis: type[Analysis]
    inputs: Mapping[str, Mapping[str, Field]]
    lead: Sequence[Output]
    sections: Sequence[Section]

    @cached_property
    def fields(self) -> dict[str, Field]:
        """Every field by its key, with those of each possible row."""
        found: dict[str, Field] = {}
        for group in (*self.inputs.values(), *(section.fields for section in self.sections)):
            for name, one in group.items():
                for members in ({name: one}, *(one.rows() if isinstance(one, Rows) else ())):
                    if found.keys() & members.keys():
                        raise ValueError(f"each field needs a key of its own; got {name!r} twice")
                    found |= members
        return found

    @cached_property
    def outputs(self) -> dict[str, Output]:
        sentences = (
            Output("reading", "The result", lambda analysis: analysis.reading()),
            Output("python", "The same in Python", lambda analysis: analysis.python()),
        )
        folded = (output for section in self.sections for output in section.outputs)
        return {output.id: output for output in (*sentences, *self.lead, *folded)}

    def run(self, settings: Settings | None = None) -> Any:
        """The analysis at these settings, keyed as in a link. Bad ones raise ValueError."""
        settings = dict(settings or {})
        if unknown := settings.keys() - self.fields.keys() - _OTHER_KEYS:
            raise ValueError(f"the {self.name} lab has no setting named {sorted(unknown)}")
        values: dict[str, Any] = {}
        for name, one in self.fields.items():
            values[name] = one.value(name, settings)
            if isinstance(one, Rows):
                settings[name] = values[name]
        analysis = self._analyse(values)
        for key, found, message in analysis.problems():
            if found:
                raise ValueError(f"{key}: {message}")
        return analysis

    @np.errstate(all="ignore")
    def results(self, settings: Settings | None = None, ids: Iterable[str] = ()) -> dict[str, Any]:
        """The plots, tables and sentences that show at these settings: all, or those with `ids`."""
        analysis = self.run(settings)
        outputs = (self.outputs[id] for id in ids or self.outputs)
        return {output.id: output.make(analysis) for output in outputs if output.shown(analysis)}

    def _analyse(self, values: Mapping[str, Any]) -> Analysis:
        given = {name: one.unpack(values[name]) for name, one in self.fields.items()}
        for one in self.fields.values():
            if isinstance(one, Rows):
                given[one.noun] = [
                    SimpleNamespace(**{key.partition(".")[2]: given.pop(key) for key in row})
                    for row in one.rows()
                ]
        return self.analysis(SimpleNamespace(**given))

    @np.errstate(all="ignore")
    def script(self) -> tuple[str, dict[str, dict[str, Any]]]:
        """A JavaScript object with the program and its charts, and facts about each output."""
        symbols = {name: one.symbol(name) for name, one in self.fields.items()}
        analysis = self._analyse(symbols)
        outputs, facts, charts = {}, {}, {}
        specifications: dict[str, int] = {}

        @cache
        def frames(make: Callable[[Any, Real], Plot]) -> Traced:
            return trace(lambda place: live_frame(make(analysis, place)), 1)

        for id, output in self.outputs.items():
            made = output.make(analysis)
            kind = "text" if isinstance(made, str) else type(made).__name__.lower()
            guides = [made.guide()] if isinstance(made, Plot) else []
            facts[id] = {"id": id, "title": output.title, "kind": kind, "guides": guides}
            content: Any = made.frame() if isinstance(made, Table) else made
            if isinstance(output.make, Copy):
                content = frames(output.make.make)(output.make.place)
            elif isinstance(made, Plot):
                content = live_frame(made)
            outputs[id] = {"shown": output.shown(analysis), "content": later(content)}
            if isinstance(made, Plot):
                written = json.dumps(made.blank_vega(), ensure_ascii=False, separators=(",", ":"))
                if "\ue000" in written:
                    raise ValueError(f"the x axis of {id!r} has a title that depends on a field")
                charts[id] = specifications.setdefault(written, len(specifications))
        result = {
            "problems": [
                {"key": key, "found": later(found), "message": later(message)}
                for key, found, message in analysis.problems()
            ],
            "counts": later(analysis.counts()),
            "outputs": outputs,
        }
        program = to_javascript(list(symbols.values()), result, lazy=True)
        return (
            f"{{keys:{json.dumps(list(symbols))},charts:{json.dumps(charts)},"
            f"specifications:[{','.join(specifications)}],compute:{program}}}"
        ), facts

    @np.errstate(all="ignore")
    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """The page for the site, with the worked example drawn wherever it starts in view."""
        (script, facts), example = self.script(), self.run()

        def described(output: Output, in_view: bool = True) -> dict[str, Any]:
            shown = bool(output.shown(example))
            made = output.make(example) if shown and in_view else ""
            still: Any = made.svg() if isinstance(made, Plot) else made
            still = still.rows() if isinstance(still, Table) else still
            return facts[output.id] | {"shown": shown, "still": still}

        page = {
            "name": self.name,
            "script": script,
            "shareable": [one for one in facts.values() if one["kind"] != "text"],
            "inputs": [(title, describe_all(group)) for title, group in self.inputs.items()],
            "starts": {
                name: one.names() if isinstance(one, Rows) else one.start
                for name, one in self.fields.items()
            },
            "reading": described(self.outputs["reading"]),
            "python": described(self.outputs["python"]),
            "lead": [described(output) for output in self.lead],
            "sections": [
                vars(section)
                | {"fields": describe_all(section.fields)}
                | {"outputs": [described(output, section.open) for output in section.outputs]}
                for section in self.sections
            ],
        }
        return {MIME_TYPE: page, "text/plain": example.reading()}
