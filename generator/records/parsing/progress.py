"""Where the reading of one sheet has got to."""

import re
from collections.abc import Iterator

from generator.records.formats.sheets import Tab
from generator.records.parsing.between_games import Breaks
from generator.records.parsing.columns import Columns
from generator.records.parsing.detection import EditionDetector
from generator.records.parsing.draft import Draft
from generator.records.parsing.lookahead import Lookahead
from generator.records.parsing.remarks import Remarks
from generator.records.parsing.scanner import MOVE, SPOILT, Scanner, kinds, may_name_a_cell
from generator.records.parsing.untangling import is_only_moves, scanned
from generator.records.record import Record

ONE_WORD_OR_A_NUMBER = re.compile(r"\W*+(\d|\w++\W*+$)|.*\?")


class Progress:
    def __init__(self, file: str, sheet: Tab, detector: EditionDetector) -> None:
        self.detector, self.lines = detector, Lookahead(sheet.lines)
        self.remarks = Remarks(tabular=sheet.tabular)
        self.draft = Draft(Record(file, sheet.name, tabular=sheet.tabular))
        self.draft.record.findings += sheet.findings
        self.columns: Columns | None = None
        self.scanner: Scanner | None = None
        """It is known from a game's first move on."""
        self.done: list[Record] = []
        self.breaks = Breaks()
        self.row_was_a_game = False

    def scanners(self) -> Iterator[Scanner]:
        """That of this game or, before its first move, one for each game."""
        if self.scanner is not None:
            return iter([self.scanner])
        return map(self.detector.scanner, self.detector.candidates(self.draft.record)[0])

    def is_only_moves(self, text: str) -> bool:
        record = self.draft.record
        return may_name_a_cell(text) and any(
            is_only_moves(scanned(each, text[:1000], record.names)) for each in self.scanners()
        )

    def shapes(self, text: str) -> Iterator[str]:
        """What a text is made of, in each game that it may belong to."""
        if (has_a_cell := may_name_a_cell(text)) or ONE_WORD_OR_A_NUMBER.match(text):
            # Above the moves, a lone word is a name, whatever it means in another language.
            scan = Scanner.pieces if has_a_cell or self.scanner else Scanner.english_pieces
            yield from (kinds(scan(scanner, text[:1000])) for scanner in self.scanners())

    def has_a_move(self, text: str) -> bool:
        return any(MOVE in shape or set(shape) == {SPOILT} for shape in self.shapes(text))

    def finished(self) -> Record:
        record, scanner = self.draft.record, self.scanner
        if scanner is None:
            editions, findings = self.detector.candidates(record)
            texts = [header.value for header in record.headers.values()]
            record.edition = self.detector.best_fit(editions, record, texts)
            record.findings += findings
            scanner = self.detector.scanner(record.edition)
        return self.draft.finished(scanner)

    def next_game(self) -> None:
        following = self.draft.next_draft(self.breaks)
        self.done.append(self.finished())
        self.draft, self.scanner = following, None
