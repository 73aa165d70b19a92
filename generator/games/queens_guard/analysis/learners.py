"""The two lowest levels, which never think of the opponent's answer."""

from collections.abc import Sequence
from random import Random

from generator.analysis.engine import best, pick, shuffled
from generator.games.queens_guard.rules import Move, Rules, State

WIN, CAPTURE = 1000, 10
"""What each is worth to a learner, in steps inward."""
NEWCOMERS_WHIM, BEGINNERS_WHIM = 0.5, 0.1
"""How often each plays any move that it has seen and that does not lose on the spot."""
PIECES_NOTICED = 2


def newcomer(game: Rules, state: State, chance: Random) -> Move:
    """Looks at two of its pieces, and so overlooks what the others could do."""
    moves = game.moves(state)
    origins = shuffled(chance, sorted({move.origin for move in moves}))
    # Guards that are already in ring A are easily forgotten.
    origins.sort(key=lambda cell: bool(game.bit[cell] & game.inner_ring & ~state.queens))
    noticed = [move for move in moves if move.origin in origins[:PIECES_NOTICED]]
    return _greedy(game, state, noticed, NEWCOMERS_WHIM, chance)


def beginner(game: Rules, state: State, chance: Random) -> Move:
    return _greedy(game, state, game.moves(state), BEGINNERS_WHIM, chance)


def _greedy(game: Rules, state: State, moves: Sequence[Move], whim: float, chance: Random) -> Move:
    """Wins if it can, loves to capture, and otherwise heads inward."""
    ring_of, scored = game.grid.ring_of, []
    free = state.enemy & ~game.captured(state)
    for move in moves:
        after = game.after(state, move)
        score = ring_of[move.origin] - ring_of[move.target]
        score += CAPTURE * (free & game.captured(after)).bit_count()
        if outcome := game.outcome(after):
            score += WIN if outcome.winner is state.turn else -WIN
        scored.append((score, move))
    safe = [move for score, move in scored if score > -WIN / 2]
    if safe and chance.random() < whim and max(scored)[0] < WIN / 2:
        return pick(chance, safe)
    return best(chance, scored)
