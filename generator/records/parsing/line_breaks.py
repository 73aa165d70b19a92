"""Putting together a move that a line break has cut in two."""

import re

from generator.model.game import Side
from generator.records.parsing.lookahead import Lookahead
from generator.records.parsing.remarks import SIGNS
from generator.records.parsing.scanner import MOVE, NUMBER, SPOILT, Scanner, Token
from generator.records.parsing.untangling import scanned
from generator.records.record import Entry

MOST_JOINED = 8
LONGEST_LINE = 1000


def with_next_lines(
    scanner: Scanner, text: str, pieces: list[Token], lines: Lookahead, names: dict[Side, str]
) -> tuple[str, list[Token]]:
    """A line that ends in part of a move, with the lines that complete it."""
    for _ in range(MOST_JOINED):
        if not pieces or pieces[-1].kind not in (SPOILT, NUMBER):
            break
        below = lines.below()
        if SIGNS.search(below) or len(text) + len(below) > LONGEST_LINE:
            break
        joined = scanned(scanner, f"{text} {below}", names)
        last = joined[len(pieces) - 1 : len(pieces)]
        if not last or last[0].kind != MOVE or _spoilt(joined) > _spoilt(scanner.pieces(below)):
            break
        text, pieces = f"{text} {lines.take()}", joined
    return text, pieces


def _spoilt(pieces: list[Token]) -> int:
    return sum(piece.kind == SPOILT for piece in pieces)


def continuation(scanner: Scanner, last: Entry, text: str) -> tuple[Entry, int] | None:
    """The last move, with a further part that opens this line, and where that part ends."""
    if last.move is None or not re.match(r"\s*(-\w|[^\W\d]{3}).*\d", text[:LONGEST_LINE]):
        return None
    first = scanner.pieces(f"{last.text} {text[:LONGEST_LINE]}")[0]
    end = len(first.text) - len(last.text) - 1
    return (first.entry, end) if first.entry and first.entry.move != last.move and end > 0 else None
