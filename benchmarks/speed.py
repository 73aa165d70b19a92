"""Times boardpress against its baselines, as whole processes taking turns in one run.

    pip install ".[benchmark]" && python benchmarks/speed.py [--runs 9] [--only cold]

Each figure is the median of the runs. Times are CPU time, added up over a command's processes, so
that other work on the machine matters less. Without `os.wait4` they are times by the clock, and
memory is not measured.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

import chess
import chess.pgn
import openpyxl
from repair import simulated_game, with_slips

from generator.analysis.analyst import analyst_for
from generator.editions import edition_names, load_edition
from generator.model.game import Side
from generator.model.registry import GAMES as ALL_GAMES

BASELINES = Path(__file__).parent / "baselines"
BOARDPRESS = [sys.executable, "-m", "generator"]
GAMES, MOVES, LESSON_MOVES = 2_000, 160, 80
STANDARD = load_edition()
REACH = {"queens-guard": 3, "hive-queen": 1}


def run(command, statuses=(0,), by_clock=False):
    """Seconds, and peak megabytes."""
    began = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    if not hasattr(os, "wait4"):
        assert process.wait() in statuses, command
        return time.perf_counter() - began, float("nan")
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in statuses, command
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - began if by_clock else usage.ru_utime + usage.ru_stime, megabytes


def side_by_side(runs, *commands, by_clock=False):
    turns = [[run(command, by_clock=by_clock)[0] for command in commands] for _ in range(runs)]
    return [median(times) for times in zip(*turns, strict=True)]


def random_moves(edition, moves, chance):
    """Random legal play, which in practice never ends Queen's Guard. Dice are thrown fairly."""
    game, analyst = edition.game, analyst_for(edition)
    state, played = game.start(Side.BLACK), []
    while len(played) < moves and not game.outcome(state):
        if "roll" in edition.notation.boxes:
            played.append(list(analyst.policies.values())[state.turn](state, chance))
        else:
            played.append(chance.choice(game.moves(state)))
        state = game.play(state, played[-1])
    return [edition.notation.format_move(move) for move in played]


def random_record(moves, chance, edition=STANDARD):
    played, width = random_moves(edition, moves, chance), edition.notation.moves_per_row
    starts = enumerate(range(0, len(played), width), start=1)
    rows = "".join(f"{n}. {' '.join(played[at : at + width])}\n" for n, at in starts)
    names = "".join(f"{side}: Pupil {chance.randrange(10_000)}\n" for side in ("Black", "White"))
    headers = f"Game: {edition.registration.name}\nEdition: {edition.name}\n{names}"
    return f"{headers}\n{rows}\n", len(played)


def untidy(text):
    """As in `e3 - e2`."""
    return text.lower().replace("-", " - ")


def as_table(text):
    """With column headings above each game."""
    rows = re.sub(r"(?m)^(\d+)\. (\S+) ?", r"\1,\2,", text)
    return rows.replace("\n\n1,", "\nRow,Black,White\n1,")


def with_remarks(text):
    """One on every row, which is the slowest form to read."""
    return re.sub(r"(?m)^\d.*", r"\g<0> {a remark}", text)


def random_pgn(moves, chance):
    board = chess.Board()
    while len(board.move_stack) < moves and not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return f"{chess.pgn.Game.from_board(board)}\n\n", len(board.move_stack)


def games_file(path, make, games, moves=MOVES):
    """Gives the number of moves. Past 2,000 games, the same ones come again."""
    chance = Random(1)
    different = [make(moves, chance) for _ in range(min(games, GAMES))]
    chosen = [different[n % len(different)] for n in range(games)]
    path.write_text("".join(text for text, _ in chosen), encoding="utf-8")
    return sum(count for _, count in chosen)


def report(what, ours, theirs, reach):
    print(f"{what}: {ours:.3f} s against {theirs:.3f} s, {ours / theirs:.2f} times (reach {reach})")


def cold(folder, runs):
    games_file(folder / "one.txt", random_record, 1)
    board = [*BOARDPRESS, "board", "-o", folder / "board.pdf"]
    hexagons = [sys.executable, BASELINES / "hexagons.py", folder / "hexagons.pdf"]
    check = [*BOARDPRESS, "check", folder / "one.txt"]
    empty = [sys.executable, BASELINES / "empty.py"]
    pack = [*BOARDPRESS, "pack", "--students", 28, "-o", folder / "pack.pdf"]
    build = [*BOARDPRESS, "build", "-o", folder / "output"]
    report("check, one record", *side_by_side(3 * runs, check, empty), 1.5)
    report("board", *side_by_side(3 * runs, board, hexagons), 1.5)
    report("pack for 28, against board", *side_by_side(runs, pack, board), 3)
    print(f"pack for 28: {(folder / 'pack.pdf').stat().st_size / 1e6:.2f} MB")
    report(
        "build on every core, against board", *side_by_side(runs, build, board, by_clock=True), 15
    )


