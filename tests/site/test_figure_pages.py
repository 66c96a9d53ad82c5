"""Every figure's own page in a browser: as it stands, presented, and embedded."""

import json

import pytest

from book_sources import NOTEBOOKS
from built_page import open_folds, wake_all
from page_faults import (
    axe_faults,
    drawing_faults,
    focus_faults,
    hover_faults,
    overflow_faults,
    phone_faults,
    presenting_faults,
)

SCHEMES = ["light", "dark"]
FRAMES = [(900, 576), (340, 576)]


@pytest.fixture(params=NOTEBOOKS)
def paths(request, site):
    """The pages of one chapter's figures. They share a tab, which is far quicker than one each."""
    catalogue = json.loads((site / "figures.json").read_text(encoding="utf-8"))
    return [entry["permalink"] for entry in catalogue if entry["page"] == request.param]


@pytest.fixture
def audit(pytestconfig, paths):
    """The slow checks, on one of these pages unless `--thorough` is given.

    Each figure gets them in its chapter, and the rest of its page comes from one template.
    """
    audited = paths if pytestconfig.getoption("thorough") else [paths[len(paths) // 2]]
    return lambda page, path: axe_faults(page) + focus_faults(page) if path in audited else []


def test_a_figures_page_serves_every_reader(visit, address, paths, audit):
    page, faults = visit(paths[0], has_touch=True), []
    for number, path in enumerate(paths):
        page.set_viewport_size({"width": 1280, "height": 720})
        page.emulate_media(color_scheme=SCHEMES[number % 2])
        if number:
            page.goto(address + path)
        wake_all(page)
        found = drawing_faults(page) + audit(page, path)

        page.locator("[data-tool=present]").press("Enter")
        page.wait_for_function("document.fullscreenElement")
        found += presenting_faults(page) + overflow_faults(page) + audit(page, path)
        page.keyboard.press("Escape")
        page.wait_for_function("!document.querySelector('.presenting')")

        page.emulate_media(color_scheme=SCHEMES[1 - number % 2])
        open_folds(page)
        found += phone_faults(page) + hover_faults(page) + audit(page, path)
        faults += [f"{path}: {fault}" for fault in found]
    assert faults == []


def test_a_figure_fits_a_frame_also_from_disk(visit, site, paths, audit):
    root = f"{site.as_uri()}/"
    page, faults = visit(f"{paths[0]}?embed", root=root), []
    for number, path in enumerate(paths):
        if number:
            page.goto(f"{root}{path}?embed")
        assert page.locator("figure.presenting").count() == 1, path
        wake_all(page)
        found = drawing_faults(page)
        for width, height in FRAMES:
            page.set_viewport_size({"width": width, "height": height})
            found += presenting_faults(page) + overflow_faults(page)
        found += audit(page, path)
        faults += [f"{path}: {fault}" for fault in found]
    assert faults == []
