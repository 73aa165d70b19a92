"""The rules of Hive Queen. A turn is a walk, then at most one meeting: an ant or the mantis."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from itertools import product
from typing import TypeVar

from generator.games.hive_queen.options import FACES, MOST_HELPERS, Options
from generator.games.hive_queen.routes import Route, ends, route_fault, spelt_out
from generator.games.hive_queen.state import Blow, Fight, Move, State
from generator.model.game import OTHER, Outcome, Piece, Side, Trail, Violation
from generator.model.geometry import Cell, Squares

T = TypeVar("T")

new = tuple.__new__
"""Every move makes a state, and the generated constructor is slow."""

RULE_FOR = {
    "wrong-start": "not-adjacent",
    "diagonal-step": "not-adjacent",
    "diagonal-walk": "wrong-distance",
}
"""A route's fault is a rule's key, except for these."""
HIGH_ROLL = 4
"""From this face up, an ant can carry its Queen, and a fight's winner pushes the loser's."""


def _with(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    return (pair[0], value) if side else (value, pair[1])


class Rules:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.grid = grid = Squares(options.size, diagonals=options.diagonals)
        self.hives = (grid.cells[-1], grid.cells[0])
        self.hill = grid.middle() if options.hill else ()
        self.nests = frozenset(map(grid.cell, options.nests))

    def start(self, first: Side) -> State:
        return State(self.hives, (self.hives[1], self.hives[0]), first)

    def outcome(self, state: State) -> Outcome | None:
        if state.ants[0] != self.hives[0] and state.ants[1] != self.hives[1]:
            return None
        # Should one fight bring both ants home, the one whose turn it was got there first.
        for side in (OTHER[state.turn], state.turn):
            if state.ants[side] == state.queens[side] == self.hives[side]:
                return Outcome(side)
        return None

    def value(self, face: int) -> int:
        return (face - 1) % self.options.longest_move + 1

    def goal(self, state: State, side: Side) -> Cell:
        queen = state.queens[side]
        return self.hives[side] if state.ants[side] == queen else queen

    def _stop(self, state: State) -> Cell | None:
        return None if self.options.exact_roll else self.goal(state, state.turn)

    def may_stay(self, state: State, roll: int) -> bool:
        """Whether the Queen is too heavy for the ant alone. Excalibur lends it one pip."""
        side = state.turn
        return state.ants[side] == state.queens[side] and roll + (state.sword is side) < HIGH_ROLL

    def too_heavy(self, state: State, roll: int) -> bool:
        """Whether she is too heavy even with helpers, of whom each step takes one."""
        return self.may_stay(state, roll) and state.helpers[state.turn] < self.value(roll)

    def destinations(self, state: State, roll: int) -> tuple[Cell, ...]:
        """Where the walk may end. There is nowhere when the ant must stay."""
        if self.too_heavy(state, roll):
            return ()
        return ends(self.grid, state.ants[state.turn], self.value(roll), self._stop(state))

    def meets_ant(self, state: State, square: Cell) -> bool:
        return square == state.ants[OTHER[state.turn]]

    def meets_mantis(self, state: State, square: Cell) -> bool:
        return state.sword is None and square in self.hill and not self.meets_ant(state, square)

    def arrive(self, state: State, square: Cell, roll: int) -> State:
        """The board at the end of a walk, before any meeting. The turn has not passed yet."""
        side, ants, queens, helpers = state.turn, state.ants, state.queens, state.helpers
        if ants[side] == queens[side]:
            queens = _with(queens, side, square)
        if helpers[side] and self.may_stay(state, roll):
            helpers = _with(helpers, side, max(0, helpers[side] - self.value(roll)))
        if square in self.nests:
            helpers = _with(helpers, side, min(MOST_HELPERS, helpers[side] + self.value(roll)))
        return new(State, (_with(ants, side, square), queens, side, state.sword, helpers))

    def bonus(self, state: State, side: Side) -> int:
        return state.helpers[side] + (self.options.sword_bonus if state.sword is side else 0)

    def blow(self, met: State, dice: tuple[int, int]) -> Blow | None:
        """What these dice do to two ants that have met. A tie does nothing."""
        mover, defender = met.turn, OTHER[met.turn]
        lead = dice[0] + self.bonus(met, mover) - dice[1] - self.bonus(met, defender)
        if lead == 0:
            return None
        winner, face = (mover, dice[0]) if lead > 0 else (defender, dice[1])
        # Bonuses can widen the gap, but no push is longer than bare dice allow.
        gap = min(abs(lead), FACES[-1] - FACES[0])
        steps = gap if self.options.push_by_difference else self.value(face)
        return Blow(winner, steps, face >= HIGH_ROLL and met.carrying(OTHER[winner]))

    def fights(self, met: State, dice: tuple[int, int]) -> list[Fight]:
        """Every choice that these dice leave to the winner."""
        blow = self.blow(met, dice)
        if blow is None:
            return []
        pushes = [(end,) for end in ends(self.grid, met.ants[met.turn], blow.steps)]
        queen_pushes: list[Route] = [*pushes] if blow.moves_queen else [()]
        return [Fight((dice,), ant, queen) for ant in pushes for queen in queen_pushes]

    def moves(self, state: State) -> Iterator[Move]:
        if self.outcome(state):
            return
        walks = [(roll, square) for roll in FACES for square in self.destinations(state, roll)]
        for roll, square in walks:
            if self.meets_mantis(state, square):
                yield from (Move(roll, (square,), mantis=face) for face in FACES)
            elif not self.meets_ant(state, square):
                yield Move(roll, (square,))
        yield from (Move(roll) for roll in FACES if self.may_stay(state, roll))
        for roll, square in walks:
            if self.meets_ant(state, square):
                met = self.arrive(state, square, roll)
                for mine, theirs in product(FACES, FACES):
                    yield from (Move(roll, (square,), f) for f in self.fights(met, (mine, theirs)))

    def plain(self, move: Move) -> Move:
        fight = move.fight and Fight(
            move.fight.dice[-1:], move.fight.ant[-1:], move.fight.queen[-1:]
        )
        return Move(move.roll, move.walk[-1:], fight, move.mantis)

    def play(self, state: State, move: Move) -> State | Violation:
        if self.outcome(state):
            return self._refuse(state, "game-over")
        return (
            self._dice_fault(state, move)
            or self._walk_fault(state, move)
            or self._meeting_fault(state, move)
            or self.after(state, move)
        )

    def after(self, state: State, move: Move) -> State:
        """The state after a move, taking it as written."""
        board = self.arrive(state, move.walk[-1], move.roll) if move.walk else state
        if move.fight and (blow := self.blow(board, move.fight.dice[-1])):
            board = self._settle(board, move.fight, blow.winner)
        elif move.mantis is not None:
            won = move.mantis >= self.options.mantis_roll
            board = board._replace(sword=state.turn) if won else state
        return new(State, (board.ants, board.queens, OTHER[state.turn], board.sword, board.helpers))

    def _settle(self, met: State, fight: Fight, winner: Side) -> State:
        loser = OTHER[winner]
        return State(
            _with(met.ants, loser, fight.ant[-1]) if fight.ant else met.ants,
            _with(met.queens, loser, fight.queen[-1]) if fight.queen else met.queens,
            met.turn,
            None if met.sword is None else winner,
            _with(met.helpers, winner, 0),
        )

    def force(self, state: State, move: Move) -> State | None:
        return None if self._dice_fault(state, move) else self.after(state, move)

    def _refuse(
        self, state: State, rule: str, reason: str = "", *cells: Cell, **facts: object
    ) -> Violation:
        named = dict(zip(("from", "to"), (self.grid.names[c] for c in cells), strict=False))
        sides = {"side": state.turn, "enemy": OTHER[state.turn]}
        return Violation(rule, sides | named | facts, cells, reason)

    def _dice_fault(self, state: State, move: Move) -> Violation | None:
        if move.roll in FACES and move.mantis is None and not move.fight:
            return None
        faces = [move.roll, *([] if move.mantis is None else [move.mantis])]
        if move.fight:
            faces += [face for pair in move.fight.dice for face in pair]
        wrong = [face for face in faces if face not in FACES]
        return self._refuse(state, "bad-roll", roll=wrong[0]) if wrong else None

    def _walk_fault(self, state: State, move: Move) -> Violation | None:
        roll, walk = move.roll, move.walk
        start, steps = state.ants[state.turn], self.value(roll)
        may_stay = self.may_stay(state, roll)
        if (may_stay and self.too_heavy(state, roll)) if walk else not may_stay:
            rule = "too-heavy" if walk else "must-move"
            return self._refuse(state, rule, "", start, roll=roll, steps=steps)
        if move.origin is not None and move.origin != start:
            return self._refuse(state, "not-adjacent", "wrong-start", start, move.origin)
        fault = walk and route_fault(self.grid, walk, start, steps, self._stop(state))
        if not fault:
            return None
        reason, cells = fault
        rule = RULE_FOR.get(reason, reason)
        return self._refuse(state, rule, reason, *cells, roll=roll, steps=steps)

    def _meeting_fault(self, state: State, move: Move) -> Violation | None:
        walked = move.walk != ()
        square = move.walk[-1] if walked else state.ants[state.turn]
        enemy = state.ants[OTHER[state.turn]]
        if (walked and square == enemy) != (move.fight is not None):
            rule = "no-fight" if move.fight else "fight-required"
            return self._refuse(state, rule, "", square, enemy)
        met_mantis = walked and square in self.hill and self.meets_mantis(state, square)
        if met_mantis != (move.mantis is not None):
            rule = "mantis-required" if move.mantis is None else "no-mantis"
            return self._refuse(state, rule if self.hill else "no-fight", rule, square)
        return move.fight and self._fight_fault(self.arrive(state, square, move.roll), move.fight)

    def _fight_fault(self, met: State, fight: Fight) -> Violation | None:
        square = met.ants[met.turn]
        *ties, last = fight.dice
        if any(self.blow(met, pair) for pair in ties):
            return self._refuse(met, "fight-tied", "not-a-tie", square)
        blow = self.blow(met, last)
        if blow is None:
            return self._refuse(met, "fight-tied", "", square)
        loser = OTHER[blow.winner]
        facts = {"winner": blow.winner, "loser": loser, "steps": blow.steps}
        if not fight.ant:
            return self._refuse(met, "push-distance", "no-push", square, **facts)
        if fault := self._push_fault(met, fight.ant, blow, "push-distance", facts):
            return fault
        if blow.moves_queen != bool(fight.queen):
            kept = "queen-dropped" if met.carrying(loser) else "queen-not-carried"
            reason = kept if fight.queen else "queen-not-pushed"
            return self._refuse(met, "queen-push", reason, square, **facts)
        return self._push_fault(met, fight.queen, blow, "queen-push", facts)

    def _push_fault(
        self, met: State, push: Route, blow: Blow, rule: str, facts: Mapping[str, object]
    ) -> Violation | None:
        fault = push and route_fault(self.grid, push, met.ants[met.turn], blow.steps, None)
        if not fault:
            return None
        reason, cells = fault
        if RULE_FOR.get(reason, reason) == "wrong-distance":
            return self._refuse(
                met, rule, "" if reason == "wrong-distance" else reason, *cells, **facts
            )
        return self._refuse(met, RULE_FOR.get(reason, reason), reason, *cells, **facts)

    def steps_to_go(self, state: State, side: Side, *, every_piece: bool = False) -> int:
        """The way home counts double, since a carrying ant walks on half of its turns."""
        queen, distance = state.queens[side], self.grid.distance
        return distance(state.ants[side], queen) + 2 * distance(queen, self.hives[side])

    def pieces(self, state: State) -> list[Piece]:
        pieces = [Piece("queen", side, state.queens[side]) for side in Side]
        pieces += [Piece("ant", side, state.ants[side]) for side in Side]
        if state.sword is not None:
            pieces.append(Piece("sword", state.sword, state.ants[state.sword]))
        elif self.hill:
            pieces += [Piece("mantis", None, self.hill[-1]), Piece("sword", None, self.hill[0])]
        return pieces + [
            Piece("helper", side, state.ants[side], number=state.helpers[side])
            for side in Side
            if state.helpers[side]
        ]

    def trails(self, state: State, move: Move) -> list[Trail]:
        if not move.walk:
            return []
        start, square = state.ants[state.turn], move.walk[-1]
        walk = spelt_out(self.grid, move.walk, start, self.value(move.roll), self._stop(state))
        trails = [Trail(walk)]
        if move.fight:
            blow = self.blow(self.arrive(state, square, move.roll), move.fight.dice[-1])
            trails += [
                Trail(spelt_out(self.grid, push, square, blow.steps if blow else 0, None), "push")
                for push in (move.fight.ant, move.fight.queen)
                if push
            ]
        return trails

    def facts(self) -> dict[str, object]:
        names = self.grid.names
        return {
            **asdict(self.options),
            "cells": len(names),
            "black_hive": names[self.hives[Side.BLACK]],
            "white_hive": names[self.hives[Side.WHITE]],
            "die_values": ", ".join(str(self.value(face)) for face in FACES),
            "hill_squares": ", ".join(names[square] for square in self.hill),
            "swarm": bool(self.nests),
            "most_helpers": MOST_HELPERS,
            "steps_at_start": self.steps_to_go(self.start(Side.WHITE), Side.WHITE),
        }
