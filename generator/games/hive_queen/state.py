"""A position of Hive Queen, and a turn."""

from typing import NamedTuple

from generator.games.hive_queen.routes import Route
from generator.model.game import Side
from generator.model.geometry import Cell


class State(NamedTuple):
    """Each pair is indexed by side. An ant on its Queen's square is carrying her."""

    ants: tuple[Cell, Cell]
    queens: tuple[Cell, Cell]
    turn: Side
    sword: Side | None = None
    helpers: tuple[int, int] = (0, 0)

    def carrying(self, side: Side) -> bool:
        return self.ants[side] == self.queens[side]


class Fight(NamedTuple):
    dice: tuple[tuple[int, int], ...]
    """The mover's die and the defender's, after any tied pairs."""
    ant: Route = ()
    queen: Route = ()


class Move(NamedTuple):
    roll: int
    walk: Route = ()
    """Empty when the ant stays."""
    fight: Fight | None = None
    mantis: int | None = None
    origin: Cell | None = None
    """Where the walk is said to start, on sheets that give its two ends."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        pushes = (*self.fight.ant, *self.fight.queen) if self.fight else ()
        return (*self.walk, *pushes)


class Blow(NamedTuple):
    """What a fight's deciding dice mean."""

    winner: Side
    steps: int
    moves_queen: bool
