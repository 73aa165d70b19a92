"""What the decoder asks of a game beyond its rules: how it tends to be played."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from generator.editions import Edition
from generator.model.game import Move, State

CellSet = int
"""One bit for each cell, in whatever order the game likes."""


class Habits(Protocol):
    typical: float
    """What a move costs on average."""
    width: int
    """Hypotheses to keep for one typed sheet: more, the longer a slip can lie hidden."""

    def choices(self, state: State) -> Mapping[Move, tuple[float, CellSet]]:
        """The ordinary moves, each with its cost as play and the cells occupied after it.

        This is for speed, and may hold illegal moves: the rules judge each one that is kept.
        """

    def rare_choices(self, state: State, likeliest: Move | None) -> Sequence[Move]:
        """Other legal moves: one for each outcome, with the likeliest move's dice if they fit."""

    def cost(self, state: State, move: Move) -> float:
        """As play, for a legal move that is not among the ordinary choices."""

    def occupied(self, state: State) -> CellSet: ...

    def needs(self, move: Move) -> tuple[CellSet, CellSet]:
        """The cells that must be occupied before this move, and those that must be empty."""


def habits_of(edition: Edition) -> Habits:
    habits: Habits = edition.registration.habits()(edition.game)
    return habits
