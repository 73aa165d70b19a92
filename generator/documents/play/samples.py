"""A sensible opening, played by the rules in force, to show how a game is written down."""

from random import Random
from typing import Any

from generator.editions import Edition
from generator.game import Side


def sample_moves(edition: Edition, rows: int) -> list[list[Any]]:
    game, chance = edition.game, Random(5)
    state = game.start(Side.BLACK)
    moves: list[Any] = []
    while len(moves) < rows * edition.notation.moves_per_row and not game.outcome(state):
        side = game.to_move(state)
        now = game.steps_to_go(state, side)
        legal = list(game.moves(state))
        onward = [move for move in legal if game.steps_to_go(game.play(state, move), side) < now]
        choices = onward or legal
        moves.append(choices[int(chance.random() * len(choices))])
        state = game.play(state, moves[-1])
    width = edition.notation.moves_per_row
    return [moves[at : at + width] for at in range(0, len(moves), width)]


def sample_rows(edition: Edition, rows: int) -> list[list[str]]:
    return [list(map(edition.notation.format_move, row)) for row in sample_moves(edition, rows)]
