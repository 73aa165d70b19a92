"""The web report and the game viewer, in a real browser."""

import json
import os
import re
import shutil
from base64 import b64decode
from itertools import combinations, product
from math import dist

import pytest
import uharfbuzz
from playwright.sync_api import sync_playwright
from support import EXAMPLES, ROOT

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


needs_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="there is no Chromium on the PATH"
)


@needs_chromium
def test_the_annotated_game_steps_by_button_and_by_key(boardpress, tmp_path):
    boardpress("annotate", ROOT / "docs/feature/game.txt", "--viewer", "-o", "v.html")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        page.goto((tmp_path / "v.html").as_uri())
        page.click("#forward")
        page.keyboard.press("ArrowRight")
        assert page.inner_text("#move").split() == ["1…", "D15-D17↑"]
        page.press("#slider", "ArrowLeft")
        assert page.inner_text("#move").split() == ["1.", "D13-D14×"]


@needs_chromium
def test_the_board_steps_through_each_game_offline(boardpress, tmp_path):
    name = "</script><img src=x onerror=alert(1)>"
    (tmp_path / "a.txt").write_text(f"Black: {name}\n1. E3-D2 E1-D1")
    boardpress(
        "check",
        EXAMPLES / "slips.txt",
        EXAMPLES / "hive-queen-hill.txt",
        "a.txt",
        "--report",
        "r.html",
        status=1,
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        trouble, requests = [], []
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "r.html").as_uri())

        def after(*keys):
            for key in keys:
                page.keyboard.press(key)
            return page.inner_text("#status"), page.get_attribute("#board", "aria-label")

        assert after()[0] == "11. B15-C11 → D15-C11"
        assert after("Home")[0] == "Start"
        assert page.locator("#board image").count() == 1 + 14
        page.click("#forward")
        assert after("ArrowRight")[0].startswith("1. ")
        assert after("ArrowLeft", "ArrowLeft")[0] == "Start"
        assert after("f")[0] == "11. B15-C11 → D15-C11"
        assert page.locator("#moves .flagged").count() == 2
        assert after("End")[1].startswith("Black QT A1 A2 A3 A4 A5 A6")
        page.locator("#findings button").last.click()
        assert after()[0].startswith("18. B4-C6")
        assert after("n")[1] == "White a1 Qh8; Black h8 Qa1; White to move"
        after("n")
        assert name in page.inner_text("#players")
        assert page.locator("img").count() == 0
    assert trouble == []
    assert [url for url in requests if not url.startswith("data:")] == [
        (tmp_path / "r.html").as_uri()
    ]


def test_the_page_names_no_folder_and_has_the_letters_that_its_script_shows(boardpress, tmp_path):
    (tmp_path / "private").mkdir()
    (tmp_path / "private" / "a.txt").write_text("Black: Łucja\n1. E3-D2 E1-D1", "utf-8")
    boardpress("check", tmp_path / "private" / "a.txt", "--report", "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert '"a.txt"' in page
    assert "private" not in page
    font = b64decode(re.search(r"data:font/sfnt;base64,([^)]+)", page)[1])
    assert ord("Ł") in uharfbuzz.Face(font).unicodes


@needs_chromium
@pytest.mark.slow
def test_a_users_copies_of_released_viewers_still_step(boardpress, tmp_path):
    game, pages = tmp_path / "g.txt", []
    game.write_text("Game: Hive Queen\nFirst: White\n1. 4 a2")
    for release, kept in product(("customised-1.0", "1.1"), (".j2.js", ".j2", ".js")):
        own = tmp_path / f"{release}{kept}"
        shutil.copytree(ROOT / "tests" / "stored" / release / "templates", own)
        for path in [*own.glob("report/*"), *own.glob("web/*")]:
            if path.suffix not in kept:
                path.unlink()
        look = ("--templates", own)
        pages += [f"report-{own.name}.html", f"game-{own.name}.html"]
        assert boardpress("check", game, *look, "--report", pages[-2]).err == ""
        assert boardpress("annotate", game, "--viewer", *look, "-o", pages[-1]).err == ""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        trouble = []
        page.on("pageerror", lambda error: trouble.append(error))
        for name in pages:
            page.goto((tmp_path / name).as_uri())
            start = page.get_attribute("#board", "aria-label")
            page.click("#forward")
            assert page.get_attribute("#board", "aria-label") != start
            assert page.locator("#board image").count() >= 1 + 4
    assert trouble == []


def test_the_viewer_hides_no_piece_that_shares_a_square(boardpress, tmp_path):
    (tmp_path / "g.txt").write_text(
        "Game: Hive Queen\nPosition: White d4 Qd4; Black d5 Qd5; White to move\n1. 1 stay"
    )
    boardpress("annotate", "g.txt", "--viewer", "-o", "v.html")
    page = (tmp_path / "v.html").read_text("utf-8")
    game = json.loads(re.search(r'id="game"[^>]*>(.*?)</script>', page)[1])
    board, *others = (game["album"]["sprites"][number] for number in game["frames"][0]["sprites"])
    # The band that joins an ant to its Queen is drawn on a layer as large as the board.
    pieces = [sprite for sprite in others if sprite[3] < board[3] / 2]
    assert len(pieces) == 4
    for (_, x, y, width, _), (_, left, top, other, _) in combinations(pieces, 2):
        apart = dist((x + width / 2, y + width / 2), (left + other / 2, top + other / 2))
        assert apart > max(width, other) / 2
