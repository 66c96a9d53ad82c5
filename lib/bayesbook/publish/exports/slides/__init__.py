"""A chapter's slide deck: its goals, figures, results, class polls and summary."""

from bs4 import Tag

from bayesbook.publish.citations import LICENCE, LICENCE_ADDRESS
from bayesbook.publish.exports.chapter_parts import chapter_heading, deck_path, referred_to
from bayesbook.publish.exports.page import Page
from bayesbook.publish.exports.slides import flow
from bayesbook.publish.exports.slides.deck import Deck, Paragraph, bullet
from bayesbook.publish.exports.slides.exhibits import add_exhibit
from bayesbook.publish.exports.slides.polls import add_poll
from bayesbook.publish.exports.slides.results import add_result
from bayesbook.publish.exports.slides.runs import Run, Runs, flat, runs, sentences

_GOALS = ("In this chapter", "In this appendix")


def export(page: Page) -> dict[str, bytes]:
    if not page.record.chapter:
        return {}
    label, title = chapter_heading(page)
    deck = Deck(f"{label}: {flat(runs(title))}", page.edition)
    _add_cover(deck, page)
    for heading in page.article.select(".admonition-title"):
        if heading.get_text() in _GOALS:
            _add_goals(deck, heading)
    for element in page.article.select("figure, .math-wrapper:has(.number), form.self-check"):
        if element.name == "form":
            # The class needs these in view again, and may have met them an hour ago.
            for needed in referred_to(page, element.find_parent(class_="exercise") or element):
                _add_shown(deck, page, needed)
            add_poll(deck, page, element)
        elif not element.find_parent("details", class_=("hint", "solution")):
            _add_shown(deck, page, element)
    for heading in page.article.select("#summary > h2"):
        _add_summary(deck, page, heading)
    return {deck_path(page): deck.saved()}


def _add_cover(deck: Deck, page: Page) -> None:
    (label, title), book = chapter_heading(page), page.edition
    chapter = page.public_address("", deck_path(page))
    credit = [
        [Run(book.title, italic=True), Run(f" (version {book.version})")],
        [Run(f"{book.author}, "), Run(LICENCE, link=LICENCE_ADDRESS)],
        [Run(chapter if book.address else f"Read {label} in the book", link=chapter)],
    ]
    deck.slide(label, runs(title), cover=True).text([*map(Paragraph, credit)], 20)


def _add_goals(deck: Deck, heading: Tag) -> None:
    goals = (goal for one in heading.find_next_siblings() for goal in sentences(runs(one)))
    flow.pour(deck, "", runs(heading), [[bullet(goal)] for goal in goals])


def _add_summary(deck: Deck, page: Page, heading: Tag) -> None:
    blocks = (block for one in heading.find_next_siblings() for block in flow.blocks(page, one))
    flow.pour(deck, "", runs(heading), [[block] for block in blocks])


def _add_shown(deck: Deck, page: Page, element: Tag) -> None:
    if element.name == "figure":
        [exhibit] = (one for one in page.record.exhibits if one.id == element["id"])
        add_exhibit(deck, page, exhibit, _topic(page, element))
    else:
        add_result(deck, page, element, _topic(page, element))


def _topic(page: Page, element: Tag) -> Runs:
    """The heading of the fold or section that holds an element."""
    holder = element.find_parent(("details", "section"))
    heading = holder and holder.select_one("summary, h1, h2, h3, h4")
    return runs(heading if heading and heading.name != "h1" else chapter_heading(page)[1])
