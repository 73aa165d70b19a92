import pytest
from support import edition_file

from generator import BoardpressError, IllegalMoveError, load_edition

OUT = "White c3 Qh8; Black e3 Qa1; White to move"
LADEN = "White c3 Qc3; Black e3 Qa1; White to move"
PREY = "White c3 Qh8; Black d3 Qd3; White to move"
NEAR = "White c3 Qc4; Black h1 Qa1; White to move"


def played(position, move, edition="standard"):
    return load_edition("hive-queen", edition).position(position).play(move)


@pytest.mark.parametrize(
    ("position", "move", "rule"),
    [
        (OUT, "7 c4", "bad-roll"),
        (OUT, "2 e3 fight 0 3 ant e6", "bad-roll"),
        (OUT, "2 c3-d4", "not-adjacent"),
        (OUT, "1 c4-c5", "not-adjacent"),
        (OUT, "3 b3 b6", "not-adjacent"),
        (OUT, "2 c4", "wrong-distance"),
        (OUT, "3 c3-c4-c5", "wrong-distance"),
        (OUT, "2 c3-c4-c3", "retrace"),
        (NEAR, "2 c3-c4-c5", "past-goal"),
        (NEAR, "2 c5", "past-goal"),
        (LADEN, "3 c6", "too-heavy"),
        (LADEN, "4 stay", "must-move"),
        (OUT, "1 stay", "must-move"),
        (OUT, "2 e3", "fight-required"),
        (OUT, "1 d3 fight 3 1 ant g3", "no-fight"),
        (LADEN, "1 stay fight 3 1 ant g3", "no-fight"),
        (OUT, "2 e3 fight 4 4 ant e4", "fight-tied"),
        (OUT, "2 e3 fight 4 1 4 2 ant e4", "fight-tied"),
        (OUT, "2 e3 fight 4 1", "push-distance"),
        (OUT, "2 e3 fight 5 1 ant e4", "push-distance"),
        (OUT, "2 e3 fight 5 1 ant e3-e4-e3", "retrace"),
        (OUT, "2 e3 fight 4 1 ant e4 queen e4", "queen-push"),
        (PREY, "1 d3 fight 4 1 ant d4", "queen-push"),
        (PREY, "1 d3 fight 2 1 ant d5 queen d5", "queen-push"),
        (PREY, "1 d3 fight 5 1 ant d5 queen d4", "queen-push"),
        ("White a1 Qa1; Black e3 Qh1; Black to move", "1 e4", "game-over"),
    ],
)
def test_refusals(position, move, rule):
    with pytest.raises(IllegalMoveError) as refusal:
        played(position, move)
    assert refusal.value.rule == rule


@pytest.mark.parametrize(
    ("position", "move", "after"),
    [
        (OUT, "6 c3-d3-e3-f3", "White f3 Qh8; Black e3 Qa1"),
        (OUT, "3 c3 c6", "White c6 Qh8; Black e3 Qa1"),
        (NEAR, "3 c3-c4", "White c4 Qc4; Black h1 Qa1"),
        (LADEN, "5 b2", "White b2 Qb2; Black e3 Qa1"),
        (OUT, "2 e3 fight 3 3 1 4 ant e4", "White e4 Qh8; Black e3 Qa1"),
        (PREY, "1 d3 fight 2 1 ant d5", "White d3 Qh8; Black d5 Qd3"),
        (PREY, "1 d3 fight 5 1 ant d5 queen f3", "White d3 Qh8; Black d5 Qf3"),
        (
            "White c3 Qd3; Black d3 Qa1; White to move",
            "1 d3 fight 1 4 ant d4 queen e3",
            "White d4 Qe3; Black d3 Qa1",
        ),
    ],
)
def test_turns(position, move, after):
    assert str(played(position, move)) == f"{after}; Black to move"


