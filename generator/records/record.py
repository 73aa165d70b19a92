"""What reading produces: games as they were written, and findings about them."""

from bisect import bisect_right
from itertools import takewhile
from typing import Literal, NamedTuple, cast

from generator.base.messages import Message
from generator.editions import Edition
from generator.model.game import Move, Side, State

SIDE_KEYS = tuple((side, side.key) for side in Side)

Names = dict[Side, str]
"""The players'."""

Line = tuple[int, str]
"""A line's number and text. A table's row is a line with a tab between its boxes."""


class Place(NamedTuple):
    line: int = 1
    column: int = 1
    """A character's, or in a table a box's, counted from 1."""
    cell: str | None = None
    """The address in a table, such as C7."""

    @classmethod
    def of(cls, line: Line, offset: int, tabular: bool) -> "Place":
        if not tabular:
            return cls(line[0], offset + 1)
        column = rest = line[1].count("\t", 0, offset) + 1
        letters = ""
        while rest:
            rest, digit = divmod(rest - 1, 26)
            letters = chr(ord("A") + digit) + letters
        return cls(line[0], column, f"{letters}{line[0]}")


class Finding(NamedTuple):
    severity: Literal["error", "warning"]
    rule: str
    message: Message
    place: Place
    ply: int | None = None
    assumed: bool = False
    """It rests on a guess about an earlier fault."""
    why: Message | None = None
    """For an illegal move, the message's last part: why this move breaks the rule."""
    state: State | None = None
    move: Move | None = None
    cells: tuple[int, ...] = ()


def error(rule: str, place: Place, text: str = "", /, **facts: object) -> Finding:
    return Finding("error", rule, Message(text or rule, **facts), place)


def warning(rule: str, place: Place, text: str = "", /, **facts: object) -> Finding:
    return error(rule, place, text, **facts)._replace(severity="warning")


def shortened(text: str) -> str:
    """A user's text, fit to quote in a message."""
    text = " ".join("".join(c if c.isprintable() else " " for c in text[:200]).split())
    return text if len(text) <= 60 else f"{text[:59]}…"


class Header(NamedTuple):
    key: str
    value: str
    place: Place


class Aside(NamedTuple):
    """Text that a person can see, and that is no part of the game as read."""

    text: str
    place: Place


class Entry(NamedTuple):
    """One move as it stands on the sheet."""

    text: str
    move: Move | None
    """None if it cannot be read."""
    clean: str
    """The move in written form, if it can be read."""
    typed: str = ""
    """Its words in the file, in lower case."""


LineOffset = tuple[Line, int]
"""A line, and an offset in it."""


class Row(NamedTuple):
    number: int
    first_entry: int
    line: Line
    offset: int


class Record:
    """One game as it was written."""

    def __init__(self, file: str, sheet: str = "", *, tabular: bool = False) -> None:
        self.file, self.sheet, self.tabular = file, sheet, tabular
        self.edition: Edition | None = None
        self.bell = False
        """It was played to the bell, so a plain win in an unfinished game is a win on time."""
        self.title: list[str] = []
        self.headers: dict[str, Header] = {}
        """By key in lower case."""
        self.implied: dict[str, str] = {}
        """The game and edition that a title names. A header overrules them."""
        self.results: list[Header] = []
        self.entries: list[Entry] = []
        self.spots: list[LineOffset] = []
        self.rows: list[Row] = []
        self.labels: dict[int, Side] = {}
        """The side that is written in front of an entry."""
        self.gaps: dict[int, int] = {}
        """How many moves the row numbers say are missing in front of an entry."""
        self.findings: list[Finding] = []
        self.used: list[tuple[Line, str]] = []
        """The text, beside the moves, that it was made from. The audit looks through the rest."""
        self.set_aside: list[Aside] = []
        self.has_unread_play = False
        """Something in it looks like play, and is not among the entries."""
        self.unknown_layout: Place | None = None
        """Where it shows that the entries are not the moves as their writer meant them."""
        self.result_in_doubt = False
        """Other text may change what its results mean, or they may be another game's."""

    @property
    def is_a_game(self) -> bool:
        """Not so a class list, a holiday picture or a file that could not be opened."""
        described = any(self.header(key) for key in ("game", "edition", "position"))
        return bool(self.entries or self.names or self.results or described or self.has_unread_play)

    def header(self, key: str) -> str:
        return self.headers[key].value if key in self.headers else ""

    @property
    def names(self) -> Names:
        headers = self.headers
        return {
            side: headers[key].value
            for side, key in SIDE_KEYS
            if key in headers and headers[key].value
        }

    @property
    def moves_per_row(self) -> int:
        return self.edition.notation.moves_per_row if self.edition else 1

    def legible_moves(self) -> list[Move]:
        """As far as the first that cannot be read."""
        moves = cast("list[Move]", [entry.move for entry in self.entries])
        return moves if all(moves) else list(takewhile(bool, moves))

    def add_entry(self, entry: Entry, line: Line, offset: int) -> None:
        self.spots.append((line, offset))
        self.entries.append(entry)

    def spot_of(self, entry: int) -> LineOffset:
        return self.spots[entry]

    def place_of(self, entry: int) -> Place:
        return Place.of(*self.spot_of(entry), self.tabular)

    def place_of_row(self, row: Row) -> Place:
        return Place.of(row.line, row.offset, self.tabular)

    def row_of(self, entry: int) -> int:
        """The row's number as written, or as it would have been."""
        before = bisect_right(self.rows, entry, key=lambda row: row.first_entry)
        if before:
            return self.rows[before - 1].number
        return entry // self.moves_per_row + 1
