"""What the page of an earlier release kept in the browser."""

import json

import pytest
from playwright.sync_api import expect
from support import ROOT
from web.visitor import Visitor, serving

pytestmark = pytest.mark.slow

STORED = ROOT / "tests" / "stored" / "1.1"
# Without the points of the round in progress, which 1.1 did not show.
PARTS = """(rows, parts) => rows.map(
  row => [...row.querySelectorAll(parts)].map(part => part.firstChild.textContent)
)"""


def test_a_club_with_dropped_files_opens_as_it_was_left(built, browser):
    kept = json.loads((STORED / "browser-club.json").read_bytes())
    visitor = Visitor(browser)
    page = visitor.page
    with serving(built / "site") as port:
        page.goto(f"http://127.0.0.1:{port}/#play")
        visitor.restore(kept["localStorage"], kept["files"])
        visitor.go("club")
        for _ in ("migrated", "reloaded"):
            visitor.sees("Zoë Brown", ".standings")
            standings = page.eval_on_selector_all(".standings tbody tr", PARTS, "td")
            pairings = page.eval_on_selector_all(".pairings li", PARTS, "b, .black, .white")
            assert (standings, pairings) == (kept["standings"], kept["pairings"])
            expect(page.locator(".pairings [aria-pressed=true]")).to_have_text(["Łucja Kowalska"])
            visitor.sees("Who is away? (1)")
            page.reload()
    assert visitor.trouble == []
    page.context.close()
