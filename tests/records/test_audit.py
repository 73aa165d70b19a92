"""Wherever an illegal move or a false result is put, it never passes in silence."""

from random import Random

import pytest
from layouts import laid_out, saved_as
from support import verdicts

AS_A_MOVE = ["{}", "then {}", "99. {}", "Last move: {}", "Time: 10:30 {}", "({})", "and lastly {}"]
AS_A_RESULT = [
    *("{winner} wins", "Winner: {winner}", "{winner} won!", "Loser: {loser}", "{loser} resigned"),
    *("{winner} 1 {loser} 0", "Champion: {winner}", "{winner} 🏆", "Ergebnis: {winner} gewinnt"),
    *("ganó {winner}", "{winner} beat {loser} easily", "Correction: {winner}", "it was a draw"),
]


def judged(rows, suffix):
    return verdicts(saved_as(rows, suffix), f"game{suffix}", repair=False)


def planted(chance, rows, text):
    """On a line of its own, in a box of its own, or at the end of any box."""
    rows, at = [list(row) for row in rows], chance.randrange(len(rows))
    way = chance.choice(["line", "box", "end"])
    if way == "line" or not rows[at]:
        rows.insert(at + chance.randrange(2), [text])
    elif way == "box":
        rows[at] += [*[""] * chance.randrange(3), text]
    else:
        box = chance.randrange(len(rows[at]))
        rows[at][box] = f"{rows[at][box]} {text}".strip()
    return rows


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 24))]
)
def test_a_layout_is_read_whole_and_hides_nothing(seed):
    chance = Random(seed)
    for _ in range(40):
        rows, suffix, game, moves, names = laid_out(chance)
        (good,) = judged(rows, suffix)
        read = good.moves, tuple(good.record.names.values()), good.winner, good.findings
        assert read == (moves, names, game.winner, []), rows
        false = {"winner": names[1 - game.winner], "loser": names[game.winner]}
        move, result = chance.choice(AS_A_MOVE), chance.choice(AS_A_RESULT)
        for text in (move.format(game.illegal), result.format(**false)):
            spoilt = planted(chance, rows, text)
            found = judged(spoilt, suffix)
            assert any(each.findings for each in found), spoilt
            assert not any(each.sound and each.winner == 1 - game.winner for each in found), spoilt
