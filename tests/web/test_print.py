"""Print, in Chromium."""

import io
import zipfile
from pathlib import Path

import pytest
import reportlab
from playwright.sync_api import expect
from support import page_texts
from web.visitor import LAPTOP, SPOILT_WORDS, Visitor, assert_same_pdf, serving

pytestmark = pytest.mark.slow


def test_printing_gives_the_command_lines_files(visitor, boardpress, tmp_path):
    visitor.go("print")
    visitor.choose("Rulebook")
    visitor.field("School or class").fill("Łódź <6B>")
    visitor.field("Print in").select_option("es")
    visitor.choose("Copier")
    with visitor.page.expect_download() as coming:
        visitor.press("Download the rulebook")
        visitor.go("check")
    look = ("--theme", "mono", "--title", "Łódź <6B>", "--language", "es")
    boardpress("rulebook", "--edition", "quick", *look)
    made = tmp_path / "output" / coming.value.suggested_filename
    assert_same_pdf(coming.value.path().read_bytes(), made)


def test_a_pack_needs_a_number_and_carries_the_pages_address(visitor, tmp_path):
    page = visitor.page
    visitor.go("print")
    visitor.field("Children").fill("")
    visitor.sees("A number is missing")
    expect(page.get_by_role("button", name="Download the class pack")).to_be_disabled()
    visitor.field("Children").fill("2")
    (tmp_path / "pack.pdf").write_bytes(visitor.download("Download the class pack")[1])
    for_teacher = page_texts(tmp_path / "pack.pdf")[1]
    assert page.evaluate("location.host") in for_teacher.replace(" ", "")
    assert "terminal" not in for_teacher
    expect(page.locator(".thumbnails canvas").nth(5)).to_be_visible()
    visitor.check_access()
    page.set_viewport_size({"width": 1366, "height": 650})
    for label in ("Copier", "School or class", "Large print"):
        expect(visitor.field(label)).to_be_in_viewport(ratio=1)
    page.set_viewport_size(LAPTOP)


def test_a_font_file_prints_what_the_usual_font_cannot(visitor, tmp_path):
    font, character = Path(reportlab.__path__[0], "fonts", "hb-test.ttf"), "\N{KHMER LETTER CHA}"
    visitor.go("print")
    visitor.choose("Score sheet")
    visitor.field("School or class").fill(character)
    visitor.sees(f"cannot print {character}", ".note.warning")
    visitor.press("Close")
    expect(visitor.page.locator(".note.warning")).to_have_count(0)
    visitor.page.get_by_text("More", exact=True).click()
    visitor.page.locator(".fonts input").set_input_files(font)
    visitor.sees(font.name, ".fonts .kept")
    (tmp_path / "sheet.pdf").write_bytes(visitor.download("Download the score sheet")[1])
    assert character in page_texts(tmp_path / "sheet.pdf")[0]


def test_print_fits_a_small_phone_in_german(built, browser):
    page = Visitor(browser, locale="de-DE").page
    page.set_viewport_size({"width": 320, "height": 640})
    with serving(built / "site") as port:
        page.goto(f"http://127.0.0.1:{port}/#print")
        page.get_by_text("Mehr", exact=True).click()
        for document in page.locator(".documents input").all():
            document.check()
            assert (
                page.locator(".order").evaluate("card => card.scrollWidth - card.clientWidth") == 0
            )
            assert page.evaluate(SPOILT_WORDS) == []
        page.context.close()


def test_long_work_leaves_the_page_alive_and_can_be_cancelled(visitor):
    visitor.go("print")
    visitor.choose("Puzzles")
    visitor.field("How many").fill("200")
    expect(visitor.page.locator(".preview progress[value]")).to_be_visible()
    visitor.sees("Puzzles", ".title-sheet")
    visitor.press("Cancel")
    visitor.sees("Stopped.")
    visitor.choose("Score sheet")
    visitor.field("File").select_option(".xlsx")
    assert zipfile.is_zipfile(io.BytesIO(visitor.download("Download the score sheet")[1]))


def test_a_designer_sets_up_a_figure(visitor, boardpress, tmp_path):
    visitor.go("print")
    visitor.field("Edition").select_option("standard")
    visitor.page.get_by_text("More", exact=True).click()
    visitor.choose("Figure")
    visitor.field("Position").fill("Black A1; White A2; Black to move")
    visitor.choose("Black guard")
    expect(visitor.page.locator(".piece")).to_have_count(2)
    visitor.tap("B7", "C1")
    expect(visitor.page.locator(".piece")).to_have_count(4)
    visitor.cell("B7").drag_to(visitor.cell("B5"))
    visitor.choose("Eraser")
    visitor.tap("C1")
    expect(visitor.page.locator(".piece")).to_have_count(3)
    visitor.press("Empty board")
    expect(visitor.page.locator(".piece")).to_have_count(0)
    visitor.press("Undo")
    position = "Black A1 B5; White A2; Black to move"
    expect(visitor.field("Position")).to_have_value(position)
    visitor.field("Arrows for moves").fill("B5-B4")
    boardpress("figure", "--position", position, "--moves", "B5-B4", "-o", "figure.svg")
    assert visitor.download("Download the figure")[1] == (tmp_path / "figure.svg").read_bytes()
    visitor.check_access()
    visitor.choose("Hive Queen")
    expect(visitor.field("Arrows for moves")).to_have_value("")
    visitor.choose("Queen’s Guard")
    expect(visitor.field("Arrows for moves")).to_have_value("B5-B4")


def test_a_new_screen_starts_at_its_top(visitor):
    visitor.go("print")
    visitor.page.get_by_text("More", exact=True).click()
    visitor.page.get_by_role("button", name="Licences").scroll_into_view_if_needed()
    assert visitor.page.evaluate("scrollY") > 0
    visitor.go("play")
    expect(visitor.page.locator(".modes")).to_be_visible()
    assert visitor.page.evaluate("scrollY") == 0
