"""What several exporters look up on a chapter's page."""

from copy import copy

from bs4 import Tag

from bayesbook.publish.exports.page import Page


def deck_path(page: Page) -> str:
    return f"handouts/{page.name}.pptx"


def sheet_path(page: Page) -> str:
    return f"handouts/{page.name}-problems.html"


def chapter_heading(page: Page) -> tuple[str, Tag]:
    """A label such as "Chapter 8", and the title without it."""
    title = copy(page.heading)
    number = title.select(".chapter-number")[0].extract()
    kind = "Appendix" if "appendix" in number.get_attribute_list("class") else "Chapter"
    return f"{kind} {number.get_text()}", title


def starting_state(figure: Tag) -> str:
    """An explorer's settings and the sentence that goes with them; nothing for a still figure."""
    settings = [
        f"{control.select('label, span')[0].get_text().strip()}: {_setting(control)}"
        for control in figure.select(".controls .control")
    ]
    if not settings:
        return ""
    readings = (reading.get_text() for reading in figure.select(".controls .reading"))
    return " ".join([f"{'; '.join(settings)}.", *readings]).strip()


def _setting(control: Tag) -> str:
    if number := control.select_one("input[type=number]"):
        value = str(number["value"])
        return f"{int(value):,}" if value.isdigit() else value.replace("-", "\N{MINUS SIGN}")
    if switch := control.select_one("input[type=checkbox]"):
        return "on" if switch.has_attr("checked") else "off"
    chosen = control.select("label:has([checked]), .so-far")[0]
    return chosen.get_text().strip() or "none yet"


def referred_to(page: Page, problem: Tag) -> list[Tag]:
    """The chapter's figures, tables and equations that a problem names.

    Whatever only a hint, a solution or an explanation names stays out, and so does an equation
    that is itself part of a solution.
    """
    anchors = (
        str(link["href"]).removeprefix("#")
        for link in problem.select("a.reference[href^='#']")
        if not link.find_parent(class_=("hint", "solution", "responses"))
    )
    targets = (page.by_id.get(anchor) for anchor in dict.fromkeys(anchors))
    return [
        target
        for target in targets
        if target
        and target.css.match("figure, .math-wrapper")
        and not target.find_parent(class_="exercise")
    ]
