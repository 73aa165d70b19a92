"""Telling a line of column headings from a line of headers."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from generator.model.registry import GAMES
from generator.records.parsing.characters import fold
from generator.records.parsing.claims import mentions_a_result
from generator.records.parsing.headers import (
    LONGEST_LINE,
    SIDE_KEYS,
    SIDE_WORDS,
    box_edge,
    is_key,
    standard_key,
)
from generator.records.parsing.other_languages import in_english
from generator.text.vocabulary import RECORDS, vocabulary

WORDS = {role: frozenset(words) for role, words in RECORDS["columns"].items()}
PARTS = [vocabulary(game)["columns"] for game in GAMES]
"""For each game, the headings of a move's parts, in the order of those parts."""
HEADINGS = frozenset(SIDE_KEYS).union(
    *WORDS.values(), *(part for game in PARTS for part in game.values())
)
HEADING_LISTS = (*SIDE_WORDS, "records:columns", *(f"{game}:columns" for game in GAMES))
HEADING_WORD = re.compile(r"\w+|[#?]")
# A cell's name, a value after a colon, the end of a tag, or `White to move`.
# `Q1:` only numbers a form's question.
NO_HEADING = re.compile(r'\b(?!q\d:)[a-z]\d|(?<!q\d):\s*\S|"\s*\]|^\w+ to move$')


@lru_cache(maxsize=1024)
def heading_words(text: str) -> Sequence[str]:
    """`Player 1` and `Move 12` are headings as much as `Player` and `Move` are."""
    words = HEADING_WORD.findall(fold(text))
    if any(word.isalpha() and word not in HEADINGS for word in words):
        words = HEADING_WORD.findall(in_english(text[:LONGEST_LINE], *HEADING_LISTS))
    numbered = (WORDS["side"] | WORDS["number"]) - {"#"}
    return [
        word
        for before, word in zip(["", *words], words, strict=False)
        if not (word.isdecimal() and before in numbered)
    ]


def is_heading(text: str, names: Iterable[str]) -> bool:
    """Headings may use the players' names. Among several boxes, a few may be unknown."""
    if len(text) > LONGEST_LINE or NO_HEADING.search(fold(text)):
        return False
    allowed = HEADINGS.union(*map(heading_words, names))
    boxes = [box for box in text.split(box_edge(text)) if heading_words(box)]
    if len(boxes) < 2:
        numbered = re.search(r"\d\s*$|^\W*\d", text)
        return bool(boxes) and not numbered and allowed.issuperset(heading_words(text))
    unknown = [box for box in boxes if not _is_known(box, allowed)]
    if _starts_with_a_header(boxes, unknown) or boxes[0].strip()[0].isdigit():
        return False
    mostly_known = len(boxes) - len(unknown) > max(2, len(boxes) / 2)
    return not unknown or (mostly_known and not any(mentions_a_result(box, {}) for box in unknown))


def _is_known(box: str, allowed: frozenset[str]) -> bool:
    words = set(heading_words(box))
    return is_key(box) or words <= allowed or not words.isdisjoint(WORDS["remark"] | WORDS["moves"])


def _starts_with_a_header(boxes: list[str], unknown: list[str]) -> bool:
    """As `Black | Player 1`, `First | White` and `Result | lost | won` do."""
    first, second = (standard_key(box) for box in boxes[:2])
    of_games = (
        box for box in boxes if WORDS["moves"].intersection(heading_words(box)) or is_key(box)
    )
    if first == "result" and all(standard_key(box) == "result" for box in of_games):
        return True
    if first in SIDE_KEYS and second not in SIDE_KEYS:
        return len(boxes) == 2 or boxes[1] in unknown or bool(re.search(r"\d", boxes[1]))
    return len(boxes) == 2 and first in ("first", "result", "game") and second in SIDE_KEYS
