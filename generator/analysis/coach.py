"""What playing on a screen asks of a game: a turn tap by tap, an opponent, and setting up."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol

from generator.base.messages import Message
from generator.model.game import Move, Piece, Side, State
from generator.model.geometry import Cell

Given = tuple[int, ...]
"""What the players have given so far in a turn: cells, faces of dice, or SKIP."""
SKIP = -1
"""The answer that moves nothing, such as a pass."""


class Ask(NamedTuple):
    """What a turn needs next."""

    key: str
    """Of its text in templates/site/play.toml."""
    side: Side
    """Who has to answer. It is not always the side whose turn it is."""
    given: Given
    """The answers that stand. A change of mind takes earlier ones back."""
    facts: Mapping[str, object] = {}
    cells: Sequence[Cell] = ()
    """The right places to tap."""
    faces: Sequence[int] = ()
    """Of the die, if one has to be thrown."""
    skip: str = ""
    """The key of the text for SKIP, if that is allowed."""
    lifted: Cell | None = None
    thrown: Sequence[int] = ()
    """The mover's die, and then any of the opponent's."""
    board: State | None = None
    """How the pieces stand, if they have moved since the turn began."""
    news: Sequence[Message] = ()
    """What has happened in the turn so far, beyond what the question says."""


class Coach(Protocol):
    def turn(self, state: State, given: Given) -> Ask | Move:
        """A wrong tap ends the turn at once, with a move that the rules will refuse."""

    def news(self, state: State, move: Move) -> Sequence[Message]:
        """What happens in a legal move, sentence by sentence."""

    def choose(
        self, state: State, ask: Ask, level: int, chance: Random, earlier: Sequence[State] = ()
    ) -> Given:
        """The engine's answers, where cells are asked for."""

    def defence(self, state: State, move: Move, moves: int) -> list[Move] | None:
        """The longest answer, if any is left, to a move that wins in `moves`. Otherwise None."""

    @property
    def spares(self) -> Sequence[Piece]:
        """The pieces with which a position can be set up."""

    def set_down(self, state: State, piece: Piece) -> State:
        """The state with this piece on its cell. The notation decides whether that is allowed."""

    def taken_off(self, state: State, piece: Piece) -> State:
        """The same state, if a position cannot do without this piece."""
