"""Ways to play Hive Queen. None knows a fight's dice before choosing its walk."""

from collections import Counter
from itertools import product
from random import Random

from generator.analysis.analyst import best, pick
from generator.games.hive_queen.options import FACES
from generator.games.hive_queen.routes import ends
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Blow, Fight, Move, State
from generator.model.game import OTHER, Side
from generator.model.geometry import Cell

WON = 100.0
SWORD_WORTH, HELPER_WORTH = 8.0, 0.9
"""In steps, to a fighter."""
RELISH = 4.0
"""The steps that a fighter expects to lose before it passes up a fight."""
STALKING = 0.6
PREFERENCE = 0.4
"""Less than half a step, so it only chooses between equally direct walks."""


def _lead(game: Rules, state: State, side: Side) -> float:
    mine, theirs = game.steps_to_go(state, side), game.steps_to_go(state, OTHER[side])
    sword = (state.sword is side) - (state.sword is OTHER[side])
    helpers = state.helpers[side] - state.helpers[OTHER[side]]
    return (
        theirs
        - mine
        + SWORD_WORTH * sword
        + HELPER_WORTH * helpers
        + WON * ((mine == 0) - (theirs == 0))
    )


def pushes(
    game: Rules, met: State, blow: Blow, dice: tuple[tuple[int, int], ...], chance: Random
) -> Fight:
    """The Queen as far from her hive as can be, then the ant as far from her."""
    loser, distance = OTHER[blow.winner], game.grid.distance
    reach = ends(game.grid, met.ants[met.turn], blow.steps)
    queen = met.queens[loser]
    if blow.moves_queen:
        queen = best(chance, [(distance(end, game.hives[loser]), end) for end in reach])
    ant = best(chance, [(distance(end, queen), end) for end in reach])
    return Fight(dice, (ant,), (queen,) if blow.moves_queen else ())


def runner(game: Rules, state: State, roll: int, chance: Random) -> Cell:
    """Heads straight for its goal, preferring a prize to no prize and peace to a fight."""
    goal = game.goal(state, state.turn)

    def score(square: Cell) -> float:
        prize = game.meets_mantis(state, square) or square in game.nests
        return -game.grid.distance(square, goal) + PREFERENCE * (
            prize - game.meets_ant(state, square)
        )

    return best(chance, [(score(square), square) for square in game.destinations(state, roll)])


def fighter(game: Rules, state: State, roll: int, chance: Random) -> Cell:
    """Stays near the enemy, likes a fight, and goes out of its way for the hill or a nest."""
    return _best_walk(game, state, roll, chance, RELISH, STALKING)


def planner(game: Rules, state: State, roll: int, chance: Random) -> Cell:
    """Fights, or goes for a prize, only where that gains steps on average."""
    return _best_walk(game, state, roll, chance, relish=0, stalking=0)


def _best_walk(
    game: Rules, state: State, roll: int, chance: Random, relish: float, stalking: float
) -> Cell:
    side, enemy = state.turn, state.ants[OTHER[state.turn]]

    def score(square: Cell) -> float:
        met = game.arrive(state, square, roll)
        if game.meets_ant(state, square):
            blows = {dice: blow for dice in product(FACES, FACES) if (blow := game.blow(met, dice))}
            dice_for = {blow: dice for dice, blow in blows.items()}
            total = 0.0
            for blow, ways in Counter(blows.values()).items():
                fight = pushes(game, met, blow, (dice_for[blow],), chance)
                total += ways * _lead(game, game.after(state, Move(roll, (square,), fight)), side)
            return total / len(blows) + relish
        if game.meets_mantis(state, square):
            afters = (game.after(state, Move(roll, (square,), mantis=face)) for face in FACES)
            lead = sum(_lead(game, after, side) for after in afters) / len(FACES)
        else:
            lead = _lead(game, met, side)
        return lead - stalking * game.grid.distance(square, enemy)

    return best(chance, [(score(square), square) for square in game.destinations(state, roll)])


POLICIES = {"runner": runner, "fighter": fighter}


def take_turn(game: Rules, state: State, policy: str, chance: Random) -> Move:
    roll = pick(chance, FACES)
    if game.too_heavy(state, roll):
        return Move(roll)
    square = POLICIES[policy](game, state, roll, chance)
    if game.meets_mantis(state, square):
        return Move(roll, (square,), mantis=pick(chance, FACES))
    if not game.meets_ant(state, square):
        return Move(roll, (square,))
    met, blow = game.arrive(state, square, roll), None
    dice: tuple[tuple[int, int], ...] = ()
    while blow is None:
        dice += ((pick(chance, FACES), pick(chance, FACES)),)
        blow = game.blow(met, dice[-1])
    return Move(roll, (square,), pushes(game, met, blow, dice, chance))
