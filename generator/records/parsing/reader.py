"""A sheet's lines → records: what each line is, and where each game starts.

A line is a row of moves, column headings, headers, a title or a remark. Nothing is passed over
but punctuation and what its writer marked as an aside.
"""

import re
from collections.abc import Iterator

from generator.records.formats.sheets import Sheet
from generator.records.parsing import headers
from generator.records.parsing.claims import mentions_a_result, states_a_result
from generator.records.parsing.columns import Columns, is_heading
from generator.records.parsing.detection import EditionDetector
from generator.records.parsing.draft import Draft, Loose
from generator.records.parsing.headers import (
    REFEREE_KEYS,
    SIDE_KEYS,
    Found,
    standard_key,
)
from generator.records.parsing.line_breaks import continuation, with_next_lines
from generator.records.parsing.lookahead import Lookahead
from generator.records.parsing.remarks import SIGNS, Remarks
from generator.records.parsing.scanner import (
    MOVE,
    NUMBER,
    ROW,
    SIDE,
    SPOILT,
    STRAY,
    Piece,
    Scanner,
    kinds,
    may_name_a_cell,
)
from generator.records.parsing.titles import is_prose, is_title, may_hold_a_move
from generator.records.parsing.untangling import is_only_moves, scanned, untangled
from generator.records.record import Header, Line, Place, Record, error, shortened, warning

LINES_TO_TELL_BY = 12
ONE_WORD_OR_A_NUMBER = re.compile(r"\W*+(\d|\w++\W*+$)|.*\?")
RULED_OR_BLANK = re.compile(r"[\s|:=_,;.\"'+>*–—-]*+")


