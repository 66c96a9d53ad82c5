"""Read a built page, and act on it as a reader does."""

import ast
import csv
import io
import re
from functools import cache
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from playwright.sync_api import expect

CHART_FAULTS = """() => [...document.querySelectorAll(".panels > svg")].flatMap((svg) => {
  if (!svg.checkVisibility()) return [];
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll("text")]
    .filter((text) => text.textContent && getComputedStyle(text).opacity !== "0")
    .map((text) => ({text, box: text.getBoundingClientRect()}));
  return labels.flatMap(({text, box}, index) => {
    const faults = [];
    const scale = frame.width / svg.viewBox.baseVal.width;
    if (parseFloat(getComputedStyle(text).fontSize) * scale < 11) faults.push("small");
    if (box.left < frame.left - 1 || box.right > frame.right + 1) faults.push("cut off");
    for (const {box: other} of labels.slice(0, index)) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (across > 1 && down > 4) faults.push("collides");
    }
    const name = svg.closest("figure")?.id ?? svg.closest(".output").dataset.output;
    return faults.map((fault) => `${name}: ${text.textContent}: ${fault}`);
  });
})"""
_UNRENDERED = re.compile(
    r"np\.|array\(|\b(?:nan|NaN|inf)\b|\d\.0*[1-9]\d{6}|['‘]-?[\d.]+['’]"
    r"|Beta\(|Fraction\(|\bobject at\b|\{\w+\}|\{[{%]|[$`\\]|:::|\*\*|&#?\w+;|</?[a-z]+>"
)


def parse(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


# For tests that only read a page.
parsed = cache(parse)


@cache
def _ids(path):
    return set(re.findall(r'\sid="([^"]+)"', path.read_text(encoding="utf-8")))


def broken_links(file, page):
    """The addresses within the site, on the page parsed from `file`, that lead to nothing."""

    def leads_somewhere(address):
        parts = urlsplit(address)
        if parts.scheme:
            return parts.scheme in ("http", "https")
        target = (file.parent / unquote(parts.path)).resolve() if parts.path else file
        # A lab keeps its settings after the #; test_lab_links.py checks those.
        anchor = "" if "=" in parts.fragment else unquote(parts.fragment)
        return target.is_file() and (not anchor or anchor in _ids(target))

    addresses = {
        element[name]
        for name in ("href", "src", "action", "data-program")
        for element in page.find_all(attrs={name: True})
    }
    return sorted(address for address in addresses if not leads_somewhere(address))


def unrendered(element):
    """Python's way of writing values, and raw markup, in what an element says or reads aloud."""
    quoted = element.select("pre, code, textarea, script, style, .katex")
    code = {id(text) for part in quoted for text in part.strings}
    words = [text for text in element.strings if id(text) not in code]
    for name in ("aria-label", "alt"):
        words += [part[name] for part in element.find_all(attrs={name: True})]
    return _UNRENDERED.findall(" ".join(words))


def run_listing(figure):
    """Run the code shown under a figure, alone, and give the exhibit that it ends with."""
    *steps, last = ast.parse(figure.find_next_sibling("details").pre.get_text()).body
    names = {}
    exec(compile(ast.Module(steps, []), figure["id"], "exec"), names)
    return eval(compile(ast.Expression(last.value), figure["id"], "eval"), names)


def wake(page, id):
    figure = page.locator(f"#{id}")
    figure.scroll_into_view_if_needed()
    expect(figure).to_have_attribute("data-state", "live", timeout=20_000)
    return figure


def wake_all(page):
    for id in page.locator("figure.explorer").evaluate_all("all => all.map(one => one.id)"):
        wake(page, id)
    if page.locator("form.lab").count():
        settle(page)


def settle(page, state="live"):
    """Wait until a lab has read its data and drawn all its open sections."""
    page.wait_for_selector(
        f"form.lab[data-state={state}]:not([data-behind], :has([aria-busy]))", timeout=30_000
    )


def open_folds(page):
    page.locator("details").evaluate_all("all => all.forEach(fold => fold.open = true)")


def downloaded(subject, format):
    """Fetch a file through the toolbar of a figure, or of a plot or table in the lab."""
    subject.locator("[data-tool=download]").click()
    with subject.page.expect_download() as started:
        subject.page.locator(".card").get_by_role("link", name=format).first.click()
    subject.page.keyboard.press("Escape")
    return started.value.path()


def read_csv(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))
