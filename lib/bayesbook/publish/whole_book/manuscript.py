"""The pages that belong on paper, joined into one HTML document whose links stay inside it."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from bs4 import BeautifulSoup, Tag
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from bayesbook.publish.citations import LICENCE, LICENCE_ADDRESS, Edition
from bayesbook.publish.exports.page import Page
from bayesbook.publish.markup import template
from bayesbook.publish.plain import plain_text
from bayesbook.publish.preview import is_stub
from bayesbook.publish.record import record, records

# Where the document lies in the site while it is printed.
PATH = "_printing/book.html"
_REFERENCE = "book/reference/"
_FOR_SCREENS = {"headerlink", "toolbar", "code", "presets", "responses", "backrefs"}


@dataclass(frozen=True)
class Heading:
    """An entry of the contents. A part has no page to itself, so its anchor is its chapter's."""

    title: str
    anchor: str
    number: str = ""
    below: list[Heading] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.number} {self.title}".strip()


@dataclass(frozen=True)
class Leaf:
    """One page of the site, as it goes on paper."""

    part: str
    heading: Heading
    markup: str


@dataclass(frozen=True)
class Manuscript:
    """`pages` pairs each page with the caption of its part, and `assets` links to the styles."""

    edition: Edition
    assets: list[str]
    pages: list[tuple[str, Page]]

    @classmethod
    def of(cls, app: Sphinx) -> Self:
        env, part, pages = app.env, "", []
        captions = {
            docname: tree.get("caption") or ""
            for tree in env.tocs[env.config.root_doc].findall(addnodes.toctree)
            for docname in tree["includefiles"]
        }
        listed = env.collect_relations()
        for docname, found in records(env).items():
            part = captions.get(docname, part)
            if docname in listed and _belongs_on_paper(env, docname):
                pages.append((part, Page.of(app, docname, found)))
        front = Page.of(app, env.config.root_doc, record(env, env.config.root_doc))
        styles = front.moved(front.assets, PATH).select("link[rel=stylesheet]")
        return cls(front.edition, list(map(str, styles)), pages)

    @cached_property
    def _leaves(self) -> list[Leaf]:
        held = {f"{page.docname}.html" for _, page in self.pages}
        return [_leaf(part, page, held) for part, page in self.pages]

    @cached_property
    def contents(self) -> list[Heading]:
        """Parts, holding chapters, holding sections. A page outside any part stands alone."""
        contents = []
        for part, leaves in groupby(self._leaves, lambda leaf: leaf.part):
            chapters = [leaf.heading for leaf in leaves]
            contents += [Heading(part, chapters[0].anchor, below=chapters)] if part else chapters
        return contents

    def whole(self) -> str:
        """The document. Its contents keep room for page numbers, which only printing can tell."""
        return self._html(self._leaves, {})

    def front_matter(self, page_numbers: Mapping[str, int]) -> str:
        """Just the title page and the contents, with the page of each anchor."""
        return self._html([], page_numbers)

    def _html(self, body: list[Leaf], page_numbers: Mapping[str, int]) -> str:
        return template(
            "manuscript.html",
            edition=self.edition,
            licence=(LICENCE, LICENCE_ADDRESS),
            assets=self.assets,
            leaves=self._leaves,
            body=body,
            page_numbers=page_numbers,
        )


def _belongs_on_paper(env: BuildEnvironment, docname: str) -> bool:
    """The front page, chapters and reference pages do. Front matter can say otherwise."""
    usual = docname == env.config.root_doc or docname.startswith(_REFERENCE)
    stated = env.metadata[docname].get("on_paper", usual or bool(record(env, docname).chapter))
    return str(stated).lower() == "true" and not is_stub(env, docname)


def _anchor(path: str, id: str = "") -> str:
    """Pages repeat ids such as "summary", so in one document each takes its page's name."""
    return f"{path.removeprefix('book/').removesuffix('.html').replace('/', '.')}.{id}".rstrip(".")


def _leaf(part: str, page: Page, held: set[str]) -> Leaf:
    here = f"{page.docname}.html"
    [article] = BeautifulSoup(page.markup, "html.parser").find_all("article")
    # A selector would take seconds over the book's hundred thousand elements of maths.
    for element in article.find_all(["a", "p", "details", "div", "span"]):
        if _FOR_SCREENS.intersection(element.get_attribute_list("class")):
            element.extract()
    [title] = article.find_all("h1")
    if plain_text(title) == page.edition.title:
        title.string = "Preface"
    name = plain_text(title).removeprefix(page.record.chapter).strip()
    sections = [
        Heading(plain_text(heading), _anchor(here, str(heading.parent["id"])))
        for heading in article.find_all("h2")
        if heading.parent and heading.parent.name == "section"
    ]
    for fold in article.find_all("details"):
        fold["open"] = ""
    if page.edition.address:
        permalinks = {f"#{exhibit.id}": exhibit.permalink for exhibit in page.record.exhibits}
        for number in article.find_all("a", class_="number", href=list(permalinks)):
            number["href"] = page.edition.address + permalinks[str(number["href"])]
    for link in article.find_all("a", href=True):
        _redirect(link, page, held)
    for element in article.find_all(id=True):
        # A control's id is unique already, and its label depends on it.
        if not element.find_parent("form"):
            element["id"] = _anchor(here, str(element["id"]))
    article.attrs = {"id": _anchor(here)}
    return Leaf(part, Heading(name, _anchor(here), page.record.chapter, sections), str(article))


def _redirect(link: Tag, page: Page, held: set[str]) -> None:
    """Lead to a place in the document, or else to the site, or else nowhere."""
    href = str(link["href"])
    target = urlsplit(page.address(href, "./index.html"))
    if target.scheme:
        return
    # A query holds an explorer's settings, which only the site can show.
    if target.path in held and not target.query:
        link["href"] = f"#{_anchor(target.path, target.fragment)}"
    elif page.edition.address:
        link["href"] = page.public_address(href, PATH)
    elif _is_button(link):
        link.extract()
    else:
        link.unwrap()


def _is_button(link: Tag) -> bool:
    """A link such as "Open in the lab" that is part of no sentence says nothing as plain text."""
    assert link.parent
    alone = link.parent.get_text().strip(" .\n") == link.get_text()
    return "lab-link" in link.get_attribute_list("class") and (
        alone or link.parent.name == "figcaption"
    )


def clear_workshop(site: Path) -> None:
    shutil.rmtree((site / PATH).parent, ignore_errors=True)
