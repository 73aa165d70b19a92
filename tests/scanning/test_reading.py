"""Sheets filled in with drawn strokes, photographed or copied, and checked."""

import numpy as np
import pytest
from PIL import ImageDraw
from simulated.cameras import copied, curled, photographed
from simulated.writers import PER_MM
from support import ROOT, example_moves, page_texts, random_play

from generator.editions import load_edition
from generator.scanning.hand import adapted
from generator.scanning.network import MARKS, WEIGHTS, normalised

GAME = example_moves()
OPENING = GAME[:12]


def played(edition, length):
    edition = load_edition(None, edition)
    return [edition.notation.format_move(move) for *_, move in random_play(edition, 3, length)]


def rules_in(game):
    return [finding["rule"] for finding in game["findings"]]


def test_a_photograph_in_pencil(check, fill, chance):
    page = fill(GAME[:80], grey=130, ticks=[("winner", "unfinished")])
    (game,) = check({"sheet.jpg": photographed(page, chance)})
    assert (game["moves"], game["findings"]) == (GAME[:80], [])
    assert game["headers"] == {"Result": "unfinished"}


@pytest.mark.parametrize(
    ("edition", "paper", "look", "name"),
    [
        ("quick", "Letter", {"theme": "outline"}, "s.tiff"),
        ("hill", "A4", {"theme": "mono", "large_print": True}, "s.pdf"),
        ("big", "A5", {}, "s.png"),
    ],
)
def test_each_sheet_says_what_it_is(check, fill, blank, chance, edition, paper, look, name):
    moves = played(edition, 12)
    page = fill(moves, blank(paper, edition=edition, **look), capitals=edition == "big", grey=30)
    (game,) = check({name: copied(page, chance)})
    assert (game["edition"], game["moves"]) == (edition, moves)


def test_printed_names_come_back_from_curled_paper_with_a_corner_lost(check, fill, blank, chance):
    page = fill(GAME[:80], blank(names=("Zoë O’Brien", "Олег Коваль", "6B", "14")))
    x, y = 180 * PER_MM, 268 * PER_MM
    ImageDraw.Draw(page).rectangle((x + 24, y, x + 27 * PER_MM, y + 27 * PER_MM), 90)
    (game,) = check({"s.jpg": photographed(curled(page, chance, 1.5), chance)})
    assert game["moves"] == GAME[:80]
    assert game["players"] == {"black": "Zoë O’Brien", "white": "Олег Коваль"}
    assert (game["headers"]["Class"], game["headers"]["Table"]) == ("6B", "14")


def test_a_game_goes_on_in_the_next_page_or_file(check, fill, blank):
    first, second, empty = fill(GAME[:80]), fill(GAME[80:90], page=1), blank().pages[1]
    white = empty.point(lambda _: 255)
    games = check(
        {
            "stack.tiff": [fill(OPENING), empty, white, first],
            "rest.png": second,
            "stray.png": second,
        },
        status=1,
    )
    assert [(game["file"], game["sheet"], game["moves"]) for game in games] == [
        ("stack.tiff", "page 1", OPENING),
        ("stack.tiff", "page 4", GAME[:90]),
        ("stray.png", None, []),
    ]
    assert games[1]["headers"] == {"Continued": "rest.png"}
    assert "the page before it is missing" in games[2]["findings"][0]["message"]


@pytest.mark.parametrize("written", ["slip", "?", ""])
def test_a_clear_slip_or_a_spoilt_box_is_a_finding_with_a_repair(check, fill, written):
    moves = GAME[:24]
    moves[4] = f"{moves[4].split('-')[0]}-A3" if written == "slip" else written
    (game,) = check({"s.png": fill(moves)}, status=1)
    assert [finding["ply"] for finding in game["findings"] if finding["severity"] == "error"] == [5]
    assert game["verdict"] == ("illegal" if written == "slip" else "unreadable")
    assert game["repairs"][0]["moves"] == GAME[:24]


@pytest.mark.parametrize(
    ("ticks", "verdict", "winner", "rules"),
    [
        ({"winner": ["white"], "ending": ["resignation"]}, "finished", "white", []),
        ({"winner": ["black"], "ending": ["play"]}, "wrong-result", None, ["wrong-result"]),
        ({"winner": ["black", "white"]}, "unfinished", None, ["doubtful-result"]),
    ],
)
def test_the_ticked_result_is_checked(check, fill, ticks, verdict, winner, rules):
    page = fill(OPENING, ticks=[(key, answer) for key in ticks for answer in ticks[key]])
    (game,) = check({"s.png": page}, status=int(verdict == "wrong-result"))
    assert (game["verdict"], game["winner"], rules_in(game)) == (verdict, winner, rules)


def test_reports_show_written_names_and_the_record_can_be_saved(check, fill, tmp_path):
    page = fill(OPENING, names=["Amelia"])
    check({"s.png": page}, "--report", "r.html", "--corrected", "typed.txt")
    assert (tmp_path / "r.html").read_text("utf-8").count("data:image/png") == 1
    assert check({}, "typed.txt")[0]["moves"] == OPENING


def test_an_unclear_move_is_asked_about_with_its_picture(check, fill, tmp_path):
    (game,) = check({"s.png": fill([*OPENING, "?"])}, "--report", "r.pdf", status=1)
    assert [doubt["ply"] for doubt in game["doubts"]] == [13]
    assert "To settle from the paper s.png Row 7" in page_texts(tmp_path / "r.pdf")[1]


def test_a_sheet_of_layout_1_stays_readable(check):
    (game,) = check({}, ROOT / "tests" / "scanning" / "layout-1.heic")
    assert (game["moves"], game["findings"]) == (OPENING, [])
    assert game["headers"] == {
        "Black": "Left seat",
        "White": "Right seat",
        "Class": "6B",
        "Table": "4",
        "First": "Black",
        "Result": "unfinished",
    }


def test_a_hand_is_learnt_from_several_marks_but_not_from_one(chance):
    one, seven, three, eight = map(MARKS.index, "1738")
    shapes = chance.normal(0, 1, (2, 16)).repeat(10, 0) + chance.normal(0, 0.1, (20, 16))
    scores = np.full((20, len(MARKS)), -20.0)
    scores[:10, [seven, one]] = scores[10:, [three, eight]] = 0, -8
    confirmed = dict.fromkeys(range(1, 10), one) | dict.fromkeys(range(11, 20), three) | {10: eight}
    learnt = adapted(normalised(scores), shapes, confirmed)
    assert learnt[0].argmax() == one
    assert learnt[10, three] - learnt[10, eight] >= 8


def test_the_model_is_small():
    assert WEIGHTS.stat().st_size < 1_000_000
