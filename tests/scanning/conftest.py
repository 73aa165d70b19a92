import json
from functools import cache

import numpy as np
import pytest
from simulated.sheets import BlankSheet
from simulated.writers import DrawnHand

from generator.jobs.options import Options
from generator.score_sheet.codes import Names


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
