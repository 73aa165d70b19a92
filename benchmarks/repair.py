"""How often the repairs find the game as played, on simulated games with simulated slips.

    python benchmarks/repair.py [--records 100] [--game hive-queen] [--slips 1 0.1] [--sheets 2]

Nothing is filtered out for being impossible to decide: if a slip leaves two equally good
readings, the record still counts, and half of those are missed.
"""

import argparse
import re
import time
from collections import Counter
from difflib import SequenceMatcher
from itertools import accumulate
from random import Random
from statistics import mean

from generator.analysis.analyst import analyst_for
from generator.base.files import File
from generator.editions import load_edition
from generator.jobs.check import check
from generator.jobs.compare import compare
from generator.jobs.options import Options
from generator.model.game import Side, replay

# Listed apart from the product's own table, which has to cover these without being told.
MISREAD = ["17", "27", "38", "35", "56", "68", "06", "09", "49", "BD", "BE", "CE", "AD"]
KINDS = {
    "look-alike": 40,
    "next-cell": 15,
    "illegible": 10,
    "left-out": 10,
    "reversed": 8,
    "repeated": 8,
    "row-skipped": 5,
    "swapped": 4,
}
QUIET_END = 20


def simulated_game(edition, options, chance):
    analyst, game = analyst_for(edition), edition.game
    policy = list(analyst.policies.values())[options.player]
    state, moves = game.start(Side(chance.random() < 0.5)), []
    length = 2 * chance.randint(30, 70)
    while len(moves) < length and not game.outcome(state):
        move = policy(state, chance)
        if options.paths and move.walk:
            move = move._replace(walk=game.trails(state, move)[0].cells)
        moves.append(move)
        state = game.play(state, moves[-1])
    return [edition.notation.format_move(move) for move in moves]


def misread(move, kind, grid, chance):
    if kind == "look-alike":
        swaps = [
            move[:at] + (other.lower() if letter.islower() else other) + move[at + 1 :]
            for at, letter in enumerate(move)
            if re.match(r"[A-Za-z]?\d", move[at:])
            for pair in MISREAD
            if letter.upper() in pair
            for other in pair.replace(letter.upper(), "")
        ]
        return chance.choice(swaps or [move])
    words = re.split("([ -])", move)
    if kind == "reversed":
        return re.sub(r"\w+(-\w+)+", lambda path: "-".join(path[0].split("-")[::-1]), move, count=1)
    places = [at for at, word in enumerate(words) if grid.find(word) is not None]
    for at in chance.sample(places, min(1, len(places))):
        words[at] = grid.names[chance.choice(grid.neighbours[grid.cell(words[at])])]
    return "".join(words)


def with_slips(edition, moves, count, chance):
    """The rows of a sheet. A skipped row leaves a gap in the numbers; other slips shift moves."""
    width, written, kinds = edition.notation.moves_per_row, list(moves), []
    span = range(2, max(3 * count + 4, len(moves) - QUIET_END), 3)
    for at in sorted(chance.sample(span, count), reverse=True):
        kinds += chance.choices(list(KINDS), list(KINDS.values()))
        match kinds[-1]:
            case "illegible":
                written[at] = "?"
            case "left-out":
                del written[at]
            case "repeated":
                written.insert(at, written[at])
            case "swapped":
                written[at : at + 2] = written[at : at + 2][::-1]
            case "row-skipped":
                written[at - at % width : at - at % width + width] = [None] * width
            case kind:
                written[at] = misread(written[at], kind, edition.game.grid, chance)
    rows = (filter(None, written[at : at + width]) for at in range(0, len(written), width))
    lines = (f"{number}. {' '.join(row)}" for number, row in enumerate(rows, start=1))
    return [line for line in lines if not line.endswith(" ")], kinds


def positions(edition, moves):
    """What the board went through, whoever began. Some different dice walk alike."""
    game, parsed = edition.game, [edition.notation.parse_move(move) for move in moves]
    start = max(map(game.start, Side), key=lambda start: replay(game, start, parsed)[0])
    return list(accumulate(parsed, game.play, initial=start))


def checked(edition, sheets):
    """The verdict on one sheet, or on the game that two make together."""
    head = f"Game: {edition.game_key}\nEdition: {edition.name}\n"
    files = [File(f"{n}.txt", (head + "\n".join(rows)).encode()) for n, rows in enumerate(sheets)]
    if len(files) == 2:
        return compare(Options(), *files).comparison.verdict
    verdicts = []
    check(Options(), files, verdicts.append)
    return verdicts[0]


def measure(edition, slips, options):
    """Counts over all the records, and the CPU time of each."""
    chance, counts, seconds = Random(options.seed), Counter(), []
    while counts["all"] < options.records:
        meant = simulated_game(edition, options, chance)
        count = int(slips if slips >= 1 else slips * len(meant))
        sheets = [with_slips(edition, meant, count, chance) for _ in range(options.sheets)]
        began = time.process_time()
        verdict = checked(edition, [rows for rows, _ in sheets])
        if verdict.sound and options.sheets == 1:
            counts["silent"] += 1
            continue
        seconds.append(time.process_time() - began)
        offered = [repair.moves for repair in verdict.repairs] or [verdict.moves]
        right, tied = offered[0] == meant, any(repair.tied for repair in verdict.repairs[:1])
        blocks = SequenceMatcher(None, meant, offered[0], autojunk=False).get_matching_blocks()
        counts.update(
            all=1,
            first=right,
            three=meant in offered,
            positions=positions(edition, offered[0]) == positions(edition, meant),
            tied=tied,
            unwarned=not (right or tied or verdict.doubts),
            moves=len(meant),
            moves_right=sum(block.size for block in blocks),
        )
        if options.misses and not right:
            pairs = enumerate(zip(meant, offered[0], strict=False), start=1)
            wrong = [(ply, *pair) for ply, pair in pairs if pair[0] != pair[1]]
            said = verdict.repairs[0].description if verdict.repairs else "no repair"
            print(sheets[0][1], wrong[:4], said)
    return counts, seconds


def report(edition, slips, options):
    counts, seconds = measure(edition, slips, options)
    share = {key: f"{count / options.records:.1%}" for key, count in counts.items()}
    print(
        f"{edition.stem}, {slips:g} slips, {options.records} records: "
        f"first repair right {share['first']}, one of three {share['three']}, "
        f"true positions {share['positions']}, "
        f"moves {counts['moves_right'] / counts['moves']:.1%}, called a tie {share['tied']}, "
        f"wrong with no tie or doubt {share['unwarned']}, "
        f"CPU {mean(seconds):.2f} s a record and {max(seconds):.2f} s at worst; "
        f"{counts['silent']} more stayed legal"
    )


def read_options(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="queens-guard")
    parser.add_argument("--edition", default="standard")
    parser.add_argument("--records", type=int, default=100)
    parser.add_argument(
        "--slips", type=float, nargs="+", default=[1, 3, 0.1], help="a count, or below 1 a rate"
    )
    parser.add_argument("--sheets", type=int, choices=[1, 2], default=1)
    parser.add_argument("--player", type=int, choices=[0, 1], default=0, help="1 plays better")
    parser.add_argument("--paths", action="store_true", help="write Hive Queen's walks in full")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="describe each miss")
    return parser.parse_args(arguments)


def main():
    options = read_options()
    for slips in options.slips:
        report(load_edition(options.game, options.edition), slips, options)


if __name__ == "__main__":
    main()
