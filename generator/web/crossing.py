"""Turning the page's JSON into the values that a call's annotations name."""

from collections.abc import Collection, Mapping
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

hints_of = cache(get_type_hints)


def is_named_tuple(hint: Any) -> bool:
    return hasattr(hint, "_fields")


def received(hint: Any, value: Any) -> Any:
    """Dataclasses travel as objects, and named tuples as arrays. Unknown keys are left out."""
    origin, arguments = get_origin(hint), get_args(hint)
    if not isinstance(value, dict | list):
        return value
    if origin in (Union, UnionType):
        return received(next(each for each in arguments if _could_be(each, value)), value)
    if isinstance(value, list):
        return _received_array(hint, value)
    if is_typeddict(hint) or is_dataclass(hint):
        fields = hints_of(hint)
        build: Any = hint
        return build(**{key: received(fields[key], value[key]) for key in value if key in fields})
    if origin and issubclass(origin, Mapping):
        key_type = int if arguments[0] is int else str
        return {key_type(key): received(arguments[1], item) for key, item in value.items()}
    return value


def _received_array(hint: Any, items: list[Any]) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if is_named_tuple(hint):
        return hint(*map(received, hints_of(hint).values(), items))
    if origin is tuple and ... not in arguments:
        return tuple(map(received, arguments, items))
    if origin and issubclass(origin, Collection):
        build = tuple if origin is tuple else list
        return build(received(arguments[0], item) for item in items)
    return items


def _could_be(hint: Any, value: object) -> bool:
    """Tables in a union are told apart by their `Literal` fields."""
    if isinstance(value, dict) and (is_typeddict(hint) or is_dataclass(hint)):
        tags = {key: tag for key, tag in hints_of(hint).items() if get_origin(tag) is Literal}
        return all(value[key] in get_args(tag) for key, tag in tags.items() if key in value)
    return hint not in (NoneType, str, bytes, int, float, bool)
