"""Finds the numbers of the Queen's Guard engine by self-play, and prints them.

    python tools/tune.py weights quick --games 600     for analysis/evaluation.py
    python tools/tune.py odds standard --games 600     for analysis/engine.py

`quick` stands for every edition in which fewer than six guards win, and `standard` for the rest.
"""

import argparse
from random import Random

import numpy as np
from selfplay import at_level, learners_game, match

from generator.editions import load_edition
from generator.games.queens_guard.analysis.engine import GameEngine
from generator.games.queens_guard.analysis.evaluation import Features, usual_weights

LEVEL = 3
NUDGES = np.array(Features(0, 25, 50, 45, 20, 50, 8, 60, 70, 20))
"""How far each weight is varied. The first is the unit."""
RATE = 0.12
POSITIONS_A_GAME = 16
RIDGE = 1.0


def engine_with(game, weights):
    return GameEngine(game, Features(*(round(weight) for weight in weights)))


def weights(game, games):
    """SPSA: all weights are nudged at random, and move towards the side that wins two games."""
    start, chance = usual_weights(game), Random("weights")
    tuned = np.array(start, float)
    for number in range(games // 2):
        nudge = NUDGES * [1 if chance.random() < 0.5 else -1 for _ in NUDGES]
        one, other = (at_level(engine_with(game, tuned + n), LEVEL) for n in (nudge, -nudge))
        results = match(game, one, other, 2, f"weights/{number}", opening=4, most=200)
        tuned += RATE * nudge * (results["won"] - results["lost"]) / 2
    new, old = engine_with(game, tuned), GameEngine(game, start)
    test = match(game, at_level(new, LEVEL), at_level(old, LEVEL), games // 6, "test", opening=4)
    print(f"{new.evaluation.weights}\nAgainst the present weights: {dict(test)}")


def logistic_fit(signs, won):
    """By Newton's method. A short list of signs ends in zeros."""
    width = max(map(len, signs))
    table = np.array([[*row, *[0] * (width - len(row))] for row in signs], float)
    fitted = np.zeros(width)
    for _ in range(15):
        chance = 1 / (1 + np.exp(-table @ fitted))
        curvature = (table.T * chance * (1 - chance)) @ table + RIDGE * np.eye(width)
        fitted += np.linalg.solve(curvature, table.T @ (np.array(won) - chance) - RIDGE * fitted)
    return fitted


def odds(game, games):
    engine, chance, signs, won = GameEngine(game), Random("odds"), [], []
    for number in range(games):
        states, winner = learners_game(game, engine, 3 if number % 5 == 0 else 2, f"odds/{number}")
        if winner is not None:
            for state in chance.sample(states[:-1], POSITIONS_A_GAME):
                signs.append(engine.signs(state))
                won.append(state.turn is winner)
    print(tuple(round(float(weight), 3) for weight in logistic_fit(signs, won)))


def main():
    tasks = {"weights": weights, "odds": odds}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=tasks)
    parser.add_argument("edition", choices=["quick", "standard"])
    parser.add_argument("--games", type=int, default=600)
    options = parser.parse_args()
    tasks[options.task](load_edition("queens-guard", options.edition).game, options.games)


if __name__ == "__main__":
    main()
