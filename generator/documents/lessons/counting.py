"""The unit's mathematics that needs no referee: rings, a take-away game and a race of dice."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from generator.model.geometry import HexRings

NEGLIGIBLE = 1e-12
"""A race could go on for ever, so it is followed until this chance of it is left."""


def ring_size(ring: int) -> int:
    return len(HexRings(ring).ring(ring))


def board_size(rings: int) -> int:
    return len(HexRings(rings).cells)


def winning_moves(start: int, allowed: Sequence[int]) -> list[list[int]]:
    """For each distance from home, the moves that make sure of being the one to get there."""
    winning: list[list[int]] = []
    for left in range(start + 1):
        winning.append([steps for steps in allowed if steps <= left and not winning[left - steps]])
    return winning


def losing_places(start: int, allowed: Sequence[int]) -> list[int]:
    """The distances to leave to an opponent, from the nearest."""
    return [left for left, moves in enumerate(winning_moves(start, allowed)) if left and not moves]


class Race(NamedTuple):
    chances: dict[int, float]
    """Of taking each number of turns."""

    @property
    def mean(self) -> float:
        return sum(turns * chance for turns, chance in self.chances.items())

    @property
    def spread(self) -> float:
        """The standard deviation."""
        mean = self.mean
        variance = sum((turns - mean) ** 2 * chance for turns, chance in self.chances.items())
        return float(variance**0.5)

    def sample(self, count: int, seed: int) -> list[int]:
        return Random(seed).choices(list(self.chances), list(self.chances.values()), k=count)


def race(distance: int, *legs: Sequence[int]) -> Race:
    """Each leg gives the steps for each face of the die. Steps past a leg's end are lost."""
    chances: dict[int, float] = {}
    running, turns = {(0, distance): 1.0}, 0
    if not all(map(any, legs)):
        raise ValueError(legs)
    while sum(running.values()) > NEGLIGIBLE:
        later: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (leg, left), chance in running.items():
            for steps in legs[leg]:
                place = (leg, left - steps) if steps < left else (leg + 1, distance)
                later[place] += chance / len(legs[leg])
        turns += 1
        if home := later.pop((len(legs), distance), 0):
            chances[turns] = home
        running = later
    return Race(chances)
