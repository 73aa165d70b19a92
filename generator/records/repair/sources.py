"""Records as the decoder's evidence."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from itertools import pairwise

from generator.editions import Edition
from generator.model.game import State
from generator.records.decoding.alignment import Match
from generator.records.decoding.boxes import Inked
from generator.records.decoding.decoder import Decoding, decode
from generator.records.decoding.evidence import Evidence
from generator.records.decoding.habits import habits_of
from generator.records.decoding.sheet import Sheet
from generator.records.decoding.slips import AGAINST_RESULT, Speller
from generator.records.decoding.typed import Typed
from generator.records.ink import InkRecord
from generator.records.record import Record
from generator.records.referee.endings import ending_of
from generator.records.repair.settling import rulings

NARROW = 24
"""Hypotheses kept for two sheets, which leave fewer open, or for a photograph, to save time."""
SECOND_TRY = 100
"""And for a photograph whose game was lost sight of."""
STRAINED = 4.0
"""A reading that the ink speaks against by more than this is worth a look at the paper."""


class Sources:
    """One or more sheets of one game."""

    def __init__(self, edition: Edition, records: Sequence[Record]) -> None:
        self.edition, self.records = edition, records
        self._habits, self._speller = habits_of(edition), Speller(edition.game.grid)
        self.sheets = [self.sheet(record) for record in records]

    def sheet(self, record: Record) -> Sheet:
        notation = self.edition.notation
        evidence: list[Evidence]
        gaps = record.gaps
        if isinstance(record, InkRecord):
            evidence = [Inked(boxes, notation, self._speller) for boxes in record.ink]
            for entry in record.certain:
                evidence[entry] = Typed(record.entries[entry], self.edition, self._speller)
        else:
            distinct = dict.fromkeys(record.entries)
            typed = {entry: Typed(entry, self.edition, self._speller) for entry in distinct}
            evidence = [typed[entry] for entry in record.entries]
            gaps = _short_rows(record) | gaps
        return Sheet(evidence, gaps, rulings(record, notation)[0], notation, self._habits)

    def decode(self, starts: Sequence[State], width: int | None = None) -> Decoding:
        game = self.edition.game

        def ending(state: State) -> float:
            verdicts = [ending_of(record, game, state).verdict for record in self.records]
            return AGAINST_RESULT * verdicts.count("wrong-result")

        lone_typed = len(self.records) == 1 and not isinstance(self.records[0], InkRecord)
        usual = self._habits.width if lone_typed else NARROW
        decoding = decode(game, self._habits, self.sheets, starts, ending, width or usual)
        if decoding.complete or width or not isinstance(self.records[0], InkRecord):
            return decoding
        return decode(game, self._habits, self.sheets, starts, ending, SECOND_TRY)


def _short_rows(record: Record) -> dict[int, int]:
    """Where rows are full as a rule, a short one in the middle has probably lost a move."""
    firsts = [row.first_entry for row in record.rows]
    lengths = {start: end - start for start, end in pairwise(firsts)}
    full = record.moves_per_row
    if Counter(lengths.values())[full] * 2 <= len(lengths):
        return {}
    return {start + n: full - n for start, n in lengths.items() if start and 0 < n < full}


def as_read(record: Record, sheet: Sheet, matches: Sequence[Match]) -> tuple[Record, list[int]]:
    """The record with what its ink says in the light of this game, and the strained entries."""
    if not isinstance(record, InkRecord):
        return record, []
    read, strained = copy(record), []
    read.entries, read.spots = list(record.entries), list(record.spots)
    for match in matches:
        if match.step and match.entry is not None and match.entry not in record.certain:
            evidence = sheet.evidence[match.entry]
            assert isinstance(evidence, Inked)
            entry, strain = evidence.read(match.step.move)
            read.entries[match.entry] = entry
            read.spots[match.entry] = (record.spot_of(match.entry)[0][0], entry.text), 0
            if strain > STRAINED and match.slot not in sheet.rulings:
                strained.append(match.entry)
    return read, strained
