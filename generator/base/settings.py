"""Reading the files that users may write: editions, themes, wording and templates."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from generator.base import limits
from generator.base.errors import BoardpressError, warn
from generator.base.files import File, decoded
from generator.base.messages import Message

Settings = dict[str, Any]

FORMAT = 1
"""The version of the edition and theme formats."""


def built_in_table(path: Path) -> Settings:
    return tomllib.loads(path.read_text("utf-8"))


def read_text(file: File) -> str:
    if len(file.data) > limits.SETTINGS_BYTES:
        most = limits.SETTINGS_BYTES // limits.MEGABYTE
        raise BoardpressError(Message("file-too-large", file=file.name, most=most))
    text, guessed = decoded(file.data)
    if guessed:
        warn(Message("settings-not-utf-8", file=file.name))
    return text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")


def read_table(file: File) -> Settings:
    try:
        return tomllib.loads(read_text(file))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BoardpressError(Message("bad-toml", file=file.name, why=str(error))) from None


def read_versioned_table(file: File) -> Settings:
    """An edition or a theme."""
    table = read_table(file)
    if not table:
        raise BoardpressError(Message("empty-settings", file=file.name))
    if table.get("format", FORMAT) != FORMAT:
        raise mistake(file.name, ["format"], Message("newer-format", format=FORMAT))
    return table


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Settings:
    """Tables merge key by key. Any other value, lists included, is replaced."""
    result = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both else value
    return result


def mistake(file: str, keys: Iterable[str | int], problem: object) -> BoardpressError:
    place = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in keys)
    return BoardpressError(Message("at-key", file=file, key=place.lstrip("."), problem=problem))
