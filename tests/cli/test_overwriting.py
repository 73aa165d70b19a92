"""Nothing of the user's is overwritten, and no file is lost on the way."""

import json
import os
import shutil
import sys
from pathlib import Path

import docx
import openpyxl
import pytest
from PIL import Image
from support import EXAMPLES

from generator import cli

SLIPS, WHOLE = EXAMPLES / "slips.txt", EXAMPLES / "whole-game.txt"
TABLE = "Row,Black,White\n1,E25-D20,E27-D21\n"


def refused_then_forced(boardpress, path, *call):
    before = path.read_bytes()
    assert "--force" in boardpress(*call, status=2).err
    assert path.read_bytes() == before
    boardpress(*call, "--force")
    assert path.read_bytes() != before


def test_a_forgotten_report_name(boardpress, tmp_path):
    for name in ("a.csv", "b.csv"):
        (tmp_path / name).write_text(TABLE)
    refused_then_forced(boardpress, tmp_path / "a.csv", "check", "--report", "a.csv", "b.csv")


@pytest.mark.parametrize("text", [SLIPS.read_text("utf-8"), "1. ? E27-D21", "Cups for E1-E2"])
def test_a_forgotten_name_for_the_corrected_copy(boardpress, tmp_path, text):
    (tmp_path / "t1.txt").write_text(text, encoding="utf-8")
    refused_then_forced(boardpress, tmp_path / "t1.txt", "check", "--corrected", "t1.txt", WHOLE)


def test_a_workbook_may_be_made_again_until_it_is_filled_in(boardpress, tmp_path):
    call = ("scoresheet", "-o", "games.xlsx")
    boardpress("scoresheet", "hive-queen", "-o", "games.xlsx")
    boardpress(*call)
    book = openpyxl.load_workbook(tmp_path / "games.xlsx")
    book.active["B8"], book.active["C8"] = "E25", "D20"
    book.save(tmp_path / "games.xlsx")
    refused_then_forced(boardpress, tmp_path / "games.xlsx", *call)


@pytest.mark.parametrize("game", ["queens-guard", "hive-queen"])
def test_a_rulebook_replaces_a_rulebook_but_no_record(boardpress, tmp_path, game):
    for name in ("r.md", "r.docx"):
        boardpress("rulebook", game, "-o", name)
        boardpress("rulebook", "--brief", "-o", name)
    document = docx.Document()
    document.add_paragraph("1. E25-D20 E27-D21")
    document.save(tmp_path / "r.docx")
    refused_then_forced(boardpress, tmp_path / "r.docx", "rulebook", "--brief", "-o", "r.docx")


def test_a_corrected_copy_may_be_made_again_until_it_is_changed(boardpress, tmp_path):
    boardpress("check", EXAMPLES / "unfinished.txt", "--corrected", "c.txt")
    boardpress("check", WHOLE, "--corrected", "c.txt")
    copy = tmp_path / "c.txt"
    copy.write_bytes(copy.read_bytes().replace(b"Left seat", b"Ann"))
    refused_then_forced(boardpress, copy, "check", WHOLE, "--corrected", "c.txt")


def test_reports_in_a_checked_folder_are_no_games(boardpress, tmp_path):
    shutil.copy(WHOLE, tmp_path)
    reports = [word for kind in ("csv", "pdf", "html") for word in ("--report", f"r.{kind}")]
    for _ in range(2):
        ran = boardpress("check", ".", "--json", *reports, "--corrected", "fixed")
        assert len(json.loads(ran.out)["games"]) == 1
        assert "warning" not in ran.err
    boardpress("check", "r.csv", "whole-game.txt", "--report", "r.csv")
    assert "not a record" in boardpress("check", "r.csv", status=1).out


@pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")
def test_what_cannot_be_read_in_a_folder_is_reported(boardpress, tmp_path, monkeypatch):
    for name in ("class/locked", "elsewhere"):
        (tmp_path / name).mkdir(parents=True)
    shutil.copy(WHOLE, tmp_path / "elsewhere")
    for link, target in {"gone.txt": "nowhere", "more": "../elsewhere", "loop": "."}.items():
        (tmp_path / "class" / link).symlink_to(target)
    scandir = os.scandir

    def locking(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", locking)
    games = json.loads(boardpress("check", "class", "--json", status=1).out)["games"]
    assert [(Path(game["file"]).name, game["verdict"]) for game in games] == [
        ("gone.txt", "unreadable"),
        ("locked", "unreadable"),
        ("whole-game.txt", "finished"),
    ]


def test_one_locked_file_of_several(boardpress, monkeypatch):
    replace = Path.replace

    def locked(draft, target):
        if str(target).endswith("b-2.svg"):
            raise PermissionError(13, "Permission denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", locked)
    said = boardpress("board", "--tile", "A4", "-o", "b.svg", status=2).err
    assert "b-2.svg: cannot be written" in said
    assert "already replaced: b-1.svg." in said


def test_a_drive_that_numbers_no_files(boardpress, tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text(TABLE)
    (tmp_path / "r.csv").write_text("old")
    stat = Path.stat

    def unnumbered(path, **options):
        mode, _, *rest = stat(path, **options)
        return os.stat_result([mode, 0, *rest])

    monkeypatch.setattr(Path, "stat", unnumbered)
    boardpress("check", "a.csv", "--report", "r.csv")
    assert "also an input" in boardpress("check", "a.csv", "--report", "./a.csv", status=2).err


def test_typer_reads_the_arguments_itself_so_that_windows_gets_wildcards(monkeypatch):
    given = []
    monkeypatch.setattr(sys, "argv", ["boardpress", "check", "*.txt"])
    monkeypatch.setattr(
        cli, "application", lambda only: lambda words, **_: given.append((only, words))
    )
    cli.main()
    assert given == [("check", None)]


def test_control_characters_stay_out_of_the_table(boardpress, tmp_path):
    (tmp_path / "a.txt").write_text("Black: A\x7fnn\x9b\x1b[2J\n1. E3-D2", encoding="utf-8")
    boardpress("check", "a.txt", "--report", "r.csv")
    assert all(
        line.isprintable() for line in (tmp_path / "r.csv").read_text("utf-8-sig").split("\n")
    )


def test_a_template_with_an_unknown_name(boardpress, tmp_path):
    (tmp_path / "own").mkdir()
    for name, text in {"teachers.md.j2": '{% include "part.md.j2" %}', "part.md.j2": ""}.items():
        (tmp_path / "own" / name).write_text(text)
    (warning,) = boardpress("pieces", "--templates", "own").err.splitlines()
    assert "Did you mean 'teacher.md.j2'" in warning


@pytest.mark.parametrize("value", ["yesterday", "1.5", "-1", "9" * 30])
def test_a_malformed_source_date(boardpress, monkeypatch, value):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", value)
    assert "SOURCE_DATE_EPOCH" in boardpress("pieces", status=2).err


def test_a_scan_is_not_replaced_by_a_report(boardpress, tmp_path):
    Image.new("L", (20, 20)).save(tmp_path / "stack.pdf")
    refused_then_forced(boardpress, tmp_path / "stack.pdf", "check", "--report", "stack.pdf", WHOLE)


def test_a_round_of_results_without_moves(boardpress, tmp_path):
    (tmp_path / "round.csv").write_text("Black,Ann\nWhite,Bo\nResult,draw\n")
    refused_then_forced(boardpress, tmp_path / "round.csv", "check", "--report", "round.csv", WHOLE)
