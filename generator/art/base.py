"""What every game's artwork offers. A board is drawn around its middle, at a given cell width."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from generator.drawing.shapes import Box, Group, Ink, Shape
from generator.drawing.style import Style
from generator.model.game import AnyGame, Move, Piece, Side, State, Trail
from generator.model.geometry import Cell, Point, Squares


class Counter(NamedTuple):
    """Something to cut out, drawn within a circle of radius 1."""

    name: str
    size: float
    """Of its square, in millimetres."""
    in_a_set: int
    picture: Group


class Ground(NamedTuple):
    """How an empty cell looks."""

    fill: Ink
    shaded: bool
    """A theme without tints stipples it."""
    zone: int
    """Heavier lines run between cells of different zones."""
    feature: Group | None = None
    """Its picture, for a cell width of 1."""
    goal: bool = False
    """It is part of the goal, which has the heaviest line round it."""


class Die(NamedTuple):
    side: Side
    face: int


class Throw(NamedTuple):
    """Dice that are rolled together, with whose they are and how they compare."""

    items: Sequence[Die | Piece | str]
    worth: str = ""
    """The steps that it gives, in words."""
    ending: Literal["", "won", "lost"] = ""
    """It holds no dice, but tells how the game ended."""


class Action(NamedTuple):
    """What a move looks like."""

    journeys: Sequence[tuple[Piece, Trail]]
    throws: Sequence[Throw] = ()


class Art(ABC):
    near_side: Side
    """Who sits at the bottom of the page."""
    portrait = 1.0
    """How much of a hero's height a masthead shows, from the top."""
    frame: float
    """How far the board's surround reaches beyond its cells, in cell widths."""

    def __init__(self, game: AnyGame, style: Style) -> None:
        self.game, self.grid, self.style, self.colours = game, game.grid, style, style.colours
        self.has_squares = self.names_in_frame = isinstance(game.grid, Squares)
        """Their coordinates stand in the surround, which has the colour `earth`."""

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

    def hero(self, side: Side) -> Group:
        """The character who stands for a side."""
        return self.heroes()[f"{side.key}-queen"]

    @abstractmethod
    def ground(self, cell: Cell) -> Ground: ...

    @abstractmethod
    def surround(self, size: float) -> list[Shape]:
        """The frame of the whole board, which lies under the cells."""

    @abstractmethod
    def scenery(self, room: Box, size: float) -> list[Shape]:
        """Decoration for the page behind the board."""

    @abstractmethod
    def start_mark(self, piece: Piece) -> Group:
        """Where a piece starts, for a cell width of 1."""

    @abstractmethod
    def piece(self, piece: Piece, radius: float = inf) -> Group:
        """Within a circle of radius 1. `radius` is that at which it will be printed."""

    @abstractmethod
    def emblem(self) -> Group:
        """The game's badge, within a circle of radius 1."""

    @abstractmethod
    def heroes(self) -> dict[str, Group]:
        """The characters by name, each within the square from -1 to 1."""

    @abstractmethod
    def counters(self, cell: float) -> list[Counter]:
        """One game's worth, for a board with cells this wide."""

    def action(self, state: State, move: Move) -> Action:
        """As for a game without dice, in which a move takes one piece somewhere."""
        standing = {piece.cell: piece for piece in self.game.pieces(state)}
        nobody = Piece("", None, 0)
        trails = self.game.trails(state, move)
        return Action([(standing.get(trail.cells[0], nobody), trail) for trail in trails])

    def aside(self, box: Box) -> list[Shape]:
        """Anything else that a player needs in view, such as a table of the die."""
        return []
