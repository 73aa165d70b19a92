"""The engine's yardstick in Queen's Guard: three-ply alpha-beta on steps to go, and no more."""

from generator.analysis.engine import shuffled
from generator.model.game import OTHER

PLIES, WON = 3, 1000


def plain_search(game, state, chance):
    top, chosen = -2 * WON, None
    for move in _inward_first(game, shuffled(chance, game.moves(state))):
        score = -_value(game, game.after(state, move), PLIES - 1, -2 * WON, -top)
        if score > top:
            top, chosen = score, move
    return chosen


def _inward_first(game, moves):
    """The order only makes it quicker."""
    ring_of = game.grid.ring_of
    return sorted(moves, key=lambda move: ring_of[move.target] - ring_of[move.origin])


def _value(game, state, plies, alpha, beta):
    if outcome := game.outcome(state):
        return WON + plies if outcome.winner is state.turn else -WON - plies
    if not plies:
        return game.steps_to_go(state, OTHER[state.turn]) - game.steps_to_go(state, state.turn)
    for move in _inward_first(game, game.moves(state)):
        alpha = max(alpha, -_value(game, game.after(state, move), plies - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha
