"""Time every explorer of the built book, or those with the ids given, as its controls move."""

import re
import sys
from functools import partial

from moves import print_summaries, slow_move
from playwright.sync_api import Browser
from report import SITE, chromium

MOVES = 40
_PROGRAM = re.compile(r'data-program="[^"]*/([\w-]+)\.js')


def explorers(wanted: list[str]) -> dict[str, list[str]]:
    """The address of each page with explorers to time, and their ids."""
    pages = {
        path.as_uri(): _PROGRAM.findall(path.read_text(encoding="utf-8"))
        for path in sorted(SITE.glob("book/**/*.html"))
    }
    known = {id for ids in pages.values() for id in ids}
    if not known or set(wanted) - known:
        sys.exit(f"The explorers in {SITE} are {sorted(known)}")
    chosen = {page: [id for id in ids if id in (wanted or known)] for page, ids in pages.items()}
    return {page: ids for page, ids in chosen.items() if ids}


def time_all(browser: Browser, pages: dict[str, list[str]], throttle: int) -> dict[str, float]:
    times = {}
    with browser.new_page() as page:
        for address, ids in pages.items():
            page.goto(address)
            for id in ids:
                figure = page.locator(f"#{id}")
                figure.scroll_into_view_if_needed()
                page.wait_for_selector(f"#{id}[data-state=live]")
                times[id] = slow_move(figure, throttle, MOVES)
    return times


def main() -> None:
    pages = explorers(sys.argv[1:])
    with chromium() as browser:
        print_summaries("Explorers", partial(time_all, browser, pages))


if __name__ == "__main__":
    main()
