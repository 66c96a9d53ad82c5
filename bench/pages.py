"""Weigh and time a phone's first visit to each chapter, beside the same in stock Jupyter Book."""

import gzip
import statistics
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page
from report import SITE, chromium, print_table, verdict
from stock import stock_book

SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 750e3 / 8,
}
# The stock theme asks a CDN for MathJax. That is neither fetched nor held against it.
NO_OTHER_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
WATCH = """
window.paint = window.shift = 0;
const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note))
  .observe({type, buffered: true});
watch("largest-contentful-paint", (entry) => { paint = entry.startTime / 1000; });
watch("layout-shift", (entry) => { shift += entry.value; });
"""
KILOBYTES = """(leftOut) => performance.getEntries()
  .filter((one) => one.encodedBodySize && !leftOut.some((part) => one.name.includes(part)))
  .reduce((sum, one) => sum + one.encodedBodySize / 1000, 0)"""


class Visit(NamedTuple):
    first_kilobytes: float
    all_kilobytes: float
    paint: float
    shift: float


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


@contextmanager
def served(site: Path) -> Iterator[str]:
    class Gzipping(SimpleHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def __init__(self, *arguments: Any) -> None:
            # A visit may end before its files have arrived.
            with suppress(ConnectionError):
                super().__init__(*arguments, directory=site)

        def do_GET(self) -> None:
            path = Path(self.translate_path(self.path))
            if not path.is_file():
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(gzipped(path))))
            self.end_headers()
            self.wfile.write(gzipped(path))
            return None

        def log_message(self, format: str, *arguments: Any) -> None:
            """Leave the terminal to the results."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Gzipping) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def phone(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 360, "height": 640})


def visit(browser: Browser, address: str, *, to_the_end: bool) -> Visit:
    with phone(browser) as page:
        page.goto(address)
        page.evaluate("document.fonts.ready")
        first = page.evaluate(KILOBYTES, ["/charts.js", "/explorers/"])
        for figure in page.locator("figure, .equation").all() if to_the_end else ():
            figure.scroll_into_view_if_needed() if figure.is_visible() else None
            if figure.get_attribute("data-program") and figure.is_visible():
                page.wait_for_selector(f"#{figure.get_attribute('id')}[data-state=live]")
        page.evaluate("document.fonts.ready")
        whole = page.evaluate(KILOBYTES, [])
    with phone(browser) as page:
        page.add_init_script(WATCH)
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        # The stock page is left early, which can only flatter its paint and its shift.
        page.goto(address, wait_until="load" if to_the_end else "commit")
        page.wait_for_function("window.paint > 0", polling=100)
        page.wait_for_timeout(500)
        return Visit(first, whole, *page.evaluate("[paint, shift]"))


def rows(pairs: dict[str, tuple[Visit, Visit]]) -> Iterator[list[str]]:
    def row(name: str, field: str, form: str, *, worst: bool, limit: float) -> list[str]:
        ours, stock = ([getattr(one[side], field) for one in pairs.values()] for side in (0, 1))
        summary = max if worst else statistics.median
        target = f"{form.format(limit)}, {verdict(summary(ours) <= limit)}" if limit else ""
        return [name, form.format(summary(ours)), form.format(summary(stock)), target]

    size, time = "{:,.0f} kB", "{:.2f} s"
    yield row("First visit, median", "first_kilobytes", size, worst=False, limit=170)
    yield row("First visit, heaviest", "first_kilobytes", size, worst=True, limit=210)
    yield row("Every explorer live, heaviest", "all_kilobytes", size, worst=True, limit=480)
    yield row("Largest contentful paint, median", "paint", time, worst=False, limit=0)
    share, name = max((ours.paint / stock.paint, name) for name, (ours, stock) in pairs.items())
    paints = (time.format(one.paint) for one in pairs[name])
    yield [f"The same, worst share (`{name}`)", *paints, f"half, {verdict(share <= 0.5)}"]
    yield row("Layout shift, worst", "shift", "{:.3f}", worst=True, limit=0.02)


def main(names: list[str]) -> None:
    names = names or sorted(path.stem for path in SITE.glob("handouts/*.ipynb"))
    pairs = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        served(stock_book(Path(folder))) as stock,
        served(SITE) as ours,
        chromium(NO_OTHER_HOSTS) as browser,
    ):
        for name in names:
            [chapter] = SITE.glob(f"book/**/{name}.html")
            pairs[name] = (
                visit(browser, ours + chapter.relative_to(SITE).as_posix(), to_the_end=True),
                visit(browser, f"{stock}{name}.html", to_the_end=False),
            )
    print_table(f"Pages ({len(pairs)})", ["Chapter", "Ours", "Stock", "Target"], rows(pairs))


if __name__ == "__main__":
    main(sys.argv[1:])
