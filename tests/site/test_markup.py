"""What can be read off the built files, with no browser."""

import gzip
import json
import re
from pathlib import PurePosixPath

import pytest

from bayesbook.publish.whole_book import manuscript
from book_sources import CHAPTERS, NOTEBOOKS, PAGES, SOURCES
from built_page import broken_links, parse, run_listing, unrendered

SHEETS = [f"handouts/{PurePosixPath(path).stem}-problems.html" for path in CHAPTERS]
OTHERS = ["index.html", "search.html"]


def read_catalogue(site):
    return json.loads((site / "figures.json").read_text(encoding="utf-8"))


def built_pages(site):
    # Another test may be printing the book at this moment.
    return [path for path in site.rglob("*.html") if path != site / manuscript.PATH]


def test_the_site_has_no_page_that_the_tests_pass_over(site):
    figures = [entry["permalink"] for entry in read_catalogue(site)]
    built = [path.relative_to(site).as_posix() for path in built_pages(site)]
    assert sorted(built) == sorted(PAGES + SHEETS + OTHERS + figures)


@pytest.mark.parametrize("path", PAGES + SHEETS + OTHERS)
def test_a_page_has_sound_links_unique_ids_and_no_python_or_raw_markup(site, path):
    """The pages of the figures in this one come along."""
    figures = [entry["permalink"] for entry in read_catalogue(site) if entry["page"] == path]
    for file in (site / name for name in [path, *figures]):
        page = parse(file)
        ids = [element["id"] for element in page.select("[id]")]
        assert len(ids) == len(set(ids)), file
        assert broken_links(file, page) == [], file
        assert unrendered(page) == [], file


def test_no_page_chart_or_program_is_bloated(site):
    """In kB, raw and gzipped. `test_page_weight` adds up all that a chapter loads."""
    programs = set(site.glob("_static/explorers/*.js"))
    labs = set(site.glob("_static/explorers/lab-*.js"))
    for files, raw, packed in [
        (built_pages(site), 750, 135),
        (site.glob("figures/*.svg"), 100, 20),
        (programs - labs, 80, 20),
        (labs, 800, 130),
    ]:
        for file in files:
            content = file.read_bytes()
            assert len(content) <= raw * 1000, file
            assert len(gzip.compress(content, 6)) <= packed * 1000, file


@pytest.mark.parametrize("path", NOTEBOOKS)
def test_the_code_under_each_exhibit_makes_it(site, path):
    figures = parse(site / path).select("figure")
    assert len(figures) == len(re.findall(r"^(?:figure|table)\(", SOURCES[path], re.M))
    html = (site / path).read_text(encoding="utf-8")
    for figure in figures:
        exhibit = run_listing(figure)
        assert exhibit.id == figure["id"]
        assert all(panel in html for panel in exhibit.content.get("panels", [])), exhibit.id
        assert len(figure.select("tr")) == len(exhibit.content.get("rows", []))


def test_the_catalogue_lists_every_exhibit(site):
    catalogue = read_catalogue(site)
    on_pages = {(path, f["id"]): f for path in PAGES for f in parse(site / path).select("figure")}
    assert sorted((entry["page"], entry["id"]) for entry in catalogue) == sorted(on_pages)
    for entry in catalogue:
        figure = on_pages[entry["page"], entry["id"]]
        assert figure.figcaption.a.get_text() == f"{entry['kind'].capitalize()} {entry['number']}"
        assert figure.select_one("[aria-label]")["aria-label"] == entry["alt"]
        assert entry["interactive"] == ("explorer" in figure["class"])
        assert ("After " in entry["caption"]) >= bool(entry["reproduces"])
        formats = {"table": {"csv", "tex"}, "figure": {"svg", "pdf", "png", "csv"}}
        assert entry["files"].keys() == formats[entry["kind"]]
        assert all(
            (site / file).is_file() for file in [entry["permalink"], *entry["files"].values()]
        )


def test_github_pages_will_keep_folders_that_start_with_an_underscore(site):
    assert (site / ".nojekyll").exists()
