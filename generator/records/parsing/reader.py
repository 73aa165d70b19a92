"""A sheet's lines → records: what each line is, and where each game starts."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from generator.records.formats.sheets import Sheet
from generator.records.parsing import headers
from generator.records.parsing.columns import Columns, is_heading
from generator.records.parsing.comments import Comments
from generator.records.parsing.detection import EditionDetector
from generator.records.parsing.draft import Draft
from generator.records.parsing.lines import Item, LineReader
from generator.records.parsing.prose import (
    is_doubtful_title,
    is_prose,
    is_title,
    with_junk_as_moves,
)
from generator.records.parsing.tokens import is_only_cells
from generator.records.record import Header, Line, Record, error

LINES_TO_TELL_BY = 12
RULED_OR_BLANK = re.compile(r"[\s|:=_,;.\"'+–—-]*")
STARTS_LIKE_A_MOVE = re.compile(r"\?|\w{1,2}\s?\d|\d ")
MOST_JOINED = 8


class Reader:
    """Reads one sheet. A game is handed over as soon as the next one begins."""

    def __init__(self, file: str, sheet: Sheet, detector: EditionDetector) -> None:
        self.detector, self.source = detector, iter(sheet.lines)
        self.ahead: deque[Line] = deque()
        self.comments, self.columns = Comments(tabular=sheet.tabular), Columns()
        self.draft = Draft(Record(file, sheet.name, tabular=sheet.tabular))
        self.draft.record.findings += sheet.findings
        self.lines: LineReader | None = None
        self.done: list[Record] = []
        self.last_blank = 0

    def records(self) -> Iterator[Record]:
        while line := self._next_unfamiliar():
            self._read(line)
            yield from self.done
            self.done.clear()
        record = self.draft.record
        self._note_open_brace(self.comments.open_at)
        if record.entries or record.headers or record.results or record.title or record.findings:
            self._tell()
            yield self.draft.finished()

    def _next_unfamiliar(self) -> Line | None:
        draft, ahead = self.draft, self.ahead
        plain = not (self.comments.open_at or self.columns.changes or draft.loose)
        if not (self.lines and plain and draft.record.entries):
            return ahead.popleft() if ahead else next(self.source, None)
        lines = chain((ahead.popleft() for _ in range(len(ahead))), self.source)
        return draft.add_familiar(lines, self.lines)

    def _note_open_brace(self, brace: tuple[Line, int] | None) -> None:
        if brace:
            self.draft.record.findings.append(
                error("unreadable", self.draft.place(*brace), "open-comment")
            )

    def _peek(self, count: int) -> list[str]:
        self.ahead.extend(islice(self.source, max(0, count - len(self.ahead))))
        return [text for _, text in islice(self.ahead, count)]

    def _below(self) -> str:
        return self.ahead[0][1] if self.ahead else "".join(self._peek(1))

    def _next_game(self) -> None:
        self._tell()
        following = self.draft.next_draft()
        self.done.append(self.draft.finished())
        self.draft = following

    def _tell(self) -> None:
        """A game without moves has only its headers to go by."""
        record = self.draft.record
        if record.edition is None:
            record.edition, findings = self.detector.edition(record, [])
            record.findings += findings

    def _read(self, line: Line) -> None:
        if self.comments.open_at and "{" in line[1].partition("}")[0]:
            self._note_open_brace(self.comments.open_at)
            self.comments.open_at = None
        text, record = self.comments.strip(line), self.draft.record
        if RULED_OR_BLANK.fullmatch(text):
            self.last_blank = line[0]
        elif found := self._headers(text):
            for key, value, offset in found:
                self._add_header(line, Header(key, value, self.draft.place(line, offset)))
        elif is_heading(text, record.names.values()):
            self.columns = Columns(text)
        else:
            self._read_moves(line, self.columns.arranged(text))

    def _headers(self, text: str) -> list[headers.Found]:
        if (
            (keys := headers.keys_across(text))
            and (below := self._peek(1))
            and not self.detector.holds_moves(below[0])
        ):
            values = self.ahead.popleft()[1].split("\t")
            return [(key, value, 0) for key, value in zip(keys, values, strict=False) if key]
        if not (found := headers.find_headers(text)):
            return []
        labelled = [value for key, value, _ in found if headers.may_label_moves(key)]
        if any(
            self.detector.holds_moves(value) or self._is_spoilt_move(value) for value in labelled
        ):
            return []
        key, value, offset = found[-1]
        while headers.goes_on(key, value, self._below()):
            value = f"{value} {self.ahead.popleft()[1]}".strip()
        return [*found[:-1], (key, value, offset)]

    def _is_spoilt_move(self, value: str) -> bool:
        """`Black: ?` is an unknown name, unless the moves around it have their sides in front."""
        if not STARTS_LIKE_A_MOVE.match(value):
            return False
        below = headers.find_headers(self._below())
        among_moves = self.draft.record.labels or any(is_only_cells(found[1]) for found in below)
        return bool(among_moves) or is_only_cells(value)

    def _add_header(self, line: Line, header: Header) -> None:
        key, record = headers.standard_key(header.key), self.draft.record
        known = key in headers.OTHER_NAMES
        if record.entries and not known:
            self.draft.loose.append(
                (line, Item("stray", f"{header.key}: {header.value}", 0, header))
            )
            return
        if record.rows and record.header(key) == header.value and self._rows_go_on():
            return
        begins = bool(record.entries) or (known and record.header(key) not in ("", header.value))
        if key == "result":
            # A game has one result, so another that stands apart heads the next game.
            apart = self.last_blank == line[0] - 1 and any(map(str.strip, self._peek(5)))
            begins = bool(record.entries and record.results and apart)
        if begins:
            self._next_game()
            self.columns = Columns()
        self.draft.add_header(header)

    def _read_moves(self, line: Line, text: str) -> None:
        record = self.draft.record
        if self.lines and record.entries:
            items = self.lines.items(text, record.names)
            if is_prose(items):
                self.draft.loose.append(
                    (line, Item("stray", text.strip(), len(text) - len(text.lstrip())))
                )
                return
            if not self.draft.is_over_at(items, self._next_number()):
                self._add(line, text, items)
                return
            self._next_game()
            record = self.draft.record
        coming = [text, *self._peek(LINES_TO_TELL_BY)]
        edition, findings = self.detector.edition(record, coming)
        self.lines = self.detector.line_reader(record.edition or edition)
        items = self.lines.items(text, record.names)
        if not record.rows and is_title(items, self._next_number()):
            self.draft.add_title(line, text, has_a_move=is_doubtful_title(items, text))
        else:
            if record.edition is None:
                record.edition = edition
                record.findings += findings
            record.columns = self.columns.sides
            self._add(line, text, items)

    def _next_number(self) -> int | None:
        found = re.match(r"\W*([0-9]{1,6})\b", "\n".join(self._peek(3)))
        return int(found[1]) if found else None

    def _rows_go_on(self) -> bool:
        """Whether the next row has the next number, as after the headers of a second page."""
        found = re.search(r"^\W*([0-9]{1,6})\b", "\n".join(self._peek(8)), re.M)
        return found is not None and int(found[1]) == self.draft.record.rows[-1].number + 1 > 2

    def _add(self, line: Line, text: str, items: list[Item]) -> None:
        assert self.lines
        self.lines.learn(text, items)
        record, (text, items) = self.draft.record, self._run_on(text, items)
        numbered = bool(record.rows or not record.entries)
        items = with_junk_as_moves(
            items, text, self.lines.notation.moves_per_row, numbered=numbered
        )
        for place, item in enumerate(items):
            if place and item.kind == "row" and self.draft.is_over_at(items[place : place + 3]):
                if record.tabular:
                    at = self.draft.place(line, item.start)
                    record.findings.append(error("unreadable", at, "games-side-by-side"))
                self._next_game()
                self.draft.record.edition = record.edition
            self.draft.add(line, item, self.lines)

    def _run_on(self, text: str, items: list[Item]) -> tuple[str, list[Item]]:
        """A move that a line break has cut in two is put together again."""
        assert self.lines
        names = self.draft.record.names
        for _ in range(MOST_JOINED if not self.draft.record.tabular else 0):
            below = self._below()
            cut_short = items and items[-1].kind == "move" and items[-1].value is None
            if not (cut_short or re.match(r"\s*([a-z]|[A-Z][a-z]{2}|-\w)", below)) or re.search(
                "[#{]", below
            ):
                break
            apart = items + self.lines.items(below, names)
            joined = self.lines.items(f"{text} {below}", names)
            if sum(item.value is None for item in joined) >= sum(
                item.value is None for item in apart
            ):
                break
            text, items = f"{text} {self.ahead.popleft()[1]}", joined
        return text, items
