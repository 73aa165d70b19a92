"""The engine, through the two public methods where that is enough."""

import subprocess
import sys
from random import Random

import pytest
from selfplay import at_level, match
from support import EDITIONS

from generator import BoardpressError, load_edition
from generator.editions import load_edition as inner_edition
from generator.games.hive_queen.analysis.race import Race
from generator.games.queens_guard.analysis.engine import GameEngine
from generator.games.queens_guard.analysis.search import WON, Search
from generator.model.game import Side

QUICK, HIVE = load_edition("queens-guard", "quick"), load_edition("hive-queen")
GAME = inner_edition(None, "quick").game


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_every_level_plays_legal_moves_and_the_chances_add_up(game, name):
    position, chance = load_edition(game, name).start(), Random(1)
    for number in range(40):
        if position.winner:
            break
        roll = chance.randint(1, 6) if game == "hive-queen" else None
        level = 4 if number == 20 else 1 + number % 3
        position = position.play(position.best_move(level, seed=number, roll=roll))
        chances = position.chances()
        assert 0 <= chances["black"] <= 1
        assert chances["white"] == 1 - chances["black"]


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_a_win_is_taken(level):
    position = QUICK.position("Black QT A2 A3 B7 C13; White QB1 A1 A5 A6; Black to move")
    assert position.chances()["black"] > 0.95
    assert position.play(position.best_move(level)).chances() == {"black": 1, "white": 0}


def test_level_1_overlooks_a_capture_that_level_2_takes():
    position = QUICK.position("Black QD9 A1 B5 D15 D19 C12; White QD1 A2; Black to move")
    taken = [sum(position.best_move(n, seed) == "B5-B4" for seed in range(40)) for n in (1, 2)]
    assert 0 < taken[0] < 25 < taken[1]


def test_a_win_in_two_is_found():
    position = QUICK.position(
        "Black QB7 A1 A2 A5 A6 B6 B11; White QB1 B2 B4 B5 C6 C7 D13; Black to move"
    )
    assert position.best_move(4) == "B7-A4"


def test_captures_are_followed_past_the_depth_of_the_search():
    parse, engine = inner_edition(None, "quick").notation.parse_position, GameEngine(GAME)
    state = parse("Black QD9 A1 B5; White QD1 A2; Black to move")
    quiet = Search(engine.evaluation, engine.candidates).value(state, 0)
    assert engine.evaluation.lead(state, 0) + 200 < quiet < WON // 2


def test_a_position_is_not_repeated_where_another_move_is_as_good():
    start = QUICK.position("Black QT A1; White QD13; Black to move")
    for seed in range(4):
        there = start.best_move(4, seed)
        back = "-".join(reversed(there.split("-")))
        assert start.play(there, "D13-D14", back, "D14-D13").best_move(4, seed) != there


@pytest.mark.parametrize("level", [2, 3])
def test_a_level_beats_the_one_below(level):
    engine = GameEngine(GAME)
    results = match(GAME, at_level(engine, level), at_level(engine, level - 1), 10, "test")
    assert results["won"] >= 7


def test_a_seed_gives_the_same_game_in_another_process():
    program = (
        "from generator import load_edition\n"
        "position = load_edition(None, 'quick').start()\n"
        "for _ in range(16): position = position.play(position.best_move(3, seed=7))\n"
    )
    scope = {}
    exec(program, scope)
    ran = subprocess.run([sys.executable, "-c", f"{program}print(position)"], capture_output=True)
    assert ran.stdout.decode().strip() == str(scope["position"])


@pytest.mark.parametrize(
    ("position", "exact"),
    [
        ("White h4 Qh4; Black g1 Qg1", 0.390),
        ("White f3 Qf3; Black f5 Qf5", 0.350),
        ("White h3 Qg8; Black b4 Qa1", 0.533),
        ("White a1 Qh8; Black h8 Qa1", 0.530),
        # The plain race is 19 and 18 points out in these.
        ("White g1 Qg1; Black a1 Qg7", 0.61),
        ("White c7 Qf2; Black d7 Qd7", 0.29),
    ],
)
def test_hive_queens_chances_are_near_the_solved_games(position, exact):
    chances = HIVE.position(f"{position}; White to move").chances()
    assert chances["white"] == pytest.approx(exact, abs=0.05)


def test_the_race_knows_the_lone_ants_exact_mean():
    game = inner_edition("hive-queen").game
    journey = Race(game).journey(game.start(Side.WHITE), Side.WHITE)
    assert journey.mean == pytest.approx(21.99957, abs=1e-5)
    assert sum(n * chance for n, chance in enumerate(journey.exactly)) == pytest.approx(
        22, abs=0.01
    )


def test_the_side_that_is_behind_fights_and_the_seed_rolls_the_dice():
    position = HIVE.position("White g6 Qa8; Black g7 Qg7; White to move")
    moves = {position.best_move(4, seed, roll=1) for seed in range(6)}
    assert all(move.startswith("1 g7 fight") for move in moves)
    assert len({position.play(move) for move in moves}) > 1


@pytest.mark.parametrize(
    ("position", "asked", "words"),
    [
        (HIVE.start(), {}, "give the roll"),
        (HIVE.start(), {"roll": 7}, "give the roll"),
        (QUICK.start(), {"roll": 3}, "no dice"),
        (QUICK.start(), {"level": 6}, "no level 6"),
        (QUICK.position("Black QT A1 A2 A3; White; White to move"), {}, "is over"),
    ],
)
def test_a_move_that_cannot_be_chosen_is_refused(position, asked, words):
    with pytest.raises(BoardpressError, match=words):
        position.best_move(**asked)
