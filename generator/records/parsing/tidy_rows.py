"""Adding the rows of a game that have nothing to untangle, as most have.

Lines that differ only in their digits are cut into pieces at the same places, so the scanner is
asked once for each such outline, and once for each different move.
"""

from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from generator import limits
from generator.game import Side
from generator.records.parsing.characters import fold
from generator.records.parsing.scanner import MOST_REMEMBERED, MOVE, SIDE, SPOILT, Scanner, kinds
from generator.records.parsing.untangling import TIDY_SHAPES
from generator.records.record import Entry, Line, Record, Row

ONE_DIGIT = bytes.maketrans(b"0123456789", b"2" * 10)
LONGEST_LINE = 120


class _Cuts(NamedTuple):
    number: slice | None
    moves: Callable[[str], tuple[str, ...]]
    """Gives the text of each move, and then an empty one."""
    starts: tuple[int, ...]
    sides: tuple[Side, ...]


class TidyRows:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self._cuts_of, self._number_of = cache(self._cuts), cache(self._number)
        self._entry_of = cache(self._entry)

    def add(self, lines: Iterable[Line], record: Record) -> Line | None:
        """Add lines while each is only the next row, and give back the first that is not."""
        entries, rows, spots = record.entries, record.rows, record.spots
        for memory in (self._cuts_of, self._number_of, self._entry_of):
            if memory.cache_info().currsize > MOST_REMEMBERED:
                memory.cache_clear()
        last = rows[-1].number if rows else None
        for line in lines:
            text, count = line[1], len(entries)
            if len(text) > LONGEST_LINE or count >= limits.MOVES_IN_A_GAME - 1:
                return line
            cuts = self._cuts_of(text.encode(errors="replace").translate(ONE_DIGIT))
            if cuts is None:
                return line
            found = [*map(self._entry_of, cuts.moves(text)[:-1])]
            if not all(found):
                return line
            if place := cuts.number:
                number = self._number_of(text[place])
                if last is None or number != (last := last + 1):
                    return line
                # The generated constructor takes longer than all the rest.
                rows.append(tuple.__new__(Row, (number, count, line, place.start)))
            if cuts.sides:
                record.labels.update(enumerate(cuts.sides, start=count))
            entries += found  # type: ignore[arg-type]
            for start in cuts.starts:
                spots.append((line, start))
        return None

    def _cuts(self, outline: bytes) -> _Cuts | None:
        text = outline.decode()
        pieces = self.scanner.pieces(text)
        # A bracket may hold a variation, and 2.0 may be a number.
        if (
            kinds(pieces).replace(SPOILT, MOVE) not in TIDY_SHAPES
            or {*"([?"} & {*text}
            or "2.2" in text
        ):
            return None
        number, moves, sides, end = None, [], [], 0
        for piece in pieces:
            start = end + len(piece.gap)
            end = start + len(piece.text)
            if piece.entry:
                moves.append(slice(start, end))
            elif piece.kind == SIDE:
                sides.append(Side(piece.number))
            else:
                number = slice(start, end)
        # With one item alone, itemgetter would not give a tuple.
        return _Cuts(
            number, itemgetter(*moves, slice(0)), tuple(move.start for move in moves), tuple(sides)
        )

    def _number(self, text: str) -> int:
        return self.scanner.pieces(text)[0].number

    def _entry(self, text: str) -> Entry | None:
        piece = self.scanner.move("", fold(text))
        return piece.entry if piece.kind == MOVE else None
