"""Read one week of a course: a paragraph of goals, then a list of the lecturer's choices."""

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from bayesbook.publish.record import record

_VERBS = ("read", "optional", "show", "set")


class Pick(nodes.General, nodes.Element):
    """One choice: its `verb` and its `target`. The children say why."""


class Week(nodes.General, nodes.Element):
    """A paragraph of goals, and then picks."""

    def picks(self, verb: str) -> list[Pick]:
        return [pick for pick in self.findall(Pick) if pick["verb"] == verb]

    def targets(self, *verbs: str) -> list[str]:
        return [pick["target"] for verb in verbs for pick in self.picks(verb)]


class WeekDirective(SphinxDirective):
    """Each item is a verb, a name in backticks, and any words on why."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        record(self.env).has_plan = True
        match self.parse_content_to_nodes():
            case [nodes.paragraph() as goals, nodes.bullet_list() as choices]:
                week = Week("", goals, *map(self._pick, choices.children))
            case _:
                raise self.error("a week is one paragraph of goals and then one bullet list")
        if not week.picks("read"):
            raise self.error("a week needs a chapter to read")
        return [week]

    def _pick(self, item: nodes.Node) -> Pick:
        match item.children:
            case [nodes.paragraph(children=[verb, nodes.literal() as target, *why])] if (
                verb.astext().strip() in _VERBS
            ):
                pick = Pick("", *why, verb=verb.astext().strip(), target=target.astext())
                self.set_source_info(pick)
                return pick
        raise self.error(f"{item.astext()!r} must start with one of {_VERBS} and a `name`")
