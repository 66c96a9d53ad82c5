"""Each kind of control, worked with real keys. `focus_faults` reaches every one on every page."""

import re

import pytest
from playwright.sync_api import expect

from built_page import open_folds, wake
from page_faults import axe_faults, focus_faults, overflow_faults

CHAPTER, ID = "book/laplace/infinite-hypotheses.html", "beta-updating"
PHONE = {"width": 320, "height": 568, "reduced_motion": "reduce"}


def tab_to(page, target, key="Tab", most=60):
    element = target.element_handle()
    for _ in range(most):
        page.keyboard.press(key)
        if element.evaluate("one => one === document.activeElement"):
            return
    pytest.fail(f"{most} presses of {key} did not reach {target}")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    ("toggle", "drawer"), [("#__navigation", ".sidebar-drawer"), ("#__toc", ".toc-drawer")]
)
def test_a_drawer_opens_takes_the_focus_and_gives_it_back(visit, toggle, drawer, scheme):
    page = visit("book/reference/about.html", color_scheme=scheme, **PHONE)
    first = page.locator(f"{drawer} a:visible").first
    tab_to(page, page.locator(toggle), most=2)
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
        expect(first).to_be_focused()
        expect(first).to_be_in_viewport()
        page.keyboard.press("Escape")
        expect(page.locator(drawer)).to_be_hidden()
        expect(page.locator(toggle)).to_be_focused()
    page.keyboard.press("Enter")
    assert axe_faults(page) == []
    page.keyboard.press("Shift+Tab")
    expect(page.locator(drawer)).to_be_hidden()


@pytest.mark.parametrize("width", [320, 1100, 1440])
def test_the_contents_lead_to_a_section_and_leave_it_uncovered(visit, width):
    page = visit(CHAPTER, width=width)
    if width < 1440:
        page.locator("#__toc").press("Enter")
    link = page.locator(".toc-tree a[href='#exercises']")
    link.press("Enter")
    expect(page.locator("#exercises > h2")).to_be_in_viewport()
    expect(link).to_be_visible(visible=width == 1440)


def test_the_menu_opens_without_scripts(visit):
    page = visit(CHAPTER, java_script_enabled=False, **PHONE)
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator(".sidebar-search")).to_be_in_viewport()


@pytest.mark.parametrize("width", [320, 1280])
def test_the_theme_toggles_and_the_menu_can_be_skipped(visit, width):
    page = visit(CHAPTER, width=width)
    tab_to(page, page.locator(".theme-toggle:visible"), most=80)
    page.keyboard.press("Enter")
    expect(page.locator("body")).to_have_attribute("data-theme", "dark")
    tab_to(page, page.locator(".skip-to-content"), "Shift+Tab", most=80)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    assert page.locator("article :focus").count() == 1


def test_presets_reset_folds_and_answers(visit):
    page = visit(CHAPTER)
    figure = wake(page, ID)
    start = figure.locator(".reading").text_content()
    figure.get_by_role("slider").first.focus()
    tab_to(page, figure.get_by_role("link", name="Doubter", exact=True))
    page.keyboard.press("Enter")
    expect(figure.locator(".reading")).to_contain_text("beta(6, 12)")
    tab_to(page, figure.get_by_role("button", name="Reset"))
    page.keyboard.press("Space")
    expect(figure.locator(".reading")).to_have_text(start)
    tab_to(page, page.locator(f"#{ID} + details > summary"))
    page.keyboard.press("Enter")
    expect(page.locator(f"#{ID} + details pre")).to_be_visible()

    form = page.locator(".self-check:has([type=radio])").first
    form.get_by_role("radio").first.press("ArrowDown")
    tab_to(page, form.get_by_role("button"), most=5)
    page.keyboard.press("Enter")
    expect(form.locator(".verdict")).to_contain_text(re.compile("Correct|Not yet"))


def test_a_sequence_is_spelled_out_for_a_screen_reader(visit):
    figure = wake(visit("figures/build-a-stack.html?build-a-stack.served=110"), "build-a-stack")
    assert "Bacon, Bacon, Plain" in figure.aria_snapshot()


@pytest.mark.parametrize(
    ("path", "width", "region", "key"),
    [
        (CHAPTER, 240, ".formula", "ArrowRight"),
        (CHAPTER, 320, "pre", "ArrowRight"),
        (f"figures/{ID}.html", 320, ".table-wrapper", "ArrowRight"),
        (f"figures/{ID}.html", 1280, ".table-wrapper", "ArrowDown"),
    ],
)
def test_what_is_too_large_scrolls_with_the_arrow_keys(visit, path, width, region, key):
    page = visit(path, width=width)
    open_folds(page)
    page.locator(f"{region}[tabindex='0']").first.press(key)
    page.wait_for_function("document.activeElement.scrollLeft + document.activeElement.scrollTop")
    assert page.evaluate("scrollX") == 0


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
@pytest.mark.parametrize(
    ("path", "subject"),
    [
        (f"{CHAPTER}?{ID}.bacon=9", f"#{ID}"),
        (CHAPTER, "#cooks-table"),
        ("book/lab/testing.html", "[data-output=savage-dickey]"),
    ],
)
def test_a_toolbars_card_opens_serves_every_reader_and_closes(visit, path, subject, width, scheme):
    page = visit(path, width=width, height=568, color_scheme=scheme)
    tool = page.locator(f"{subject} [data-tool=cite]")
    tool.press("Enter")
    expect(page.locator("dialog #cite button").first).to_be_focused()
    assert axe_faults(page) + overflow_faults(page) + focus_faults(page) == []
    page.get_by_role("button", name="Close").press("Escape")
    expect(tool).to_be_focused()
