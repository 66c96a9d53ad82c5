import json
import os
import signal
import subprocess
import sys

import pytest

from scratch_book import cell, differences, hill, small_table


def test_the_next_build_shows_a_change_in_the_library_the_data_or_the_scripts(book):
    read = cell("from pathlib import Path\nword = Path('word.txt').read_text()")
    book.write("book/word.txt", "before")
    book.add("one", read + "Mean {eval}`Beta(1, 2).mean()`, word {eval}`word`.")
    assert "Mean 0.333, word before." in book.page("one")

    book.replace("lib/bayesbook/text.py", "value: Real, digits: int = 3", "value, digits=4")
    assert "Mean 0.3333, word before." in book.page("one")

    book.write("book/word.txt", "after")
    first = book.page("one")
    assert "Mean 0.3333, word after." in first

    book.replace("lib/browser/src/explorer.ts", "This link is damaged", "This link is torn")
    assert book.page("one") != first, "the script's address must change, or browsers keep the old"
    assert "This link is torn" in (book.site / "_static/book.js").read_text(encoding="utf-8")


def test_only_an_edited_chapter_runs_again_and_a_removed_one_leaves_no_trace(book):
    for name in ("kept", "dropped"):
        count_run = cell(f"with open('../{name}.runs', 'a') as log: log.write('x')")
        book.add(name, count_run + small_table(f"{name}-table"))
    book.page("kept")
    book.replace("book/dropped.md", "A table.", "Another table.")
    assert "Another table." in book.page("dropped")
    assert [(book.root / f"{name}.runs").read_text() for name in ("kept", "dropped")] == ["x", "xx"]

    book.remove("dropped")
    assert "dropped" not in book.page("kept")
    assert not list(book.site.rglob("dropped*"))
    assert [entry["id"] for entry in json.loads((book.site / "figures.json").read_bytes())] == [
        "kept-table"
    ]


def as_if_built_afresh(book):
    for options in ([], ["--output", "afresh"]):
        built = book.build(*options)
        assert built.returncode == 0, built.stdout
    return differences(book.root / "afresh", book.site) == []


def test_an_edit_reaches_each_page_that_shows_it_and_no_other(book):
    book.write("book/references.bib", "@misc{a, title={Rarity}}\n@misc{b, title={B}}\n")
    book.add("edited", small_table("moved") + "$$x$$ (sum)\n\nFirst draft.")
    book.add("other", small_table("own") + "{ref}`moved`, {eq}`sum`, {cite}`b` and the odds.")
    book.add("terms", "```{glossary}\nodds\n  A ratio.\n```\n\n```{bibliography}\n```\n")
    book.add("gallery", "```{gallery}\n```\n")
    other = book.site / "book/other.html"
    before, written = book.page("other"), other.stat().st_mtime_ns

    book.replace("book/edited.md", "A table.", "A new caption.")
    assert "A new caption" in book.page("gallery")
    assert other.stat().st_mtime_ns == written
    assert as_if_built_afresh(book)

    for old, new in [
        ("# Chapter on edited", "# A new title"),
        ("# A new title\n", "# A new title\n\n$$y$$ (earlier)\n"),
        (small_table("moved")[:22], small_table("first") + small_table("moved")[:22]),
        ("First draft", "A new letter, ð"),
    ]:
        book.replace("book/edited.md", old, new)
        earlier, before = before, book.page("other")
        assert before != earlier, new

    book.replace("book/edited.md", "A new letter", "{cite}`a`")
    assert "Rarity" in book.page("terms")


# The build dies just before this line of the library's copy.
STAGES = {
    "reading": ("publish/maths.py", "    for node in [*document.findall"),
    "writing": ("publish/theme.py", "    for kind in ("),
    "exporting": ("publish/exports/problems.py", "    if not page.record.chapter:"),
}


@pytest.mark.skipif(os.name != "posix", reason="It kills a process group.")
@pytest.mark.parametrize("stage", STAGES)
def test_a_build_that_is_killed_leaves_nothing_that_the_next_one_trusts(book, stage):
    file, line = STAGES[stage]
    doomed = book.root / "doomed"
    kill = f"    if os.path.exists({str(doomed)!r}): os.killpg(0, {signal.SIGKILL:d})\n"
    book.replace(f"lib/bayesbook/{file}", line, f"    import os\n{kill}{line}")
    book.add("one", hill("hill", 2))
    book.page("one")
    original = (book.root / "book/one.md").read_text(encoding="utf-8")

    book.replace("book/one.md", hill("hill", 2), hill("hill", 9, "Steep."))
    doomed.touch()
    killed = subprocess.run(
        [sys.executable, "-m", "bayesbook.cli", "build"],
        cwd=book.root,
        env=os.environ | book.environment,
        start_new_session=True,
        capture_output=True,
        check=False,
    )
    assert killed.returncode == -signal.SIGKILL
    doomed.unlink()
    # Going back is the hard case, because the earlier stamps would fit again.
    if stage != "writing":
        book.write("book/one.md", original)
    assert as_if_built_afresh(book)
