"""A position as sprites: the art of the printed board, and where on a screen each picture goes."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypedDict

from generator.art import art_for, marks, motifs
from generator.art.annotations import Annotations
from generator.art.board import full_board
from generator.art.cells import corners
from generator.art.diagram import SHARED, Diagram
from generator.drawing.shapes import Group, Page, Shape
from generator.drawing.style import Style
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Piece, State
from generator.model.geometry import Cell, Point

UNITS = 200
"""In a cell's width. WebKit rounds a picture's box to whole units, so they must be small."""
CELL = 16.0
"""The width in millimetres at which cells are drawn. Small cells get relatively larger names."""
RADIUS, LIFT = 0.37, 0.09
PIECE_PAGE = 21.0
"""The side of a piece's picture in millimetres, which leaves room for its outline."""
PIECE_RADIUS = 10.0


class Sprite(TypedDict):
    """Its box is in units, around the middle of the board."""

    picture: str
    x: int
    y: int
    width: int
    height: int


class Layers(NamedTuple):
    under: list[Sprite]
    pieces: list[tuple[Piece, Sprite]]
    over: list[Sprite]


def _in_units(point: Point) -> tuple[int, int]:
    """From millimetres."""
    return round(point[0] * UNITS / CELL), round(point[1] * UNITS / CELL)


class Screen:
    def __init__(self, edition: Edition, style: Style, address: Callable[[Page], str]) -> None:
        """`address` turns a page into a picture's address."""
        self.edition, self.style, self.address = edition, style, address
        self.art = art_for(edition, style)
        self._piece_pictures: dict[Piece, str] = {}

    @cached_property
    def board(self) -> Sprite:
        return self._over_the_board(full_board(self.art, CELL, marks=False))

    def centre(self, cell: Cell) -> tuple[int, int]:
        return _in_units(self.art.centre(cell, CELL))

    def spot(self, cell: Cell) -> tuple[int, int]:
        """Where a piece stands, which is above the middle to leave the cell's name in view."""
        return _in_units(self._at(cell))

    def outline(self, cell: Cell) -> list[tuple[int, int]]:
        return [_in_units(corner) for corner in corners(self.art.grid, cell, CELL)]

    def piece_picture(self, piece: Piece) -> str:
        plain = piece._replace(cell=0, captured=False)
        if plain not in self._piece_pictures:
            middle = PIECE_PAGE / 2
            shape = motifs.placed(self.art.piece(plain), middle, middle, PIECE_RADIUS)
            self._piece_pictures[plain] = self.address(Page(PIECE_PAGE, PIECE_PAGE, [shape]))
        return self._piece_pictures[plain]

    def _at(self, cell: Cell) -> Point:
        x, y = self.art.centre(cell, CELL)
        return x, y - LIFT * CELL

    def layers(self, scene: Scene, board: State | None = None) -> Layers:
        """The pieces after the scene's moves, or else as on `board`, with the scene's marks."""
        diagram, game = Diagram(self.edition, scene, self.style), self.edition.game
        pieces = game.pieces(board or diagram.states[-1])
        occupied = {piece.cell for piece in pieces}
        notes = Annotations(self.style, game.grid, self._at, CELL, occupied, {})
        diagram._annotate(notes, list(diagram._arrows()))
        caught = [piece.cell for piece in pieces if piece.captured and scene.shows_captures]
        bursts = [marks.burst(self.style, self._at(c), RADIUS * CELL * 0.86) for c in caught]

        def order(piece: Piece) -> tuple[Cell, int]:
            return piece.cell, self.edition.registration.kind(piece.kind).depth

        shown = []
        for cell, group in groupby(sorted(pieces, key=order), key=lambda piece: piece.cell):
            sharing, (x, y), radius = list(group), self._at(cell), RADIUS * CELL
            spots = SHARED if len(sharing) > 1 else ((0, 0, 1),)
            for piece, (dx, dy, share) in reversed(list(zip(sharing, spots, strict=False))):
                at = x + dx * radius * 2.6, y + dy * radius * 2.6
                shown.append((piece, self._piece_sprite(piece, at, radius * share)))
        return Layers(self._marks(bursts), shown, self._marks(notes.shapes))

    def _piece_sprite(self, piece: Piece, at: Point, radius: float) -> Sprite:
        half = round(radius * PIECE_PAGE / 2 / PIECE_RADIUS * UNITS / CELL)
        (x, y), side = _in_units(at), 2 * half
        picture = self.piece_picture(piece)
        return Sprite(picture=picture, x=x - half, y=y - half, width=side, height=side)

    def _marks(self, shapes: Sequence[Shape]) -> list[Sprite]:
        return [self._over_the_board(shapes)] if shapes else []

    @cached_property
    def _box(self) -> list[int]:
        extent = self.art.extent(self.art.grid.cells, self.art.frame + 0.04)
        return [round(side * UNITS) for side in extent]

    def _over_the_board(self, shapes: Sequence[Shape]) -> Sprite:
        left, top, across, down = (side * CELL / UNITS for side in self._box)
        picture = self.address(Page(across, down, [Group(shapes, -left, -top)]))
        x, y, width, height = self._box
        return Sprite(picture=picture, x=x, y=y, width=width, height=height)
