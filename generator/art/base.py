"""What every game's artwork offers. A board is drawn around its middle, at a given cell width."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing.shapes import Box, Group, Ink, Shape
from generator.drawing.style import Style
from generator.model.game import AnyGame, Piece, Side
from generator.model.geometry import Cell, Point


class Counter(NamedTuple):
    """Something to cut out, drawn within a circle of radius 1."""

    name: str
    size: float
    """Of its square, in millimetres."""
    in_a_set: int
    picture: Group


class Art(ABC):
    near_side: Side
    """Who sits at the bottom of the page."""
    frame: float
    """How far the board's surround reaches beyond its cells, in cell widths."""
    features_give_way: bool = False
    """In a diagram, a cell's own picture is left out under a piece or a dot."""
    label_shift: float = 0.0
    """How far a name on the full board stands to the right of its cell's middle, in widths."""

    def __init__(self, game: AnyGame, style: Style) -> None:
        self.game, self.grid, self.style, self.colours = game, game.grid, style, style.colours

    def centre(self, cell: Cell, size: float) -> Point:
        x, y = self.grid.centres[cell]
        return x * size, y * size

    def extent(self, cells: Sequence[Cell], margin: float = 0) -> Box:
        """Around these cells, in cell widths."""
        xs, ys = zip(*(self.grid.centres[cell] for cell in cells), strict=True)
        across, down = (max(axis) + margin for axis in zip(*self.grid.corners, strict=True))
        left, top = min(xs) - across, min(ys) - down
        return Box(left, top, max(xs) + across - left, max(ys) + down - top)

    def inks(self, side: Side) -> tuple[Ink, Ink]:
        """A side's piece, and the picture on it."""
        colours = self.colours
        solid = side is Side.BLACK and self.style.theme.shading != "none"
        return (colours.black, colours.white) if solid else (colours.white, colours.black)

    @abstractmethod
    def is_shaded(self, cell: Cell) -> bool: ...

    @abstractmethod
    def zone(self, cell: Cell) -> int:
        """Heavier lines run between cells of different zones."""

    @abstractmethod
    def special_fill(self, cell: Cell) -> Ink | None: ...

    @abstractmethod
    def feature(self, cell: Cell) -> Group | None:
        """What is printed on a special cell, for a cell width of 1."""

    @abstractmethod
    def surround(self, size: float) -> list[Shape]:
        """The frame of the whole board, which lies under the cells."""

    @abstractmethod
    def scenery(self, room: Box, size: float) -> list[Shape]:
        """Decoration for the page behind the board."""

    @abstractmethod
    def start_mark(self, piece: Piece) -> Group | None:
        """Where a piece starts, for a cell width of 1."""

    @abstractmethod
    def piece(self, piece: Piece) -> Group:
        """Within a circle of radius 1."""

    @abstractmethod
    def emblem(self) -> Group:
        """The game's badge, within a circle of radius 1."""

    @abstractmethod
    def counters(self, cell: float) -> list[Counter]:
        """One game's worth, for a board with cells this wide."""

    def small_piece(self, piece: Piece) -> Group:
        """For a figure in which the details that tell pieces apart would be lost."""
        return self.piece(piece)

    def cell_emblem(self, cell: Cell) -> Group | None:
        """A cell's feature within a circle of radius 1, if it means the same at any size."""
        return None

    def aside(self, box: Box) -> list[Shape]:
        """Anything else that a player needs in view, such as a table of the die."""
        return []
