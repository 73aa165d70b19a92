"""Every job of the page, in Chromium. After one visit the server stops, so all this is offline."""

import gzip
import hashlib
import io
import json
import shutil
import zipfile
from base64 import b64encode
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from support import EXAMPLES, ROOT, images, page_texts
from web.visitor import Visitor, serving

from generator.text.languages.folders import shipped_codes
from generator.web.building.fetching import run
from generator.web.puzzles import puzzles

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def first_visit(built, browser, tmp_path_factory):
    host = tmp_path_factory.mktemp("host")
    shutil.copytree(built / "site", host / "school" / "games")
    axe = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["axe-core"]
    run("axe", [shutil.which("npm"), "install", "--prefix=.", f"axe-core@{axe}"], host)
    visitor = Visitor(browser, (host / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    with serving(host) as port:
        address = f"http://127.0.0.1:{port}/school/games/"
        visitor.page.goto(f"{address}#play")
        pieces_at_once = visitor.page.locator("body[data-engine=loading] .piece").count()
        visitor.wait_until_ready()
        visitor.sees("works offline", "footer")
    assert visitor.trouble == []
    return SimpleNamespace(
        visitor=visitor, host=host, port=port, address=address, pieces_at_once=pieces_at_once
    )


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


def test_the_first_visit_shows_a_board_at_once_and_is_small(first_visit, built):
    assert first_visit.pieces_at_once == 14
    parts = first_visit.visitor.page.evaluate("JSON.parse(catalogue.textContent).parts")
    later = {part["address"].split("/")[-1] for part in parts.values() if not part["atStart"]}
    files = [path for path in (built / "site").rglob("*.*") if path.name not in later]
    assert sum(path.stat().st_size for path in files) < 12_000_000


def test_what_is_imported_comes_compiled(built):
    for part, module in [("stdlib", "typing"), ("numpy", "numpy/__init__")]:
        (path,) = (built / "site" / "assets").glob(f"{part}-*")
        names = zipfile.ZipFile(io.BytesIO(gzip.decompress(path.read_bytes()))).namelist()
        assert {f"{module}.py", f"{module}.pyc"}.intersection(names) == {f"{module}.pyc"}


def test_printing_gives_the_command_lines_files(visitor, boardpress, tmp_path):
    visitor.go("print")
    visitor.field("Children").fill("3")
    visitor.field("School or class").fill("Łódź <6B>")
    visitor.choose("Copier")
    name, data = visitor.download("Download the class pack")
    boardpress(
        "pack", "--edition", "quick", "--students", 3, "--theme", "mono", "--title", "Łódź <6B>"
    )
    assert_same_pdf(data, tmp_path / "output" / name)
    expect(visitor.page.locator(".thumbnails canvas").nth(5)).to_be_visible()
    visitor.check_access()
    visitor.field("Children").fill("5000")
    visitor.sees(boardpress("pack", "--students", 5000, status=2).err.split(": ", 1)[1].strip())


def test_a_club_runs_from_a_class_list(visitor, boardpress, tmp_path):
    sample = ROOT / "docs" / "club"
    visitor.go("club")
    visitor.sees("Choose a class list")
    visitor.drop(sample / "class.csv")
    visitor.sees("Оля Шевченко has the bye")
    visitor.page.locator(".rounds > input").set_input_files(sample / "round-1" / "results.txt")
    visitor.sees("Zoë Brown", ".standings")
    ran = boardpress("club", sample / "class.csv", sample / "round-1", "--json")
    tables = json.loads(ran.out)["pairings"]
    expect(visitor.page.locator(".pairings td:nth-child(2)")).to_have_text(
        [table["black"] for table in tables]
    )
    visitor.field("Winner at table 1").select_option("white")
    visitor.press("Finish round 2")
    visitor.sees(f"{tables[0]['white']}22", ".standings")
    visitor.sees("no clear result")
    visitor.check_access()
    (tmp_path / "final.pdf").write_bytes(visitor.download("Download the certificates")[1])
    assert f"{tables[0]['white']} First place" in page_texts("final.pdf")[1]
    visitor.go("print")
    visitor.choose("Score sheet")
    visitor.sees("for 9 children")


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
    visitor.choose("Figure")
    visitor.field("Position").fill("Black A1; White A2; Black to move")
    visitor.choose("Black guard")
    expect(visitor.page.locator(".piece")).to_have_count(2)
    visitor.tap("B5")
    position = "Black A1 B5; White A2; Black to move"
    expect(visitor.field("Position")).to_have_value(position)
    visitor.field("Arrows for moves").fill("B5-B4")
    boardpress("figure", "--position", position, "--moves", "B5-B4", "-o", "figure.svg")
    assert visitor.download("Download the figure")[1] == (tmp_path / "figure.svg").read_bytes()
    visitor.check_access()


def test_a_game_by_touch_keyboard_and_mouse(visitor, boardpress, tmp_path):
    page = visitor.page
    visitor.go("play")
    visitor.tap("E25")
    expect(page.locator(".board .dot")).to_have_count(4)
    visitor.tap("C1")
    visitor.sees("E25 does not touch C1.", ".refused")
    visitor.sees("Rule 2: One piece, one step", ".refused")
    expect(page.locator(".refused img")).to_be_visible()
    visitor.check_access()
    visitor.tap("D20")
    visitor.sees("Black played E25-D20.", ".turn [role=status]")
    visitor.sees("28 steps to go")
    visitor.cell("E1").focus()
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    visitor.sees("E1-D1", ".moves")
    visitor.cell("E16").hover()
    page.mouse.down()
    visitor.cell("D13").hover()
    visitor.sees("Where does the piece on E16 go?")
    page.mouse.up()
    visitor.sees("E16-D13", ".moves")
    visitor.press("Undo")
    visitor.sees("Black to move")
    visitor.press("Redo")
    visitor.field("Play against").select_option("strong")
    expect(page.locator(".moves button")).to_have_count(4)
    visitor.field("Black’s name").fill("Ada")
    (tmp_path / "game.txt").write_bytes(visitor.download("Save the record")[1])
    (game,) = json.loads(boardpress("check", "game.txt", "--json").out)["games"]
    assert game["players"] == {"black": "Ada", "white": "Computer"}
    assert game["position"] == page.get_attribute(".board", "data-position")


def test_a_game_with_dice(visitor):
    visitor.go("play")
    visitor.choose("Hive Queen")
    visitor.field("Edition").select_option("hill")
    visitor.press("Roll the die")
    visitor.sees("Black rolled a")
    visitor.press("Undo")
    visitor.field("We roll real dice").check()
    visitor.press("A die showing 5")
    visitor.tap("g7")
    visitor.sees("5 g7", ".moves")
    visitor.check_access()


def test_puzzles_and_the_rules_on_a_projector(visitor):
    visitor.go("play/puzzles")
    visitor.press("A: C13-C12")
    visitor.sees("Not quite")
    visitor.press("B: A1-T")
    visitor.sees("Solved!")
    visitor.press("Next puzzle")
    visitor.sees("Find the move that wins at once")
    visitor.tap("B6", "A3")
    visitor.sees("Solved!")
    visitor.choose("Hive Queen")
    visitor.sees("Tap every square")
    visitor.tap(*puzzles("hive-queen", "standard", 0)[0]["key"])
    visitor.press("Check my answer")
    visitor.sees("Solved!")
    visitor.check_access()
    visitor.go("play/rules")
    visitor.sees("Take your places", ".slide h2")
    visitor.press("Full screen")
    visitor.page.keyboard.press("ArrowRight")
    visitor.sees("Roll, then walk", ".slide h2")
    size = "text => parseFloat(getComputedStyle(text).fontSize)"
    assert visitor.page.eval_on_selector(".slide-words > p:last-child", size) > 768 / 25
    visitor.press("Leave full screen")
    expect(visitor.page.locator(".filling")).to_have_count(0)
    visitor.check_access()


def test_a_class_gets_the_command_lines_verdicts_and_reports(visitor, boardpress, tmp_path):
    names = ["bad.rtf", "hive-queen.txt", "illegal-move.txt", "marked-up.txt"]
    (tmp_path / "bad.rtf").write_bytes(rb"{\rtf1 1. E25-D20}")
    (tmp_path / "marked-up.txt").write_text(f"Black: {MARKUP}\nResult: Black wins\n1. E25-D20")
    for name in names[1:3]:
        shutil.copy(EXAMPLES / name, tmp_path)
    visitor.check_access()
    visitor.page.set_input_files("input[type=file]", [tmp_path / name for name in names])
    visitor.sees("4 games:", ".summary")
    reports = ("--report", "r.pdf", "--report", "r.csv")
    games = json.loads(boardpress("check", *names, *reports, "--json", status=1).out)["games"]
    badges = visitor.page.eval_on_selector_all(".badge", "all => all.map(b => b.classList[1])")
    assert badges == [game["verdict"] for game in games]
    visitor.sees(games[0]["findings"][0]["message"])
    visitor.sees(MARKUP)
    assert visitor.page.locator("table img").count() == 0
    assert visitor.download("Table")[1] == (tmp_path / "r.csv").read_bytes()
    assert_same_pdf(visitor.download("Feedback slips")[1], tmp_path / "r.pdf")
    visitor.check_access()
    visitor.page.get_by_label("Played to the bell").check()
    expect(visitor.page.locator(".badge").last).to_have_text("Finished")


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
    visitor.page.get_by_role("button", name="Licences").scroll_into_view_if_needed()
    assert visitor.page.evaluate("scrollY") > 0
    visitor.go("play")
    expect(visitor.page.locator(".modes")).to_be_visible()
    assert visitor.page.evaluate("scrollY") == 0


def test_repairs_are_accepted_and_rejected(visitor, boardpress, tmp_path):
    page = visitor.page
    page.set_input_files("input[type=file]", EXAMPLES / "slips.txt")
    visitor.sees("B15 was probably D15", ".repairs")
    expect(page.locator(".badges > *")).to_have_text(["Unreadable", "Likely repair"])
    visitor.sees("As repaired, Black won after 81 moves.", ".headline")
    expect(page.locator(".moves [aria-current=true]")).to_be_in_viewport()
    visitor.press("Accept")
    expect(page.locator(".accepted")).to_have_count(1)
    visitor.press("Reject")
    expect(page.locator(".repairs")).not_to_contain_text("written backwards")
    visitor.press("Undo the last decision")
    visitor.sees("written backwards", ".repairs")
    visitor.press("Last move")
    visitor.sees("Move 81", ".stepper")
    visitor.check_access()
    (tmp_path / "corrected.txt").write_bytes(visitor.download("Corrected records")[1])
    assert "finished" in boardpress("check", "corrected.txt").out


def test_a_tie_is_settled_from_the_paper(visitor):
    visitor.press("Type a game")
    visitor.field("The game as written").fill("1. E25-? E1-D1\n2. E3-D2 E5-D4\n3. E7-D5 E10-D8")
    visitor.page.locator(".doubt").get_by_role("button", name="E25-D20", exact=True).click()
    visitor.sees("E25-D20", ".accepted")
    expect(visitor.page.locator(".badges > *")).to_have_text(["Unreadable", "Repair accepted"])
    assert b"1. E25-D20 E1-D1" in visitor.download("Corrected records")[1]


def test_typed_work_outlives_the_worker_and_an_update_until_it_is_cleared(visitor, first_visit):
    page, text = visitor.page, "Black: Ada\n1. E25-D20 E3-D2"
    visitor.press("Type a game")
    visitor.field("The game as written").fill(text[:-6])
    visitor.sees("Not finished after 1 legal move")
    page.workers[0].evaluate("close()")
    visitor.field("The game as written").fill(text)
    expect(page.locator("mark.error")).to_have_text("E3-D2")
    visitor.go("play")
    visitor.tap("E25", "D20")
    visitor.sees("E25-D20", ".moves")

    publish_update(first_visit.host / "school" / "games")
    with serving(first_visit.host, first_visit.port):
        page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => 0)")
        visitor.sees("A new version of this page is ready.")
    with page.expect_navigation():
        visitor.press("Update now")
    assert page.get_attribute("html", "data-release") == "next"
    assert len(page.evaluate("caches.keys()")) == 1
    visitor.sees("White to move")
    visitor.go("check")
    page.click("tbody a")
    expect(visitor.field("The game as written")).to_have_value(text)

    visitor.press("Clear everything stored")
    with page.expect_navigation():
        visitor.press("Clear everything")
    visitor.sees("drop files here, or paste a game")
    assert page.evaluate("localStorage.length") == 0


def test_what_the_page_of_1_1_kept_opens(visitor):
    visitor.restore(json.loads((ROOT / "tests/stored/1.1/browser.json").read_bytes()))
    visitor.page.click("tbody a")
    expect(visitor.field("The game as written")).to_have_value("Black: Ada\n1. E25-D20 E1-D1")
    visitor.go("play")
    visitor.sees("E27-D21", ".moves")


def publish_update(site):
    def digest(data):
        return b64encode(hashlib.sha256(data).digest()).decode()

    old = (site / "index.html").read_bytes()
    new = old.replace(b"<html ", b'<html data-release="next" ', 1)
    (site / "index.html").write_bytes(new)
    worker = (site / "offline.js").read_text("utf-8").replace(digest(old), digest(new))
    (site / "offline.js").write_text(worker.replace('RELEASE = "', 'RELEASE = "next'), "utf-8")


def test_the_single_file_works_from_a_memory_stick(built, browser):
    visitor, address = Visitor(browser), (built / "stick" / "boardpress.html").as_uri()
    visitor.page.goto(f"{address}#play")
    visitor.wait_until_ready()
    visitor.tap("E25", "D20")
    visitor.sees("White to move")
    visitor.press("Licences")
    for owner in ("Pyodide", "preact", "reportlab", "SIL Open Font License"):
        visitor.sees(owner, "dialog")
    assert visitor.trouble == []
    assert {url for url in visitor.requests if not url.startswith(("data:", "blob:"))} == {address}
    visitor.page.context.close()


def test_the_page_starts_in_the_browsers_language_and_fits_in_each(built, browser):
    visitor = Visitor(browser, locale="uk-UA")
    page = visitor.page
    # The words do not wait for Python.
    page.route("**/*.bin", lambda route: route.abort())
    with serving(built / "site") as port:
        page.goto(f"http://127.0.0.1:{port}/#play")
        expect(page.locator("html")).to_have_attribute("lang", "uk")
        visitor.sees("29 кроків")
        for code in [*shipped_codes(), "en"]:
            with page.expect_navigation():
                page.locator("footer select").select_option(code)
            for place in ("print", "check", "club", "play"):
                page.click(f"nav [href='#{place}']")
                visitor.check_layout()
        visitor.sees("29 steps")
    page.context.close()
