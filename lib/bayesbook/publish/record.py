"""What reading one page leaves behind for the rest of the build."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sphinx.environment import BuildEnvironment

from bayesbook.publish.citations import Citation, Edition, first_sentence

# An HTML comment with this text stands at the place of each cell of a chapter.
CELL_MARK = "cell"


class Label(NamedTuple):
    name: str
    anchor: str
    title: str


class Exercise(NamedTuple):
    name: str
    title: str
    anchor: str
    marks_itself: bool


class Cell(NamedTuple):
    """A cell's code, and the fields of the `Exhibit` that it shows, if it shows one."""

    code: str
    shown: dict[str, Any] | None


@dataclass(frozen=True)
class Placed:
    """A figure or table on its page. The caption is plain text, and ends with any credit."""

    id: str
    kind: str
    number: str
    page: str
    caption: str
    alt: str
    interactive: bool
    reproduces: list[str]
    panels: list[str]
    # The rows of a figure's data, and for an explorer how the browser finds them.
    plotted: list[list[Any]]
    guides: list[dict[str, Any]]
    section: str = ""

    @property
    def name(self) -> str:
        return f"{self.kind.capitalize()} {self.number}"

    @property
    def title(self) -> str:
        return first_sentence(self.caption)

    @property
    def permalink(self) -> str:
        return f"figures/{self.id}.html"

    @property
    def files(self) -> dict[str, str]:
        formats = ("csv", "tex") if self.kind == "table" else ("png", "svg", "pdf", "csv")
        return {format: f"figures/{self.id}.{format}" for format in formats}

    def citation(self, edition: Edition) -> Citation:
        return Citation(edition, self.id, self.name, self.title, self.reproduces)


@dataclass
class Record:
    chapter: str = ""
    # For the course plan: the chapters that this one builds on, and its time to read.
    needs: list[str] = field(default_factory=list)
    minutes: float = 0
    exercises: list[Exercise] = field(default_factory=list)
    fingerprint: str = ""
    lab: str = ""
    has_gallery: bool = False
    has_plan: bool = False
    counts: Counter[str] = field(default_factory=Counter)
    labels: list[Label] = field(default_factory=list)
    equations: list[tuple[str, str]] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    exhibits: list[Placed] = field(default_factory=list)
    lab_outputs: list[dict[str, Any]] = field(default_factory=list)
    programs: dict[str, str] = field(default_factory=dict)
    maths_characters: set[str] = field(default_factory=set)

    def next_number(self, kind: str) -> str:
        self.counts[kind] += 1
        return f"{self.chapter}.{self.counts[kind]}".lstrip(".")


def record(env: BuildEnvironment, page: str | None = None) -> Record:
    """The record of a page, by default the one being read."""
    # Sphinx clears, merges and stores a page's metadata, so the record needs no such code.
    found: Record = env.metadata[page or env.docname].setdefault("bayesbook", Record())
    return found


def records(env: BuildEnvironment) -> dict[str, Record]:
    """Every page's record, in reading order."""
    order = list(env.collect_relations())
    return {page: record(env, page) for page in order + sorted(env.all_docs.keys() - order)}
