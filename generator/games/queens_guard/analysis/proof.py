"""Exhaustive search for forced wins.

Only one shortcut is taken, and it is exact: a move puts at most one piece in its final place,
so a side that lacks more pieces than it has moves cannot win by its own moves.
"""

from generator.games.queens_guard.options import GUARDS
from generator.games.queens_guard.rules import Move, Rules, State
from generator.model.geometry import THRONE

WORK = 12_000
"""Positions to expand for one candidate. One that needs more is dropped, never guessed at."""


class TooHardError(Exception):
    pass


class Prover:
    def __init__(self, game: Rules) -> None:
        self.game = game
        self.work = WORK
        self._known: dict[tuple[State, int], bool] = {}

    def guards_in_place(self, state: State, pieces: int) -> int:
        return (pieces & ~state.queens & self.game.inner_ring).bit_count()

    def lacking(self, state: State, pieces: int) -> int:
        guards = max(0, self.game.options.guards_to_win - self.guards_in_place(state, pieces))
        return guards + (not pieces & state.queens & self.game.bit[THRONE])

    def worth_trying(self, state: State, moves: int) -> bool:
        """The opponent must be too far from filling ring A for that to be a way of winning."""
        far = self.guards_in_place(state, state.enemy) + moves < GUARDS
        return far and 0 < self.lacking(state, state.own) <= moves

    def _moves(self, state: State) -> list[Move]:
        self.work -= 1
        if self.work < 0:
            raise TooHardError
        return self.game.moves(state)

    def wins(self, state: State, moves: int) -> bool:
        """Whether the side to move can force a win in at most this many of its own moves."""
        if moves < 1 or self.lacking(state, state.own) > moves:
            return False
        if (state, moves) not in self._known:
            tries = self._finishers(state) if moves == 1 else self._moves(state)
            self._known[state, moves] = any(self.succeeds(state, move, moves) for move in tries)
        return self._known[state, moves]

    def _finishers(self, state: State) -> list[Move]:
        """The legal moves to an empty place in the middle: the last move of a win is one."""
        game = self.game
        empty = (game.inner_ring | game.bit[THRONE]) & ~(state.own | state.enemy)
        moves = (Move(o, t) for t in game.cells_in(empty) for o in game.cells_in(state.own))
        return [move for move in moves if game.broken_rule(state, move) is None]

    def succeeds(self, state: State, move: Move, moves: int) -> bool:
        after = self.game.after(state, move)
        if outcome := self.game.outcome(after):
            return outcome.winner is state.turn
        return (
            self.lacking(after, after.enemy) < moves and self.refutation(after, moves - 1) is None
        )

    def refutation(self, after: State, moves: int) -> Move | None:
        """An answer that leaves no forced win in this many further moves."""
        ring_of = self.game.grid.ring_of
        # Answers near the middle refute most often, and one refutation is enough.
        for answer in sorted(self._moves(after), key=lambda move: ring_of[move.target]):
            state = self.game.after(after, answer)
            if self.game.outcome(state) or not self.wins(state, moves):
                return answer
        return None

    def only_first_move(self, state: State, moves: int) -> Move | None:
        """The one move that wins in exactly this many, if nothing wins faster and no other does."""
        if not self.worth_trying(state, moves) or self.wins(state, moves - 1):
            return None
        winning = (move for move in self._moves(state) if self.succeeds(state, move, moves))
        first = next(winning, None)
        return first if next(winning, None) is None else None

    def main_line(self, state: State, first: Move, moves: int) -> list[Move]:
        """With the answers that hold out longest, and the most fighting among those."""
        game, after = self.game, self.game.after(state, first)
        if moves == 1:
            return [first]
        ring_of = game.grid.ring_of
        stubborn = [a for a in game.moves(after) if not self.wins(game.after(after, a), moves - 2)]
        answer = min(stubborn, key=lambda move: (ring_of[move.target], move))
        state = game.after(after, answer)
        following = next(m for m in game.moves(state) if self.succeeds(state, m, moves - 1))
        return [first, answer, *self.main_line(state, following, moves - 1)]
