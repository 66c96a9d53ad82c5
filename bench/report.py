"""What the benchmarks share: the built site, a browser, and one form for their results."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from bayesbook.publish.chromium import find_chromium

ROOT = Path(__file__).parents[1]
SITE = ROOT / "_build" / "html"


@contextmanager
def chromium(*options: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=options)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A Markdown table, a row at a time, so that a long benchmark shows its progress."""
    print(f"\n## {title}\n\n| {' | '.join(headings)} |\n|---|{'--:|' * (len(headings) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
