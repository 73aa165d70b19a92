"""How Hive Queen tends to be played: straight for the goal."""

from itertools import product, takewhile
from math import exp, log

from generator.games.hive_queen.options import FACES
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Move, State
from generator.model.game import OTHER
from generator.model.geometry import Cell

ROLL = 1.75
"""The cost of one face in six."""
DETOUR, LONGEST_DETOUR = 1.25, 3
"""For each step that a walk wastes, up to so many."""


class Habits:
    """An ant's next move shows where it stands, so there is nothing to look ahead for."""

    typical, width = 2.5, 40

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._costs: dict[tuple[tuple[Cell, ...], Cell], dict[Cell, float]] = {}

    def choices(self, state: State) -> dict[Move, tuple[float, int]]:
        peaceful = takewhile(lambda move: not move.fight, self.rules.moves(state))
        goal = self.rules.goal(state, state.turn)
        walks = {roll: self.rules.destinations(state, roll) for roll in FACES}
        costs = {roll: self._walks(squares, goal) for roll, squares in walks.items() if squares}
        return {m: (costs[m.roll][m.walk[-1]] if m.walk else ROLL, 0) for m in peaceful}

    def rare_choices(self, state: State, likeliest: Move | None) -> list[Move]:
        rules, enemy = self.rules, state.ants[OTHER[state.turn]]
        written = likeliest.fight.dice[-1:] if likeliest and likeliest.fight else ()
        moves: list[Move] = []
        for roll in FACES if not rules.outcome(state) else ():
            if enemy in rules.destinations(state, roll):
                met = rules.arrive(state, enemy, roll)
                possible = [dice for dice in written if set(dice) <= set(FACES)]
                dice_for = {rules.blow(met, d): d for d in (*product(FACES, FACES), *possible)}
                fights = (fight for dice in dice_for.values() for fight in rules.fights(met, dice))
                moves += (Move(roll, (enemy,), fight) for fight in fights)
        return moves

    def cost(self, state: State, move: Move) -> float:
        if not move.walk:
            return ROLL
        squares = self.rules.destinations(state, move.roll)
        return self._walks(squares, self.rules.goal(state, state.turn))[move.walk[-1]]

    def _walks(self, squares: tuple[Cell, ...], goal: Cell) -> dict[Cell, float]:
        """The cost of a roll, and of ending on each of the squares that it allows."""
        if (squares, goal) not in self._costs:
            distances = [self.rules.grid.distance(square, goal) for square in squares]
            wasted = [DETOUR * min(steps - min(distances), LONGEST_DETOUR) for steps in distances]
            # In 64ths, so that no machine's last digit of a logarithm can decide a tie.
            whole = log(sum(exp(-cost) for cost in wasted)) * 64 // 1 / 64
            costs = (ROLL + whole + cost for cost in wasted)
            self._costs[squares, goal] = dict(zip(squares, costs, strict=True))
        return self._costs[squares, goal]

    def occupied(self, state: State) -> int:
        return 0

    def needs(self, move: Move) -> tuple[int, int]:
        return 0, 0
