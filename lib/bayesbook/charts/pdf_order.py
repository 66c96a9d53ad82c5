"""vl-convert writes a PDF's fonts and styles in a random order, and two builds must agree."""

from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, PdfObject


def in_fixed_order(pdf: bytes) -> bytes:
    [page], ordered, written = PdfReader(BytesIO(pdf)).pages, PdfWriter(), BytesIO()
    _sort(page["/Resources"])
    # The writer numbers and stores objects in the order in which it comes to them.
    ordered.add_page(page)
    ordered.write(written)
    return written.getvalue()


def _sort(part: PdfObject) -> None:
    if isinstance(part, DictionaryObject):
        for name in sorted(part):
            part[name] = part.pop(name)
            _sort(part[name])
