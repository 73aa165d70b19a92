"""Internal. Compares a table with a NamedTuple's annotations, and words what differs."""

import json
from collections.abc import Sequence
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError

from generator.errors import unknown

Keys = Sequence[str | int]

KINDS = {
    "bool": "true or false, without quotes",
    "int": "a whole number, without quotes",
    "float": "a number, without quotes",
    "finite": "an ordinary number",
    "string": "text in quotes",
    "tuple": "a list in [square brackets]",
    "list": "a list in [square brackets]",
    "dict": "a table",
    "arguments": "a table",
    "named": "a table",
}


def _follow(shape: Any, keys: Keys) -> tuple[Any, Keys]:
    """The type at the end of these keys, and those of them that the file itself has."""
    for depth, key in enumerate(keys):
        if key in getattr(shape, "_fields", ()):
            shape = get_type_hints(shape)[str(key)]
        elif get_origin(shape) is dict:
            shape = get_args(shape)[1]
        elif get_origin(shape) in (tuple, list):
            shape = get_args(shape)[0]
        else:
            return shape, keys[:depth]
    return shape, keys


def first_mismatch(shape: Any, table: object) -> tuple[Keys, str] | None:
    # As JSON, strict checking still lets a list stand for a tuple and a table for a class.
    adapter = TypeAdapter(shape, config=ConfigDict(allow_inf_nan=False))
    try:
        adapter.validate_json(json.dumps(table, default=lambda _: None), strict=True)
    except ValidationError as failure:
        # A misspelt key is also a missing one, and the misspelling is the better message.
        error = min(failure.errors(), key=lambda error: error["type"].startswith("missing"))
    else:
        return _list_for_table(shape, table, ())
    keys, kind = error["loc"], error["type"].split("_")[0]
    if kind in ("unexpected", "extra"):
        return keys, unknown("key", str(keys[-1]), _follow(shape, keys[:-1])[0]._fields)
    if kind == "missing":
        return keys, "This is missing. Add it."
    cure = f"Write {KINDS[kind]}." if kind in KINDS else f"{error['msg']}."
    return _follow(shape, keys)[1], cure


def _list_for_table(shape: Any, value: Any, keys: Keys) -> tuple[Keys, str] | None:
    """pydantic lets a list fill a NamedTuple by position, which no settings file may do."""
    if hasattr(shape, "_fields") and not isinstance(value, dict):
        return keys, f"Write {KINDS['dict']}."
    if not isinstance(value, dict | list):
        return None
    items: Any = value.items() if isinstance(value, dict) else enumerate(value)
    found = (_list_for_table(_follow(shape, [k])[0], item, (*keys, k)) for k, item in items)
    return next(filter(None, found), None)
