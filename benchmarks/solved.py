"""Standard Hive Queen, solved by value iteration over all 64⁴ positions."""

import numpy as np

from generator.games.hive_queen.routes import ends
from generator.model.game import OTHER, Side

SQUARES = range(64)
SWEEPS = 110
"""Each looks one turn further, and takes about a second."""


def exact_chance(table, state):
    """That the side to move wins, when both play their best."""
    mover, other = state.turn, OTHER[state.turn]
    cells = (state.ants[mover], state.queens[mover], state.ants[other], state.queens[other])
    return float(table[tuple(cell if mover is Side.WHITE else 63 - cell for cell in cells)])


def solve(game):
    """Indexed by the mover's ant and Queen, then the enemy's, with the mover's hive at a1."""
    table = np.full((64,) * 4, 0.5, np.float32)
    for _ in range(SWEEPS):
        after = np.ascontiguousarray(1 - table[::-1, ::-1, ::-1, ::-1].transpose(2, 3, 0, 1))
        after[:, :, 63, 63] = 0
        after[0, 0] = 1
        staying = [after[square, square].copy() for square in SQUARES]
        fights = [_fight(game, after, square) for square in SQUARES]
        for square in SQUARES:
            after[square, :, square, :] = fights[square]
        for ant in SQUARES:
            for queen in SQUARES:
                table[ant, queen] = _turn(game, after, staying, ant, queen)
    return table


def _turn(game, after, staying, ant, queen):
    total = 0
    for steps in (1, 2, 3):
        if ant == queen:
            walks = list(ends(game.grid, ant, steps, 0))
            total += (after[walks, walks].max(0) + staying[ant]) / 6
        else:
            total += after[list(ends(game.grid, ant, steps, queen)), queen].max(0) / 3
    return total


def _fight(game, after, square):
    """By where the two Queens are. A face wins against each lower one, in 30 unequal pairs."""
    total = 0
    for face in range(2, 7):
        pushes = list(ends(game.grid, square, game.value(face)))
        won, lost = after[square][:, pushes].max(1), after[pushes, :, square].min(0)
        if face >= 4:
            won[:, square], lost[square] = won[:, pushes].max(1), lost[pushes].min(0)
        total += (won + lost) * (face - 1) / 30
    return total
