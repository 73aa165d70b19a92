"""What the computer can tell of a game: a move at each level, and who is winning."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol, TypeVar

from generator.model.game import Move, State

T = TypeVar("T")

LEVELS = range(1, 6)
STRONGEST = LEVELS[-1]
CLEARLY = 0.03
"""A move is only called better if it adds this much to the estimate."""

Policy = Callable[[State, Random], Move]
"""A way of playing. It throws any dice itself."""


class SpentError(Exception):
    """Ends a search that has looked at all the positions that its level allows."""


class Engine(Protocol):
    """Its work is counted in positions, never in seconds, so a seed gives one game everywhere."""

    def move(
        self,
        state: State,
        level: int,
        chance: Random,
        roll: int | None = None,
        earlier: Sequence[State] = (),
    ) -> Move:
        """A whole turn, with any dice but a given roll thrown. It avoids `earlier` positions."""

    def estimate(self, state: State) -> float:
        """Black's chance of winning, between evenly matched learners."""


def pick(chance: Random, choices: Sequence[T]) -> T:
    """Only `random()` is promised to give the same numbers in every version of Python."""
    return choices[int(chance.random() * len(choices))]


def shuffled(chance: Random, choices: Sequence[T]) -> list[T]:
    return sorted(choices, key=lambda _: chance.random())


def best(chance: Random, scored: Sequence[tuple[float, T]]) -> T:
    """One of those with the highest score."""
    top = max(score for score, _ in scored)
    return pick(chance, [choice for score, choice in scored if score >= top - 1e-9])
