"""Telling titles and remarks from spoilt moves. In doubt it is a move, so that it is an error."""

import re
from itertools import pairwise

from generator.records.parsing.lines import Item

WORDY = re.compile(r"[a-z]{2}[aeiou]|[aeiou][a-z]{2}|[a-z][aeiou][a-z]|\d ?[-:] ?\d", re.I)
TWO_PARTS_AND_A_CELL = re.compile(r"(?=.*[A-Za-z]\d)[^?]+[ -][^?]+")


def is_prose(items: list[Item]) -> bool:
    """Words with no move among them, although a number or a name like A4 may be."""
    wordy = bool(items) and items[0].kind == "stray"
    return wordy and not any(item.is_readable_move for item in items)


def is_title(items: list[Item], next_number: int | None) -> bool:
    """Whether a line above the first move is only text."""
    moves = [item for item in items if item.kind == "move"]
    readable = sum(item.is_readable_move for item in moves)
    prose = sum(len(i.text.split()) for i in items if i.kind == "stray" and WORDY.search(i.text))
    if items and (items[0].kind, items[0].value) == ("row", 1):
        return bool(prose) and not moves
    if prose and next_number == 1:
        return True
    if (
        items
        and items[0].kind in ("move", "side")
        and moves
        and TWO_PARTS_AND_A_CELL.fullmatch(moves[0].text)
    ):
        return False
    if not prose and any(re.fullmatch(r"[?\s]+|.*[A-Za-z]\d.*", move.text) for move in moves):
        return not readable and len(items) == 1 and items[0].text.isalnum()
    return not readable or prose > readable


def is_doubtful_title(items: list[Item], text: str) -> bool:
    """Whether a title could also be a move or a part of one."""
    bare = re.fullmatch(r"\W*[A-Za-z]?\d{1,2}\W*", text) is not None
    return bare or any(item.is_readable_move for item in items)


def with_junk_as_moves(
    items: list[Item], text: str, moves_per_row: int, *, numbered: bool
) -> list[Item]:
    """Junk in a numbered row that lacks a move is that move. Real words are only a remark.

    A bare number is junk too where it ends a row, or where the game's rows have no numbers.
    """
    items = items.copy()
    if items and items[-1].kind == "row" and text[items[-1].start :].strip().isdecimal():
        short = 0 < sum(item.kind == "move" for item in items) < moves_per_row
        if short or not (numbered or items[1:]):
            items[-1] = items[-1]._replace(kind="move", value=None)
    starts = [place for place, item in enumerate(items) if item.kind == "row"]
    for start, end in pairwise([*starts, len(items)]):
        junk = [
            p
            for p in range(start, end)
            if items[p].kind == "stray" and not WORDY.search(items[p].text)
        ]
        lacking = moves_per_row - sum(item.kind == "move" for item in items[start:end])
        for place in junk[: max(0, lacking)]:
            items[place] = items[place]._replace(kind="move")
    return items
