"""Hive Queen for play-testing and puzzles. With dice, no win is ever forced."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import cast

from generator.analysis.analyst import Puzzle, Remark, spot_the_illegal_move
from generator.analysis.engine import pick, shuffled
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.games.hive_queen.analysis import chance_puzzles
from generator.games.hive_queen.analysis.coach import GameCoach
from generator.games.hive_queen.analysis.engine import GameEngine
from generator.games.hive_queen.analysis.remarks import remark_on
from generator.games.hive_queen.options import FACES, Options
from generator.games.hive_queen.rules import HIGH_ROLL, Rules
from generator.games.hive_queen.state import Move, State
from generator.model.game import Side, Violation
from generator.model.geometry import Cell

RUNNER = 2
"""The level that runs straight for its goal."""
USUAL_LONGEST_MOVE = 3
WINDOW = 4
"""On a large board, a puzzle shows this many squares each way from the middle of the action."""


@lru_cache(8)
def _engine_for(options: Options) -> GameEngine:
    """It is kept, since it remembers every race that it has worked out."""
    return GameEngine(Rules(options))


class GameAnalyst:
    kinds: Mapping[str, Sequence[int]] = {"reach": (1, 2), "illegal": (1,), **chance_puzzles.KINDS}
    reminded: Sequence[str] = (
        "roll",
        "straight",
        "diagonal",
        "retrace",
        "goal",
        "exact-goal",
        "heavy",
        "fight",
        "sword",
        "lift",
        "helpers",
    )
    lesson_rows = 80

    def __init__(self, edition: Edition) -> None:
        self.edition, self.game = edition, cast(Rules, edition.game)
        self.engine = engine = _engine_for(self.game.options)
        self.coach = GameCoach(engine)
        self.policies = {"runner": self._running, "fighter": engine.fighting_move}

    def _running(self, state: State, chance: Random) -> Move:
        return self.engine.move(state, RUNNER, chance)

    def events(self, state: State, move: Move) -> dict[str, int]:
        game, options = self.game, self.game.options
        end = move.walk[-1] if move.walk else None
        events: dict[str, int] = {"fights": move.fight is not None}
        if options.longest_move > USUAL_LONGEST_MOVE:
            events["long-moves"] = end is not None and game.value(move.roll) > USUAL_LONGEST_MOVE
        if options.hill:
            events["swords"] = (move.mantis or 0) >= options.mantis_roll
        if options.nests:
            events["calls"] = end in game.nests
        if options.hill or options.nests:
            carried = end is not None and state.carrying(state.turn)
            events["helped-walks"] = carried and move.roll < HIGH_ROLL
            events["turned-fights"] = self._help_told(state, move)
        return events

    def _help_told(self, state: State, move: Move) -> bool:
        """Whether the sword or helpers changed what a fight's dice meant."""
        if not move.fight:
            return False
        met = self.game.arrive(state, move.walk[-1], move.roll)
        bare = met._replace(sword=None, helpers=(0, 0))
        return any(self.game.blow(met, d) != self.game.blow(bare, d) for d in move.fight.dice)

    def remark(self, state: State, move: Move) -> Remark:
        return remark_on(self.engine, state, move)

    def candidates(self, kind: str, chance: Random) -> Iterator[State]:
        state = self.game.start(Side(chance.random() < 0.5))
        states: list[State] = []
        while not self.game.outcome(state) and len(states) < 40:
            states.append(state)
            state = self.game.after(state, self._running(state, chance))
        yield from shuffled(chance, states[len(states) // 8 :])

    def pose(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        ant = state.ants[state.turn]
        if kind in chance_puzzles.KINDS:
            puzzle = chance_puzzles.pose_chance(self.game, kind, state)
        else:
            puzzle = self._walk(kind, state, chance)
        if puzzle is None:
            return None
        target = puzzle.answer.marked if kind in chance_puzzles.KINDS else ()
        window = self._window(ant, *target)
        return puzzle._replace(
            question=puzzle.question._replace(cells=window),
            answer=puzzle.answer._replace(cells=window),
        )

    def _walk(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        game, roll = self.game, pick(chance, FACES)
        squares = game.destinations(state, roll)
        shortest = min(2, game.options.longest_move)
        if len(squares) < 3 or not shortest <= game.value(roll) <= USUAL_LONGEST_MOVE:
            return None
        return self._reach(state, roll) if kind == "reach" else self._illegal(state, roll, chance)

    def _window(self, *cells: Cell) -> Sequence[Cell]:
        grid = self.game.grid
        return grid.window(cells, WINDOW) if grid.size > 2 * WINDOW + 1 else ()

    def _reach(self, state: State, roll: int) -> Puzzle:
        squares, steps = self.game.destinations(state, roll), self.game.value(roll)
        names = sorted(self.game.grid.names[square] for square in squares)
        facts = {"count": len(names), "cells": names, "steps": steps, "roll": roll}
        answer = Scene(state, dots=squares, roll=roll)
        return Puzzle(
            "reach",
            Scene(state, roll=roll),
            answer,
            (),
            max(1, steps - 1),
            steps,
            [("answer-reach", facts)],
            ("hint-reach", {"count": len(names)}),
            {"roll": roll},
            names,
            (steps, self.game.goal(state, state.turn) in squares),
        )

    def _illegal(self, state: State, roll: int, chance: Random) -> Puzzle | None:
        game, ant = self.game, state.ants[state.turn]
        near = [
            c for c in game.grid.cells if 0 < game.grid.distance(ant, c) <= game.value(roll) + 1
        ]
        quiet = [
            c for c in near if not game.meets_ant(state, c) and not game.meets_mantis(state, c)
        ]
        moves = [
            Move(roll, (square,)) for square in quiet if square in (self._window(ant) or quiet)
        ]
        wrong = [move for move in moves if isinstance(game.play(state, move), Violation)]
        legal = [move for move in moves if move not in wrong]
        if not wrong or len(legal) < 2:
            return None
        first = pick(chance, legal)
        others = [first, pick(chance, [move for move in legal if move != first])]
        return spot_the_illegal_move(self.edition, state, others, pick(chance, wrong), chance)
