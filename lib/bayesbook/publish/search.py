"""Make the search index as a cold build would, when only some pages are written."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder


def _mend(app: Sphinx) -> list[Any]:
    assert isinstance(app.builder, StandaloneHTMLBuilder) and app.builder.indexer
    # Sphinx forgets the glossary's entries when it loads the last build's index.
    for page, entries in app.env.domaindata["index"]["entries"].items():
        if entries:
            document = app.env.get_and_resolve_doctree(page, app.builder)
            app.builder.write_doc_serialized(page, document)
    # And it keeps words that no page has any more.
    for words in (app.builder.indexer._mapping, app.builder.indexer._title_mapping):
        for word in [word for word, pages in words.items() if not pages]:
            del words[word]
    return []


def setup(app: Sphinx) -> None:
    # The last event before the index is saved.
    app.connect("html-collect-pages", _mend)
