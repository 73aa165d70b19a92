import io
import json

import openpyxl
import pytest
from PIL import ImageDraw
from support import images, page_texts

from generator.base.errors import BoardpressError, gathering_warnings
from generator.base.files import File
from generator.club.class_list import read_class_list

THREE = ["Ann Lee", "Zoë O'Neill", "Bo Chen"]


def names_in(content, name="class.csv"):
    with gathering_warnings():
        data = content.encode() if isinstance(content, str) else content
        return read_class_list(File(name, data))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Ann Lee\r\n\r\nZoë O'Neill\r\n\r\n Bo  Chen "),
        ("a.txt", "Class 6B\n1. Ann Lee\n2. Zoë O'Neill\n3) Bo Chen\nTotal: 3"),
        ("a.txt", "The Otters\n\nAnn Lee\nZoë O'Neill\nBo Chen"),
        ("a.txt", "Surname,Name\nLee,Ann\nO'Neill,Zoë\nChen,Bo"),
        ("a.csv", "Pupils\nNo;Legal Surname;Forename\n1;Lee;Ann\n2;O'Neill;Zoë\n3;Chen;Bo"),
        ("a.csv", "ID,Pupil's name,Teacher\n7,Ann Lee,Fox\n8,Zoë O'Neill,Fox\n9,Bo Chen,Fox"),
        ("a.csv", "Name\nAnn Lee\nZoë O'Neill\nName\nBo Chen\n3 pupils"),
        ("a.csv", "Year 6\n1,Ann,Lee,F,6B\n2,Zoë,O'Neill,F,6B\n3,Bo,Chen,M,6B"),
        ("a.csv", "Name,,Name\nAnn Lee,,Bo Chen\nZoë O'Neill"),
        ("a.csv", "givenName,familyName\nAnn,Lee\nZoë,O'Neill\nBo,Chen"),
        ("a.csv", "Preferred Forename,Preferred Surname\nAnn,Lee\nZoë,O'Neill\nBo,Chen"),
        ("a.csv", "Schüler/in\nAnn Lee\nZoë O'Neill\nBo Chen"),
        ("a.txt", "Frau Fox\nAnn Lee <ann@school.example>\nZoë O'Neill\nBo Chen"),
    ],
)
def test_lists_as_schools_export_them(name, text):
    assert names_in(text, name) == THREE


def test_a_workbook_with_a_title_and_a_sheet_of_notes():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Exported by the office"])
    sheet = book.create_sheet("6B")
    for row in [["Otters"], [], ["First name", "Last name"], *map(str.split, THREE)]:
        sheet.append([None, *row])
    book.save(saved)
    assert names_in(saved.getvalue(), "class.xlsx") == THREE


def test_namesakes_get_numbers_that_nobody_has():
    assert names_in("Sam\nSam (1)\nsam") == ["Sam (2)", "Sam (1)", "Sam (3)"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Fewer than two"),
        ("Ann,Lee,Leeds\nBo,Chen,York", "Several columns"),
        ("Ann Lee,Cy Fox\nBo Chen,Di Roy", "Several columns"),
        ("Ann\n" * 1001, "up to 1000"),
        ("Name\nAnn\n#N/A", "Line 3"),
    ],
)
def test_a_list_that_cannot_be_used_is_refused(text, cause):
    with pytest.raises(BoardpressError, match=f"class.csv: .*{cause}"):
        names_in(text)


def test_a_pack_seats_the_class_and_names_its_sheets(boardpress, tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(THREE), "utf-8")
    boardpress("pack", "--edition", "quick", "--names", "class.txt", "--masters", "-o", "pack.pdf")
    front, seating, *pages = page_texts("pack.pdf")
    assert "For 3 children" in front
    assert "Bo Chen referees at table 1" in seating
    first_pages = [page for page in pages if "Who began" in page]
    named = [[name for name in THREE if name in page] for page in first_pages]
    assert named[:3] == [THREE[:2], THREE[:2], THREE[2:]]


def test_names_and_a_ticked_result_come_back_with_a_picture(boardpress, tmp_path):
    (tmp_path / "two.txt").write_text("Łucja Lee\nŁucja Lee", "utf-8")
    made = boardpress("scoresheet", "--names", "two.txt", "--pages", 1, "--json", "-o", "s.pdf")
    ticks = json.loads(made.out)["pages"][0]["ticks"]
    tick = next(t for t in ticks if (t["question"], t["answer"]) == ("winner", "white"))
    x, y, width, height = (tick[key] * 130 / 25.4 for key in ("x", "y", "width", "height"))
    sheet, _ = images("s.pdf", 130)
    for ends in ((x, y, x + width, y + height), (x + width, y, x, y + height)):
        ImageDraw.Draw(sheet).line(ends, "black", 3)
    sheet.save("sheet.png")
    first, _ = json.loads(boardpress("club", "two.txt", "sheet.png", "--json").out)["standings"]
    assert first == {"name": "Łucja Lee (2)", "points": 1, "played": 1}
