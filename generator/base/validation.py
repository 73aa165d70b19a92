"""Checking a user's table against the frozen dataclass that describes it."""

import json
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any, ClassVar, get_args, get_origin, get_type_hints

from generator.base.errors import unknown
from generator.base.messages import Alternatives, Message
from generator.base.settings import mistake

Keys = Sequence[str | int]

# By the first word of pydantic's error type.
CURES = {
    "missing": "key-missing",
    "bool": "write-bool",
    "int": "write-int",
    "float": "write-float",
    "finite": "write-finite",
    "string": "write-string",
    "tuple": "write-list",
    "list": "write-list",
    "dict": "write-table",
    "dataclass": "write-table",
}


class Validated:
    """The base of each such dataclass. A misspelt key is an error, not something to skip."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid", "allow_inf_nan": False}


def validate(model: Any, table: object, file: str, *within: str) -> None:
    """Built-in files skip this, since building a validator takes longer than checking a record."""
    from pydantic import TypeAdapter, ValidationError

    # As JSON, strict checking still lets a list stand for a tuple, and a table for a class.
    try:
        TypeAdapter(model).validate_json(json.dumps(table, default=lambda _: None), strict=True)
    except ValidationError as failure:
        # A misspelt key is also a missing one, and the misspelling is the better message.
        error = min(failure.errors(), key=lambda error: error["type"] == "missing")
        keys, expected = _follow(model, error["loc"])
        kind = error["type"].split("_")[0]
        if kind in ("unexpected", "extra"):
            keys = error["loc"]
            cure = unknown("key", str(keys[-1]), (field.name for field in fields(expected)))
        elif kind == "literal":
            cure = Message("write-choice", choices=Alternatives(map(repr, get_args(expected))))
        else:
            cure = Message(CURES.get(kind, "other-mismatch"), why=error["msg"])
        raise mistake(file, (*within, *keys), cure) from None


def _follow(model: Any, keys: Keys) -> tuple[Keys, Any]:
    """As many of these keys as the model has, and the type that they lead to."""
    for depth, key in enumerate(keys):
        if is_dataclass(model) and key in get_type_hints(model):
            model = get_type_hints(model)[str(key)]
        elif get_origin(model) is dict:
            model = get_args(model)[1]
        elif get_origin(model) in (tuple, list):
            model = get_args(model)[0]
        else:
            return keys[:depth], model
    return keys, model
