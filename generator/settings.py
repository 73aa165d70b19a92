"""Internal. Reading the TOML files that users may write: editions, themes and wording."""

import tomllib
from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import BoardpressError

Table = dict[str, Any]

FORMAT = 1
"""The version of the edition and theme formats."""


def built_in(folder: str) -> Path:
    """Where `rules` or `templates` is installed."""
    return Path(str(import_module(f"generator.{folder}").__file__)).parent


def read_text(path: Path) -> str:
    """A settings file's text, in the encodings that text editors save."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.SETTINGS_BYTES + 1)
    except OSError as error:
        raise BoardpressError(f"{path}: cannot be read ({error.strerror}).") from None
    if len(data) > limits.SETTINGS_BYTES:
        raise BoardpressError(
            f"{path}: is larger than {limits.SETTINGS_BYTES // limits.MEGABYTE} MB. "
            "Is it the right file?"
        )
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BoardpressError(f"{path}:{line}: is not UTF-8. Save it again as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_table(path: Path) -> Table:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BoardpressError(
            f'{path}: is not valid TOML: {error}. Write key = "text", with straight quotes.'
        ) from None


def read_own_table(path: Path) -> Table:
    """A user's edition or theme."""
    table = read_table(path)
    if not table:
        raise BoardpressError(f"{path}: is empty. `boardpress customise` writes one to start from.")
    if table.get("format", FORMAT) != FORMAT:
        raise mistake(
            path,
            ["format"],
            f"This boardpress reads format {FORMAT} only. Write format = {FORMAT}, or upgrade.",
        )
    return table


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Table:
    """Tables merge key by key. Any other value, lists included, is replaced."""
    result = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both else value
    return result


def mistake(path: Path, keys: Iterable[str | int], cure: str) -> BoardpressError:
    place = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in keys)
    return BoardpressError(f"{path}: {place.lstrip('.')}: {cure}")


def check_shape(shape: Any, table: object, path: Path, *within: str) -> None:
    """Refuse a table whose keys and types are not those of `shape`, a NamedTuple or a dict."""
    # Building a validator takes longer than checking a record, so only users' files get one.
    from generator.shape import first_mismatch

    if mismatch := first_mismatch(shape, table):
        keys, cure = mismatch
        raise mistake(path, (*within, *keys), cure)
