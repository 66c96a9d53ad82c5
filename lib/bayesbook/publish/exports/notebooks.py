"""A Jupyter notebook of each chapter: the page's prose, around the source's code.

It is saved with the outputs that running it gives, so a preview shows the whole chapter.
"""

import ast
import json
from collections.abc import Iterator
from functools import partial
from typing import Any

import nbformat
from bs4 import Comment, Tag

from bayesbook.exhibits import Exhibit
from bayesbook.jupyter import escaped
from bayesbook.publish.citations import LICENCE, LICENCE_ADDRESS
from bayesbook.publish.exports import pictures
from bayesbook.publish.exports.markdown import Prose, link
from bayesbook.publish.exports.page import Page
from bayesbook.publish.record import CELL_MARK, Cell

_KERNEL = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}

type _Json = dict[str, Any]


def export(page: Page) -> dict[str, str]:
    if not page.record.chapter:
        return {}
    path = f"handouts/{page.name}.ipynb"
    cells = [
        {"id": f"cell-{index}", "metadata": {}} | cell
        for index, cell in enumerate(_Chapter(page, path).cells())
    ]
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": _KERNEL, "cells": cells}
    return {path: nbformat.writes(nbformat.from_dict(notebook)) + "\n"}


def _markdown(*paragraphs: str) -> _Json:
    return {"cell_type": "markdown", "source": "\n\n".join(filter(None, paragraphs))}


def _code(source: str, outputs: list[_Json]) -> _Json:
    return {"cell_type": "code", "source": source, "execution_count": None, "outputs": outputs}


def _blocks(part: Tag) -> Iterator[Tag | Comment]:
    """The marks of the cells, and the headings, paragraphs and boxes between them."""
    for child in part.children:
        if isinstance(child, Comment) and child == CELL_MARK:
            yield child
        elif isinstance(child, Tag) and child.name in ("article", "section"):
            yield from _blocks(child)
        elif isinstance(child, Tag) and not child.css.match("h1, figure.exhibit, details.code"):
            yield child


class _Chapter:
    def __init__(self, page: Page, path: str) -> None:
        self._page = page
        self._address = partial(page.public_address, seen_from=path)
        self._prose = Prose(self._address)

    def cells(self) -> Iterator[_Json]:
        yield self._opening()
        code = iter(self._page.record.cells)
        passage: list[str] = []
        for block in _blocks(self._page.article):
            if isinstance(block, Comment) or block.css.match("h2, h3, .exercise"):
                yield from [_markdown(*passage)] if any(passage) else []
                passage = []
            if isinstance(block, Comment):
                yield from self._cell(next(code))
            else:
                passage.append(self._prose.written(block))
        yield from [_markdown(*passage)] if any(passage) else []

    def _opening(self) -> _Json:
        page, book = self._page, self._page.edition
        credit = (
            f"From {link(f'*{escaped(book.title)}*', self._address(''))} (version {book.version}), "
            f"by {escaped(book.author).replace('The ', 'the ', 1)}. Text and figures are "
            f"{link(LICENCE, LICENCE_ADDRESS)}, and code is MIT."
        )
        if not book.address:
            credit += " Links to the book work only from its site's `handouts` folder."
        running = (
            "To run this notebook, install `bayesbook` from the book's repository with "
            "`pip install .`, and choose *Run All Cells*."
        )
        exploring = (
            "Where the text has you move a control, follow the link under the figure, or change a "
            "value in the `.at(…)` that ends its cell and run that cell again. For one of its "
            "`presets`, put the name, in quotes, in place of all the values."
        )
        notes = [credit, running]
        notes += [exploring] if any(one.interactive for one in page.record.exhibits) else []
        title = self._prose.written(page.heading)
        return _markdown(title, "\n>\n".join(f"> {note}" for note in notes))

    def _cell(self, cell: Cell) -> Iterator[_Json]:
        if not cell.shown:
            yield _code(cell.code.strip(), [])
            return
        [placed] = (one for one in self._page.record.exhibits if one.id == cell.shown["id"])
        exhibit = Exhibit(**cell.shown).numbered(placed.number)
        outputs = [
            {"output_type": "display_data", **output._asdict()}
            for output in exhibit.outputs(partial(pictures.small_png, self._page))
        ]
        yield _code(_for_a_notebook(cell.code, exhibit), outputs) | {"id": placed.id[:64]}
        figure = self._page.by_id[placed.id]
        links = [self._prose.written(one) for one in figure.select("a.preset, a.lab-link")]
        if placed.interactive:
            live = link(f"{placed.name} with live controls", self._address(f"#{placed.id}"))
            links.insert(0, live)
        if links:
            yield _markdown(" · ".join(links)) | {"metadata": {"tags": ["figure-links"]}}


def _for_a_notebook(code: str, exhibit: Exhibit) -> str:
    """The cell, with its exhibit's number and a line to edit for each control."""
    ending = f'.numbered("{exhibit.number}")'
    if controls := exhibit.content.get("controls"):
        ending += f".at(\n{''.join(f'    {_setting(control)}\n' for control in controls)})"
    # A comment may follow the call. Columns count bytes.
    call, lines = ast.parse(code).body[-1], code.encode().splitlines(keepends=True)
    assert call.end_lineno and call.end_col_offset
    end = sum(map(len, lines[: call.end_lineno - 1])) + call.end_col_offset
    return (code.encode()[:end].decode() + ending + code.encode()[end:].decode()).strip()


def _setting(control: dict[str, Any]) -> str:
    """An argument of `at`, and what it may be.

    >>> from bayesbook.explore import Slider
    >>> _setting({"name": "cooks", **Slider("Number of cooks", 3, 201, 11).describe()})
    'cooks=11,  # Number of cooks: 3 to 201'
    """
    match control["kind"]:
        case "slider":
            allowed = f"{control['low']} to {control['high']}"
        case "outcomes":
            zero, one = control["names"]
            allowed = f"up to {control['most']} digits, 1 for {one} and 0 for {zero}"
        case _:
            allowed = " or ".join(f'"{key}"' for key, _ in control["options"])
    start = json.dumps(control["start"], ensure_ascii=False)
    return f"{control['name']}={start},  # {control['label']}: {allowed}"
