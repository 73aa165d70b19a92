"""Matches between two players of one game, for tuning and measuring the engine.

A player is called with a position, a source of chance, and the positions before it.
"""

from collections import Counter
from random import Random

from generator.analysis.engine import pick
from generator.model.game import Side
from generator.records.referee.endings import bell_winner

MOST_MOVES, BELL = 300, 200


def at_level(engine, level):
    return lambda state, chance, earlier: engine.move(state, level, chance, earlier=earlier)


def played(game, players, first, seed, *, opening=0, most=MOST_MOVES):
    """Every position of one game. Its `opening` moves are random."""
    states, chance = [game.start(first)], Random(seed)
    while not game.outcome(state := states[-1]) and len(states) <= most:
        if len(states) <= opening:
            move = pick(chance, game.moves(state))
        else:
            move = players[state.turn](state, chance, states)
        states.append(game.after(state, move))
    return states


def learners_game(game, engine, level, seed):
    """Its positions and its winner, if any. The bell stops one that goes on too long."""
    first = Side(Random(f"{seed}/first").random() < 0.5)
    states = played(game, [at_level(engine, level)] * 2, first, seed, most=BELL)
    outcome = game.outcome(states[-1])
    return states, outcome.winner if outcome else bell_winner(game, states[-1])


def match(game, one, other, games, seed, **limits):
    """The games that `one` won, lost and left unfinished. It has both sides of each opening."""
    results = Counter()
    for number in range(games):
        side = Side(number % 2)
        players = (one, other) if side is Side.BLACK else (other, one)
        last = played(game, players, Side(number // 2 % 2), f"{seed}/{number // 2}", **limits)[-1]
        outcome = game.outcome(last)
        results["unfinished" if not outcome else "won" if outcome.winner is side else "lost"] += 1
    return results
