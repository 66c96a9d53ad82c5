import os
import re
import subprocess
import sys
import zipfile
from importlib import metadata
from urllib.request import urlopen

import pytest

from commands import ROOT, bayesbook, python
from scratch_book import cell, differences, files_of, hill, small_table


def test_jupyter_book_builds_the_same_site(book):
    assert metadata.version("jupyter-book").startswith("1.")
    book.add("one", hill("hill", 2) + r"$\theta = \eval{1 / 3}$")
    assert book.build("--output", "ours").returncode == 0
    assert book.build_with_jupyter_book().returncode == 0
    assert differences(book.root / "ours", book.site) == []


def test_an_ascii_locale_gives_the_same_site_and_no_file_is_read_in_it(book):
    book.add("one", hill("hill", 2, "Bartoš’s θ.") + r"$\theta$ is {eval}`'≈ ½'`.")
    book.page("one")
    book.environment |= {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONWARNDEFAULTENCODING": "1",
    }
    built = book.build("--output", "in ascii")
    assert built.returncode == 0, built.stdout
    assert not re.findall(r".*lib/bayesbook.*EncodingWarning.*", built.stdout)
    assert differences(book.root / "in ascii", book.site) == []


def test_a_wheel_builds_the_same_site_outside_the_checkout(site, tmp_path):
    packed = python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    assert packed.returncode == 0, packed.stdout
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    places = {"PYTHONPATH": str(tmp_path / "installed"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    built = bayesbook("build", "--only", "wobbly-coin", "--output", "site", cwd=tmp_path, **places)
    assert built.returncode == 0, built.stdout

    def figures(folder):
        page = (folder / "book/jeffreys/wobbly-coin.html").read_text(encoding="utf-8")
        return re.findall(r'<div class="panels.*?</svg>', page, re.S)

    assert figures(tmp_path / "site") == figures(site) != []


def test_one_chapter_builds_alone_and_leaves_the_site_untouched(book):
    book.add("other", small_table("elsewhere") + cell("raise SystemError"))
    book.add("mine", small_table("here") + "{ref}`elsewhere`, {ref}`other` and {ref}`here`.")
    built = book.build("--only", "mine")
    assert built.returncode == 0, built.stdout
    page = (book.root / "_build/preview/book/mine.html").read_text(encoding="utf-8")
    assert "Table\N{NO-BREAK SPACE}2.1" in page
    assert not book.site.exists()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["build", "--output", "."], "--output must be a new or empty folder"),
        (["build", "--output", "notes.txt"], "--output must be a new or empty folder"),
        (["build", "--only", "pancakes"], "pancake-puzzle.*got 'pancakes'"),
        (["serve", "--port", "70000"], "Cannot listen on port 70000"),
    ],
)
def test_bad_options_are_refused_and_nothing_is_lost(tmp_path, arguments, complaint):
    (tmp_path / "notes.txt").write_text("mine")
    result = bayesbook(*arguments, cwd=tmp_path)
    assert result.returncode != 0
    assert re.search(complaint, result.stdout)
    assert files_of(tmp_path) == {"notes.txt": b"mine"}


def test_serve_listens_on_loopback_and_rebuilds_on_an_edit(book):
    book.add("one", "First draft.")
    with subprocess.Popen(
        [sys.executable, "-m", "bayesbook.cli", "serve", "--port", "0"],
        cwd=book.root,
        env=os.environ | book.environment,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as server:

        def next_page():
            announcement = next(line for line in server.stdout if line.startswith("Serving"))
            address = re.search(r"http://127\.0\.0\.1:\d+/", announcement)[0]
            with urlopen(f"{address}book/one.html") as response:
                return response.read().decode()

        try:
            assert "First draft." in next_page()
            book.replace("book/one.md", "First", "Second")
            assert "Second draft." in next_page()
        finally:
            server.terminate()
