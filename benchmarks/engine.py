"""How well the engine plays and estimates, in simulated games. docs/engine.md has the figures.

python benchmarks/engine.py strength --edition quick --games 20
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from plain_search import plain_search

from generator.analysis.analyst import analyst_for
from generator.analysis.engine import LEVELS, STRONGEST
from generator.analysis.playtest import wilson
from generator.editions import load_edition
from generator.model.game import OTHER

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
            ours.append(1 - black if state.turn.key == "white" else black)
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
            errors.append(100 * abs(exact - (1 - black if state.turn.key == "white" else black)))
        print(f"{positions.__name__}: {fmean(errors):.2f} on average, {max(errors):.1f} at worst")


def luck(game, engine, options):
    """Hive Queen: a level against a straight runner."""
    seconds = []
    player = timed(at_level(engine, options.level), seconds)
    results = match(game, player, at_level(engine, RUNNER), options.games, "luck")
    share, low, high = wilson(results["won"], options.games)
    print(
        f"{dict(results)}: {share:.0%} ({low:.0%} to {high:.0%}), at {fmean(seconds):.3f} s a turn"
    )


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
