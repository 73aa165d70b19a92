"""Small points of the verdict, each of which is easy to get wrong."""

import pytest
from support import rules_of, verdict

LEVEL = "1. E25-D20 E10-D8"


@pytest.mark.parametrize(
    ("result", "found"),
    [
        ("draw on time", "finished"),
        ("White wins on time", "wrong-result"),
        ("Black wins on time", "wrong-result"),
    ],
)
def test_level_steps_at_the_bell_are_a_draw(result, found):
    judged = verdict(f"Result: {result}\n{LEVEL}")
    assert (judged.verdict, judged.winner) == (found, None)


def test_the_sides_written_in_front_of_moves_follow_whoever_began():
    assert rules_of(verdict("1. White: E10-D8 Black: E25-D20")) == []
    assert rules_of(verdict("1. Black: E10-D8 White: E25-D20")) == ["wrong-side", "wrong-side"]


def test_one_move_alone_suggests_no_other_edition():
    alone, two = (verdict(text, repair=False) for text in ("1. D16-C13", "1. D16-C13 D15-C12"))
    assert ["quick" in str(each.findings[0].message) for each in (alone, two)] == [False, True]
