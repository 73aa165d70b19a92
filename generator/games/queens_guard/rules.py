"""The rules of Queen's Guard.

A set of cells is an integer with one bit a cell. The bits are laid out so that a step in any one
direction is always the same shift, which finds every flanked cell in a few operations.
"""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from generator.games.queens_guard.options import GUARDS, Options
from generator.model.game import OTHER, Outcome, Piece, Side, Trail, Violation
from generator.model.geometry import THRONE, Cell, HexRings

CellSet = int

new = tuple.__new__
"""Every move makes a state, and the generated constructor is slow."""


class State(NamedTuple):
    own: CellSet
    """The pieces of the side to move."""
    enemy: CellSet
    queens: CellSet
    held: CellSet
    """Captured pieces, in editions that remember captures."""
    turn: Side


class Move(NamedTuple):
    """A step or a rescue."""

    origin: Cell
    target: Cell

    @property
    def cells(self) -> tuple[Cell, ...]:
        return () if self.origin == NOWHERE else self


NOWHERE: Cell = -1
PASS = Move(NOWHERE, NOWHERE)


class Rules:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.grid = grid = HexRings(options.rings)
        # One spare bit a column keeps a shift from wrapping round to the far edge.
        self._column = 2 * grid.rings + 2
        self._slant = self._column - 1
        self.bit = tuple(
            1 << ((q + grid.rings) * self._column + r + grid.rings) for q, r in grid.axial
        )
        self._cell_of = {bit: cell for cell, bit in enumerate(self.bit)}
        self.rings = [self.cell_set(grid.ring(ring)) for ring in range(grid.rings + 1)]
        self._board = sum(self.rings)
        self._around = [self.cell_set(cells) for cells in grid.neighbours]
        self._steps = [
            {near for near in cells if grid.ring_of[near] <= grid.ring_of[cell]}
            for cell, cells in enumerate(grid.neighbours)
        ]
        self.inner_ring = self.rings[1]
        self._lasting = options.capture_lasts
        self._middle = self.inner_ring | self.bit[THRONE]
        # A game can end only where one side holds this much of the middle, which is seldom.
        self._crowds = {self.inner_ring} | {
            self.cell_set([THRONE, *cells])
            for count in range(options.guards_to_win, GUARDS + 1)
            for cells in combinations(grid.ring(1), count)
        }

    def cell_set(self, cells: Iterable[Cell]) -> CellSet:
        return sum(self.bit[cell] for cell in cells)

    def cells_in(self, cell_set: CellSet) -> list[Cell]:
        """From the centre outward, and by number."""
        cells = []
        while cell_set:
            lowest = cell_set & -cell_set
            cells.append(self._cell_of[lowest])
            cell_set ^= lowest
        return sorted(cells)

    def ring_of_piece(self, piece: CellSet) -> int:
        """Of a set of one cell. A missing piece has no way to go."""
        return self.grid.ring_of[self._cell_of[piece]] if piece else 0

    def arrange(self, pieces: Iterable[Piece], turn: Side) -> State:
        placed = list(pieces)
        return State(
            own=self.cell_set(piece.cell for piece in placed if piece.side is turn),
            enemy=self.cell_set(piece.cell for piece in placed if piece.side is not turn),
            queens=self.cell_set(piece.cell for piece in placed if piece.kind == "queen"),
            held=0,
            turn=turn,
        )

    def start(self, first: Side) -> State:
        return self._starts[first]

    @cached_property
    def _starts(self) -> list[State]:
        pieces = []
        for side in Side:
            queen, guards = self.grid.camp(self.options.guard_offsets, top=side is Side.WHITE)
            pieces += [Piece("queen", side, queen), *(Piece("guard", side, g) for g in guards)]
        return [self.arrange(pieces, first) for first in Side]

    def flanked_by(self, pieces: CellSet) -> CellSet:
        """The cells that have two of these pieces on opposite sides."""
        across, slant = self._column, self._slant
        return (
            (pieces << 1 & pieces >> 1)
            | (pieces << across & pieces >> across)
            | (pieces << slant & pieces >> slant)
        )

    def closing_cells(self, pieces: CellSet, victims: CellSet) -> CellSet:
        """Where one more piece would flank a victim."""
        cells = 0
        for step in (1, self._column, self._slant):
            cells |= (pieces << step & victims) << step | (pieces >> step & victims) >> step
        return cells & self._board

    def captures(self, state: State, move: Move) -> CellSet:
        """The enemy pieces that a legal move newly captures."""
        return state.enemy & self.captured(self.after(state, move)) & ~self.captured(state)

    def captured(self, state: State) -> CellSet:
        """The captured pieces of both sides."""
        if self._lasting:
            return state.held
        own, enemy = state.own, state.enemy
        return own & self.flanked_by(enemy) | enemy & self.flanked_by(own)

    def outcome(self, state: State) -> Outcome | None:
        middle, crowds = self._middle, self._crowds
        if state.own & middle not in crowds and state.enemy & middle not in crowds:
            return None
        inner, enough = self.inner_ring, self.options.guards_to_win
        for pieces, side in ((state.enemy, OTHER[state.turn]), (state.own, state.turn)):
            guards = (pieces & ~state.queens & inner).bit_count()
            if guards >= enough and pieces & self.bit[THRONE] & state.queens:
                return Outcome(side)
            if guards == GUARDS:
                return Outcome(OTHER[side])
        return None

    def broken_rule(self, state: State, move: Move) -> str | None:
        """The key of the first rule that the move breaks. This is the only rule check."""
        own, enemy = state.own, state.enemy
        middle, crowds = self._middle, self._crowds
        if (own & middle in crowds or enemy & middle in crowds) and self.outcome(state):
            return "game-over"
        origin, target = move.origin, move.target
        # Where captures are remembered, flanking only matters around the target.
        flanked = (
            0 if self._lasting and not enemy & self._around[target] else self.flanked_by(enemy)
        )
        captives = own & (state.held if self._lasting else flanked)
        if origin == NOWHERE:
            if not any(True for _ in self._piece_moves(state)):
                return None
            return "rescue-required" if captives else "needless-pass"
        piece, landing = self.bit[origin], self.bit[target]
        if not piece & own:
            return "not-your-piece" if piece & enemy else "no-piece"
        if captives:
            if not piece & captives:
                return "rescue-required"
            if captives & state.queens and not piece & state.queens:
                return "queen-first"
        elif target not in self._steps[origin]:
            return "outward" if target in self.grid.neighbours[origin] else "not-adjacent"
        if landing & (own | enemy):
            return "occupied"
        if target == THRONE and not piece & state.queens:
            return "guard-to-centre"
        if flanked and landing & flanked and not (captives and self.options.rescue_between_enemies):
            return "between-enemies"
        return self._broken_rescue_rule(bool(piece & state.queens), target) if captives else None

    def _broken_rescue_rule(self, queen: bool, target: Cell) -> str | None:
        if queen:
            barred = target == THRONE and not self.options.queen_rescue_to_throne
            return "rescue-to-centre" if barred else None
        return None if self.grid.ring_of[target] == self.grid.rings else "rescue-to-outer-ring"

    @cached_property
    def _steps_from(self) -> list[list[Move]]:
        return [[Move(cell, to) for to in sorted(ways)] for cell, ways in enumerate(self._steps)]

    def _piece_moves(self, state: State) -> Iterator[Move]:
        captives = state.own & self.captured(state)
        for origin in self.cells_in(captives or state.own):
            tries = self._steps_from[origin]
            if captives:
                tries = [Move(origin, target) for target in self.grid.cells]
            for move in tries:
                if self.broken_rule(state, move) is None:
                    yield move

    def moves(self, state: State) -> list[Move]:
        return [] if self.outcome(state) else list(self._piece_moves(state)) or [PASS]

    def plain(self, move: Move) -> Move:
        return move

    def play(self, state: State, move: Move) -> State | Violation:
        rule = self.broken_rule(state, move)
        return self.after(state, move) if rule is None else self._violation(state, move, rule)

    def after(self, state: State, move: Move) -> State:
        """The state after a move that is already known to be possible."""
        own, enemy, queens, held = state.own, state.enemy, state.queens, state.held
        if (origin := move.origin) != NOWHERE:
            piece = self.bit[origin]
            both = piece | self.bit[move.target]
            own ^= both
            if queens & piece:
                queens ^= both
            if self._lasting:
                rescue = held & piece
                may_close = enemy & self._around[move.target] and own & self._beyond[move.target]
                if may_close and (self.options.rescue_captures or not rescue):
                    held |= enemy & self._closed_by(move.target, own)
                held ^= rescue
        return new(State, (enemy, own, queens, held, OTHER[state.turn]))

    def _closed_by(self, mover: Cell, pieces: CellSet) -> CellSet:
        """The cells that lie between the piece that has just moved and another of its side."""
        closed = 0
        for between, beyond in self._lines_from[mover]:
            if pieces & beyond:
                closed |= between
        return closed

    @cached_property
    def _beyond(self) -> list[CellSet]:
        return [sum(beyond for _, beyond in lines) for lines in self._lines_from]

    @cached_property
    def _lines_from(self) -> list[list[tuple[CellSet, CellSet]]]:
        """For each cell, its neighbours, each with the cell straight beyond it."""
        lines: list[list[tuple[CellSet, CellSet]]] = [[] for _ in self.grid.cells]
        for middle, pairs in enumerate(self.grid.lines):
            for one, other in pairs:
                lines[one].append((self.bit[middle], self.bit[other]))
                lines[other].append((self.bit[middle], self.bit[one]))
        return lines

    def flankers(self, cell: Cell, pieces: CellSet) -> list[tuple[Cell, Cell]]:
        bit = self.bit
        return [(a, b) for a, b in self.grid.lines[cell] if bit[a] & pieces and bit[b] & pieces]

    def force(self, state: State, move: Move) -> State | None:
        possible = move == PASS or (
            self.bit[move.origin] & state.own
            and not self.bit[move.target] & (state.own | state.enemy)
        )
        return self.after(state, move) if possible else None

    def _violation(self, state: State, move: Move, rule: str) -> Violation:
        names = self.grid.names
        facts: dict[str, object] = {"side": state.turn, "enemy": OTHER[state.turn]}
        cells: tuple[Cell, ...] = ()
        if move != PASS:
            facts |= {"from": names[move.origin], "to": names[move.target]}
        if rule == "between-enemies":
            cells = self.flankers(move.target, state.enemy)[0]
            facts |= {"one": names[cells[0]], "other": names[cells[1]]}
        elif rule in ("rescue-required", "queen-first"):
            captives = state.own & self.captured(state)
            cells = tuple(self.cells_in(captives & state.queens or captives))
            facts["captive"] = names[cells[0]]
        elif rule == "needless-pass":
            cells = tuple(next(self._piece_moves(state)))
            facts |= {"from": names[cells[0]], "to": names[cells[1]]}
        return Violation(rule, facts, cells)

    def steps_to_go(self, state: State, side: Side, *, every_piece: bool = False) -> int:
        pieces = state.own if side is state.turn else state.enemy
        queen, guards = pieces & state.queens, pieces & ~state.queens
        steps = self.ring_of_piece(queen)
        needed = GUARDS if every_piece else self.options.guards_to_win
        for steps_each, ring in enumerate(self.rings[1:]):
            counted = min(needed, (guards & ring).bit_count())
            steps += counted * steps_each
            needed -= counted
        return steps

    def pieces(self, state: State) -> list[Piece]:
        captured = self.captured(state)
        return [
            Piece(
                "queen" if self.bit[cell] & state.queens else "guard",
                state.turn if self.bit[cell] & state.own else OTHER[state.turn],
                cell,
                bool(self.bit[cell] & captured),
            )
            for cell in self.cells_in(state.own | state.enemy)
        ]

    def trails(self, state: State, move: Move) -> list[Trail]:
        if move == PASS:
            return []
        rescue = self.bit[move.origin] & self.captured(state)
        return [Trail(tuple(move), "lift" if rescue else "step")]

    def facts(self) -> dict[str, object]:
        grid = self.grid
        return {
            **asdict(self.options),
            "cells": len(grid.cells),
            "outer_ring": grid.letter(grid.rings),
            "ring_sum": " + ".join(str(len(grid.ring(n))) for n in range(grid.rings + 1)),
            "ring_steps": ", ".join(f"{grid.letter(n)} {n}" for n in range(grid.rings + 1)),
            "guard_steps": ", ".join(f"{grid.letter(n + 1)} {n}" for n in range(grid.rings)),
            "steps_at_start": self.steps_to_go(self.start(Side.BLACK), Side.BLACK),
            "first_moves": len(self.moves(self.start(Side.BLACK))),
        }
