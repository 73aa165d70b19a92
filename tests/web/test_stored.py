"""What the page of an earlier release kept in the browser."""

import json

import pytest
from playwright.sync_api import expect
from support import ROOT
from web.visitor import Visitor, serving

pytestmark = pytest.mark.slow

STORED = ROOT / "tests" / "stored" / "1.1"
ROWS = """rows => rows.map(
  row => [...row.cells].filter(cell => !cell.querySelector("select")).map(cell => cell.textContent)
)"""


def test_a_club_with_dropped_files_opens_as_it_was_left(built, browser):
    kept = json.loads((STORED / "browser-club.json").read_bytes())
    visitor = Visitor(browser)
    page = visitor.page
    with serving(built / "site") as port:
        page.goto(f"http://127.0.0.1:{port}/#club")
        visitor.restore(kept["localStorage"], kept["files"])
        page.reload()
        visitor.sees("Zoë Brown", ".standings")
        assert page.eval_on_selector_all(".standings tbody tr", ROWS) == kept["standings"]
        assert page.eval_on_selector_all(".pairings tbody tr", ROWS) == kept["pairings"]
        expect(visitor.field("Winner at table 1")).to_have_value("black")
    assert visitor.trouble == []
    page.context.close()
