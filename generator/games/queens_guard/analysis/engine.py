"""The computer's moves at each level, and its estimate of who is winning."""

from collections import Counter
from collections.abc import Sequence
from math import exp, fsum
from operator import mul, sub
from random import Random

from generator.analysis.engine import shuffled
from generator.games.queens_guard.analysis.candidates import Candidates
from generator.games.queens_guard.analysis.evaluation import Evaluation, Features, usual_weights
from generator.games.queens_guard.analysis.learners import beginner, newcomer
from generator.games.queens_guard.analysis.search import WON, Search
from generator.games.queens_guard.options import GUARDS
from generator.games.queens_guard.rules import Move, Rules, State
from generator.model.game import Side

LEARNERS = {1: newcomer, 2: beginner}
BUDGETS = {3: 200, 4: 2_500, 5: 24_000}
"""The positions that each level may look at for one move."""
LAPSES = {3: 0.2}
"""How often a level moves as a beginner would, which gives the next level a way through."""
REPEATING = 60
"""What a move loses, in hundredths of a step, for each time that its position has occurred."""
PLAIN_RESCUES = 6
"""How many cells of the outer ring are weighed for a guard, besides those where it captures."""

ESTIMATE_DEPTH = 1
LARGEST_LEAD = 1_000
FULL_RING_ODDS = (4.5, -0.06, 0.05, 0.2, -0.02, -0.05, -0.25)
PART_RING_ODDS = (4.5, -0.11, 0.07, 0.3, -0.03, -0.1, -0.57, 0.05, 0.03, 0.15, -0.15)
"""The weight of each of `signs` in the log-odds of a win. tools/tune.py fits them."""


class GameEngine:
    def __init__(self, game: Rules, weights: Features | None = None) -> None:
        self.game, self.candidates = game, Candidates(game)
        self.evaluation = Evaluation(game, weights or usual_weights(game))

    def move(
        self,
        state: State,
        level: int,
        chance: Random,
        roll: int | None = None,
        earlier: Sequence[State] = (),
    ) -> Move:
        if level in LEARNERS:
            return LEARNERS[level](self.game, state, chance)
        if level in LAPSES and chance.random() < LAPSES[level]:
            return beginner(self.game, state, chance)
        moves, seen = self._worth_weighing(state, chance), Counter(earlier)
        if len(moves) == 1:
            return moves[0]
        dislike = {move: REPEATING * seen[self.game.after(state, move)] for move in moves}
        search = Search(self.evaluation, self.candidates)
        return search.best_move(state, moves, BUDGETS[level], dislike)

    def _worth_weighing(self, state: State, chance: Random) -> list[Move]:
        """Inward first, and otherwise in an order of chance, which settles ties."""
        game, ring_of = self.game, self.game.grid.ring_of
        rescuing, plain_rescues, moves = state.own & game.captured(state), Counter[int](), []
        for move in shuffled(chance, game.moves(state)):
            if rescuing and ring_of[move.target] > 2 and not game.captures(state, move):
                plain_rescues[move.origin] += 1
                if plain_rescues[move.origin] > PLAIN_RESCUES:
                    continue
            moves.append(move)
        return sorted(moves, key=lambda move: ring_of[move.target] - ring_of[move.origin])

    def estimate(self, state: State) -> float:
        if outcome := self.game.outcome(state):
            return 1.0 if outcome.winner is Side.BLACK else 0.0
        full_ring = self.game.options.guards_to_win == GUARDS
        odds = fsum(map(mul, self.signs(state), FULL_RING_ODDS if full_ring else PART_RING_ODDS))
        mover = 1 / (1 + exp(-odds))
        return mover if state.turn is Side.BLACK else 1 - mover

    def signs(self, state: State) -> list[float]:
        """What speaks for the side to move: a win in sight, which then stands alone; having the
        move; the search's score, which counts for more near the end; and each feature.
        """
        game, evaluation = self.game, self.evaluation
        score = Search(evaluation, self.candidates).value(state, ESTIMATE_DEPTH)
        if abs(score) > WON // 2:
            return [1 if score > 0 else -1]
        lead = max(-LARGEST_LEAD, min(LARGEST_LEAD, score)) / 100
        nearest = min(game.steps_to_go(state, side) for side in Side)
        captured = game.captured(state)
        ours, theirs = (
            evaluation.features(pieces, pieces & state.queens, pieces & captured)
            for pieces in (state.own, state.enemy)
        )
        return [0, 1, lead, lead / (1 + nearest), *map(sub, ours, theirs)]
