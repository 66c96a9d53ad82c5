"""What only the lab's page for classification has: its twins, and files of markers."""

import re
from itertools import product
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import special

from bayesbook.inference.classification import Counts
from bayesbook.inference.ordering import count_below, ranked, ratio_reaching, weight_up_to
from lab_page import go, lab_of, open_lab

_CATCH = """() => {
  const compute = bayesbook.lab.compute;
  bayesbook.lab.compute = (helpers, settings) => compute((window.helpers = helpers), settings);
}"""
_CALL = "([name, cases]) => cases.map((values) => helpers[name](...values))"
_SEARCH = """([draws, limits, levels]) => {
  const ranking = helpers.ranked(...draws);
  return [
    [1, 2].flatMap((power) => limits.map((limit) => helpers.weight_up_to(ranking, limit, power))),
    levels.map((level) => helpers.ratio_reaching(ranking, level)),
  ];
}"""


@pytest.fixture
def page(visit):
    page = open_lab(visit, "classification")
    page.evaluate(_CATCH)
    go(page, {"prevalence": 0.5})
    return page


@pytest.fixture
def call(page):
    return lambda name, cases: page.evaluate(_CALL, [name, cases])


def test_the_normal_twins(call):
    points, areas = [-37, -8, -1e-9, 0, 0.3, 8.2], [0, 1e-300, 1e-4, 0.5, 0.95, 1 - 1e-15, 1]
    for name, values in (("ndtr", points), ("ndtri", areas)):
        found = call(name, [[value] for value in values])
        np.testing.assert_allclose(found, getattr(special, name)(values), rtol=1e-11)


def test_the_twin_that_counts_sorted_values(call):
    chance, limits = np.random.default_rng(1), [-np.inf, -0.05, 0, 0.3, 9]
    for size in (0, 1, 2, 7, 64, 1001):
        rising = sorted(chance.normal(size=size).round(1).tolist())
        found = call("count_below", [[rising, limit] for limit in limits])
        assert found == count_below(rising, limits).tolist()


@pytest.mark.parametrize("spread", [100, 1, 1e-5, 1e-12, 0])
def test_both_twins_search_weighted_ratios_however_they_lie(page, spread):
    chance, levels = np.random.default_rng(1), [1e-9, 0.0251, 0.5001, 0.9749, 1 - 1e-9]
    for size, unevenness in product((1, 7, 3000), (0, 1, 30)):
        part, rest = np.exp(spread * chance.normal(size=(2, size)))
        weights = np.exp(unevenness * chance.normal(size=size))
        part[1::50], weights[2::3] = 0, 0
        ratios, weights = part / rest, weights / weights.sum()
        limits = [0, -0.0, *ratios[:5].tolist(), 1, np.inf]
        sums = [np.sum(weights[ratios <= at] ** power) for power in (1, 2) for at in limits]
        up_to = (ratios[:, None] >= ratios) @ weights
        quantiles = [ratios[up_to >= level].min() for level in levels]

        ranking = ranked(part, rest, weights)
        in_python = (
            [weight_up_to(ranking, at, power) for power in (1, 2) for at in limits],
            [ratio_reaching(ranking, level) for level in levels],
        )
        draws = [one.tolist() for one in (part, rest, weights)]
        for found in (in_python, page.evaluate(_SEARCH, [draws, limits, levels])):
            np.testing.assert_allclose(found[0], sums, rtol=1e-11)
            assert found[1] == quantiles


