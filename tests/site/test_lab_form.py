"""The lab as a reader uses it: entries, messages, links, files and downloads."""

import re
from fractions import Fraction
from math import comb
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from built_page import downloaded, open_folds, read_csv, settle
from lab_page import NAMES, open_lab
from page_faults import axe_faults, focus_faults, overflow_faults

HOSTILE = "=<img src=x>&a=\"'#"
# Links as the lab first wrote them. Each must go on giving the same analysis.
RELEASED = {
    "estimation.html#source=typed&data=y%2C+n%2C+n%0Amaybe&success=y&failure=n&skip=maybe&priors=2"
    "&prior1.name=Mine&prior1.kind=cut&prior1.alpha=1&prior1.beta=1&prior1.lower=0&prior1.upper=1"
    "&prior2.name=Sure&prior2.kind=spike&prior2.chance=1%2F3&estimate=mode&interval=custom&low=0"
    "&high=0.5&layout=stacked&axis=whole&follow=1&first=0&last=3&every_trial=on&forecaster=2"
    "&future=4&scale=shares&range=highest&range_mass=0.5&every_count=off&open=trials": (
        "its mode is 0.333, and the range 0 to 0.5 has probability 0.688"  # 1/3 and 11/16
    ),
    "testing.html#source=counts&successes=3&failures=0&test=binomial&null=0.5&alternative=above"
    "&alpha=1&beta=1&form=under&view=joint&track=joint&expected_view=stacked"
    "&forecast_view=marginal&open=evidence": "3.75 times as likely under H₁",  # (15/32) / (1/8)
    "testing.html#source=counts&successes=1&failures=0&test=rivals&hypotheses=2&hypothesis1.name=A"
    "&hypothesis1.kind=spike&hypothesis1.chance=1&hypothesis1.weight=1&hypothesis2.name=B"
    "&hypothesis2.kind=beta&hypothesis2.alpha=1&hypothesis2.beta=1&hypothesis2.weight=2"
    "&against=one&reference=2&widen=2&open=": "was 0.333, and is now 0.5.",
    "classification.html#source=rates&prevalence=1%2F4&sensitivity=0.9&specificity=0.8"
    "&condition=Ill&otherwise=Well&open=statistics": "0.6",  # 9 / (9 + 6)
    "points.html#game=skill&target=6&players=2&player1.name=A&player1.score=5&player1.weight=1"
    "&player2.name=B&player2.score=3&player2.weight=1&matches=100&seed=2": "0.909",  # 10/11
    "needle.html#source=counts&crossings=0&throws=0&length=0.5&prior=chance&alpha=1&beta=1"
    "&mass=0.5": "from 1.33 to 4",  # 1 over the quartiles of a flat chance
    "jury.html#for_a=2&against_a=0&for_b=1&against_b=1&model=known&competence=0.75": "9 to 1",
}


def field(page, key):
    return page.locator(f"[data-name='{key}']:visible").locator("input, select, textarea").first


