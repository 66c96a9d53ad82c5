"""Run a chapter's cells as a notebook's kernel would, and give their outputs in its format."""

import ast
import json
import linecache
import os
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from types import ModuleType
from typing import Any

from jupyter_client.jsonutil import json_default

from bayesbook.charts import vega
from bayesbook.exhibits import Exhibit
from bayesbook.lab.page import Lab

type Output = dict[str, Any]


class Interpreter:
    """It takes over its process, so it belongs in one of its own."""

    def __init__(self, folder: Path, converter: object) -> None:
        self._folder, self._converter = folder, converter
        self._module = ModuleType("__main__")

    def start(self) -> None:
        os.chdir(self._folder)
        sys.path.insert(0, str(self._folder))
        sys.modules["__main__"] = self._module
        vega.converter = self._converter

    def run(self, code: str, name: str) -> list[Output]:
        linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
        streams = {"stdout": StringIO(), "stderr": StringIO()}
        with redirect_stdout(streams["stdout"]), redirect_stderr(streams["stderr"]):
            try:
                shown = _shown(self._last_value(code, name))
            except (Exception, SystemExit) as error:
                shown = [_failure(error)]
        printed = [
            {"output_type": "stream", "name": kind, "text": text}
            for kind, stream in streams.items()
            if (text := stream.getvalue())
        ]
        return printed + shown

    def _last_value(self, code: str, name: str) -> object:
        cell, names = ast.parse(code, name), vars(self._module)
        last = ast.Expression(ast.parse("None", mode="eval").body)
        if cell.body and isinstance(final := cell.body[-1], ast.Expr):
            cell.body, last.body = cell.body[:-1], final.value
        exec(compile(cell, name, "exec"), names)
        value = eval(compile(last, name, "eval"), names)
        return None if code.rstrip().endswith(";") else value


def _shown(value: object) -> list[Output]:
    match value:
        case None:
            return []
        case Exhibit():
            data = value.for_the_site()
        case Lab():
            data = value._repr_mimebundle_()
        case _:
            data = {"text/plain": repr(value)}
    # A kernel sends JSON, in which a tuple is a list and NumPy's numbers are plain ones.
    sent = json.loads(json.dumps(data, default=json_default, allow_nan=False))
    return [{"output_type": "display_data", "data": sent}]


def _failure(error: BaseException) -> Output:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
    return {
        "output_type": "error",
        "ename": type(error).__name__,
        "evalue": str(error),
        "traceback": ["".join(report.format())],
    }
