"""The lab reads the reader's data: typed, pasted or from a file, however it was saved."""

import subprocess
from itertools import accumulate
from urllib.parse import urlencode

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from commands import ROOT

BROWSER = ROOT / "lib/browser"
PAGE = """<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="style.css">
<div class="field data" data-name="data" data-holds="{holds}"
     data-start='["bacon"]' style="width: 300px">
  <label for="data">Data</label>{control}
  <p class="help" id="data-help"></p><p class="problem" id="data-problem" aria-live="polite"></p>
</div>
<script src="entry.js"></script>
<script>
  const told = [];
  const field = lab.dataEntry(document.querySelector(".field"), () => told.push(field.value()));
</script>"""
CONTROLS = {
    "typed": '<textarea id="data">plain, bacon, bacon</textarea>',
    "file": '<input type="file" id="data">',
}


class Entry:
    def __init__(self, page):
        self.page = page
        self.restore({})

    def settled(self):
        self.page.wait_for_selector(".field:not([aria-busy])")
        return self

    def restore(self, link):
        self.page.evaluate("(link) => field.restore(new URLSearchParams(link))", urlencode(link))
        return self.settled()

    def type(self, text):
        self.page.fill("#data", text)
        return self.settled()

    def paste(self, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.page.focus("#data")
        self.page.keyboard.press("ControlOrMeta+V")
        return self.settled()

    def load(self, content, name="data.csv"):
        content = content.encode() if isinstance(content, str) else content
        self.page.set_input_files("#data", {"name": name, "mimeType": "", "buffer": content})
        return self.settled()

    def choose(self, question, answer):
        self.page.get_by_role("combobox", name=question).select_option(label=answer)
        return self.settled()

    @property
    def value(self):
        """The value as the form last heard of it."""
        return self.page.evaluate(
            """() => told.at(-1) && Object.fromEntries(
                Object.entries(told.at(-1)).map(([name, array]) => [name, [...array]]))"""
        )

    @property
    def outcomes(self):
        assert self.problem == ""
        first, *_ = running = self.value["running"]
        assert first == 0
        return "".join(map(str, np.diff(running)))

    @property
    def groups(self):
        assert self.problem == ""
        value = self.value
        return value["present"], value["absent"], value["unverified"]

    @property
    def entries(self):
        entries = self.page.evaluate("field.entries()")
        return entries and [tuple(entry) for entry in entries]

    @property
    def problem(self):
        return self.page.text_content(".problem")

    @property
    def report(self):
        return self.page.text_content(".report")


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data-entry")
    sources = ["entry=src/lab/data/entry.ts", "style=styles/lab-data.css"]
    options = ["--bundle", "--global-name=lab", f"--outdir={folder}"]
    esbuild = BROWSER / "node_modules/.bin/esbuild"
    subprocess.run([esbuild, *sources, *options], cwd=BROWSER, check=True)
    return folder


@pytest.fixture
def mount(browser, bundle):
    context, faults = browser.new_context(), []

    def mount(holds, source):
        path = bundle / f"{holds}-{source}.html"
        path.write_text(PAGE.format(holds=holds, control=CONTROLS[source]))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(path.as_uri())
        return Entry(page)

    yield mount
    context.close()
    assert faults == []


@pytest.fixture
def typed(mount):
    return mount("outcomes", "typed")


@pytest.fixture
def file(mount):
    return mount("outcomes", "file")


@pytest.fixture
def table(mount):
    return mount("markers", "typed")


def test_the_worked_example_comes_first_and_after_a_reset(typed):
    assert typed.value == {"running": [0, 0, 1, 2]}
    assert typed.report == (
        "Used 3 values: 2 successes (“bacon”) and 1 failure (“plain”). Skipped none."
    )
    assert typed.choose("bacon", "Skip").type("").value == {"running": [0]}
    assert typed.restore({}).entries == [
        ("data", "plain, bacon, bacon"),
        ("success", "bacon"),
        ("failure", "plain"),
    ]


def test_sequences(typed):
    cases = {
        "1,0;1\t1\n0,\n": "10110",
        "1 0 1": "101",
        "1 0, 1.0 NA 0": "1010",
        "01101 10": "0110110",
        "HTtH": "1001",
        "T F F": "100",
        "+--+": "1001",
        "+, -, -": "100",
        "yes, -, no": "10",
        "no no yes": "001",
        "no": "0",
        "[True, False, True]": "101",
        'c("yes", "no")': "10",
        " Yes ,NO,yes ": "101",
        "not cured\ncured\nNot  cured": "010",
        "false negative, true positive": "10",
        "red blue blue": "011",
        "blue, red, red": "100",
        "HHT HTH TTH": "110101001",
    }
    assert {text: typed.type(text).outcomes for text in cases} == cases


def test_sequences_that_could_be_mistaken(typed):
    assert "Put commas" in typed.type("cured not cured cured").problem
    assert "“yse”" in typed.type("yes, yes, yse").problem
    assert "“1,0” could be one value or two" in typed.type("1,0\n0,0\n1,0").problem
    assert typed.choose("Decimal mark", "Comma, as in 2,5").outcomes == "101"
    assert typed.choose("Decimal mark", "Point, as in 2.5").outcomes == "100010"
    typed.type("0,0 1,0\t1,0 \n0,0")
    assert typed.choose("Decimal mark", "Comma, as in 2,5").outcomes == "0110"


def test_groups_of_letters_get_a_question(typed):
    for text in ("HH HT", "10, 11, 10", "[HHT, HTT]", "HHT, HTT"):
        assert "could be one case or" in typed.type(text).problem
    assert typed.choose("One case is", "Each character").outcomes == "110100"
    assert typed.restore(typed.entries).outcomes == "110100"
    assert typed.choose("One case is", "Each group").choose("HTT", "Success").outcomes == "01"


def test_totals_are_not_taken_for_labels(typed):
    for text in ("7/10", "7 out of 10", "10 out of 10", "30, 12", "heads: 7, tails: 3", "70%"):
        assert "“Two counts”" in typed.type(text).problem, text
        assert typed.value is None


def test_a_role_that_was_shown_stays_while_typing(typed):
    typed.type("").page.locator("#data").press_sequentially("red, red, red, blue")
    assert typed.settled().outcomes == "1110"
    typed.type("maybe")
    assert "whether “maybe” counts" in typed.type("maybe, yes, no").problem


def test_a_guessed_label_takes_the_other_side(typed):
    assert typed.type("red, red, blue").outcomes == "001"
    assert typed.choose("red", "Success").outcomes == "110"
    assert typed.choose("blue", "Success").outcomes == "111"
    assert typed.type("yes, yes, yse").choose("yse", "Success").outcomes == "111"
    assert typed.type("1, 2, 2").choose("2 ×", "Success").outcomes == "011"


def test_unfamiliar_conditions_are_never_guessed(table):
    for ill, well in (("doped", "clean"), ("spam", "ham"), ("M", "B"), ("D", "H")):
        table.type(f"level,kind\n1,{well}\n2,{well}\n8,{ill}\n9,{ill}")
        assert table.problem.startswith(f"Choose whether “{well}” and “{ill}” mean that")
        assert table.choose(f"{ill} ×", "Present").groups == ([8, 9], [1, 2], [])
    assert "markers from column “level”, and conditions from column “kind”." in table.report


def test_a_table_of_counts_is_not_read_as_cases(file, table):
    for text in (
        "outcome,count\nyes,30\nno,12",
        "yes,30\nno,12",
        "colour,seen\nred,30\nblue,12",
        "yes,no\n30,12",
        "site,outcome,n\nA,yes,3\nA,no,9\nB,yes,4\nB,no,1",
    ):
        assert "“Two counts”" in file.load(text).problem, text
        assert file.value is None
    assert file.choose("One case is", "Each row").outcomes == "1010"
    assert "“count” seems to hold" in table.type("level,ill,count\n1,no,30\n2,yes,12").problem


def test_a_row_or_a_grid_of_outcomes(file):
    assert file.load("1,0,1,1,0,1").outcomes == "101101"
    assert "Several columns hold outcomes" in file.load("H,T,H\nT,T,H\nH,H,T").problem
    assert file.choose("One case is", "Each cell").outcomes == "101001110"
    assert file.choose("One case is", "Each row").outcomes == "110"
    assert "Read only column 3." in file.report
    assert "Choose whether" in file.load("HHT\nHTT\nHHT\nHTT").problem


def test_missing_values_are_counted(typed):
    assert typed.type("1, NA, , 0, n/a, NaN, #N/A").outcomes == "10"
    assert typed.report.endswith("Skipped 5: 5 blank or missing.")


def test_one_control_settles_all_unfamiliar_labels(typed):
    typed.type("yes, no, yse, yes, Total")
    assert typed.value is None
    assert typed.problem == (
        "Choose whether “yse” and “Total” count as success or failure. "
        "Or correct the data at value 3."
    )
    expect(typed.page.locator("#data")).to_have_attribute("aria-invalid", "true")
    assert typed.choose("All unrecognised labels", "Skip").outcomes == "101"
    assert typed.report.endswith("Skipped 2: 2 by label (“Total” and “yse”).")
    assert typed.choose("yse", "Success").outcomes == "1011"


def test_choices_survive_typing_and_the_keyboard_keeps_its_place(typed):
    typed.type("yes, no")
    yes = typed.page.get_by_role("combobox", name="yes")
    yes.press("ArrowDown")
    assert typed.settled().outcomes == "01"
    expect(yes).to_be_focused()
    typed.choose("no", "Success").type("n")
    assert typed.type("no, no, YES").outcomes == "110"


def test_links(typed):
    data = ("data", "a, b, c, b")
    assert typed.restore([data, ("success", "B")]).outcomes == "0101"
    assert typed.restore([data, ("failure", "b")]).outcomes == "1010"
    assert typed.restore([data, ("success", "b"), ("failure", "c")]).outcomes == "101"
    assert typed.entries == [data, ("success", "b"), ("failure", "c"), ("skip", "a")]
    assert "“d”" in typed.type("a, b, c, d").problem
    assert typed.type("1," * 5000).entries is not None
    assert typed.type("1," * 5000 + "0").entries is None


def test_a_link_reproduces_a_table_with_its_settings(table):
    table.type("a;b;first;second\n1;1,234;yes;x\n2;2,345;no;y\n3;oops;no;y\n4;3,456;no;z")
    table.choose("Marker column", "b").choose("True condition column", "second")
    table.choose("x ×", "Present").choose("y ×", "Absent").choose("z ×", "Unknown")
    table.choose("Faulty rows", "Skip them").choose("Decimal mark", "Point, as in 2.5")
    link = table.entries
    assert link[1:] == [
        *[("success", "x"), ("failure", "y"), ("unknown", "z")],
        *[("data.column", "4"), ("data.marker", "2")],
        *[("data.decimal", "point"), ("data.faulty", "skip")],
    ]
    assert table.restore({}).restore(link).groups == ([1234], [2345], [3456])
    nonsense = {"data": "1,yes\n2,no", "data.column": "9", "data.separator": "constructor"}
    assert table.restore(nonsense).groups == ([1], [2], [])


def test_labels_stay_text_and_fit_the_column(typed):
    label = "<img src=x onerror=alert(1)>" + "w" * 80
    typed.type(f"{label}, __proto__, __proto__")
    assert {text for _, text in typed.entries[1:]} == {label, "__proto__"}
    assert typed.page.locator("img").count() == 0
    assert typed.page.eval_on_selector(".field", "(field) => field.scrollWidth") == 300


def test_a_million_pasted_values_stay_out_of_the_box(typed):
    typed.type("").paste("1\n0\n0\n0\n" * 250_000)
    assert typed.report.startswith("Used 1,000,000 values: 250,000 successes")
    assert len(typed.page.input_value("#data")) < 2000
    typed.page.get_by_role("button", name="Clear").press("Enter")
    expect(typed.page.locator("#data")).to_be_focused()
    assert typed.settled().paste("HT").outcomes == "10"


def test_a_file_is_forgotten_and_never_linked(file):
    assert (file.value, file.problem) == (None, "")
    assert file.load("1\n0\n").outcomes == "10"
    assert file.entries is None
    assert (file.restore({"data": "1"}).value, file.report) == (None, "")
    assert file.page.input_value("#data") == ""


def test_files(file):
    cases = {
        "success\nyes\nno\nno\n": "100",
        "success\nfailure\nfailure\n": "100",
        "no\nyes\nyes\n": "011",
        "pancake\nbacon\nplain\nplain\n": "100",
        "Results, 2024\n\npancake\nbacon\nplain\nbacon\n": "101",
        "Results\noutcome\n1,0\n0,0\n1,0\n": "101",
        "1,0\n0,0\n1,0\n": "101",
        ",0\n0,1\n1,0\n2,0\n": "100",
        ",hit\n0,True\n1,False\n": "10",
        "name,pancake\nAnn,bacon\nBob,plain\nCy,plain\n": "100",
        "sex,outcome,age\n1,0,31\n0,1,45\n1,1,52\n": "011",
        'id,cured,note\n1,yes,"a, b\nc"\n2,no\n3, "yes",x;y\n': "101",
        "cured\r1\r0\n1\r\n": "101",
    }
    assert {text: file.load(text).outcomes for text in cases} == cases


def test_the_reader_can_correct_the_column_names_and_the_column(file):
    assert file.load("bacon\nplain\nplain\n").report.endswith(
        "Line 1 gave the column names (“bacon”)."
    )
    assert file.choose("Column names", "None").outcomes == "100"
    assert file.load("Trial\nbefore,after\n1,0\n\n1,1\n0,\n0,1\n0,0").outcomes == "0110"
    assert file.report.endswith(
        "Skipped 2: 1 blank or missing, 1 empty row. Read only column “after”. "
        "Line 2 gave the column names (“before” and “after”); 1 line at the top was left out."
    )
    assert file.choose("Outcome column", "before").outcomes == "11000"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "The file is empty."),
        ("id,outcome\n", "No rows of data"),
        ("id,x\n1,yes\n2,5,no\n3,no\n4,no", "Line 3 (“2,5,no”) has 3 cells, but the table has 2"),
        ("id,x\n1,yes\n2\n3,no\n4,no", "Line 3 (“2”) has 1 cell, but"),
        ("id,x\n1,1\n2,0\nTotal,1", "Line 4 (“Total,1”) seems to sum up"),
        (
            "x\nyse\nyes\nno\nyes",
            "“yse” counts as success or failure. Or correct the data at line 2.",
        ),
        ("id,x\nA,about 1\nB,0\nC,1", "whether “about 1” counts"),
        ('id,x\n"a\nb",yes\n2,"no\n3,no', 'Line 4 has “"no”, with a quotation mark'),
        ("\n".join(map(str, range(99))), "Line 51 has “50”, which makes more than 50"),
        ("x\nда\nнет\nда".encode("cp1251"), "Save it as “CSV UTF-8”"),
        (b"PK\x03\x04\x14\x00\x00\x00", "“data.csv” is not a plain text file"),
    ],
    ids=range(11),
)
def test_faults_are_named(file, content, message):
    assert message in file.load(content).problem
    assert file.value is None


