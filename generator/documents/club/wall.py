"""Lists for the wall, in type as large as their length allows."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.club.pairing import Round
from generator.club.standings import Player
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import POINT, Page, Path, Shape, line, rectangle
from generator.drawing.style import Style
from generator.drawing.type import Align, Face
from generator.editions import Edition

LOWEST_ROW, LOWEST_LARGE_ROW, HIGHEST_ROW = 7.0, 10.0, 16.0
TYPE_IN_A_ROW = 0.5


class Column(NamedTuple):
    key: str
    share: float
    align: Align = "left"
    face: Face = "regular"


TABLES = [Column("table", 0.14, "centre", "display"), Column("black", 0.43), Column("white", 0.43)]
STANDINGS = [
    Column("place", 0.14, "centre", "display"),
    Column("name", 0.54),
    Column("played", 0.16, "centre"),
    Column("points", 0.16, "centre", "bold"),
]


def pairing_pages(
    edition: Edition, style: Style, paper: Paper, paired: Round, number: int | None = None
) -> list[Page]:
    """A lesson has no round's number, and its odd child joins the last table."""
    say = style.words("club")
    heading = say("round", round=number) if number else say("seating")
    odd = say("bye" if number else "third", name=paired.bye, table=len(paired.tables))
    rows = [(str(table), black, white) for table, black, white in paired.tables]
    return _pages(Layout(edition, style, paper, heading), TABLES, rows, odd if paired.bye else "")


def standings_pages(
    edition: Edition,
    style: Style,
    paper: Paper,
    standings: Sequence[tuple[int, Player]],
    heading: str,
) -> list[Page]:
    rows = [(str(place), each.name, str(each.played), each.score) for place, each in standings]
    note = style.words("club")("scoring")
    return _pages(Layout(edition, style, paper, heading), STANDINGS, rows, note)


def _pages(
    layout: Layout, columns: Sequence[Column], rows: Sequence[Sequence[str]], note: str
) -> list[Page]:
    style, colours, say = layout.style, layout.style.colours, layout.style.words("club")
    head, below = layout.body.top(9)
    foot, room = below.foot(12, 1)
    lowest = LOWEST_LARGE_ROW if style.large_print else LOWEST_ROW
    on_a_page = ceil(len(rows) / ceil(len(rows) / (room.height // lowest)))
    height = min(HIGHEST_ROW, room.height / on_a_page)
    size = max(12, height * TYPE_IN_A_ROW / POINT)
    pages = []
    for start in range(0, len(rows), on_a_page):
        shapes: list[Shape] = [line((room.x, room.y), (room.right, room.y), colours.accent, 0.6)]
        boxes, rest, shown = head, room, rows[start : start + on_a_page]
        for key, share, align, _ in columns:
            box, boxes = boxes.left(room.width * share)
            text, ink = say(key), colours.accent
            shapes.append(style.type.label(text, box.inset(2, 0), 14, "bold", ink, align))
        for number, row in enumerate(shown):
            boxes, rest = rest.top(height)
            if number % 2:
                shapes.append(Path(rectangle(boxes), colours.wash))
            shapes.append(line((rest.x, rest.y), (rest.right, rest.y), colours.rule, 0.15))
            for text, (_, share, align, face) in zip(row, columns, strict=True):
                box, boxes = boxes.left(room.width * share)
                shapes.append(
                    style.type.fitted(
                        text, box.inset(2, 0), size, face, align=align, leading=1.05, down=0.5
                    )
                )
        under = foot._replace(y=rest.y + 1)
        shapes.append(style.type.fitted(note, under, 15, "italic", align="centre", down=0.5))
        pages.append(layout.page(shapes, bookmarks=[layout.heading] * (not start)))
    return pages
