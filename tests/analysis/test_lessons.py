"""Chances and tricks, each checked by the referee's own moves."""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

from generator.analysis import puzzles
from generator.analysis.analyst import analyst_for
from generator.editions import load_edition

HIVE = load_edition("hive-queen")


def chance_of_reaching(game, state, goal, turns):
    """With the best move for each roll, while the enemy stands still."""
    side = state.turn
    if state.ants[side] == goal or not turns:
        return Fraction(state.ants[side] == goal)
    best = defaultdict(Fraction)
    for move in game.moves(state):
        if not move.fight:
            after = game.play(state, move)._replace(turn=side)
            best[move.roll] = max(best[move.roll], chance_of_reaching(game, after, goal, turns - 1))
    return sum(best.values()) / 6


@pytest.mark.parametrize(
    ("kind", "stars"), [("chance", 1), ("fight-chance", 2), ("race-chance", 3)]
)
def test_chances_are_exact(kind, stars):
    for puzzle in puzzles.find_puzzles(HIVE, 3, 1, kind):
        game, state = HIVE.game, puzzle.question.state
        if kind == "fight-chance":
            exact = Fraction(len({move.roll for move in game.moves(state) if move.fight}), 12)
        else:
            goal = game.grid.cell(puzzle.asked["cell"])
            exact = chance_of_reaching(game, state, goal, 1 if kind == "chance" else 2)
        assert (puzzle.key, puzzle.difficulty) == ([str(exact)], stars)
        assert str(exact) in puzzle.options
        assert len(set(puzzle.options)) == 4


def test_a_sheet_has_no_trick_twice_and_a_seed_gives_a_new_one():
    sheets = [puzzles.find_puzzles(HIVE, 4, seed, "reach") for seed in (1, 2)]
    for sheet in sheets:
        assert len({(HIVE.game.value(p.asked["roll"]), len(p.key)) for p in sheet}) == 4
    assert len({p.question.state for sheet in sheets for p in sheet}) > 4


def test_the_same_win_elsewhere_on_the_board_is_the_same_trick():
    edition = load_edition()

    def trick(black):
        state = edition.notation.parse_position(f"Black {black}; White QE1 E3 E5; Black to move")
        return analyst_for(edition).pose("win-in-2", state, Random(1)).trick

    assert trick("QT A1 A2 A3 A5 A6 B4") == trick("QT A1 A2 A3 A4 A6 B6")
    assert trick("QT A1 A2 A3 A5 A6 B4") != trick("QA1 A2 A3 A4 A5 A6 B1")
