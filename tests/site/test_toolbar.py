"""From "that figure, but with my prior" to a slide, as a lecturer does it."""

import html
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from book_sources import EXPLORING, LABS, NOTEBOOKS
from built_page import downloaded, parse, read_csv, settle, wake
from page_faults import presenting_faults

CHAPTER = "book/laplace/infinite-hypotheses.html"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
TOOLS = ["Copy link", "Download", "Cite", "Present"]


def pasted(page):
    return page.evaluate("navigator.clipboard.readText()")


def copied(subject, label):
    """One of the texts on a card, by way of its button and the clipboard."""
    subject.locator("[data-tool=cite]").click()
    subject.page.get_by_role("button", name=f"Copy: {label}").click()
    expect(subject.page.locator(".card .outcome")).to_have_text("Copied.")
    text = pasted(subject.page)
    subject.page.keyboard.press("Escape")
    return text


def with_my_prior(figure):
    """Beta(3, 1) and the starting four bacon and two plain give beta(7, 3)."""
    for name, value in {"alpha": "3", "beta": "1"}.items():
        figure.locator(f"[name={name}]").fill(value)


@pytest.fixture
def course_page():
    """Serve some HTML from another origin than the book's."""

    class Course(BaseHTTPRequestHandler):
        markup = ""

        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(f"<!doctype html><h1>Week 3</h1>{self.markup}".encode())

        def log_message(self, *arguments):
            pass

    def serve(markup):
        Course.markup = markup
        return f"http://127.0.0.1:{server.server_port}/"

    with ThreadingHTTPServer(("127.0.0.1", 0), Course) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield serve
        server.shutdown()


def test_every_figure_table_and_lab_output_has_the_toolbar(site):
    for path in NOTEBOOKS + LABS:
        subjects = parse(site / path).select("figure, .output:not(.text)")
        assert subjects
        for subject in subjects:
            assert [tool.get_text() for tool in subject.select("[data-tool]")] == TOOLS


def test_a_chapter_loads_no_tool_until_one_is_wanted(visit):
    page = visit(CHAPTER)
    wake(page, "beta-updating")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert not [name for name in loaded if re.search("/(tools|cards|figures)", name)]


def test_from_the_gallery_to_a_slide_with_my_own_prior(visit, address):
    page = visit("book/teaching/figures.html", **CLIPBOARD)
    page.get_by_label("Words or a number").fill("beta prior bacon highest-density")
    page.get_by_role("link", name="Figure 8.8").click()
    page.get_by_role("link", name="Chapter 8").click()
    figure = wake(page, "beta-updating")
    with_my_prior(figure)

    picture = imread(downloaded(figure, "PNG"), format="png")
    assert picture.shape[1] >= 1920 and picture[0, 0].tolist() == [1, 1, 1, 1]
    headings, *rows = read_csv(downloaded(figure, "CSV"))
    curve = [row for row in rows if (row[1], row[headings.index("mark")]) == ("Posterior", "line")]
    x, y = np.array([[row[headings.index(side)] for side in "xy"] for row in curve], float).T
    assert y == pytest.approx(252 * x**6 * (1 - x) ** 2)
    drawn = figure.locator(".mark-line path").first.get_attribute("d")
    assert drawn in downloaded(figure, "SVG").read_text(encoding="utf-8")

    credit = copied(figure, "Slide credit")
    figure.get_by_text("Copy link").click()
    expect(figure.locator("[data-tool=link]")).to_have_text("Copied")
    link = pasted(page)
    assert link.startswith(f"{address}figures/beta-updating.html?")
    assert credit.startswith("Figure 8.8 of Common Sense, Computed (version")
    brief = f"{address}figures/beta-updating.html?beta-updating.alpha=3&beta-updating.beta=1"
    assert credit.endswith(f"Settings changed. {brief}")
    assert copied(figure, "APA").endswith(f"Settings changed. {link}")
    bibtex = copied(figure, "BibTeX")
    assert f"url = {{{link}}}" in bibtex and "note = {Settings changed. Version" in bibtex
    assert "Plain pancakes, f: 2; Prior α: 3; Prior β: 1" in copied(figure, "The settings")

    page.goto(link)
    expect(page.locator(".reading")).to_contain_text("beta(7, 3)")
    expect(page.locator("#cite pre").first).to_have_text(credit)
    page.locator("#data summary").click()
    expect(page.locator("#data tr").filter(has_text=f"{y[40]:.6g}").first).to_be_attached()
    page.get_by_role("link", name="Chapter 8").click()
    expect(page.locator("#beta-updating .reading")).to_contain_text("beta(7, 3)")


def test_an_untouched_figure_gives_the_built_files_and_its_plain_address(visit, site, address):
    page = visit(CHAPTER, **CLIPBOARD)
    for id, format in [("beta-updating", "pdf"), ("flat-to-ramp", "png"), ("cooks-table", "csv")]:
        file = downloaded(page.locator(f"#{id}"), format.upper())
        assert file.read_bytes() == (site / f"figures/{id}.{format}").read_bytes()
        assert copied(page.locator(f"#{id}"), "APA").endswith(f". {address}figures/{id}.html")


def test_changed_settings_download_from_disk_in_light_colours(visit, site):
    page = visit("figures/beta-updating.html", root=f"{site.as_uri()}/", color_scheme="dark")
    figure = wake(page, "beta-updating")
    with_my_prior(figure)
    mine, built = (
        ElementTree.parse(file).getroot()
        for file in (downloaded(figure, "SVG"), site / "figures/beta-updating.svg")
    )
    assert mine.get("viewBox") == built.get("viewBox")
    assert mine.find("{*}rect").get("fill") == "white"
    assert imread(downloaded(figure, "PNG"), format="png")[0, 0].tolist() == [1, 1, 1, 1]


