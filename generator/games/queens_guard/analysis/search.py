"""Alpha-beta search, deepened until its budget of positions is spent.

It passes over unpromising moves, so it proves nothing: proof.py does that.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from generator.analysis.engine import SpentError
from generator.games.queens_guard.analysis.candidates import (
    FORCING,
    IDLE,
    SIDEWAYS,
    Candidate,
    Candidates,
)
from generator.games.queens_guard.analysis.evaluation import Evaluation
from generator.games.queens_guard.rules import CellSet, Move, State

WON = 100_000
"""Less one for each move that the win takes."""
BEYOND = 2 * WON
DEEPEST = 20
LONGEST_EXCHANGE = 6
"""How many captures and rescues are followed past the depth of the search."""
SHALLOWER = {SIDEWAYS: 1, IDLE: 2}
QUIET_GAIN = 350
"""About the most that a move can gain without capturing."""


class _Known(NamedTuple):
    """An entry of the transposition table."""

    depth: int
    least: int
    most: int
    move: Move


class Search:
    def __init__(self, evaluation: Evaluation, candidates: Candidates) -> None:
        self.game, self.lead, self.candidates = evaluation.game, evaluation.lead, candidates
        self.positions, self._budget = 0, inf
        self._table: dict[State, _Known] = {}
        self._killers: dict[int, Move] = {}
        """The step that last refuted a move at each distance from the start."""

    def best_move(
        self, state: State, moves: Sequence[Move], budget: int, dislike: Mapping[Move, int]
    ) -> Move:
        """Of equal moves, the first. `dislike` is taken off a move's score."""
        order = list(moves)
        with suppress(SpentError):
            for depth in range(DEEPEST):
                top = -BEYOND
                for move in list(order):
                    after, cost = self.game.after(state, move), dislike.get(move, 0)
                    bar = top + cost
                    if top > -BEYOND and -self.value(after, depth, -bar - 1, -bar, 1) <= bar:
                        continue
                    score = -self.value(after, depth, -BEYOND, -bar, 1) - cost
                    if score > top:
                        top = score
                        order.remove(move)
                        order.insert(0, move)
                if abs(top) >= WON - depth - 1:
                    break
                # Every move has now had one look, whatever that cost.
                self._budget = budget
        return order[0]

    def value(
        self, state: State, depth: int, alpha: int = -BEYOND, beta: int = BEYOND, ply: int = 0
    ) -> int:
        """For the side to move. Outside the window from alpha to beta it is only a bound."""
        self.positions += 1
        if self.positions > self._budget:
            raise SpentError
        if outcome := self.game.outcome(state):
            return WON - ply if outcome.winner is state.turn else ply - WON
        captured = self.game.captured(state)
        if depth <= 0:
            return self._when_quiet(state, captured, depth, alpha, beta, ply)
        known = self._table.get(state)
        if known and known.depth >= depth:
            if known.least >= beta or known.least == known.most:
                return known.least
            if known.most <= alpha:
                return known.most
        tries: list[Candidate] = [(FORCING, known.move)] if known else []
        if state.own & captured:
            tries += self.candidates.rescues(state, captured)
        else:
            if depth == 1 and (hope := self.lead(state, captured) + QUIET_GAIN) <= alpha:
                return max(hope, self._when_quiet(state, captured, 0, alpha, beta, ply))
            tries += self.candidates.forcing(state, captured)
            if killer := self._killers.get(ply):
                tries.append((FORCING, killer))
            tries += self.candidates.steps(state.own)
        top, move = self._best_of(state, tries, depth, alpha, beta, ply)
        least, most = top if top > alpha else -BEYOND, top if top < beta else BEYOND
        self._table[state] = _Known(depth, least, most, move)
        return top

    def _best_of(
        self, state: State, tries: Iterable[Candidate], depth: int, alpha: int, beta: int, ply: int
    ) -> tuple[int, Move]:
        game, value = self.game, self.value
        top, chosen, tried = -BEYOND, None, set()
        for rank, move in tries:
            if rank == IDLE and depth <= 2 and top > -WON // 2:
                break
            if move in tried or game.broken_rule(state, move):
                continue
            tried.add(move)
            after = game.after(state, move)
            if chosen is None:
                score = -value(after, depth - 1, -beta, -alpha, ply + 1)
            else:
                # A quick look, to see that it is no better. Most steps along a ring do nothing.
                glance = max(0, depth - 1 - SHALLOWER[rank]) if rank in SHALLOWER else depth - 1
                score = -value(after, glance, -alpha - 1, -alpha, ply + 1)
                if score > alpha and (score < beta or glance < depth - 1):
                    score = -value(after, depth - 1, -beta, -alpha, ply + 1)
            if score > top:
                top, chosen = score, move
                if score >= beta:
                    if rank != FORCING:
                        self._killers[ply] = move
                    break
                alpha = max(alpha, score)
        if chosen is None:
            moves = [(FORCING, move) for move in game.moves(state)]
            return self._best_of(state, moves, depth, alpha, beta, ply)
        return top, chosen

    def _when_quiet(
        self, state: State, captured: CellSet, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """The value once captures and rescues have run their course."""
        if depth <= -LONGEST_EXCHANGE:
            return self.lead(state, captured)
        if state.own & captured:
            rescues = self.candidates.rescues(state, captured)
            return self._best_of(state, rescues, depth, alpha, beta, ply)[0]
        top, game = self.lead(state, captured), self.game
        if top >= beta:
            return top
        for _, move in self.candidates.forcing(state, captured):
            if game.broken_rule(state, move) is None:
                after = game.after(state, move)
                top = max(top, -self.value(after, depth - 1, -beta, -max(alpha, top), ply + 1))
                if top >= beta:
                    break
        return top