def table(page, id):
    settle(page)
    return page.locator(f"[data-output={id}] tr").evaluate_all(
        "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )


def download(page, id, format):
    return downloaded(page.locator(f"[data-output={id}]"), format)


def linked(page):
    page.locator("button.copy-link").click()
    return page.url


def choose_file(page, content):
    field(page, "source").select_option("file")
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": content.encode()}
    page.locator("[type=file]").set_input_files(file)


@pytest.mark.parametrize("link", RELEASED)
def test_released_links_open_whole(visit, link):
    page = visit(f"book/lab/{link}")
    settle(page)
    expect(page.locator(".reading")).to_contain_text(RELEASED[link])
    expect(page.locator(".damage")).to_be_empty()
    expect(page.locator(".example")).to_be_hidden()


@pytest.mark.parametrize("name", NAMES)
def test_the_page_shows_its_example_before_its_scripts_and_the_same_after(visit, name):
    still = visit(f"book/lab/{name}.html", java_script_enabled=False)
    assert still.locator(".lab-lead svg:visible").count() > 0
    live = open_lab(visit, name)
    words = ".reading, .lab pre, .lab :is(th, td):visible"
    assert live.locator(words).all_text_contents() == still.locator(words).all_text_contents()


@pytest.mark.parametrize("name", NAMES)
def test_a_link_reproduces_every_entry_made_by_keyboard(visit, name):
    page = open_lab(visit, name, width=360, height=640)
    before = page.locator(".lab").inner_text()
    page.locator(".lab-inputs select, .lab-inputs input:visible").first.focus()
    reached = 0
    while page.evaluate("!!document.activeElement.closest('.lab')"):
        focused = page.locator(":focus")
        if focused.evaluate("one => one.matches('[type=range]')"):
            page.keyboard.press("ArrowLeft" if reached % 2 else "ArrowRight")
        elif focused.evaluate("one => one.matches('details:not([open]) > summary')"):
            page.keyboard.press("Enter")
        elif focused.evaluate("one => one.matches('[type=checkbox]')"):
            page.keyboard.press("Space")
        assert focused.evaluate(
            "one => one.labels?.length || one.textContent || one.hasAttribute('aria-labelledby')"
        )
        reached += 1
        page.keyboard.press("Tab")
    assert page.locator(".lab details:visible:not([open])").count() == 0
    again = visit(linked(page).partition("/notes/")[2], width=360, height=640)
    shown = []
    for one in (page, again):
        settle(one)
        texts = one.locator(".output:visible").all_inner_texts()
        shown.append([sorted(text.splitlines()) for text in texts])
    assert shown[0] == shown[1]
    assert page.locator(".lab").inner_text() != before


@pytest.mark.parametrize(
    ("key", "typed", "message"),
    [
        ("successes", "2.5", "“2.5” is not a whole number from 0 to 10,000,000."),
        ("successes", "", "Enter a whole number from 0 to 10,000,000."),
        ("failures", "9999999", "There are 10,000,013 trials, and the most is 10,000,000."),
        ("alpha", "1,500", "“1,500” could mean 1.5 or 1500. Type one of those."),
        ("alpha", "-1", "“-1” is not a number from 0.01 to 10,000,000."),
        ("null", "one half", "“one half” is not a number from 0 to 1."),
    ],
)
def test_a_bad_entry_gets_a_message_beside_it_and_loses_nothing(visit, key, typed, message):
    page = open_lab(visit, "testing")
    field(page, "beta").fill("7/2")
    good, reading = field(page, key).input_value(), page.locator(".reading").text_content()
    field(page, key).fill(typed)
    for _ in range(2):
        expect(page.locator(f"[data-name={key}] .problem")).to_have_text(message)
        expect(page.locator(".lab-result")).to_contain_text("correct the marked entry")
        expect(field(page, key)).to_have_attribute("aria-invalid", "true")
        expect(field(page, key)).to_have_value(typed)
        page.reload()
    expect(page.locator(".reading")).to_be_hidden()
    field(page, key).fill(good)
    expect(page.locator(".reading")).to_have_text(reading)
    expect(page.locator(".problem:visible")).to_have_count(0)


@pytest.mark.parametrize("typed", ["1000", "1,000", "1.000", "1 000", " 1e3 "])
def test_a_count_may_be_typed_in_any_usual_way(visit, typed):
    page = open_lab(visit, "testing")
    field(page, "successes").fill(typed)
    assert table(page, "data")[1][:2] == ["Successes", "1,000"]


def test_a_damaged_link_keeps_what_it_can(visit):
    page = open_lab(visit, "testing", {"successes": 5, "alternative": "sideways", "failures": 0})
    expect(page.locator(".damage")).to_contain_text("alternative=sideways")
    expect(page.locator(".reading")).to_contain_text("5 successes and 0 failures")


def test_a_refuted_spike_gets_probability_zero_and_the_rest_stand(visit):
    settings = {"test": "rivals", "successes": 3, "failures": 1, "hypothesis1.chance": 1}
    rows = table(open_lab(visit, "testing", settings | {"against": "rest"}), "scores")
    # The integral of θ³(1 − θ) is 26/640 above one half, and 6/640 below.
    assert [row[2] for row in rows[1:]] == ["0", "0.813", "0.188"]


def test_priors_are_added_and_removed_without_losing_any(visit):
    page = open_lab(visit, "estimation")
    add = page.get_by_role("button", name="Add a prior")
    for number in range(3, 9):
        add.click()
        expect(field(page, f"prior{number}.name")).to_be_focused()
        field(page, f"prior{number}.alpha").fill(str(number))
    expect(add).to_be_hidden()
    open_folds(page)
    field(page, "follow").select_option(label="Prior 5")
    page.get_by_role("button", name="Remove prior 3").click()
    expect(field(page, "follow").locator(":checked")).to_have_text("Prior 5")
    add.click()
    beliefs = [row[:2] for row in table(page, "before")[3:]]
    assert beliefs == [[f"Prior {n}", f"beta({n}, 1)"] for n in (4, 5, 6, 7, 8, 3)]


def test_going_back_undoes_a_reset(visit):
    page = open_lab(visit, "testing")
    field(page, "successes").fill("77")
    page.get_by_role("button", name="Back to the example").click()
    expect(field(page, "successes")).to_have_value("14")
    page.go_back()
    expect(page.locator(".reading")).to_contain_text("77 successes")


def test_an_ordinary_anchor_leaves_the_settings_alone(visit):
    page = open_lab(visit, "testing", {"successes": 77})
    page.evaluate("location.hash = 'furo-main-content'")
    expect(page).to_have_url(re.compile("successes=77"))


def test_names_and_labels_stay_text(visit):
    page = open_lab(visit, "estimation")
    field(page, "prior1.name").fill(HOSTILE)
    field(page, "data").fill(f"{HOSTILE}\nplain\nplain")
    settle(page)
    page = visit(linked(page).partition("/notes/")[2])
    open_folds(page)
    assert table(page, "after")[1][:2] == [HOSTILE, "beta(2, 3)"]
    assert page.locator(".lab img").count() == 0
    names = {}
    exec(page.locator(".lab pre").text_content(), names)
    assert HOSTILE in names["priors"]
    assert f"'{HOSTILE}" in next(zip(*read_csv(download(page, "after", "CSV")), strict=True))
    assert HOSTILE in ElementTree.parse(download(page, "update-1", "SVG")).getroot().itertext()


def test_a_table_downloads_whole_and_unrounded(visit):
    settings = {"source": "counts", "successes": 0, "failures": 0, "future": 300, "priors": 1}
    page = open_lab(visit, "estimation", settings | {"prior1.alpha": 2, "every_count": "on"})
    open_folds(page)
    assert len(table(page, "every-count")) == 201
    expect(page.locator("[data-output=every-count]")).to_contain_text("first 200 of 301 rows")
    _, *rows = read_csv(download(page, "every-count", "CSV"))
    ramp = [Fraction(k + 1, comb(302, 2)) for k in range(301)]
    assert [float(row[2]) for row in rows] == pytest.approx(list(map(float, ramp)), rel=1e-10)


def test_each_end_of_an_interval_downloads_as_a_number(visit):
    settings = {"interval": "highest", "mass": 0.5, "prior1.alpha": 0.5, "prior1.beta": 0.5}
    page = open_lab(visit, "estimation", settings | {"prior2.kind": "spike", "prior2.chance": 0.3})
    headings, u_shape, spike = read_csv(download(page, "before", "CSV"))
    assert headings[3:5] == ["Interval: from", "Interval: to"]
    quartile = (2 - 2**0.5) / 4  # sin²(π/8)
    assert list(map(float, u_shape[3:])) == pytest.approx([0, quartile, 1 - quartile, 1, 0.5])
    assert spike[3:] == ["0.3", "0.3", "", "", "1"]


def test_the_main_plot_gives_the_factor_and_the_interval_that_were_asked_for(visit):
    settings = {"successes": 1, "failures": 0, "null": 0.25, "form": "under", "mass": 0.28}
    plot = open_lab(visit, "testing", settings).locator("[data-output=savage-dickey]")
    expect(plot).to_contain_text("BF₀₁ = 0.5")
    expect(plot).to_contain_text("28% central interval, 0.6 to 0.8")  # √0.36 and √0.64


def test_a_link_offers_the_way_to_the_section_that_it_opens(visit):
    page = open_lab(visit, "testing", {"open": "predictions"}, width=360, height=640)
    page.get_by_role("button", name="Go to: Predictions").click()
    expect(page.locator("[data-section=predictions] summary")).to_be_in_viewport()


def test_a_negative_number_stays_a_number_in_a_download(visit):
    rows = read_csv(download(open_lab(visit, "testing"), "scores", "CSV"))
    assert float(rows[2][-1]) == pytest.approx(-3.9318256327243257)  # ln 1/51


def test_a_plot_downloads_in_light_colours_also_from_disk(visit, site):
    page = open_lab(visit, "testing", root=f"{site.as_uri()}/", color_scheme="dark")
    field(page, "successes").fill("36")
    assert (
        "Posterior: 6.84"
        in ElementTree.parse(download(page, "savage-dickey", "SVG")).getroot().itertext()
    )
    picture = imread(download(page, "savage-dickey", "PNG"), format="png")
    assert picture.shape[1] >= 1920
    assert picture[0, 0].tolist() == [1, 1, 1, 1]
    assert 0.01 < (picture[..., 0] < 0.5).mean() < 0.2


def test_a_file_stays_in_the_browser_and_its_link_carries_the_counts(visit):
    page = open_lab(visit, "estimation")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    choose_file(page, "\ufeffMy survey;\r\n\r\nid;secret\r\n1; Yes\r\n2;no\r\n3;YES \r\n4;NA\r\n")
    expect(page.locator(".reading")).to_contain_text("2 successes and 1 failure.")
    address = linked(page)
    expect(page.locator(".link-note")).to_contain_text("cannot hold a file")
    assert "secret" not in address and not urlsplit(address).query
    assert all(url.endswith("/icon.svg") for url in requests)
    assert parse_qs(urlsplit(address).fragment)["source"] == ["counts"]
    page.reload()
    expect(page.locator(".reading")).to_contain_text("2 successes and 1 failure.")


def test_a_huge_paste_alone_brings_the_link_up_to_date(visit):
    page = open_lab(visit, "estimation", {"source": "typed"})
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", "1\n0\n0\n" * 4000)
    page.locator("textarea").select_text()
    page.keyboard.press("ControlOrMeta+V")
    expect(page).to_have_url(re.compile("source=counts&successes=4000&failures=8000"))


def test_a_link_without_counts_does_not_promise_them(visit):
    page = open_lab(visit, "estimation")
    page.select_option("#field-source", "file")
    expect(page.locator(".link-note")).to_have_text(
        "A link cannot hold a file or a very long list."
    )


def test_a_long_sequence_is_thinned_but_every_trial_counts(visit):
    page = open_lab(visit, "estimation", {"every_trial": "on", "open": "trials"})
    choose_file(page, "outcome\n" + "1\n0\n0\n0\n0\n0\n1\n" * 142_858)
    expect(page.locator(".reading")).to_contain_text("285,716 successes", timeout=30_000)

    def assert_counted(rows):
        trials, successes = ([int(row[side].replace(",", "")) for row in rows] for side in (0, 1))
        assert successes == [n // 7 * 2 + (n % 7 > 0) for n in trials]
        return trials

    trials = assert_counted(table(page, "table-along")[1:])
    assert (len(trials), trials[-1]) == (101, 1_000_006)
    field(page, "first").fill("500000")
    field(page, "last").fill("500010")
    assert assert_counted(table(page, "table-along")[1:]) == list(range(500_000, 500_011))


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
@pytest.mark.parametrize("name", NAMES)
def test_an_error_and_a_presented_plot_serve_every_reader(visit, name, width, scheme):
    page = open_lab(visit, name, width=width, height=568, color_scheme=scheme)
    page.locator(".lab-lead [data-tool=present]:visible").first.press("Enter")
    page.wait_for_function("document.fullscreenElement")
    assert axe_faults(page) + overflow_faults(page) + focus_faults(page) == []
    page.keyboard.press("Escape")
    expect(page.locator(".presenting")).to_have_count(0)
    page.locator(".lab-inputs .number > [type=text]:visible").first.fill("many")
    expect(page.locator(".lab-result")).to_contain_text("correct the marked entry")
    assert axe_faults(page) + overflow_faults(page) == []


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_the_questions_about_a_file_serve_every_reader(visit, width, scheme):
    page = open_lab(visit, "estimation", width=width, color_scheme=scheme, reduced_motion="reduce")
    choose_file(page, "id,answer\n1,yes\n2,no\n3,perhaps\n")
    settle(page, "waiting")
    expect(page.locator(".lab-result")).to_contain_text("wait for your data")
    assert axe_faults(page) + overflow_faults(page) + focus_faults(page) == []


def test_a_factor_beyond_any_float_is_stated_and_plotted(visit):
    page = open_lab(visit, "testing", {"successes": 9000, "failures": 1000})
    expect(page.locator(".reading")).to_contain_text("2.28 × 10¹⁵⁹⁶")
    expect(page.locator("[data-output=savage-dickey] svg")).to_contain_text("2.28 × 10¹⁵⁹⁶")
    assert not re.search("NaN|Infinity", page.locator(".lab").inner_html())


def test_printing_draws_the_sections_that_it_opens(visit):
    page = open_lab(visit, "estimation")
    forecast = page.locator("[data-output=forecasts] svg")
    expect(forecast).to_have_count(0)
    page.pdf()
    expect(forecast).to_have_count(1)
