"""The Sphinx extension that turns chapters into the site."""

import gc
from importlib import import_module

from pybtex.backends import plaintext
from pybtex.plugin import register_plugin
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
    "styles",
    "search",
    "freshness",
)


def setup(app: Sphinx) -> ExtensionMetadata:
    # A build makes millions of objects that stay in use, and searching them for garbage is slow.
    gc.set_threshold(100_000)
    # Otherwise each citation looks for this among all the installed packages.
    register_plugin("pybtex.backends", "plaintext", plaintext.Backend, force=True)
    app.setup_extension("myst_nb")
    for part in _PARTS:
        import_module(f"{__name__}.{part}").setup(app)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}
