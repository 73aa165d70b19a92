"""Chances, tricks and moments, each checked by the referee's own moves."""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

from generator.analysis import puzzles
from generator.analysis.analyst import Turn, analyst_for
from generator.analysis.moments import telling_moment
from generator.editions import load_edition

HIVE, QUICK = load_edition("hive-queen"), load_edition(None, "quick")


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


def moment_in(edition, position, *moves):
    state, turns = edition.notation.parse_position(position), []
    for move in map(edition.notation.parse_move, moves):
        turns.append(Turn(state, move))
        state = edition.game.play(state, move)
    return telling_moment(edition, turns)


@pytest.mark.parametrize(
    ("edition", "position", "moves", "key", "facts"),
    [
        (
            QUICK,
            "Black QT A1 A2 B7; White QD1; Black to move",
            ["B7-B8"],
            "missed-win",
            {"better": "B7-A4"},
        ),
        (
            QUICK,
            "Black QT A1 A2 C10; White QD1; Black to move",
            ["C10-C11"],
            "missed-forced-win",
            {"better": "C10-B7"},
        ),
        (
            QUICK,
            "Black QT A1 A2 C10; White QD1; Black to move",
            ["C10-B7", "D1-D2", "B7-A4"],
            "forced-win",
            {},
        ),
        (
            QUICK,
            "Black QD9 A1 A2 A4 A5 A6 B5; White QD1; Black to move",
            ["B5-A3"],
            "locked-out",
            {},
        ),
        (
            QUICK,
            "Black QD9 A1 B5; White QD1 A2; Black to move",
            ["B5-B6"],
            "missed-capture",
            {"better": "B5-B4", "steps": 3},
        ),
        (
            QUICK,
            "Black QD9 A1 B5; White QD1 A2; Black to move",
            ["B5-B4"],
            "capture",
            {"cells": ["A2"]},
        ),
        (
            QUICK,
            "Black QD1; White QD13; Black to move",
            ["D1-C1", "D13-D14"],
            "lead",
            {"own": 3, "other": 4},
        ),
        (QUICK, "Black QD1; White QD13; Black to move", ["D1-C1", "D13-C10"], "gain", {"gain": 1}),
        (
            HIVE,
            "White b2 Qb2; Black h8 Qe1; White to move",
            ["5 c3"],
            "missed-win",
            {"better": "5 a1"},
        ),
        (
            HIVE,
            "White b2 Qd2; Black h8 Qe1; White to move",
            ["2 b4"],
            "missed-queen",
            {"better": "2 d2"},
        ),
        (
            HIVE,
            "White b2 Qh8; Black c2 Qa1; White to move",
            ["1 c2 fight 3 1 ant e3"],
            "fight-won",
            {"before": 31, "after": 34},
        ),
        (
            HIVE,
            "White b2 Qh8; Black c2 Qa1; White to move",
            ["1 c2 fight 1 2 ant b1"],
            "fight-lost",
            {"before": 39, "after": 41},
        ),
    ],
)
def test_each_kind_of_moment_is_found(edition, position, moves, key, facts):
    moment = moment_in(edition, position, *moves)
    assert moment.key == key
    assert facts.items() <= moment.facts.items()
