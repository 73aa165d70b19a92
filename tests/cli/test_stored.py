"""What users stored with each release still opens."""

import json
from pathlib import Path

import pytest
from support import ROOT, example_moves, page_texts

STORED = ROOT / "tests" / "stored"
FORMAT_1 = STORED / "format-1"


@pytest.mark.parametrize("edition", ["edition.toml", "hive-edition.toml"])
def test_all_that_customise_wrote_in_1_0_still_works(boardpress, edition):
    own = STORED / "customised-1.0"
    look = ["--theme", own / "theme.toml", "--templates", own / "templates"]
    calls = [
        ["pack", "--students", 2],
        ["rulebook", "-o", "rules.html"],
        ["rulebook", "--brief", "-o", "brief.md"],
        ["playtest", "--games", 2, "-o", "playtest.pdf"],
        ["check", FORMAT_1 / "whole-game.txt", "--report", "r.html", "--report", "r.pdf"],
    ]
    for call in calls:
        assert boardpress(*call, *look, "--edition", own / edition).err == "", call


def test_what_users_stored_with_1_1_still_works(boardpress, tmp_path):
    own = STORED / "1.1"
    look = ["--theme", own / "theme.toml", "--templates", own / "templates"]
    look += ["--edition", own / "edition.toml"]
    assert boardpress("pack", "--names", own / "class.csv", *look).err == ""
    assert boardpress("annotate", own / "annotated.txt", "-o", "game.html").err == ""
    assert "81 moves" in boardpress("check", own / "corrected.txt").out
    boardpress("rulebook", "--language", own / "de", "-o", "regeln.pdf")
    assert "Königinnenwache" in page_texts(tmp_path / "regeln.pdf")[0]
    club = boardpress("club", own / "class.csv", own / "round-1", "--edition", "quick", "--json")
    kept = json.loads((own / "club.json").read_bytes())
    assert json.loads(club.out)["standings"] == kept["standings"]


def test_files_that_users_stored_in_format_1_still_open(boardpress, tmp_path):
    own = ("--theme", FORMAT_1 / "theme.toml", "--templates", FORMAT_1 / "templates")
    for command in ("rulebook", "pack"):
        for edition in ("edition.toml", "whole-edition.toml"):
            assert (
                boardpress(command, *own, "--edition", FORMAT_1 / edition, "-o", "out.pdf").err
                == ""
            )
    assert "The rules in a flash" in " ".join(page_texts(tmp_path / "out.pdf"))
    assert "2 games: 2 finished." in boardpress("check", *FORMAT_1.glob("*.txt")).out


def test_score_sheets_that_1_1_printed_are_still_read(boardpress):
    kept = json.loads((STORED / "1.1" / "score-sheets.json").read_bytes())
    games = json.loads(boardpress("check", STORED / "1.1" / "score-sheets", "--json").out)["games"]
    read = {Path(game["file"]).name: game for game in games}
    assert read.keys() == kept.keys()
    for name, expected in kept.items():
        assert {key: read[name][key] for key in expected} == expected


def test_what_users_stored_with_1_2_still_works(boardpress):
    own = STORED / "1.2"
    club = boardpress("club", own / "club.boardpress", "--json")
    kept = json.loads((own / "club.json").read_bytes())
    assert json.loads(club.out).items() >= kept.items()
    (game,) = json.loads(boardpress("check", own / "score-sheet.pdf", "--json").out)["games"]
    assert game["moves"] == example_moves()[:20]
    assert boardpress("unit", "--lesson", 7, "--templates", own / "templates").err == ""
