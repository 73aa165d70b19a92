"""The words that typed records may use, and patterns that games build theirs from.

All patterns are for text that is in lower case, with every kind of dash and arrow made plain.
"""

import re
from collections.abc import Iterable
from functools import cache

from generator.base.messages import built_in
from generator.base.settings import built_in_table
from generator.text.languages.folders import shipped_codes

Vocabulary = dict[str, dict[str, list[str]]]
"""By section, then by meaning."""


@cache
def vocabulary(name: str) -> Vocabulary:
    """`records`, or a game's key."""
    return built_in_table(built_in("rules") / "vocabulary" / f"{name}.toml")


@cache
def other_vocabularies() -> list[dict[str, Vocabulary]]:
    """Those of each shipped language, by name."""
    from generator.text.languages.record_words import record_words

    return [record_words(code) for code in shipped_codes()]


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of these words that fits."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


def meanings(section: dict[str, list[str]]) -> dict[str, str]:
    return {word: meaning for meaning, words in section.items() for word in words}


RECORDS = vocabulary("records")

NO_LETTER = r"(?![^\W\d])"
DASH = "[-=>~]++"
TO = any_of(RECORDS["rows"]["link"])
BOX_EDGE = r"[\t,;|]"
ILLEGIBLE = rf"{any_of(RECORDS['rows']['illegible'])}\b"
GARBLED = rf"(?:(?=\w*?(?:\?|\d[^\W\d]|[^\W\d]\d))[\w?]++|{ILLEGIBLE})"
"""It may have been meant for a cell: it has a question mark, or mixes letters and digits."""


def cell_name(typed: str) -> str:
    """Without a space or zeros after its letter. What could not be read is a question mark."""
    if not typed.strip("?") or re.fullmatch(ILLEGIBLE, typed):
        return "?"
    name = re.fullmatch(r"([a-z]) ?([0-9]{1,6})", typed)
    return f"{name[1]}{int(name[2])}" if name else typed


def without_groups(pattern: str) -> str:
    return re.sub(r"\(\?P<\w+>", "(?:", pattern)
