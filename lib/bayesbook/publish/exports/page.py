"""A built page, as an exporter sees it."""

import posixpath
import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Self
from urllib.parse import urlsplit, urlunsplit

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from bayesbook.publish.citations import Citation, Edition
from bayesbook.publish.digest import digest
from bayesbook.publish.files import write
from bayesbook.publish.record import Placed, Record
from bayesbook.publish.styles import style_links

_ARTICLE = re.compile(r"<article.*</article>", re.DOTALL)
_ASSET = re.compile(r'<link rel="(?:stylesheet|icon)"[^>]*>|<script [^>]*book\.js[^>]*></script>')


@dataclass(frozen=True)
class Page:
    """`markup` is the page's article, `source` its MyST, and `assets` its styles and script."""

    docname: str
    record: Record
    edition: Edition
    markup: str
    assets: str
    source: str
    site: Path
    cache: Path

    @classmethod
    def of(cls, app: Sphinx, docname: str, record: Record) -> Self:
        built = Path(app.outdir, f"{docname}.html").read_text(encoding="utf-8")
        return cls(
            docname,
            record,
            Edition.of(app.config),
            _ARTICLE.findall(built)[0],
            "\n".join([*style_links(app, docname), *_ASSET.findall(built)]),
            Path(app.env.doc2path(docname)).read_text(encoding="utf-8"),
            Path(app.outdir),
            Path(app.doctreedir, "drawn"),
        )

    def digest(self, styled: bool) -> str:
        # The fingerprint covers the source and the library, and the markup what other pages add.
        return digest(
            self.record.fingerprint, self.markup, repr(self.edition), styled * self.assets
        )

    @property
    def name(self) -> str:
        """The file's name, such as "pancake-puzzle"."""
        return PurePosixPath(self.docname).name

    @cached_property
    def article(self) -> Tag:
        """The parsed article, which exporters share. Change only a copy, or what `moved` gives."""
        return BeautifulSoup(self.markup, "html.parser")

    @cached_property
    def by_id(self) -> dict[str, Tag]:
        return {str(element["id"]): element for element in self.article.find_all(id=True)}

    @cached_property
    def heading(self) -> Tag:
        assert self.article.h1
        return self.article.h1

    def citation(self, exhibit: Placed) -> Citation:
        return exhibit.citation(self.edition)

    def address(self, link: str, seen_from: str) -> str:
        """A link of this page, made relative to the site's file `seen_from`."""
        parts = urlsplit(link)
        if parts.scheme:
            return link
        here = posixpath.dirname(self.docname)
        path = posixpath.join(here, parts.path) if parts.path else f"{self.docname}.html"
        return urlunsplit(
            parts._replace(path=posixpath.relpath(path, posixpath.dirname(seen_from)))
        )

    def public_address(self, link: str, seen_from: str) -> str:
        """The same for a file that readers take away: in full, if the site has an address."""
        if not self.edition.address or urlsplit(link).scheme:
            return self.address(link, seen_from)
        return self.edition.address + self.address(link, "./index.html")

    def moved(self, part: Tag | str, to: str) -> Tag:
        """A copy of some markup whose links work in the site's file `to`."""
        moved = BeautifulSoup(part, "html.parser") if isinstance(part, str) else copy(part)
        for element in [moved, *moved.find_all()]:
            for attribute in {"href", "src", "data-program"} & element.attrs.keys():
                element[attribute] = self.address(str(element[attribute]), to)
        return moved

    def once(self, make: Callable[[], bytes], *content: str) -> bytes:
        """What `make` gives, kept between builds for as long as its `content` stays the same."""
        kept = self.cache / digest(*content)
        if not kept.exists():
            write(kept, make())
        return kept.read_bytes()
