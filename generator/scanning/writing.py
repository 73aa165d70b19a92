"""The handwriting of one game, on one page or several, as a record for the referee."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from generator.model.game import State
from generator.records.ink import InkRecord
from generator.records.record import Finding, Place, error, warning
from generator.records.referee.explanation import Played
from generator.records.repair.rough import misfit, rough_course
from generator.scanning import corrections
from generator.scanning.sheet_page import ScannedPage
from generator.scanning.ticks import add_headers

MOST_TAKEN_BACK = 4
"""If more faint moves than this end a game, the pencil was changed and nothing was rubbed out."""
MERE_TRACE = 0.2
"""Writing with less than this share of the usual darkness is left out without a word."""
OPENING = 10
"""The moves of a later page that show which game it continues."""


class Writing:
    """Moves are counted from 0 through all the pages, blank or not."""

    def __init__(self, pages: Sequence[ScannedPage]) -> None:
        self.pages, self.edition = pages, pages[0].edition
        notation = self.edition.notation
        self.per_row = notation.moves_per_row
        moves = [move for page in pages for move in page.moves]
        self.moves = corrections.with_replacements(moves, list(notation.box_words().values()))
        used = [at for at, move in enumerate(self.moves) if not move.is_blank]
        self._used_rows = set(map(self._row, used))
        self._covered = next((at for at, move in enumerate(moves) if move.covered), len(moves))
        end = min(max(used, default=-1) + 1, self._covered)
        self.candidates = [at for at in range(end) if self._row(at) in self._used_rows]
        """In any row that was used, as far as the sheet can be seen."""
        self._spare = corrections.spare_moves(self.moves, self.per_row)

    def _row(self, move: int) -> int:
        return move // self.per_row + 1

    def _with_ink(self, record: InkRecord, moves: Sequence[int], trust: float = 1) -> InkRecord:
        record.edition, row = self.edition, 0
        for entry, move in enumerate(moves):
            empty = [n for n in range(row + 1, self._row(move)) if n not in self._used_rows]
            if empty:
                record.gaps[entry] = len(empty) * self.per_row
                record.findings.append(warning("empty-row", Place(empty[0]), number=empty[0]))
            row, boxes = self._row(move), self.moves[move].boxes
            ink = [{word: trust * cost for word, cost in box.items()} for box in boxes]
            record.add_ink(ink, row, move)
        return record

    def _spare_entries(self, moves: Sequence[int]) -> dict[int, float]:
        return {entry: self._spare[at] for entry, at in enumerate(moves) if at in self._spare}

    def played(self, trust: float = 1) -> dict[int, Played]:
        """What a quick reading makes of each move, as far as it can follow the game."""
        if not self.candidates:
            return {}
        record = self._with_ink(InkRecord(""), self.candidates, trust)
        add_headers(record, self.pages, 0)
        course = rough_course(record, self._spare_entries(self.candidates))
        return {self.candidates[step.entry]: step for step in course if step.entry is not None}

    @cached_property
    def _played(self) -> dict[int, Played]:
        return self.played()

    @property
    def end(self) -> State | None:
        """The last position, unless the game could not be followed so far."""
        last = self._played.get(self.candidates[-1]) if self.candidates else None
        return last.after if last else None

    @property
    def is_over(self) -> bool:
        return self.end is not None and bool(self.edition.game.outcome(self.end))

    def misfit(self, start: State) -> float:
        """How much less likely than usual its first moves are, if they follow this position."""
        moves = self.candidates[:OPENING]
        return misfit(self._with_ink(InkRecord(""), moves), self._spare_entries(moves), start)

    def _counts(self, move: int) -> bool:
        if move not in self._spare:
            return True
        if move in self._played:
            return self._played[move].move is not None
        return self._spare[move] > corrections.STRAY_MARK

    def record(self, file: str, sheet: str) -> InkRecord:
        moves = list(filter(self._counts, self.candidates))
        while moves and self.moves[moves[-1]].is_blank:
            moves.pop()
        fading = corrections.fading_from([self.moves[move] for move in moves])
        faint = moves[fading:]
        if 0 < len(faint) <= MOST_TAKEN_BACK and not self.is_over:
            moves, faint = moves[:fading], []
        record = self._with_ink(InkRecord(file, sheet), moves)
        after = moves[-1] + 1 if moves else 0
        if faint:
            row = self._row(faint[0])
            record.findings.append(
                warning("faint-or-crossed-out", Place(row), "faint-moves", row=row)
            )
        record.findings += self._about_the_rest(after)
        record.box_pictures = [move.picture for move in self.moves]
        for page in reversed(self.pages):
            record.name_pictures |= page.name_pictures
        add_headers(record, self.pages, self._row(after))
        return record

    def _about_the_rest(self, first: int) -> Iterator[Finding]:
        """What comes after the last move that counts, if the game may go on there."""
        rest = self.moves[first : first + 2 * self.per_row]
        usual = corrections.usual_darkness(self.moves)
        for at, move in enumerate(rest, first):
            if at < self._covered and move.has_words and move.darkness > MERE_TRACE * usual:
                row = self._row(at)
                yield warning("faint-or-crossed-out", Place(row), "moves-left-out", row=row)
                break
        if self._covered < len(self.moves):
            row = self._row(self._covered)
            if any(move.has_words for move in self.moves[self._covered :]):
                yield error("unreadable", Place(row), "moves-covered", row=row)
            elif self._covered < first + len(rest):
                yield warning("row-hidden", Place(row), row=row)
