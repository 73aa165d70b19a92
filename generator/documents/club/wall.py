"""Lists for the wall, in type as large as their length allows."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.club.pairing import Pairing, Seats
from generator.club.results import RoundResults
from generator.club.standings import Player
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import POINT, Box, Page, Path, Shape, line, rectangle
from generator.drawing.style import Style
from generator.drawing.type import Align, Face
from generator.editions import Edition

LOWEST_ROW, LOWEST_LARGE_ROW, HIGHEST_ROW = 7.0, 10.0, 16.0
TYPE_IN_A_ROW = 0.5
LARGEST_TICK = 6.5


class Column(NamedTuple):
    key: str
    share: float
    align: Align = "left"
    face: Face = "regular"
    tick: bool = False
    """Each row has a box to tick, in front of its text."""


TABLES = [Column("table", 0.14, "centre", "display"), Column("black", 0.43), Column("white", 0.43)]
SLIP = [
    Column("table", 0.11, "centre", "display"),
    Column("black", 0.37, tick=True),
    Column("white", 0.37, tick=True),
    Column("draw", 0.15, "centre", tick=True),
]
STANDINGS = [
    Column("place", 0.14, "centre", "display"),
    Column("name", 0.54),
    Column("played", 0.16, "centre"),
    Column("points", 0.16, "centre", "bold"),
]


def pairing_pages(edition: Edition, style: Style, paper: Paper, paired: Pairing) -> list[Page]:
    """For a lesson, whose odd child joins the last table."""
    say = style.words("club")
    rows = [(str(table), black, white) for table, black, white in paired.tables]
    notes = [say("third", name=paired.bye, table=len(paired.tables))] if paired.bye else []
    return _pages(Layout(edition, style, paper, say("seating")), TABLES, rows, notes)


def round_pages(
    edition: Edition,
    style: Style,
    paper: Paper,
    tables: Sequence[Seats],
    results: RoundResults,
    *,
    slip: bool,
) -> list[Page]:
    say = style.words("club")
    notes = [say("how-to-tick")] if slip else []
    notes += [say("bye", name=name) for name in results.byes]
    notes += [
        say("second-game", table=match.table, host=match.host, name=match.scorers[0])
        for match in results.awaited
        if match.host
    ]
    layout = Layout(edition, style, paper, say("round", round=results.number))
    rows = [(str(table), black, white, "") for table, black, white in tables]
    return _pages(layout, SLIP if slip else TABLES, rows, notes)


def standings_pages(
    edition: Edition,
    style: Style,
    paper: Paper,
    standings: Sequence[tuple[int, Player]],
    heading: str,
    remark: str = "",
) -> list[Page]:
    rows = [(str(place), each.name, str(each.played), each.score) for place, each in standings]
    notes = [style.words("club")("scoring"), *([remark] if remark else [])]
    return _pages(Layout(edition, style, paper, heading), STANDINGS, rows, notes)


def _pages(
    layout: Layout, columns: Sequence[Column], rows: Sequence[Sequence[str]], notes: Sequence[str]
) -> list[Page]:
    style, colours, say = layout.style, layout.style.colours, layout.style.words("club")
    head, below = layout.body.top(9)
    foot, room = below.foot(12 if len(notes) < 2 else 20, 1)
    lowest = LOWEST_LARGE_ROW if style.large_print else LOWEST_ROW
    on_a_page = ceil(len(rows) / ceil(len(rows) / (room.height // lowest)))
    height = min(HIGHEST_ROW, room.height / on_a_page)
    pages = []
    for start in range(0, len(rows), on_a_page):
        shapes: list[Shape] = [line((room.x, room.y), (room.right, room.y), colours.accent, 0.6)]
        boxes, rest = head, room
        for column in columns:
            box, boxes = boxes.left(room.width * column.share)
            text, ink = say(column.key), colours.accent
            shapes.append(style.type.label(text, box.inset(2, 0), 14, "bold", ink, column.align))
        for number, row in enumerate(rows[start : start + on_a_page]):
            boxes, rest = rest.top(height)
            if number % 2:
                shapes.append(Path(rectangle(boxes), colours.wash))
            shapes.append(line((rest.x, rest.y), (rest.right, rest.y), colours.rule, 0.15))
            for text, column in zip(row, columns, strict=False):
                box, boxes = boxes.left(room.width * column.share)
                shapes += _entry(style, text, column, box.inset(2, 0))
        under, note = foot._replace(y=rest.y + 1), " ".join(notes)
        shapes.append(style.type.fitted(note, under, 15, "italic", align="centre", down=0.5))
        pages.append(layout.page(shapes, bookmarks=[] if start else [layout.heading]))
    return pages


def _entry(style: Style, text: str, column: Column, box: Box) -> list[Shape]:
    size = max(12, box.height * TYPE_IN_A_ROW / POINT)
    shapes: list[Shape] = []
    if column.tick:
        side = min(LARGEST_TICK, box.height * 0.65)
        left = box.x if text else box.centre[0] - side / 2
        square = Box(left, box.centre[1] - side / 2, side, side)
        shapes.append(Path(rectangle(square, 0.8), None, style.colours.text, 0.35))
        _, box = box.left(side, 2.5)
        size = max(12, size * 0.8)
    face, align = column.face, column.align
    return [*shapes, style.type.fitted(text, box, size, face, align=align, leading=1.05, down=0.5)]
