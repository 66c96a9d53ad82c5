import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from built_page import broken_links, unrendered, wake_all
from page_faults import axe_faults, focus_faults, phone_faults


def search(visit, words, **options):
    page = visit(f"search.html?q={words}", reduced_motion="reduce", **options)
    expect(page.locator(".search-summary")).to_contain_text("Search finished", timeout=30_000)
    page.wait_for_load_state("networkidle")
    return page


@pytest.mark.parametrize("from_disk", [False, True])
def test_a_result_leads_to_its_page_with_the_word_marked(visit, site, address, from_disk):
    root, scheme = (f"{site.as_uri()}/", "dark") if from_disk else (address, "light")
    page = search(visit, "precession", root=root, color_scheme=scheme)
    page.locator("#search-results").get_by_role("link", name="The wobbly coin").first.click()
    expect(page.locator("h1")).to_contain_text("The wobbly coin")
    page.locator(".highlighted").first.wait_for(state="attached")
    wake_all(page)
    assert axe_faults(page) == []


@pytest.mark.parametrize(("words", "scheme"), [("beta", "light"), ("factor", "dark")])
def test_results_are_prose_and_serve_every_reader(visit, site, words, scheme):
    page = search(visit, words, color_scheme=scheme)
    results = BeautifulSoup(page.content(), "html.parser")
    summaries = results.select("#search-results .context")
    assert len(summaries) > 20
    assert [found for summary in summaries for found in unrendered(summary)] == []
    assert broken_links(site / "search.html", results) == []
    assert axe_faults(page) + focus_faults(page) == []
    assert phone_faults(page) + axe_faults(page) == []
