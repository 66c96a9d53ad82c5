"""Run a chapter in a copy of the build's process, which has already loaded the library."""

import os
from functools import cache
from pathlib import Path

import vl_convert

from bayesbook.publish.running.forked import Forked, Stopped
from bayesbook.publish.running.interpreter import Interpreter, Output


@cache
def _converter(process: int) -> Forked:
    """One for all the chapters of a process. It has its own: after it has run, a fork hangs."""
    return Forked(vl_convert)


class ForkedChapter:
    def __init__(self, source: Path, seconds: float | None) -> None:
        self._converter = _converter(os.getpid())
        self._interpreter = Forked(Interpreter(source.parent, self._converter), seconds)
        self._interpreter.start()

    def run(self, code: str, name: str) -> list[Output]:
        try:
            outputs: list[Output] = self._interpreter.run(code, name)
        except Stopped as reason:
            self.close()
            # It may hold an answer that the next chapter would take for its own.
            self._converter.close()
            _converter.cache_clear()
            problem = {"ename": "Stopped", "evalue": str(reason), "traceback": [str(reason)]}
            return [{"output_type": "error", **problem}]
        return outputs

    def close(self) -> None:
        self._interpreter.close()
