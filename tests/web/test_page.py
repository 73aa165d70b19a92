"""Every job of the page, in Chromium. After one visit the server stops, so all this is offline."""

import io
import json
import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
import reportlab
from playwright.sync_api import expect
from support import EXAMPLES, ROOT, example_moves, images, page_texts, rows
from web.visitor import LAPTOP, SPOILT_WORDS, Visitor, serving

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def first_visit(built, browser):
    visitor = Visitor(browser)
    with serving(built / "site") as port:
        address = f"http://127.0.0.1:{port}/"
        visitor.page.goto(f"{address}#play")
        visitor.wait_until_ready()
        visitor.sees("works offline", "footer")
    assert visitor.trouble == []
    return SimpleNamespace(visitor=visitor, address=address)


@pytest.fixture
def visitor(first_visit):
    first_visit.visitor.start_afresh()
    yield first_visit.visitor
    assert first_visit.visitor.trouble == []
    elsewhere = [
        url
        for url in first_visit.visitor.requests
        if not url.startswith((first_visit.address, "data:", "blob:"))
    ]
    assert elsewhere == []


def assert_same_pdf(data, path):
    """Their bytes differ wherever the installed reportlab is not the pinned one."""
    other = path.with_name("from-the-page.pdf")
    other.write_bytes(data)
    assert page_texts(other) == page_texts(path)
    assert [i.tobytes() for i in images(other, 25)] == [i.tobytes() for i in images(path, 25)]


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


def test_a_pack_needs_a_number_and_carries_the_pages_address(visitor, first_visit, tmp_path):
    page = visitor.page
    visitor.go("print")
    visitor.field("Children").fill("")
    visitor.sees("A number is missing")
    expect(page.get_by_role("button", name="Download the class pack")).to_be_disabled()
    visitor.field("Children").fill("2")
    (tmp_path / "pack.pdf").write_bytes(visitor.download("Download the class pack")[1])
    first = page_texts(tmp_path / "pack.pdf")[0]
    assert first_visit.address.split("//")[1].strip("/") in first.replace(" ", "")
    assert "terminal" not in first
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


def test_a_class_gets_the_command_lines_verdicts_and_reports(visitor, boardpress, tmp_path):
    names = ["bad.rtf", "hive-queen.txt", "illegal-move.txt", "marked-up.txt"]
    (tmp_path / "bad.rtf").write_bytes(rb"{\rtf1 1. E25-D20}")
    (tmp_path / "marked-up.txt").write_text(f"Black: {MARKUP}\nResult: Black wins\n1. E25-D20")
    for name in names[1:3]:
        shutil.copy(EXAMPLES / name, tmp_path)
    visitor.check_access()
    visitor.page.set_input_files("input[type=file]", [tmp_path / name for name in names])
    visitor.sees("3 games:", ".summary")
    games = json.loads(boardpress("check", *names, "--json", status=1).out)["games"]
    badges = visitor.page.eval_on_selector_all(".badge", "all => all.map(b => b.classList[1])")
    assert badges == ["no-game", *(game["verdict"] for game in games[1:])]
    visitor.sees(games[2]["findings"][0]["message"])
    visitor.sees(MARKUP)
    assert visitor.page.locator("table img").count() == 0
    visitor.check_access()
    visitor.sees("tick “Played to the bell”")
    visitor.page.get_by_label("Played to the bell").check()
    expect(visitor.page.locator(".badge").last).to_have_text("Finished")
    visitor.press("Remove bad.rtf")
    visitor.press("Remove marked-up.txt")
    boardpress("check", *names[1:3], "--report", "r.pdf", "--report", "r.csv", status=1)
    assert visitor.download("Table")[1] == (tmp_path / "r.csv").read_bytes()
    assert_same_pdf(visitor.download("Feedback slips")[1], tmp_path / "r.pdf")


