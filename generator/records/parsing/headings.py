"""Telling a line of column headings from a line of headers."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from generator.model.registry import GAMES
from generator.records.parsing.headers import (
    LONGEST_LINE,
    SIDE_KEYS,
    SIDE_LISTS,
    Found,
    box_edge,
    is_about_the_result,
    meaning_of,
    tidy,
)
from generator.text.characters import fold
from generator.text.lexicons import in_english
from generator.text.vocabulary import RECORDS, vocabulary

WORDS = {role: frozenset(words) for role, words in RECORDS["columns"].items()}
MOVE_PARTS = [vocabulary(game)["columns"] for game in GAMES]
"""For each game, the headings of a move's parts, in the order of those parts."""
HEADINGS = frozenset(SIDE_KEYS).union(
    *WORDS.values(), *(part for game in MOVE_PARTS for part in game.values())
)
HEADING_LISTS = (*SIDE_LISTS, "records:columns", *(f"{game}:columns" for game in GAMES))
HEADING_WORD = re.compile(r"\w+|[#?]")
# A cell's name, a value after a colon, the end of a tag, or `White to move`.
# `Q1:` only numbers a form's question.
NO_HEADING = re.compile(r'\b(?!q\d:)[a-z]\d|(?<!q\d):\s*\S|"\s*\]|^\w+ to move$')
NAME_THEN_SIDE = re.compile(r"\s*(?P<name>[^()]+?)\s*\((?P<side>\w+)\)\s*")
SIDE_THEN_NAME = re.compile(r"\s*(?P<side>\w+)\s*[:(]\s*(?P<name>[^():]+?)\)?\s*")


@lru_cache(maxsize=1024)
def heading_words(text: str) -> Sequence[str]:
    """`Player 1` and `Move 12` are headings as much as `Player` and `Move` are."""
    words = HEADING_WORD.findall(fold(text))
    if any(word.isalpha() and word not in HEADINGS for word in words):
        words = HEADING_WORD.findall(in_english(text[:LONGEST_LINE], *HEADING_LISTS))
    numbered = (WORDS["side"] | WORDS["number"]) - {"#"}
    pairs = zip(["", *words], words, strict=False)
    return [word for before, word in pairs if not (word.isdecimal() and before in numbered)]


def means(heading: str, role: str) -> bool:
    """Whether all its words are of this list of `columns`."""
    return bool(heading_words(heading)) and WORDS[role].issuperset(heading_words(heading))


def is_understood(heading: str, names: Iterable[str]) -> bool:
    allowed = HEADINGS.union(*map(heading_words, names))
    return bool(meaning_of(heading)) or allowed.issuperset(heading_words(heading))


def is_heading(text: str, names: Iterable[str] = ()) -> bool:
    """Headings may use the players' names. Among several boxes, a few may be unknown."""
    if len(text) > LONGEST_LINE or NO_HEADING.search(fold(text)):
        return False
    boxes = [box for box in text.split(box_edge(text)) if heading_words(box)]
    if len(boxes) < 2:
        is_a_row = re.search(r"\d\W*$|^\W*\d", text)
        is_a_name = not HEADINGS.intersection(heading_words(text))
        return not (is_a_row or is_a_name or meaning_of(text)) and is_understood(text, names)
    of_notes_or_moves = WORDS["remark"] | WORDS["moves"]
    known = [
        is_understood(box, names) or not of_notes_or_moves.isdisjoint(heading_words(box))
        for box in boxes
    ]
    if boxes[0].strip()[0].isdigit() or _are_headers(boxes, known):
        return False
    opens_a_table = means(boxes[0], "number") or {*map(meaning_of, boxes[:2])} == {*SIDE_KEYS}
    return all(known) or sum(known) > max(2, len(boxes) / 2) or (opens_a_table and len(boxes) > 2)


def _are_headers(boxes: list[str], known: list[bool]) -> bool:
    """As `Black | Player 1`, `First | White` and `Result | lost | won` are."""
    first, second = map(meaning_of, boxes[:2])
    values = [not own or bool(re.search(r"\d", box)) for box, own in zip(boxes, known, strict=True)]
    if all(map(meaning_of, boxes[::2])) and all(values[1::2]):
        return True
    if first in SIDE_KEYS and second not in SIDE_KEYS:
        return len(boxes) == 2 or values[1]
    if is_about_the_result(boxes[0]) and not any(means(box, "moves") for box in boxes):
        sides = {*map(meaning_of, boxes)} & {*SIDE_KEYS}
        return len(sides) < len(SIDE_KEYS)
    return len(boxes) == 2 and first in ("first", "game") and second in SIDE_KEYS


def without_names(text: str) -> tuple[str, tuple[Found, ...]]:
    """`No | Ann (Black) | White: Bob` as `No | Black | White`, and the names that it had."""
    edge, heads, names = box_edge(text), [], []
    for box in text.split(edge) if text.count(edge) > 1 and len(text) < LONGEST_LINE else ():
        forms = filter(None, (form.fullmatch(box) for form in (SIDE_THEN_NAME, NAME_THEN_SIDE)))
        found = next((form for form in forms if meaning_of(form["side"]) in SIDE_KEYS), None)
        heads.append(found["side"].ljust(len(box)) if found else box)
        if found and not is_heading(found["name"]):
            names.append(Found(found["side"], tidy(found["name"]), text.index(box)))
    first = next((head for head in heads if head.strip()), "")
    numbered = means(first, "number") or (heads and not heads[0].strip())
    if names and numbered and not re.search(r"\b[a-z]\d", fold(text)):
        return edge.join(heads), tuple(names)
    return text, ()
