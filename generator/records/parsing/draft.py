"""One game while it is being read. Whatever it is handed is used, or ends up in a finding."""

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.model.game import Side
from generator.records.parsing import headers
from generator.records.parsing.between_games import (
    MOST_RESULTS,
    Breaks,
    Loose,
    numbers_a_game,
    results_of_the_next_game,
)
from generator.records.parsing.claims import (
    mentions_a_result,
    named_side,
    states_a_result,
    with_manner,
)
from generator.records.parsing.columns import Columns
from generator.records.parsing.leftovers import header_findings
from generator.records.parsing.naming import first_side, game_and_edition, players
from generator.records.parsing.rows import MOST_WARNINGS, check_rows, put_in_order
from generator.records.parsing.scanner import ROW, SIDE, SIDE_BEFORE, Scanner, Token
from generator.records.record import Header, Line, Place, Record, Row, error, shortened, warning
from generator.text.vocabulary import RECORDS

TELLING_TITLES = 8
"""Further lines of text above the moves are prose."""
UNREAD_MOVES = ("move-in-title", "move-in-header", "move-in-remark")


class Draft:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.titles: list[Loose] = []
        self.loose: list[Loose] = []
        """What stands below the last move."""
        self.repeated: list[Header] = []
        """Headers that said again what was known. They may prove to head another game."""
        self.columns: Columns | None = None

    def place(self, line: Line, offset: int) -> Place:
        return Place.of(line, offset, self.record.tabular)

    def is_empty(self) -> bool:
        record = self.record
        read = (record.entries, record.headers, record.results, record.findings)
        return not any((*read, self.titles, self.loose))

    def has_other_value(self, key: str, header: Header) -> bool:
        """Whether this header must be another game's, although this one has no moves yet."""
        telling = (
            key in headers.REFEREE_KEYS or key in RECORDS["keys"]["numbering"] or self.repeated
        )
        return (
            bool(telling)
            and self.record.header(key) not in ("", header.value)
            and bool(header.value)
        )

    def add_header(self, key: str, header: Header) -> None:
        known = self.record.header(key)
        if key == "result":
            self.record.results += [header] * bool(header.value)
        elif known and known == header.value:
            self.repeated.append(header)
        elif header.value or not known:
            value = "; ".join(filter(None, [known, header.value]))
            self.record.headers[key] = header._replace(value=value)

    def add_title(self, title: Loose) -> None:
        self.titles.append(title)
        if len(self.titles) <= TELLING_TITLES:
            self.record.implied |= game_and_edition(title.text)

    def add(self, line: Line, text: str, pieces: list[Token], at: int = 0) -> int:
        """Add pieces that start at this offset in the line's text, and give where they end."""
        record = self.record
        entries, rows, spots = record.entries, record.rows, record.spots
        for kind, gap, typed, number, entry in pieces:
            start = at + len(gap)
            at = start + len(typed)
            if entry:
                if self.loose:
                    self._settle(results=False)
                entries.append(entry)
                spots.append((line, start))
            elif kind == ROW:
                if not (rows and rows[-1].number == number and self.row_has_room()):
                    rows.append(Row(number, len(entries), line, start))
            elif kind in (SIDE, SIDE_BEFORE):
                self._label(len(entries) - (kind == SIDE_BEFORE), Side(number), line, start)
            else:
                self.loose.append(Loose(text[start:at], self.place(line, start)))
        if len(entries) > limits.MOVES_IN_A_GAME:
            raise BoardpressError(Message("too-many-moves", most=limits.MOVES_IN_A_GAME))
        return at

    def _label(self, entry: int, side: Side, line: Line, start: int) -> None:
        if self.record.labels.setdefault(entry, side) is not side:
            self.record.findings.append(
                warning("wrong-side", self.place(line, start), "both-sides")
            )

    def row_has_room(self) -> bool:
        """`12. E7-D6` and `12... E5-D4` are one row, as is a numbered turn for each named side."""
        record, first = self.record, self.record.rows[-1].first_entry
        room = len(Side) if first in record.labels else record.moves_per_row
        return len(record.entries) - first < room

    def is_headed(self) -> bool:
        """Whether the text below the moves is the heading of another game."""
        return any(loose.header or numbers_a_game(loose.text) for loose in self.loose)

    def _is_a_result(self, text: str) -> bool:
        record = self.record
        return len(record.results) < MOST_RESULTS and states_a_result(text, record.names)

    def _settle(self, *, results: bool) -> None:
        record = self.record
        for text, place, header, _ in self.loose:
            if results and header and headers.is_key(header.key):
                self.add_header(headers.standard_key(header.key), header)
            elif results and self._is_a_result(text):
                record.results.append(Header("Result", text, place))
            elif len(record.findings) < MOST_WARNINGS:
                record.findings.append(warning("stray-text", place, text=shortened(text)))
        self.loose = []

    def next_draft(self, breaks: Breaks) -> "Draft":
        """Whole lines of text below these moves are the next game's title and headers."""
        record = self.record
        following = Draft(Record(record.file, record.sheet, tabular=record.tabular))
        self._name_the_players()
        moved = results_of_the_next_game(record, self.loose, breaks)
        following.record.results += moved.values()
        record.results = [result for result in record.results if result.place not in moved]
        last = record.spots[-1][0][0] if record.entries else 0
        below, self.loose = [each for each in self.loose if each.place not in moved], []
        for loose in below:
            stated = len(self.loose) < MOST_RESULTS and states_a_result(loose.text, record.names)
            if loose.place.line <= last or stated:
                self.loose.append(loose)
            elif loose.header:
                following.add_header(headers.standard_key(loose.header.key), loose.header)
            else:
                following.add_title(loose)
        for header in [] if record.entries else self.repeated:
            following.add_header(headers.standard_key(header.key), header)
        return following

    def _name_the_players(self) -> None:
        for text, place, *_ in self.titles[:TELLING_TITLES]:
            for key, name in ({} if self.record.names else players(text)).items():
                self.add_header(key, Header(key.capitalize(), name, place))

    def _settle_manner(self) -> None:
        record = self.record
        if record.results and (manner := record.header(headers.MANNER)):
            last = record.results[-1]
            if whole := with_manner(last.value, manner):
                record.results[-1] = last._replace(value=whole)
                del record.headers[headers.MANNER]

    def _settle_titles(self) -> None:
        record = self.record
        self._name_the_players()
        for text, place, *_ in self.titles[:TELLING_TITLES]:
            if (first := first_side(text, record.names)) is not None:
                self.add_header("first", Header("First", first.key.capitalize(), place))
        for text, place, _, has_a_move in self.titles:
            if self._is_a_result(text):
                record.results.insert(0, Header("Result", text, place))
                continue
            record.title.append(" ".join(text.split()))
            if len(record.findings) >= MOST_WARNINGS:
                continue
            if has_a_move:
                record.findings.append(
                    warning("stray-text", place, "move-in-title", text=shortened(text))
                )
            elif mentions_a_result(text, record.names):
                record.findings.append(
                    warning("doubtful-result", place, "result-in-title", text=shortened(text))
                )

    def finished(self, scanner: Scanner) -> Record:
        record = self.record
        self._settle_titles()
        self._settle(results=True)
        self._settle_manner()
        record.findings += header_findings(record, scanner)
        if not record.entries:
            unread = next((f for f in record.findings if f.message.key in UNREAD_MOVES), None)
            record.findings += [error("unreadable", unread.place, "no-move-read")] if unread else []
        first = record.header("first")
        put_in_order(record, self.columns, named_side(first, record.names) if first else None)
        check_rows(record)
        return record
