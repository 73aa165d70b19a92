"""Questions of chance. Each answer is a count of every way in which the dice can fall."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from generator.analysis.analyst import Puzzle
from generator.editions.scenes import Scene
from generator.games.hive_queen.options import FACES
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Move, State
from generator.model.game import OTHER
from generator.model.geometry import Cell

KINDS = {"chance": (1,), "race-chance": (3,), "fight-chance": (2,)}
SIDES = len(FACES)


def pose_chance(game: Rules, kind: str, state: State) -> Puzzle | None:
    """Only where the picture tells all: no sword or helpers, and nothing waiting at the goal."""
    goal, enemy = game.goal(state, state.turn), state.ants[OTHER[state.turn]]
    if state.sword is not None or any(state.helpers) or enemy in (goal, *game.nests):
        return None
    if game.meets_mantis(state, goal):
        return None
    if kind == "fight-chance":
        return _fight(game, state, enemy)
    return (_one_roll if kind == "chance" else _two_rolls)(game, state, goal)


def _rolls_to(game: Rules, state: State, square: Cell) -> list[int]:
    return [roll for roll in FACES if square in game.destinations(state, roll)]


def _one_roll(game: Rules, state: State, goal: Cell) -> Puzzle | None:
    rolls = _rolls_to(game, state, goal)
    facts = {"rolls": list(map(str, rolls)), "count": len(rolls)}
    return _puzzle(game, "chance", state, goal, Fraction(len(rolls), SIDES), 1, facts)


def _fight(game: Rules, state: State, enemy: Cell) -> Puzzle | None:
    rolls = _rolls_to(game, state, enemy)
    if not rolls:
        return None
    met = game.arrive(state, enemy, rolls[0])
    blows = [blow for dice in product(FACES, FACES) if (blow := game.blow(met, dice))]
    wins = sum(blow.winner is state.turn for blow in blows)
    chance = Fraction(len(rolls), SIDES) * Fraction(wins, len(blows))
    facts = {
        "rolls": list(map(str, rolls)),
        "count": len(rolls),
        "wins": wins,
        "decided": len(blows),
    }
    return _puzzle(game, "fight-chance", state, enemy, chance, 2, facts)


def _two_rolls(game: Rules, state: State, goal: Cell) -> Puzzle | None:
    """After each first roll, the walk that leaves the most good second rolls."""
    counts = []
    for roll in FACES:
        squares = game.destinations(state, roll)
        if any(
            game.meets_ant(state, s) or game.meets_mantis(state, s) or s in game.nests
            for s in squares
        ):
            return None
        moves = [Move(roll, (square,)) for square in squares] or [Move(roll)]
        afters = (game.after(state, move)._replace(turn=state.turn) for move in moves)
        counts.append(
            SIDES if goal in squares else max(len(_rolls_to(game, after, goal)) for after in afters)
        )
    facts = {"counts": " + ".join(map(str, counts)), "count": sum(counts)}
    return _puzzle(game, "race-chance", state, goal, Fraction(sum(counts), SIDES**2), 3, facts)


def _puzzle(
    game: Rules,
    kind: str,
    state: State,
    square: Cell,
    chance: Fraction,
    stars: int,
    facts: dict[str, object],
) -> Puzzle | None:
    if not 0 < chance < 1:
        return None
    asked = {"cell": game.grid.names[square]}
    return Puzzle(
        kind,
        Scene(state),
        Scene(state, marked=[square]),
        (),
        stars,
        0,
        [(f"answer-{kind}", facts | asked | {"chance": str(chance)})],
        (f"hint-{kind}", asked),
        asked,
        [str(chance)],
        (chance, state.carrying(state.turn)),
        _options(chance, SIDES if stars == 1 else SIDES**2),
    )


def _options(chance: Fraction, ways: int) -> Sequence[str]:
    """Four fractions in a row. The right one's place among them varies."""
    step = Fraction(1, ways if ways == SIDES else ways // 3)
    every = [option for n in range(-ways, ways) if 0 < (option := chance + n * step) < 1]
    start = min(max(0, every.index(chance) - chance.denominator % 4), len(every) - 4)
    return [str(option) for option in every[start : start + 4]]
