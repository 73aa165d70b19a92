"""Column headings, and what they say about the rows below them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from generator.game import Side
from generator.records.parsing.tokens import fold, is_only_cells

REMARKS = {"note", "notes", "comment", "comments", "remark", "remarks"}
HEADINGS = REMARKS.union(
    """turn row move moves no nr number n black white b w from to first second st nd player players
    side roll die dice path square cell fight ant queen mantis pushed walk mover defender s ply
    game name""".split()  # noqa: SIM905
)
NOT_MOVES = ({"game"}, {"player"}, {"name"})
SIDE_NAME = re.compile(r"\b(black|white)\b")
CELL_NAME = re.compile(r"\b[A-Za-z][0-9]{1,2}\b")
ENDS_THE_GAME = re.compile(r"\b(wins|won|resign(s|ed)|draw)\b", re.I)


def is_heading(text: str, names: Iterable[str]) -> bool:
    """Whether a line is nothing but column headings, which may use the players' names."""
    if CELL_NAME.search(text):
        return False
    allowed = HEADINGS.union(*(re.findall(r"[^\W\d_]+", fold(name)) for name in names))
    plain = re.sub(r"(?<=player)\s*[12]\b|\b[12](?=st|nd)", "", fold(text))
    found = re.findall(r"[^\W_]+|\?", plain)
    return bool(found) and all(word in allowed for word in found)


class Columns:
    def __init__(self, heading: str = "") -> None:
        found = SIDE_NAME.findall(fold(heading))
        self.sides = [Side[name.upper()] for name in dict.fromkeys(found)]
        self.changes: dict[int, int | None] = {}
        """For a box that is not read as it stands: the box to read instead, or none."""
        if "\t" not in heading:
            return
        boxes = [set(re.findall("[a-z0-9]+", box)) for box in fold(heading).split("\t")]
        for place, (box, following) in enumerate(pairwise([*boxes, set()])):
            numbers_last = place == len(boxes) - 1 > 1 and box in ({"turn"}, {"row"})
            origin = box - {"to"} | {"from"}
            to_first = "to" in box and following == origin and origin not in boxes[:place]
            square_first = box in ({"square"}, {"path"}, {"to"}) and following in (
                {"roll"},
                {"die"},
            )
            if box & REMARKS or box in NOT_MOVES or numbers_last:
                self.changes[place] = None
            elif to_first or (square_first and following not in boxes[:place]):
                self.changes |= {place: place + 1, place + 1: place}

    def arranged(self, text: str) -> str:
        """A row in the order of a move's parts, and without its remarks.

        A move or a result is kept even among the remarks, where it is easily typed by mistake.
        """
        if not self.changes:
            return text
        boxes, arranged = dict(enumerate(text.split("\t"))), []
        for place, box in boxes.items():
            source = self.changes.get(place, place)
            kept = (
                box if source is None and (is_only_cells(box) or ENDS_THE_GAME.search(box)) else ""
            )
            arranged.append(kept if source is None else boxes.get(source, ""))
        return "\t".join(arranged)
