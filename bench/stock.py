"""The same chapters as a stock Jupyter Book, made from the notebooks that the site offers."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from report import SITE


def stock_book(folder: Path) -> Path:
    """Build it in an empty folder, and give the site. Its pages are named as the notebooks are."""
    notebooks = sorted(SITE.glob("handouts/*.ipynb"))
    for notebook in notebooks:
        shutil.copy(notebook, folder)
    contents = {
        "format": "jb-book",
        "root": "index",
        "chapters": [{"file": notebook.stem} for notebook in notebooks],
    }
    (folder / "index.md").write_bytes(b"# Contents\n")
    (folder / "_toc.yml").write_text(json.dumps(contents), encoding="utf-8")
    (folder / "_config.yml").write_bytes(b"execute: {execute_notebooks: 'off'}\n")
    command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build", "."]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "_build/html"
