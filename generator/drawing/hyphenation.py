"""Where a word may be divided at the end of a line."""

import re
from functools import lru_cache

PATTERNS = {"en": "en_GB", "de": "de_DE"}
"""For the languages that have several sets."""
CAPITAL_NOUNS = ("de",)
"""In other languages a capital marks a name, which stays whole."""
SHORTEST_WORD, SHORTEST_PART = 8, 3
LONGEST_WORD = 60


@lru_cache(maxsize=4096)
def divisions(text: str, language: str) -> tuple[int, ...]:
    """Places in a word, which may have punctuation round it, but no digits and no dashes."""
    found = re.fullmatch(rf"[^\w-]*([^\W\d_]{{{SHORTEST_WORD},{LONGEST_WORD}}})[^\w-]*", text)
    if not found or not found[1][language in CAPITAL_NOUNS :].islower():
        return ()
    import pyphen

    patterns = pyphen.language_fallback(PATTERNS.get(language, language))
    if not patterns:
        return ()
    divider = pyphen.Pyphen(lang=patterns, left=SHORTEST_PART, right=SHORTEST_PART)
    return tuple(found.start(1) + place for place in divider.positions(found[1]))
