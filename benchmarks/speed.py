"""Times boardpress against its baselines, as whole processes taking turns in one run.

    pip install ".[benchmark]" && python benchmarks/speed.py [--runs 9] [--only cold]

Each figure is the median of the runs. Peak memory is only measured where `os.wait4` exists.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import chess
import chess.pgn

from generator import load_edition

BASELINES = Path(__file__).parent / "baselines"
BOARDPRESS = [sys.executable, "-m", "generator"]
GAMES, MOVES = 2_000, 160


def run(command):
    """Seconds, and peak megabytes."""
    began = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    if not hasattr(os, "wait4"):
        assert process.wait() == 0, command
        return time.perf_counter() - began, float("nan")
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def side_by_side(runs, *commands):
    turns = [[run(command)[0] for command in commands] for _ in range(runs)]
    return [median(times) for times in zip(*turns, strict=True)]


def random_record(moves, chance):
    """Random legal play, which in practice never ends the game."""
    position, played = load_edition().start(), []
    while len(played) < moves and not position.winner:
        played.append(chance.choice(position.legal_moves()))
        position = position.play(played[-1])
    rows = (f"{n // 2 + 1}. {' '.join(played[n : n + 2])}\n" for n in range(0, len(played), 2))
    names = "".join(f"{side}: Pupil {chance.randrange(10_000)}\n" for side in ("Black", "White"))
    return f"Game: Queen's Guard\n{names}\n{''.join(rows)}\n", len(played)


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
    report("check, one record", *side_by_side(3 * runs, check, empty), 1.3)
    report("board", *side_by_side(3 * runs, board, hexagons), 1.3)
    report("pack for 28, against board", *side_by_side(runs, pack, board), 3)
    print(f"pack for 28: {(folder / 'pack.pdf').stat().st_size / 1e6:.2f} MB")
    report("build, against board", *side_by_side(runs, build, board), 15)


def throughput(folder, runs):
    ours = games_file(folder / "games.txt", random_record, GAMES)
    theirs = games_file(folder / "games.pgn", random_pgn, GAMES)
    check = [*BOARDPRESS, "check", "--json", folder / "games.txt"]
    pgn = [sys.executable, BASELINES / "pgn.py", folder / "games.pgn"]
    our_time, their_time = side_by_side(runs, check, pgn)
    fast, slow = ours / our_time, theirs / their_time
    print(
        f"check: {fast:,.0f} moves a second against {slow:,.0f}, {fast / slow:.1f} times (reach 5)"
    )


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
    command = [*BOARDPRESS, "puzzles", "-o", folder / "puzzles.pdf", "--seed"]
    times = [run([*command, seed])[0] for seed in range(1, runs + 1)]
    print(f"12 puzzles: median {median(times):.1f} s, slowest {max(times):.1f} s (reach 20)")


def main():
    parts = {part.__name__: part for part in (cold, throughput, scaling, puzzles)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--only", choices=parts, nargs="+", default=list(parts))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in options.only:
            parts[name](Path(folder), options.runs)


if __name__ == "__main__":
    main()
