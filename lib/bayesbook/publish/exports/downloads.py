"""The files of each figure and table."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from bs4 import Tag

from bayesbook.notation import expanded
from bayesbook.publish.citations import as_latex
from bayesbook.publish.exports import pictures
from bayesbook.publish.exports.page import Page
from bayesbook.publish.plain import plain_text
from bayesbook.publish.record import Placed

# About so many characters fit a line of LaTeX's article class.
_LINE_LENGTH = 72
_NUMBER = re.compile(r"[−-]?\d[\d,]*(\.\d+)?( × 10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?")
_FOR_MACHINES = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",")


def export(page: Page) -> dict[str, str | bytes]:
    files: dict[str, str | bytes] = {}
    for exhibit in page.record.exhibits:
        made: dict[str, str | bytes]
        if exhibit.kind == "table":
            [table] = page.by_id[exhibit.id].select("table")
            cells = [list(row.select("th, td")) for row in table.select("tr")]
            rows = ([as_number(plain_text(cell)) for cell in row] for row in cells)
            made = {"csv": as_csv(rows), "tex": _latex_table(page, exhibit, cells)}
        else:
            drawn = {"png": pictures.png(page, exhibit), "pdf": pictures.pdf(page, exhibit)}
            made = {"svg": pictures.svg(exhibit), **drawn, "csv": as_csv(exhibit.plotted)}
        files |= {path: made[format] for format, path in exhibit.files.items()}
    return files


def as_number(cell: str) -> str:
    """A printed number as a spreadsheet reads it. Other text stays as it is.

    >>> as_number("−1,234.5"), as_number("2.3 × 10⁻⁷"), as_number("beta(4, 6)")
    ('-1234.5', '2.3e-7', 'beta(4, 6)')
    """
    spaced = cell.replace("\N{NO-BREAK SPACE}", " ")
    if not _NUMBER.fullmatch(spaced):
        return spaced
    return spaced.replace(" × 10", "e").translate(_FOR_MACHINES)


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    written = io.StringIO()
    csv.writer(written).writerows(rows)
    # Without a byte-order mark, Excel misreads θ.
    return written.getvalue().encode("utf-8-sig")


def _latex(part: Tag) -> str:
    """Text with its maths as it was written, less the book's own macros."""
    if "katex" in part.get_attribute_list("class"):
        return f"${expanded(part.select('annotation')[0].get_text())}$"
    if not part.select_one(".katex"):
        return as_latex(re.sub(r"\s+", " ", part.get_text()))
    return "".join(
        _latex(one) if isinstance(one, Tag) else as_latex(str(one)) for one in part.children
    )


def _alignments(cells: list[list[Tag]]) -> Iterator[str]:
    """If a table would be wider than a page, its columns of words share the width, and wrap."""
    columns = list(zip(*cells, strict=True))
    lengths = [max(len(plain_text(cell)) for cell in column) + 3 for column in columns]
    for column, length in zip(columns, lengths, strict=True):
        numeric = "numeric" in column[0].get_attribute_list("class")
        if sum(lengths) > _LINE_LENGTH and length > _LINE_LENGTH / 4 and not numeric:
            narrow = sum(other for other in lengths if other <= _LINE_LENGTH / 4)
            share = (1 - narrow / _LINE_LENGTH) * length / (sum(lengths) - narrow)
            yield f"p{{\\dimexpr{max(share, 0.15):.2f}\\linewidth-2\\tabcolsep}}"
        else:
            yield "r" if numeric else "l"


def _latex_table(page: Page, exhibit: Placed, cells: list[list[Tag]]) -> str:
    columns = "".join(_alignments(cells))
    # The braces keep a row that opens with [ from being read as an option.
    head, *body = (f"    {{}}{' & '.join(map(_latex, row))} \\\\\n" for row in cells)
    [caption] = page.by_id[exhibit.id].select("figcaption > span")
    source = page.citation(exhibit).slide(
        page.edition.address and page.edition.address + exhibit.permalink
    )
    return (
        f"% {source}\n% Needs \\usepackage{{amsmath,booktabs}}.\n"
        f"\\begin{{table}}\n  \\centering\n  \\caption{{{_latex(caption)}}}\n"
        f"  \\label{{tab:{exhibit.id}}}\n  \\begin{{tabular}}{{{columns}}}\n"
        f"    \\toprule\n{head}    \\midrule\n{''.join(body)}    \\bottomrule\n"
        "  \\end{tabular}\n\\end{table}\n"
    )
