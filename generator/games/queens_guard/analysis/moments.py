"""The moments of a game of Queen's Guard, the most telling kind first."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from generator.analysis.analyst import Moment, Turn
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.games.queens_guard.analysis.policies import new_captives
from generator.games.queens_guard.analysis.proof import Prover, TooHardError
from generator.games.queens_guard.rules import Move, Rules, State

LONGEST_WIN = 2
"""A child can check a win of this many moves on the board."""


def find_moment(edition: Edition, game: Rules, turns: Sequence[Turn]) -> Moment | None:
    review = _Review(edition, game, cast(Sequence[tuple[State, Move]], turns))
    return (
        review.locked_out()
        or review.missed_win()
        or review.missed_capture()
        or review.forced_win()
        or review.capture()
    )


class _Review:
    def __init__(self, edition: Edition, game: Rules, turns: Sequence[tuple[State, Move]]) -> None:
        self.game, self.turns, self.written = game, turns, edition.notation.format_move
        self.prover = Prover(game)

    def _moment(self, place: int, key: str, shown: Move, /, **facts: object) -> Moment:
        scene = Scene(self.turns[place][0], [shown])
        return Moment(place, key, {"better": self.written(shown), **facts}, scene)

    def _loses(self, state: State, move: Move) -> bool:
        outcome = self.game.outcome(self.game.after(state, move))
        return outcome is not None and outcome.winner is not state.turn

    def locked_out(self) -> Moment | None:
        state, move = self.turns[-1]
        safe = (m for m in self.game.moves(state) if not self._loses(state, m))
        if self._loses(state, move) and (better := next(safe, None)):
            return self._moment(
                len(self.turns) - 1, "locked-out", move, better=self.written(better)
            )
        return None

    def missed_win(self) -> Moment | None:
        prover = self.prover
        # A search that runs out of work proves nothing, so nothing is claimed.
        with suppress(TooHardError):
            for moves in range(1, LONGEST_WIN + 1):
                for place, (state, move) in enumerate(self.turns):
                    if prover.wins(state, moves) and not prover.succeeds(state, move, moves):
                        wins = (
                            m for m in self.game.moves(state) if prover.succeeds(state, m, moves)
                        )
                        key = "missed-win" if moves == 1 else "missed-forced-win"
                        return self._moment(place, key, next(wins), moves=moves)
        return None

    def forced_win(self) -> Moment | None:
        """The winner's last move but one, if it left no defence."""
        if len(self.turns) < 3 or not self.game.outcome(self.game.after(*self.turns[-1])):
            return None
        state, move = self.turns[-3]
        with suppress(TooHardError):
            if self.prover.succeeds(state, move, 2):
                return self._moment(len(self.turns) - 3, "forced-win", move)
        return None

    def _guards_taken(self, state: State, move: Move) -> list[int]:
        """A captured queen may gain by her rescue, so only guards count."""
        captives = new_captives(self.game, state, self.game.after(state, move))
        return list(self.game.cells_in(captives & ~state.queens))

    def _best_capture(self, key: str, tries: Sequence[tuple[int, Move]]) -> Moment | None:
        """The capture of the guards that are furthest from the outer ring."""
        grid, found = self.game.grid, []
        for place, move in tries:
            state = self.turns[place][0]
            cells = self._guards_taken(state, move)
            steps = sum(grid.rings - grid.ring_of[cell] for cell in cells)
            if steps and not self._loses(state, move):
                found.append((steps, place, move, cells))
        if not found:
            return None
        steps, place, move, cells = max(found)
        return self._moment(place, key, move, steps=steps, cells=[grid.names[c] for c in cells])

    def missed_capture(self) -> Moment | None:
        """Not where the move played captured too, or was part of a forced win."""
        game = self.game
        ended = game.outcome(game.after(*self.turns[-1]))
        open_play = self.turns[: 1 - 2 * LONGEST_WIN] if ended else self.turns
        tries = [
            (place, other)
            for place, (state, move) in enumerate(open_play)
            if not new_captives(game, state, game.after(state, move))
            for other in game.moves(state)
        ]
        return self._best_capture("missed-capture", tries)

    def capture(self) -> Moment | None:
        return self._best_capture("capture", list(enumerate(move for _, move in self.turns)))
