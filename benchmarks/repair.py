"""How often the repairs find the game as played, on simulated games with simulated slips.

    python benchmarks/repair.py [--records 300] [--game hive-queen] [--slips 1 3] [--seed 1]

Nothing is filtered out for being impossible to decide: if a slip leaves two equally good
readings, the record still counts, and half of those are missed.
"""

import argparse
import re
import time
from collections import Counter
from random import Random

from generator import check_text
from generator.analysis.analyst import analyst_for
from generator.editions import load_edition
from generator.game import Side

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


def simulated_game(edition, chance):
    analyst, game = analyst_for(edition), edition.game
    policies = [analyst.policies[0]] * 2
    state, moves = game.start(Side(chance.random() < 0.5)), []
    length = 2 * chance.randint(30, 70)
    while len(moves) < length and not game.outcome(state):
        moves.append(analyst.turn(state, policies, chance))
        state = game.play(state, moves[-1])
    return [edition.notation.format_move(move) for move in moves]


def misread(move, kind, grid, chance):
    if kind == "look-alike":
        swaps = [
            move[:at] + (other.lower() if letter.islower() else other) + move[at + 1 :]
            for at, letter in enumerate(move)
            if re.match(r"[A-Za-z]?\d", move[at:])
            for pair in MISREAD
            for other in pair.replace(letter.upper(), "") * (letter.upper() in pair)
        ]
        return chance.choice(swaps or [move])
    words = re.split("([ -])", move)
    if kind == "reversed":
        return "-".join(move.split("-")[::-1])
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


def measure(edition, slips, records, seed, show):
    chance, ranks, seconds = Random(seed), Counter(), 0.0
    while ranks["all"] < records:
        meant = simulated_game(edition, chance)
        rows, kinds = with_slips(edition, meant, slips, chance)
        text = "\n".join([f"Game: {edition.game_key}", *rows])
        began = time.perf_counter()
        checked = check_text(text)[0]
        if checked.verdict in ("finished", "unfinished"):
            ranks["silent"] += 1
            continue
        seconds += time.perf_counter() - began
        found = [list(repair.moves) == meant for repair in checked.repairs]
        tied = bool(found) and checked.repairs[0].tied
        ranks.update({"all": 1, "first": any(found[:1]), "three": any(found), "some": bool(found)})
        ranks.update(
            {"tied": tied, "clear": bool(found) and not tied, "right": any(found[:1]) and not tied}
        )
        if show and not any(found[:1]):
            offered = checked.repairs[0].moves if found else meant
            wrong = [
                (at + 1, a, b)
                for at, (a, b) in enumerate(zip(meant, offered, strict=False))
                if a != b
            ]
            print(kinds, found, wrong[:4], checked.repairs[0].description if found else "no repair")
    share = {key: f"{count / records:.1%}" for key, count in ranks.items()}
    print(
        f"{edition.game_key}, {slips} slips, {records} records: "
        f"first repair right {share['first']}, "
        f"one of three {share['three']}, any offered {share['some']}, "
        f"called a tie {share['tied']}, "
        f"right when not a tie {ranks['right'] / max(1, ranks['clear']):.1%}, "
        f"{seconds / records:.2f} s a record; {ranks['silent']} more stayed legal"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="queens-guard")
    parser.add_argument("--records", type=int, default=300)
    parser.add_argument("--slips", type=int, nargs="+", default=[1, 3])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="describe each miss")
    options = parser.parse_args()
    for slips in options.slips:
        measure(load_edition(options.game), slips, options.records, options.seed, options.misses)


if __name__ == "__main__":
    main()
