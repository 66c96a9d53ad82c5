"""Each figure's permanent page and files, read with no browser."""

import json
import re
from math import comb
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread
from pybtex.database import parse_string
from pypdf import PdfReader

from bayesbook import __version__
from built_page import parse, read_csv

PUBLISHED = Path(__file__).with_name("published_ids.txt").read_text(encoding="utf-8").split()


@pytest.fixture(scope="module")
def catalogue(site):
    entries = json.loads((site / "figures.json").read_text(encoding="utf-8"))
    return {entry["id"]: entry for entry in entries}


def of_kind(catalogue, kind):
    return [entry for entry in catalogue.values() if entry["kind"] == kind]


def test_no_published_id_has_vanished_and_new_ones_are_on_record(catalogue):
    """Lectures cite these ids. Add a new one to the list; never take one off."""
    assert sorted(catalogue) == PUBLISHED


def test_every_permanent_page_is_complete(site, catalogue):
    for id, entry in catalogue.items():
        page = parse(site / entry["permalink"])
        name = f"{entry['kind'].capitalize()} {entry['number']}"
        assert page.select_one(f"figure#{id} figcaption a").get_text() == name
        assert page.select_one("#description p").get_text() == entry["alt"]
        assert f'"{id}"' in page.select_one("#code pre").get_text()
        assert page.select("figure table tr, #data tbody tr"), id
        assert page.select_one(".origin a")["href"] == f"../{entry['page']}#{id}"
        assert page.select_one("a[href*=creativecommons]").get_text() == "CC BY 4.0"

        credit, apa, bibtex = (part.get_text() for part in page.select("#cite pre"))
        [fields] = (one.fields for one in parse_string(bibtex, "bibtex").entries.values())
        assert fields["url"].endswith(entry["permalink"]) and bibtex.isascii(), id
        for citation in (credit, apa, bibtex):
            assert name in citation and __version__ in citation and entry["permalink"] in citation
            for row in entry["reproduces"]:
                assert re.search(rf"After .*\b{row.split()[1].removeprefix('J.')}\b", citation), id
        assert "\n" not in credit and "\\" not in credit + apa


def test_every_picture_is_light_large_and_legible(site, catalogue):
    for entry in of_kind(catalogue, "figure"):
        files = {format: site / path for format, path in entry["files"].items()}
        drawing = ElementTree.parse(files["svg"]).getroot()
        width, height = (float(drawing.get(side)) for side in ("width", "height"))
        # Fitted to a slide of 13.33 by 7.5 inches, 12 px type must come to 12 points or more.
        assert 12 * 72 * min(13.33 / width, 7.5 / height) >= 12, entry["id"]
        picture = imread(files["png"])
        assert picture.shape[1] >= 1920
        assert picture.shape[0] / picture.shape[1] == pytest.approx(height / width, rel=0.01)
        assert picture[0, 0].tolist() == [1] * picture.shape[2]
        assert (picture[::4, ::4, 0] < 0.6).mean() > 0.002, entry["id"]
        [sheet] = PdfReader(files["pdf"]).pages
        labels = [label.text for label in drawing.iterfind(".//{*}text") if label.text]
        printed = "".join(sheet.extract_text().split())
        assert all("".join(label.split()) in printed for label in labels), entry["id"]


def test_a_figures_data_are_the_curve_that_it_draws(site):
    headings, *rows = read_csv(site / "figures/beta-updating.csv")
    rows = [dict(zip(headings, row, strict=True)) for row in rows]
    curve = [row for row in rows if (row["series"], row["mark"]) == ("Posterior", "line")]
    x, y = (np.array([float(row[side]) for row in curve]) for side in "xy")
    # Four bacon and two plain turn beta(2, 2) into beta(6, 4).
    assert len(x) > 50 and y == pytest.approx(504 * x**5 * (1 - x) ** 3)
    assert (curve[0]["x axis"], curve[0]["y axis"]) == ("Bacon chance θ", "Density")


def data_of(site, id, *columns):
    headings, *rows = read_csv(site / f"figures/{id}.csv")
    return [[row[headings.index(column)] for column in columns] for row in rows]


def test_a_forecast_has_one_row_for_each_count(site):
    rows = data_of(site, "ten-fair-tosses", "x", "y")
    assert [x for x, _ in rows] == [str(count) for count in range(11)]
    assert [float(y) for _, y in rows] == pytest.approx([comb(10, k) / 1024 for k in range(11)])
    rows = data_of(site, "four-forecasts", "x", "label")
    assert rows == 4 * [[str(count), "Observed" * (count == 3)] for count in range(9)]


def test_a_tree_gives_its_branches_paths_and_total(site):
    rows = dict(data_of(site, "tennis-tree", "label", "value"))
    wanted = {"Calm": "0.4", "win given Calm": "0.5", "Calm and win": "0.2", "win": "0.62"}
    assert wanted.items() <= rows.items()


def test_only_schematics_lack_numbers_and_no_figure_repeats_a_row(site, catalogue):
    wordy = set()
    for entry in of_kind(catalogue, "figure"):
        headings, *rows = read_csv(site / entry["files"]["csv"])
        if headings == ["panel", "label", "mark"]:
            wordy.add(entry["id"])
        else:
            assert len(set(map(tuple, rows))) == len(rows) > 0, entry["id"]
    assert wordy == {"cycle-of-learning", "prior-data-triangle", "ramsey-junction"}


def test_every_table_comes_whole_as_csv_and_as_latex(site, catalogue):
    for entry in of_kind(catalogue, "table"):
        shape = [len(row.select("th, td")) for row in parse(site / entry["permalink"]).select("tr")]
        assert [len(row) for row in read_csv(site / entry["files"]["csv"])] == shape
        latex = (site / entry["files"]["tex"]).read_text(encoding="utf-8")
        code = re.sub(r"^%.*\n", "", latex, flags=re.M)
        rows = re.findall(r"^    \{\}(.*) \\\\$", code, re.M)
        assert [row.count(" & ") + 1 for row in rows] == shape
        assert code.isascii() and code.count("{") == code.count("}"), entry["id"]
        assert not re.search(r"\\(BF|given|dd)\b|(?<!\\)%", code), entry["id"]
    assert read_csv(site / "figures/cooks-table.csv")[4] == ["0.3", "0.7", "0.3", "5/55", "3/55"]
