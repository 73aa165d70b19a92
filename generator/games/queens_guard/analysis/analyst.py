"""Queen's Guard for play-testing and puzzles."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import cast

from generator.analysis.analyst import Moment, Puzzle, Turn
from generator.editions import Edition
from generator.games.queens_guard.analysis.coach import GameCoach
from generator.games.queens_guard.analysis.moments import find_moment
from generator.games.queens_guard.analysis.policies import (
    POLICIES,
    beginner,
    lookahead,
    new_captives,
)
from generator.games.queens_guard.analysis.proof import Prover
from generator.games.queens_guard.analysis.puzzles import Poser
from generator.games.queens_guard.rules import Move, Rules, State
from generator.model.game import Side
from generator.model.geometry import Cell

OPENING = 24
"""Moves before a game is interesting to look at."""
ENDINGS = 6
"""How many times the end of a game is played over, each time differently."""
ENDING_LENGTH = 14


class GameAnalyst:
    policies: Sequence[str] = tuple(POLICIES)
    counted: Sequence[str] = ("captures",)
    lesson_rows = 40
    most_rows = 300
    longest_win = 4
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
        self.edition, self.game = edition, cast(Rules, edition.game)
        self.coach = GameCoach(self.game)
        self.poser = Poser(edition, self.game)
        # Where captures are remembered, a picture cannot show which pieces are captured.
        remembered = self.game.options.capture_lasts
        self.easy_kinds: Sequence[str] = ("captured", "illegal", "double")[remembered:]

    def turn(self, state: State, policies: Sequence[str], chance: Random) -> Move:
        return POLICIES[policies[state.turn]](self.game, state, chance)

    def events(self, state: State, move: Move) -> Iterator[str]:
        captives = new_captives(self.game, state, self.game.after(state, move))
        yield from ["captures"] * captives.bit_count()

    def _played(
        self, state: State, strong: Side | None, length: int, chance: Random
    ) -> list[State]:
        states = [state]
        while len(states) < length and not self.game.outcome(states[-1]):
            policy = lookahead if states[-1].turn is strong else beginner
            states.append(self.game.after(states[-1], policy(self.game, states[-1], chance)))
        return states

    def candidates(self, kinds: Sequence[str], chance: Random) -> Iterator[tuple[str, State]]:
        game, strong = self.game, Side(chance.random() < 0.5)
        easy = [kind for kind in kinds if kind in self.easy_kinds]
        wins = [kind for kind in kinds if kind not in easy]
        first = Side(chance.random() < 0.5)
        states = self._played(
            game.start(first), strong if wins else None, 240 if wins else 90, chance
        )
        yield from ((kind, state) for state in states[OPENING:-1] for kind in easy)
        if not wins or not game.outcome(states[-1]):
            return
        before_the_end = states[-ENDING_LENGTH:]
        endings = [
            self._played(before_the_end[0], None, 3 * ENDING_LENGTH, chance) for _ in range(ENDINGS)
        ]
        prover = Prover(game)
        for state in dict.fromkeys(
            state for line in (before_the_end, *endings) for state in line[:-1]
        ):
            for kind in wins:
                moves = int(kind[-1])
                near = game.steps_to_go(state, state.turn) <= moves + self._spare_steps(state)
                if near and prover.worth_trying(state, moves):
                    yield kind, state

    def _spare_steps(self, state: State) -> int:
        """Steps to go that a win does not need: a captured queen's, and spare guards'."""
        captured_queen = bool(state.own & state.queens & self.game.captured(state))
        return self.game.grid.rings * (captured_queen + 6 - self.game.options.guards_to_win)

    def pose(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        # A written position holds no remembered captures, so neither may a puzzle.
        if state.held or self.game.outcome(state):
            return None
        if kind == "captured":
            return self.poser.captured(state)
        if kind == "double":
            return self.poser.double(state)
        return (
            self.poser.illegal(state, chance)
            if kind == "illegal"
            else self.poser.win(state, int(kind[-1]))
        )

    def moment(self, turns: Sequence[Turn]) -> Moment | None:
        return find_moment(self.edition, self.game, turns)

    @cached_property
    def _symmetries(self) -> list[tuple[Cell, ...]]:
        return self.game.grid.symmetries()

    def likeness(self, state: State) -> object:
        sets = [self.game.cells_in(cells) for cells in (state.own, state.enemy, state.queens)]
        return min(
            tuple(tuple(sorted(to[c] for c in cells)) for cells in sets) for to in self._symmetries
        )
