"""Standard Hive Queen, solved by value iteration over all 64⁴ positions."""

import tempfile
from pathlib import Path

import numpy as np
from selfplay import at_level, played

from generator.analysis.engine import pick
from generator.games.hive_queen.analysis.engine import GameEngine
from generator.games.hive_queen.routes import ends
from generator.games.hive_queen.state import State
from generator.model.game import OTHER, Side

SQUARES = range(64)
SWEEPS = 110
"""Each looks one turn further, and takes about a second."""


def exact_chance(table, state):
    """That the side to move wins, when both play their best."""
    mover, other = state.turn, OTHER[state.turn]
    cells = (state.ants[mover], state.queens[mover], state.ants[other], state.queens[other])
    return float(table[tuple(cell if mover is Side.WHITE else 63 - cell for cell in cells)])


def scattered_positions(game, count, chance):
    """Pieces anywhere, with half of the ants carrying."""
    states = []
    while len(states) < count:
        ants = (pick(chance, SQUARES), pick(chance, SQUARES))
        queens = tuple(ant if chance.random() < 0.5 else pick(chance, SQUARES) for ant in ants)
        state = State(ants, queens, pick(chance, list(Side)))
        if ants[0] != ants[1] and not game.outcome(state):
            states.append(state)
    return states


def played_positions(game, count, chance):
    """Ten from each of some games between newcomers, runners and fighters."""
    engine, states = GameEngine(game), []
    players = [at_level(engine, 1), at_level(engine, 2), lambda s, c, _: engine.fighting_move(s, c)]
    while len(states) < count:
        pair = [pick(chance, players) for _ in Side]
        one_game = played(game, pair, pick(chance, list(Side)), chance.random())[:-1]
        states += [pick(chance, one_game) for _ in range(10)]
    return states[:count]


def solved_table(game):
    """It takes two minutes and 67 MB, so it is kept among the temporary files."""
    kept = Path(tempfile.gettempdir()) / "boardpress-hive-queen.npy"
    if not kept.exists():
        np.save(kept, solve(game))
    return np.load(kept)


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
