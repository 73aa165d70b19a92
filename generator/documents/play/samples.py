"""A sensible opening, played by the rules in force, to show how a game is written down."""

from random import Random

from generator.editions import Edition
from generator.model.game import Move, Side, replay


def sample_moves(edition: Edition, rows: int) -> list[list[Move]]:
    game, chance = edition.game, Random(5)
    state = game.start(Side.BLACK)
    moves: list[Move] = []
    while len(moves) < rows * edition.notation.moves_per_row and not game.outcome(state):
        side = state.turn
        now = game.steps_to_go(state, side)
        legal = list(game.moves(state))
        afters = {move: replay(game, state, [move])[1] for move in legal}
        choices = [move for move in legal if game.steps_to_go(afters[move], side) < now] or legal
        # A rescue would look like a mistake to a beginner.
        quiet = [m for m in choices if not any(p.captured for p in game.pieces(afters[m]))]
        choices = quiet or choices
        moves.append(choices[int(chance.random() * len(choices))])
        state = afters[moves[-1]]
    width = edition.notation.moves_per_row
    return [moves[at : at + width] for at in range(0, len(moves), width)]


def sample_rows(edition: Edition, rows: int) -> list[list[str]]:
    return [list(map(edition.notation.format_move, row)) for row in sample_moves(edition, rows)]