def test_sheets_are_dropped_and_pasted(visitor, tmp_path):
    page, game = visitor.page, "1. E25-D20"
    for name in ("6B/10.txt", "6B/late/9.txt", "6B/.DS_Store", "6B/~$open.docx", "2.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(game)
    visitor.sees("drop files here")
    visitor.drop(tmp_path / "6B", tmp_path / "2.txt")
    rows = page.locator("tbody a")
    expect(rows).to_have_text(["2.txt", "9.txt", "10.txt"])
    # A Mac's file manager adds the file's name as text.
    visitor.paste({"text/plain": "2.txt"}, {"2.txt": game})
    visitor.press("Remove 9.txt")
    expect(rows).to_have_text(["2.txt", "10.txt", "2-2.txt"])
    visitor.sees("3 games: 3 legal but unfinished.", ".summary")
    # A spreadsheet adds a picture of the copied cells.
    visitor.paste({"text/plain": game, "text/html": "<table>"}, {"image.png": ""})
    expect(visitor.field("The game as written")).to_have_value(game)


def test_a_new_screen_starts_at_its_top(visitor):
    visitor.go("print")
    visitor.page.get_by_text("More", exact=True).click()
    visitor.page.get_by_role("button", name="Licences").scroll_into_view_if_needed()
    assert visitor.page.evaluate("scrollY") > 0
    visitor.go("play")
    expect(visitor.page.locator(".modes")).to_be_visible()
    assert visitor.page.evaluate("scrollY") == 0


def answer(visitor, kind, move):
    offers = visitor.page.get_by_role("group", name=kind).first
    offers.get_by_role("button", name=move, exact=True).click()


def test_repairs_are_accepted_and_rejected(visitor, boardpress, tmp_path):
    page = visitor.page
    page.set_input_files("input[type=file]", EXAMPLES / "slips.txt")
    visitor.sees("B15 was probably D15", ".repairs")
    expect(page.locator(".badges > *")).to_have_text(["Unreadable", "Likely repair"])
    visitor.sees("As repaired, Black won after 81 moves.", ".headline")
    expect(page.locator(".moves [aria-current=true]")).to_be_in_viewport()
    answer(visitor, "The child meant", "D15-C11")
    visitor.sees("the child meant D15-C11", ".decided")
    visitor.press("Not this")
    expect(page.locator(".judged")).not_to_contain_text("written backwards")
    page.locator(".decided button").last.click()
    visitor.sees("written backwards", ".judged")
    visitor.press("Last move")
    visitor.sees("Move 81", ".stepper")
    visitor.check_access()
    (tmp_path / "corrected.txt").write_bytes(visitor.download("Corrected records")[1])
    assert "finished" in boardpress("check", "corrected.txt").out


def test_what_the_paper_says_is_the_record_until_the_move_is_retyped(visitor):
    text, badges = "1. E25-? E1-D1\n2. E3-D2 E5-D4", visitor.page.locator(".badges > *")
    visitor.press("Type a game")
    visitor.field("The game as written").fill(text)
    answer(visitor, "The paper says", "E25-D20")
    expect(badges).to_have_text(["Unfinished"])
    expect(visitor.page.locator("mark.overruled")).to_have_text("E25-?")
    visitor.field("The game as written").fill(text.replace("?", "E26"))
    expect(visitor.page.locator(".decided")).to_have_count(0)
    assert b"1. E25-E26 E1-D1" in visitor.download("Corrected records")[1]


def test_a_tap_on_the_graph_goes_to_its_move_and_the_turning_point_is_played_again(visitor):
    visitor.page.set_input_files("input[type=file]", EXAMPLES / "queens-guard-quick.txt")
    graph = visitor.field("Go to a move in the graph")
    moves = int(graph.get_attribute("max"))
    graph.click(position={"x": graph.bounding_box()["width"] * 10 / moves, "y": 20})
    visitor.sees("Move 10:", ".stepper")
    visitor.press("Try again from there")
    expect(visitor.page.get_by_role("button", name="Hint")).to_be_enabled()


def test_a_game_is_removed_from_its_file_and_a_reload_keeps_partners(visitor, tmp_path):
    page, moves = visitor.page, example_moves()[:14]
    (tmp_path / "a.txt").write_text(rows([*moves[:3], "?", *moves[4:]]))
    (tmp_path / "b.txt").write_text(f"Black: Cy\n1. E3-D2\n\nBlack: Di\n{rows(moves)}")
    page.set_input_files("input[type=file]", [tmp_path / "a.txt", tmp_path / "b.txt"])
    visitor.sees("3 games", ".summary")
    visitor.press("Remove b.txt")
    visitor.sees("2 games", ".summary")
    expect(page.locator("tbody a")).to_have_text(["a.txt", "Di and White"])
    page.locator("tbody a").first.click()
    page.reload()
    visitor.sees("the other sheet of this game, b.txt")
    answer(visitor, "The paper says", moves[3])
    visitor.go("check")
    visitor.sees("2 games: 2 legal but unfinished.", ".summary")
    visitor.press("Put back 1 removed game")
    visitor.sees("3 games", ".summary")


def test_a_decision_that_1_1_kept_stands(visitor):
    sheet = {"id": "1", "name": "a.txt", "text": "1. E25-D20 ?", "settled": {"0": ["1b E1-E2"]}}
    visitor.restore({"boardpress-1/check": {"sheets": [sheet], "bell": False}})
    visitor.go("check/1")
    visitor.sees("Row 1: the child meant E1-E2.", ".decided")


def test_what_the_page_of_1_1_kept_opens(visitor):
    visitor.restore(json.loads((ROOT / "tests/stored/1.1/browser.json").read_bytes()))
    visitor.page.click("tbody a")
    expect(visitor.field("The game as written")).to_have_value("Black: Ada\n1. E25-D20 E1-D1")
    visitor.go("play")
    visitor.sees("E27-D21", ".moves")
