"""Fits Hive Queen's network of threats to the solved game, and writes its threats.json.

python tools/fit_threats.py
"""

import json
from pathlib import Path
from random import Random

import numpy as np
from solved import exact_chance, played_positions, scattered_positions, solved_table

from generator.editions import load_edition
from generator.games.hive_queen.analysis import threats
from generator.games.hive_queen.analysis.race import Race

UNITS, STEPS, BATCH = 24, 40_000, 256
LARGE_ERROR = 0.03
"""Errors beyond this cost more than their square."""


def fitted(seen, exact):
    """By Adam, with a rate that falls to nothing."""
    chance = np.random.default_rng(1)
    weights = chance.normal(0, 0.4, (UNITS, 1 + seen.shape[1]))
    weights[:, 0] /= 10
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(STEPS):
        batch = chance.integers(len(exact), size=BATCH)
        rows = seen[batch]
        units = np.maximum(0, rows @ weights[:, 1:].T)
        guess = 1 / (1 + np.exp(-rows[:, 0] - units @ weights[:, 0]))
        error = guess - exact[batch]
        slope = error * (1 + (error / LARGE_ERROR) ** 2) * guess * (1 - guess)
        inward = (np.outer(slope, weights[:, 0]) * (units > 0)).T @ rows
        gradient = np.column_stack([slope @ units, inward])
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        weights -= 0.01 * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-9)
    return weights


def main():
    game, chance = load_edition("hive-queen").game, Random("threats")
    table, race = solved_table(game), Race(game)
    states = scattered_positions(game, 60_000, chance) + played_positions(game, 30_000, chance)
    seen = np.array([threats.inputs(game, state, race.chance(state)) for state in states], float)
    weights = fitted(seen, np.array([exact_chance(table, state) for state in states]))
    lines = ",\n".join(json.dumps(unit) for unit in weights.round(4).tolist())
    Path(threats.__file__).with_suffix(".json").write_text(f"[\n{lines}\n]\n", "utf-8")


if __name__ == "__main__":
    main()
