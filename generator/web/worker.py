"""Python's end of a browser's worker, where a library arrives only when it is first imported.

Waiting for every library would double the download before the page is ready. An import cannot
wait for a download, and which libraries a call needs depends on the user's file. So an import of
one that has not arrived abandons the call, and the page installs it and calls again.
"""

import json
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import invalidate_caches
from importlib.abc import MetaPathFinder
from typing import Protocol

from generator.web.calls import answer


class _JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class _NotHereYet(BaseException):
    """No Exception, so that it is not taken for a fault in a user's file."""


class Latecomers(MetaPathFinder):
    """Stands last among the finders, and notes which part has the module that no other found."""

    def __init__(self) -> None:
        self.parts: dict[str, str] = {}
        self.needed = ""

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> None:
        if fullname in self.parts:
            self.needed = self.parts[fullname]
            raise _NotHereYet


_latecomers = Latecomers()


def start(parts_by_module: str) -> None:
    _latecomers.parts = json.loads(parts_by_module)
    sys.meta_path.append(_latecomers)


def call(
    name: str, request: str, buffers: Iterable[_JsBytes], watcher: Callable[[int, int], None]
) -> tuple[str, str, list[bytes]]:
    """The part to install before calling again, or else nothing and the answer."""
    if _latecomers.needed:
        _latecomers.needed = ""
        invalidate_caches()
    reply: tuple[str, list[bytes]] = ("", [])
    with suppress(_NotHereYet):
        reply = answer(name, request, [buffer.to_bytes() for buffer in buffers], watcher)
    return _latecomers.needed, *reply
