"""The short texts on pages, kept in templates/words/ for users to replace."""

from collections.abc import Mapping

from generator.base.errors import BoardpressError, unknown, warn
from generator.base.files import Folder
from generator.base.messages import (
    PLACEHOLDER,
    Message,
    built_in,
    cached_by_language,
    filled,
    translated,
)
from generator.base.settings import built_in_table, mistake, read_table
from generator.base.validation import validate

SITE_CONTEXT = "site/words"
"""Translators' files know the web page's texts by this name."""
EARLIER_WORDS = "languages/earlier-words.toml"


def check_placeholders(text: str, facts: Mapping[str, object]) -> None:
    for found in PLACEHOLDER.finditer(text):
        if found[1] not in facts:
            raise BoardpressError(unknown("placeholder", found[1], facts))


def fill(text: str, facts: Mapping[str, object]) -> str:
    """Put facts into a text that a user may have written."""
    check_placeholders(text, facts)
    return filled(text, facts)


class Words:
    """One file of texts. Call it with a key and the facts that its text needs."""

    def __init__(self, texts: Mapping[str, str], source: str) -> None:
        self.texts = texts
        self._source = source

    def __call__(self, key: str, /, **facts: object) -> str:
        try:
            check_placeholders(self.texts[key], facts)
        except BoardpressError as error:
            raise mistake(self._source, [key], error.message) from None
        return filled(self.texts[key], facts, self._common_word)

    def _common_word(self, key: str) -> str:
        return self.texts.get(key) or Message(key).text


def _translated(file: str, texts: Mapping[str, str]) -> dict[str, str]:
    return {key: translated(f"{file}:{key}", text) for key, text in texts.items()}


@cached_by_language
def words(name: str) -> Words:
    path = built_in("templates") / "words" / f"{name}.toml"
    return Words(_translated(f"words/{name}", built_in_table(path)), str(path))


def site_texts() -> dict[str, str]:
    """The web page's, in English."""
    files = sorted((built_in("templates") / "site").glob("*.toml"))
    return {key: text for file in files for key, text in built_in_table(file).items()}


@cached_by_language
def site_words() -> Words:
    return Words(_translated(SITE_CONTEXT, site_texts()), "site")


def own_words(name: str, templates: Folder) -> Words:
    """The built-in texts, with any that a user's templates replace.

    `KEY--inside` is the form of KEY for the middle of a sentence. A user's KEY serves for both.
    A text that is just as an earlier release copied it out gives way to today's.
    """
    usual, own = words(name), templates.get(f"words/{name}.toml")
    if own is None:
        return usual
    changes = read_table(own)
    validate(dict[str, str], changes, own.name)
    earlier = built_in_table(built_in("templates") / EARLIER_WORDS).get(name, {})
    for key, text in list(changes.items()):
        if text in earlier.get(key, ()):
            del changes[key]
        elif key in earlier and key not in usual.texts:
            warn(Message("text-retired", file=own.name, key=key))
        elif key not in usual.texts:
            raise mistake(own.name, [key], unknown("text", key, usual.texts))
    changes = _translated(f"words/{name}", changes)
    inside = {f"{key}--inside": text for key, text in changes.items()}
    return Words({**usual.texts, **inside, **changes}, own.name)