def throughput(folder, runs):
    """Every edition, in written form and typed untidily, and the first in two slower forms."""
    theirs = games_file(folder / "games.pgn", random_pgn, GAMES)
    pgn = [sys.executable, BASELINES / "pgn.py", folder / "games.pgn"]
    cases, checks = [], []
    for game in ALL_GAMES:
        for name in edition_names(game):
            tidy = folder / f"{name} {game}.txt"
            ours = games_file(tidy, partial(random_record, edition=load_edition(game, name)), GAMES)
            forms = {"tidy.txt": str, "untidy.txt": untidy}
            if not cases:
                forms |= {"table.csv": as_table, "remarks.txt": with_remarks}
            for form, rewritten in forms.items():
                path = folder / f"{len(cases)} {form}"
                path.write_text(rewritten(tidy.read_text("utf-8")), encoding="utf-8")
                cases.append((game, name, Path(form).stem, ours))
                checks.append([*BOARDPRESS, "check", "--json", path])
    *our_times, their_time = side_by_side(runs, *checks, pgn)
    slow = theirs / their_time
    for (game, name, form, ours), seconds in zip(cases, our_times, strict=True):
        print(
            f"{game} {name}, {form}: {ours / seconds:,.0f} moves a second against {slow:,.0f}, "
            f"{ours / seconds / slow:.1f} times (reach {REACH[game]})"
        )


def hostile(folder, runs):
    """Files that must not hold a class up."""
    far = openpyxl.Workbook()
    far.active["A1"], far.active["XFD1048576"] = "1. E3-D2", "x"
    far.save(folder / "a far corner.xlsx")
    to_and_fro = ["E3-E4", "E1-E2", "E4-E3", "E2-E1"]
    sides = cycle(["Black", "White"])
    texts = {
        "500 kB of prose": "".join(
            f"The class met in room A4 on day {day}, and played until the bell.\n"
            for day in range(7_600)
        ),
        "30,000 named moves on a line": " ".join(f"{next(sides)} {m}" for m in to_and_fro * 7_500),
        "100,002 moves": "\n".join((to_and_fro * 25_001)[:100_002]),
    }
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    for name in ("a far corner.xlsx", *(f"{name}.txt" for name in texts)):
        turns = [run([*BOARDPRESS, "check", folder / name], (0, 1)) for _ in range(runs)]
        seconds, megabytes = map(median, zip(*turns, strict=True))
        print(f"{name}: {seconds:.1f} s, {megabytes:.0f} MB (reach 3 s, 300 MB)")


def scaling(folder, runs):
    sizes = {
        "2000": (GAMES, MOVES),
        "20000": (10 * GAMES, MOVES),
        "long": (1, 2_000),
        "longer": (1, 20_000),
    }
    for name, size in sizes.items():
        games_file(folder / f"{name}.txt", random_record, *size)
    check = {name: [*BOARDPRESS, "check", "--json", folder / f"{name}.txt"] for name in sizes}
    (many, megabytes), (few, _) = run(check["20000"]), run(check["2000"])
    report("20,000 games, against 2,000", many, few, 11)
    print(f"20,000 games: {megabytes:.0f} MB at the peak (reach 200)")
    report("20,000 moves, against 2,000", *side_by_side(runs, check["longer"], check["long"]), 11)
    packs = ([*BOARDPRESS, "pack", "--students", n, "-o", folder / "pack.pdf"] for n in (280, 28))
    report("280 students, against 28", *side_by_side(runs, *packs), 11)


def puzzles(folder, runs):
    """A new sheet of 12, with a seed of its own each time."""
    board = [*BOARDPRESS, "board", "-o", folder / "board.pdf"]
    for name, reach in (("quick", 10), ("standard", 40)):
        sheet = [*BOARDPRESS, "puzzles", "--edition", name, "-o", folder / "puzzles.pdf", "--seed"]
        turns = [(run([*sheet, seed])[0], run(board)[0]) for seed in range(1, runs + 1)]
        times, boards = zip(*turns, strict=True)
        report(f"{name} puzzles, against board", median(times), median(boards), reach)
        print(f"The slowest seed took {max(times) / median(boards):.1f} times")


def feedback(folder, runs):
    """A class's records, of the lengths that a lesson gives, each with three slips."""
    (folder / "class").mkdir()
    for number in range(30):
        chance = Random(number)
        moves = simulated_game(STANDARD, argparse.Namespace(player=0, paths=False), chance)
        rows, _ = with_slips(STANDARD, moves[:LESSON_MOVES], 3, chance)
        (folder / "class" / f"{number}.txt").write_text("\n".join(rows), encoding="utf-8")
    check = [*BOARDPRESS, "check", folder / "class", "--report", folder / "report.pdf"]
    board = [*BOARDPRESS, "board", "-o", folder / "board.pdf"]
    turns = [(run(check, (0, 1))[0], run(board)[0]) for _ in range(runs)]
    report("30 records with feedback, against board", *map(median, zip(*turns, strict=True)), 30)


def main():
    parts = {
        part.__name__: part for part in (cold, throughput, hostile, scaling, puzzles, feedback)
    }
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--only", choices=parts, nargs="+", default=list(parts))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in options.only:
            parts[name](Path(folder), options.runs)


if __name__ == "__main__":
    main()
