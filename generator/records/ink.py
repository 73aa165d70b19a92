"""A record that was read from a picture: for each box, how likely each word is."""

from collections.abc import Mapping, Sequence

from generator.base.errors import BoardpressError
from generator.model.game import Side
from generator.model.notation import AnyNotation
from generator.records.record import Entry, Record, Row

BLANK, SCRIBBLE, STROKE = "", "?", "-"

Spellings = Mapping[str, float]
"""What may be written in a box, each with minus the natural logarithm of its probability."""


def likeliest(box: Spellings) -> str:
    return min(box, key=box.__getitem__)


def entry_of(notation: AnyNotation, words: Sequence[str]) -> Entry:
    """The move that has these words in its boxes."""
    text = notation.from_boxes(words)
    try:
        move = notation.parse_move(text)
    except BoardpressError:
        return Entry(text, None, "")
    return Entry(text, move, notation.format_move(move))


class InkRecord(Record):
    """Its entries are only the likeliest words, until the referee has read it by the rules."""

    def __init__(self, file: str, sheet: str = "") -> None:
        super().__init__(file, sheet)
        self.ink: list[Sequence[Spellings]] = []
        """For each entry, the notation's boxes in order."""
        self.boxes: list[int] = []
        """For each entry, which of the sheet's moves it is, from 0 through all the pages."""
        self.box_pictures: list[bytes] = []
        """The boxes of each of the sheet's moves, used or not, cut out as PNG."""
        self.name_pictures: dict[Side, bytes] = {}
        self.files: list[str] = [file]
        """All that the game's pages are in."""
        self.certain: set[int] = set()
        """The entries that a person read off the paper."""

    @property
    def pictures(self) -> dict[int, bytes]:
        """Of each entry."""
        return {
            entry: self.box_pictures[box]
            for entry, box in enumerate(self.boxes)
            if box < len(self.box_pictures)
        }

    def add_ink(self, boxes: Sequence[Spellings], row: int, box: int) -> None:
        """A finding about this move will give its row as the line."""
        assert self.edition
        entry = entry_of(self.edition.notation, list(map(likeliest, boxes)))
        line = (row, entry.text)
        if not self.rows or self.rows[-1].number != row:
            self.rows.append(Row(row, len(self.entries), line, 0))
        self.add_entry(entry, line, 0)
        self.ink.append(boxes)
        self.boxes.append(box)
