"""A copy of the project with a tiny book, which a test may edit and break."""

import shutil

from commands import ROOT, bayesbook, python

_NOTEBOOK = """---
file_format: mystnb
kernelspec: {{name: python3}}
chapter: {number}
---
# Chapter on {name}

```{{code-cell}}
from bayesbook import Beta, charts, data
from bayesbook.exhibits import figure, table
```

"""


def cell(code):
    return f"```{{code-cell}}\n{code}\n```\n\n"


def small_table(id, alt="One row."):
    return cell(f'table("{id}", {{"x": [1]}}, caption="A table.", alt="{alt}")')


def hill(id, shape, caption="A hill."):
    return cell(
        f'figure("{id}", charts.density(Beta({shape}, 2)), caption="{caption}", alt="A hill.")'
    )


def files_of(site):
    # .buildinfo is Sphinx's note to itself.
    found = (path for path in site.rglob("*") if path.is_file() and path.name != ".buildinfo")
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in found}


def differences(first, second):
    first, second = files_of(first), files_of(second)
    return sorted(name for name in first | second if first.get(name) != second.get(name))


class ScratchBook:
    def __init__(self, folder):
        self.root, self.site = folder, folder / "_build/html"
        unwanted = shutil.ignore_patterns("node_modules", "__pycache__")
        shutil.copytree(ROOT / "lib", folder / "lib", ignore=unwanted)
        (folder / "lib/browser/node_modules").symlink_to(ROOT / "lib/browser/node_modules")
        shutil.copy(ROOT / "_config.yml", folder)
        self.environment = {"PYTHONPATH": str(folder / "lib"), "XDG_CACHE_HOME": str(folder / "c")}
        self.write("book/references.bib", "")
        self.write("book/index.md", "# Front page\n")
        self._chapters = []

    def write(self, path, text):
        (self.root / path).parent.mkdir(exist_ok=True)
        (self.root / path).write_text(text, encoding="utf-8")

    def replace(self, path, old, new):
        text = (self.root / path).read_text(encoding="utf-8")
        assert old in text
        self.write(path, text.replace(old, new))

    def add(self, name, body):
        self._chapters.append(name)
        self.write(
            f"book/{name}.md", _NOTEBOOK.format(name=name, number=len(self._chapters)) + body
        )
        self._write_contents()

    def remove(self, name):
        self._chapters.remove(name)
        (self.root / f"book/{name}.md").unlink()
        self._write_contents()

    def _write_contents(self):
        files = "".join(f"  - file: book/{name}\n" for name in self._chapters)
        self.write("_toc.yml", f"format: jb-book\nroot: book/index\nchapters:\n{files}")

    def build(self, *options):
        return bayesbook("build", *options, cwd=self.root, **self.environment)

    def build_with_jupyter_book(self):
        script = "from jupyter_book.cli.main import main; main()"
        return python("-c", script, "build", ".", cwd=self.root, **self.environment)

    def page(self, name):
        """The page, as the next ordinary build writes it."""
        built = self.build()
        assert built.returncode == 0, built.stdout
        return (self.site / f"book/{name}.html").read_text(encoding="utf-8")
