"""Where and how chapters run: side by side, and each in a process of its own.

That process is a fork of the build where this is safe, and otherwise an ordinary Jupyter kernel,
which takes some seconds to start.
"""

import os
import sys
from importlib import import_module
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

# Windows cannot fork, and the system libraries of macOS may crash after it.
CAN_FORK = sys.platform == "linux"
# Each takes a few hundred megabytes.
_MOST_WORKERS = 4
# The library loads these only on first use, which would be once for each chapter.
_LOADED_LATE = ("matplotlib.figure", "matplotlib.backends.backend_svg", "scipy.optimize")


def _choose(app: Sphinx, config: Config) -> None:
    cores = 1 if config.bayesbook_plain else os.process_cpu_count() or 1
    # `jupyter-book build` has no option for this. Where it cannot fork, Sphinx stays serial.
    app.parallel = min(cores, _MOST_WORKERS)
    if CAN_FORK and not config.bayesbook_plain:
        config.nb_execution_mode = "off"


def _prepare(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    # Longest first, so that the workers finish together.
    pages.sort(key=lambda page: -Path(env.doc2path(page)).stat().st_size)
    if app.config.nb_execution_mode == "off" and len(pages) > 2:
        for module in _LOADED_LATE:
            import_module(module)


def setup(app: Sphinx) -> None:
    app.add_config_value("bayesbook_plain", False, "")
    app.connect("config-inited", _choose)
    app.connect("env-before-read-docs", _prepare)
    # The table of contents loads this extension, which acts only after the pages are read.
    app.extensions["sphinx_multitoc_numbering"].parallel_read_safe = True