def test_faulty_rows_can_be_skipped_or_used(table):
    table.type("marker,ill\n1,yes\n2\n<3,no\n4,no\n5,no")
    assert table.choose("Faulty rows", "Skip them").groups == ([1], [4, 5], [])
    assert "Skipped 2: 1 with a marker that is not a number, 1 faulty row." in table.report
    assert table.choose("Faulty rows", "Use what can be read").groups == ([1], [4, 5], [2])


def test_the_limits(file, tmp_path):
    with (tmp_path / "large.csv").open("wb") as large:
        large.truncate(50_000_001)
    file.page.set_input_files("#data", tmp_path / "large.csv")
    assert "“large.csv” is 50.1 MB, and the limit is 50 MB" in file.settled().problem
    (tmp_path / "long.csv").write_text("1\n0\n" * 5_000_000 + "1\n")
    file.page.set_input_files("#data", tmp_path / "long.csv")
    assert "more than 10,000,000 values" in file.settled().problem


def test_a_newer_reading_cancels_an_older(typed):
    typed.page.evaluate(
        """async () => {
          field.restore(new URLSearchParams({ data: "1,".repeat(3e6) }));
          await new Promise((resolve) => setTimeout(resolve));
          told.length = 0;
          field.restore(new URLSearchParams({ data: "0,1" }));
        }"""
    )
    assert typed.settled().outcomes == "01"
    assert typed.page.evaluate("told.map((value) => value?.running.length)") == [None, 3]


