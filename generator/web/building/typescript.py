"""Writes the TypeScript types of the page's calls from their Python annotations.

`npm run types` runs this before it checks the browser code. The files hold nothing but types, so
the site builds without them, and they are not committed.
"""

import inspect
import json
import shutil
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import is_dataclass
from importlib import import_module
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from generator import web
from generator.web.building.fetching import SOURCE
from generator.web.calls import CALLS
from generator.web.crossing import is_named_tuple

HEADING = "// Written by generator/web/building/typescript.py. Change the Python, not this.\n"
SIMPLE: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Uint8Array<ArrayBuffer>",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}


def _file_of(table: type) -> str:
    """`boards` for generator.web.boards, and `club.term` for generator.club.term."""
    return table.__module__.removeprefix("generator.").removeprefix("web.")


class Declarations:
    """Each TypedDict or dataclass becomes an interface, in a file named after its module."""

    def __init__(self) -> None:
        self.interfaces: dict[str, dict[str, str]] = defaultdict(dict)

    def type_of(self, hint: Any) -> str:
        """The type that a value has after its journey through JSON."""
        origin, arguments = get_origin(hint), get_args(hint)
        if hint in SIMPLE:
            return SIMPLE[hint]
        if is_typeddict(hint) or is_dataclass(hint):
            return self.interface(hint)
        if is_named_tuple(hint):
            items = get_type_hints(hint).items()
            return f"[{', '.join(f'{name}: {self.type_of(item)}' for name, item in items)}]"
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, arguments))
        if origin is tuple and ... not in arguments:
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if origin and issubclass(origin, Mapping):
            return f"Record<{', '.join(map(self.type_of, arguments))}>"
        if origin and issubclass(origin, Collection) and not issubclass(origin, set | frozenset):
            return f"Array<{self.type_of(arguments[0])}>"
        raise TypeError(f"{hint} cannot pass between Python and the page. Use a TypedDict.")

    def interface(self, table: Any) -> str:
        declared = self.interfaces[_file_of(table)]
        if table.__name__ not in declared:
            optional = getattr(table, "__optional_keys__", ())
            # A table may contain itself.
            declared[table.__name__] = ""
            declared[table.__name__] = self._fields(get_type_hints(table), optional)
        return f'import("./{_file_of(table)}").{table.__name__}'

    def signature(self, function: Callable[..., object]) -> str:
        hints = get_type_hints(function)
        result = self.type_of(hints.pop("return"))
        parameters = inspect.signature(function).parameters.values()
        optional = {each.name for each in parameters if each.default is not each.empty}
        return f"(_: {self._fields(hints, optional)}): {result}"

    def _fields(self, hints: Mapping[str, Any], optional: Collection[str]) -> str:
        lines = [
            f"  {json.dumps(name)}{'?' if name in optional else ''}: {self.type_of(hint)};\n"
            for name, hint in hints.items()
        ]
        return "{\n" + "".join(lines) + "}"


def typescript() -> dict[str, str]:
    """The files' texts, by name."""
    declarations = Declarations()
    for found in iter_modules(web.__path__, f"{web.__name__}."):
        for value in vars(import_module(found.name)).values():
            if is_typeddict(value):
                declarations.interface(value)
    calls = [f'"{name}"{declarations.signature(call)};\n' for name, call in sorted(CALLS.items())]
    declarations.interfaces["calls"]["Calls"] = "{\n" + "".join(calls) + "}"
    return {
        f"{file}.ts": HEADING
        + "".join(f"\nexport interface {name} {body}\n" for name, body in declared.items())
        for file, declared in declarations.interfaces.items()
    }


if __name__ == "__main__":
    folder = SOURCE / "python"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, text in typescript().items():
        (folder / name).write_text(text, "utf-8")
