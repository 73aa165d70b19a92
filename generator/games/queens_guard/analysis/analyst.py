"""Queen's Guard for play-tests, puzzles and reviews."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import cast

from generator.analysis.analyst import Puzzle, Remark
from generator.analysis.engine import shuffled
from generator.editions import Edition
from generator.games.queens_guard.analysis.coach import GameCoach
from generator.games.queens_guard.analysis.engine import GameEngine
from generator.games.queens_guard.analysis.proof import Prover
from generator.games.queens_guard.analysis.puzzles import Poser
from generator.games.queens_guard.analysis.remarks import remark_on
from generator.games.queens_guard.options import Options
from generator.games.queens_guard.rules import Move, Rules, State
from generator.model.game import Side

BEGINNER, LOOKAHEAD = 2, 3
"""The levels that play-tests know by these names."""
KINDS = {
    "win-in-2": (2,),
    "captured": (1,),
    "win-in-1": (1,),
    "illegal": (1,),
    "win-in-3": (3,),
    "double": (1, 2),
    "win-in-4": (),
}
OPENING, MIDDLE_GAME, LONGEST_GAME = 24, 70, 240
"""Moves before a game is interesting to look at, and after which a search of it is given up."""
ENDINGS, ENDING_LENGTH = 3, 10
"""The last moves of a game are played over this many times, each time differently."""


@lru_cache(8)
def _engine_for(options: Options) -> GameEngine:
    """It is kept, since it remembers the worth of the pieces that it has seen."""
    return GameEngine(Rules(options))


class GameAnalyst:
    lesson_rows = 40
    reminded: Sequence[str] = (
        "inward",
        "throne",
        "between",
        "capture",
        "rescue",
        "rescue-guard",
        "rescue-queen",
        "rescue-queen-anywhere",
        "win",
        "win-sooner",
        "lose",
    )

    def __init__(self, edition: Edition) -> None:
        self.game = cast(Rules, edition.game)
        self.engine = _engine_for(self.game.options)
        self.coach, self.poser = GameCoach(self.engine), Poser(edition, self.game)
        self.policies = {"beginner": self._at(BEGINNER), "lookahead": self._at(LOOKAHEAD)}
        kinds = dict(KINDS)
        if self.game.options.capture_lasts:
            # A picture cannot show which pieces are remembered as captured.
            del kinds["captured"]
        self.kinds: Mapping[str, Sequence[int]] = kinds

    def _at(self, level: int) -> Callable[[State, Random], Move]:
        return lambda state, chance: self.engine.move(state, level, chance)

    def events(self, state: State, move: Move) -> dict[str, int]:
        return {"captures": self.game.captures(state, move).bit_count()}

    def remark(self, state: State, move: Move) -> Remark | None:
        return remark_on(self.engine, state, move)

    def _played(
        self, state: State, strong: Side | None, length: int, chance: Random
    ) -> list[State]:
        states = [state]
        while len(states) < length and not self.game.outcome(state):
            level = LOOKAHEAD if state.turn is strong else BEGINNER
            state = self.game.after(state, self.engine.move(state, level, chance))
            states.append(state)
        return states

    def candidates(self, kind: str, chance: Random) -> Iterator[State]:
        start = self.game.start(Side(chance.random() < 0.5))
        if kind.startswith("win-in-"):
            return self._near_wins(start, int(kind[-1]), chance)
        states = shuffled(chance, self._played(start, None, MIDDLE_GAME, chance)[OPENING:])
        return self._near_doubles(states) if kind == "double" else iter(states)

    def _near_doubles(self, states: Sequence[State]) -> Iterator[State]:
        """Games seldom offer a double capture, so the moves that were not played are tried too."""
        game = self.game
        for after in (game.after(state, move) for state in states for move in game.moves(state)):
            once = twice = 0
            for victim in game.cells_in(after.enemy):
                closing = game.closing_cells(after.own, game.bit[victim])
                once, twice = once | closing, twice | once & closing
            if twice & ~(after.own | after.enemy):
                yield after

    def _near_wins(self, start: State, moves: int, chance: Random) -> Iterator[State]:
        game, prover = self.game, Prover(self.game)
        # Two beginners seldom finish where all six guards are needed.
        needs_help = game.options.guards_to_win > 3
        strong = Side(chance.random() < 0.5) if needs_help else None
        states = self._played(start, strong, LONGEST_GAME, chance)
        if not game.outcome(states[-1]):
            return
        ending, seen = states[-ENDING_LENGTH - moves :], set()
        for _ in range(ENDINGS):
            for state in ending[:-1]:
                # A captured queen's rescue may save all her steps but one.
                spared = game.ring_of_piece(state.own & state.queens & game.captured(state))
                near = game.steps_to_go(state, state.turn) - spared <= moves
                if near and state not in seen and prover.worth_trying(state, moves):
                    seen.add(state)
                    yield state
            ending = self._played(ending[0], None, 3 * ENDING_LENGTH, chance)

    def pose(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        # A written position holds no remembered captures, so neither may a puzzle.
        if state.held:
            return None
        return self.poser.pose(kind, state, chance)
