"""How often simulated photographs and scans of simulated games are read whole, and how fast.

    python benchmarks/photographs.py [--sheets 20] [--seed 1] [--hands HANDWRITING.npz]

Without --hands, each sheet is in one drawn hand, of the kind that the network was trained on.
tools/samples.py describes a handwriting file. Times are the processor's, of whole processes.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
from repair import misread, simulated_game

from generator import check_text
from generator.jobs.options import Options

sys.path.append(str(Path(__file__).parent.parent / "tools"))
from simulated import cameras
from simulated.mishaps import Mishap
from simulated.sheets import BlankSheet
from simulated.writers import CopiedHand, DrawnHand, Manner, pictures_in

BOARDPRESS = [sys.executable, "-m", "generator"]
SUITES = [
    ("queens-guard", "tidy"),
    ("queens-guard", "one slip"),
    ("queens-guard", "rough"),
    ("hive-queen", "tidy"),
    ("hive-queen", "rough"),
]
PLAY = argparse.Namespace(player=0, paths=False)
MANNERS = [
    Manner(0.75, spacing=0.5),
    Manner(0.8, dip=0.7),
    Manner(1.1, stray=0.07),
    Manner(0.8, mirrored="37"),
]
ROOM_FOR_MISHAPS = 6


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


def with_changes_of_mind(moves, chance):
    """One word is corrected, one move is written again, and the last is taken back."""
    written = [*moves, Mishap(chance.choice(["struck", "faint"]), moves[-2])]
    corrected, again = chance.sample(range(len(moves) - 10), 2)
    if "stay" not in moves[corrected] and moves[corrected] != "pass":
        written[corrected] = Mishap(chance.choice(["corrected", "in the margin"]), moves[corrected])
    written.insert(again, Mishap(chance.choice(["struck", "scribbled"]), moves[again + 2]))
    return written


def make_pictures(folder, game, kind, sheets, seed=1, hands=()):
    """Gives the game as played, for each picture."""
    dice, chance = Random(seed), np.random.default_rng(seed)
    blanks = [BlankSheet(Options(game=game, theme=theme)) for theme in ("colour", "mono")]
    edition, room = blanks[0].sheet.edition, len(blanks[0].sheet.layouts[0].moves)
    notation, pictures, meant = edition.notation, pictures_in(hands), {}
    rough = kind == "rough"
    room -= ROOM_FOR_MISHAPS if rough else 0
    for number in range(sheets):
        whole = map(notation.parse_move, simulated_game(edition, PLAY, dice)[:room])
        written = moves = [notation.format_move(edition.game.plain(move)) for move in whole]
        if kind != "tidy":
            written = (
                with_changes_of_mind(moves, dice) if rough else with_a_slip(moves, edition, dice)
            )
        page = dice.choice(blanks).filled(
            written,
            CopiedHand(chance, pictures) if pictures else DrawnHand(chance),
            chance,
            capitals=dice.random() < 0.5,
            grey=dice.randrange(20, 110),
            manner=dice.choice(MANNERS) if rough else None,
        )
        path = folder / f"{number}.{'pdf' if number % 2 else 'jpg'}"
        (cameras.copied if number % 2 else cameras.photographed)(page, chance).save(path)
        meant[str(path)] = moves
    return meant


def scores(games, meant):
    """From the games as `check --json` gives them."""
    counts = Counter()
    for game in games:
        whole = (game["repairs"] or [game])[0]["moves"] == meant[game["file"]]
        counts["whole"] += whole
        counts["with no error"] += game["verdict"] in ("finished", "unfinished")
        counts["called illegal"] += game["verdict"] == "illegal"
        counts["wrong in silence"] += not (whole or game["findings"])
    return counts


def measure(game, kind, arguments, folder):
    meant = make_pictures(folder, game, kind, arguments.sheets, arguments.seed, arguments.hands)
    ran = subprocess.run([*BOARDPRESS, "check", "--json", *meant], capture_output=True)
    counts = scores(json.loads(ran.stdout)["games"], meant)
    board = [*BOARDPRESS, "board", "-o", folder / "board.pdf"]
    ratios = [seconds([*BOARDPRESS, "check", path]) / seconds(board) for path in list(meant)[:6]]
    counted = ", ".join(f"{count} {what}" for what, count in counts.items())
    print(
        f"{game}, {kind}: of {len(meant)}, {counted};"
        f" one sheet takes {median(ratios):.1f} boards, at worst {max(ratios):.1f}"
    )


def seconds(command):
    before = os.times()
    subprocess.run(command, capture_output=True)
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sheets", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hands", type=Path, nargs="+", default=[])
    arguments = parser.parse_args()
    for game, kind in SUITES:
        with tempfile.TemporaryDirectory() as folder:
            measure(game, kind, arguments, Path(folder))


if __name__ == "__main__":
    main()
