"""Which moves a search should try, the most promising first. The rules still judge each one."""

from collections.abc import Iterator
from functools import lru_cache

from generator.games.queens_guard.rules import CellSet, Move, Rules, State
from generator.model.geometry import THRONE

FORCING, USUAL, SIDEWAYS, IDLE = range(4)
"""A move's rank. `SIDEWAYS` is a step along ring A or B, and `IDLE` one further out."""

Candidate = tuple[int, Move]


class Candidates:
    def __init__(self, game: Rules) -> None:
        self.game, grid = game, game.grid
        self._middle = game.inner_ring | game.bit[THRONE]
        self._steps_from: list[list[Candidate]] = [[] for _ in grid.cells]
        self._steps_to: list[list[tuple[CellSet, Move]]] = [[] for _ in grid.cells]
        for origin, ring in enumerate(grid.ring_of):
            for target in grid.neighbours[origin]:
                if grid.ring_of[target] <= ring:
                    along = SIDEWAYS if ring <= 2 else IDLE
                    move = Move(origin, target)
                    self._steps_from[origin].append(
                        (USUAL if grid.ring_of[target] < ring else along, move)
                    )
                    self._steps_to[target].append((game.bit[origin], move))
        self.steps = lru_cache(1 << 13)(self._steps)

    def _steps(self, pieces: CellSet) -> list[Candidate]:
        """By rank, and then from the middle outward."""
        return sorted(
            step for cell in self.game.cells_in(pieces) for step in self._steps_from[cell]
        )

    def forcing(self, state: State, captured: CellSet) -> list[Candidate]:
        """Steps that may capture or win."""
        game, (own, enemy, _, _, _) = self.game, state
        targets = game.closing_cells(own, enemy & ~captured)
        if (own & self._middle).bit_count() >= game.options.guards_to_win:
            targets |= self._middle
        targets &= ~(own | enemy)
        if not targets:
            return []
        return [
            (FORCING, move)
            for target in game.cells_in(targets)
            for origin, move in self._steps_to[target]
            if origin & own
        ]

    def rescues(self, state: State, captured: CellSet) -> Iterator[Candidate]:
        """Those that capture or reach the middle, and one of the many that are all alike."""
        game, (own, enemy, queens, _, _) = self.game, state
        captives, empty = own & captured, ~(own | enemy)
        for origin in game.cells_in(captives & queens or captives):
            closing = game.closing_cells(own ^ game.bit[origin], enemy & ~captured)
            if captives & queens:
                special, plain = closing | self._middle, game.rings[2]
            else:
                special, plain = closing & game.rings[-1], game.rings[-1]
            plain &= empty & ~game.flanked_by(enemy)
            first_plain = plain & -plain
            for target in game.cells_in(special & empty | first_plain):
                yield FORCING, Move(origin, target)
