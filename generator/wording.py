"""Internal. Short texts with `{placeholders}`, kept in templates/ for users to replace."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from generator.errors import BoardpressError, unknown
from generator.settings import built_in, check_shape, mistake, read_table

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")


def fill(text: str, facts: Mapping[str, object]) -> str:
    """Put facts into a text. `{steps:step|steps}` gives `1 step` or `2 steps`."""

    def value(found: re.Match[str]) -> str:
        if found[1] not in facts:
            raise BoardpressError(unknown("placeholder", found[1], facts))
        fact = facts[found[1]]
        return str(fact) if found[2] is None else f"{fact} {found[2 if fact == 1 else 3]}"

    return PLACEHOLDER.sub(value, text)


def listed(items: list[str], last: str = "and") -> str:
    """`A1, A2 and A3`."""
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


class Words:
    """One file of texts. Call it with a key and the facts that its text needs."""

    def __init__(self, texts: Mapping[str, str], source: Path) -> None:
        self.texts = texts
        self._source = source

    def __contains__(self, key: str) -> bool:
        return key in self.texts

    def __call__(self, key: str, /, **facts: object) -> str:
        try:
            return fill(self.texts[key], facts)
        except BoardpressError as error:
            raise mistake(self._source, [key], str(error)) from None


def _path(folder: Path, name: str) -> Path:
    return folder / "words" / f"{name}.toml"


@cache
def words(name: str) -> Words:
    source = _path(built_in("templates"), name)
    return Words(read_table(source), source)


def own_words(name: str, templates: Path) -> Words:
    """The built-in texts, with any that a user's templates folder replaces."""
    usual, own = words(name), _path(templates, name)
    if not own.is_file():
        return usual
    changes = read_table(own)
    check_shape(dict[str, str], changes, own)
    for key in sorted(changes.keys() - usual.texts.keys()):
        raise mistake(own, [key], unknown("text", key, usual.texts))
    return Words({**usual.texts, **changes}, own)
