"""Internal. All that shared code needs to know of one game, in one place."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from generator.game import Game
from generator.notation import Notation


class PieceKind(NamedTuple):
    name: str
    depth: int
    """Where pieces share a cell, the lowest is drawn in front."""
    letter: Literal["capital", "small", "none"]
    """How its side's initial is written on a board made of text."""


class Registration(NamedTuple):
    key: str
    name: str
    """As a record's Game header has it, whatever an edition's title says."""
    other_names: tuple[str, ...]
    options: type[Any]
    rules: Callable[[Any], Game[Any, Any]]
    notation: Callable[[Any], Notation[Any, Any]]
    pieces: tuple[PieceKind, ...]
    """In the order in which a side's pieces are listed. The first is the side's emblem."""
    art: str
    """`module:Class`. Art and analysts lie above the games, and are loaded on first use."""
    analyst: str
    habits: str
    """How the game tends to be played, which only the decoder needs."""
    shared_boards: Mapping[str, str] = {}
    """Editions that are played on another edition's board."""
    lesson_edition: str = "standard"
    """The one to offer a teacher first, since its games end within a lesson."""

    def kind(self, name: str) -> PieceKind:
        return next(kind for kind in self.pieces if kind.name == name)
