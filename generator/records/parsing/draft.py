"""One game while it is being read."""

import math
import re
from collections.abc import Iterator

from generator import limits
from generator.errors import BoardpressError
from generator.messages import Message
from generator.records.parsing import headers
from generator.records.parsing.claims import named_side, states_a_result
from generator.records.parsing.columns import ENDS_THE_GAME
from generator.records.parsing.lines import Item, LineReader
from generator.records.parsing.rows import check_numbers, put_in_order
from generator.records.record import Header, Line, Place, Record, Row, shortened, warning

GAME_NUMBER = re.compile(r"\W*(game|table|match|board)\s*(no\.?|#)?\s*\d+\W*", re.I)

Loose = list[tuple[Line, Item]]


class Draft:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.loose: Loose = []
        """Text below the last move. What follows shows if it is stray, a title or the result."""

    def place(self, line: Line, offset: int) -> Place:
        return Place.of(line, offset, self.record.tabular)

    def add_header(self, header: Header) -> None:
        key = headers.standard_key(header.key)
        if key != "result":
            self.record.headers[key] = header
        elif header.value:
            self.record.results.append(header)

    def add_title(self, line: Line, text: str, *, has_a_move: bool = False) -> None:
        record, title = self.record, " ".join(text.split())
        place = self.place(line, len(text) - len(text.lstrip()))
        if states_a_result(title, record.names, winner_only=True):
            record.results.append(Header("Result", title, place))
            return
        record.title.append(title)
        if ENDS_THE_GAME.search(title):
            record.findings.append(
                warning("doubtful-result", place, "result-in-title", text=shortened(text))
            )
        if has_a_move:
            record.findings.append(
                warning("stray-text", place, "move-in-title", text=shortened(text))
            )

    def add_familiar(self, lines: Iterator[Line], reader: LineReader) -> Line | None:
        """Most lines are a row's number and its moves, all in words that were read before.

        Takes such lines for as long as they come, and gives back the first that is not one.
        """
        entries, spots, rows = self.record.entries, self.record.spots, self.record.rows
        row_number, familiar = reader.familiar_numbers.get, reader.familiar_moves
        new = tuple.__new__
        last, count = rows[-1].number if rows else math.inf, len(entries)
        for line in lines:
            written = line[1].split()
            if not written or count > limits.MOVES_IN_A_GAME:
                return line
            if (number := row_number(written[0])) is not None:
                # A number alone may be the start of a move that a line break has cut in two.
                if number <= last or len(written) == 1:
                    return line
                del written[0]
            try:
                for word in written:
                    entries.append(familiar[word])
            except KeyError:
                del entries[count:]
                return line
            if number is not None:
                rows.append(new(Row, (last := number, count, line, 0)))
            spots.append((count, line, 0, number is not None))
            count = len(entries)
        return None

    def add(self, line: Line, item: Item, reader: LineReader) -> None:
        record = self.record
        if item.kind == "stray":
            self.loose.append((line, item))
        elif item.kind == "side":
            record.labels[len(record.entries)] = item.value
        elif item.kind == "move":
            self._settle(results=False)
            record.add_entry(reader.entry(item), line, item.start)
            if len(record.entries) > limits.MOVES_IN_A_GAME:
                most = limits.MOVES_IN_A_GAME
                raise BoardpressError(Message("too-many-moves", most=most))
        elif not self._goes_on_with_row(item.value):
            record.rows.append(Row(item.value, len(record.entries), line, item.start))

    def _goes_on_with_row(self, number: int) -> bool:
        """`12. E7-D6` and `12... E5-D4` are one row."""
        rows, entries = self.record.rows, self.record.entries
        same = bool(rows) and rows[-1].number == number
        return same and len(entries) - rows[-1].first_entry < self.record.moves_per_row

    def is_over_at(self, items: list[Item], next_number: int | None = None) -> bool:
        """Whether the moves that start with these items are another game's."""
        rows = self.record.rows
        moves = sum(item.kind == "move" for item in items)
        if not (moves and self.record.entries):
            return False
        if items[0].kind != "row" or not rows:
            headed = (item.value or GAME_NUMBER.fullmatch(item.text) for _, item in self.loose)
            return (items[0].kind, items[0].value) == ("row", 1) or any(headed)
        misread_number = next_number == rows[-1].number + 2 or not rows[-1].number
        return (
            items[0].value == 1
            and not misread_number
            and not (moves == 1 and self._goes_on_with_row(1))
        )

    def _settle(self, *, results: bool) -> None:
        record = self.record
        for line, item in self.loose:
            place = self.place(line, item.start)
            if results and states_a_result(item.text, record.names):
                record.results.append(Header("Result", item.text, place))
            else:
                record.findings.append(warning("stray-text", place, text=shortened(item.text)))
        self.loose = []

    def next_draft(self) -> "Draft":
        """Whole lines of text below these moves are the next game's title and headers."""
        record = self.record
        following = Draft(Record(record.file, record.sheet, tabular=record.tabular))
        last, loose, self.loose = (
            record.spot_of(len(record.entries) - 1)[0][0] if record.entries else 0,
            self.loose,
            [],
        )
        for line, item in loose:
            if line[0] <= last or states_a_result(item.text, record.names):
                self.loose.append((line, item))
            elif item.value:
                following.add_header(item.value)
            else:
                following.add_title(line, item.text)
        return following

    def finished(self) -> Record:
        record = self.record
        self._settle(results=True)
        first = record.header("first")
        put_in_order(record, named_side(first, record.names) if first else None)
        check_numbers(record)
        return record
