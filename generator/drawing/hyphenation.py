"""Where a word may be divided at the end of a line."""

import re
from functools import lru_cache

PATTERNS = {"en": "en_GB", "de": "de_DE"}
"""For the languages that have several sets."""
CAPITAL_NOUNS = ("de",)
"""In other languages a capital marks a name, which stays whole."""
SHORTEST_WORD, SHORTEST_PART = 8, 3
LONGEST_WORD = 60
UKRAINIAN_SYLLABLE = re.compile(
    """
    [аеєиіїоуюя]
    (?: [бвгґджзйклмнпрстфхцчшщ]ь? (?<!д(?=[жз])) )??   # any consonant that closes it
    (?= (?:дж|дз|нн(?=я)|с[кт]р?|[бгґдкптфх][рл]|[бвгґджзйклмнпрстфхцчшщ])? [аеєиіїоуюя] )
    """,
    re.VERBOSE,
)
"""From a vowel to its syllable's end. The only patterns for Ukrainian are under the GPL."""


@lru_cache(maxsize=4096)
def divisions(text: str, language: str) -> tuple[int, ...]:
    """Places in a word, which may have punctuation round it, but no digits and no dashes."""
    found = re.fullmatch(rf"[^\w-]*([^\W\d_]{{{SHORTEST_WORD},{LONGEST_WORD}}})[^\w-]*", text)
    if not found:
        return ()
    word = found[1]
    is_name = not (word[1:] if language in CAPITAL_NOUNS else word).islower()
    return () if is_name else tuple(found.start(1) + place for place in _places(word, language))


def _places(word: str, language: str) -> list[int]:
    if language == "uk":
        ends = (syllable.end() for syllable in UKRAINIAN_SYLLABLE.finditer(word))
        return [end for end in ends if SHORTEST_PART <= end <= len(word) - SHORTEST_PART]
    import pyphen

    patterns = pyphen.language_fallback(PATTERNS.get(language, language))
    if not patterns:
        return []
    divider = pyphen.Pyphen(lang=patterns, left=SHORTEST_PART, right=SHORTEST_PART)
    return list(divider.positions(word))
