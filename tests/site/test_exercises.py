import pytest
from playwright.sync_api import expect

from book_sources import CHAPTERS
from built_page import parsed

PAGE = "book/laplace/infinite-hypotheses.html"


def answer(form, typed):
    form.get_by_role("textbox").fill(typed)
    form.get_by_role("textbox").press("Enter")
    return form.locator(".verdict")


def test_answers_as_people_type_them(visit):
    form = visit(PAGE).locator(".exercise", has_text="Area under the ramp").locator("form")
    for typed in ("0.36", ".36", "0,36", "9/25", "36%", " 36 % ", "9 / 25", "3.6e-1", "0,360"):
        expect(answer(form, typed)).to_contain_text("Correct")
    expect(answer(form, "0.64")).to_contain_text("area to the left")
    for typed in ("0.37", "36", "-0.36"):
        expect(answer(form, typed)).to_contain_text("Try again")
    for typed in ("1/0", "0.3.6", "1/2/3", "<b>half</b>"):
        expect(answer(form, typed)).to_contain_text(f"“{typed}” is not a number")
        expect(form.get_by_role("textbox")).to_have_value(typed)
    expect(answer(form, "")).to_contain_text("empty")


def test_thousands_may_be_grouped(visit):
    page = visit("book/jeffreys/wobbly-coin.html")
    form = page.locator(".exercise", has_text="How many flips are enough").locator("form")
    for typed in ("23000", "23,000", "23 000", "2.3 x 10^4"):
        expect(answer(form, typed)).to_contain_text("Correct")


def test_a_choice_explains_each_option(visit):
    form = visit(PAGE).locator(".exercise", has_text="The best of many").locator("form")
    for option, verdict in (
        ("About the same", "Not yet. The likelihood"),
        ("Much lower", "Correct"),
    ):
        form.get_by_label(option).check()
        form.get_by_role("button", name="Check").click()
        expect(form.locator(".verdict")).to_contain_text(verdict)


@pytest.mark.parametrize("path", CHAPTERS)
def test_a_chapter_has_enough_exercises_with_their_folds_shut(site, path):
    page = parsed(site / path)
    assert len(page.select(".exercise")) >= 6
    assert len(page.select(".exercise .self-check")) >= 4
    assert len(page.select(".solution:not([open])")) == len(page.select(".exercise"))
