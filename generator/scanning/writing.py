"""The handwriting of one game, on one page or several, as a record for the referee."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np

from generator.model.game import Move
from generator.records.ink import BLANK, InkRecord, Spellings
from generator.records.record import Place, warning
from generator.scanning.page import ScannedPage
from generator.scanning.pixels import Floats
from generator.scanning.spelling import EMPTY, BoxSpeller
from generator.scanning.ticks import add_headers


class Writing:
    """Moves are counted from 0 through all the pages, blank or not."""

    def __init__(self, pages: Sequence[ScannedPage]) -> None:
        self.pages, self.edition, slots = pages, pages[0].edition, pages[0].layout.slots
        words = self.edition.notation.box_words()
        self.spellers = [BoxSpeller(part, words[part], slots[part]) for part in slots]
        self.scores = np.vstack([page.seen.scores for page in pages])
        self._edges = [0, *accumulate(slots.values())]
        self.room = len(self.scores) // self._edges[-1]
        self.written = [move for move in range(self.room) if self._has_ink(move)]

    def _slots_of(self, move: int) -> Iterator[tuple[BoxSpeller, slice]]:
        """For each of a move's boxes."""
        first = move * self._edges[-1]
        for speller, (start, end) in zip(self.spellers, pairwise(self._edges), strict=True):
            yield speller, slice(first + start, first + end)

    def marks_of(self, move: int, played: Move) -> dict[int, int]:
        """The mark in each of a move's slots, if this is what it says."""
        marks: dict[int, int] = {}
        words = self.edition.notation.in_boxes(played)
        for (speller, slots), word in zip(self._slots_of(move), words, strict=True):
            marks.update(enumerate(speller.placed(word, -self.scores[slots]), slots.start))
        return marks

    def _boxes(self, move: int, scores: Floats) -> list[Spellings]:
        return [speller.box(-scores[slots]) for speller, slots in self._slots_of(move)]

    def _has_ink(self, move: int) -> bool:
        boxes = [(speller, self.scores[slots]) for speller, slots in self._slots_of(move)]
        return any(
            (scores.argmax(1) != EMPTY).any() and speller.box(-scores)[BLANK] > 0
            for speller, scores in boxes
        )

    def _row(self, move: int) -> int:
        return move // self.edition.notation.moves_per_row + 1

    @property
    def entered(self) -> list[int]:
        """The moves that become entries: in any row that was used, up to the last one written."""
        rows, end = set(map(self._row, self.written)), max(self.written, default=-1) + 1
        return [move for move in range(end) if self._row(move) in rows]

    def record(self, file: str, sheet: str, scores: Floats) -> InkRecord:
        record, last = InkRecord(file, sheet), -1
        record.edition = self.edition
        record.box_pictures = [picture for page in self.pages for picture in page.pictures]
        for entry, move in enumerate(self.entered):
            if move > last + 1:
                row = self._row(last + 1)
                record.gaps[entry] = move - last - 1
                record.findings.append(warning("empty-row", Place(row), number=row))
            record.add_ink(self._boxes(move, scores), self._row(move), move)
            last = move
        if self._is_hidden(last + 1):
            row = self._row(last + 1)
            record.findings.append(warning("row-hidden", Place(row), row=row))
        for page in reversed(self.pages):
            record.name_pictures |= page.name_pictures
        add_headers(record, self.pages, self._row(last + 1))
        return record

    def _is_hidden(self, move: int) -> bool:
        for page in self.pages:
            if move in page.hidden:
                return True
            move -= len(page.pictures)
        return False
