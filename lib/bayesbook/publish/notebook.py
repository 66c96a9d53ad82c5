"""Render a chapter while its code runs. myst-nb finds this class through an entry point."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from markdown_it.tree import SyntaxTreeNode
from myst_nb.core.render import NbElementRenderer
from sphinx.util import logging

from bayesbook.exhibits import MIME_TYPE
from bayesbook.lab.page import MIME_TYPE as LAB_MIME_TYPE
from bayesbook.publish.figures import place_exhibit
from bayesbook.publish.lab import place_lab
from bayesbook.publish.listing import listing
from bayesbook.publish.markup import raw
from bayesbook.publish.numbers import fill_in
from bayesbook.publish.record import CELL_MARK, Cell, record
from bayesbook.publish.running.chapter import ForkedChapter
from bayesbook.publish.running.interpreter import Output

_logger = logging.getLogger(__name__)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_Rule = Callable[[SyntaxTreeNode], None]


class ChapterRenderer(NbElementRenderer):  # type: ignore[misc]
    """A cell shows one exhibit or nothing, and maths may hold computed numbers."""

    def __init__(self, renderer: Any, logger: Any) -> None:
        super().__init__(renderer, logger)
        self.failed = False
        self._forked: ForkedChapter | None = None
        rules = renderer.rules
        rules["render_nb_cell_code"] = self._render_cell
        for name in ("render_math_inline", "render_math_block", "render_math_block_label"):
            rules[name] = self._with_numbers(rules[name])

    def run(self, code: str, line: int, cell_index: int | None = None) -> list[Output]:
        """The outputs of a cell, or of an expression in the text. After a failure nothing runs."""
        if self.failed:
            return []
        settings = self.renderer.nb_config
        if settings.execution_mode == "off":
            source = Path(self.renderer.document["source"])
            self._forked = self._forked or ForkedChapter(source, settings.execution_timeout)
            outputs = self._forked.run(code, f"the code at line {line} of {source.name}")
        elif cell_index is None:
            outputs = self.renderer.nb_client.eval_variable(code)
        else:
            _, outputs = self.renderer.nb_client.code_cell_outputs(cell_index)
        return outputs

    def render_nb_finalise(self, metadata: dict[str, Any]) -> None:
        if self._forked:
            self._forked.close()

    def write_file(self, *arguments: Any, **options: Any) -> str:
        """The site keeps no executed notebooks."""
        return ""

    def _with_numbers(self, render: _Rule) -> _Rule:
        def render_filled(node: SyntaxTreeNode) -> None:
            assert node.token
            node.token.content = fill_in(self.renderer.document, node.content, _line(node))
            render(node)

        return render_filled

    def _render_cell(self, cell: SyntaxTreeNode) -> None:
        outputs = self.run(cell.content, _line(cell), cell.meta["index"])
        place = f"{self.renderer.document['source']}:{_line(cell)}"
        page, shown = record(self.renderer.sphinx_env), None
        if page.chapter:
            self.renderer.current_node += raw(f"<!--{CELL_MARK}-->")
        for output in outputs:
            if exhibit := output.get("data", {}).get(MIME_TYPE):
                code = listing(cell.content, [earlier.code for earlier in page.cells])
                place_exhibit(self.renderer, exhibit, code, _line(cell))
                shown = exhibit
            elif lab := output.get("data", {}).get(LAB_MIME_TYPE):
                place_lab(self.renderer, lab, _line(cell))
            elif output["output_type"] == "error":
                self.failed = True
                trace = _TERMINAL_COLOUR.sub("", "\n".join(output["traceback"]))
                _logger.warning("this cell failed:\n%s", trace, location=place)
            else:
                printed = output.get("text") or output["data"].get("text/plain")
                problem = "a cell may show only a figure() or a table(); got %.300s"
                _logger.warning(problem, printed, location=place)
        page.cells.append(Cell(cell.content, shown))


def _line(node: SyntaxTreeNode | None) -> int:
    while node and not node.is_root:
        if node.map:
            return node.map[0]
        node = node.parent
    return 0
