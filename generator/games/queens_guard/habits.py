"""How Queen's Guard tends to be played: inward, and with a capture where there is one."""

from math import log

from generator.games.queens_guard.rules import PASS, CellSet, Move, Rules, State
from generator.model.geometry import THRONE

INWARD, CAPTURE = 8.0, 14.0
"""How many times likelier a move is for going inward, and for capturing."""
QUEEN_NEARER = 3.0
"""Likewise for each ring by which a rescued queen is put nearer the throne."""

Weighted = list[tuple[Move, CellSet, float, float]]
"""Moves, each with the cell that it lands on, its weight, and the logarithm of that."""


class Habits:
    typical, width = 2.3, 80

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        grid, ring = rules.grid, rules.grid.ring_of

        def weighted(origin: int, weights: dict[int, float]) -> Weighted:
            return [(Move(origin, to), rules.bit[to], w, log(w)) for to, w in weights.items()]

        self._steps = [
            weighted(
                cell,
                {
                    to: INWARD if ring[to] < ring[cell] else 1.0
                    for to in grid.neighbours[cell]
                    if ring[to] <= ring[cell]
                },
            )
            for cell in grid.cells
        ]
        guard = dict.fromkeys(grid.ring(grid.rings), 1.0)
        queen = {to: QUEEN_NEARER ** -max(1, ring[to]) for to in grid.cells}
        self._rescues = [(weighted(cell, guard), weighted(cell, queen)) for cell in grid.cells]

    def choices(self, state: State) -> dict[Move, tuple[float, CellSet]]:
        rules, own, enemy, queens = self.rules, state.own, state.enemy, state.queens
        flanked_by, everyone, bonus = rules.flanked_by, own | enemy, log(CAPTURE)
        captured = rules.captured(state)
        captives, free = own & captured, enemy & ~captured
        # Few landings can capture, and testing each one would take most of the time.
        suspects = ~0 if free & flanked_by(own) else rules.closing_cells(own, free)
        found, total = [], 0.0
        for origin in rules.cells_in(captives & queens or captives or own):
            piece = rules.bit[origin]
            is_queen = bool(piece & queens)
            barred = everyone if is_queen else everyone | rules.bit[THRONE]
            moves = self._rescues[origin][is_queen] if captives else self._steps[origin]
            for move, landing, weight, score in moves:
                if not landing & barred:
                    if landing & suspects and free & flanked_by(own ^ piece | landing):
                        weight, score = weight * CAPTURE, score + bonus
                    total += weight
                    found.append((move, score, everyone ^ piece | landing))
        whole = log(total) if found else 0.0
        # In 64ths, so that no machine's last digit of a logarithm can decide a tie.
        choices = {move: ((whole - score) * 64 // 1 / 64, after) for move, score, after in found}
        choices[PASS] = 0.0, everyone
        return choices

    def rare_choices(self, state: State, likeliest: Move | None) -> list[Move]:
        return []

    def cost(self, state: State, move: Move) -> float:
        return self.typical

    def occupied(self, state: State) -> CellSet:
        return state.own | state.enemy

    def needs(self, move: Move) -> tuple[CellSet, CellSet]:
        if move == PASS or move.origin == move.target:
            return 0, 0
        return self.rules.bit[move.origin], self.rules.bit[move.target]