class Reader:
    """Reads one sheet. A game is handed over as soon as the next one begins."""

    def __init__(self, file: str, sheet: Sheet, detector: EditionDetector) -> None:
        self.detector, self.lines = detector, Lookahead(sheet.lines)
        self.remarks = Remarks(tabular=sheet.tabular)
        self.draft = Draft(Record(file, sheet.name, tabular=sheet.tabular))
        self.sheet_findings = sheet.findings
        self.columns: Columns | None = None
        self.scanner: Scanner | None = None
        """It is known from a game's first move on."""
        self.done: list[Record] = []
        self.last_blank = 0
        self.last_row = False

    def records(self) -> Iterator[Record]:
        self.draft.record.findings += self.sheet_findings
        lines = iter(self.lines)
        while line := self._next_untidy_line(lines):
            self._read(line)
            yield from self.done
            self.done.clear()
        self._close_brace()
        draft, record = self.draft, self.draft.record
        if (
            record.entries
            or record.headers
            or record.results
            or draft.titles
            or record.findings
            or draft.loose
        ):
            yield self._finished()

    def _next_untidy_line(self, lines: Iterator[Line]) -> Line | None:
        """Within a game, a line that is only its next row goes straight into the draft."""
        pending = self.remarks.open_at or self.draft.loose or (self.columns and self.columns.matter)
        if self.scanner is None or pending or not self.draft.record.entries:
            return next(lines, None)
        return self.detector.tidy_rows(self.scanner).add(lines, self.draft.record)

    def _read(self, line: Line) -> None:
        text = line[1]
        if self.remarks.open_at or SIGNS.search(text):
            text = self._without_remarks(line)
        if RULED_OR_BLANK.fullmatch(text):
            self.last_blank = line[0]
        elif not (
            self._continues_a_move(line, text) or self._heading(text) or self._headers(line, text)
        ):
            self._row(line, text)

    # Remarks

    def _without_remarks(self, line: Line) -> str:
        if self.remarks.open_at and "{" in line[1].partition("}")[0]:
            self._close_brace()
        names = list(self.draft.record.names.values())
        for key, value, _ in [] if self.remarks.open_at else headers.find_headers(line[1]):
            if line[1].lstrip().startswith("[") or standard_key(key) in SIDE_KEYS:
                names += [] if self._labels_moves(value) else [re.sub(r"\s#\s.*", "", value)]
        return self.remarks.blanked(line, names)

    def _close_brace(self) -> None:
        if self.remarks.open_at:
            place = self.draft.place(*self.remarks.open_at)
            self.draft.record.findings.append(error("unreadable", place, "open-comment"))
            self.remarks.open_at = None

    # Headings and headers

    def _heading(self, text: str) -> bool:
        record = self.draft.record
        if not is_heading(text, record.names.values()):
            return False
        below = self.lines.next_written()
        if record.entries and not below:
            return False
        self.columns = Columns(text, below, record.names, self._has_a_move)
        return True

    def _scanners(self) -> Iterator[Scanner]:
        """That of this game or, before its first move, one for each game."""
        if self.scanner is not None:
            return iter([self.scanner])
        return map(self.detector.scanner, self.detector.candidates(self.draft.record)[0])

    def _is_only_moves(self, text: str) -> bool:
        record = self.draft.record
        return may_name_a_cell(text) and any(
            is_only_moves(scanned(each, text[:1000], record.names)) for each in self._scanners()
        )

    def _shapes(self, text: str) -> Iterator[str]:
        """What a text is made of, in each game that it may belong to."""
        if may_name_a_cell(text) or ONE_WORD_OR_A_NUMBER.match(text):
            yield from (kinds(scanner.pieces(text[:1000])) for scanner in self._scanners())

    def _has_a_move(self, text: str) -> bool:
        return any(MOVE in shape or set(shape) == {SPOILT} for shape in self._shapes(text))

    def _labels_moves(self, value: str) -> bool:
        """`Black: E25-D20` is a move. `Black: ?` is a name, unless the moves around have labels."""
        shapes = [shape.lstrip(ROW + NUMBER) for shape in self._shapes(value)]
        if any(shape[:1] == MOVE for shape in shapes):
            return True
        if not any(shape[:1] == SPOILT for shape in shapes):
            return False
        below = (found.value for found in headers.find_headers(self.lines.below()))
        return bool(
            re.match(r"\w+\d ?[-–>]|\d+ [a-z]\d", value, re.I)
            or self.draft.record.labels
            or (self.columns and "side" in self.columns.roles)
            or any(shape[:1] == MOVE for value in below for shape in self._shapes(value))
        )

    def _headers(self, line: Line, text: str) -> bool:
        found = headers.find_headers(text) or self._bare_name(text)
        if not found or self._is_only_moves(text):
            return False
        may_label = (each for each in found if headers.may_label_moves(each.key))
        under_keys = (
            self.columns and "header" in self.columns.roles and not headers.is_key(found[0].key)
        )
        if under_keys or any(self._labels_moves(each.value) for each in may_label):
            return False
        last = found[-1]
        while headers.goes_on(last, self.lines):
            last = last._replace(value=f"{last.value} {self.lines.take().strip(' >')}".strip())
        for each in (*found[:-1], last):
            if self._add_header(line, each):
                self.columns = None
        return True

    def _bare_name(self, text: str) -> list[Found]:
        found, record = headers.bare_name(text), self.draft.record
        if not found or mentions_a_result(text, {}):
            return []
        below = headers.bare_name(self.lines.below())
        paired = below and standard_key(below.key) != standard_key(found.key)
        second = (
            len(record.names) == 1
            and not record.entries
            and not record.header(standard_key(found.key))
        )
        return [found] if paired or second else []

    def _add_header(self, line: Line, found: Found) -> bool:
        """Gives whether it began another game."""
        draft, record = self.draft, self.draft.record
        meant = headers.misspelt_key(found.key)
        key, value = meant or standard_key(found.key), found.value
        if value and headers.is_part_of_its_result(found.key):
            value = f"{found.key}: {value}"
        header = Header(found.key, value, draft.place(line, found.start))
        if record.entries and key not in REFEREE_KEYS:
            draft.loose.append(Loose(f"{header.key}: {header.value}", header.place, header))
            return False
        if record.rows and record.header(key) == value and self._rows_go_on():
            return False
        if key == "result":
            # A game has one result, so another that stands apart heads the next game.
            apart = self.last_blank == line[0] - 1 and any(map(str.strip, self.lines.coming(5)))
            begins = bool(record.entries and record.results and apart)
        else:
            begins = bool(record.entries) or draft.has_other_value(key, header)
        if begins:
            self._next_game()
        if meant:
            facts = {"key": shortened(found.key), "meant": meant.capitalize()}
            self.draft.record.findings.append(
                warning("unknown-key", header.place, "misspelt-key", **facts)
            )
        self.draft.add_header(key, header)
        return begins

    def _rows_go_on(self) -> bool:
        """Whether the next row has the next number, as after the headers of a second page."""
        return self.lines.next_number(8) == self.draft.record.rows[-1].number + 1 > 2

    # Rows

    def _continues_a_move(self, line: Line, text: str) -> bool:
        record = self.draft.record
        if self.scanner is None or self.draft.loose or record.tabular or not record.entries:
            return False
        if not (found := continuation(self.scanner, record.entries[-1], text)):
            return False
        record.entries[-1], start = found
        self._moves(line, " " * start + text[start:])
        return True

    def _row(self, line: Line, text: str) -> None:
        columns = self.columns
        if not (columns and columns.matter and (columns.edge in text or columns.game_to_a_row)):
            self._moves(line, text)
            return
        if not columns.has_moves and (
            self._has_a_move(text) and MOVE in "".join(self._shapes(text))
        ):
            self.columns = None
            self._moves(line, text)
            return
        boxes = columns.sorted_out(text, self._is_a_side)
        record = self.draft.record
        if columns.game_to_a_row and (record.entries or self.last_row):
            self._next_game()
        self.last_row = columns.game_to_a_row
        self._headers_in_row(line, boxes.headers)
        before = len(self.draft.record.entries)
        self._moves(line, boxes.moves)
        record = self.draft.record
        short = len(record.entries) - before in range(record.moves_per_row)
        for start, remark in boxes.remarks:
            self._remark(Loose(remark.strip(), self.draft.place(line, start)), short)

    def _is_a_side(self, text: str) -> bool:
        scanner = next(self._scanners())
        shape = kinds(scanned(scanner, text, self.draft.record.names))
        return shape == SIDE or MOVE in shape

    def _headers_in_row(self, line: Line, found: list[Found]) -> None:
        """A table may repeat its game's headers on every row, or give the result on the last."""
        record = self.draft.record
        keyed = [(standard_key(each.key), each) for each in found]
        telling = (Header(f.key, f.value, Place()) for _, f in keyed)
        if any(
            self.draft.has_other_value(key, header)
            for (key, _), header in zip(keyed, telling, strict=True)
        ):
            self._next_game()
        for key, each in keyed:
            record = self.draft.record
            known = (
                [result.value for result in record.results]
                if key == "result"
                else [record.header(key)]
            )
            if each.value not in known and (key == "result" or not record.header(key)):
                self.draft.add_header(
                    key, Header(each.key, each.value, self.draft.place(line, each.start))
                )

    def _remark(self, remark: Loose, row_is_short: bool) -> None:
        """A box of notes is never moves, but one that is only a move or a result is not skipped."""
        record, text = self.draft.record, shortened(remark.text)
        if states_a_result(remark.text, record.names):
            self.draft.loose.append(remark)
        elif mentions_a_result(remark.text, record.names):
            record.findings.append(
                warning("doubtful-result", remark.place, "result-in-remark", text=text)
            )
        elif (
            row_is_short
            and self._has_a_move(remark.text)
            and re.search(r"\d-", remark.text)
            and not re.search(r"[^\W\d]{2}", remark.text)
        ):
            record.findings.append(error("unreadable", remark.place, "move-in-remark", text=text))
        elif any(set(shape) == {MOVE} for shape in self._shapes(remark.text)):
            record.findings.append(warning("stray-text", remark.place, "move-in-remark", text=text))

    def _moves(self, line: Line, text: str) -> None:
        if not text.strip():
            return
        if self.scanner is None and not self._begin_moves(line, text):
            return
        scanner, record = self.scanner, self.draft.record
        assert scanner is not None
        pieces = scanned(scanner, text, record.names)
        if record.entries and is_prose(pieces):
            place = self.draft.place(line, len(text) - len(text.lstrip()))
            self.draft.loose += [Loose(text.strip(), place)] * (
                STRAY in kinds(pieces) or SIDE in kinds(pieces)
            )
            return
        if not record.tabular:
            text, pieces = with_next_lines(scanner, text, pieces, self.lines, record.names)
        numbered = bool(record.rows or not record.entries)
        self._add(line, text, untangled(scanner, pieces, tabular=record.tabular, numbered=numbered))

    def _begin_moves(self, line: Line, text: str) -> bool:
        """Settle the edition, unless this line is a title in every game that it could be."""
        record, detector = self.draft.record, self.detector
        editions, findings = detector.candidates(record)
        next_number = self.lines.next_number(3)
        readings = {e.source: scanned(detector.scanner(e), text, record.names) for e in editions}
        titles = {
            source for source, pieces in readings.items() if is_title(pieces, text, next_number)
        }
        if len(titles) < len(editions):
            edition = detector.best_fit(
                editions, record, [text, *self.lines.coming(LINES_TO_TELL_BY)]
            )
            if edition.source not in titles:
                record.edition, self.scanner = edition, detector.scanner(edition)
                record.findings += findings
                return True
        place = self.draft.place(line, len(text) - len(text.lstrip()))
        doubtful = any(may_hold_a_move(pieces, text) for pieces in readings.values())
        self.draft.titles.append(Loose(text.strip(), place, has_a_move=doubtful))
        return False

    def _add(self, line: Line, text: str, pieces: list[Piece]) -> None:
        draft = self.draft
        if not draft.record.entries:
            draft.columns = self.columns
        elif pieces and (draft.loose or pieces[0].number == 1) and self._is_over_at(pieces):
            self._next_game()
            self._moves(line, text)
            return
        at = start = 0
        for place in range(2, len(pieces)):
            if pieces[place].number == 1 and pieces[place].kind == ROW:
                at = self.draft.add(line, text, pieces[start:place], at)
                start = place
                self._split_line(line, pieces[place : place + 3], at)
        self.draft.add(line, text, pieces[start:] if start else pieces, at)

    def _split_line(self, line: Line, pieces: list[Piece], at: int) -> None:
        """Row numbers start again within a line."""
        if not self._is_over_at(pieces):
            return
        record, scanner = self.draft.record, self.scanner
        if record.tabular:
            place = self.draft.place(line, at + len(pieces[0].gap))
            record.findings.append(error("unreadable", place, "games-side-by-side"))
        self._next_game()
        self.draft.record.edition, self.scanner = record.edition, scanner

    def _is_over_at(self, pieces: list[Piece]) -> bool:
        """Whether the moves that start with these pieces are another game's."""
        record, moves = self.draft.record, sum(piece.entry is not None for piece in pieces)
        if not (moves and record.entries):
            return False
        starts_again = pieces[0].kind == ROW and pieces[0].number == 1
        if pieces[0].kind != ROW or not record.rows:
            return starts_again or self.draft.is_headed()
        last = record.rows[-1].number
        misread_number = self.lines.next_number(3) == last + 2 or not last
        same_row = moves == 1 and last == 1 and self.draft.row_has_room()
        return starts_again and not misread_number and not same_row

    # Games

    def _finished(self) -> Record:
        record, scanner = self.draft.record, self.scanner
        if scanner is None:
            editions, findings = self.detector.candidates(record)
            texts = [header.value for header in record.headers.values()]
            record.edition = self.detector.best_fit(editions, record, texts)
            record.findings += findings
            scanner = self.detector.scanner(record.edition)
        return self.draft.finished(scanner)

    def _next_game(self) -> None:
        following = self.draft.next_draft()
        self.done.append(self._finished())
        self.draft, self.scanner = following, None
