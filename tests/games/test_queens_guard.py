import pytest

from generator import IllegalMoveError, load_edition
from generator.editions import load_edition as load_internal
from generator.model.game import Side

START = "Black QE16 E3 E7 E12 E20 E25 E29; White QE1 E5 E10 E14 E18 E22 E27; Black to move"
STUCK = "Black QB3 A3 A4 A5 B8 B9 B10; White QB11 A1 A2 A6 B1 B2 B12; White to move"
NEARLY = "Black QB8 A2 A3 A4 A5 A6 B2; White QB12 B11 C4 C5 D5 D17 E21; Black to move"
TWO_CAUGHT = "Black A2 B6 B12 C5; White QA1 A3 D9; White to move"


def perft(game, state, depth):
    moves = game.moves(state)
    return (
        len(moves)
        if depth == 1
        else sum(perft(game, game.play(state, m), depth - 1) for m in moves)
    )


@pytest.mark.parametrize(
    ("edition", "position", "counts"),
    [
        ("standard", START, [27, 713, 18417, 466551]),
        ("ludii", START, [27, 713, 18417, 466557]),
        (
            "standard",
            "Black QT A1 A2 B3 C6 C11 E23; White QB8 A3 A4 A5 A6 B7 C4; Black to move",
            [77, 407, 6095],
        ),
        (
            "standard",
            "Black QB10 A1 A4 A6 B1 B2 B12; White QT A2 A3 A5 B5 C14 C18; White to move",
            [77, 452, 8172],
        ),
        ("standard", STUCK, [1, 2, 2]),
        ("standard", NEARLY, [7, 85, 530]),
    ],
)
def test_perft(edition, position, counts):
    loaded = load_internal("queens-guard", edition)
    state = loaded.notation.parse_position(position)
    assert [perft(loaded.game, state, n + 1) for n in range(len(counts))] == counts


def test_start():
    start = load_edition().start()
    assert str(start) == START
    assert start.steps_to_go() == {"black": 29, "white": 29}
    assert load_internal().game.start(Side.WHITE).turn is Side.WHITE


@pytest.mark.parametrize(
    ("position", "moves", "rule"),
    [
        (START, "E2-D2", "no-piece"),
        (START, "E1-D1", "not-your-piece"),
        (START, "E3-C2", "not-adjacent"),
        (START, "E3-E3", "not-adjacent"),
        (START, "pass", "needless-pass"),
        ("Black QT; White; Black to move", "T-A1", "outward"),
        ("Black B4; White C5; Black to move", "B4-C5", "outward"),
        ("Black B4; White A2; Black to move", "B4-A2", "occupied"),
        ("Black A2; White QT; Black to move", "A2-T", "occupied"),
        ("Black A2; White A1 A4; Black to move", "A2-T", "guard-to-centre"),
        ("Black B3 B12; White A1 A3 B2; Black to move", "B3-A2", "between-enemies"),
        (TWO_CAUGHT, "D9-D8", "rescue-required"),
        (TWO_CAUGHT, "pass", "rescue-required"),
        (TWO_CAUGHT, "A3-E1", "queen-first"),
        (TWO_CAUGHT, "A1-T", "rescue-to-centre"),
        (TWO_CAUGHT, "A1-A1", "occupied"),
        (TWO_CAUGHT, "A1-E9 C5-C4 A3-D1", "rescue-to-outer-ring"),
        (TWO_CAUGHT, "A1-E9 C5-C4 A3-T", "guard-to-centre"),
        (NEARLY, "B2-A1 E21-E20", "game-over"),
        (NEARLY, "B2-A1 E2-E3", "game-over"),
    ],
)
def test_the_first_broken_rule_is_reported(position, moves, rule):
    *legal, illegal = moves.split()
    before = load_edition().position(position).play(*legal)
    with pytest.raises(IllegalMoveError) as refusal:
        before.play(illegal)
    assert refusal.value.rule == rule


def test_a_piece_is_free_once_a_flanker_leaves_unless_captures_last():
    position, moves = "Black B3 B6 B12; White QA1 A3; Black to move", ("B3-A2", "A1-E9", "B6-B7")
    assert "A3-A4" in load_edition().position(position).play(*moves).legal_moves()
    lasting = load_edition(edition="ludii").position(position).play(*moves)
    assert all(move.startswith("A3-E") for move in lasting.legal_moves())


def test_filling_the_inner_ring_wins_only_with_the_queen_inside():
    assert load_edition().position(NEARLY).play("B2-A1").winner == "white"
    assert load_edition().position(NEARLY.replace("QB8", "QT")).play("B2-A1").winner == "black"


def test_quick_is_won_with_three_guards():
    position = load_edition(edition="quick").position("Black QT A1 A2 B5; White QB9; Black to move")
    assert position.winner is None
    assert position.play("B5-A3").winner == "black"
