"""A player is never blamed for what may be our misreading."""

import pytest
from support import example_moves

from generator.records.repair.judging import judge
from generator.records.repair.paper import amended

GAME = example_moves()[:44]


def errors_of(found):
    return [str(f.message) for f in found.findings if f.severity == "error"]


def with_target(box):
    """In the place of D15-C11."""
    return [*GAME[:21], ["D15", box], *GAME[22:]]


@pytest.mark.parametrize("box", [{"C17": 0.0}, {"B4": 0.0, "C11": 9.0}, {"C71": 0.0}])
def test_a_look_alike_is_asked_about(page, judged, box):
    (found,) = judged(page(with_target(box)))
    asked = (
        f"I read this as D15-{next(iter(box))}, but D15-C11 would fit the game. Check the paper."
    )
    assert (found.verdict, errors_of(found)) == ("unreadable", [f"Row 11, White: {asked}"])
    assert found.repairs[0].moves == GAME


def test_a_misreading_that_only_shows_later_is_asked_about_where_it_is(page, judged):
    (found,) = judged(page(with_target({"C12": 0.0, "C11": 9.0})))
    assert found.verdict == "unreadable"
    assert errors_of(found)[0].startswith("Row 11, White: I read this as D15-C12")


def test_a_clear_slip_that_looks_like_nothing_else_breaks_its_rule(page, judged):
    (found,) = judged(page(with_target("A3")))
    assert (found.verdict, found.findings[0].ply) == ("illegal", 22)


def test_what_a_person_read_off_the_paper_is_not_doubted(page, judged):
    (found,) = judged(page(with_target("C17")))
    assert judge(amended(found.record, {"11b": "D15-C17"}).record).verdict == "illegal"


def test_many_faults_get_one_message(page, judged):
    moves = [["A1", "E9"] if at % 4 == 2 else move for at, move in enumerate(GAME)]
    (found,) = judged(page(moves))
    (finding,) = found.findings
    assert found.verdict == "unreadable"
    assert "from row 2 on" in str(finding.message)
    assert "take the picture again" in str(finding.message)
