"""Time builds of a copy of the book beside `--plain`, and check that all give the same site."""

import filecmp
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from report import ROOT, print_table, verdict

MOST_BYTES = 2e9
# A short chapter, a middling one and the slowest.
EDITED = ("jeffreys/poincare", "laplace/pancake-puzzle", "jeffreys/stubborn-mule")


class Cost(NamedTuple):
    seconds: float
    peak_bytes: float


def memory(build: psutil.Process) -> int:
    """Of all the build's processes. Where the system can tell, what they share counts once."""
    total = 0
    with suppress(psutil.Error):
        for process in [build, *build.children(recursive=True)]:
            with suppress(psutil.Error):
                used = process.memory_full_info()
                total += getattr(used, "pss", used.rss)
    return total


def build(book: Path, *options: str) -> Cost:
    command = [sys.executable, "-m", "bayesbook.cli", "build", *options]
    environment = os.environ | {"PYTHONPATH": str(book / "lib")}
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(command, cwd=book, env=environment, stdout=subprocess.DEVNULL) as running:
        while running.returncode is None:
            peak = max(peak, memory(psutil.Process(running.pid)))
            with suppress(subprocess.TimeoutExpired):
                running.wait(1)
    if running.returncode:
        sys.exit("The build failed.")
    return Cost(time.perf_counter() - start, peak)


def require_same(site: Path, other: Path) -> None:
    names = {path.relative_to(one) for one in (site, other) for path in one.rglob("*")}
    files = sorted(str(name) for name in names if not (site / name).is_dir())
    _, different, missing = filecmp.cmpfiles(site, other, files, shallow=False)
    if different or missing:
        sys.exit(f"Two builds of the same sources differ in {different + missing}")


def rows(book: Path) -> Iterator[list[str]]:
    site, first = book / "_build/html", book.with_name("plain site")
    plain = build(book, "--plain")

    def row(name: str, cost: Cost, target: int) -> list[str]:
        ratio = plain.seconds / cost.seconds
        met = verdict(ratio >= target and cost.peak_bytes < MOST_BYTES)
        judged = [f"{ratio:.1f}×", f"{target}×, {met}"] if target else ["", ""]
        return [name, f"{cost.seconds:.1f} s", f"{cost.peak_bytes / 1e9:.2f} GB", *judged]

    yield row("Cold, with `--plain`", plain, 0)
    site.rename(first)
    shutil.rmtree(site.parent)
    yield row("Cold", build(book), 3)
    require_same(first, site)
    yield row("No change", build(book), 50)
    for name in EDITED:
        chapter = book / "book" / f"{name}.md"
        original = chapter.read_bytes()
        chapter.write_bytes(original + b"\nOne more sentence.\n")
        yield row(f"After an edit to `{chapter.stem}`", build(book), 20)
        chapter.write_bytes(original)
        build(book)
    require_same(first, site)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        book = Path(folder, "book")
        for part in ("book", "lib/bayesbook"):
            shutil.copytree(ROOT / part, book / part)
        for settings in ROOT.glob("_*.yml"):
            shutil.copy(settings, book)
        print_table("Builds", ["Build", "Wall time", "Memory", "Faster by", "Target"], rows(book))
    print("\nThe plain, the cold and the rebuilt site were the same, byte for byte.")


if __name__ == "__main__":
    main()
