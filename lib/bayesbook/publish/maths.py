"""Typeset maths with KaTeX while a page is read, so that a mistake in it fails the build."""

import html
import re
from functools import cache

import dukpy
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

from bayesbook.notation import MACROS
from bayesbook.publish.bundle import BUNDLED
from bayesbook.publish.record import record

_logger = logging.getLogger(__name__)
_RENDER = """katex.renderToString(dukpy.tex,
    {displayMode: dukpy.display, macros: dukpy.macros, strict: "error"})"""


@cache
def _katex() -> dukpy.JSInterpreter:
    interpreter = dukpy.JSInterpreter()
    script = (BUNDLED / "katex.js").read_text(encoding="utf-8")
    interpreter.evaljs(f"var self = globalThis; {script}; null")
    return interpreter


@cache
def typeset(tex: str, *, display: bool) -> str:
    if "{eval}" in tex:
        raise ValueError(r"inside maths, write \eval{expression}")
    try:
        return str(_katex().evaljs(_RENDER, tex=tex, display=display, macros=MACROS))
    except dukpy.JSRuntimeError as error:
        raise ValueError(str(error).splitlines()[0]) from error


def _typeset_page(app: Sphinx, document: nodes.document) -> None:
    for node in [*document.findall(nodes.math), *document.findall(nodes.math_block)]:
        try:
            node["typeset"] = typeset(node.astext(), display=isinstance(node, nodes.math_block))
        except ValueError as error:
            node["typeset"] = ""
            _logger.warning("TeX error in %r: %s", node.astext(), error, location=node)
        shown = html.unescape(re.sub(r"<[^>]*>", "", node["typeset"]))
        record(app.env).maths_characters.update(shown)


def _write_inline(writer: HTML5Translator, node: nodes.math) -> None:
    writer.body.append(node["typeset"])
    raise nodes.SkipNode


def _write_block(writer: HTML5Translator, node: nodes.math_block) -> None:
    # Furo has wrapped the node in an element that carries its id.
    writer.body.append(f'<div class="equation"><div class="formula">{node["typeset"]}</div>')
    if node.get("label"):
        anchor = nodes.make_id(f"equation-{node['label']}")
        writer.body.append(f'<a class="number" href="#{anchor}">({node["number"]})</a>')
    writer.body.append("</div>")
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("katex", (_write_inline, None), (_write_block, None))
    # Before Sphinx copies headings, with their maths, into the menus.
    app.connect("doctree-read", _typeset_page, priority=400)
