"""A report says what was read, and says once what was not."""

import json

import pytest
from support import example_moves, rows, verdict

from generator.base import limits
from generator.records.repair import judging

GAME = example_moves()


def test_a_report_begins_with_what_was_read(boardpress, tmp_path):
    head = "Lunch club\nBlack: Ann\nClass: 6B\nResult: White resigns\n"
    (tmp_path / "a.txt").write_text(head + rows(GAME[:6]))
    assert boardpress("check", "a.txt").out.splitlines()[:2] == [
        "a.txt: Read as Queen’s Guard (standard edition): Ann (Black) against White (no name), "
        "6 moves, result “White resigns”.",
        "    Set aside as text: “Lunch club” and “Class: 6B”.",
    ]
    (game,) = json.loads(boardpress("check", "a.txt", "--json").out)["games"]
    assert (game["moves_read"], game["claim"]) == (6, {"kind": "resign", "winner": "black"})
    assert [(aside["text"], aside["line"]) for aside in game["set_aside"]] == [
        ("Lunch club", 1),
        ("Class: 6B", 3),
    ]


@pytest.mark.parametrize(
    "text",
    [
        rows(["-".join(reversed(move.split("-"))) for move in GAME]),
        "\n".join(GAME[:24:2] + GAME[1:24:2]),
        "\n".join(f"P{n % 2 + 1} {move}" for n, move in enumerate(GAME)),
    ],
    ids=["to before from", "one side's moves first", "unknown labels"],
)
def test_a_layout_that_is_not_understood_is_one_finding_with_a_row_that_works(text):
    (finding,) = verdict(text).findings
    said, _, example = str(finding.message).rpartition(": ")
    assert (finding.severity, "layout" in said) == ("error", True)
    assert (len(verdict(example).moves), verdict(example).findings) == (2, [])


@pytest.mark.parametrize(
    ("name", "one_game"),
    [("ann", True), ("A. Lee", True), ("", True), ("Anna Lee", False), ("Ann Fox", False)],
)
def test_sheets_that_name_different_children_are_never_merged(boardpress, tmp_path, name, one_game):
    (tmp_path / "a.txt").write_text(f"Black: Ann Lee\nWhite: Ben\n{rows(GAME[:20])}")
    (tmp_path / "b.txt").write_text(f"Black: {name}\nWhite: Ben\n{rows(GAME[:20])}")
    checked = json.loads(boardpress("check", "a.txt", "b.txt", "--json").out)["games"]
    assert [bool(game["partner"]) for game in checked] == [one_game] * 2
    call = ("compare", "a.txt", "b.txt", "--corrected", "both.txt")
    said = boardpress(*call, status=0 if one_game else 1).out
    assert (tmp_path / "both.txt").exists() == one_game
    assert (f"Black is “Ann Lee” on a.txt, but “{name}” on b.txt." in said) != one_game


def test_too_many_games_for_a_report_are_refused_before_any_is_judged(
    boardpress, tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "GAMES_IN_A_REPORT", 2)
    monkeypatch.setattr(judging, "as_written", None)
    (tmp_path / "a.txt").write_text("1. E16-A1\n" * 3 + "\n".join(["Black: Cy", "1. E16-A1\n"]) * 2)
    assert "2" in boardpress("check", "a.txt", "--report", "r.pdf", status=2).err


def test_a_missing_file_is_named_in_the_users_language(boardpress):
    assert "gibt es nicht" in boardpress("check", "nope.txt", "--language", "de", status=2).err
