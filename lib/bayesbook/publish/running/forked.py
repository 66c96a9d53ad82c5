"""An object that lives in a copy of this process, where nothing that it does can reach others."""

from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any


class Stopped(Exception):
    """The process ended, or took too long, before it answered."""


class Forked:
    """Calling a method on this calls it on the copy of `original`, for at most `seconds`."""

    def __init__(self, original: object, seconds: float | None = None) -> None:
        context = get_context("fork")
        self._seconds = seconds
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(original, theirs, self._pipe), daemon=True
        )
        self._process.start()
        theirs.close()

    def __getattr__(self, method: str) -> Any:
        return partial(self._call, method)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _call(self, method: str, *arguments: Any) -> Any:
        try:
            self._pipe.send((method, arguments))
            if not self._pipe.poll(self._seconds):
                raise Stopped(f"it was still running after {self._seconds} seconds")
            answer = self._pipe.recv()
        except (EOFError, ConnectionError) as error:
            raise Stopped("its process ended") from error
        if isinstance(answer, Exception):
            raise answer
        return answer


def _serve(original: object, pipe: Connection, parents_end: Connection) -> None:
    # Only then does the pipe end, and this process with it, if the parent is killed.
    parents_end.close()
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            method, arguments = pipe.recv()
            try:
                answer = getattr(original, method)(*arguments)
            except Exception as error:
                answer = error
            pipe.send(answer)
