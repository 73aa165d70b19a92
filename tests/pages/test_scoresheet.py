"""The printed score sheet, its boxes as JSON, and its codes."""

import json
import re
from itertools import combinations

import numpy as np
import pdfplumber
import pytest
from simulated.cameras import photocopied
from simulated.sheets import BlankSheet
from simulated.writers import PER_MM
from support import EDITIONS, MM, ROOT, page_texts

from generator.base.errors import BoardpressError
from generator.jobs.options import Options
from generator.score_sheet.codes import Names, PageId, read_code, read_names, write_codes
from generator.score_sheet.layout import Frame

PAGE = PageId(Frame(191, 278, False), "hive-queen", "swarm", 2)


def pages_of(boardpress, *arguments):
    return json.loads(boardpress("scoresheet", *arguments, "--json", "-o", "s.pdf").out)["pages"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_forty_rows_of_roomy_boxes_and_then_a_continuation(boardpress, game, edition, paper):
    first, second = pages_of(boardpress, game, "--edition", edition, "--paper", paper)
    plies = [sorted({box["ply"] for box in page["boxes"]}) for page in (first, second)]
    assert len(plies[0]) == (80 if game == "queens-guard" else 40)
    assert plies[0] + plies[1] == list(range(1, plies[1][-1] + 1))
    assert min(box["height"] for box in first["boxes"]) >= 8
    assert min(box["width"] / box["slots"] for box in first["boxes"]) >= 6.5


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        (
            "queens-guard",
            ["Who began?", "First player from to", "Out of time?", "Black wins", "Date"],
        ),
        ("hive-queen", ["roll to fight ant Queen", "Class", "Table", "One gave up"]),
    ],
)
def test_the_first_page_asks_for_everything(boardpress, tmp_path, game, wanted):
    boardpress("scoresheet", game, "-o", "sheet.pdf")
    text, _ = page_texts(tmp_path / "sheet.pdf")
    assert [words for words in wanted if words not in text] == []


@pytest.mark.parametrize(
    ("edition", "paper"), [("standard", "A4"), ("hill", "A4"), ("big", "Letter")]
)
def test_in_large_print_only_the_credit_is_under_14_points(boardpress, tmp_path, edition, paper):
    pages = pages_of(boardpress, "--edition", edition, "--paper", paper, "--large-print")
    assert max(box["ply"] for page in pages for box in page["boxes"]) >= 40
    with pdfplumber.open(tmp_path / "s.pdf") as pdf:
        for page in pdf.pages:
            above_credit = [c for c in page.chars if c["top"] < page.height - 13 * MM]
            assert min(c["size"] for c in above_credit) >= 13.99


def test_dividers_are_whole_and_lines_outlast_two_photocopies():
    blank, chance = BlankSheet(Options()), np.random.default_rng(1)
    copy = np.asarray(photocopied(photocopied(blank.pages[0], chance), chance))
    for part in blank.sheet.layouts[0].moves[10]:
        for slot in blank.sheet.on_paper(part.box).columns(part.slots, 0):
            left, top, right, bottom = (
                round(PER_MM * edge) for edge in (slot.x, slot.y, slot.right, slot.bottom)
            )
            assert (copy[top:bottom, left - 2 : left + 2].min(1) == 0).mean() > 0.8
            assert (copy[top - 2 : top + 2, left:right].min(0) == 0).mean() > 0.8


def test_the_example_is_a_row_with_a_mistake_and_then_put_right(boardpress, tmp_path):
    boardpress("scoresheet", "-o", "sheet.pdf")
    text = page_texts(tmp_path / "sheet.pdf")[0]
    assert "Cross out the row" in text
    wrong, right = re.findall(r"D10C7E1([A-E]\d)", text.replace(" ", ""))
    assert wrong != right


def test_the_first_of_several_pictures_keeps_the_name_asked_for(boardpress, tmp_path):
    boardpress("scoresheet", "--pages", 3, "-o", "s.svg")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["s-2.svg", "s-3.svg", "s.svg"]


def test_the_words_of_version_1_still_make_a_sheet(boardpress, tmp_path):
    boardpress("scoresheet", "--templates", ROOT / "tests/stored/format-1/templates", "-o", "s.pdf")
    assert "Who began?" in page_texts(tmp_path / "s.pdf")[0]


def test_any_three_codes_give_the_names():
    names = Names("Олександра Коваленко-Шевченко", "Zoë O’Brien", "6B", "14")
    codes = [read_code(data) for data in write_codes(PAGE, names)]
    assert [(code.page, code.corner) for code in codes] == [(PAGE, n) for n in range(4)]
    for three in combinations(codes, 3):
        assert read_names({code.corner: code.share for code in three}) == names


def test_names_that_no_code_can_hold_are_refused():
    with pytest.raises(BoardpressError, match="Shorten the longest"):
        write_codes(PAGE, Names("Ж" * 100))


def test_other_codes_are_ignored_and_later_versions_are_named():
    assert read_code(b"https://example.org/book") is None
    with pytest.raises(BoardpressError, match="later version"):
        read_code(b"bp\x03" + write_codes(PAGE, Names())[0][3:])
