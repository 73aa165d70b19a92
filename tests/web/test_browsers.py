"""The main jobs in WebKit, which every iPad has, and a start and a move in Firefox."""

import io
import json
import shutil
import time
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image, ImageFilter
from support import EXAMPLES, ROOT, images, page_texts
from web import browsers
from web.conftest import need
from web.visitor import Visitor, serving

from generator.documents.viewer.screen import Screen
from generator.drawing.shapes import Document, Group, Page
from generator.editions.scenes import Scene
from generator.jobs.play import GameInPlay
from generator.render.pdf import to_pdf
from generator.web.boards import screen_style

pytestmark = pytest.mark.slow

POSITIONS = [
    ("queens-guard", "standard", "black"),
    ("hive-queen", "hill", "White d2 Qd2 sword; Black e7 Qd2; White to move"),
    ("hive-queen", "swarm", "White d4 Qd4 +3; Black e7 Qd4; White to move"),
]
SIDE = 600
ALONE = f"""const board = document.querySelector("svg.board");
board.style = "position: fixed; inset: 0; margin: 0; background: white";
board.style.width = board.style.height = "{SIDE}px";
board.parentElement.style.zIndex = 9;
document.activeElement.blur();"""


@pytest.fixture(scope="module")
def address(built):
    with serving(built / "site") as port:
        yield f"http://127.0.0.1:{port}/"


@pytest.fixture(scope="module")
def webkit(tmp_path_factory, address):
    need(browsers.MINI_BROWSER and shutil.which("Xvfb"), "webkit2gtk-driver and xvfb")
    with browsers.webkit(tmp_path_factory.mktemp("home")) as browser:
        browser.open(f"{address}#play")
        yield browser


@pytest.fixture
def ipad(webkit):
    yield webkit
    assert webkit.value("trouble.splice(0)") == []


def showing(game, edition, start):
    """A script that opens Play at a position."""
    kept = {"practice-edition": {"game": game, "edition": edition}, "practice": {"start": start}}
    return f"""for (const [name, value] of Object.entries({json.dumps(kept)})) {{
      localStorage.setItem(`boardpress-1/${{name}}`, JSON.stringify(value));
      dispatchEvent(new StorageEvent("storage", {{ key: `boardpress-1/${{name}}` }}));
    }}
    location.hash = "play/again";"""


def printed(game, edition, start):
    """The same pictures in the same boxes, drawn by way of a PDF, and the position's text."""
    playing, pages = GameInPlay.of(game, edition, start, []), []
    screen = Screen(
        playing.edition, screen_style(game), lambda page: pages.append(page) or len(pages)
    )
    board, (under, pieces, _) = screen.board, screen.layers(Scene(playing.start))
    side = max(board["width"], board["height"])
    left, top = board["x"] - (side - board["width"]) / 2, board["y"] - (side - board["height"]) / 2
    shapes = []
    for sprite in [board, *under, *(sprite for _, sprite in pieces)]:
        page = pages[sprite["picture"] - 1]
        x, y = (sprite["x"] - left) / 10, (sprite["y"] - top) / 10
        shapes.append(Group(page.shapes, x, y, scale=sprite["width"] / page.width / 10))
    pdf = to_pdf(Document("", [Page(side / 10, side / 10, shapes)]))
    return images(pdf, 100)[0], playing.edition.notation.format_position(playing.start)


def worst_difference(png, expected):
    """In grey levels, after a blur that evens out the two programs' smoothing."""
    drawn, wanted = (
        np.asarray(each.convert("L").resize((330, 330)).filter(ImageFilter.GaussianBlur(2)), float)
        for each in (Image.open(io.BytesIO(png)).crop((0, 0, SIDE, SIDE)), expected)
    )
    return np.abs(drawn - wanted).max()


def assert_drawn_as(expected, screenshot):
    """A browser takes a moment to decode its pictures."""
    deadline = time.monotonic() + 20
    while (difference := worst_difference(screenshot(), expected)) > 30:
        assert time.monotonic() < deadline, difference


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position[1])
def test_webkit_draws_the_board_as_a_pdf_does(ipad, position):
    expected, text = printed(*position)
    ipad.run(showing(*position))
    ipad.until(f"document.querySelector('svg.board')?.dataset.position === {json.dumps(text)}")
    ipad.run(ALONE)
    assert_drawn_as(expected, ipad.driver.get_screenshot_as_png)


def test_chromium_draws_every_piece_of_a_crowded_square(browser, address):
    visitor = Visitor(browser)
    visitor.page.goto(address + "#play")
    for position in POSITIONS[1:]:
        expected, text = printed(*position)
        visitor.page.evaluate(f"() => {{ {showing(*position)} }}")
        board = visitor.page.locator(f'svg.board[data-position="{text}"]')
        board.wait_for()
        visitor.page.evaluate(f"() => {{ {ALONE} }}")
        assert_drawn_as(expected, visitor.page.screenshot)
    visitor.page.context.close()


def play_a_move(browser):
    browser.go("play/game")
    browser.tap("D16", "C13")
    browser.sees("Black moved from D16 to C13.")


def test_webkit_plays_and_teaches(ipad):
    play_a_move(ipad)
    ipad.go("play/rules")
    ipad.sees("1 of ")
    ipad.click("[title=Next]")
    ipad.sees("2 of ")
    assert ipad.until("document.querySelector('.slide img')?.naturalWidth")


def test_webkit_prints(ipad, tmp_path):
    ipad.go("print")
    ipad.click("label", "Board")
    ipad.until("!!document.querySelector('.sheets canvas')")
    ipad.click("button", "Download")
    (tmp_path / "board.pdf").write_bytes(b64decode(ipad.until("saved.pop()")))
    assert "Queen’s Guard" in page_texts(tmp_path / "board.pdf")[0]


def test_webkit_checks_a_record_and_a_photograph(ipad):
    ipad.go("check")
    ipad.choose_file(EXAMPLES / "slips.txt")
    ipad.sees("B15 was probably D15")
    ipad.go("check")
    ipad.choose_file(ROOT / "docs" / "pictures" / "photograph.jpg")
    ipad.sees("Finished")


def test_webkit_pairs_a_club(ipad):
    ipad.go("club")
    ipad.choose_file(ROOT / "docs" / "club" / "class.csv")
    ipad.click("dialog .button.main:enabled")
    ipad.until("document.querySelector('.pairings')?.textContent.includes('Zoë Brown')")


def test_webkit_starts_from_a_memory_stick(ipad, built):
    ipad.open((built / "stick" / "boardpress.html").as_uri())
    play_a_move(ipad)


def test_firefox_starts_and_makes_a_move(address, tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program, "Firefox on the PATH")
    with browsers.firefox(program, tmp_path) as browser:
        browser.open(f"{address}#play")
        play_a_move(browser)
        assert browser.value("trouble") == []
