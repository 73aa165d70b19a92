import json
from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest
from support import EDITIONS, page_texts, verdicts

from generator.analysis.analyst import analyst_for
from generator.analysis.playtest import playtest, wilson
from generator.cli.parallel import in_parallel
from generator.editions import load_edition
from generator.model.game import Side

HIVE = load_edition("hive-queen").game
OFF_THE_BOARD = -1
LONE_START = HIVE.start(Side.WHITE)._replace(ants=(OFF_THE_BOARD, 0))


def test_the_rules_give_the_lone_ant_its_exact_number_of_turns():
    @cache
    def turns_left(state):
        if HIVE.outcome(state):
            return 0
        goal, walks = HIVE.goal(state, Side.WHITE), []
        for roll in range(1, 7):
            if ends := HIVE.destinations(state, roll):
                nearest = min(ends, key=lambda end: HIVE.grid.distance(end, goal))
                walks.append(turns_left(HIVE.arrive(state, nearest, roll)))
        return (6 + sum(walks)) / len(walks)

    assert turns_left(LONE_START) == pytest.approx(21.99957, abs=5e-6)


def test_the_simulated_runner_matches_it():
    chance, lengths = Random(1), []
    runner = analyst_for(load_edition("hive-queen")).policies["runner"]
    for _ in range(3000):
        state, turns = LONE_START, 0
        while not HIVE.outcome(state):
            state = HIVE.play(state, runner(state, chance))._replace(turn=Side.WHITE)
            turns += 1
        lengths.append(turns)
    assert fmean(lengths) == pytest.approx(21.99957, abs=3 * stdev(lengths) / len(lengths) ** 0.5)


def test_wilsons_interval():
    assert wilson(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10)[1:] == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_check_accepts_the_saved_games_and_agrees_with_the_figures(
    boardpress, tmp_path, game, name
):
    ran = boardpress(
        "playtest", game, "--edition", name, "--games", 6, "--save", "games.txt", "--json"
    )
    result, checked = json.loads(ran.out), verdicts((tmp_path / "games.txt").read_bytes())
    assert [(each.edition.name, each.findings) for each in checked] == [(name, [])] * 6
    finished = [each for each in checked if each.verdict == "finished"]
    assert result["finished"] == len(finished)
    if finished:
        first = sum(each.winner is each.start.turn for each in finished) / len(finished)
        assert result["first_player_wins"]["share"] == pytest.approx(first, abs=1e-4)


def test_results_do_not_depend_on_the_cores():
    edition = load_edition("hive-queen")
    together = playtest(edition, 40, seed=5, workers=in_parallel)
    assert playtest(edition, 40, seed=5) == together != playtest(edition, 40, seed=6)


@pytest.mark.parametrize(
    ("name", "feature"),
    [("big", "long-moves"), ("hill", "helped-walks"), ("swarm", "helped-walks")],
)
def test_our_editions_are_fair_and_their_features_matter(name, feature):
    found = playtest(load_edition("hive-queen", name), 900, seed=1).overall
    assert found.first_player.low < 0.55
    assert found.first_player.high > 0.45
    assert found.in_games[feature] > 0.7


def test_quick_usually_ends_within_a_lesson():
    assert playtest(load_edition(None, "quick"), 60, seed=1).overall.within_lesson > 0.6


def test_the_page_shows_the_figures(boardpress, tmp_path):
    ran = boardpress(
        "playtest", "hive-queen", "--games", 9, "--policy", "fighter", "--json", "-o", "page.pdf"
    )
    (text,) = page_texts(tmp_path / "page.pdf")
    assert "9 simulated games" in text
    assert f"{json.loads(ran.out)['first_player_wins']['share']:.1%}" in text
