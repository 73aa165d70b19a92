"""What shared code may ask of a game.

States and moves are frozen and hashable. Dice travel inside the move, so replaying a game needs
no randomness, and a misread die is a slip like any other.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple, Protocol, TypeVar

from generator.model.geometry import Cell, Grid


class Side(IntEnum):
    BLACK = 0
    WHITE = 1

    @property
    def key(self) -> str:
        """As in JSON: `black`."""
        return ("black", "white")[self]


OTHER = (Side.WHITE, Side.BLACK)
"""`OTHER[side]` is the opponent."""


class State(Protocol):
    """A position of any game. Only its own game looks further inside."""

    @property
    def turn(self) -> Side: ...


class Move(Protocol):
    """A move of any game, legal or not."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Those that its written form names."""

    def __hash__(self) -> int: ...


StateT = TypeVar("StateT", bound=State)
MoveT = TypeVar("MoveT", bound=Move)


class Violation(NamedTuple):
    """Why a move is refused. The edition turns it into words."""

    rule: str
    facts: Mapping[str, object]
    """What the edition's reason may mention."""
    cells: tuple[Cell, ...] = ()
    """Cells that explain it, such as two flanking pieces."""
    reason: str = ""
    """Which of the edition's reasons applies, where a rule has several."""


class Outcome(NamedTuple):
    winner: Side


class Piece(NamedTuple):
    kind: str
    side: Side | None
    cell: Cell
    captured: bool = False
    number: int = 1


class Trail(NamedTuple):
    """The way that one piece goes during a move."""

    cells: tuple[Cell, ...]
    kind: Literal["step", "lift", "push"] = "step"


class Game(Protocol[StateT, MoveT]):
    """One game's rules, under one setting of its switches."""

    @property
    def grid(self) -> Grid: ...

    def start(self, first: Side) -> StateT: ...

    def moves(self, state: StateT) -> Iterable[MoveT]:
        """Every legal move, under every fall of the dice, in plain form and simplest first."""

    def plain(self, move: MoveT) -> MoveT:
        """The move without detail that cannot change its effect, such as the path walked."""

    def play(self, state: StateT, move: MoveT) -> StateT | Violation: ...

    def force(self, state: StateT, move: MoveT) -> StateT | None:
        """The board as players would have it who made this move regardless, if they could."""

    def outcome(self, state: StateT) -> Outcome | None: ...

    def steps_to_go(self, state: StateT, side: Side, *, every_piece: bool = False) -> int:
        """The bell rule's count. The lower one is ahead.

        `every_piece` also counts those that a win does not need, as rulebooks up to 1.1.0 did.
        """

    def pieces(self, state: StateT) -> list[Piece]: ...

    def trails(self, state: StateT, move: MoveT) -> list[Trail]:
        """What to draw for a move, legal or not. The mover's own trail comes first."""

    def facts(self) -> dict[str, object]:
        """What an edition's wording may mention or depend on: the switches, and what follows."""


AnyGame = Game[State, Move]


def replay(game: Game[StateT, MoveT], state: StateT, moves: Sequence[MoveT]) -> tuple[int, StateT]:
    """How many of these moves are legal, and the state after them."""
    play = game.play
    for played, move in enumerate(moves):
        after = play(state, move)
        if isinstance(after, Violation):
            return played, state
        state = after
    return len(moves), state
