"""Keep the search index whole when only some pages are written."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder


def _index_terms_again(app: Sphinx) -> list[Any]:
    """Sphinx forgets the glossary's entries when it loads the last build's index."""
    assert isinstance(app.builder, StandaloneHTMLBuilder)
    for page, entries in app.env.domaindata["index"]["entries"].items():
        if entries:
            document = app.env.get_and_resolve_doctree(page, app.builder)
            app.builder.write_doc_serialized(page, document)
    return []


def setup(app: Sphinx) -> None:
    # The last event before the index is saved.
    app.connect("html-collect-pages", _index_terms_again)
