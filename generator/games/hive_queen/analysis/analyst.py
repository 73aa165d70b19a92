"""Hive Queen for play-testing and puzzles. With dice, no win is ever forced."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from generator.analysis.analyst import Moment, Puzzle, Turn, pick, spot_the_illegal_move
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.games.hive_queen.analysis import chances
from generator.games.hive_queen.analysis.coach import GameCoach
from generator.games.hive_queen.analysis.moments import find_moment
from generator.games.hive_queen.analysis.policies import POLICIES, take_turn
from generator.games.hive_queen.options import FACES
from generator.games.hive_queen.rules import HIGH_ROLL, Rules
from generator.games.hive_queen.state import Move, State
from generator.model.game import Side, Violation
from generator.model.geometry import Cell

USUAL_LONGEST_MOVE = 3
WINDOW = 4
"""On a large board, a puzzle shows this many squares each way from the middle of the action."""


class GameAnalyst:
    policies: Sequence[str] = tuple(POLICIES)
    easy_kinds: Sequence[str] = ("reach", "illegal", *chances.KINDS)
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
    most_rows = 1000
    longest_win = 0

    def __init__(self, edition: Edition) -> None:
        self.edition, self.game = edition, cast(Rules, edition.game)
        self.coach = GameCoach(self.game)
        options = self.game.options
        possible = {
            "fights": True,
            "long-moves": options.longest_move > USUAL_LONGEST_MOVE,
            "swords": options.hill,
            "calls": bool(options.nests),
            "helped-walks": options.hill or bool(options.nests),
            "turned-fights": options.hill or bool(options.nests),
        }
        self.counted: Sequence[str] = [event for event, can in possible.items() if can]

    def turn(self, state: State, policies: Sequence[str], chance: Random) -> Move:
        return take_turn(self.game, state, policies[state.turn], chance)

    def events(self, state: State, move: Move) -> Iterator[str]:
        game = self.game
        if not move.walk:
            return
        met = game.arrive(state, move.walk[-1], move.roll)
        happened = {
            "long-moves": game.value(move.roll) > USUAL_LONGEST_MOVE,
            "swords": (move.mantis or 0) >= game.options.mantis_roll,
            "calls": move.walk[-1] in game.nests,
            "helped-walks": move.roll < HIGH_ROLL and state.carrying(state.turn),
        }
        if move.fight:
            bare = met._replace(sword=None, helpers=(0, 0))
            happened |= {
                "fights": True,
                "turned-fights": any(
                    game.blow(met, d) != game.blow(bare, d) for d in move.fight.dice
                ),
            }
        yield from (event for event, did in happened.items() if did)

    def candidates(self, kinds: Sequence[str], chance: Random) -> Iterator[tuple[str, State]]:
        state = self.game.start(Side(chance.random() < 0.5))
        states: list[State] = []
        while not self.game.outcome(state) and len(states) < 40:
            states.append(state)
            state = self.game.after(state, take_turn(self.game, state, "runner", chance))
        for _ in range(10):
            yield from ((kind, pick(chance, states[len(states) // 8 :])) for kind in kinds)

    def pose(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        ant = state.ants[state.turn]
        if kind in chances.KINDS:
            puzzle = chances.pose_chance(self.game, kind, state)
        else:
            puzzle = self._walk(kind, state, chance)
        if puzzle is None:
            return None
        window = self._window(ant, *puzzle.answer.marked if kind in chances.KINDS else ())
        return puzzle._replace(
            question=puzzle.question._replace(cells=window),
            answer=puzzle.answer._replace(cells=window),
        )

    def moment(self, turns: Sequence[Turn]) -> Moment | None:
        return find_moment(self.edition, self.game, turns)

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
        answer = Scene(state, dots=squares)
        return Puzzle(
            "reach",
            Scene(state),
            answer,
            (),
            max(1, steps - 1),
            steps,
            [("answer-reach", facts)],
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

    def likeness(self, state: State) -> object:
        size, mover = self.game.grid.size, state.turn
        cells = [
            state.ants[mover],
            state.queens[mover],
            state.ants[1 - mover],
            state.queens[1 - mover],
        ]
        # Seen from the mover's own hive, and mirrored in the line between the hives.
        seen = [abs(self.game.hives[mover] - cell) for cell in cells]
        return min(tuple(seen), tuple(cell % size * size + cell // size for cell in seen))
