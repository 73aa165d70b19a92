"""The one door through which the page calls Python.

A call names `module.function` in this package and has keyword arguments, and beside them the
page's `language`. Both ways, the message is
JSON in which `{"$bytes": n}` stands for the nth of the buffers that travel beside it.
"""

import json
import warnings
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from pkgutil import resolve_name
from typing import Any

from generator.base.errors import BoardpressError
from generator.base.messages import ENGLISH, speaking
from generator.text.languages.loading import shipped

_watcher: ContextVar[Callable[[int, int], None]] = ContextVar("watcher")


def progress(done: int, total: int) -> None:
    """Tell the page how far the running call is."""
    if watcher := _watcher.get(None):
        watcher(done, total)


def answer(
    name: str, request: str, buffers: Sequence[bytes], watcher: Callable[[int, int], None]
) -> tuple[str, list[bytes]]:
    """Gives `{"value": ...}`, or `{"refusal": text}` for bad input."""
    attached: list[bytes] = []

    def unpacked(table: dict[str, Any]) -> object:
        return buffers[table["$bytes"]] if "$bytes" in table else table

    def packed(data: bytes) -> dict[str, int]:
        attached.append(data)
        return {"$bytes": len(attached) - 1}

    function = resolve_name(f"{__package__}.{name.replace('.', ':')}")
    _watcher.set(watcher)
    arguments = json.loads(request, object_hook=unpacked)
    code = arguments.pop("language", ENGLISH.code)
    try:
        # Ours come back inside publications. Those of libraries mean nothing to a user.
        with warnings.catch_warnings(action="ignore"), speaking(shipped(code).language):
            reply = {"value": function(**arguments)}
    except BoardpressError as error:
        reply = {"refusal": str(error)}
    return json.dumps(reply, default=packed), attached
