"""The games that there are. They lie above the shared code, and register themselves here."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from generator.base.errors import BoardpressError, unknown
from generator.model.game import Game
from generator.model.notation import Notation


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
    art: Callable[[], type[Any]]
    """Like the next two, it imports its class when asked, so that a command starts quickly."""
    analyst: Callable[[], type[Any]]
    habits: Callable[[], type[Any]]
    shared_boards: Mapping[str, str] = {}
    """Editions that are played on another edition's board."""
    lesson_edition: str = "standard"
    """The one to offer a teacher first, since its games end within a lesson."""

    def kind(self, name: str) -> PieceKind:
        return next(kind for kind in self.pieces if kind.name == name)


GAMES: dict[str, Registration] = {}


def register(game: Registration) -> None:
    GAMES[game.key] = game


def default_game() -> str:
    """The key of the one that was registered first."""
    return next(iter(GAMES))


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


@lru_cache
def find_game(name: str) -> str | None:
    """The key of the game so named, whatever the case, spacing and punctuation."""
    for game in GAMES.values():
        if _letters(name) in map(_letters, (game.name, *game.other_names)):
            return game.key
    return None


def game_key(name: str) -> str:
    key = find_game(name)
    if key is None:
        raise BoardpressError(unknown("game", name, GAMES))
    return key