def test_a_file_of_markers_gives_its_counts_to_the_link(visit):
    chance = np.random.default_rng(1)
    present, absent = chance.normal(60, 10, 30_000).round(1), chance.normal(40, 10, 70_000).round(1)
    groups = {"yes": present, "no": absent, "": np.r_[present[:300], absent[:700]]}
    rows = (f"{marker};{label}" for label, markers in groups.items() for marker in markers)
    content = "\r\n".join(["score;ill", *rows]).replace(".", ",").encode()
    counts = vars(Counts.from_markers(*groups.values(), at=52))
    settings = {"source": "counts", **counts, "condition": "Yes", "otherwise": "No"}
    reading = lab_of("classification").results(settings, ["reading"])

    page = open_lab(visit, "classification")
    page.select_option("#field-source", "file")
    page.set_input_files("[type=file]", {"name": "a.csv", "mimeType": "", "buffer": content})
    page.fill("#field-threshold", "52")
    expect(page.locator(".reading")).to_have_text(
        f"Markers from 52 up are positive. {reading['reading']}"
    )
    page.click(".copy-link")
    linked = parse_qs(urlsplit(page.evaluate("location.href")).fragment)
    assert {name: int(linked[name][0]) for name in counts} == counts
    page.reload()
    expect(page.locator(".reading")).to_have_text(reading["reading"])
    expect(page.locator(".damage")).to_be_empty()


_OWN = "level,kind\n1.1,clean\n1.3,clean\n2.4,<b>doped</b> beyond all doubt\n1.2,clean"


def test_the_threshold_and_the_names_follow_new_markers(visit):
    page = open_lab(visit, "classification", {"source": "typed", "threshold": 50})
    page.fill("#field-data-typed", _OWN)
    page.get_by_role("combobox", name="clean ×").select_option(label="Absent")
    expect(page.locator(".reading")).to_contain_text(
        "Markers from 1.8 up are positive. Before the test, the probability of "
        "“<b>doped</b> beyond” is"
    )
    expect(page.locator("#field-otherwise")).to_have_value("Clean")
    for key, end in (("Home", "1.1"), ("End", "2.41")):
        page.locator("[data-name=threshold] [type=range]").press(key)
        expect(page.locator("#field-threshold")).to_have_value(end)


def test_what_a_link_or_the_reader_set_stays(visit):
    settings = {"source": "typed", "data": _OWN, "failure": "clean", "condition": "Cheat"}
    page = open_lab(visit, "classification", settings | {"threshold": 50})
    reading = page.locator(".reading")
    expect(reading).to_contain_text(
        "No case tests positive at the threshold of 50: your markers run from 1.1 to 2.4."
    )
    expect(reading).to_contain_text("“Cheat”")
    page.fill("#field-threshold", "-2")
    page.fill("#field-condition", "Mine")
    page.fill("#field-data-typed", "level,ill\n7,yes\n3,no")
    expect(reading).to_contain_text("negative at the threshold of −2: your markers run from 3 to 7")
    expect(reading).to_contain_text("“Mine”")


def test_the_interval_stands_beside_its_number():
    reading = lab_of("classification").run({"source": "counts"}).reading()
    assert re.search(r"positive result it is [\d.]+ \(95% interval ≈[\d.]+ to [\d.]+\)", reading)


@pytest.mark.parametrize("view", ["both", "numbers", "labels"])
def test_the_matrix_downloads_as_numbers(view):
    rows = lab_of("classification").run({"matrix": view}).matrix().rows("full")
    cells = np.array([row[1:3] for row in rows[1:3]], float)
    np.testing.assert_allclose(cells, [[0.001, 0], [0.999 * 0.05, 0.999 * 0.95]])


def test_the_python_explains_its_nan():
    for unverified, explained in ((0, False), (9000, True)):
        settings = {"source": "counts", "unverified_positives": unverified}
        assert ("prints as nan" in lab_of("classification").run(settings).python()) == explained


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"prevalence": 0, "specificity": 1}, "A positive result cannot happen."),
        ({"prevalence": 1}, "After a positive result it is 1. A negative result cannot happen."),
        ({"source": "counts", "mass": 0.999}, "a 99.9% interval needs 10,000. Lower the coverage"),
        ({"source": "counts", "unverified_positives": 9000}, "No sampled number is shown"),
    ],
)
def test_the_page_says_why_a_number_is_missing(visit, settings, words):
    page = open_lab(visit, "classification", settings)
    expect(page.locator(".reading")).to_contain_text(words)
    assert "≈" not in page.locator("[data-output=statistics]").inner_text() or "mass" in settings
