"""The two lowest levels, which count squares and never weigh a chance."""

from random import Random

from generator.analysis.engine import best, pick
from generator.games.hive_queen.routes import ends
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Blow, Fight, State
from generator.model.game import OTHER
from generator.model.geometry import Cell

PREFERENCE = 0.4
"""Less than half a step, so it only chooses between equally direct walks."""
WANDERING = 0.4
"""How often a newcomer takes any walk that is roughly the right way."""


def runner(game: Rules, state: State, roll: int, chance: Random) -> Cell:
    """Heads straight for its goal, preferring a prize to no prize and peace to a fight."""
    goal = game.goal(state, state.turn)

    def score(square: Cell) -> float:
        steps = game.grid.distance(square, goal)
        if game.meets_ant(state, square):
            return -steps - PREFERENCE
        prize = game.meets_mantis(state, square) or square in game.nests
        return PREFERENCE - steps if prize else -steps

    return best(chance, [(score(square), square) for square in game.destinations(state, roll)])


def newcomer(game: Rules, state: State, roll: int, chance: Random) -> Cell:
    """Often takes a crooked way, though it never misses its goal or turns its back on it."""
    goal, squares = game.goal(state, state.turn), game.destinations(state, roll)
    now = game.grid.distance(state.ants[state.turn], goal)
    roughly = [square for square in squares if game.grid.distance(square, goal) <= now + 1]
    if roughly and goal not in squares and chance.random() < WANDERING:
        return pick(chance, roughly)
    return runner(game, state, roll, chance)


def furthest_push(game: Rules, met: State, blow: Blow, chance: Random) -> Fight:
    """The Queen as far from her hive as can be, then the ant as far from her. It has no dice."""
    loser, distance = OTHER[blow.winner], game.grid.distance
    reach = ends(game.grid, met.ants[met.turn], blow.steps)
    queen = met.queens[loser]
    if blow.moves_queen:
        queen = best(chance, [(distance(end, game.hives[loser]), end) for end in reach])
    ant = best(chance, [(distance(end, queen), end) for end in reach])
    return Fight((), (ant,), (queen,) if blow.moves_queen else ())
