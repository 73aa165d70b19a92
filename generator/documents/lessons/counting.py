"""The unit's mathematics that needs no referee: rings, a take-away game and a race of dice."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from generator.documents.lessons.blocks import check_number

MOST_COUNTED = 1000
NEGLIGIBLE = 1e-12
"""A race could go on for ever, so it is followed until this chance of it is left."""


def board_size(rings: int) -> int:
    """Counted column by column, so that it is not held to the rings that have letters."""
    check_number("board_size", rings, 0, MOST_COUNTED)
    return sum(2 * rings + 1 - abs(column) for column in range(-rings, rings + 1))


def ring_size(ring: int) -> int:
    check_number("ring_size", ring, 1, MOST_COUNTED)
    return board_size(ring) - board_size(ring - 1)


def winning_moves(start: int, allowed: Sequence[int]) -> list[list[int]]:
    """For each distance from home, the moves that make sure of being the one to get there."""
    check_number("winning_moves", start, 1, MOST_COUNTED)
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
    for number in (distance, *map(max, legs)):
        check_number("race", number, 1, 100)
    chances: dict[int, float] = {}
    running, turns = {(0, distance): 1.0}, 0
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
