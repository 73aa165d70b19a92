import json
from functools import cache

import numpy as np
import pytest
from simulated.sheets import BlankSheet
from simulated.writers import DrawnHand

from generator.editions import load_edition
from generator.jobs.options import Options
from generator.records.ink import BLANK, SCRIBBLE, STROKE
from generator.records.repair.judging import judge
from generator.scanning.formats import Scanned
from generator.scanning.sheet_page import ScannedMove, ScannedPage
from generator.scanning.stack import games_in
from generator.score_sheet.codes import Names, PageId
from generator.score_sheet.layout import Frame


@cache
def _blank(paper="A4", names=(), **options):
    return BlankSheet(Options(**options), paper, Names(*names))


@pytest.fixture
def blank():
    return _blank


@pytest.fixture
def chance():
    return np.random.default_rng(1)


@pytest.fixture
def fill(chance):
    """Writes moves on a sheet, in one neat hand."""
    hand = DrawnHand(chance, shake=0.15)
    return lambda moves, sheet=None, **how: (sheet or _blank()).filled(moves, hand, chance, **how)


@pytest.fixture
def check(boardpress, tmp_path):
    """Saves each picture, or list of pages, under its name, and gives the games that are read."""

    def games(files, *arguments, status=0):
        for name, pictures in files.items():
            first, *more = pictures if isinstance(pictures, list) else [pictures]
            pages = {"save_all": True, "append_images": more} if more else {}
            first.save(tmp_path / name, compress_level=1, **pages)
        ran = boardpress("check", "--json", *files, *arguments, status=status)
        return json.loads(ran.out)["games"]

    return games


def _scanned_move(notation, move):
    if isinstance(move, ScannedMove):
        return move
    if isinstance(move, list):
        boxes = [{box: 0.0} if isinstance(box, str) else box for box in move]
    elif move in (BLANK, SCRIBBLE):
        boxes = [{move: 0.0} for _ in notation.boxes]
    else:
        words = notation.in_boxes(notation.parse_move(move))
        boxes = [{STROKE if word == "stay" else word: 0.0} for word in words]
    return ScannedMove(boxes, 0.7, False, b"png")


@pytest.fixture
def page():
    """A page as if it had been read. A move is its text, a list of its boxes, or a ScannedMove."""

    def read(moves, number=1, *, room=80, names=(), game="queens-guard", ticked=None):
        edition = load_edition(game)
        moves = [_scanned_move(edition.notation, move) for move in [*moves, *[BLANK] * room][:room]]
        page_id = PageId(Frame(191, 278, False), game, "standard", number)
        ticks = {"winner": [], "ending": []} | (ticked or {})
        return ScannedPage(page_id, edition, Names(*names), moves, ticks, {})

    return read


@pytest.fixture
def judged():
    """The verdicts on pages, each in a file that is named after its place in the pile."""

    def verdicts(*pages):
        files = (Scanned(str(place), [(0, page)]) for place, page in enumerate(pages))
        return [judge(record) for record in games_in(files)]

    return verdicts
