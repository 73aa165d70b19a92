"""The jobs run where there are no processes and few native libraries, as in a browser."""

import json
import subprocess
import sys

from support import EXAMPLES

PROGRAM = """
import json, sys
sys.modules.update(dict.fromkeys(["_multiprocessing", "lxml", "PIL._imaging", "typer"]))

from generator.base.files import File
from generator.jobs import (
    board, check, compare, figure, kit, pack, pieces, playtest, puzzles, rulebook, scoresheet
)
from generator.jobs.options import Options

usual, dice = Options(dpi=30), Options(game="hive-queen")
sheets = [File(path, open(path, "rb").read()) for path in sys.argv[1:]]
verdicts = []
made = [
    *(board.board(usual, name) for name in ("b.pdf", "b.svg", "b.png")),
    rulebook.rulebook(usual, "rulebook.pdf"),
    pieces.pieces(usual, "pieces.pdf"),
    scoresheet.scoresheet(usual, "sheet.xlsx"),
    pack.pack(dice, "pack.pdf", students=2),
    figure.figure(usual, "figure.svg", of=figure.Excerpt(record=sheets[0], after=4)),
    puzzles.puzzles(dice, "puzzles.pdf", count=2),
    playtest.playtest(dice, "playtest.pdf", games=20),
    kit.kit(dice, "kit"),
    check.check(usual, sheets, verdicts.append, reports=["r.pdf", "r.html", "r.csv"]),
    compare.compare(usual, *sheets[:2], corrected="both.txt"),
]
print(json.dumps({
    "starts": {name: data[:4].hex() for each in made for name, data in each.files.items()},
    "warnings": [warning.key for each in made for warning in each.warnings],
    "verdicts": [verdict.verdict for verdict in verdicts],
}))
"""


def test_printing_and_checking():
    sheets = [EXAMPLES / "slips.txt", EXAMPLES / "slips-partner.txt", EXAMPLES / "whole-game.txt"]
    ran = subprocess.run([sys.executable, "-c", PROGRAM, *sheets], capture_output=True, text=True)
    assert ran.stderr == ""
    made = json.loads(ran.stdout)
    starts = {name: bytes.fromhex(start) for name, start in made["starts"].items()}
    assert {start for name, start in starts.items() if name.endswith(".pdf")} == {b"%PDF"}
    assert starts["b.png"] == b"\x89PNG"
    assert {"pack.pdf", "sheet.xlsx", "kit/rules.md", "r.html", "both.txt"} <= starts.keys()
    assert made["warnings"] == ["no-word-writer"]
    assert made["verdicts"][2:] == ["finished"]
