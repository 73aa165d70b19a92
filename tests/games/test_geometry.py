from math import dist

import pytest

from generator.base.errors import BoardpressError
from generator.model.geometry import HexRings, Squares

BOARD = HexRings(5)


def names(grid, cells):
    return {grid.names[cell] for cell in cells}


def test_rings_hold_91_cells():
    assert [len(BOARD.ring(ring)) for ring in range(6)] == [1, 6, 12, 18, 24, 30]
    assert len(set(BOARD.names)) == len(set(BOARD.centres)) == 91


@pytest.mark.parametrize(
    ("cell", "around"),
    [("E1", "E2 E30 D1"), ("C5", "B3 B4 C4 C6 D6 D7"), ("T", "A1 A2 A3 A4 A5 A6")],
)
def test_neighbours(cell, around):
    assert names(BOARD, BOARD.neighbours[BOARD.cell(cell)]) == set(around.split())


def test_numbers_run_clockwise_from_the_top():
    assert BOARD.centres[BOARD.cell("E1")] == (0, -5)
    assert BOARD.centres[BOARD.cell("E16")] == (0, 5)
    assert BOARD.centres[BOARD.cell("E2")][0] > 0


def test_lines_pass_straight_through_a_cell():
    for cell in BOARD.cells:
        for a, b in BOARD.lines[cell]:
            assert dist(BOARD.centres[a], BOARD.centres[b]) == pytest.approx(2)
    assert len(BOARD.lines[BOARD.cell("C5")]) == 3
    assert BOARD.lines[BOARD.cell("E1")] == ()


def test_the_twelve_symmetries_keep_neighbours_together():
    symmetries = BOARD.symmetries()
    assert len(set(symmetries)) == 12
    for to in symmetries:
        for cell in BOARD.cells:
            assert {to[n] for n in BOARD.neighbours[cell]} == set(BOARD.neighbours[to[cell]])


def test_squares_are_named_as_in_chess():
    plain, diagonal = Squares(8), Squares(8, diagonals=True)
    assert names(plain, plain.neighbours[plain.cell("a1")]) == {"a2", "b1"}
    assert names(diagonal, diagonal.neighbours[diagonal.cell("a1")]) == {"a2", "b1", "b2"}
    assert (plain.distance(0, 63), diagonal.distance(0, 63)) == (14, 7)
    assert names(plain, plain.middle()) == {"d4", "d5", "e4", "e5"}


def test_crops():
    assert len(BOARD.crop("T+2")) == 19
    assert len(Squares(8).crop("e3:a1")) == 15
    with pytest.raises(BoardpressError, match=r"T\+2"):
        BOARD.crop("inner")
