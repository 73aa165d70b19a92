"""Check, in Chromium."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from support import EXAMPLES, ROOT, example_moves, rows
from web.visitor import assert_same_pdf

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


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
