"""Sheets filled in with drawn strokes, photographed or copied, and checked."""

import pytest
from PIL import ImageDraw
from simulated.cameras import copied, curled, photographed
from simulated.writers import PER_MM, DrawnHand
from support import ROOT, example_moves, page_texts, random_play

from generator.editions import load_edition
from generator.scanning.network import WEIGHTS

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


def test_the_tick_for_time_reaches_the_result(page, judged):
    ticks = [{"winner": [side], "ending": ["time"]} for side in ("black", "draw")]
    results = [judged(page(OPENING, ticked=each))[0].record.results[0].value for each in ticks]
    assert results == ["Black wins on time", "draw on time"]


def test_reports_show_written_names_and_the_record_can_be_saved(check, fill, tmp_path):
    page = fill(OPENING, names=["Amelia"])
    check({"s.png": page}, "--report", "r.html", "--corrected", "typed.txt")
    assert (tmp_path / "r.html").read_text("utf-8").count("data:image/png") == 1
    assert check({}, "typed.txt")[0]["moves"] == OPENING


def test_an_unclear_move_is_asked_about_with_its_picture(check, fill, tmp_path):
    page = fill([*OPENING[:11], "?", GAME[12]])
    (game,) = check({"s.png": page}, "--report", "r.pdf", status=1)
    assert [doubt["ply"] for doubt in game["doubts"]] == [12]
    assert "To settle from the paper s.png Row 6" in page_texts(tmp_path / "r.pdf")[1]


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


def test_the_model_is_small():
    assert WEIGHTS.stat().st_size < 1_000_000


def test_a_strange_hand_is_learnt_from_the_game(check, blank, chance):
    hand = DrawnHand(chance, shake=0.15)
    hand.forms["B"] = hand.forms["K"]
    (game,) = check({"sheet.png": blank().filled(GAME[:80], hand, chance)})
    assert (game["moves"], game["findings"]) == (GAME[:80], [])
