from commands import bayesbook
from printed_book import PrintedBook
from scratch_book import hill


def test_the_pdf_and_the_site_are_the_same_whichever_is_built_first(book, chromium):
    book.environment["BAYESBOOK_CHROMIUM"] = chromium
    book.add("one", hill("hill", 2))
    for arguments in (
        ["build", "--output", "site-first"],
        ["pdf", "--site", "site-first", "--output", "second.pdf"],
        ["pdf", "--site", "site-second", "--output", "first.pdf"],
        ["build", "--output", "site-second"],
    ):
        run = bayesbook(*arguments, cwd=book.root, **book.environment)
        assert run.returncode == 0, run.stdout
    for one, other in [
        ("first.pdf", "second.pdf"),
        ("site-first/book/one.html", "site-second/book/one.html"),
    ]:
        assert (book.root / one).read_bytes() == (book.root / other).read_bytes()
    assert "Density" in PrintedBook(book.root / "first.pdf").all_text()
