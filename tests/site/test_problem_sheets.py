"""Each chapter's problem sheet, against the chapter's source and page."""

import io
import re
from pathlib import PurePosixPath

import pytest
from pypdf import PdfReader

from book_sources import CHAPTERS, SOURCES
from built_page import parsed
from page_faults import axe_faults, drawing_faults, focus_faults, phone_faults

each_chapter = pytest.mark.parametrize("path", CHAPTERS)


def sheet_of(path):
    return f"handouts/{PurePosixPath(path).stem}-problems.html"


def said(element):
    return " ".join(element.get_text().split())


@each_chapter
def test_a_sheet_asks_everything_that_the_chapter_does(site, path):
    sheet, exercises = parsed(site / sheet_of(path)), parsed(site / path).select(".exercise")
    assert "CC BY 4.0" in said(sheet.select_one(".origin"))
    assert len(sheet.select(".exercise")) == SOURCES[path].count("{exercise}")
    for exercise in exercises:
        printed = said(sheet.find(id=exercise["id"]))
        for part in exercise.select(":scope > :is(h3, p, ul, ol), legend, label > span"):
            assert said(part) in printed
        for link in exercise.select(":scope > p a.reference, fieldset a.reference"):
            if link["href"].startswith("#") and re.match("Figure|Table|Equation", said(link)):
                assert sheet.find(id=link["href"][1:]).select_one("svg, table, .katex")


@each_chapter
def test_a_sheet_gives_nothing_away(site, path):
    file, page = site / sheet_of(path), parsed(site / path)
    giveaways = r"data-(right|low|high)|<details|<form|<script|\bhidden(=|>)|lab/|Solution|Hint"
    assert not re.search(giveaways, file.read_text(encoding="utf-8").replace("aria-hidden", ""))
    printed = said(parsed(file))
    for secret in page.select(":is(.hint, .solution, .response) > :is(p, .math-wrapper)"):
        assert len(said(secret)) < 25 or said(secret) not in printed


def test_a_reprinted_explorer_states_its_settings_and_address(site):
    caption = said(parsed(site / sheet_of("wobbly-coin")).select_one("#prior-sharpness figcaption"))
    assert "α + β: 1,000; Prior's mean: 0.51; Flips: Classroom;" in caption
    assert "These flips favour" in caption and "figures/prior-sharpness.html" in caption


@pytest.mark.parametrize("from_disk", [False, True])
def test_every_sheet_serves_every_reader(visit, site, address, from_disk):
    """A sheet is light for a reader who prefers dark too, and on a phone nothing in it scrolls."""
    root = f"{site.as_uri()}/" if from_disk else address
    page = visit(sheet_of(CHAPTERS[0]), root=root, color_scheme="light" if from_disk else "dark")
    too_wide = "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).length"
    faults = []
    for path in CHAPTERS:
        page.goto(root + sheet_of(path))
        page.evaluate("document.fonts.ready")
        found = drawing_faults(page)
        if not from_disk:
            page.set_viewport_size({"width": 360, "height": 640})
            assert page.locator(".formula, .table-wrapper").evaluate_all(too_wide) == 0, path
            found += phone_faults(page)
        found += axe_faults(page) + focus_faults(page)
        faults += [f"{path}: {fault}" for fault in found]
    assert faults == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", ["pascal-triangle", "wobbly-coin"])
def test_a_sheet_prints_with_each_exercise_on_one_page(site, visit, name, paper):
    printed = visit(sheet_of(name)).pdf(format=paper)
    pages = ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(printed)).pages]
    names = [said(one) for one in parsed(site / sheet_of(name)).select(".exercise > h2 > .number")]
    assert all(any(name.replace(" ", "") in page for page in pages) for name in names)
    assert all(re.match(r"(\d+/\d+)?Exercise", page) for page in pages[1:]), pages
