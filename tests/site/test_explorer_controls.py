import re

import pytest
from playwright.sync_api import expect

from built_page import wake, wake_all
from page_faults import axe_faults

PAGE, ID = "book/laplace/infinite-hypotheses.html", "beta-updating"
START = "The posterior is beta(6, 4)"


def box(figure, label):
    return figure.get_by_role("spinbutton", name=label)


def test_the_runtime_loads_once_and_only_when_a_chart_is_near(visit):
    page = visit(PAGE)
    count = "performance.getEntriesByType('resource').filter(r => /charts.js/.test(r.name)).length"
    page.wait_for_load_state("networkidle")
    assert page.evaluate(count) == 0
    wake_all(page)
    assert page.evaluate(count) == 1


@pytest.mark.parametrize("width", [360, 1280])
def test_coming_alive_moves_nothing(visit, width):
    page = visit(PAGE, width=width)
    page.evaluate("document.fonts.ready")
    sizes = "all => all.map(one => [one.clientWidth, one.clientHeight])"
    before = page.locator(".explorer, .explorer svg").evaluate_all(sizes)
    wake_all(page)
    assert page.locator(".explorer, .explorer svg").evaluate_all(sizes) == before


def test_keyboard_changes_reach_the_address_and_a_link_restores_them(visit, address):
    page = visit(PAGE)
    figure = wake(page, ID)
    figure.get_by_role("slider", name="Bacon pancakes").press("ArrowRight")
    box(figure, "Prior β").fill("3.25")
    expect(figure.locator(".reading")).to_contain_text("beta(7, 5.25)")
    expect(page).to_have_url(re.compile(rf"{ID}\.beta=3\.25.*#{ID}$"))

    restored = wake(visit(page.url.removeprefix(address)), ID)
    expect(restored.locator(".reading")).to_contain_text("beta(7, 5.25)")
    expect(box(restored, "Bacon pancakes")).to_have_value("5")

    figure.get_by_role("button", name="Reset").click()
    expect(figure.locator(".reading")).to_contain_text(START)
    expect(page).to_have_url(f"{address}{PAGE}#{ID}")


def test_a_permalink_carries_settings_to_the_figure(visit):
    page = visit(f"figures/{ID}.html?{ID}.bacon=10")
    expect(page.locator(f"#{ID} .reading")).to_contain_text("beta(12, 4)")
    expect(page.locator(f"#{ID}")).to_be_in_viewport()


def test_a_preset_sets_every_control(visit):
    figure = wake(visit(f"{PAGE}?{ID}.plain=50"), ID)
    figure.get_by_role("link", name="Doubter", exact=True).click()
    expect(figure.locator(".reading")).to_contain_text("beta(6, 12)")


@pytest.mark.parametrize("damage", ["bacon=101", "bacon=2.5", "bacon=", "bac", "alpha=<b>x</b>"])
def test_a_damaged_link_shows_the_defaults_and_says_so(visit, damage):
    figure = wake(visit(f"{PAGE}?{ID}.plain=9&{ID}.{damage}"), ID)
    expect(figure.locator(".reading")).to_contain_text(START)
    expect(figure.get_by_role("status")).to_contain_text(f"damaged at “{ID}.{damage}")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_bad_entry_is_kept_and_explained(visit, scheme):
    figure = wake(visit(f"figures/{ID}.html", color_scheme=scheme), ID)
    box(figure, "Bacon pancakes").fill("250")
    box(figure, "Bacon pancakes").press("Enter")
    expect(figure.locator(".problem").first).to_contain_text(
        "250 is not a whole number from 0 to 100"
    )
    expect(box(figure, "Bacon pancakes")).to_have_value("250")
    expect(figure.locator(".reading")).to_contain_text(START)
    assert axe_faults(figure.page) == []


def test_on_a_phone_a_tap_moves_a_slider_and_the_plot_stays_in_view(visit):
    page = visit(PAGE, width=360, height=640, has_touch=True, is_mobile=True)
    figure = wake(page, ID)
    slider = figure.get_by_role("slider", name="Interval level")
    slider.evaluate("one => scrollBy(0, one.getBoundingClientRect().top - 420)")
    track = slider.bounding_box()
    page.touchscreen.tap(track["x"] + 2, track["y"] + track["height"] / 2)
    expect(box(figure, "Interval level")).to_have_value("50")
    expect(figure.locator("svg")).to_be_in_viewport(ratio=1)


def test_a_sequence_is_built_and_undone_by_keyboard_and_kept_in_the_address(visit):
    path, id = "book/laplace/likelihood-ratio.html", "build-a-stack"
    page = visit(f"{path}?{id}.served=")
    figure = wake(page, id)
    expect(figure.get_by_role("button", name="Undo")).to_be_disabled()
    for name in ("Bacon", "Plain", "Plain", "Undo", "Bacon"):
        figure.get_by_role("button", name=name, exact=True).press("Enter")
    expect(page).to_have_url(re.compile(rf"{id}\.served=101[&#]"))
    damaged = wake(visit(f"{path}?{id}.served=102"), id)
    expect(damaged.get_by_role("status")).to_contain_text("damaged")


def test_a_simulation_runs_by_one_step_or_many_up_to_its_limit(visit):
    page = visit("book/appendices/pascal-triangle.html?galton-board.balls=4850")
    figure = wake(page, "galton-board")
    for name, total in (("Add 1", "4851"), ("Add 100", "4951"), ("Add 100", "5000")):
        figure.get_by_role("button", name=name, exact=True).click()
        expect(box(figure, "Balls")).to_have_value(total)
    expect(figure.locator(".reading")).to_contain_text("5,000")
