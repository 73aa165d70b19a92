"""Margins, sizes and purity of ink, across commands, papers, games and themes."""

from itertools import cycle

import pdfplumber
import pytest
import reportlab
from hypothesis import given
from hypothesis import strategies as st
from support import images, ink_margin, page_sizes, page_texts

from generator.base.errors import BoardpressError
from generator.drawing.fonts import fira_folder
from generator.drawing.paper import SIZES, parse_length, parse_paper

COMMANDS = [["board"], ["rulebook", "--brief"], ["pieces"], ["scoresheet"], ["rulebook"]]
PAPERS = [*SIZES, "120x170mm", "12x9in"]
VARIANTS = [
    ["--edition", "standard"],
    ["--edition", "swarm", "--theme", "mono"],
    ["--edition", "quick", "--theme", "outline", "--large-print"],
    [
        "hive-queen",
        "--title",
        "Featherstonehaugh Memorial Junior School, Class 6B",
    ],
    ["--edition", "big", "--theme", "outline"],
    ["--theme", "mono", "--title", "Σχολείο · Школа"],
    ["--edition", "hill", "--large-print"],
]
CASES = [
    (*case, variant)
    for case, variant in zip(((c, p) for p in PAPERS for c in COMMANDS), cycle(VARIANTS))
]
NO_SMOOTHING = {"no_smoothtext": True, "no_smoothpath": True}


@pytest.mark.parametrize(("command", "paper", "variant"), CASES, ids=str)
def test_pages_fit_their_paper(boardpress, tmp_path, command, paper, variant):
    assert boardpress(*command, *variant, "--paper", paper, "-o", "out.pdf").err == ""
    size = parse_paper(paper)
    size = size if command == ["board"] else size.upright
    assert set(page_sizes(tmp_path / "out.pdf")) == {(round(size.width, 1), round(size.height, 1))}
    dpi = 25.4 * 1100 / size.height
    for image in images(tmp_path / "out.pdf", dpi, **NO_SMOOTHING)[:2]:
        assert ink_margin(image, dpi) >= 9 - 25.4 / dpi
        if {"mono", "outline"} & set(variant):
            assert {colour for _, colour in image.getcolors()} == {(0, 0, 0), (255, 255, 255)}


def test_outline_takes_the_least_ink(boardpress, tmp_path):
    def darkness(theme):
        boardpress("board", "--theme", theme, "-o", "b.pdf")
        return 255 - images(tmp_path / "b.pdf", 50)[0].convert("L").resize((1, 1), 4).getpixel(
            (0, 0)
        )

    assert darkness("outline") < darkness("mono") < darkness("colour")


@pytest.mark.parametrize("command", ["board", "scoresheet", "pack"])
def test_a_long_title_is_fitted_whole_or_refused(boardpress, tmp_path, command):
    title = " ".join(f"word{n}" for n in range(20))
    boardpress(command, "--title", title, "-o", "out.pdf")
    assert title in page_texts(tmp_path / "out.pdf")[0]
    assert "too long" in boardpress(command, "--title", "x " * 150, status=2).err


def test_a_missing_character_is_named_and_a_font_can_be_supplied(boardpress, tmp_path):
    vera = f"{reportlab.__path__[0]}/fonts/Vera.ttf"
    (tmp_path / "vera.toml").write_text(f"[fonts]\nbold = '{vera}'\n", encoding="utf-8")
    fira = f"{fira_folder()}/FiraSans-Bold.ttf"
    call = ("scoresheet", "--theme", "vera.toml", "--title", "Ж", "-o", "out.pdf")
    assert "cannot print Ж, so there is a line" in boardpress(*call).err
    assert boardpress(*call, "--font", fira).err == ""
    assert "Ж" in page_texts(tmp_path / "out.pdf")[0]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("edition", ["standard", "ludii", "quick", "big", "hill", "swarm"])
def test_rulebook_pages_are_full_numbered_and_end_in_no_heading(
    boardpress, tmp_path, edition, paper
):
    boardpress("rulebook", "--edition", edition, "--paper", paper, "-o", "book.pdf")
    with pdfplumber.open(tmp_path / "book.pdf") as pdf:
        count = len(pdf.pages)
        assert count in (2, 3, 4)
        for page in pdf.pages:
            assert f"{page.page_number} / {count}" in page.extract_text()
            body = page.crop((0, 0, page.width, page.height - 44))
            assert max(letter["bottom"] for letter in body.chars) > page.height * 2 / 3
            for left in (0, page.width / 2):
                column = body.crop((left, 0, left + page.width / 2, body.height))
                assert "Black" not in max(column.chars, key=lambda c: c["bottom"])["fontname"]


@pytest.mark.parametrize(
    ("text", "millimetres"),
    [("85mm", 85), ("8,5 cm", 85), ("2in", 50.8), ("72PT", 25.4), ("85", 85)],
)
def test_lengths(text, millimetres):
    assert parse_length(text) == pytest.approx(millimetres)


@given(st.text("0123456789.,x ×mcinpt-eA", max_size=12))
def test_a_paper_is_usable_or_refused(text):
    try:
        paper = parse_paper(text)
    except BoardpressError as error:
        assert "paper" in str(error)
    else:
        assert 120 <= min(paper[1:]) <= max(paper[1:]) <= 3000
