"""Cutting out each slot, as the network sees it, both in training and in use."""

from collections.abc import Sequence

import numpy as np

from generator.drawing.shapes import Box
from generator.scanning.pixels import Floats
from generator.scanning.straightening import FlatPage

SIDE = 32
SURROUND = 0.13
"""Writing strays over the lines, so this share of a slot's height is taken on every side."""
MIDDLE = slice(8, 24)
FAINTEST = 0.12
"""Less ink than this is the paper's grain, or what was rubbed out."""


def cut_out(page: FlatPage, slots: Sequence[Box]) -> tuple[Floats, float]:
    """A small square for each slot, and how dark the writing is. In the squares, that is 1."""
    windows = [slot.inset(-SURROUND * slot.height) for slot in slots]
    x, y, width, height = np.array(windows, np.float32).T[:, :, None, None]
    steps = (np.arange(SIDE, dtype=np.float32) + 0.5) / SIDE
    squares = page.at(x + width * steps, y + height * steps[:, None])
    darkest = squares[:, MIDDLE, MIDDLE].max((1, 2))
    written = darkest[darkest > FAINTEST]
    pressure = max(float(np.median(written)), 0.2) if len(written) else 0.5
    return np.minimum(squares / pressure, 1.25), pressure
