"""Internal. What boardpress has to say, as a key and facts. It becomes a sentence at the edge.

The texts are in templates/messages/, and their keys are unique across those files.
"""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")


def built_in(folder: str) -> Path:
    """Where `rules` or `templates` is installed."""
    return Path(str(import_module(f"generator.{folder}").__file__)).parent


@cache
def _texts() -> dict[str, str]:
    files = sorted((built_in("templates") / "messages").glob("*.toml"))
    tables = (tomllib.loads(file.read_text("utf-8")) for file in files)
    return {key: text for table in tables for key, text in table.items()}


class Message:
    """A fact may be a side, a list or another message: each is worded along with the rest."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key, self.facts = key, facts

    @property
    def text(self) -> str:
        return _texts()[self.key]

    def __str__(self) -> str:
        return worded(self)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.facts!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.facts) == (other.key, other.facts)

    def __hash__(self) -> int:
        return hash(self.key)


class Passage(Message):
    """A message whose text an edition supplies."""

    def __init__(self, key: str, text: str, facts: Mapping[str, object]) -> None:
        super().__init__(key, **facts)
        self._text = text

    @property
    def text(self) -> str:
        return self._text


def sentences(*parts: Message) -> Message:
    """Several messages, one after the other."""
    facts = {f"part{number}": part for number, part in enumerate(parts)}
    return Passage("sentences", " ".join(f"{{{name}}}" for name in facts), facts)


class Alternatives(list[object]):
    """A list that is worded with "or"."""


def _common_word(key: str) -> str:
    return _texts()[key]


def worded(fact: object, word: Callable[[str], str] = _common_word) -> str:
    """`word` gives the common words: the sides' names, and what joins a list."""
    if isinstance(fact, Message):
        return filled(fact.text, fact.facts, word)
    if isinstance(fact, Enum):
        return word(fact.name.lower())
    if isinstance(fact, list):
        joint = word("or" if isinstance(fact, Alternatives) else "and")
        return _listed([worded(item, word) for item in fact], joint)
    return str(fact)


def _listed(items: Sequence[str], joint: str) -> str:
    return f" {joint} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def filled(
    text: str, facts: Mapping[str, object], word: Callable[[str], str] = _common_word
) -> str:
    """Put facts into a text. `{steps:step|steps}` gives `1 step` or `2 steps`."""

    def value(found: re.Match[str]) -> str:
        name, singular, plural = found.groups()
        fact = facts[name]
        if singular is None:
            return worded(fact, word)
        return f"{fact} {singular if fact == 1 else plural}"

    return PLACEHOLDER.sub(value, text)
