"""The slides of a figure or table, with the caption wherever it leaves most room."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from bs4 import Tag

from bayesbook.charts import sheets
from bayesbook.charts.palette import FONT_SIZE
from bayesbook.publish.exports import pictures
from bayesbook.publish.exports.chapter_parts import deck_path, starting_state
from bayesbook.publish.exports.page import Page
from bayesbook.publish.exports.slides import measure
from bayesbook.publish.exports.slides.deck import CELL_PADDING, Deck, Grid, Paragraph, Slide
from bayesbook.publish.exports.slides.flow import counted
from bayesbook.publish.exports.slides.master import BODY, Box
from bayesbook.publish.exports.slides.runs import Run, Runs, flat, runs
from bayesbook.publish.record import Placed

_CAPTION_SIZE, _STATE_SIZE, _GAP = 18, 16, 14
_CAPTION_COLUMN = 270
_TABLE_SIZES = (26, 24, 22, 20, 18, 16)
# In points on the slide. A figure whose labels would be smaller is split between its panels.
_SMALLEST_LABEL = 12


class _Arrangement(NamedTuple):
    exhibit: Box
    caption: Box


def add_exhibit(deck: Deck, page: Page, exhibit: Placed, title: Runs) -> None:
    figure = page.by_id[exhibit.id]
    # The source that it reproduces is named in the credit.
    words = page.moved(figure.select("figcaption > span")[0], deck_path(page))
    for source in words.select(".credit"):
        source.decompose()
    caption = Paragraph(runs(words))
    link = page.edition.address + exhibit.permalink if page.edition.address else ""
    credit = page.citation(exhibit).slide(link).removesuffix(link).strip()
    action = "Open the live figure" if exhibit.interactive else f"Open this {exhibit.kind}"
    foot = [Run(f"{credit} "), Run(link or action, link=link or f"../{exhibit.permalink}")]
    readings = [flat(runs(reading)) for reading in figure.select(".reading")]
    state = Paragraph([replace(run, hue="muted") for run in runs(starting_state(figure))])
    strip = state.height(_STATE_SIZE, BODY.width) if state.runs else 0
    body = BODY._replace(height=BODY.height - strip - _GAP / 2) if strip else BODY
    live = ["This figure has controls: follow the link on the slide to move them."]

    @contextmanager
    def captioned(index: int, count: int, arrangement: _Arrangement) -> Iterator[Slide]:
        slide = deck.slide(exhibit.name, counted(title, index, count))
        slide.text([caption], _CAPTION_SIZE, arrangement.caption)
        yield slide
        if strip:
            below = BODY._replace(top=BODY.top + BODY.height - strip, height=strip)
            slide.text([state], _STATE_SIZE, below)
        # Last, because a screen reader takes the shapes in the order that they were added.
        slide.foot(foot, "Credit")
        slide.notes([exhibit.alt, *readings, *live * exhibit.interactive])

    arrangements = _arrangements(caption, body)
    if exhibit.kind == "table":
        grids = list(_grids(*_cells(figure), arrangements))
        for index, (grid, arrangement) in enumerate(grids):
            placed = _place(sum(grid.widths), sum(grid.heights), arrangement)
            with captioned(index, len(grids), placed) as slide:
                slide.table(grid, placed.exhibit, exhibit.name, exhibit.alt)
        return
    parts = list(_legible_parts(exhibit, arrangements))
    # One scale for all the parts, so that their panels can still be compared.
    arrangement = max(arrangements, key=lambda one: min(_scale(part, one) for part in parts))
    scale = min(_scale(part, arrangement) for part in parts)
    for index, part in enumerate(parts):
        sheet = sheets.sheet(part.panels)
        placed = _place(scale * sheet["width"], scale * sheet["height"], arrangement)
        which = f"Part {index + 1} of {len(parts)}. The whole figure: " if len(parts) > 1 else ""
        with captioned(index, len(parts), placed) as slide:
            slide.picture(
                pictures.png(page, part), placed.exhibit, exhibit.name, which + exhibit.alt
            )


def _arrangements(caption: Paragraph, body: Box) -> list[_Arrangement]:
    """The caption below the exhibit, and beside it in a column that is wide enough."""
    below = caption.height(_CAPTION_SIZE, body.width)
    found = [
        _Arrangement(
            body._replace(height=body.height - below - _GAP),
            body._replace(top=body.top + body.height - below, height=below),
        )
    ]
    if (beside := caption.height(_CAPTION_SIZE, _CAPTION_COLUMN)) <= body.height:
        left, top = body.left + body.width - _CAPTION_COLUMN, body.top + (body.height - beside) / 2
        room = body._replace(width=body.width - _CAPTION_COLUMN - 2 * _GAP)
        found.append(_Arrangement(room, Box(left, top, _CAPTION_COLUMN, beside)))
    return found


def _place(width: float, height: float, arrangement: _Arrangement) -> _Arrangement:
    room = arrangement.exhibit
    left, top = room.left + (room.width - width) / 2, room.top + (room.height - height) / 2
    return arrangement._replace(exhibit=Box(left, top, width, height))


def _scale(figure: Placed, arrangement: _Arrangement) -> float:
    sheet, room = sheets.sheet(figure.panels), arrangement.exhibit
    return min(room.width / sheet["width"], room.height / sheet["height"])


def _legible_parts(figure: Placed, arrangements: list[_Arrangement]) -> Iterator[Placed]:
    label = FONT_SIZE * max(_scale(figure, one) for one in arrangements)
    if label >= _SMALLEST_LABEL or len(figure.panels) == 1:
        yield figure
        return
    half = (len(figure.panels) + 1) // 2
    for panels in (figure.panels[:half], figure.panels[half:]):
        yield from _legible_parts(replace(figure, panels=panels), arrangements)


def _cells(figure: Tag) -> tuple[list[list[Runs]], list[bool]]:
    head, *body = (row.select("th, td") for row in figure.select("tr"))
    headings = [[replace(run, bold=True) for run in runs(cell)] for cell in head]
    numeric = ["numeric" in cell.get_attribute_list("class") for cell in head]
    return [headings, *([runs(cell) for cell in row] for row in body)], numeric


def _grids(
    rows: list[list[Runs]], numeric: list[bool], arrangements: list[_Arrangement]
) -> Iterator[tuple[Grid, _Arrangement]]:
    """The table in the largest type that fits, or else its halves, each under the headings."""
    for size in _TABLE_SIZES:
        for arrangement in arrangements:
            room = arrangement.exhibit
            grid = _measured(rows, numeric, size, room.width)
            if sum(grid.widths) <= room.width + 1e-6 and sum(grid.heights) <= room.height:
                yield grid, arrangement
                return
    head, *body = rows
    too_wide = sum(_measured(rows, numeric, _TABLE_SIZES[-1], BODY.width).widths) > BODY.width + 1
    if too_wide and len(head) > 2:
        half = (len(head) + 1) // 2
        for columns in (range(half), [0, *range(half, len(head))]):
            narrower = [[row[column] for column in columns] for row in rows]
            yield from _grids(narrower, [numeric[column] for column in columns], arrangements)
    elif len(body) > 1:
        for some in (body[: len(body) // 2], body[len(body) // 2 :]):
            yield from _grids([head, *some], numeric, arrangements)
    else:
        raise ValueError(f"no slide can hold the table headed {flat(head[0])!r}")


def _measured(rows: list[list[Runs]], numeric: list[bool], size: int, room: float) -> Grid:
    across, down = (2 * padding for padding in CELL_PADDING)
    columns = list(zip(*rows, strict=True))
    least = [across + max(measure.longest_word(one, size) for one in cells) for cells in columns]
    most = [across + max(measure.width(one, size) for one in cells) for cells in columns]
    # Columns that can wrap share what room is left, as in a browser.
    share = min(max(room - sum(least), 0) / max(sum(most) - sum(least), 1), 1)
    widths = [low + share * (high - low) for low, high in zip(least, most, strict=True)]
    rooms = [width - across for width in widths]
    heights = [
        down + max(measure.height(cell, size, room) for cell, room in zip(row, rooms, strict=True))
        for row in rows
    ]
    return Grid(rows, numeric, size, widths, heights)
