"""The computer's turns at each level, and its estimate of who is winning."""

from collections.abc import Sequence
from random import Random

from generator.analysis.engine import best, pick
from generator.games.hive_queen.analysis.learners import furthest_push, newcomer, runner
from generator.games.hive_queen.analysis.race import Race
from generator.games.hive_queen.analysis.search import Search
from generator.games.hive_queen.options import FACES
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Fight, Move, State
from generator.model.game import OTHER, Side
from generator.model.geometry import Cell

LEARNERS = {1: newcomer, 2: runner}
BUDGETS = {3: 0, 4: 400, 5: 3_000}
"""The positions that each level may look at, once it has weighed its own turn."""
ESTIMATE_TURNS = 1
STRAIGHT_ON = 1e-6
"""Added to the runner's walk, since all walks score alike once a game is as good as decided."""
RELISH, STALKING = 1.0, 0.15
"""The turns that a fighter gives up for a fight, and for each step nearer to the enemy."""


class GameEngine:
    def __init__(self, game: Rules) -> None:
        self.game, self.race = game, Race(game)

    def estimate(self, state: State) -> float:
        mover = Search(self.race).value(state, ESTIMATE_TURNS)
        return mover if state.turn is Side.BLACK else 1 - mover

    def move(
        self,
        state: State,
        level: int,
        chance: Random,
        roll: int | None = None,
        earlier: Sequence[State] = (),
    ) -> Move:
        roll = roll or pick(chance, FACES)
        return self._settled(state, roll, self.walk(state, roll, level, chance), level, chance)

    def fighting_move(self, state: State, chance: Random) -> Move:
        """A style and not a level: it stalks the enemy, to show how an edition's fights work."""
        game, side, roll = self.game, state.turn, pick(chance, FACES)
        enemy = state.ants[OTHER[side]]

        def score(end: Cell) -> float:
            there = game.arrive(state, end, roll)
            if game.meets_mantis(state, end):
                there = there._replace(sword=side)
            cost = STALKING * game.grid.distance(end, enemy) if end != enemy else -RELISH
            turns = self.race.journey(there, side).mean
            return -turns - cost if turns else RELISH

        scored = [(score(end), end) for end in game.destinations(state, roll)]
        return self._settled(state, roll, best(chance, scored) if scored else None, 2, chance)

    def walk(self, state: State, roll: int, level: int, chance: Random) -> Cell | None:
        """Where it ends, or None to stay."""
        game = self.game
        if game.too_heavy(state, roll):
            return None
        if level in LEARNERS:
            return LEARNERS[level](game, state, roll, chance)
        search, straight = Search(self.race), runner(game, state, roll, chance)

        def score(end: Cell | None, turns: int) -> float:
            value = search.of_walk(state, roll, end, turns)
            return value + STRAIGHT_ON if end == straight else value

        walks = list(dict.fromkeys([straight, *search.promising_walks(state, roll)]))
        return best(chance, search.deepest_scores(walks, score, BUDGETS[level]))

    def push(
        self, state: State, roll: int, dice: tuple[int, int], level: int, chance: Random
    ) -> Fight:
        """The choice of whichever side these dice make the winner."""
        game, search = self.game, Search(self.race)
        met = game.arrive(state, state.ants[OTHER[state.turn]], roll)
        blow = game.blow(met, dice)
        assert blow
        if level in LEARNERS:
            return furthest_push(game, met, blow, chance)._replace(dice=(dice,))
        sign = 1 if blow.winner is state.turn else -1
        scores = search.deepest_scores(
            search.promising_pushes(met, dice),
            lambda fight, turns: sign * search.of_push(state, roll, fight, turns),
            BUDGETS[level],
        )
        return best(chance, scores)

    def _settled(
        self, state: State, roll: int, end: Cell | None, level: int, chance: Random
    ) -> Move:
        """The turn, once the dice of any meeting have been thrown."""
        game = self.game
        if end is None:
            return Move(roll)
        if game.meets_mantis(state, end):
            return Move(roll, (end,), mantis=pick(chance, FACES))
        if not game.meets_ant(state, end):
            return Move(roll, (end,))
        met, dice = game.arrive(state, end, roll), list[tuple[int, int]]()
        while not dice or not game.blow(met, dice[-1]):
            dice.append((pick(chance, FACES), pick(chance, FACES)))
        fight = self.push(state, roll, dice[-1], level, chance)
        return Move(roll, (end,), fight._replace(dice=tuple(dice)))
