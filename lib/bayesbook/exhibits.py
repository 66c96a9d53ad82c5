"""Numbered figures and tables. A chapter's cell shows one by ending with a call from here."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from bayesbook import jupyter
from bayesbook.charts import sheets
from bayesbook.charts.diagram import Diagram
from bayesbook.charts.plot import Plot
from bayesbook.charts.plotted import plotted_rows
from bayesbook.explore.explorer import Explorer, Link
from bayesbook.text import fixed, prose

MIME_TYPE = "application/vnd.bayesbook.exhibit+json"
# A build sets this in the environment of its kernels, which then show exhibits as that type alone.
FOR_THE_SITE = "BAYESBOOK_FOR_THE_SITE"
_NUMERIC = re.compile(r"[-?−–—\d.,/%×∞⁻⁰¹²³⁴⁵⁶⁷⁸⁹ ]*")
_WORDED_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_SOURCE_ROW = re.compile(r"(Figure|Table) (J\.|\d+\.)?\d+")


@dataclass(frozen=True)
class Exhibit:
    """What the site needs to place a figure or table. In Jupyter it shows its `outputs`."""

    id: str
    kind: str
    caption: str
    alt: str
    reproduces: list[str]
    content: dict[str, Any] = field(repr=False)
    explorer: Explorer | None = field(default=None, repr=False)
    number: str = ""
    settings: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not _WORDED_ID.fullmatch(self.id):
            raise ValueError(f"id must be lower-case words joined by hyphens; got {self.id!r}")
        for name, words in (("caption", self.caption), ("alt", self.alt)):
            if not words:
                raise ValueError(f"{name} of {self.id!r} must be a sentence or more; got nothing")
        for row in self.reproduces:
            if not _SOURCE_ROW.fullmatch(row):
                raise ValueError(f"reproduces must list names such as 'Figure 8.3'; got {row!r}")

    def numbered(self, number: str) -> Self:
        """The same, with a number such as "8.3" in its caption. The site numbers its own."""
        return replace(self, number=number)

    def at(self, preset: str | None = None, /, **settings: Any) -> Self:
        """An explorer's figure at one of its presets, or with some controls set by name.

        >>> from bayesbook import charts
        >>> from bayesbook.explore import Slider
        >>> @Explorer
        ... def skew(alpha=Slider("α", 1, 9, 3)):
        ...     return charts.density(Beta(alpha, 1)), f"α is {fixed(alpha, 0)}."
        >>> figure("skew", skew, caption="Skew.", alt="A ramp.").at(alpha=9).content["reading"]
        'α is 9.'
        """
        if not self.explorer:
            raise ValueError(f"settings need an explorer, and {self.id!r} has none")
        presets = dict(self.content["presets"])
        if preset is not None and preset not in presets:
            raise ValueError(f"a preset must be one of {list(presets)}; got {preset!r}")
        wanted = self.explorer.settings(presets.get(preset, self.settings) | settings)
        if wanted == self.explorer.settings(self.settings):
            return self
        plots, reading, link = self.explorer.run_with_link(wanted)
        lab = self.content["lab"] if self.content["lab_stays"] else link
        content = self.content | _drawn(plots) | {"reading": reading, "lab": lab}
        return replace(self, content=content, settings=wanted)

    def outputs(self, paint: jupyter.Painter = sheets.small_png) -> list[jupyter.Output]:
        """What a notebook shows: a picture and then its words, or a caption and its table."""
        name = f"**{self.kind.capitalize()} {self.number}**" if self.number else ""
        source = credit(self.reproduces) if self.reproduces else ""
        caption = " ".join(filter(None, (name, jupyter.portable(self.caption), source)))
        if rows := self.content.get("rows"):
            return [jupyter.words(caption, jupyter.pipe_table(rows, numeric_columns(rows)))]
        return [
            jupyter.picture(self.content["panels"], self.alt, paint),
            jupyter.words(jupyter.escaped(self.content.get("reading", "")), caption),
        ]

    def for_the_site(self) -> dict[str, Any]:
        """A cell's output in a build of the book."""
        if self.number or self.settings:
            raise ValueError(f"numbered() and at() are for notebooks; the site sets up {self.id!r}")
        return {MIME_TYPE: {name: part for name, part in vars(self).items() if name != "explorer"}}

    def _ipython_display_(self) -> None:
        from IPython.display import publish_display_data

        if os.environ.get(FOR_THE_SITE):
            publish_display_data(self.for_the_site())
        else:
            for output in self.outputs():
                publish_display_data(*output)


