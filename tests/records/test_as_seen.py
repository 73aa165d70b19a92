"""Word files and workbooks are read as a person sees them."""

import datetime
import io
import zipfile

import docx
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font
from support import example_moves, rules_of, verdict, verdicts
from writers import as_ods, as_xlsx, saved, workbook

MOVES = example_moves()[:4]
ROWS = [[1, *MOVES[:2]], [2, *MOVES[2:]]]
FIRST, SECOND = (f"<w:p><w:r><w:t>{n}. {a} {b}</w:t></w:r></w:p>" for n, a, b in ROWS)
WRONG = "<w:t>3. E1-A1</w:t>"


def edited(data, part, old, new):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(buffer, "w") as target:
        assert old.encode() in source.read(part)
        for name in source.namelist():
            content = source.read(name)
            target.writestr(
                name, content.replace(old.encode(), new.encode(), 1) if name == part else content
            )
    return buffer.getvalue()


def word(body, document=None):
    data = saved(document or docx.Document())
    return edited(data, "word/document.xml", "<w:sectPr", f"{body}<w:sectPr")


def text_box(inner):
    box = f"<w:txbxContent>{inner}</w:txbxContent>"
    both = f"<mc:Choice Requires='wps'>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    return f"<w:p><w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r></w:p>"


@pytest.mark.parametrize(
    "body",
    [
        text_box(FIRST + SECOND),
        (FIRST + SECOND).replace("</w:r></w:p><w:p><w:r>", "<w:cr/>"),
        (FIRST + SECOND).replace("<w:t>", "<w:rPr><w:strike w:val='0'/></w:rPr><w:t>"),
        *(
            f"{FIRST}{SECOND}<w:p>{unseen}</w:p>"
            for unseen in (
                f"<w:r><w:rPr><w:dstrike/></w:rPr>{WRONG}</w:r>",
                f"<w:r><w:rPr><w:vanish/></w:rPr>{WRONG}</w:r>",
                f"<w:moveFrom><w:r>{WRONG}</w:r></w:moveFrom>",
                f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:r>{WRONG}</w:r></w:sdt>",
            )
        ),
    ],
)
def test_word(body):
    found = verdict(word(body), "a.docx")
    assert (found.moves, found.findings) == (MOVES, [])


def test_word_text_that_its_style_hides():
    document = docx.Document()
    document.styles["Quote"].font.hidden = True
    document.add_paragraph("1. E1-A1", "Quote")
    assert verdict(word(FIRST + SECOND, document), "a.docx").moves == MOVES


@pytest.mark.parametrize("margin", ["header", "footer", "first_page_header"])
def test_word_page_headers_and_footers(margin):
    document = docx.Document()
    document.sections[0].different_first_page_header_footer = margin.startswith("first")
    getattr(document.sections[0], margin).paragraphs[0].text = "Result: Black wins\n1"
    assert rules_of(verdict(word(FIRST + SECOND, document), "a.docx")) == ["wrong-result"]


def test_words_own_numbers_are_the_rows():
    document = docx.Document()
    for turn in ("6 h5", "5 b2", "4 h2"):
        document.add_paragraph(turn, "List Number")
    found = verdict(saved(document), "a.docx", repair=False)
    assert [row.number for row in found.record.rows] == [1, 2, 3]


@pytest.mark.parametrize(
    "value",
    ["#NAME?", "=B1", datetime.date(2026, 5, 3), datetime.time(5, 3), datetime.timedelta(days=2)],
)
def test_what_excel_made_of_a_move_is_unreadable_on_the_right_sheet(value):
    book = workbook(ROWS, [ROWS[0], [2, MOVES[2], value]])
    book.create_chartsheet("Chart", 0).sheet_state = "hidden"
    good, bad = verdicts(saved(book), "a.xlsx", repair=False)
    assert (good.findings, bad.verdict, bad.findings[0].place.cell) == ([], "unreadable", "C2")


@pytest.mark.parametrize(
    "box",
    [
        'office:value-type="error"><text:p>Err:502',
        'office:value-type="date" office:date-value="2026-05-03"><text:p>3 May',
        'office:value-type="time"><text:p>05:03:00',
    ],
)
def test_the_same_in_opendocument(box):
    data = edited(
        as_ods(ROWS), "content.xml", f'office:value-type="string"><text:p>{MOVES[3]}', box
    )
    assert verdict(data, "a.ods", repair=False).verdict == "unreadable"


def test_the_same_in_the_old_excel_format():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Game")
    sheet.write(0, 0, MOVES[0])
    sheet.row(0).set_cell_error(1, "#REF!")
    sheet.write(1, 0, "E1-A1", xlwt.easyxf("font: struck_out on"))
    book.add_sheet("Lists").write(0, 0, "E1-A1")
    book.get_sheet(1).visibility = 1
    found = verdict(saved(book), "a.xls", repair=False)
    assert (found.verdict, len(found.record.entries)) == ("unreadable", 2)


