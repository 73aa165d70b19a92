"""The unit's mathematics that needs no referee: rings, a take-away game and a race of dice."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from generator.documents.lessons.blocks import CROSS, TICK, check_number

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


def losing_places(start: int, allowed: Sequence[int]) -> list[int]:
    """The distances from home at which every move loses, from the nearest."""
    check_number("losing_places", start, 1, MOST_COUNTED)
    losing = [0]
    for left in range(1, start + 1):
        if not any(left - steps in losing for steps in allowed):
            losing.append(left)
    return losing[1:]


def can_win(start: int, allowed: Sequence[int]) -> list[str]:
    """A tick or a cross for each distance from home, from the nearest."""
    losing = losing_places(start, allowed)
    return [CROSS if left in losing else TICK for left in range(1, start + 1)]


class RaceChances(NamedTuple):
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


def race(distance: int, *legs: Sequence[int]) -> RaceChances:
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
    return RaceChances(chances)
