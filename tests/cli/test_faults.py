"""Wrong calls and hostile surroundings: one clear message, no traceback, no damaged file."""

import errno
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import EXAMPLES

from generator import __version__, check_file
from generator.cli import COMMANDS, main

WHOLE = EXAMPLES / "whole-game.txt"
PROGRAM = [sys.executable, "-m", "generator"]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("board chess", "queens-guard, hive-queen"),
        ("board --paper A9", "Letter"),
        ("board --paper 50x50mm", "too small"),
        ("board --paper 9000x9000mm", "too large"),
        ("board --paper 3000x3000mm --tile A5", "more than 200 sheets"),
        ("board --edition nope", "ludii"),
        ("board queens-guard --edition hill", "ludii"),
        ("board --edition missing.toml", "missing.toml: cannot be read"),
        ("board --theme sepia", "outline"),
        ("board --templates nowhere", "not a folder"),
        ("board --font nowhere.ttf", "TrueType"),
        ("board -o board.jpg", ".pdf or .svg or .png"),
        ("board -o board.png --press", "--press makes PDF"),
        ("board --bleed 3mm", "Add --press"),
        ("board --press --condition glossy", "FOGRA39"),
        ("board --split", "--spread"),
        ("board --paper A0 --dpi 2400 -o b.png", "--dpi"),
        ("pack --students 0", "1 to 1000"),
        ("pack --students 5000", "1 to 1000"),
        ("pieces --board-paper 3000x3000mm", "does not fit"),
        ("playtest --policy genius", "beginner, lookahead"),
        ("check missing.txt", "no such file"),
        ("check .", "holds no records"),
        (f"check {WHOLE} --encoding klingon", "no encoding"),
        (f"check {WHOLE} --report r.doc", ".pdf or .html or .csv"),
    ],
)
def test_a_wrong_call_writes_nothing(boardpress, tmp_path, call, said):
    arguments = [
        WHOLE if word == "WHOLE" else word for word in call.replace(str(WHOLE), "WHOLE").split()
    ]
    ran = boardpress(*arguments, status=2)
    assert said in ran.err
    assert (len(ran.err.splitlines()), ran.out, list(tmp_path.iterdir())) == (1, "", [])


@pytest.mark.parametrize(
    "failure",
    [
        OSError(errno.ENOSPC, "No space left"),
        PermissionError(errno.EACCES, "Denied"),
        KeyboardInterrupt(),
    ],
)
def test_a_failed_write_leaves_the_old_files_alone(boardpress, tmp_path, monkeypatch, failure):
    (tmp_path / "b-1.svg").write_text("old")
    written = []

    def write_bytes(path, data):
        path.write_text("half")
        written.append(path)
        if len(written) == 2:
            raise failure

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    status = 2 if isinstance(failure, OSError) else 130
    boardpress("board", "--tile", "A4", "-o", "b.svg", "--force", status=status)
    assert len(written) == 2
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("b-1.svg", "old")]


def test_a_file_in_the_way(boardpress, tmp_path):
    (tmp_path / "taken").write_text("mine")
    assert "cannot be written" in boardpress("board", "-o", "taken/board.pdf", status=2).err


@pytest.mark.parametrize("option", [("--report", "./game.csv"), ("--corrected", "game.txt")])
def test_an_output_that_is_also_an_input(boardpress, tmp_path, option):
    for name in ("game.csv", "game.txt"):
        shutil.copy(WHOLE, tmp_path / name)
    assert "also an input" in boardpress("check", ".", *option, status=2).err
    assert {path.read_bytes() for path in tmp_path.iterdir()} == {WHOLE.read_bytes()}


def test_a_console_that_is_not_utf_8(tmp_path):
    (tmp_path / "zoë's game.txt").write_text("Black: Σοφία\x1b[2J\n1. E3-C2", encoding="utf-8")
    ran = subprocess.run(
        [*PROGRAM, "check", tmp_path],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (ran.returncode, ran.stderr) == (1, b"")
    assert b'"One piece, one step"' in ran.stdout
    assert b"\x1b" not in ran.stdout


def test_a_closed_pipe(tmp_path):
    (tmp_path / "many.txt").write_text(WHOLE.read_text("utf-8") * 400, encoding="utf-8")
    with subprocess.Popen(
        [*PROGRAM, "check", "--json", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_version_completion_and_help(boardpress):
    assert boardpress("--version").out == f"boardpress {__version__}\n"
    assert "completion" in boardpress("--help").out
    for name in (name for names in COMMANDS.values() for name in names):
        assert f"Example: boardpress {name}" in boardpress(name, "--help").out


def test_the_command_line_and_python_read_an_old_code_page_alike(tmp_path):
    file = tmp_path / "game.txt"
    file.write_bytes("Black: Šťastný\nWhite: Łukasz\n1. E3-D2".encode("cp1250"))
    ran = subprocess.run([*PROGRAM, "check", "--json", file], capture_output=True)
    (printed,) = json.loads(ran.stdout)["games"]
    (checked,) = check_file(file)
    assert [finding["rule"] for finding in printed["findings"]] == ["encoding"]
    assert [finding.rule for finding in checked.findings] == ["encoding"]


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path, monkeypatch):
    (tmp_path / "game.txt").write_text("Black: Олена\n1. E25-B20", encoding="utf-8")
    redirected = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", redirected)
    main(["check", str(tmp_path / "game.txt")])
    assert "Олена" in redirected.buffer.getvalue().decode("utf-8")


def test_ctrl_c_during_start_up_ends_quietly():
    program = """
import sys
class Interrupting:
    def find_spec(self, name, *_):
        if name.startswith(("typer", "generator.base")) and "generator.cli" in sys.modules:
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
from generator.cli import main
sys.exit(main(["board"]))
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (130, "")
