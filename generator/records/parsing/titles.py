"""Telling titles and remarks from spoilt moves. In doubt it is a move, so that it is an error."""

import re

from generator.records.parsing.characters import fold
from generator.records.parsing.scanner import (
    MOVE,
    NUMBER,
    ROW,
    SIDE,
    SPOILT,
    STAMP,
    STRAY,
    WORDS,
    Token,
    kinds,
)
from generator.records.parsing.untangling import TIDY_SHAPES, WORDY

HALF_A_MOVE = re.compile(r"(?<![a-z]{2})[a-z]\d\d?-|-[a-z]\d")
TWO_PARTS_AND_A_CELL = re.compile(r"(?=.*[a-z]\d)[^?]+[ -][^?]+", re.I)


def is_prose(pieces: list[Token]) -> bool:
    """Words with no move among them, although a number or a name like A4 may be."""
    shape = kinds(pieces).lstrip(SIDE + STAMP)
    return shape[:1] in (STRAY, "") and MOVE not in shape


def is_title(pieces: list[Token], text: str, next_number: int | None) -> bool:
    """Whether a line above the first move is only text."""
    shape = kinds(pieces)
    if shape in TIDY_SHAPES:
        return False
    if (
        shape[:1] == STRAY
        and MOVE not in shape
        and WORDY.search(pieces[0].text)
        and pieces[0].text not in WORDS["padding"]
    ):
        return True
    # Words that end in a colon say who moved.
    said = sum(len(piece.gap + piece.text) for piece in pieces[: max(0, shape.find(MOVE))])
    labelled = MOVE in shape and ":" in text[said - 1 : said + 2][1:]
    words = (p.text for p in pieces if p.kind == STRAY and p.text not in WORDS["padding"])
    prose = sum(bool(WORDY.search(word)) for word in words)
    tries = [piece for piece in pieces if piece.entry]
    if shape[:1] in (ROW, NUMBER) and pieces[0].number == 1:
        return bool(prose) and not tries
    if prose and next_number == 1:
        return True
    opens = shape.lstrip(SIDE)[:1] in (MOVE, SPOILT)
    if labelled or (
        opens and tries[0].entry and TWO_PARTS_AND_A_CELL.fullmatch(tries[0].entry.text)
    ):
        return False
    if not prose and any(re.search(r"\?|[a-z]\d", piece.text) for piece in tries):
        return MOVE not in shape and text.strip().isalnum()
    return prose > shape.count(MOVE) or MOVE not in shape


def may_hold_a_move(pieces: list[Token], text: str) -> bool:
    """Whether a title could also be a move, or a part of one."""
    bare = re.fullmatch(r"\W*(\d{1,2}|[^\W\d]\d\w*)\W*", text) is not None
    return bare or MOVE in kinds(pieces) or bool(HALF_A_MOVE.search(fold(text)))
