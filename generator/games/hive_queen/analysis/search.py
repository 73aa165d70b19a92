"""Looking ahead through the dice. Every value is the chance that the side to move wins."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from math import fsum, inf
from typing import TypeVar

from generator.analysis.engine import SpentError
from generator.games.hive_queen.analysis import threats
from generator.games.hive_queen.analysis.race import Race
from generator.games.hive_queen.options import FACES
from generator.games.hive_queen.routes import ends
from generator.games.hive_queen.state import Fight, Move, State
from generator.model.game import OTHER
from generator.model.geometry import Cell

WALKS_WEIGHED, PUSHES_WEIGHED = 3, 4
"""Only the most promising are followed further."""
DEEPEST = 3

Choice = TypeVar("Choice")


class Search:
    """For one decision, so that its count of positions does not depend on earlier ones."""

    def __init__(self, race: Race) -> None:
        self.game, self.race, self._budget = race.game, race, inf
        self._knows_threats = threats.applies_to(self.game.options)
        self._known: dict[tuple[State, int], float] = {}

    def deepest_scores(
        self, choices: Sequence[Choice], score: Callable[[Choice, int], float], budget: int
    ) -> list[tuple[float, Choice]]:
        """From the furthest look ahead that the budget of positions lets it finish."""
        scores = [(score(choice, 0), choice) for choice in choices]
        self._budget = budget
        with suppress(SpentError):
            for turns in range(1, DEEPEST + 1):
                scores = [(score(choice, turns), choice) for choice in choices]
        return scores

    def value(self, state: State, turns: int) -> float:
        """After looking this many turns ahead, if a fight can come so soon."""
        if (state, turns) not in self._known:
            if len(self._known) >= self._budget:
                raise SpentError
            self._known[state, turns] = self._value(state, turns)
        return self._known[state, turns]

    def _value(self, state: State, turns: int) -> float:
        game = self.game
        if outcome := game.outcome(state):
            return 1.0 if outcome.winner is state.turn else 0.0
        if not turns or game.grid.distance(*state.ants) > turns * game.options.longest_move:
            race = self.race.chance(state)
            return threats.with_threats(game, state, race) if self._knows_threats else race
        by_roll: dict[tuple[int, bool], float] = {}
        kinds = [(game.value(roll), game.may_stay(state, roll)) for roll in FACES]
        for roll, kind in zip(FACES, kinds, strict=True):
            if kind not in by_roll:
                walks = self.promising_walks(state, roll)
                by_roll[kind] = max(self.of_walk(state, roll, end, turns - 1) for end in walks)
        return fsum(by_roll[kind] for kind in kinds) / len(FACES)

    def walks(self, state: State, roll: int) -> list[Cell | None]:
        """None is staying."""
        ends = self.game.destinations(state, roll)
        return [*ends, None] if self.game.may_stay(state, roll) else [*ends]

    def promising_walks(self, state: State, roll: int) -> list[Cell | None]:
        """The best for the race, and any fight."""
        enemy, walks = state.ants[OTHER[state.turn]], self.walks(state, roll)
        peaceful = [end for end in walks if end != enemy]
        peaceful.sort(key=lambda end: -round(self.of_walk(state, roll, end, 0), 9))
        return [*peaceful[:WALKS_WEIGHED], *(end for end in walks if end == enemy)]

    def of_walk(self, state: State, roll: int, end: Cell | None, turns: int) -> float:
        """For the walker, before any dice of a meeting are thrown."""
        game = self.game
        if end is None:
            moves = [Move(roll)]
        elif game.meets_ant(state, end):
            return self._of_fight(state, roll, end, turns)
        elif game.meets_mantis(state, end):
            moves = [Move(roll, (end,), mantis=face) for face in FACES]
        else:
            moves = [Move(roll, (end,))]
        return 1 - fsum(self.value(game.after(state, move), turns) for move in moves) / len(moves)

    def _of_fight(self, state: State, roll: int, end: Cell, turns: int) -> float:
        met = self.game.arrive(state, end, roll)
        blows = {
            dice: blow for dice in product(FACES, FACES) if (blow := self.game.blow(met, dice))
        }
        dice_for, total = {blow: dice for dice, blow in blows.items()}, 0.0
        for blow, ways in Counter(blows.values()).items():
            fights = self.promising_pushes(met, dice_for[blow])
            values = [self.of_push(state, roll, fight, turns) for fight in fights]
            total += ways * (max(values) if blow.winner is state.turn else min(values))
        return total / len(blows)

    def promising_pushes(self, met: State, dice: tuple[int, int]) -> list[Fight]:
        """Those that leave the loser the most steps to go."""
        game, blow = self.game, self.game.blow(met, dice)
        assert blow
        loser, distance = OTHER[blow.winner], game.grid.distance
        reach, hive = ends(game.grid, met.ants[met.turn], blow.steps), game.hives[loser]
        queens = [met.queens[loser]]
        if blow.moves_queen:
            queens = sorted(reach, key=lambda end: -distance(end, hive))[:PUSHES_WEIGHED]
        pairs = sorted(
            product(reach, queens), key=lambda pair: -distance(*pair) - 2 * distance(pair[1], hive)
        )
        return [
            Fight((dice,), (ant,), (queen,) if blow.moves_queen else ())
            for ant, queen in pairs[:PUSHES_WEIGHED]
        ]

    def of_push(self, state: State, roll: int, fight: Fight, turns: int) -> float:
        """For the side that began the fight."""
        move = Move(roll, (state.ants[OTHER[state.turn]],), fight)
        return 1 - self.value(self.game.after(state, move), turns)
