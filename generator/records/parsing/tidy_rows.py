"""Adding the rows of a game that have nothing to untangle, as most have.

Lines that differ only in their digits are cut into pieces at the same places, so the scanner is
asked once for each such outline, and once for each different move.
"""

from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter

from generator.base import limits
from generator.model.game import Side
from generator.records.parsing.characters import fold
from generator.records.parsing.scanner import MOST_REMEMBERED, MOVE, SIDE, SPOILT, Scanner, kinds
from generator.records.parsing.untangling import TIDY_SHAPES
from generator.records.record import Entry, Line, Record, Row

ONE_DIGIT = bytes.maketrans(b"0123456789", b"2" * 10)
LONGEST_LINE = 120


_Cuts = tuple[Callable[[str], tuple[str, ...]], int | None, tuple[int, ...], tuple[Side, ...]]
"""What gives a line's number and moves, where the number and each move start, and any sides."""


class TidyRows:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self._cuts_of, self._number_of = cache(self._cuts), cache(self._number)
        self._entry_of = cache(self._entry)

    def add(self, lines: Iterable[Line], record: Record, *, numbered: bool) -> Line | None:
        """Add lines while each is only the next row, and give back the first that is not."""
        entries, rows, spots = record.entries, record.rows, record.spots
        for memory in (self._cuts_of, self._number_of, self._entry_of):
            if memory.cache_info().currsize > MOST_REMEMBERED:
                memory.cache_clear()
        cuts_of, number_of, entry_of = self._cuts_of, self._number_of, self._entry_of
        count, full = len(entries), limits.MOVES_IN_A_GAME - 1
        new = tuple.__new__
        # Rows that start to be numbered halfway are not simply the next.
        last = rows[-1].number if rows else -2
        for line in lines:
            text = line[1]
            if len(text) > LONGEST_LINE or count >= full:
                return line
            if (cuts := cuts_of(text.encode("utf-8", "replace").translate(ONE_DIGIT))) is None:
                return line
            cut, number_start, starts, sides = cuts
            parts = cut(text)
            number, found = parts[0], [*map(entry_of, parts[1:])]
            if not all(found) or (number_of(number) != (last := last + 1) if number else numbered):
                return line
            if number:
                # The generated constructor takes longer than all the rest.
                rows.append(new(Row, (last, count, line, number_start)))
            if sides:
                record.labels.update(enumerate(sides, start=count))
            entries += found  # type: ignore[arg-type]
            for start in starts:
                spots.append((line, start))
                count += 1
        return None

    def _cuts(self, outline: bytes) -> _Cuts | None:
        text = outline.decode()
        pieces = self.scanner.english_pieces(text)
        # A bracket may hold a variation, and 2.0 may be a number.
        if (
            kinds(pieces).replace(SPOILT, MOVE) not in TIDY_SHAPES
            or {*"([?"} & {*text}
            or "2.2" in text
        ):
            return None
        number, moves, sides, end = slice(0), [], [], 0
        for piece in pieces:
            start = end + len(piece.gap)
            end = start + len(piece.text)
            if piece.entry:
                moves.append(slice(start, end))
            elif piece.kind == SIDE:
                sides.append(Side(piece.number))
            else:
                number = slice(start, end)
        starts = tuple(move.start for move in moves)
        return itemgetter(number, *moves), number.start, starts, tuple(sides)

    def _number(self, text: str) -> int:
        return self.scanner.pieces(text)[0].number

    def _entry(self, text: str) -> Entry | None:
        piece = self.scanner.move("", fold(text))
        return piece.entry if piece.kind == MOVE else None
