"""The replay's short cut, on boards far more crowded than random play makes them."""

from random import Random

import pytest

from generator.editions import load_edition
from generator.game import Piece, Side, Violation
from generator.games.queens_guard.rules import Move
from generator.geometry import THRONE


def crowded(game, chance):
    """All fourteen pieces in the three inner rings, or on one stretch of the rim."""
    grid = game.grid
    middle = chance.choice([THRONE, grid.cells[-1]])
    near = [c for c in grid.cells if c != THRONE and grid.distance(c, middle) <= 3 + bool(middle)]
    cells = chance.sample(near, 14)
    pieces = [Piece("guard" if n > 1 else "queen", Side(n % 2), c) for n, c in enumerate(cells)]
    return game.arrange(pieces, chance.choice(list(Side)))


@pytest.mark.parametrize("name", ["standard", "quick"])
def test_replay_judges_every_step_as_play_does(name):
    game, chance, refusals = load_edition("queens-guard", name).game, Random(1), set()
    for _ in range(60):
        start = state = crowded(game, chance)
        moves = []
        while len(moves) < 6 and not game.outcome(state):
            moves.append(chance.choice(game.moves(state)))
            state = game.play(state, moves[-1])
            for origin in game.cells_in(state.own | state.enemy):
                for target in game.grid.neighbours[origin]:
                    after = game.play(state, Move(origin, target))
                    refused = isinstance(after, Violation)
                    expected = (len(moves), state) if refused else (len(moves) + 1, after)
                    assert game.replay(start, [*moves, Move(origin, target)]) == expected
                    refusals |= {after.rule} if refused else set()
    assert {"between-enemies", "rescue-required", "occupied", "not-your-piece"} <= refusals
