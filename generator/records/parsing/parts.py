"""What the passes hand on: a line, or some of its boxes, and what it is."""

from typing import Final, Literal, NamedTuple

from generator.records.parsing.headers import Found
from generator.records.parsing.tables import Table
from generator.records.record import Line

PLAY: Final = "play"
SCRAP: Final = "scrap"
"""Numbers and spoilt moves. It is play if it stands among play."""
WORDY: Final = "wordy"
"""A move among other words. It is play if the game is written that way."""
TEXT: Final = "text"
HEADERS: Final = "headers"
VALUE: Final = "value"
"""The rest of the header above it."""
HEADINGS: Final = "headings"
"""Of columns. Its text is those of them that were understood."""
COLUMNS: Final = "columns"
"""Headers that a table has beside its moves, and may repeat on every row."""
NEW_GAME: Final = "new game"
"""The headers of a row that is a whole game."""
NOTE: Final = "note"
"""A box of notes, or a panel beside the moves. It never parts two games."""
Kind = Literal[
    "play", "scrap", "wordy", "text", "headers", "value", "headings", "columns", "new game", "note"
]

new = tuple.__new__
"""Each line makes several named tuples, and the generated constructors are slow."""

Gap = Literal["", "blank", "ruled"]


class Seen(NamedTuple):
    """A line with writing on it."""

    line: Line
    text: str
    """With spaces in place of its comments, so that all else keeps its column."""
    gap: Gap
    """What parts it from the writing above."""


class Part(NamedTuple):
    kind: Kind
    seen: Seen
    text: str
    """With spaces in place of the line's other parts."""
    headers: tuple[Found, ...] = ()
    table: Table | None = None
    """That which these headings begin."""
