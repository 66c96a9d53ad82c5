"""A chapter's exercises on a sheet to print, with nothing that gives an answer away."""

from html import escape

from bs4 import BeautifulSoup, Tag

from bayesbook.publish.citations import LICENCE, LICENCE_ADDRESS
from bayesbook.publish.exports.chapter_parts import (
    chapter_heading,
    referred_to,
    sheet_path,
    starting_state,
)
from bayesbook.publish.exports.page import Page
from bayesbook.publish.markup import template
from bayesbook.publish.plain import plain_text

# A lab link shows the answer, and a figure's controls need the script that a sheet does without.
_LEFT_OUT = "details, .lab-link, .toolbar, .controls"


def export(page: Page) -> dict[str, str]:
    if not page.record.chapter:
        return {}
    here, (label, title) = sheet_path(page), chapter_heading(page)
    exercises = page.article.select(".exercise")
    introduction = exercises[0].find_previous_siblings("p")[::-1] if exercises else []
    parts: list[Tag] = []
    shown: set[str] = set()
    for part in [*introduction, *exercises]:
        needed = [one for one in referred_to(page, part) if one["id"] not in shown]
        shown.update(str(one["id"]) for one in needed)
        words = _for_paper(page, part, shown)
        given = [_for_paper(page, one, shown) for one in needed]
        if question := words.select_one(".question"):
            question.insert_before(*given)
        elif part.name != "p":
            words.extend(given)
        parts += [words, *given] if part.name == "p" else [words]
    sheet = template(
        "problems.html",
        label=label,
        title=plain_text(title),
        edition=page.edition,
        licence=LICENCE,
        licence_address=LICENCE_ADDRESS,
        chapter=page.public_address("", here),
        styles=page.moved(page.assets, here).select("link"),
        parts=parts,
    )
    return {here: sheet}


def _for_paper(page: Page, part: Tag, shown: set[str]) -> Tag:
    """A copy for the sheet, on which the figures, tables and equations in `shown` also stand."""
    moved = page.moved(part, sheet_path(page))
    for question in moved.select("form.self-check"):
        # Made anew from the wording alone, so that nothing else in the form can come along.
        prompt, *options = question.select("legend, label > span")
        blank = template("question.html", prompt=prompt, options=options)
        question.replace_with(BeautifulSoup(blank, "html.parser"))
    for unwanted in moved.select(_LEFT_OUT):
        unwanted.extract()
    for heading in moved.select("h3"):
        heading.name = "h2"
    for term in moved.select("a.term"):
        term.unwrap()
    for link in moved.select("a.reference"):
        if (anchor := str(link["href"]).partition("#")[2]) in shown:
            link["href"] = f"#{anchor}"
    if moved.attrs.pop("data-program", None):
        moved["class"] = "exhibit figure"
        moved.select("figcaption")[0].append(_in_place_of_controls(page, part))
    return moved


def _in_place_of_controls(page: Page, explorer: Tag) -> Tag:
    """The address is spelled out, because an exercise may ask a student on paper to move them."""
    [permalink] = (one.permalink for one in page.record.exhibits if one.id == explorer["id"])
    site = page.edition.address
    where = site + permalink if site else f"{permalink} in the book’s site"
    return BeautifulSoup(
        f'<span class="settings">{escape(starting_state(explorer))} Move the controls at '
        f'<a href="{escape((site or "../") + permalink)}">{escape(where)}</a>.</span>',
        "html.parser",
    )