def test_home_is_only_safe_once_the_fight_is_settled():
    position = "White a2 Qa2; Black a1 Qh1; White to move"
    assert played(position, "4 a1 fight 2 1 ant c1").winner == "white"
    assert played(position, "4 a1 fight 1 2 ant c1").winner is None


def test_an_ant_that_is_pushed_home_with_its_queen_wins():
    assert (
        played("White a2 Qa2; Black a3 Qh1; Black to move", "1 a2 fight 4 1 ant a1 queen a1").winner
        == "white"
    )


@pytest.mark.parametrize(
    ("switch", "position", "move", "words"),
    [
        ("size = 10", "White h8 Qj10; Black j9 Qa1; White to move", "1 i8", "j10"),
        ("diagonals = true", OUT, "1 d4", "or a diagonal"),
        ("exact_roll = true", NEAR, "2 c5", "very last step"),
        ("push_by_difference = true", OUT, "2 e3 fight 6 1 ant e8", "difference between"),
        ("longest_move = 6", OUT, "5 c8", "1, 2, 3, 4, 5, 6"),
    ],
)
def test_each_switch_changes_referee_and_rulebook(
    boardpress, tmp_path, switch, position, move, words
):
    house = edition_file(tmp_path, "hive-queen", f"[options]\n{switch}").name
    assert played(position, move, house).to_move == "black"
    with pytest.raises(BoardpressError, match=r"breaks rule|no cell"):
        played(position, move)
    assert boardpress("rulebook", "--edition", house, "-o", "house.md").err == ""
    boardpress("rulebook", "hive-queen", "-o", "standard.md")
    assert words in (tmp_path / "house.md").read_text("utf-8")
    assert words not in (tmp_path / "standard.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("edition", "position", "move", "after"),
    [
        ("hill", "White c4 Qh8; Black h1 Qa1", "1 d4 mantis 5", "White d4 Qh8 sword; Black h1 Qa1"),
        ("hill", "White c4 Qc4; Black h1 Qa1", "4 d4 mantis 4", "White c4 Qc4; Black h1 Qa1"),
        ("hill", "White c4 Qc4 sword; Black h1 Qa1", "3 c1", "White c1 Qc1 sword; Black h1 Qa1"),
        (
            "hill",
            "White g1 Qh8; Black h1 Qa1 sword",
            "1 h1 fight 3 1 ant h4",
            "White h1 Qh8 sword; Black h4 Qa1",
        ),
        ("swarm", "White b1 Qh8 +6; Black h1 Qa1", "3 b4", "White b4 Qh8 +8; Black h1 Qa1"),
        ("swarm", "White c3 Qc3 +3; Black h1 Qa1", "2 c1", "White c1 Qc1 +1; Black h1 Qa1"),
        ("swarm", "White c3 Qc3 +3; Black h1 Qa1", "2 stay", "White c3 Qc3 +3; Black h1 Qa1"),
        (
            "swarm",
            "White g1 Qh8 +4; Black h1 Qa1 +1",
            "1 h1 fight 1 3 ant h2",
            "White h1 Qh8; Black h2 Qa1 +1",
        ),
    ],
)
def test_our_editions(edition, position, move, after):
    assert str(played(f"{position}; White to move", move, edition)) == f"{after}; Black to move"


@pytest.mark.parametrize(
    ("edition", "position", "move", "rule"),
    [
        ("hill", "White c4 Qh8; Black h1 Qa1", "1 d4", "mantis-required"),
        ("hill", "White c4 Qh8; Black h1 Qa1 sword", "1 d4 mantis 6", "no-mantis"),
        ("hill", "White c4 Qc4 sword; Black h1 Qa1", "3 stay", "must-move"),
        ("swarm", "White c3 Qc3 +1; Black h1 Qa1", "2 c1", "too-heavy"),
    ],
)
def test_refusals_in_our_editions(edition, position, move, rule):
    with pytest.raises(IllegalMoveError) as refusal:
        played(f"{position}; White to move", move, edition)
    assert refusal.value.rule == rule
