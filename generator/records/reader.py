"""A sheet's lines → records: where each game starts, which game it is, and what each line is."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice

from generator import limits
from generator.errors import BoardpressError
from generator.records import headers
from generator.records.comments import Comments
from generator.records.lines import Item, LineReader
from generator.records.record import (
    Entry,
    Header,
    Line,
    Place,
    Record,
    Row,
    error,
    shortened,
    warning,
)
from generator.records.results import named_side, read_claim
from generator.records.rows import check_numbers, put_in_order
from generator.records.sheets import Sheet
from generator.records.telling import Teller
from generator.wording import words

GAME_NUMBER = re.compile(r"\W*(game|table|match|board)\s*(no\.?|#)?\s*\d+\W*", re.I)


class Reader:
    """Reads one sheet. A game is handed over as soon as the next one begins."""

    def __init__(self, file: str, sheet: Sheet, teller: Teller) -> None:
        self.file, self.sheet, self.teller = file, sheet, teller
        self.source = iter(sheet.lines)
        self.ahead: deque[Line] = deque()
        self.comments = Comments()
        self.done: list[Record] = []
        self.loose: list[tuple[Line, Item]] = []
        """Text below the last move. What comes next shows whether it is a title or a result."""
        self.last_filled = 0
        self.record = Record(file, sheet.name, tabular=sheet.tabular)
        self.record.findings += sheet.findings
        self.lines: LineReader | None = None

    def records(self) -> Iterator[Record]:
        while line := self.ahead.popleft() if self.ahead else next(self.source, None):
            if not self._read_familiar(line):
                self._read(line)
            if self.done:
                yield from self.done
                self.done.clear()
        if self.comments.open_at:
            self.record.findings.append(
                error("unreadable", self._place(*self.comments.open_at), "open-comment")
            )
        self._settle_loose(at_end=True)
        record = self.record
        if record.entries or record.headers or record.results or record.title or record.findings:
            yield self._finished()

    def _peek(self, count: int) -> list[Line]:
        self.ahead.extend(islice(self.source, max(0, count - len(self.ahead))))
        return list(islice(self.ahead, count))

    def _place(self, line: Line, offset: int) -> Place:
        return Place.of(line, offset, self.sheet.tabular)

    def _read_familiar(self, line: Line) -> bool:
        """Most lines are a row number and moves, all in words that have been read before."""
        record = self.record
        if self.lines is None or not record.entries or self.loose or self.comments.open_at:
            return False
        text = line[1]
        try:
            found = [(self.lines.familiar[word], word) for word in text.split()]
        except KeyError:
            return False
        offset = 0
        for item, word in found:
            offset = text.find(word, offset)
            if item.kind == "move":
                record.entries.append(Entry(item.text, item.value, line, offset))
            elif offset == 0 and record.rows and item.value > record.rows[-1].number:
                record.rows.append(Row(item.value, len(record.entries), line, offset))
            else:
                return self._unread(line)
            offset += len(word)
        if found:
            self.last_filled = line[0]
        self._check_length()
        return True

    def _unread(self, line: Line) -> bool:
        for items in (self.record.entries, self.record.rows):
            while items and items[-1].line is line:
                items.pop()
        return False

    def _check_length(self) -> None:
        if len(self.record.entries) > limits.MOVES_IN_A_GAME:
            raise BoardpressError(words("findings")("too-many-moves", most=limits.MOVES_IN_A_GAME))

    def _read(self, line: Line) -> None:
        text = self.comments.strip(line)
        if not re.search(r"[^\s|:=_,;.\"'+–—-]", text):
            return
        if found := self._headers(line, text):
            for key, value, offset in found:
                self._add_header(line, Header(key, value, self._place(line, offset)))
        elif headers.is_heading(text, self.record.names.values()):
            self.record.columns = self.record.columns or headers.heading_sides(text)
        else:
            self._read_moves(line, text)
        self.last_filled = line[0]

    def _headers(self, line: Line, text: str) -> list[headers.Found]:
        if (keys := headers.keys_across(text)) and self._peek(1):
            values = self.ahead[0][1].split("\t")
            if not self.teller.holds_moves(self.ahead[0][1]):
                self.ahead.popleft()
                return [(key, value, 0) for key, value in zip(keys, values, strict=False) if key]
        found = headers.find_headers(text)
        for key, value, _ in found:
            key = headers.standard_key(key)
            labels_moves = key in ("black", "white") or not (
                key in headers.OTHER_NAMES or key in headers.PLAIN_KEYS
            )
            if labels_moves and self.teller.holds_moves(value):
                return []
        return found

    def _add_header(self, line: Line, header: Header) -> None:
        key = headers.standard_key(header.key)
        if self.record.entries:
            if key not in headers.OTHER_NAMES:
                self.loose.append((line, Item("stray", f"{header.key}: {header.value}", 0, header)))
                return
            apart = self.record.results and line[0] > self.last_filled + 1
            if key != "result" or (apart and any(text.strip() for _, text in self._peek(5))):
                self._next_game()
        elif key in headers.OTHER_NAMES and key in self.record.headers:
            self._next_game()
        if key != "result":
            self.record.headers[key] = header
        elif header.value:
            self.record.results.append(header)

    def _read_moves(self, line: Line, text: str) -> None:
        record = self.record
        if self.lines and record.entries:
            items = self.lines.items(text, record.names)
            if not self._starts_again(items[0] if items else None, items):
                self._add(line, text, items)
                return
            self._next_game()
        coming = [text, *(text for _, text in self._peek(12))]
        self.lines = self.teller.line_reader(self.teller.edition(self.record, coming)[0])
        items = self.lines.items(text, self.record.names)
        if _is_title(items):
            self._add_title(line, text, items)
        else:
            self._tell(coming)
            self._add(line, text, items)

    def _tell(self, coming: list[str]) -> None:
        if self.record.edition is None:
            self.record.edition, findings = self.teller.edition(self.record, coming)
            self.record.findings += findings

    def _add_title(self, line: Line, text: str, items: list[Item]) -> None:
        title, place = " ".join(text.split()), self._place(line, len(text) - len(text.lstrip()))
        claim = read_claim(title, self.record.names)
        if claim.winner is not None and len(title.split()) > len(
            self.record.header(claim.winner.key).split() or [0]
        ):
            self.record.results.append(Header("Result", title, place))
            return
        self.record.title.append(title)
        if any(item.kind == "move" and item.value is not None for item in items):
            self.record.findings.append(
                warning("stray-text", place, "move-in-title", text=shortened(text))
            )

    def _starts_again(self, item: Item | None, items: list[Item]) -> bool:
        """Row 1 begins a game, unless it only goes on with the first row or fills a gap."""
        if item is None or item.kind != "row" or item.value != 1:
            return False
        record = self.record
        assert record.edition
        room_in_row = len(record.entries) < record.edition.notation.moves_per_row
        moves = sum(other.kind == "move" for other in items)
        return moves > 0 and not (room_in_row and moves == 1)

    def _add(self, line: Line, text: str, items: list[Item]) -> None:
        assert self.lines
        if self.record.entries and _is_prose(items):
            start = len(text) - len(text.lstrip())
            self.loose.append((line, Item("stray", text.strip(), start)))
            return
        if self.loose and self._loose_begins_game(items):
            self._next_game()
            self._read_moves(line, text)
            return
        self.lines.learn(text, items)
        for place, item in enumerate(items):
            if item.kind == "stray":
                self.loose.append((line, item))
                continue
            if item.kind == "move":
                self._settle_loose(at_end=False)
            if place and self.record.entries and self._starts_again(item, items[place : place + 3]):
                edition = self.record.edition
                self._next_game()
                self.record.edition = edition
            self._add_item(line, item)
        self._check_length()

    def _add_item(self, line: Line, item: Item) -> None:
        record = self.record
        if item.kind == "move":
            record.entries.append(Entry(item.text, item.value, line, item.start))
        elif item.kind == "side":
            record.labels[len(record.entries)] = item.value
        else:
            assert record.edition
            last = record.rows[-1] if record.rows else None
            room = (
                last
                and len(record.entries) - last.first_entry < record.edition.notation.moves_per_row
            )
            if not (last and room and last.number == item.value):
                record.rows.append(Row(item.value, len(record.entries), line, item.start))

    def _loose_begins_game(self, items: list[Item]) -> bool:
        """A header or `Game 2` below the moves begins a game, unless the rows count on past it."""
        counts_on = items and items[0].kind == "row" and self.record.rows
        return not counts_on and any(
            item.value is not None or GAME_NUMBER.fullmatch(item.text) for _, item in self.loose
        )

    def _settle_loose(self, *, at_end: bool) -> None:
        record = self.record
        for line, item in self.loose:
            place = self._place(line, item.start)
            if at_end and record.entries and _is_result(item.text, record):
                record.results.append(Header("Result", item.text, place))
            elif _fills_a_slot(record, line, item, at_end):
                record.entries.append(Entry(item.text, None, line, item.start))
            else:
                record.findings.append(warning("stray-text", place, text=shortened(item.text)))
        self.loose = []

    def _next_game(self) -> None:
        """Whole lines of text above the new game are its title; the rest stays with the old one."""
        record = self.record
        last = record.entries[-1].line[0] if record.entries else 0
        above = [
            (line, item)
            for line, item in self.loose
            if line[0] > last and not _is_result(item.text, record)
        ]
        self.loose = [pair for pair in self.loose if pair not in above]
        self._settle_loose(at_end=True)
        self.done.append(self._finished())
        self.record = Record(self.file, self.sheet.name, tabular=self.sheet.tabular)
        for line, item in above:
            if isinstance(item.value, Header):
                self.record.headers[headers.standard_key(item.value.key)] = item.value
            else:
                self._add_title(line, item.text, [])

    def _finished(self) -> Record:
        self._tell([])
        record = self.record
        put_in_order(record, named_side(record.header("first"), record.names))
        check_numbers(record)
        return record


def _is_prose(items: list[Item]) -> bool:
    """Words with no move among them, although a number or a name like A4 may be."""
    kinds = [item.kind for item in items]
    readable = any(item.kind == "move" and item.value is not None for item in items)
    return "stray" in kinds and not readable and kinds[0] not in ("row", "move", "side")


def _is_title(items: list[Item]) -> bool:
    moves = [item for item in items if item.kind == "move"]
    prose = sum(len(item.text.split()) for item in items if item.kind == "stray")
    if [(item.kind, item.value) for item in items[:1]] == [("row", 1)] and not prose:
        return False
    if not prose and any(re.fullmatch(r"[?\s]+|.*[A-Za-z]\d.*", move.text) for move in moves):
        return (
            all(move.value is None for move in moves)
            and len(items) == 1
            and items[0].text.isalnum()
        )
    readable = sum(move.value is not None for move in moves)
    numbered = bool(items) and items[0].kind == "row" and items[0].value == 1 and bool(moves)
    return not numbered and (readable == 0 or prose > readable)


def _is_result(text: str, record: Record) -> bool:
    claim = read_claim(text, record.names)
    bare_name = claim.kind == "win" and not re.search(r"(?i)\b(w[io]n|beat|los|vict|defeat)", text)
    return claim.kind != "doubtful" and not bare_name


def _fills_a_slot(record: Record, line: Line, item: Item, at_end: bool) -> bool:
    """Whether stray text stands where a numbered row lacks a move."""
    rows = [row for row in record.rows[-2:] if row.line is line]
    if not rows or record.edition is None:
        return False
    width = record.edition.notation.moves_per_row
    in_row = len(record.entries) - rows[-1].first_entry
    one_a_row = (
        len(record.rows) > 2 and record.rows[-2].first_entry - record.rows[-3].first_entry == 1
    )
    a_remark = at_end and in_row and re.search(r"(?i)[a-z]{2}[aeiou]|[aeiou][a-z]{2}", item.text)
    return in_row < (1 if one_a_row else width) and not a_remark
