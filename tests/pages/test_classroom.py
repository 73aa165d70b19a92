import re

import pdfplumber
import pikepdf
import pytest
from support import MM, images, ink_margin, page_sizes, page_texts


def starts(path):
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        return {item.title: pikepdf.Page(item.destination[0]).index for item in outline.root}


@pytest.mark.parametrize(
    ("game", "students", "pairs"),
    [("queens-guard", 28, 14), ("hive-queen", 7, 3), ("queens-guard", 1, 1)],
)
def test_a_pack_has_the_right_number_of_everything(boardpress, tmp_path, game, students, pairs):
    boardpress("pack", game, "--students", students, "--title", "Class 6B", "-o", "pack.pdf")
    path = tmp_path / "pack.pdf"
    texts, first = page_texts(path), starts(path)
    ends = [*list(first.values())[1:], len(texts)]
    counts = {title: end - start for (title, start), end in zip(first.items(), ends, strict=True)}
    sets = int(re.search(r"makes (\d+) set", texts[first["Pieces"]])[1])
    assert counts == {
        "Your own cards": 1,
        "For the teacher": 1,
        "Ladder cards": pairs,
        "Board": 2 * pairs,
        "Pieces": -(-pairs // sets),
        "How to play": 2 * pairs,
        "Score sheet": students * (2 if game == "hive-queen" else 1),
        **({"Extra score pages": pairs} if game == "queens-guard" else {}),
        "Puzzles": students,
        "Puzzle answers": 1,
    }
    assert f"Score sheet {first['Score sheet'] + 1}" in texts[1]
    assert ("three children" in texts[1]) == (students == 7)
    assert all("Class 6B" in text for text in texts)
    assert path.stat().st_size < 1_000_000


@pytest.mark.parametrize(
    ("paper", "board", "rest"),
    [("A3", (297, 420), (210, 297)), ("Letter", (279.4, 215.9), (215.9, 279.4))],
)
def test_masters_come_once_each_with_the_copies_to_make(boardpress, tmp_path, paper, board, rest):
    boardpress(
        "pack", "--students", 30, "--masters", "--paper", paper, "--theme", "mono", "-o", "pack.pdf"
    )
    sizes = page_sizes(tmp_path / "pack.pdf")
    assert sizes == [rest, rest, *[board] * (1 if paper == "A3" else 2), *[rest] * 7]
    assert re.search(r"Board [\d–]+ pair 15 .* child 30", page_texts(tmp_path / "pack.pdf")[1])
    for image in images(tmp_path / "pack.pdf", 100, no_smoothtext=True, no_smoothpath=True):
        assert ink_margin(image, 100) > 8.7
        assert len(image.getcolors()) == 2


def test_pieces_are_whole_sets_in_two_sizes(boardpress, tmp_path):
    assert "sets: 18" in boardpress("pieces", "--sets", 14, "-o", "pieces.pdf").out
    with pdfplumber.open(tmp_path / "pieces.pdf") as pdf:
        discs = [
            c["width"] / MM
            for c in pdf.pages[0].curves
            if c["stroke"] and c["top"] > 35 * MM and abs(c["width"] - c["height"]) < 0.1
        ]
    queens, guards = (
        sum(low < width < high for width in discs) for low, high in ((19.5, 23), (16.03, 16.5))
    )
    assert (queens, guards) == (12, 72)
