"""How often simulated photographs and scans of simulated games are read whole, and how fast.

    python benchmarks/photographs.py [--sheets 20] [--seed 1] [--hands HANDWRITING.npz]

Without --hands, each sheet is in one drawn hand, of the kind that the network was trained on.
tools/samples.py describes a handwriting file. Times are whole processes, side by side.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
from repair import misread, simulated_game

from generator import check_text
from generator.jobs.options import Options

sys.path.append(str(Path(__file__).parent.parent / "tools"))
from simulated.cameras import copied, photographed
from simulated.sheets import BlankSheet
from simulated.writers import CopiedHand, DrawnHand, pictures_in

BOARDPRESS = [sys.executable, "-m", "generator"]
SUITES = [("queens-guard", False), ("queens-guard", True), ("hive-queen", False)]
PLAY = argparse.Namespace(player=0, paths=False)


def with_a_slip(moves, edition, chance):
    """One move is miswritten, so that the game is no longer legal."""
    while True:
        at, kind = chance.randrange(len(moves) - 20), chance.choice(["look-alike", "next-cell"])
        written = [
            *moves[:at],
            misread(moves[at], kind, edition.game.grid, chance),
            *moves[at + 1 :],
        ]
        if check_text(" ".join(written))[0].verdict == "illegal":
            return written


def make_pictures(folder, game, slipped, arguments):
    """Gives the game as played, for each picture."""
    dice, chance = Random(arguments.seed), np.random.default_rng(arguments.seed)
    blanks = [BlankSheet(Options(game=game, theme=theme)) for theme in ("colour", "mono")]
    edition, room = blanks[0].sheet.edition, len(blanks[0].sheet.layouts[0].moves)
    notation, pictures, meant = edition.notation, pictures_in(arguments.hands), {}
    for number in range(arguments.sheets):
        whole = map(notation.parse_move, simulated_game(edition, PLAY, dice)[:room])
        moves = [notation.format_move(edition.game.plain(move)) for move in whole]
        page = dice.choice(blanks).filled(
            with_a_slip(moves, edition, dice) if slipped else moves,
            CopiedHand(chance, pictures) if pictures else DrawnHand(chance),
            chance,
            capitals=dice.random() < 0.5,
            grey=dice.randrange(20, 110),
        )
        path = folder / f"{number}.{'pdf' if number % 2 else 'jpg'}"
        (copied if number % 2 else photographed)(page, chance).save(path)
        meant[str(path)] = moves
    return meant


def measure(game, slipped, arguments, folder):
    meant = make_pictures(folder, game, slipped, arguments)
    ran = subprocess.run([*BOARDPRESS, "check", "--json", *meant], capture_output=True)
    whole = silent = 0
    games = json.loads(ran.stdout)["games"]
    for checked in games:
        right = (checked["repairs"] or [checked])[0]["moves"] == meant[checked["file"]]
        whole += right
        silent += not checked["findings"] and (slipped or not right)
    findings = median(len(checked["findings"]) for checked in games)
    board = [*BOARDPRESS, "board", "-o", folder / "board.pdf"]
    ratios = [seconds([*BOARDPRESS, "check", path]) / seconds(board) for path in list(meant)[:6]]
    print(
        f"{game}{', one slip' * slipped}: {whole}/{len(meant)} whole, {silent} wrong in silence, "
        f"median {findings:g} findings; one sheet takes {median(ratios):.1f} boards, "
        f"at worst {max(ratios):.1f}"
    )


def seconds(command):
    began = time.perf_counter()
    subprocess.run(command, capture_output=True)
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sheets", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hands", type=Path, nargs="+", default=[])
    arguments = parser.parse_args()
    for game, slipped in SUITES:
        with tempfile.TemporaryDirectory() as folder:
            measure(game, slipped, arguments, Path(folder))


if __name__ == "__main__":
    main()
