"""What fights still to come do to the race's chance, mostly because a loser can lie in wait.

It is a very small neural network, which tools/fit_threats.py fits to the solved standard game.
"""

import json
from functools import cache
from importlib.resources import files
from math import exp, fsum, log
from operator import mul

from generator.games.hive_queen.options import Options
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import State
from generator.model.game import OTHER

NEVER_SURE = 0.01
"""Added to both sides' chances, to keep the log-odds finite."""


def applies_to(options: Options) -> bool:
    """Only to the board and the walks for which it was fitted."""
    usual = Options()
    switches = ("size", "longest_move", "diagonals")
    return all(getattr(options, switch) == getattr(usual, switch) for switch in switches)


def inputs(game: Rules, state: State, race: float) -> list[float]:
    """The race's log-odds come first. Distances are in boards' widths."""
    distance, width = game.grid.distance, game.grid.size
    seen = [log((race + NEVER_SURE) / (1 - race + NEVER_SURE)), 1, distance(*state.ants) / width]
    for side in (state.turn, OTHER[state.turn]):
        ant, queen, hive = state.ants[side], state.queens[side], game.hives[side]
        enemy = state.ants[OTHER[side]]
        pairs = ((ant, queen), (queen, hive), (ant, hive), (enemy, queen), (enemy, hive))
        seen += [ant == queen, *(distance(one, other) / width for one, other in pairs)]
    return [*seen, distance(*state.queens) / width]


@cache
def _network() -> list[tuple[float, list[float]]]:
    """For each hidden unit, the weight of its output and those of its inputs."""
    text = (files(__package__) / "threats.json").read_text("utf-8")
    return [(unit[0], unit[1:]) for unit in json.loads(text)]


def with_threats(game: Rules, state: State, race: float) -> float:
    """The chance of the side to move."""
    seen = inputs(game, state, race)
    units = (out * max(0, fsum(map(mul, weights, seen))) for out, weights in _network())
    return 1 / (1 + exp(-seen[0] - fsum(units)))
