"""The permanent page of each figure and table, which also serves to embed it."""

from bs4 import Tag

from bayesbook.publish.cards import card
from bayesbook.publish.exports.chapter_parts import chapter_heading
from bayesbook.publish.exports.page import Page
from bayesbook.publish.markup import template
from bayesbook.publish.plain import plain_text
from bayesbook.publish.record import Placed

_MOST_ROWS = 200


def export(page: Page) -> dict[str, str]:
    return {exhibit.permalink: _permalink(page, exhibit) for exhibit in page.record.exhibits}


def _origin(page: Page, heading: Tag) -> str:
    """Where an exhibit stands, such as "Chapter 8, Infinitely many hypotheses: Updating"."""
    title = plain_text(page.heading)
    if page.record.chapter:
        label, name = chapter_heading(page)
        title = f"{label}, {plain_text(name)}"
    return title if heading.name == "h1" else f"{title}: {plain_text(heading)}"


def _permalink(page: Page, exhibit: Placed) -> str:
    here = exhibit.permalink
    original = page.by_id[exhibit.id]
    figure = page.moved(original, here)
    for link in figure.select("a.preset"):
        link["href"] = f"?{str(link['href']).partition('?')[2]}"
    section, code = original.find_parent("section"), original.find_next_sibling("details")
    assert section and code
    assets = page.moved(page.assets, here)
    headings, *rows = exhibit.plotted or [[]]
    return template(
        "permalink.html",
        exhibit=exhibit,
        edition=page.edition,
        origin=_origin(page, next(section.css.iselect("h1, h2, h3"))),
        back=page.address(f"#{exhibit.id}", here),
        figure=figure,
        card=card(exhibit, page.edition),
        code=code.select(".highlight")[0],
        styles=assets.select("link"),
        script=assets.select("script")[0],
        tools=assets.select("script")[0]["data-tools"],
        headings=headings,
        rows=rows[:_MOST_ROWS],
        all_rows=len(rows),
    )
