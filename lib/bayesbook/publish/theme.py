"""Fit Furo to the book."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

_UNUSED = ("mystnb.", "furo-extensions.")
# Jupyter Book sets these for extensions that the book leaves out; undeclared, each is a warning.
_LEFT_OVER = ("comments_config",)


def _add_templates(app: Sphinx, config: Config) -> None:
    config.templates_path = [str(Path(__file__).with_name("templates") / "theme")]
    # Left alone, sphinx-external-toc writes a bare redirect with no title, language or link.
    config.html_additional_pages = {"index": "front.html"}


def _link_search(app: Sphinx, page: str, *_: Any) -> None:
    if page == "search":
        # Deferred, because the script that it amends comes after all the others.
        app.add_js_file("search.js", priority=510, loading_method="defer")


def _trim_page(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    for kind in ("css_files", "script_files"):
        context[kind] = [
            asset
            for asset in context.get(kind, [])
            if not any(name in str(asset.filename) for name in _UNUSED)
        ]


def _mend_roles(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    if "body" in context:
        # docutils gives each entry of a bibliography a role that ARIA has withdrawn.
        context["body"] = context["body"].replace('role="doc-biblioentry"', 'role="listitem"')
    context["furo_navigation_tree"] = context["furo_navigation_tree"].replace(
        'role="heading"', 'role="heading" aria-level="2"'
    )


def setup(app: Sphinx) -> None:
    for name in _LEFT_OVER:
        app.add_config_value(name, None, "")
    app.connect("config-inited", _add_templates)
    app.connect("html-page-context", _link_search, priority=400)
    app.connect("html-page-context", _trim_page, priority=900)
    app.connect("html-page-context", _mend_roles, priority=900)
