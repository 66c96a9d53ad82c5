"""Chapters run in forks of the build, and must behave as they do in kernels of their own."""

import re

import pytest

from bayesbook.publish.running import CAN_FORK
from scratch_book import cell, differences, hill

EXPLORER = """from bayesbook.explore import Explorer, Slider

@Explorer
def skew(alpha=Slider("α", 1, 9, 3)):
    return charts.density(Beta(alpha, 1)), "A ramp."

figure("skew", skew, caption="Skew.", alt="A ramp.", presets={"Steep": {"alpha": 9}})"""


def test_a_plain_build_gives_the_same_site(book):
    book.write("book/references.bib", "@misc{a, title={A}}\n")
    book.write("book/helper.py", "WORD = 'beside'")
    book.add("sources", "```{bibliography}\n```\n")
    book.add("live", cell(EXPLORER) + cell("import helper\n1 + 1;") + "{eval}`helper.WORD`")
    # Sphinx reads side by side only from six pages on.
    for name in "abcd":
        book.add(name, hill(name, 2) + "Mean {eval}`Beta(1, 2).mean()`, {cite}`a`.")
    assert "beside" in book.page("live")
    built = book.build("--plain", "--output", "plain")
    assert built.returncode == 0, built.stdout
    assert differences(book.root / "plain", book.site) == []


def test_what_one_chapter_changes_does_not_reach_another(book):
    meddle = cell("earlier = getattr(data, 'seen', 0)\ndata.seen = earlier + 1")
    for name in ("one", "two"):
        book.add(name, meddle + "Seen {eval}`data.seen` time.")
    assert "Seen 1 time." in book.page("one") and "Seen 1 time." in book.page("two")


@pytest.mark.skipif(not CAN_FORK, reason="Here the kernels report these.")
def test_a_chapter_that_dies_or_never_ends_is_named_and_the_others_are_built(book):
    book.replace("_config.yml", "timeout: 120", "timeout: 15")
    faults = {
        "dying": ("import os\nos._exit(0)", "its process ended"),
        "endless": ("import time\ntime.sleep(999)", "still running after 15 seconds"),
        "leaving": ("raise SystemExit", "SystemExit"),
        "raising": ("1 / 0", "1 / 0"),
    }
    for name, (code, _) in faults.items():
        book.add(name, cell(code) + "{eval}`1`")
    book.add("ok", hill("hill", 2))
    built = book.build()
    assert built.returncode != 0
    for name, (_, complaint) in faults.items():
        report = rf"{name}\.md:\d+: WARNING: this cell failed:(?:(?!WARNING).)*{complaint}"
        assert re.search(report, built.stdout, re.DOTALL), (name, built.stdout)
    assert 'id="hill"' in (book.site / "book/ok.html").read_text(encoding="utf-8")
