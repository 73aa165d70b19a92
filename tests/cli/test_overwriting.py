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
from support import EXAMPLES, ROOT

from generator import BoardpressError, cli
from generator.disk.writing import write
from generator.jobs.seals import sealed_records

OUTPUTS = ROOT / "tests" / "stored" / "outputs"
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
    (tmp_path / "r.csv").write_text("")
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
        "generator.cli.application.application",
        lambda only: lambda words, **_: given.append((only, words)),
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


def a_photograph(path):
    Image.radial_gradient("L").convert("RGB").save(path, "PNG", dpi=(300, 300))


def a_workbook(path):
    book = openpyxl.Workbook()
    book.active.append(["Ada Quill"])
    book.save(path)


def a_document(path):
    document = docx.Document()
    document.add_paragraph("Ada Quill")
    document.save(path)


def a_text(path):
    path.write_text("Name\nAda Quill\n")


FIGURE = ("figure", WHOLE, "--dpi", 20, "--crop", "T+1", "-o")
MAKERS = {
    "report.csv": ("check", WHOLE, "--report"),
    "report.html": ("check", WHOLE, "--report"),
    "corrected.txt": ("check", WHOLE, "--corrected"),
    "form.csv": ("scoresheet", "-o"),
    "form.xlsx": ("scoresheet", "-o"),
    "rules.docx": ("rulebook", "--brief", "-o"),
    "rules.html": ("rulebook", "--brief", "-o"),
    "rules.md": ("rulebook", "--brief", "-o"),
    "graph.csv": ("figure", WHOLE, "--graph", "-o"),
    "figure.svg": FIGURE,
    "figure.png": FIGURE,
    "figure.pdf": FIGURE,
}
USERS_FILES = {".png": a_photograph, ".xlsx": a_workbook, ".docx": a_document}


def add_work(path):
    match path.suffix:
        case ".xlsx":
            book = openpyxl.load_workbook(path)
            book.active["H1"] = "Ada"
            book.save(path)
        case ".docx":
            document = docx.Document(path)
            document.add_paragraph("Ada")
            document.save(path)
        case ".png":
            Image.open(path).rotate(90).save(path, dpi=(20, 20))
        case ".pdf":
            path.write_bytes(path.read_bytes() + b"9 0 obj (Ada) endobj\nstartxref\n1\n%%EOF\n")
        case ".csv":
            path.write_bytes(
                path.read_bytes().replace(b",\r\n", b",Ada\r\n", 1).replace(b"Left", b"A")
            )
        case _:
            path.write_bytes(path.read_bytes().replace(b"Black", b"Ada", 1))


@pytest.mark.parametrize("name", MAKERS)
def test_only_our_own_unchanged_file_is_replaced(boardpress, tmp_path, name):
    path, call = tmp_path / name, (*MAKERS[name], name)
    USERS_FILES.get(path.suffix, a_text)(path)
    refused_then_forced(boardpress, path, *call)
    ours, other = path.read_bytes(), b"made with other options"
    write({path: other})
    path.write_bytes(ours)
    add_work(path)
    with pytest.raises(BoardpressError, match="--force"):
        write({path: ours})
    path.write_bytes(b"")
    write({path: other})
    assert path.read_bytes() == other


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_the_outputs_of_earlier_releases_are_replaced(tmp_path, release):
    shutil.copytree(OUTPUTS / release, tmp_path, dirs_exist_ok=True, copy_function=shutil.copy)
    new = sealed_records(b"1. E25-D20\n")
    write(dict.fromkeys(tmp_path.iterdir(), new))
    assert {path.read_bytes() for path in tmp_path.iterdir()} == {new}


@pytest.mark.parametrize(
    "name", ["figure.svg", "figure.png", "figure.pdf", "form.csv", "form.xlsx"]
)
def test_later_work_on_an_output_of_1_1_is_kept(tmp_path, name):
    path = Path(shutil.copy(OUTPUTS / "1.1" / name, tmp_path))
    add_work(path)
    with pytest.raises(BoardpressError, match="--force"):
        write({path: b"new"})


def test_an_earlier_text_that_was_saved_later_than_its_picture_is_kept(tmp_path):
    names = ("figure.svg", "figure.alt.txt")
    picture, text = (Path(shutil.copy(OUTPUTS / "1.1" / name, tmp_path)) for name in names)
    os.utime(picture, (0, text.stat().st_mtime - 60))
    with pytest.raises(BoardpressError, match=r"figure\.alt\.txt"):
        write({picture: b"new", text: b"new"})


def test_a_plain_text_is_vouched_for_by_the_picture_beside_it(boardpress, tmp_path):
    boardpress(*FIGURE, "f.svg")
    boardpress(*FIGURE, "f.pdf", "--after", 30)
    (tmp_path / "f.alt.txt").write_text("A designer's own words.")
    refused_then_forced(boardpress, tmp_path / "f.alt.txt", *FIGURE, "f.pdf")


def test_customise_may_run_twice_but_spares_changes(boardpress, tmp_path):
    boardpress("customise")
    boardpress("customise")
    theme = tmp_path / "house-style" / "theme.toml"
    theme.write_text("format = 1")
    refused_then_forced(boardpress, theme, "customise")
