"""Every answer in the unit, found again in another way than the lesson finds it."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product
from math import comb, factorial

import pytest
from support import ROOT

from generator.documents.lessons.blocks import CROSS, TICK, AnswerBox, Minutes, TableRow
from generator.documents.lessons.counting import race
from generator.documents.lessons.questions import LessonBoard
from generator.documents.lessons.script import TOOLS
from generator.editions import load_edition
from generator.jobs.options import Options
from generator.jobs.unit import unit_of
from generator.model.game import Piece, Side

FULL, QUICK, HIVE = load_edition(), load_edition(None, "quick"), load_edition("hive-queen")


@cache
def read(number):
    """A lesson's script, and what it gave to each picture."""
    calls = {}

    def noted(name):
        tool = TOOLS[name]

        def call(*given, **named):
            calls.setdefault(name, []).append((given, named))
            return tool(*given, **named)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("cells", "grid", "track", "graph"):
            patch.setitem(TOOLS, name, noted(name))
        return unit_of(Options()).lesson(number).script, calls


def blanks(number, part="sheet"):
    return [each.answer for each in read(number)[0].whole(part).holds(AnswerBox)]


def values(entries):
    return [each.answer if isinstance(each, AnswerBox) else each for each in entries]


def tables(number):
    return [values(row.entries) for row in read(number)[0].whole("sheet").holds(TableRow)]


def said(number, *parts):
    script = read(number)[0]
    return " ".join(each.text for part in parts for each in script.whole(part).passages)


def boards(number):
    return [named for _, named in read(number)[1]["cells"]]


def steps_from_throne(name):
    return "TABCDE".index(name[0])


def opposite(middle, one, other):
    """By the cells' places on the page, and not by the referee's lines."""
    (x, y), a, b = (FULL.game.grid.centres[FULL.game.grid.cell(c)] for c in (middle, one, other))
    return abs(a[0] + b[0] - 2 * x) + abs(a[1] + b[1] - 2 * y) < 0.01


@pytest.mark.parametrize("number", range(1, 7))
def test_a_lesson_is_whole_and_has_no_typed_answer(number):
    script = read(number)[0]
    assert script.whole("plan").holds(Minutes)[-1].end == 50
    assert len(script.parts) == 14
    assert all(script.whole(part).passages for part in script.parts if part)
    source = (ROOT / f"templates/unit/lesson-{number}.md.j2").read_text("utf-8")
    for_children = re.sub(r"\{[{%].*?[%}]\}", "", source.split('part("sheet") }}')[1])
    assert set(re.findall(r"\b\d+\b", for_children)) <= {"0", "1", "2"}


def test_play():
    _, race_board, *traps, choice, _ = boards(1)
    assert [len(way) - 1 for way in race_board["arrows"]] == [4, 4]
    for trap in traps:
        guards = trap["position"].split(";")[0].split()[1:]
        in_line = any(opposite("B4", *two) for two in combinations(guards, 2))
        assert trap["below"].answer == (TICK if in_line else CROSS)
    assert {trap["below"].answer for trap in traps} == {TICK, CROSS}
    assert choice["arrows"] == [["C6", "B4"], ["C13", "C12"]]
    assert opposite("A2", "A1", "B4") and opposite("C11", "C10", "C12")
    losses = [4 - steps_from_throne(cell) for cell in ("A2", "C11")]
    assert blanks(1) == [4, 4, "Black", *losses, "A"]
    assert opposite("A2", "A1", "B4") and blanks(1, "exit") == ["No"]


def test_the_rule_for_any_race_of_queens():
    game = QUICK.game

    @cache
    def wins(state, moves_left):
        afters = [game.after(state, move) for move in game.moves(state)]
        return any(after.enemy == game.bit[0] for after in afters) or (
            moves_left > 1
            and any(
                all(
                    (reply := game.after(after, move)).enemy != game.bit[0]
                    and wins(reply, moves_left - 1)
                    for move in game.moves(after)
                )
                for after in afters
            )
        )

    ring_of = game.grid.ring_of
    for first, second in product(["A1", "B1", "B2", "C1", "C2"], range(1, 37)):
        if (first := game.grid.cell(first)) != second:
            queens = [Piece("queen", Side.BLACK, first), Piece("queen", Side.WHITE, second)]
            state = game.arrange(queens, Side.BLACK)
            assert wins(state, ring_of[first]) == (ring_of[first] <= ring_of[second])


