import csv
import io
import json
import shutil

import pytest
from support import EXAMPLES, example_moves, page_texts, rows

from generator.base import limits

ILLEGAL, SLIPS, WHOLE = (
    EXAMPLES / f"{name}.txt" for name in ("illegal-move", "slips", "whole-game")
)


def test_json(boardpress, tmp_path):
    (tmp_path / "table-4.txt").write_text("Game: Agon\n\n1. E25-D20 E27-D21\n2. D20-E25\n")
    result = json.loads(boardpress("check", "--json", "table-4.txt", status=1).out)
    (game,) = result["games"]
    expected = {
        "file": "table-4.txt",
        "game": "queens-guard",
        "edition": "standard",
        "verdict": "illegal",
        "winner": None,
        "moves": ["E25-D20", "E27-D21"],
        "position": "Black QE16 D20 E3 E7 E12 E20 E29; White QE1 D21 E5 E10 E14 E18 E22; "
        "Black to move",
    }
    assert result["format"] == 1
    assert game.items() >= expected.items()
    assert (
        game["findings"][-1].items()
        >= {"severity": "error", "rule": "outward", "ply": 3, "line": 4, "column": 4}.items()
    )
    assert 1 <= len(game["repairs"]) <= 3


def test_the_terminal_gives_the_place_the_rule_and_a_board(boardpress):
    out = boardpress("check", ILLEGAL, status=1).out
    assert f"{ILLEGAL}:16:4: error: Row 9, Black (Left seat): C3-D3 breaks rule 3" in out
    assert "Rule 3: Step along your ring" in out
    assert "[C3:b]" in out
    assert "Steps to go: Black 10, White 15" in boardpress("check", EXAMPLES / "unfinished.txt").out


def test_a_folder_is_read_in_order_and_one_bad_file_stops_nothing(boardpress, tmp_path):
    folder = tmp_path / "Klasse 6ä"
    folder.mkdir()
    for name in ("table 10.txt", "table 2.txt", "~$table 2.txt", ".hidden.txt"):
        shutil.copy(WHOLE, folder / name)
    (folder / "table 3.xlsx").write_bytes(b"PK\x03\x04")
    (folder / "song.mp3").write_bytes(b"\xff\xd8\xff")
    ran = boardpress("check", folder, status=1)
    places = [ran.out.index(name) for name in ("table 2.txt:", "table 3.xlsx:", "table 10.txt:")]
    assert places == sorted(places)
    assert "2 games: 2 finished.\n1 file or page holds no game" in ran.out
    assert "song.mp3" in ran.err


def test_standard_input_and_another_encoding(boardpress, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO("Black: Иван\nE3-D2".encode("cp1251")))
    )
    (game,) = json.loads(boardpress("check", "-", "--json", "--encoding", "cp1251").out)["games"]
    assert (game["players"]["black"], game["moves"], game["findings"]) == ("Иван", ["E3-D2"], [])


def test_a_house_edition(boardpress, tmp_path):
    (tmp_path / "club.toml").write_text('game = "hive-queen"\n[options]\ndiagonals = true')
    (tmp_path / "a.txt").write_text(
        "1. 1 a1-b2\n\nEdition: club\n1. 1 a1-b2\n\nEdition: standard\n1. 1 a1-b2"
    )
    games = json.loads(
        boardpress("check", "a.txt", "--edition", "club.toml", "--json", status=1).out
    )["games"]
    assert [(g["edition"], g["verdict"]) for g in games] == [("club", "unfinished")] * 2 + [
        ("standard", "illegal")
    ]


@pytest.mark.parametrize("target", ["fixed.txt", "fixed"])
def test_corrected_records_are_new_files_and_the_verdict_stands(boardpress, target):
    before = SLIPS.read_bytes()
    ran = boardpress("check", SLIPS, WHOLE, ILLEGAL, "--corrected", target, status=1)
    assert "illegal-move.txt: no repair" in ran.err
    games = json.loads(boardpress("check", target, "--json").out)["games"]
    assert [game["verdict"] for game in games] == ["finished"] * 2
    assert games[0]["moves"] == games[1]["moves"]
    assert SLIPS.read_bytes() == before


def test_compare(boardpress):
    partner = EXAMPLES / "slips-partner.txt"
    out = boardpress("compare", SLIPS, partner, "--corrected", "both.txt", status=1).out
    assert (
        f"Row 11: {SLIPS} has B15-C11, and {partner} has D15-C11. The rules bear out {partner}."
        in out
    )
    assert json.loads(boardpress("compare", "both.txt", WHOLE, "--json").out)["differences"] == []
    assert "same Game" in boardpress("compare", WHOLE, EXAMPLES / "hive-queen.txt", status=2).err


@pytest.fixture
def awkward(tmp_path):
    names = 'Black: =HYPERLINK("x") </script><b>\nWhite: Σοφία Иванова-Ørsted\nResult: 1-0\n'
    (tmp_path / "a.txt").write_text(f"{names}1. E3-D2 E1-D1\n2. D2-E3", encoding="utf-8")
    return "a.txt"


def test_the_pdf_report(boardpress, tmp_path, awkward):
    assert boardpress("check", awkward, ILLEGAL, WHOLE, "--report", "r.pdf", status=1).err == ""
    summary, *pages = page_texts(tmp_path / "r.pdf")
    slips = " ".join(pages)
    assert "3 games" in summary
    assert all(
        words in slips
        for words in ("Σοφία Иванова-Ørsted", "</script><b>", "Rule 3", "Who’s winning?")
    )


def test_the_csv_report_has_no_formula_and_no_date(boardpress, tmp_path, awkward):
    ran = boardpress("check", awkward, "--report", "r.csv", "--json", status=1)
    assert json.loads(ran.out)["games"]
    data = (tmp_path / "r.csv").read_bytes()
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert data.startswith(b"\xef\xbb\xbf")
    assert row["Black"].startswith("'=")
    assert (row["White"], row["Result as written"], row["Legal moves"]) == (
        "Σοφία Иванова-Ørsted",
        "'1-0",
        "2",
    )


def test_a_file_past_the_limit_is_refused_unread(boardpress, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", 100)
    assert "is larger than" in boardpress("check", WHOLE, status=1).out


def test_two_sheets_that_name_different_winners_are_warned_of(boardpress, tmp_path):
    for side in ("Black", "White"):
        (tmp_path / f"{side}.txt").write_text(
            f"Result: {side} resigns\n{rows(example_moves()[:24])}"
        )
    said = boardpress("check", "Black.txt", "White.txt").out
    assert "another result: “White resigns”" in said
    assert "another result: “Black resigns”" in said


def test_a_copy_made_under_the_bell_rule_passes_without_it(boardpress, tmp_path):
    text = f"Black: Ann #1\nResult: Black wins\n{rows(example_moves()[:40])}"
    (tmp_path / "game.txt").write_text(text)
    boardpress("check", "--bell", "game.txt", "--corrected", "copy.txt")
    assert "Ann #1 (Black) won" in boardpress("check", "copy.txt").out
    boardpress("annotate", "--bell", "game.txt", "-o", "game.html")
