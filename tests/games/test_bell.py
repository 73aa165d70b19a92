"""The bell rule counts only the guards that a win needs."""

import pytest

from generator import check_text, load_edition

QUICK = load_edition("queens-guard", "quick")
ABOUT_TO_WIN = "Black QT A2 A3 B7 C13 D5 D9; White QB1 A1 A5 A6 B5 B9 B10; Black to move"


def test_a_winner_has_no_steps_to_go():
    assert QUICK.start().steps_to_go() == {"black": 13, "white": 13}
    position = QUICK.position(ABOUT_TO_WIN)
    assert position.steps_to_go() == {"black": 1, "white": 2}
    won = position.play("B7-A4")
    assert (won.winner, won.steps_to_go()["black"]) == ("black", 0)


@pytest.mark.parametrize(
    ("result", "verdict", "winner", "rules"),
    [
        ("Black wins on time", "finished", "black", []),
        ("White wins on time", "finished", "white", ["old-bell-count"]),
        ("draw on time", "wrong-result", "black", ["wrong-result"]),
    ],
)
def test_a_claim_that_fits_only_the_old_count_stands(result, verdict, winner, rules):
    (game,) = check_text(
        f"Edition: quick\nPosition: {ABOUT_TO_WIN}\nResult: {result}\n1. D5-D6 B9-B8"
    )
    assert (game.verdict, game.winner) == (verdict, winner)
    assert [finding.rule for finding in game.findings] == rules