def test_rings():
    rings = range(1, 6)
    assert tables(2)[1:] == [[6 * n for n in rings], [(n + 1) ** 3 - n**3 for n in rings]]
    assert blanks(2) == [60, 11**3 - 10**3, 6]
    assert "1, 8, 27 and 64" in said(2, "further")
    assert "19. In rings" in said(2, "starter")
    assert blanks(2, "exit") == [72 // 6, "No"]
    assert "96 cells, and the next has 102" in said(2, "exit")
    game, (_, numbered, sliced, ticked) = QUICK.game, boards(2)
    safe = {
        game.grid.names[cell]
        for cell in game.grid.cells
        if not game.flanked_by(game.cell_set(game.grid.neighbours[cell])) & game.bit[cell]
    }
    assert set(ticked["answers"]) == safe == {f"D{n}" for n in range(1, 25, 4)}
    assert sorted(map(steps_from_throne, sliced["coloured"])) == [
        n for n in rings for _ in range(3 * n)
    ]
    assert all(steps_from_throne(cell) == ring for cell, ring in numbered["given"].items())


def walks(goal, puddle=None):
    """Listed one by one, as the turns at which the ant goes up."""
    right, up = "abcdefgh".index(goal[0]), int(goal[1]) - 1
    for ups in combinations(range(right + up), up):
        rows = [sum(turn < step for turn in ups) for step in range(right + up + 1)]
        if puddle not in (f"{'abcdefgh'[step - row]}{row + 1}" for step, row in enumerate(rows)):
            yield ups


def test_routes():
    _, queen, ant, last = boards(3)
    for name, count in queen["answers"].items():
        ring = steps_from_throne(name)
        assert count == comb(ring, (int(name[1:]) - 1) % ring)
    for name, count in ant["answers"].items():
        right, up = "abcdefgh".index(name[0]), int(name[1]) - 1
        assert count == comb(right + up, up)
    assert [ant["answers"][name] for name in ant["coloured"]] == blanks(3)[:5] == [1, 4, 6, 4, 1]
    assert blanks(3)[-1] == len([*walks("h8")]) == 3432
    assert f"{len([*walks('h8', 'd4')])}. Write 0" in said(3, "further")
    assert blanks(3, "exit") == [len([*walks("d3", "b2")])] == [last["answers"]["d3"]]


def test_working_backwards():
    def marks(longest):
        return [TICK if left % (longest + 1) else CROSS for left in range(1, 15)]

    stones = [*range(1, 15)]
    assert tables(4) == [stones, marks(3), stones, marks(2), marks(4)]
    assert blanks(4) == [12, 8, 4, 14 % 4, 7, 14, len([*combinations(range(61), 2)]) * 2, "No"]
    assert blanks(4, "exit") == [19 % 4]
    assert "2, 7, 9 and 14. It repeats every 7" in said(4, "further")
    # The guards first, on the 60 cells that they may use, and then the queens.
    positions = factorial(60) // (factorial(6) ** 2 * factorial(48)) * 49 * 48
    assert f"has {len(str(positions))} digits" in said(4, "sheet")
    years = int(re.search(r"about (\d+) years", said(4, "sheet"))[1])
    assert years == pytest.approx(positions / 3.156e16, rel=0.1)


def test_luck():
    picture = boards(5)[0]

    def away(name):
        return abs(ord(name[0]) - ord("d")) + abs(int(name[1]) - 4)

    names = HIVE.game.grid.names
    assert set(picture["coloured"]) == {name for name in names if away(name) == 2}
    assert set(picture["answers"]) == {name for name in names if away(name) in (1, 3)}
    (((_, _, fights), _),) = read(5)[1]["grid"]
    rows = ([TICK] * row + ["="] + [CROSS] * (5 - row) for row in range(6))
    assert fights == [mark for row in rows for mark in row]
    assert tables(5)[1:] == [[1, 2, 3, 1, 2, 3, 12, 2], [0, 0, 0, 1, 2, 3, 6, 1]]
    results = read(5)[1]["graph"][0][1]["dots"]
    pooled = [min(results), max(results), round(sum(results) / 28)]
    assert blanks(5) == [15, 15, 6, "Yes", "No", 7, 14, 21, "", *pooled, "Lucky"]
    assert blanks(5, "exit") == [sum(a >= b for a, b in product(range(6), repeat=2)), "No"]

    @cache
    def turns(left, faces):
        moving = [steps for steps in faces if steps]
        later = sum(turns(left - steps, faces) for steps in moving if steps < left)
        return Fraction(len(faces) + later, len(moving))

    out, back = (1, 2, 3, 1, 2, 3), (0, 0, 0, 1, 2, 3)
    assert race(14, out, back).mean == pytest.approx(float(turns(14, out) + turns(14, back)))
    assert "races average 22" in said(5, "sheet")
    assert "10, with 5 lucky rolls" in said(5, "further")


def test_who_is_winning():
    def count(cells):
        queen, *guards = map(steps_from_throne, cells)
        return queen + sum(sorted(ring - 1 for ring in guards)[:3])

    starter, picture = boards(6)
    black, white = (
        side.replace("Q", "").split()[1:] for side in picture["position"].split(";")[:2]
    )
    ((origin, target),) = picture["arrows"]
    assert opposite("A2", "A1", target)
    rescued = [cell.replace("A2", "D1") for cell in black]
    moved = [cell.replace(origin, target) for cell in white]
    rows = tables(6)[1:]
    assert [row[-1] for row in rows] == [count(black), count(white), count(rescued)]
    assert all(sum(row[:-1]) == row[-1] for row in rows)
    ahead, _, _, held, decided, how_often = blanks(6)
    assert count(black) < count(white) and count(rescued) > count(moved) and ahead == "White"
    assert decided / 2 < held < decided <= 14 and how_often == "Sometimes"
    sample, last = (named for _, named in read(6)[1]["graph"])
    assert sample["black"][0] == sample["white"][0] == count(["D"] * 7)
    assert any(b > a for a, b in pairwise(last["black"]))
    assert len({*LessonBoard(QUICK).steps(starter["position"]).values()}) == 1
