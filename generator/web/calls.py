"""The one door through which the page calls Python.

A call names a `module.function` of this package that is marked with `@call`. It has keyword
arguments, and beside them the page's `language`. Both ways, the message is JSON in which
`{"$bytes": n}` stands for the nth of the buffers that travel beside it.
"""

import json
import warnings
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import fields
from importlib import import_module
from typing import Any, TypeVar

from generator.base.errors import BoardpressError
from generator.base.messages import ENGLISH, on_the_page, speaking
from generator.text.languages.loading import shipped
from generator.web.crossing import hints_of, received

Function = TypeVar("Function", bound=Callable[..., object])

CALLS: dict[str, Callable[..., object]] = {}
"""By the name that the page uses. A module's calls are here once it has been imported."""
_watcher: ContextVar[Callable[[int, int], None]] = ContextVar("watcher")


def call(function: Function) -> Function:
    """Offers a function to the page, whose types are generated from its annotations.

    It must only compute its answer, since it may be run again: see worker.py.
    """
    CALLS[f"{function.__module__.removeprefix(f'{__package__}.')}.{function.__name__}"] = function
    return function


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

    def packed(value: Any) -> dict[str, object]:
        if not isinstance(value, bytes):
            return {field.name: getattr(value, field.name) for field in fields(value)}
        attached.append(value)
        return {"$bytes": len(attached) - 1}

    import_module(f"{__package__}.{name.partition('.')[0]}")
    function = CALLS[name]
    _watcher.set(watcher)
    arguments = json.loads(request, object_hook=unpacked)
    code = arguments.pop("language", ENGLISH.code)
    hints = hints_of(function)
    arguments = {key: received(hints.get(key), value) for key, value in arguments.items()}
    try:
        # Ours come back inside publications. Those of libraries mean nothing to a user.
        with (
            warnings.catch_warnings(action="ignore"),
            speaking(shipped(code).language),
            on_the_page(),
        ):
            reply = {"value": function(**arguments)}
    except BoardpressError as error:
        reply = {"refusal": str(error)}
    return json.dumps(reply, default=packed), attached
