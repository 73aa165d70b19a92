import io
import json

import openpyxl
import pytest
from PIL import ImageDraw
from support import images, page_texts

from generator.base.errors import BoardpressError, gathering_warnings
from generator.base.files import File
from generator.club.class_list import Child, read_class

THREE = ["Ann Lee", "Zoë O'Neill", "Bo Chen"]


def read(content, name="class.csv", columns=()):
    """The names, and all that was warned of."""
    with gathering_warnings() as warnings:
        data = content.encode() if isinstance(content, str) else content
        children = read_class(File(name, data), columns).children()
    return [child.name for child in children], " ".join(map(str, warnings))


def names_in(*given):
    return read(*given)[0]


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
        ("a.csv", "Name\nLee, Ann\nO'Neill, Zoë\nChen, Bo"),
        ("a.csv", "Lee, Ann\nO'Neill, Zoë\nChen, Bo"),
        ("a.csv", 'Student,ID\n"Lee, Ann",1\n"O\'Neill, Zoë",2\n"Chen, Bo",3'),
        ("a.csv", "Surname, Forename\nLee, Ann\nO'Neill, Zoë\nChen, Bo"),
        ("a.csv", "Last name / First name,Form\nAnn Lee,6B\nZoë O'Neill,6B\nBo Chen,6B"),
        ("a.csv", "Name,Child's name\nPat Lee,Ann Lee\nJo Fox,Zoë O'Neill\nLi Chen,Bo Chen"),
        ("a.csv", "Name,Known as\nAnna Lee,Ann\nZoë O'Neill,\nRobert Chen,Bo Chen"),
        ("a.csv", "Forename,Surname,Preferred name\nAnna,Lee,Ann\nZoë,O'Neill\nRob,Chen,Bo"),
        (
            "a.csv",
            "Legal Surname,Legal Forename,Preferred Surname,Preferred Forename\n"
            "Fox,Anna,Lee,Ann\nO'Neill,Zoë,,\nChen,Robert,,Bo",
        ),
        ("a.csv", "Ann Lee,Student\nZoë O'Neill,Student\nBo Chen,Student"),
        ("a.txt", "Pupils\nName\nAnn Lee\nZoë O'Neill\nBo Chen"),
        ("a.csv", "First,Last,Child's name\nA,B,Ann Lee\nC,D,Zoë O'Neill\nE,F,Bo Chen"),
        ("a.csv", "Name,Sex\nAnn Lee,F\nZoë O'Neill,F\nBo Chen,M\nBoys,1\nGirls,2\nPage 1 of 1"),
        ("a.csv", "Wer,Post\nAnn Lee,a@x.org\nZoë O'Neill,z@x.org\nBo Chen,b@x.org"),
        (
            "a.xls",
            "<html><table><tr><th>Name</th></tr><tr><td><b>Ann</b> Lee</td></tr>\n"
            "<tr><td>Zo&euml; O'Neill</td></tr><tr><td>Bo&nbsp;Chen</td></tr></table>",
        ),
    ],
)
def test_lists_as_schools_export_them(name, text):
    assert names_in(text, name) == THREE


PUPILS = "Lee,Ann,a@x.org,Pupil\nO'Neill,Zoë,z@x.org,Pupil\nChen,Bo,b@x.org,Pupil\n"


@pytest.mark.parametrize(
    "row",
    ["Marks,,,100", "Lads,3", "Made,12/09/2026", "Hale,Joan,j@x.org,Teacher", ",,q@x.org,Pupil"],
)
@pytest.mark.parametrize("layout", ["{row}\n{pupils}", "{pupils}{row}", "{pupils},,,\n{row}"])
def test_a_row_that_is_no_child_is_left_out_and_quoted(row, layout):
    names, said = read("Surname,Forename,Mail,Role\n" + layout.format(row=row, pupils=PUPILS))
    assert names == THREE
    assert "1 row was left out" in said
    assert row.strip(",").split(",")[0] in said


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ann Lee\n007\nZoë O'Neill\nBo Chen", "007"),
        ("Name\nAnn Lee\nZoë O'Neill\nBo Chen\n\nSee Overleaf", "See Overleaf"),
        (f"Surname,Forename,Mail,Role\n{PUPILS},Cher,c@x.org,Pupil", "Cher"),
        (f"Surname,Forename,Mail,Role\n{PUPILS}Grade,Al,c@x.org,Pupil", "Al Grade"),
        (f"Surname,Forename,Mail,Role\n{PUPILS * 2}Roy,Di,d@x.org,Visitor", "Di Roy"),
    ],
)
def test_a_child_who_is_unlike_the_rest_is_taken_and_quoted(text, name):
    names, said = read(text)
    assert name in names
    assert "1 row is unlike the rest" in said


@pytest.mark.parametrize("columns", [["Wee one"], ["b"], ["2"]])
def test_columns_can_be_chosen(columns):
    text = "Name,Wee one\nPat Lee,Ann Lee\nJo Fox,Zoë O'Neill\nLi Chen,Bo Chen"
    assert read(text, "a.csv", columns) == (THREE, "")


def test_each_child_may_have_a_language():
    text = "Name,Language\nAnn,German\nBo,uk\nCy,\nDi,Polish\nEd,Español"
    children = read_class(File("a.csv", text.encode())).children()
    assert [child.language for child in children] == ["de", "uk", "", "Polish", "es"]
    assert children[0] == Child("Ann", "de")


def test_the_command_says_how_it_read_the_list(boardpress, tmp_path):
    (tmp_path / "a.csv").write_text(f"Otters\nSurname,Forename,Mail\n{PUPILS}Lads,3", "utf-8")
    said = " ".join(boardpress("club", "a.csv", "--json").err.split())
    assert "3 children, from Ann Lee to Bo Chen, in columns B (Forename) and A (Surname)" in said
    assert "line 1 (Otters)" in said
    assert "line 6 (Lads, 3)" in said
    assert "Lee Ann" in boardpress("club", "a.csv", "--json", "--columns", "A,forename").out
    assert "no column 'Z'" in boardpress("club", "a.csv", "--columns", "Z", status=2).err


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
    _, front, *pages = page_texts("pack.pdf")
    assert "For 3 children" in front
    assert any("Bo Chen referees at table 1" in page for page in pages)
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
