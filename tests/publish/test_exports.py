"""Exports follow their chapter, and nothing unchanged is drawn again."""

from scratch_book import hill


def test_only_a_changed_picture_is_drawn_again_and_a_removed_one_leaves_no_file(book):
    def drawn():
        return {
            path: path.stat().st_mtime_ns for path in book.root.glob("_build/.doctrees/drawn/*")
        }

    def file(name):
        return (book.site / "figures" / name).read_bytes()

    book.add("one", hill("kept", 2) + hill("changed", 3) + hill("removed", 4))
    book.page("one")
    before, pictures = drawn(), {id: file(f"{id}.png") for id in ("kept", "changed")}

    book.replace("book/one.md", hill("kept", 2), hill("kept", 2, "A new caption."))
    book.replace("book/one.md", hill("changed", 3) + hill("removed", 4), hill("changed", 5))
    book.page("one")
    # One of the three figures is new, so a third as many pictures are added.
    assert before.items() <= drawn().items() and 3 * len(drawn()) == 4 * len(before)
    assert file("kept.png") == pictures["kept"] and file("changed.png") != pictures["changed"]
    assert b"A new caption" in file("kept.html") and b"A new caption" in file("kept.svg")
    assert not list(book.site.glob("figures/removed.*"))

    (book.site / "figures/kept.png").unlink()
    book.page("one")
    assert file("kept.png") == pictures["kept"]
