"""The Sphinx extension that turns chapters into the site."""

from importlib import import_module

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from bayesbook import __version__

_PARTS = (
    "kernel",
    "running",
    "markup",
    "preview",
    "numbering",
    "numbers",
    "maths",
    "typography",
    "exercises",
    "glossary",
    "library",
    "lab",
    "course",
    "assets",
    "catalogue",
    "cards",
    "gallery",
    "handouts",
    "exports",
    "whole_book",
    "theme",
    "freshness",
)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("myst_nb")
    for part in _PARTS:
        import_module(f"{__name__}.{part}").setup(app)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}