def test_markers(table):
    assert table.type("").groups == ([], [], [])
    table.type("id,level,ill\n1,10,yes\n2,9,yes\n3,-1,no\n4,2.5,\n5,NA,no\n6,7,unknown")
    assert table.groups == ([9, 10], [-1], [2.5, 7])
    assert table.report.startswith(
        "Used 5 rows: 2 with the condition (“yes”), 1 without it (“no”) and 2 unknown "
        "(“unknown”). Skipped 1: 1 with no marker."
    )
    cases = {
        "1,234;1\n2,5;0": ([1.234], [2.5], []),
        "1,234;1\n2.5;0": ([1234], [2.5], []),
        "1.234;1\n1.002,5;0": ([1234], [1002.5], []),
        "1.234;1\n2.345;0": ([1.234], [2.345], []),
        "1 234,5\t1\n−2e-1\t0": ([1234.5], [-0.2], []),
        "7%,+\n0.5,-": ([0.07], [0.5], []),
        "level  ill\n 1.5   yes\n12.5   no": ([1.5], [12.5], []),
    }
    assert {text: table.type(text).groups for text in cases} == cases


def test_markers_that_could_be_mistaken(table):
    assert "Line 2 has the marker “<0.1”" in table.type("x,ill\n<0.1,yes\n2,no\n3,yes").problem
    assert "Line 2 (“1,5,yes”) has 3 cells" in table.type("x,ill\n1,5,yes\n2,5,no").problem
    assert "needs two columns" in table.type("1\n2\n3").problem
    assert "1.234 or 1234" in table.type("x;ill\n1.234;yes\n987;no").problem
    assert "Line 3 has the marker “1,234”" in table.type("x;ill\n987;no\n1,234;yes").problem
    assert table.choose("Decimal mark", "Comma, as in 2,5").groups == ([1.234], [987], [])


