"""Photographs in the page."""

import numpy as np
import pytest
from playwright.sync_api import expect
from simulated.cameras import copied, photographed
from simulated.sheets import BlankSheet
from simulated.writers import DrawnHand
from support import example_moves
from web.visitor import Visitor, serving

from generator.jobs.options import Options
from generator.scanning.formats import KEPT

pytestmark = pytest.mark.slow

KEPT_FILES = """async () => {
  const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result) });
  const database = await done(indexedDB.open("boardpress-1"));
  const all = await done(database.transaction("files").objectStore("files").getAll());
  return all.filter((value) => value instanceof Uint8Array).map((data) => [...data.slice(0, 8)]);
}"""


def open_camera(visitor):
    with visitor.page.expect_file_chooser() as choosing:
        visitor.press("Take a photo")
    assert choosing.value.element.get_attribute("capture") == "environment"
    return choosing.value


def test_a_photograph_is_read_settled_and_continued(built, browser, tmp_path):
    chance, sheet, moves = np.random.default_rng(1), BlankSheet(Options()), example_moves()
    hand = DrawnHand(chance, shake=0.15)
    first = sheet.filled([*moves[:78], "?", moves[79]], hand, chance, names=["Amelia"])
    photographed(first, chance).save(tmp_path / "1.jpg")
    copied(sheet.filled(moves[80:], hand, chance, page=1), chance).save(tmp_path / "2.pdf")
    visitor = Visitor(browser)
    page = visitor.page
    with serving(built / "site") as port:
        page.goto(f"http://127.0.0.1:{port}/#check")
        visitor.wait_until_ready()
        visitor.sees("works offline", "footer")
        open_camera(visitor).set_files(tmp_path / "1.jpg")
        expect(page.locator(".question img")).to_be_visible()
        expect(page.locator("h1 img")).to_be_visible()
    visitor.check_layout()
    open_camera(visitor).set_files(tmp_path / "2.pdf")
    visitor.sees("1.jpg + 2.pdf")
    page.locator("tbody a").click()
    page.locator('[data-space="40a"]').click()
    expect(page.locator("dialog img")).to_be_visible()
    visitor.field("The move").fill(moves[78].lower())
    visitor.press("The paper says this")
    visitor.press("Names and result")
    visitor.field("Black").fill("Amelia")
    visitor.press("The paper says this")
    visitor.sees("Amelia (Black) won after 81 moves.", ".headline")
    expect(page.locator(".badges > *")).to_have_text(["Finished"])
    kept = page.evaluate(KEPT_FILES)
    assert [bytes(start) for start in kept] == [KEPT, KEPT]
    assert visitor.trouble == []
