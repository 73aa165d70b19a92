"""What was read off one page of a score sheet, as plain data."""

from typing import TYPE_CHECKING, NamedTuple

from generator.editions import Edition
from generator.model.game import Side
from generator.records.ink import BLANK, SCRIBBLE, STROKE, Spellings, likeliest
from generator.score_sheet.codes import Names, PageId

if TYPE_CHECKING:
    from generator.scanning.network import Seen

NO_WORDS = (BLANK, SCRIBBLE, STROKE)


class ScannedMove(NamedTuple):
    """The boxes for one move, used or not."""

    boxes: list[Spellings]
    darkness: float
    """Of the writing, from 0 to 1."""
    covered: bool
    picture: bytes

    @property
    def words(self) -> list[str]:
        return [likeliest(box) for box in self.boxes]

    @property
    def is_blank(self) -> bool:
        return self.covered or not any(self.words)

    @property
    def has_words(self) -> bool:
        return not self.covered and any(word not in NO_WORDS for word in self.words)

    @property
    def is_whole(self) -> bool:
        """Its first box has a word, and its second a word or the stroke for staying."""
        first, second, *_ = self.words
        return first not in NO_WORDS and second not in (BLANK, SCRIBBLE)


class ScannedPage(NamedTuple):
    id: PageId
    edition: Edition
    names: Names
    moves: list[ScannedMove]
    ticked: dict[str, list[str]]
    """The answers to each question whose boxes could all be seen."""
    name_pictures: dict[Side, bytes]
    seen: "list[Seen] | None" = None
    """For each kind of box, while the writer's hand may still be learnt from it."""

    @property
    def is_used(self) -> bool:
        return any(self.ticked.values()) or any(move.has_words for move in self.moves)

    @property
    def is_full(self) -> bool:
        """There is writing in the last row."""
        last_row = self.moves[-self.edition.notation.moves_per_row :]
        return not all(move.is_blank for move in last_row)