def test_a_long_table_with_line_breaks_in_its_cells(mount):
    random = np.random.default_rng(1)
    markers, ill = random.integers(-9999, 9999, 300_000) / 4, random.random(300_000) < 0.9
    rows = (f'"a\r\nb",{x},{y}\r\n' for x, y in zip(markers, ill, strict=True))
    text = "note,marker,ill\r\n" + "".join(rows)
    entry = mount("markers", "file").load(text)
    joined = entry.page.evaluate("Object.values(field.value()).map((group) => group.join(' '))")
    for group, rows in zip(joined, [ill, ~ill, []], strict=True):
        np.testing.assert_array_equal(np.array(group.split(), float), np.sort(markers[rows]))
    assert entry.load(text + "c,1,maybe").problem.endswith("at line 600,002.")


SPELLINGS = [
    (["yes", "Yes", "YES"], ["no", "No"]),
    (["1", "1.0"], ["0", "0.00"]),
    (["TRUE", "true"], ["FALSE", "False"]),
    (["cured", "Cured"], ["not cured", "Not  Cured"]),
    (["+"], ["-"]),
]


@st.composite
def saved_tables(draw):
    """Rows of (marker, truth or None), and the bytes of one way to save them."""

    def pick(*options):
        return draw(st.sampled_from(options))

    markers = st.integers(-4000, 4000).map(lambda quarters: quarters / 4)
    extra = draw(st.lists(st.tuples(markers, st.sampled_from([True, False, None])), max_size=8))
    rows = draw(st.permutations([(0.5, True), (7.25, True), (-1.5, False), (3, False), *extra]))
    separator, mark, (yes, no) = pick(",", ";", "\t"), pick(".", ","), pick(*SPELLINGS)
    spellings = {True: yes, False: no, None: ["", "NA", "n/a"]}
    skipped, quote_all = pick(0, 1), pick(False, True)

    def line(*cells):
        cells = [pick("", " ") + cell + pick("", " ") for cell in cells[skipped:]]
        return separator.join(f'"{c}"' if quote_all or separator in c else c for c in cells)

    lines = pick([], [f"sep={separator}"])
    padding = separator * (2 - skipped)
    lines += pick([], ["Screening study"], [f"Screening study{padding}", padding], ["Study", ""])
    lines += pick([line(pick("", "id"), "level", "condition")], [])
    for index, (marker, truth) in enumerate(rows):
        cells = [f"{index + 1}", f"{marker:g}", pick(*spellings[truth])]
        lines += [
            line(*(cell.replace(".", mark) for cell in cells)),
            *pick([], [], [""], [padding]),
        ]
    text = pick("\n", "\r\n", "\r").join(lines + pick([], [""]))
    return rows, text.encode(pick("utf-8", "utf-8-sig", "utf-16"))


def test_any_way_of_saving_a_table_gives_the_clean_result(mount):
    outcomes, markers = mount("outcomes", "file"), mount("markers", "file")

    @settings(suppress_health_check=[HealthCheck.too_slow])
    @given(saved_tables())
    def check(table):
        rows, content = table
        known = [truth for _, truth in rows if truth is not None]
        assert outcomes.load(content).value == {"running": list(accumulate(known, initial=0))}
        assert markers.load(content).groups == tuple(
            sorted(marker for marker, truth in rows if truth is side)
            for side in (True, False, None)
        )

    check()
