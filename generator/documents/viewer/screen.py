"""A position as sprites: the art of the printed board, and where on a screen each picture goes."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple, TypedDict

from generator.art import art_for, motifs
from generator.art.board import full_board
from generator.art.cells import corners
from generator.art.overlay import Overlay
from generator.art.tableau import Tableau
from generator.drawing.shapes import Group, Page, Shape
from generator.drawing.style import Style
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Piece
from generator.model.geometry import Cell, Point

UNITS = 200
"""In a cell's width. WebKit rounds a picture's box to whole units, so they must be small."""
CELL = 16.0
"""The width in millimetres at which cells are drawn. Small cells get relatively larger names."""
RADIUS, LIFT = 0.37, 0.09
"""Of a piece, in cell widths."""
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
        self._lift = 0.0 if self.art.names_in_frame else LIFT * CELL
        self._piece_pictures: dict[Piece, str] = {}

    @cached_property
    def board(self) -> Sprite:
        return self._over_the_board(full_board(self.art, CELL, marks=False))

    def centre(self, cell: Cell) -> tuple[int, int]:
        return _in_units(self.art.centre(cell, CELL))

    def spot(self, cell: Cell) -> tuple[int, int]:
        """Where a piece stands: above the middle, if the cell has a name to keep in view."""
        x, y = self.art.centre(cell, CELL)
        return _in_units((x, y - self._lift))

    def outline(self, cell: Cell) -> list[tuple[int, int]]:
        return [_in_units(corner) for corner in corners(self.art.grid, cell, CELL)]

    def piece_picture(self, piece: Piece) -> str:
        plain = piece._replace(cell=0, captured=False)
        if plain not in self._piece_pictures:
            middle = PIECE_PAGE / 2
            shape = motifs.placed(self.art.piece(plain), middle, middle, PIECE_RADIUS)
            self._piece_pictures[plain] = self.address(Page(PIECE_PAGE, PIECE_PAGE, [shape]))
        return self._piece_pictures[plain]

    def layers(self, scene: Scene) -> Layers:
        overlay = Overlay(Tableau(self.edition, scene, self.art), CELL, RADIUS * CELL, self._lift)
        pieces = [(each.piece, self._piece_sprite(*each)) for each in overlay.standing]
        return Layers(self._marks(overlay.under), pieces, self._marks(overlay.over))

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
