"""When a script does not arrive, the pictures stay and the controls say why they are idle."""

import pytest
from playwright.sync_api import expect

from book_sources import EXPLORING
from built_page import downloaded
from lab_page import NAMES
from page_faults import axe_faults, drawing_faults

CHAPTER, ID = "book/laplace/infinite-hypotheses.html", "beta-updating"
PICTURES = "all => all.map((one) => one.outerHTML)"


def assert_idle(figure):
    figure.evaluate("one => one.scrollIntoView()")
    expect(figure.locator(".notice[role=status]")).to_contain_text("did not load")
    expect(figure.locator(".controls :is(input, button):enabled")).to_have_count(0)


@pytest.mark.parametrize("path", EXPLORING)
def test_explorers_keep_their_pictures_without_the_runtime(visit, path):
    page = visit(path, block="charts.js")
    before = page.locator(".panels, .reading").evaluate_all(PICTURES)
    for figure in page.locator("figure.explorer").all():
        assert_idle(figure)
    assert page.locator(".panels, .reading").evaluate_all(PICTURES) == before
    assert drawing_faults(page) == []


@pytest.mark.parametrize("missing", ["charts.js", f"explorers/{ID}.js"])
@pytest.mark.parametrize(
    "path", [f"{CHAPTER}?", f"figures/{ID}.html?", f"figures/{ID}.html?embed&"]
)
def test_a_linked_explorer_goes_back_to_the_settings_of_its_picture(visit, site, path, missing):
    page = visit(f"{path}{ID}.bacon=50", block=missing, width=740, height=576)
    figure = page.locator(f"#{ID}")
    assert_idle(figure)
    expect(figure.locator(".notice[role=status]")).to_be_in_viewport()
    expect(figure.locator("svg")).to_be_in_viewport()
    expect(figure.locator("[name=bacon]")).to_have_value("4")
    expect(figure.locator(".reading")).to_contain_text("beta(6, 4)")
    if path.startswith("figures"):
        assert axe_faults(page) == []
    else:
        built = site / f"figures/{ID}.svg"
        assert downloaded(figure, "SVG").read_bytes() == built.read_bytes()


@pytest.mark.parametrize("path", [CHAPTER, f"figures/{ID}.html", "book/lab/testing.html"])
def test_the_controls_say_why_they_are_idle_without_the_main_script(browser, address, path):
    # Not `visit`, because a lab's other scripts then fail too.
    with browser.new_page() as page:
        page.route("**/book.js*", lambda route: route.abort())
        page.goto(address + path)
        form = page.locator("form:is(.controls, .lab)").first
        expect(form.get_by_role("status").filter(has_text="did not load")).to_be_visible()
        expect(form.locator("input:enabled")).to_have_count(0)
        expect(page.locator(".panels > svg:visible").first).to_be_visible()


def test_one_missing_program_leaves_the_other_explorers_live(visit):
    page = visit(CHAPTER, block=f"explorers/{ID}.js")
    assert_idle(page.locator(f"#{ID}"))
    other = page.locator(f"figure.explorer:not(#{ID})").first
    other.scroll_into_view_if_needed()
    expect(other).to_have_attribute("data-state", "live", timeout=20_000)


def test_while_the_runtime_is_on_its_way_a_moved_control_says_so(visit):
    page, held = visit(CHAPTER), []
    page.route("**/charts.js*", lambda route: held.append(route))
    figure = page.locator(f"#{ID}")
    figure.locator("[name=bacon]").fill("9")
    expect(figure).to_have_attribute("data-state", "waiting")
    assert "Loading the live chart" in figure.aria_snapshot()
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(figure.locator(".reading")).to_contain_text("beta(11, 4)", timeout=20_000)
    assert "Loading" not in figure.aria_snapshot()


@pytest.mark.parametrize(
    ("name", "missing"),
    [*((name, "charts.js") for name in NAMES), ("testing", "lab.js"), ("jury", "lab-jury.js")],
)
def test_a_lab_keeps_its_example(visit, name, missing):
    page = visit(f"book/lab/{name}.html#open=", block=missing)
    expect(page.locator(".lab-result")).to_contain_text("did not load")
    expect(page.locator(".example")).to_be_visible()
    expect(page.locator(".lab-lead svg:visible").first).to_be_visible()
    expect(page.locator(".lab :is(input, select, textarea, button):enabled")).to_have_count(0)
    assert axe_faults(page) == []