@pytest.mark.parametrize("path", EXPLORING[::3])
def test_the_browser_finds_the_data_that_the_build_wrote(visit, site, path):
    for figure in parse(site / path).select("figure.explorer"):
        page = visit(f"figures/{figure['id']}.html")
        wake(page, figure["id"])
        page.locator("#data table").evaluate("table => table.replaceChildren()")
        page.locator("#data summary").click()
        page.locator("#data td").first.wait_for()
        found = page.locator("#data tr").evaluate_all(
            "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
        )
        built = read_csv(site / f"figures/{figure['id']}.csv")[:201]
        for row, right in zip(found, built, strict=True):
            for cell, wanted in zip(row, right, strict=True):
                assert cell == wanted or float(cell) == pytest.approx(float(wanted), 1e-5, 1e-9)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (360, 640), (740, 360)])
def test_presenting_fills_the_screen_and_the_controls_still_work(visit, width, height):
    page = visit(CHAPTER, width=width, height=height)
    figure = wake(page, "beta-updating")
    figure.get_by_text("Present").focus()
    page.keyboard.press("Enter")
    expect(figure.get_by_role("button", name="Close")).to_be_focused()
    page.wait_for_function("document.fullscreenElement")
    assert figure.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
    assert presenting_faults(page) == []
    with_my_prior(figure)
    expect(figure.locator(".reading")).to_contain_text("beta(7, 3)")
    page.keyboard.press("Escape")
    expect(figure.get_by_text("Present")).to_be_focused()
    expect(figure.get_by_text("Present")).to_be_in_viewport()
    assert (
        page.evaluate("[document.fullscreenElement, document.querySelector('[inert]')]")
        == [None] * 2
    )


def test_the_snippet_embeds_a_working_figure_in_another_site(visit, browser, course_page):
    page = visit(CHAPTER, **CLIPBOARD)
    figure = wake(page, "beta-updating")
    with_my_prior(figure)
    snippet = copied(figure, "For a course page")
    course = browser.new_page(viewport={"width": 800, "height": 720})
    faults = []
    course.on("pageerror", lambda error: faults.append(error))
    course.goto(course_page(snippet))
    frame = course.frame_locator("iframe[title^='Figure 8.8']")
    expect(frame.locator(".reading")).to_contain_text("beta(7, 3)")
    frame.locator("[name=bacon]").fill("10")
    expect(frame.locator(".reading")).to_contain_text("beta(13, 3)")
    expect(frame.locator(".panels svg")).to_be_in_viewport(ratio=1)
    expect(frame.locator(".reading")).to_be_in_viewport(ratio=1)
    expect(frame.locator("a.corner")).to_be_in_viewport()
    course.close()
    assert faults == []


def test_a_lab_plot_is_linked_cited_presented_and_embedded(visit, browser, address, course_page):
    page = visit("book/lab/testing.html", **CLIPBOARD)
    settle(page)
    page.locator("[data-name=successes] [type=text]").fill("77")
    plot = page.locator("[data-output=widths]")
    link = copied(plot, "Link")
    assert link.startswith(f"{address}book/lab/testing.html#") and "successes=77" in link
    assert copied(plot, "APA").endswith(link)
    assert copied(plot, "Slide credit").endswith("testing.html#successes=77&show=widths")
    assert read_csv(downloaded(plot, "CSV"))[1][-1] == "log10 of Bayes factor over H₀"
    snippet = copied(plot, "For a course page")
    assert html.unescape(snippet).count(link.partition("#")[2]) == 1

    plot.get_by_text("Present").click()
    expect(page.locator(".output.plot:visible")).to_have_count(1)
    page.locator("[data-name=successes] [type=text]").fill("78")
    expect(page.locator(".reading")).to_contain_text("78 successes")
    page.get_by_role("button", name="Close").click()

    expect(visit(link.removeprefix(address)).locator("[data-output=widths]")).to_be_in_viewport()
    course = browser.new_page(viewport={"width": 360, "height": 720}, color_scheme="dark")
    course.goto(course_page(snippet))
    frame = course.frame_locator("iframe")
    expect(frame.locator(".presented[data-output=widths] svg")).to_be_in_viewport(ratio=1)
    expect(frame.locator("body")).to_have_attribute("data-theme", "light")
    expect(frame.locator(".reading")).to_contain_text("77 successes")
    course.close()


def test_a_small_frame_opens_on_the_labs_main_plot(visit):
    page = visit("book/lab/testing.html?embed#show=savage-dickey", width=360, height=576)
    expect(page.locator(".presented svg")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("drawing-pin", "Landed point up: 14; Landed point down: 6; Your hunch: No idea"),
        ("build-a-stack", "Bacon"),
        ("growing-spike", ": no"),
    ],
)
def test_each_kind_of_control_is_put_into_words(visit, id, words):
    expect(visit(f"figures/{id}.html").locator(".settings pre")).to_contain_text(words)


def test_a_chapter_links_to_its_own_handouts(site):
    links = [link["href"] for link in parse(site / CHAPTER).select("footer .handouts a")]
    endings = (".pptx", "-problems.html", ".ipynb")
    assert links == [f"../../handouts/infinite-hypotheses{ending}" for ending in endings]


def test_if_the_tools_do_not_load_the_toolbar_leads_to_the_figures_page(visit):
    page = visit(CHAPTER, block="cards/")
    page.locator("#flat-to-ramp").get_by_text("Cite").click()
    expect(page).to_have_url(re.compile("figures/flat-to-ramp.html#cite"))
    expect(page.locator("#cite")).to_contain_text("After Wagenmakers and Matzke")
