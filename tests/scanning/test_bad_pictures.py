"""Each bad picture says what is wrong with it, and stops no other."""

import io
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageFilter
from simulated.cameras import photographed, printed
from support import EXAMPLES, ROOT, edition_file, example_moves

from generator.base import limits

OPENING = example_moves()[:12]
OLD_SHEET = ROOT / "tests" / "scanning" / "sheet-1.0.0.pdf"
RULES = ROOT / "output" / "queens-guard-rulebook-A4.pdf"


def side_by_side(page, _):
    return Image.fromarray(np.hstack([page, page]))


def with_boxes_covered(page, _):
    page.paste(255, (0, 500, page.width, 1700))
    return page


SPOILERS = {
    "too blurred": lambda page, _: page.filter(ImageFilter.GaussianBlur(6)),
    "too small": lambda page, _: page.reduce(5),
    "cut off": lambda page, _: page.crop((0, 0, page.width, page.height // 2)),
    "more than one sheet": side_by_side,
    "not where they should be": with_boxes_covered,
    "no score sheet in this": lambda _, chance: photographed(
        printed(RULES.read_bytes(), 1), chance
    ),
    "1.0.0": lambda _, chance: photographed(printed(OLD_SHEET.read_bytes()), chance),
    "every page is blank": lambda page, _: page.point(lambda _: 250),
}


def complaint(game):
    (finding,) = game["findings"]
    assert game["verdict"] == "unreadable"
    return finding["message"]


@pytest.mark.parametrize("cause", SPOILERS)
def test_the_cause_is_named(check, fill, chance, cause):
    (game,) = check({"s.jpg": SPOILERS[cause](fill(OPENING), chance)}, status=1)
    assert cause in complaint(game)


def test_a_bad_page_stops_no_other(check, fill):
    page = fill(OPENING)
    games = check({"stack.tiff": [page.reduce(5), page]}, status=1)
    assert [game["moves"] for game in games] == [[], OPENING]
    assert "too small" in complaint(games[0])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "PDF"])
def test_a_damaged_file(check, tmp_path, kind):
    file = io.BytesIO()
    Image.effect_noise((300, 300), 60).save(file, kind)
    (tmp_path / "picture").write_bytes(file.getvalue()[:600])
    assert "damaged" in complaint(check({}, "picture", status=1)[0])


@pytest.mark.parametrize("name", ["s.png", "s.pdf"])
def test_too_many_pixels(check, monkeypatch, name):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 1_000_000)
    (game,) = check({name: Image.new("1", (1001, 1000))}, status=1)
    assert "more than 1 million pixels" in complaint(game)


def test_too_many_pages(check):
    (game,) = check({"s.tiff": [Image.new("1", (1, 1))] * 501}, status=1)
    assert "more than 500 pages" in complaint(game)


def test_a_sheet_of_ones_own_edition_needs_its_file(check, fill, blank, tmp_path):
    house = edition_file(tmp_path, "queens-guard", "")
    page = fill(OPENING, blank.__wrapped__(edition=house))
    assert "Give its file with --edition" in complaint(check({"s.png": page}, status=1)[0])
    assert check({}, "s.png", "--edition", "house.toml")[0]["moves"] == OPENING


def test_a_typed_record_needs_no_numpy():
    program = (
        "import sys; sys.modules.update(numpy=None, PIL=None); from generator.cli import main;"
        "sys.exit(main(['check', sys.argv[1]]))"
    )
    ran = subprocess.run([sys.executable, "-c", program, EXAMPLES / "whole-game.txt"], text=True)
    assert ran.returncode == 0
