"""A board on several sheets, with what it takes to join them."""

from itertools import product
from math import ceil
from typing import NamedTuple

from generator.art import art_for
from generator.art.board import Seams
from generator.art.marks import badge
from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.play.board import FarEnd, board_page, plan
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page, Path, Shape, line, oval, rectangle, sketch
from generator.drawing.style import Style
from generator.drawing.tiling import TAB, Tile, Tiling
from generator.editions import Edition

NEARLY_FULL_SIZE = 0.9
"""Cells may shrink this far to save sheets: two Letter sheets are narrower than A3."""
OVERLAP = 1.5
"""The picture runs on this far into each tab, so that a crooked cut shows no white."""


class TiledBoard(NamedTuple):
    pages: list[Page]
    cell: float
    tiling: Tiling
    whole: Page
    """As it looks when the sheets are joined."""

    @property
    def poster(self) -> Paper:
        return Paper("", self.whole.width, self.whole.height)


def tiled_board(
    edition: Edition, style: Style, paper: Paper, sheet: Paper, far: FarEnd | None = None
) -> TiledBoard:
    art = art_for(edition, style)
    full = plan(art, paper).cell

    def poster(tiling: Tiling) -> Paper:
        largest = tiling.largest_poster
        return Paper(paper.name, min(paper.width, largest.width), min(paper.height, largest.height))

    def cell(tiling: Tiling) -> float:
        return plan(art, poster(tiling), full).cell

    most = [
        ceil(side / (sheet.upright.printable.width - 2 * TAB))
        for side in (paper.width, paper.height)
    ]
    tilings = [
        Tiling(turned, columns, rows)
        for turned in (sheet.upright, sheet.upright.turned)
        for columns, rows in product(*(range(1, count + 1) for count in most))
        if columns * rows <= limits.TILES
    ]
    tilings.sort(key=lambda tiling: tiling.sheets)
    fewest = next((t.sheets for t in tilings if cell(t) >= NEARLY_FULL_SIZE * full), None)
    if fewest is None:
        raise BoardpressError(
            Message("too-many-tiles", paper=paper.name, most=limits.TILES, sheet=sheet.name)
        )
    tiling = max((t for t in tilings if t.sheets == fewest), key=cell)
    tiles, (x, y) = tiling.tiles(poster(tiling)), poster(tiling).printable.centre
    seams = Seams(
        [tile.window.x - x for tile in tiles if tile.column and not tile.row],
        [tile.window.y - y for tile in tiles if tile.row and not tile.column],
    )
    whole = board_page(edition, style, poster(tiling), largest_cell=full, seams=seams, far=far)
    pages = [_TilePage(style, tiling, tile).page(whole) for tile in tiles]
    if tiling.sheets > 4:
        pages.append(_guide(edition, style, sheet.upright, whole, tiles))
    return TiledBoard(pages, cell(tiling), tiling, whole)


class _TilePage:
    def __init__(self, style: Style, tiling: Tiling, tile: Tile) -> None:
        self.style, self.tiling, self.tile = style, tiling, tile
        self.say, self.ink = style.words("pages"), style.colours.text

    def page(self, whole: Page) -> Page:
        tile, tiling, sheet = self.tile, self.tiling, self.tiling.sheet
        place, room = tile.place, sheet.printable
        grown = place.inset(-OVERLAP)
        left, top = max(grown.x, room.x - 0.2), max(grown.y, room.y - 0.2)
        shown = Box(
            left,
            top,
            min(grown.right, room.right + 0.2) - left,
            min(grown.bottom, room.bottom + 0.2) - top,
        )
        picture = Group(
            whole.shapes, place.x - tile.window.x, place.y - tile.window.y, repeated=True
        )
        # Each tab is drawn lying down, with its line along y = 0, and then turned into place.
        tabs = [
            (tile.row > 0, -tiling.columns, (place.x, place.y, 0), place.width),
            (tile.row < tiling.rows - 1, tiling.columns, (place.x, place.bottom, 0), place.width),
            (tile.column > 0, -1, (place.x, place.bottom, -90), place.height),
            (tile.column < tiling.columns - 1, 1, (place.right, place.bottom, -90), place.height),
        ]
        marks = [
            Group(self._tab(step, length), x, y, angle=angle)
            for present, step, (x, y, angle), length in tabs
            if present
        ]
        return Page(
            sheet.width,
            sheet.height,
            [Group([picture], clip=shown), Group(marks, layer="annotations", name="joins")],
        )

    def _tab(self, step: int, length: float) -> list[Shape]:
        glue, paper = step > 0, self.style.colours.paper
        way = 1 if glue else -1
        strip = Box(0, OVERLAP + 1 if glue else 0.3 - TAB, length, TAB - OVERLAP - 1.3)
        dash = () if glue else (2.2, 1.6)
        shapes: list[Shape] = [] if glue else [line((0.3, 0), (length - 0.3, 0), paper, 0.6)]
        # The glue line is just under where the next sheet's edge will lie.
        shapes.append(line((0.2, 0.25 * way), (length - 0.2, 0.25 * way), self.ink, 0.25, dash))
        for x in (3, length - 3):
            target = [*oval(0, 0, 1.7), *sketch("M0 -2.4 L0 2.4 M-2.4 0 L2.4 0")]
            shapes.append(
                Group([Path(oval(0, 0, 2.4), paper), Path(target, None, self.ink, 0.25)], x, 0)
            )
        chart, words = strip.inset(8, 0).left(self._map_width(strip.height), 3)
        facts = {
            "sheet": self.tile.number,
            "sheets": self.tiling.sheets,
            "other": self.tile.number + step,
        }
        text = self.say("tile-glue" if glue else "tile-cut", **facts)
        size = self.style.legible(9.5)
        return [
            *shapes,
            *self._map(chart),
            self.style.type.fitted(text, words, size, "bold", leading=1.1, down=0.5),
        ]

    def _map_width(self, height: float) -> float:
        largest = self.tiling.largest_poster
        return min(25, height * largest.width / largest.height)

    def _map(self, box: Box) -> list[Shape]:
        places = (
            b for row in box.rows(self.tiling.rows, 0) for b in row.columns(self.tiling.columns, 0)
        )
        return [
            Path(rectangle(place), self.ink if number == self.tile.number else None, self.ink, 0.2)
            for number, place in enumerate(places, start=1)
        ]


def _guide(edition: Edition, style: Style, paper: Paper, whole: Page, tiles: list[Tile]) -> Page:
    say = style.words("pages")
    layout = Layout(edition, style, paper, say("tile-guide"))
    words, room = layout.body.top(26 if style.large_print else 16, 4)
    scale = min(room.width / whole.width, room.height / whole.height)
    x, y = room.centre[0] - whole.width * scale / 2, room.y
    shapes: list[Shape] = [
        style.type.fitted(say("tile-how", sheets=len(tiles)), words, style.legible(11)),
        Group([Group(whole.shapes, repeated=True)], x, y, scale, name="thumbnail"),
    ]
    for tile in tiles:
        left, top, width, height = (length * scale for length in tile.window)
        box, radius = Box(x + left, y + top, width, height), min(6, width / 3, height / 3)
        shapes += [
            Path(rectangle(box), None, style.colours.paper, 1.0),
            Path(rectangle(box), None, style.colours.text, 0.4),
            badge(style, str(tile.number), box.centre, radius, style.colours.text),
        ]
    return layout.page(shapes, bookmarks=[say("tile-guide")])
