"""Computed numbers in prose, as {eval}`expression`, and in maths, as \\eval{expression}."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxRole

_logger = logging.getLogger(__name__)
_IN_MATHS = re.compile(r"\\eval\{((?:[^{}]|\{[^{}]*\})*)\}")
_SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_PROSE = "__import__('bayesbook.text').text.prose"


def evaluate(
    document: nodes.document, expression: str, line: int, through: str = _PROSE
) -> str | None:
    """Print `through(expression)` among the page's names. A failure is reported, and gives None."""
    place = f"{document['source']}:{line}"
    if "nb_renderer" not in document:
        _logger.warning("%r needs a page that is a notebook", expression, location=place)
        return None
    chapter = document["nb_renderer"]
    if chapter.failed:
        return None
    outputs = chapter.run(f"print({through}(({expression})), end='')", line)
    for output in outputs:
        if output.get("name") != "stdout":
            problem = output.get("text") or f"{output.get('ename')}: {output.get('evalue')}"
            _logger.warning("cannot compute %r: %s", expression, problem, location=place)
            return None
    return "".join(output["text"] for output in outputs)


def as_tex(written: str) -> str:
    r"""A number from `bayesbook.text`, in TeX.

    >>> print(as_tex("4/1,287"), as_tex("−2.5 × 10⁻¹⁷"), as_tex("51.9%"))
    \frac{4}{1{,}287} -2.5 \times 10^{-17} 51.9\%
    """
    if re.search(r"[A-Za-z]{2}", written):
        return rf"\text{{{written}}}".replace("%", r"\%")
    written = re.sub(r"([\d,]+)/([\d,]+)", r"\\frac{\1}{\2}", written)
    written = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda up: f"^{{{up[0].translate(_SUPERSCRIPTS)}}}", written)
    written = re.sub(r"(?<=\d),(?=\d)", "{,}", written)
    return written.replace("−", "-").replace("×", r"\times").replace("%", r"\%")


def fill_in(document: nodes.document, tex: str, line: int) -> str:
    return _IN_MATHS.sub(lambda call: f"{{{as_tex(evaluate(document, call[1], line) or '')}}}", tex)


class _Eval(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        written = evaluate(self.inliner.document, self.text, self.lineno) or ""
        return [nodes.Text(written.replace(" × ", "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"))], []


def setup(app: Sphinx) -> None:
    app.add_role("eval", _Eval(), override=True)
