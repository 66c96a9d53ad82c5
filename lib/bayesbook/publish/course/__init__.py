"""The course plan: its weeks, the map of the chapters, and their handouts.

Sphinx does not read the plan again when a chapter changes. So its directives leave only
placeholders, which are filled from the chapters' records each time that the page is written.
"""

from collections.abc import Callable
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from bayesbook.publish.course import chapters, reading_time
from bayesbook.publish.course.chapter_map import chapter_map
from bayesbook.publish.course.chapters import Contents
from bayesbook.publish.course.tables import materials, overview
from bayesbook.publish.course.week_directive import WeekDirective
from bayesbook.publish.course.weeks import courses, fill_week, named
from bayesbook.publish.record import record

_STYLE = "course.css"


def _map(contents: Contents, section: nodes.Element) -> list[nodes.Node]:
    """The map marks the chapters of the page's shortest course."""
    shortest = min(courses(section.parent), key=len, default=[])
    return chapter_map(contents, set(named(contents, shortest, "read")))


# Each is given the section in which it stands.
_PARTS: dict[str, Callable[[Contents, nodes.Element], list[nodes.Node]]] = {
    "course-overview": overview,
    "chapter-map": _map,
    "chapter-materials": lambda contents, _: materials(contents),
}


class _Part(nodes.General, nodes.Element):
    """Stands for one of `_PARTS` until the page is written."""


class _PartDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        record(self.env).has_plan = True
        return [_Part(part=self.name)]


def _fill(app: Sphinx, document: nodes.document, page: str) -> None:
    parts, plans = list(document.findall(_Part)), courses(document)
    if not parts and not plans:
        return
    contents = Contents(app.env, page)
    for part in parts:
        part.replace_self(_PARTS[part["part"]](contents, part.parent))
    for weeks in plans:
        for count, week in enumerate(weeks):
            fill_week(contents, week, earlier=weeks[:count])


def _link_style(app: Sphinx, name: str, _: str, context: Any, page: nodes.document | None) -> None:
    if page is not None and record(app.env, name).has_plan:
        app.add_css_file(_STYLE, priority=810)


def setup(app: Sphinx) -> None:
    chapters.setup(app)
    reading_time.setup(app)
    app.add_directive("week", WeekDirective)
    for name in _PARTS:
        app.add_directive(name, _PartDirective)
    app.connect("doctree-resolved", _fill)
    app.connect("html-page-context", _link_style, priority=400)
