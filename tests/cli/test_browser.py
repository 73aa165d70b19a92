"""The web report and the game viewer, in a real browser."""

import os
import re
import shutil
from base64 import b64decode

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
        assert page.locator("#board .piece").count() == 14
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
