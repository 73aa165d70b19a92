import csv
import datetime
import io
import zipfile

import docx
import openpyxl
import pytest
from support import EXAMPLES, example_moves, rules_of, verdict, verdicts
from writers import as_ods, as_xls, as_xlsx, saved

from generator.base import limits

MOVES = example_moves()[:12]
HEADERS = [["Game", "Queen's Guard"], ["Black", "Zoë, Σοφία"], ["White", "Иван"], []]
ONE_BOX = [
    *HEADERS,
    ["Turn", "Black", "White"],
    *([n + 1, *MOVES[2 * n : 2 * n + 2]] for n in range(6)),
]
TWO_BOXES = [
    *HEADERS,
    ["Turn", "Black from", "Black to", "White from", "White to", "Notes"],
    *([n + 1, *"-".join(MOVES[2 * n : 2 * n + 2]).split("-"), "was it best?"] for n in range(6)),
]


def as_csv(rows, delimiter=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    return buffer.getvalue().encode("utf-8-sig")


def as_docx(rows):
    document = docx.Document()
    for key, value in rows[:3]:
        document.add_paragraph(f"{key}: {value}")
    grid = document.add_table(len(rows) - 4, len(rows[4]))
    for line, row in zip(grid.rows, rows[4:], strict=True):
        for box, value in zip(line.cells, row, strict=True):
            box.text = str(value)
    return saved(document)


@pytest.mark.parametrize("rows", [ONE_BOX, TWO_BOXES])
@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.csv", as_csv),
        ("a.csv", lambda rows: as_csv(rows, ";")),
        ("a.tsv", lambda rows: as_csv(rows, "\t")),
        ("a.xlsx", as_xlsx),
        ("misnamed.txt", as_xlsx),
        ("a.xls", as_xls),
        ("a.ods", as_ods),
        ("a.docx", as_docx),
    ],
)
def test_every_kind_of_table_gives_the_same_game(rows, name, write):
    found = verdict(write(rows), name)
    assert (found.moves, found.findings) == (MOVES, [])
    assert list(found.record.names.values()) == ["Zoë, Σοφία", "Иван"]


def test_a_game_to_a_sheet_with_errors_by_address():
    spoilt = [[None, *row] for row in [[], *TWO_BOXES]]
    spoilt[7][3] = None
    first, second = verdicts(as_xlsx(ONE_BOX, spoilt), "a.xlsx")
    assert (first.record.sheet, first.sound) == ("Table 1", True)
    assert (second.record.sheet, second.findings[0].place.cell) == ("Table 2", "C8")


def test_a_sheet_of_notes_is_no_game_but_is_mentioned():
    found = verdict(as_xlsx([["Bring spare pencils"]], ONE_BOX), "a.xlsx")
    assert (found.moves, rules_of(found)) == (MOVES, ["no-moves"])


def test_a_box_that_became_a_date_is_named():
    rows = [["Game", "Hive Queen"], [1, 1, "a2"], [2, 1, "h7", datetime.date(2026, 5, 3)]]
    finding = verdict(as_xlsx(rows), "a.xlsx").findings[-1]
    assert "into a date" in str(finding.message)
    assert finding.place.line == 3


def test_headers_across_the_top():
    rows = [["Black", "White", "Result"], ["Ann", "Bob", "Ann wins"], *ONE_BOX[4:]]
    assert rules_of(verdict(as_csv(rows), "a.csv")) == ["wrong-result"]


def test_a_file_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("word/document.xml", bytes(2 * limits.MEGABYTE))
    assert "more than 1 MB" in str(verdict(buffer.getvalue()).findings[0].message)


@pytest.mark.parametrize(
    "example",
    ["whole-game", "queens-guard-quick", "hive-queen", "hive-queen-hill", "hive-queen-swarm"],
)
def test_the_blank_spreadsheet_reads_back_once_it_is_filled_in(boardpress, tmp_path, example):
    game = verdict((EXAMPLES / f"{example}.txt").read_bytes())
    notation = game.edition.notation
    boardpress(
        "scoresheet", game.edition.game_key, "--edition", game.edition.name, "-o", "blank.xlsx"
    )
    book = openpyxl.load_workbook(tmp_path / "blank.xlsx")
    top = next(row[0].row for row in book.active.iter_rows() if row[0].value == 1)
    for place, entry in enumerate(game.record.entries):
        row, side = divmod(place, notation.moves_per_row)
        for column, value in enumerate(
            notation.in_boxes(entry.move), 2 + side * len(notation.boxes)
        ):
            book.active.cell(top + row, column, value)
    found = verdict(saved(book), "filled.xlsx")
    assert (found.moves, found.verdict, found.findings) == (game.moves, "finished", [])


@pytest.mark.parametrize("box", ["#REF!", "=B1"])
def test_a_box_with_an_error_or_a_bare_formula_is_unreadable(box):
    found = verdict(as_xlsx([[1, *MOVES[:2]], [2, MOVES[2], box]]), "a.xlsx")
    assert (found.verdict, found.findings[0].place.cell) == ("unreadable", "C2")


def test_word_page_headers_stacked_boxes_and_struck_out_moves():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Result: White resigns"
    columns = ["1\n2", "\n".join(MOVES[0:4:2]), "\n".join(MOVES[1:4:2])]
    for box, column in zip(document.add_table(1, 3).rows[0].cells, columns, strict=True):
        box.text = column
    document.add_paragraph().add_run("3. E1-E9").font.strike = True
    found = verdict(saved(document), "a.docx")
    assert (found.moves, found.verdict, found.findings) == (MOVES[:4], "finished", [])
