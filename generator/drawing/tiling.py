"""How a poster is shared out among sheets.

Where two sheets meet, the first has a tab to glue and the second a tab to cut off. Both tabs lie
inside the printable area, and carry the instructions.
"""

from typing import NamedTuple

from generator.drawing.paper import MARGIN, Paper
from generator.drawing.shapes import Box

TAB = 10.0


class Tile(NamedTuple):
    number: int
    row: int
    column: int
    window: Box
    """The part of the poster that shows on this sheet once it is assembled."""
    place: Box
    """Where on the sheet that part is."""


class Tiling(NamedTuple):
    sheet: Paper
    columns: int
    rows: int

    @property
    def sheets(self) -> int:
        return self.columns * self.rows

    @property
    def largest_poster(self) -> Paper:
        room = self.sheet.printable
        width, height = (
            count * length - 2 * TAB * (count - 1) + 2 * MARGIN
            for count, length in ((self.columns, room.width), (self.rows, room.height))
        )
        return Paper(self.sheet.name, width, height)

    def tiles(self, poster: Paper) -> list[Tile]:
        """The poster is centred on the sheets, so that the seams fall evenly."""
        room, largest = self.sheet.printable, self.largest_poster
        across = _spans(self.columns, room.width, (poster.width - largest.width) / 2)
        down = _spans(self.rows, room.height, (poster.height - largest.height) / 2)
        return [
            Tile(
                row * self.columns + column + 1,
                row,
                column,
                Box(x, y, width, height),
                Box(room.x + (TAB if column else 0), room.y + (TAB if row else 0), width, height),
            )
            for row, (y, height) in enumerate(down)
            for column, (x, width) in enumerate(across)
        ]


def _spans(count: int, room: float, offset: float) -> list[tuple[float, float]]:
    spans, start = [], MARGIN + offset
    for place in range(count):
        neighbours = [other for other in (place - 1, place + 1) if 0 <= other < count]
        length = room - TAB * len(neighbours)
        spans.append((start, length))
        start += length
    return spans
