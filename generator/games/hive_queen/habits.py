"""How Hive Queen tends to be played: straight for the goal."""

from itertools import takewhile

from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Move, State

ROLL, WALK = 1.75, 0.75
"""The cost of one face in six, and of one among the direct walks."""
DETOUR, LONGEST_DETOUR = 0.75, 4
"""For each step that a walk wastes, up to so many."""


class Habits:
    """An ant's next move shows where it stands, so there is nothing to look ahead for."""

    typical = 2.5

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def choices(self, state: State) -> dict[Move, tuple[float, int]]:
        peaceful = takewhile(lambda move: not move.fight, self.rules.moves(state))
        return {move: (self.cost(state, move), 0) for move in peaceful}

    def rare_choices(self, state: State) -> list[Move]:
        return [move for move in self.rules.moves(state) if move.fight]

    def cost(self, state: State, move: Move) -> float:
        if not move.walk:
            return ROLL
        rules, distance = self.rules, self.rules.grid.distance
        goal = rules.goal(state, state.turn)
        nearest = max(0, distance(state.ants[state.turn], goal) - rules.value(move.roll))
        wasted = max(0, distance(move.walk[-1], goal) - nearest)
        return ROLL + WALK + DETOUR * min(wasted, LONGEST_DETOUR)

    def occupied(self, state: State) -> int:
        return 0

    def needs(self, move: Move) -> tuple[int, int]:
        return 0, 0
