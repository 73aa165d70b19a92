"""--title in the formats that have no page heading to carry it."""

import csv

import openpyxl
import pikepdf
import pytest
from PIL import Image
from support import EXAMPLES, verdict

TITLES = ["Łódź 6B", "=1+1", "1. E3-D2 E1-D1", "Draw Club", "Hive Queen", 'a;b,"c"\n{d #2']


def test_a_bare_figure_has_the_title_in_its_properties(boardpress, tmp_path):
    for name in ("f.pdf", "f.png"):
        boardpress("figure", "--title", TITLES[0], "--width", "30mm", "-o", name)
    with pikepdf.open(tmp_path / "f.pdf") as pdf, Image.open(tmp_path / "f.png") as png:
        assert str(pdf.docinfo.Title).startswith(f"{TITLES[0]} · Queen")
        assert png.text["Title"].startswith(f"{TITLES[0]} · Queen")


@pytest.mark.parametrize("title", TITLES)
def test_a_titled_spreadsheet_checks_clean_once_it_is_filled_in(boardpress, tmp_path, title):
    game = verdict((EXAMPLES / "whole-game.txt").read_bytes())
    boxes = [box for e in game.record.entries for box in game.edition.notation.in_boxes(e.move)]
    typed = {1 + at // 4: boxes[at : at + 4] for at in range(0, len(boxes), 4)}
    heading = "# " + title.replace("\n", " ")
    workbook, table = tmp_path / "s.xlsx", tmp_path / "s.csv"
    for path in (workbook, table):
        boardpress("scoresheet", f"--title={title}", "-o", path)

    book = openpyxl.load_workbook(workbook)
    assert (book.active["A1"].value, book.active["A1"].data_type) == (heading, "s")
    for row in book.active.iter_rows():
        for cell, box in zip(row[1:], typed.get(row[0].value, []), strict=False):
            cell.value = box
    book.save(workbook)

    rows = list(csv.reader(table.read_text("utf-8-sig").splitlines()))
    assert rows[0] == [heading]
    by_label = {str(number): boxes for number, boxes in typed.items()}
    with table.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(row + by_label.get("".join(row), []) for row in rows)

    for path in (workbook, table):
        found = verdict(path.read_bytes(), path.name)
        assert (found.moves, found.verdict, found.findings) == (game.moves, "finished", [])


def test_a_title_in_the_wrong_encoding_is_still_written(boardpress, tmp_path):
    title = b"Caf\xe9".decode(errors="surrogateescape")
    boardpress("figure", "--title", title, "--width", "30mm", "-o", "f.pdf")
    with pikepdf.open(tmp_path / "f.pdf") as pdf:
        assert str(pdf.docinfo.Title).startswith("Caf? · ")
