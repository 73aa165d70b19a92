"""What boardpress has to say, as a key and facts. It becomes a sentence at the edge.

The texts are in templates/messages/, and their keys are unique across those files.
"""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import cache, lru_cache, reduce, wraps
from importlib import import_module
from pathlib import Path
from typing import ParamSpec, TypeVar

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?:(?P<mark>[:?])(?P<forms>[^{}|]*\|[^{}]*))?\}")

MOVE_FACTS = {"move", "was", "now", "meant", "written", "other", "answer", "ones", "others"}
"""Facts that hold moves in written form, whose few words are translated."""


class Language:
    """English, unless it is given translations. generator/text/languages/ reads them."""

    def __init__(
        self,
        code: str = "en",
        texts: Mapping[tuple[str, str], str] | None = None,
        plural_rule: str = "",
        plural_forms: int = 2,
    ) -> None:
        self.code, self.plural_forms = code, plural_forms
        self.texts = texts or {}
        """By context and English text."""
        self.plural_rule = plural_rule
        """As in gettext's Plural-Forms."""


ENGLISH = Language()
_spoken = ContextVar("language", default=ENGLISH)
_on_page = ContextVar("on_page", default=False)


def spoken() -> Language:
    return _spoken.get()


def speak(language: Language) -> None:
    """From now until the `speaking` that this is in ends."""
    _spoken.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Whatever is worded meanwhile is in this language."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


@contextmanager
def on_the_page() -> Iterator[None]:
    """Meanwhile, a message names the cure that the web page offers, where it has one of its own."""
    before = _on_page.set(True)
    try:
        yield
    finally:
        _on_page.reset(before)


def cached_by_language(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Like `functools.cache`, for a result that has words in it."""
    known = lru_cache(64)(lambda _, *given, **named: function(*given, **named))
    return wraps(function)(lambda *given, **named: known(spoken(), *given, **named))


def translated(context: str, text: str) -> str:
    """Only the built-in English is known, so a text that a user has changed stays as it is."""
    return spoken().texts.get((context, text), text)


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
        variant = f"{self.key}--on-page"
        return _common_word(variant if _on_page.get() and variant in _texts() else self.key)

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
    return translated(f"messages:{key}", _texts()[key])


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


def _listed(items: list[str], joint: str) -> str:
    if len(items) < 2:
        return "".join(items)
    start = reduce(lambda a, b: str(Message("list-middle", items=a, item=b)), items[:-1])
    return str(Message("list-end", items=start, joint=joint, item=items[-1]))


@cache
def compiled_rule(plural_rule: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(plural_rule)


def plural(number: object, *forms: str) -> str:
    """The form that goes with a number. A text that is still English has English's two."""
    language = spoken()
    if language.plural_rule and len(forms) == language.plural_forms and str(number).isdecimal():
        return forms[min(compiled_rule(language.plural_rule)(int(str(number))), len(forms) - 1)]
    return forms[0 if number == 1 else -1]


def _move_word(found: re.Match[str]) -> str:
    return translated(f"messages:move-word-{found[0]}", found[0])


def filled(
    text: str, facts: Mapping[str, object], word: Callable[[str], str] = _common_word
) -> str:
    """Put facts into a text.

    `{steps:step|steps}` gives `1 step` or `2 steps`, and `{steps?is|are}` just the word.
    `{side?his|her}` gives the first form for Black and the second for White.
    """

    def value(found: re.Match[str]) -> str:
        fact = facts[found["name"]]
        said = worded(fact, word)
        if found["name"] in MOVE_FACTS and spoken().texts:
            said = re.sub("[a-z]{3,}", _move_word, said)
        if not found["mark"]:
            return said
        forms = found["forms"].split("|")
        if found["mark"] == ":":
            return f"{said} {plural(fact, *forms)}"
        if isinstance(fact, float) or said.isdecimal():
            return plural(fact, *forms)
        return {_common_word("black"): forms[0], _common_word("white"): forms[-1]}.get(said, said)

    return PLACEHOLDER.sub(value, text)
