"""Write the site's files."""

import os
from collections.abc import Mapping
from pathlib import Path


def write(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    # An interrupted build must leave no half of a file for the next one to trust.
    part = path.with_name(f"{path.name}.{os.getpid()}.part")
    part.write_bytes(data)
    part.replace(path)


def mirror(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Make a folder of the site hold these files and no others."""
    for name, content in files.items():
        write(folder / name, content)
    for path in folder.glob("*"):
        if path.name not in files:
            path.unlink()
