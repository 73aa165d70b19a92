"""How well the engine plays and estimates, in simulated games. docs/engine.md has the figures.

python benchmarks/engine.py strength --edition quick --games 20
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import numpy as np
from plain_search import plain_search

from generator.analysis.analyst import analyst_for
from generator.analysis.engine import LEVELS, STRONGEST
from generator.editions import load_edition
from generator.games.hive_queen.analysis.search import Search
from generator.model.game import OTHER, Side

sys.path.append(str(Path(__file__).parent.parent / "tools"))
from selfplay import at_level, learners_game, match
from solved import exact_chance, played_positions, scattered_positions, solved_table
from tune import logistic_fit

OPENING = 4
"""Random moves, so that no two games are alike."""
RUNNER = 2


def timed(player, seconds):
    def play(state, chance, earlier):
        began = time.process_time()
        move = player(state, chance, earlier)
        seconds.append(time.process_time() - began)
        return move

    return play


def strength(game, engine, options):
    """Queen's Guard: a level against three-ply alpha-beta on steps to go."""
    seconds = []
    player = timed(at_level(engine, options.level), seconds)
    results = match(
        game,
        player,
        lambda s, c, _: plain_search(game, s, c),
        options.games,
        "strength",
        opening=OPENING,
    )
    print(f"{dict(results)}, at {fmean(seconds):.2f} s a move, and {max(seconds):.2f} s at most")


def ladder(game, engine, options):
    """Queen's Guard: each level, up to the one given, against the level below it."""
    for level in LEVELS[1 : options.level]:
        games = options.games * (1 if level == STRONGEST else 3)
        players = at_level(engine, level), at_level(engine, level - 1)
        results = match(game, *players, games, "ladder", opening=OPENING)
        score = (results["won"] + results["unfinished"] / 2) / games
        print(f"{level} against {level - 1}: {dict(results)}, a score of {score:.0%}", flush=True)


def _steps_signs(game, state):
    own, other = (game.steps_to_go(state, side) for side in (state.turn, OTHER[state.turn]))
    return [1, own, other, np.log1p(own), np.log1p(other), (own - other) / (1 + own + other)]


def estimate(game, engine, options):
    """Queen's Guard: Brier scores in the second halves of new games between two of one level.

    Steps to go are fitted to these same positions, which flatters them.
    """
    ours, signs, won = [], [], []
    for number in range(options.games):
        states, winner = learners_game(game, engine, options.level, f"estimate/{number}")
        if winner is None:
            continue
        for state in Random(number).choices(states[len(states) // 2 : -1], k=8):
            black = engine.estimate(state)
            ours.append(black if state.turn is Side.BLACK else 1 - black)
            signs.append(_steps_signs(game, state))
            won.append(state.turn is winner)
    by_steps = 1 / (1 + np.exp(-np.array(signs) @ logistic_fit(signs, won)))
    engines, steps = (np.mean((np.array(guess) - won) ** 2) for guess in (ours, by_steps))
    print(f"{engines:.3f} against {steps:.3f} by steps to go: {1 - engines / steps:.1%} lower")


def exactness(game, engine, options):
    """Standard Hive Queen: the estimate against the solved game, in points."""
    table = solved_table(game)
    for positions in (played_positions, scattered_positions):
        errors = []
        for state in positions(game, options.games, Random("exactness")):
            black, exact = engine.estimate(state), exact_chance(table, state)
            errors.append(100 * abs(exact - (black if state.turn is Side.BLACK else 1 - black)))
        print(f"{positions.__name__}: {fmean(errors):.2f} on average, {max(errors):.1f} at worst")


def _fortune(search, state, move):
    """What a turn's dice gave the mover, beyond their average. Over many turns it comes to 0."""
    game, end = search.game, move.walk[-1] if move.walk else None
    by_roll = {
        roll: max(search.of_walk(state, roll, walk, 0) for walk in search.walks(state, roll))
        for roll in range(1, 7)
    }
    fortune = by_roll[move.roll] - fmean(by_roll.values())
    if move.fight:
        met, dice = game.arrive(state, end, move.roll), move.fight.dice[-1]
        values = [
            search.of_push(state, move.roll, f, 0) for f in search.promising_pushes(met, dice)
        ]
        thrown = max(values) if game.blow(met, dice).winner is state.turn else min(values)
    elif move.mantis:
        thrown = 1 - search.value(game.after(state, move), 0)
    else:
        return fortune
    return fortune + thrown - search.of_walk(state, move.roll, end, 0)


def luck(game, engine, options):
    """Hive Queen: a level against a straight runner, also with the dice's favours taken off."""
    seconds, wins, earned = [], 0, []
    players = timed(at_level(engine, options.level), seconds), at_level(engine, RUNNER)
    for number in range(options.games):
        # The level is Black, and begins in every other game.
        state, chance, fortune = game.start(Side(number % 2)), Random(f"luck/{number}"), 0
        while not (outcome := game.outcome(state)):
            move = players[state.turn](state, chance, ())
            sign = 1 if state.turn is Side.BLACK else -1
            fortune += sign * _fortune(Search(engine.race), state, move)
            state = game.after(state, move)
        won = outcome.winner is Side.BLACK
        wins += won
        earned.append(won - fortune)
    pairs = [fmean(earned[n : n + 2]) for n in range(0, len(earned), 2)]
    print(f"{wins} wins, at {fmean(seconds):.2f} s a turn, and {max(seconds):.2f} s at most")
    margin = 2 * stdev(pairs) / len(pairs) ** 0.5
    print(f"Without the dice's favours: {fmean(pairs):.1%} ± {margin:.1%}")


def main():
    parts = {part.__name__: part for part in (strength, ladder, estimate, exactness, luck)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("--edition", default="standard")
    parser.add_argument("--games", type=int, default=20, help="or positions, for exactness")
    parser.add_argument("--level", type=int, choices=LEVELS, default=STRONGEST)
    options = parser.parse_args()
    game = "hive-queen" if options.part in ("exactness", "luck") else "queens-guard"
    edition = load_edition(game, options.edition)
    parts[options.part](edition.game, analyst_for(edition).engine, options)


if __name__ == "__main__":
    main()
