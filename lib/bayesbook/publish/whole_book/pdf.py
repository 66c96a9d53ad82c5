"""Print the manuscript with Chromium, and give the PDF its page numbers and bookmarks."""

import io
import re
from collections.abc import Mapping
from pathlib import Path

from pypdf import PdfReader, PdfWriter
from pypdf.generic import Destination, Fit, IndirectObject, NameObject

from bayesbook.publish.chromium import ADVICE, ChromiumError, print_to_pdf
from bayesbook.publish.digest import digest
from bayesbook.publish.files import mirror, write
from bayesbook.publish.whole_book.manuscript import PATH, Heading, Manuscript, clear_workshop

# Earlier versions print nothing in a page's margins, so the pages would have no numbers.
_OLDEST_CHROMIUM = 131

type _Places = Mapping[str, tuple[int, Destination]]


def printed(manuscript: Manuscript, chromium: str, site: Path, cache: Path) -> bytes:
    """The PDF. The last one is kept in `cache`, and serves until something in it changes."""
    pages = (part + page.digest(styled=True) for part, page in manuscript.pages)
    kept = cache / digest(chromium, *pages)
    if not kept.exists():
        try:
            mirror(cache, {kept.name: _bound(manuscript, chromium, site)})
        finally:
            clear_workshop(site)
    return kept.read_bytes()


def _bound(manuscript: Manuscript, chromium: str, site: Path) -> bytes:
    def on_paper(html: str) -> PdfReader:
        # Inside the site, it finds the styles, and a Chromium confined as a snap can read it.
        write(site / PATH, html)
        return PdfReader(io.BytesIO(print_to_pdf(chromium, site / PATH)))

    whole = on_paper(manuscript.whole())
    _refuse_if_old(whole, chromium)
    places, book = _places(whole), PdfWriter(clone_from=whole)
    book.pdf_header = whole.pdf_header
    # Only now are the page numbers known. Printing just the contents again halves the time.
    page_numbers = {anchor: index + 1 for anchor, (index, _) in places.items()}
    front = on_paper(manuscript.front_matter(page_numbers))
    if len(front.pages) + 1 != page_numbers[manuscript.contents[0].anchor]:
        raise ChromiumError(f"{chromium} gave the contents another length the second time.")
    _replace_first_pages(book, front)
    _add_bookmarks(book, manuscript.contents, places)
    edition = manuscript.edition
    # This drops the time of printing, so that the same book gives the same bytes.
    book.metadata = {
        "/Title": edition.title,
        "/Author": edition.author,
        "/Subject": f"Version {edition.version}",
    }
    written = io.BytesIO()
    book.write(written)
    return written.getvalue()


def _refuse_if_old(pdf: PdfReader, chromium: str) -> None:
    version = re.search(r"Skia/PDF m(\d+)", str(pdf.metadata and pdf.metadata.producer))
    if version and int(version[1]) < _OLDEST_CHROMIUM:
        needed = f"page numbers need {_OLDEST_CHROMIUM} or later"
        raise ChromiumError(f"{chromium} is version {version[1]}, and {needed}. {ADVICE}")


def _places(pdf: PdfReader) -> _Places:
    """Where each anchor fell. Chromium records those that a link leads to."""
    return {
        name.removeprefix("/"): (pdf.get_destination_page_number(place) or 0, place)
        for name, place in pdf.named_destinations.items()
    }


def _replace_first_pages(book: PdfWriter, front: PdfReader) -> None:
    """Only the ink changes. The layout is the same, so the pages keep their links and tags."""
    for page, numbered in zip(book.pages, front.pages, strict=False):
        for key in ("/Contents", "/Resources"):
            page[NameObject(key)] = numbered.raw_get(key).clone(book)


def _add_bookmarks(book: PdfWriter, contents: list[Heading], places: _Places) -> None:
    def bookmark(heading: Heading, parent: IndirectObject | None) -> None:
        index, place = places[heading.anchor]
        fit = Fit.xyz(top=place.top)
        mark = book.add_outline_item(
            title=heading.label, page_number=index, parent=parent, fit=fit, is_open=not parent
        )
        for lower in heading.below:
            bookmark(lower, mark)

    book.add_outline_item(title="Contents", page_number=1)
    for heading in contents:
        bookmark(heading, None)
    book.page_mode = "/UseOutlines"
