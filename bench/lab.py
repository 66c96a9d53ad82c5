"""Time every page of the lab, or those named: as its controls move, and as it reads a file."""

import random
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import psutil
from moves import print_summaries, slow_move
from playwright.sync_api import Browser, Page
from report import SITE, chromium, print_table, verdict

from bayesbook import Beta, Point
from bayesbook.lab import links

LAB = SITE / "book" / "lab"
MOVES = 120
SETTLED = "form.lab[data-state=live]:not([data-behind], :has([aria-busy]))"
EIGHT = {f"Cut {k}": Beta(k, 9 - k, lower=0.05 * k) for k in range(1, 8)} | {"Spike": Point(0.5)}
HEAVY: dict[str, Any] = {"successes": 5_003_000, "failures": 4_996_000, "interval": "highest"}
HEAVY_STATES = {
    "estimation": {"eight priors": links.estimation(EIGHT, **HEAVY).address},
    "testing": {"eight hypotheses": links.testing(EIGHT, **HEAVY).address},
    "classification": {"markers": links.to("classification", source="typed").address},
}
READ_FILES = ("estimation", "classification")
# The last is near the limit of 50 MB.
ROWS = (5_000, 50_000, 500_000, 5_000_000)
# Ten times the rows, of which the markers must be sorted.
MOST_GROWTH = 12
# Less than this is lost among the page's own garbage.
LEAST_MEGABYTES = 20


def time_all(browser: Browser, names: list[str], throttle: int) -> dict[str, float]:
    """Each worked example and heavy state, with all its sections open."""
    states = {name: f"{name}.html" for name in names} | {
        f"{name} ({state})": address
        for name in names
        for state, address in HEAVY_STATES.get(name, {}).items()
    }
    times = {}
    for state, address in states.items():
        with browser.new_page() as page:
            page.goto(f"{LAB.as_uri()}/{address}")
            page.locator(".lab details").evaluate_all("all => all.forEach(one => one.open = true)")
            page.wait_for_function("new Promise(requestAnimationFrame)")
            page.wait_for_selector(SETTLED)
            times[state] = slow_move(page.locator("form.lab"), throttle, MOVES)
    return times


def write_table(file: Path, rows: int) -> None:
    chance = random.Random(1)
    sick = [chance.random() < 0.3 for _ in range(min(rows, ROWS[1]))]
    lines = (f"{chance.gauss(5 + ill, 1):.2f},{'yes' if ill else 'no'}\n" for ill in sick)
    file.write_text(f"marker,ill\n{''.join(lines) * (rows // len(sick))}", encoding="utf-8")


def renderers(browser: Browser) -> list[psutil.Process]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [psutil.Process(one["id"]) for one in processes if one["type"] == "renderer"]


def reading_cost(browser: Browser, page: Page, file: Path) -> tuple[float, float]:
    """Seconds from choosing a file to the drawn results, and the most megabytes that it adds."""
    processes, done = renderers(browser), threading.Event()

    def resident() -> int:
        return sum(process.memory_info().rss for process in processes)

    def watch() -> None:
        while not done.wait(0.005):
            sizes.append(resident())

    sizes, watcher = [resident()], threading.Thread(target=watch)
    watcher.start()
    start = time.perf_counter()
    try:
        page.locator("[type=file]").set_input_files(file)
        page.wait_for_function("settled => document.querySelector(settled)", arg=SETTLED)
        return time.perf_counter() - start, (max(sizes) - sizes[0]) / 1e6
    finally:
        done.set()
        watcher.join()


def file_rows(browser: Browser, names: list[str], file: Path) -> Iterator[list[str]]:
    for name in names:
        before: tuple[float, float] | None = None
        for rows in ROWS:
            write_table(file, rows)
            with browser.new_page() as page:
                page.goto(f"{LAB.as_uri()}/{name}.html#source=file")
                page.wait_for_selector("form.lab[data-state=waiting]:not(:has([aria-busy]))")
                seconds, megabytes = reading_cost(browser, page, file)
            now = seconds, max(megabytes, LEAST_MEGABYTES)
            growth = max(now[0] / before[0], now[1] / before[1]) if before else None
            yield [
                name,
                f"{rows:,}",
                f"{file.stat().st_size / 1e6:.2f} MB",
                f"{seconds:.2f} s",
                f"{megabytes:.0f} MB",
                f"{growth:.1f}×, {verdict(growth <= MOST_GROWTH)}" if growth else "",
            ]
            before = now


def main() -> None:
    known = sorted(path.stem for path in LAB.glob("*.html") if path.stem != "index")
    names = sys.argv[1:] or known
    if not names or set(names) - set(known):
        sys.exit(f"The lab pages in {LAB} are {known}")
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        print_summaries("Lab", partial(time_all, browser, names))
        if readers := [name for name in READ_FILES if name in names]:
            print_table(
                "Lab: from choosing a file to the drawn results",
                ("Page", "Rows", "File", "Time", "Peak memory", f"Growth, at most {MOST_GROWTH}×"),
                file_rows(browser, readers, Path(folder, "table.csv")),
            )


if __name__ == "__main__":
    main()