def test_what_a_workbook_does_not_show():
    book = workbook([*ROWS, ["=EMPTY()"], [3, "E1-A1"], [None, "E1-A2"]], [["E1-D1"]])
    sheet, book["Table 2"].sheet_state = book["Table 1"], "hidden"
    sheet.row_dimensions[4].hidden, sheet["B5"].font = True, Font(strike=True)
    sheet["C2"] = CellRichText(TextBlock(InlineFont(strike=True), "E1-A3 "), MOVES[3])
    data = edited(saved(book), "xl/worksheets/sheet2.xml", '<c r="A3"', '<c t="str" r="A3"')
    found = verdict(data, "a.xlsx")
    assert (found.moves, [(f.rule, f.place.cell) for f in found.findings]) == (
        MOVES,
        [("hidden-boxes", "B4")],
    )


def test_a_far_corner_and_an_absurd_date_stop_nothing():
    book = workbook([["Time", -1e15], *ROWS])
    book["Table 1"]["B1"].number_format = "[h]:mm"
    book["Table 1"]["XFD1000000"] = "oops"
    found = verdict(saved(book), "a.xlsx")
    assert (found.moves, found.findings[0].place.cell) == (MOVES, "XFD1000000")


def test_a_forms_export_has_a_game_to_a_row():
    heads = ["Timestamp", "Who played Black?", "Who played White?", "Who won?", "Type your moves"]
    stamp, typed = datetime.datetime(2026, 5, 3, 10), "1. {} {} # good\n2. {} {}".format(*MOVES)
    answers = [
        ["Ann", "Bob", "draw", typed],
        ["Ann", "Bob", "draw", "E16-A1"],
        ["Cy", "Di", "", ""],
    ]
    found = verdicts(as_xlsx([heads, *([stamp, *row] for row in answers)]), "a.xlsx", repair=False)
    assert [(each.record.header("black"), each.verdict, each.moves) for each in found] == [
        ("Ann", "finished", MOVES),
        ("Ann", "illegal", []),
        ("Cy", "unfinished", []),
    ]


def test_an_old_forms_drop_down_list_shows_its_choice():
    choices = "".join(f"<w:listEntry w:val='{side} resigns'/>" for side in ("Black", "White"))
    field = f"<w:ffData><w:ddList><w:result w:val='1'/>{choices}</w:ddList></w:ffData>"
    result = f"<w:p><w:r><w:t>Result: </w:t><w:fldChar>{field}</w:fldChar></w:r></w:p>"
    assert verdict(word(FIRST + SECOND + result), "game.docx").winner.key == "black"


def test_a_workbooks_escapes_are_decoded():
    typed = f"Black: A_x005F_x0041_B_x000D_\n1. {MOVES[0]} {MOVES[1]}_x000D_\n2. {MOVES[2]}"
    found = verdict(as_xlsx([[typed]]), "a.xlsx")
    assert (found.moves, found.findings) == (MOVES[:3], [])
    assert found.record.header("black") == "A_x0041_B"


def half_struck_xlsx():
    book = workbook(ROWS)
    box = book["Table 1"]["C2"]
    box.value = CellRichText("E1-A3 ", TextBlock(InlineFont(b=True), MOVES[3]))
    box.font = Font(strike=True)
    return saved(book)


def half_struck_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Game")
    sheet.write(0, 0, " ".join(MOVES[:3]))
    runs = ["E1-A3 ", (MOVES[3], xlwt.easyfont("bold on"))]
    sheet.write_rich_text(1, 0, runs, xlwt.easyxf("font: struck_out on"))
    return saved(book)


def half_struck_ods():
    style = (
        "<style:style xmlns:style='s' style:name='{0}'>"
        "<style:text-properties style:text-line-through-style='{0}'/></style:style>"
    )
    styles = style.format("solid") + style.format("none")
    data = edited(as_ods(ROWS), "content.xml", "<office:body>", f"{styles}<office:body>")
    new = f" table:style-name='solid'><text:p>E1-A3 <text:span text:style-name='none'>{MOVES[3]}"
    return edited(data, "content.xml", f"><text:p>{MOVES[3]}", f"{new}</text:span>")


@pytest.mark.parametrize("write", [half_struck_xlsx, half_struck_xls, half_struck_ods])
def test_a_runs_own_font_overrides_a_struck_out_box(write):
    found = verdict(write(), "a.xlsx")
    assert (found.moves, found.findings) == (MOVES, [])


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("White resigns", "doubtful-result"),
        ("3. E1-A1", "unreadable"),
        ("Ann - White", "stray-text"),
        ("quick edition", "stray-text"),
    ],
)
def test_notes_margins_and_tab_names_are_audited(text, rule):
    with_note, with_footer, named = (workbook(ROWS) for _ in range(3))
    with_note["Table 1"]["C2"].comment = Comment(text, "")
    with_footer["Table 1"].oddFooter.center.text = text
    named["Table 1"].title = text
    document = docx.Document()
    document.add_comment(document.add_paragraph().add_run(" "), text)
    note = f"<office:annotation><text:p>{text}</text:p></office:annotation><text:p>{MOVES[3]}"
    ods = edited(as_ods(ROWS), "content.xml", f"<text:p>{MOVES[3]}", note)
    for data in (*map(saved, (with_note, with_footer, named)), word(FIRST + SECOND, document), ods):
        assert rules_of(verdict(data, "a.xlsx", repair=False)) == [rule]
    assert verdict(saved(with_note), "a.xlsx").findings[0].place.cell == "C2"