def credit(reproduces: Sequence[str]) -> str:
    """The sentence that credits the source's figures; those of the jury paper are numbered J.

    >>> credit(["Figure 8.5", "Figure 8.6"]), credit(["Figure J.1"])
    ('After Wagenmakers and Matzke, Figures 8.5 and 8.6.', 'After Romeijn and Atkinson, Figure 1.')
    """
    authors = "Romeijn and Atkinson" if " J." in reproduces[0] else "Wagenmakers and Matzke"
    numbers: dict[str, list[str]] = {}
    for kind, number in map(str.split, reproduces):
        numbers.setdefault(kind, []).append(number.removeprefix("J."))
    groups = [
        f"{kind}s {', '.join(others)} and {last}" if others else f"{kind} {last}"
        for kind, (*others, last) in numbers.items()
    ]
    return f"After {authors}, {' and '.join(groups)}."


def numeric_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    """Which columns hold only numbers, and so align right. The first holds the rows' headings."""
    return [
        column
        for column, (_, *entries) in enumerate(zip(*rows, strict=True))
        if column and all(map(_NUMERIC.fullmatch, entries))
    ]


def _drawn(panels: Sequence[Plot | Diagram]) -> dict[str, Any]:
    return {"panels": [panel.svg() for panel in panels], "plotted": plotted_rows(panels)}


def _one_line(words: str) -> str:
    return " ".join(words.split())


def figure(
    id: str,
    *panels: Plot | Diagram | Explorer,
    caption: str,
    alt: str,
    reproduces: Iterable[str] = (),
    presets: Mapping[str, Mapping[str, Any]] | None = None,
    lab: Link | None = None,
) -> Exhibit:
    """A figure of one or more panels, or of one explorer with named `presets` of its settings.

    The caption is Markdown; `alt` says in plain text what the picture shows. `reproduces` names
    the figures of the source that this one redraws, and the caption then credits them. `lab`
    links to the same analysis in the lab; an explorer gives its own, to follow its controls.
    """
    content: dict[str, Any] = {"lab": str(lab or "")}
    explorer = panels[0] if len(panels) == 1 and isinstance(panels[0], Explorer) else None
    shown: Sequence[object] = panels
    if explorer:
        shown, content["reading"], link = explorer.run_with_link()
        content["lab_stays"] = bool(lab)
        content["lab"] = content["lab"] or link
        content["guides"] = [plot.guide() for plot in shown]
        content["script"] = explorer.script()
        content["controls"] = [{"name": n, **c.describe()} for n, c in explorer.controls.items()]
        content["presets"] = [(n, explorer.settings(s)) for n, s in (presets or {}).items()]
    elif presets:
        raise ValueError(f"presets need an explorer, and {id!r} has none")
    drawn = [panel for panel in shown if isinstance(panel, Plot | Diagram)]
    if not shown or len(drawn) != len(shown):
        raise ValueError(f"{id!r} must show plots and diagrams, or one explorer; got {panels}")
    content |= _drawn(drawn)
    return Exhibit(
        id, "figure", _one_line(caption), _one_line(alt), list(reproduces), content, explorer
    )


def table(
    id: str,
    columns: Mapping[str, Iterable[Any]],
    *,
    caption: str,
    alt: str,
    reproduces: Iterable[str] = (),
    places: int = 3,
    lab: Link | None = None,
) -> Exhibit:
    """A table from its headed columns. Floats get so many decimal `places`; text is Markdown."""
    cells = {
        heading: [
            fixed(cell, places) if isinstance(cell, float) else prose(cell) for cell in column
        ]
        for heading, column in columns.items()
    }
    lengths = {heading: len(column) for heading, column in cells.items()}
    if len(set(lengths.values())) != 1:
        raise ValueError(f"the columns of {id!r} must be equally long; got {lengths}")
    rows = [list(cells), *map(list, zip(*cells.values(), strict=True))]
    content = {"rows": rows, "lab": str(lab or "")}
    return Exhibit(id, "table", _one_line(caption), _one_line(alt), list(reproduces), content)
