"""The race without fights: how many turns a lone ant needs, and so who gets home first."""

from collections.abc import Hashable
from itertools import accumulate
from math import fsum
from operator import mul
from typing import NamedTuple

from generator.games.hive_queen.options import FACES
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import State
from generator.model.game import OTHER, Side

AWAY, FAR_AWAY = -1, -2
"""Off the board, where the other ant and its Queen are put."""
NEGLIGIBLE = 1e-7


class Journey(NamedTuple):
    mean: float
    exactly: list[float]
    """The chance of needing exactly 0, 1, 2… turns."""
    at_least: list[float]


HOME = Journey(0.0, [1.0], [1.0])


class _Walk(NamedTuple):
    success: float
    """The chance that the ant gets there. Otherwise it is where it was."""
    onward: Journey


STAY = _Walk(0.0, HOME)


class Race:
    def __init__(self, game: Rules) -> None:
        self.game = game
        self._plain = not (game.hill or game.nests or game.options.exact_roll)
        self._journeys: dict[Hashable, Journey] = {}

    def chance(self, state: State) -> float:
        """That the side to move is home first."""
        mover, other = self.journey(state, state.turn), self.journey(state, OTHER[state.turn])
        return fsum(map(mul, mover.exactly, other.at_least))

    def journey(self, state: State, side: Side) -> Journey:
        ant, queen, helpers = state.ants[side], state.queens[side], state.helpers[side]
        if side is Side.BLACK:
            alone = State((ant, AWAY), (queen, FAR_AWAY), side, state.sword, (helpers, 0))
        else:
            alone = State((AWAY, ant), (FAR_AWAY, queen), side, state.sword, (0, helpers))
        return self._journey(alone)

    def _journey(self, alone: State) -> Journey:
        key: Hashable = alone
        if self._plain:
            # With nothing on the way, only the two distances matter.
            side, distance = alone.turn, self.game.grid.distance
            queen = alone.queens[side]
            key = distance(alone.ants[side], queen), distance(queen, self.game.hives[side])
        if key not in self._journeys:
            home = self.game.outcome(alone)
            self._journeys[key] = HOME if home else _summed(self._quickest_walks(alone))
        return self._journeys[key]

    def _quickest_walks(self, alone: State) -> list[_Walk]:
        """One for each roll. What a failure costs depends on the mean, which depends on these."""
        choices = [self._walks(alone, roll) for roll in FACES]
        walks = [max(each, key=lambda walk: walk.success) for each in choices]
        while True:
            mean = _mean(walks)
            better = [
                min(each, key=lambda w: w.success * (w.onward.mean - mean)) for each in choices
            ]
            if _mean(better) > mean - NEGLIGIBLE:
                return walks
            walks = better

    def _walks(self, alone: State, roll: int) -> list[_Walk]:
        """Straight for the goal, or to a prize on the way. Any other roll is a lost turn."""
        game, side = self.game, alone.turn
        goal = game.goal(alone, side)
        left = {end: game.grid.distance(end, goal) for end in game.destinations(alone, roll)}
        now, least = game.grid.distance(alone.ants[side], goal), min(left.values(), default=0)
        walks = []
        for end in (end for end in left if left[end] < now):
            there = game.arrive(alone, end, roll)
            if game.meets_mantis(alone, end):
                winning = sum(face >= game.options.mantis_roll for face in FACES)
                walks.append(_Walk(winning / len(FACES), self._journey(there._replace(sword=side))))
            elif left[end] == least or end in game.nests:
                walks.append(_Walk(1.0, self._journey(there)))
        return [*walks, STAY] if game.may_stay(alone, roll) or not walks else walks


def _mean(walks: list[_Walk]) -> float:
    onward = fsum(walk.success * walk.onward.mean for walk in walks)
    return (len(walks) + onward) / fsum(walk.success for walk in walks)


def _summed(walks: list[_Walk]) -> Journey:
    """The journey that begins with one of these walks, each as likely as the others."""
    staying = 1 - fsum(walk.success for walk in walks) / len(walks)
    longest = max(len(walk.onward.exactly) for walk in walks)
    going = [0.0] * longest
    for success, onward in walks:
        for turns, chance in enumerate(onward.exactly):
            going[turns] += chance * success / len(walks)
    exactly = [0.0]
    for chance in going:
        exactly.append(staying * exactly[-1] + chance)
    while exactly[-1] > NEGLIGIBLE:
        exactly.append(staying * exactly[-1])
    while exactly[-1] < NEGLIGIBLE:
        exactly.pop()
    return Journey(_mean(walks), exactly, list(accumulate(reversed(exactly)))[::-1])
