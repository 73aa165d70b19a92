"""The message names the real cause."""

import json

import pytest
from support import example_moves, rows, verdicts

GAME = example_moves()
FIGHT = "Position: White d4 Qh8; Black e4 Qa1; White to move\n"


def first_error(text):
    found = verdicts(text, repair=False)[0]
    return next(finding for finding in found.findings if finding.severity == "error")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (rows(example_moves("queens-guard-quick")), "Edition: quick"),
        (rows(example_moves("hive-queen-big"), 1), "Edition: big"),
        (rows(example_moves("hive-queen-hill"), 1), "Edition: hill"),
        (f"Edition: quick\n{rows(GAME)}", "Edition: standard"),
        (f"Game: Hive Queen\n{rows(GAME)}", "Game: Queen's Guard"),
        (f"Game: Agon\n{rows(example_moves('hive-queen'), 1)}", "Game: Hive Queen"),
    ],
)
def test_moves_that_fit_another_edition(text, said):
    assert said in str(first_error(text).message)


def test_an_ordinary_slip_is_not_blamed_on_the_edition():
    assert "fit" not in str(first_error(rows([*GAME[:20], "E1-A1", *GAME[21:]])).message)


@pytest.mark.parametrize(
    ("text", "rule", "diagonal"),
    [
        ("First: White\n1. 1 b2", "wrong-distance", True),
        ("First: White\n1. 2 c3", "wrong-distance", True),
        ("First: White\n1. 1 a1-b2", "not-adjacent", True),
        (f"{FIGHT}1. 1 e4 fight 4 1 ant f5", "push-distance", True),
        ("First: White\n1. 3 b2", "wrong-distance", False),
        ("First: White\n1. 2 a1-a3", "not-adjacent", False),
    ],
)
def test_a_diagonal_step_is_called_one(text, rule, diagonal):
    found = first_error(text)
    assert (found.rule, "diagonal" in str(found.message)) == (rule, diagonal)


@pytest.mark.parametrize(
    ("result", "flags", "expected", "winner", "names_the_flag"),
    [
        ("Black wins", ["--bell"], "finished", "black", False),
        ("White wins", ["--bell"], "wrong-result", "black", False),
        ("White resigns", ["--bell"], "finished", "black", False),
        ("unfinished", ["--bell"], "unfinished", None, False),
        ("Black wins", [], "wrong-result", None, True),
        ("White wins", [], "wrong-result", None, False),
    ],
)
def test_the_bell(boardpress, tmp_path, result, flags, expected, winner, names_the_flag):
    (tmp_path / "a.txt").write_text(f"Result: {result}\n{rows(GAME[:40])}")
    status = int(expected == "wrong-result")
    checked = boardpress("check", "a.txt", "--json", *flags, status=status).out
    compared = boardpress("compare", "a.txt", "a.txt", "--json", *flags, status=status).out
    for game in (json.loads(checked)["games"][0], json.loads(compared)["game"]):
        assert (game["verdict"], game["winner"]) == (expected, winner)
    assert ("--bell" in checked) == names_the_flag


@pytest.mark.parametrize(("cell", "names"), [("B15", "B1 to B12"), ("K3", "T to E30")])
def test_a_cell_off_the_board_is_told_which_names_there_are(cell, names):
    assert names in str(first_error(f"Game: Agon\n1. E25-{cell}").message)
