"""What every page owes its reader, in a browser."""

import gzip
import re
import statistics
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from book_sources import CHAPTERS, NOTEBOOKS, PAGES
from built_page import CHART_FAULTS, open_folds, settle, wake_all
from page_faults import (
    axe_faults,
    drawing_faults,
    faint_chart_text,
    focus_faults,
    hover_faults,
    phone_faults,
)

# Every other question gets its right answer, and the rest a usual mistake.
ANSWER_ALL = """(forms, turn) => forms.filter((form, number) => {
  const responses = [...form.querySelectorAll(".responses > .response")];
  const right = (number + turn) % 2 === 0;
  const place = responses.findIndex((response) => "right" in response.dataset === right);
  const {low, high} = responses[place].dataset;
  if (low) form.answer.value = (+low + +high) / 2;
  else form.answer[place].checked = true;
  form.requestSubmit();
  return form.dataset.mark !== (right ? "right" : "wrong");
}).map((form) => form.textContent)"""
# Focus a control, and name a key that moves it from where it stands.
KEY_FOR = """(control) => {
  const input = control.querySelector("[type=range], :checked, [type=checkbox]")
    ?? control.querySelector("button[aria-disabled=false]");
  input.focus();
  if (input.type === "range") return +input.value === +input.max ? "Home" : "End";
  return input.type === "radio" ? "ArrowDown" : "Space";
}"""
STATE = """async (figure) => {
  const source = bayesbook.sources[figure.id];
  await source.now();
  return [source.inWords(), figure.querySelector(".reading[aria-live]").textContent];
}"""


def open_everything(page, turn):
    assert page.locator(".self-check").evaluate_all(ANSWER_ALL, turn) == []
    open_folds(page)
    if page.locator("form.lab").count():
        page.evaluate("new Promise((done) => setTimeout(done))")  # A fold reports its toggle late.
        settle(page)


def work_by_keyboard(figure):
    """Move each control of an explorer, whose sentence must follow and reach a screen reader."""
    states = [figure.evaluate(STATE)]
    for control in figure.locator(".control").all():
        figure.page.keyboard.press(control.evaluate(KEY_FOR))
        states.append(figure.evaluate(STATE))
        assert states[-1][0] != states[-2][0]
    assert len({reading for _, reading in states}) > 1, states
    assert " ".join(states[-1][1].split()) in figure.locator(".reading").aria_snapshot()


@pytest.mark.parametrize("path", PAGES)
def test_a_page_on_a_dark_phone_under_a_sub_path(visit, path):
    phone = {"width": 360, "height": 640, "has_touch": True, "reduced_motion": "reduce"}
    page = visit(path, color_scheme="dark", **phone)
    assert page.evaluate(CHART_FAULTS) + faint_chart_text(page) == []
    wake_all(page)
    assert page.evaluate(CHART_FAULTS) == []
    open_everything(page, turn=0)
    for chart in page.locator(".explorer .panels, .lab-lead .panels:visible").all()[:1]:
        chart.tap()
        page.evaluate("scrollBy(0, 200)")
    for width in (375, 320):
        page.set_viewport_size({"width": width, "height": 640})
        page.locator(".nav-overlay-icon").tap()
        expect(page.locator(".sidebar-search")).to_be_in_viewport()
        page.touchscreen.tap(width - 10, 300)
        expect(page.locator(".sidebar-search")).to_be_hidden()
    faults = drawing_faults(page) + faint_chart_text(page) + hover_faults(page)
    assert faults + phone_faults(page) + axe_faults(page) + focus_faults(page) == []


@pytest.mark.parametrize("path", PAGES)
def test_a_page_by_keyboard_on_a_light_desktop_from_disk(visit, site, path):
    page = visit(path, root=f"{site.as_uri()}/", width=1366, reduced_motion="reduce")
    wake_all(page)
    explorers = page.locator("figure.explorer").all()
    for figure in explorers:
        work_by_keyboard(figure)
    states, papers = [figure.evaluate(STATE) for figure in explorers], set()
    for _ in range(3):
        page.locator(".theme-toggle:visible").press("Enter")
        assert faint_chart_text(page) == []
        papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(papers) == 2
    assert [figure.evaluate(STATE) for figure in explorers] == states
    open_everything(page, turn=1)
    assert axe_faults(page) + focus_faults(page) == []


def test_the_root_page_leads_to_the_book_even_if_it_may_not_redirect(visit):
    page = visit("book/lab/index.html")
    # Served with no content, the front page leaves the browser where it is.
    page.route("**/book/index.html", lambda route: route.fulfill(status=204))
    page.goto(page.url.replace("book/lab/", ""), wait_until="commit")
    expect(page.get_by_role("link")).to_have_attribute("href", "book/index.html")
    assert axe_faults(page) + phone_faults(page) == []


@pytest.mark.parametrize("path", NOTEBOOKS)
def test_figures_and_tables_show_without_scripts_and_in_print(visit, path):
    page = visit(path, java_script_enabled=False)
    for medium in ("screen", "print"):
        page.emulate_media(media=medium)
        shown = page.locator(".panels > svg:visible, figure table:visible")
        assert shown.count() == page.locator(".panels > *, figure table").count() > 0
        if path != "book/reference/corrections.html":  # Its only exhibit is a table.
            assert page.locator(".panels > svg:visible").count() > 0


@pytest.mark.parametrize("width", [375, 970])
def test_the_menu_opens_on_a_narrow_screen(visit, width):
    page = visit("index.html", width=width, has_touch=True)
    page.locator(".nav-overlay-icon").tap()
    page.locator(".sidebar-tree").get_by_role("link", name="The wobbly coin").tap()
    expect(page.locator("h1")).to_contain_text("The wobbly coin")


def test_a_page_shows_with_no_other_file_and_a_late_font_does_not_move_its_text(visit, address):
    page, held = visit("figures/beta-updating.html", late=True, width=360), []
    page.route("**/_static/**", lambda route: held.append(route))
    page.goto(f"{address}book/laplace/pancake-puzzle.html", wait_until="commit")
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    opening = page.locator("article p").first
    expect(opening).to_have_css("font-family", re.compile("Literata"))
    # A browser waits a tenth of a second for such a font.
    page.wait_for_timeout(500)
    before = opening.bounding_box()
    assert any("literata" in route.request.url for route in held)
    page.unroute("**/_static/**")
    page.wait_for_load_state("networkidle")
    assert opening.bounding_box() == before


def test_page_weight(visit, site, address):
    def weight(path):
        page = visit(path, width=360, height=640)
        page.wait_for_load_state("networkidle")
        urls = page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
        files = {path, *(urlsplit(url.removeprefix(address)).path for url in urls)}
        lazy = ("_static/charts.js", "_static/explorers/")
        contents = [(site / name).read_bytes() for name in files if not name.startswith(lazy)]
        return sum(len(gzip.compress(content, 6)) for content in contents)

    weights = {path: weight(path) for path in CHAPTERS}
    print(weights)
    assert statistics.median(weights.values()) <= 170_000, weights
    assert max(weights.values()) <= 210_000, weights
