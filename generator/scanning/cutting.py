"""Cutting out each box, as the network sees it, both in training and in use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.drawing.shapes import Box
from generator.scanning.pixels import Floats, brightest
from generator.scanning.straightening import FlatPage

HEIGHT, WIDE, NARROW = 40, 88, 48
"""A window's size in pixels. A box for one character gets a narrow one."""
ABOVE, BESIDE = 6, 8
"""Writing strays over the lines, so this many of those pixels lie outside the box on each side."""
BETWEEN_LINES = slice(ABOVE + 3, -ABOVE - 5)
"""The rows of pixels that are clear of a box's top and bottom, and of layout 1's notches."""
UNWRITTEN = 0.35
"""At any one spot, at least this share of a column's boxes show nothing but what is printed."""
CREASE_DRIFT = 4
"""The pixels by which a crease may rise or fall against its row."""
STROKE_PIXELS = 8
"""Fewer dark pixels than this are a speck."""
FAINTEST = 0.1
"""Less ink than this is not made any darker, since it is mostly the paper's grain."""
DARKEST = 1.25


class Windows(NamedTuple):
    by_part: list[Floats]
    """Moves × rows × columns × 2: what was written, made equally dark, and what was printed."""
    darkness: Floats
    """Parts × moves: of each box's writing, as it was."""


def cut_out(
    page: FlatPage, moves: Sequence[Sequence[Box]], per_row: int = 1, blocks: int = 1
) -> Windows:
    """The printed lines are learnt from the page itself, so any design or copy of it will do."""
    inks = [_sampled(page, boxes) for boxes in zip(*moves, strict=True)]
    forms = [_printed(ink, per_row) for ink in inks]
    written = [_levelled(ink - form) for ink, form in zip(inks, forms, strict=True)]
    if blocks > 1:
        written = _without_creases(written, per_row, blocks)
    darkness = np.array(list(map(_darkness, written, forms)))
    gain = 1 / np.maximum(darkness.max(0), FAINTEST)[:, None, None]
    windows = [
        np.stack([(own * gain).clip(-0.5, DARKEST), form], 3)
        for own, form in zip(written, forms, strict=True)
    ]
    return Windows(windows, darkness)


def _sampled(page: FlatPage, boxes: Sequence[Box]) -> Floats:
    columns = WIDE if boxes[0].width > 1.45 * boxes[0].height else NARROW
    x, y, width, height = np.array(boxes, np.float32).T[:, :, None, None]
    across = (np.arange(columns, dtype=np.float32) + 0.5 - BESIDE) / (columns - 2 * BESIDE)
    down = (np.arange(HEIGHT, dtype=np.float32) + 0.5 - ABOVE) / (HEIGHT - 2 * ABOVE)
    return page.at(x + width * across, y + height * down[:, None])


def _printed(ink: Floats, per_row: int) -> Floats:
    """What the boxes of each column have in common."""
    form = np.empty_like(ink)
    for player in range(per_row):
        column = np.sort(ink[player::per_row], 0)
        form[player::per_row] = column[int(UNWRITTEN * len(column))]
    # A regular hand inks the same spots in most boxes. Only upright lines are printed there.
    form[:, BETWEEN_LINES] = form[:, BETWEEN_LINES].min(1, keepdims=True)
    return form


def _levelled(written: Floats) -> Floats:
    """In a shadow the paper's grain is stronger, and makes the whole window a little grey."""
    pixels = np.sort(written[:, ::2, ::2].reshape(len(written), -1), 1)
    return written - pixels[:, int(UNWRITTEN * pixels.shape[1]), None, None]


def _without_creases(written: list[Floats], per_row: int, blocks: int) -> list[Floats]:
    """A crease looks like a crossing-out, but it runs through every block of the page."""
    lines = np.array([np.sort(own, 2)[:, :, own.shape[2] // 3] for own in written])
    nearby = brightest(lines[:, :, None], CREASE_DRIFT)
    by_row = nearby.reshape(len(written) * blocks, -1, per_row, HEIGHT)
    everywhere = np.quantile(by_row, 0.2, axis=(0, 2)).astype(np.float32)
    creases = np.minimum(lines, np.tile(everywhere.repeat(per_row, 0), (blocks, 1))).clip(0)
    return [own - crease[:, :, None] for own, crease in zip(written, creases, strict=True)]


def _darkness(written: Floats, form: Floats) -> Floats:
    """Away from the printed lines, which are never taken off exactly."""
    lines = brightest(form - form.min((1, 2), keepdims=True), 1)
    inside = (written - 1.5 * lines)[:, ABOVE + 3 : -ABOVE - 3, BESIDE + 3 : -BESIDE - 3]
    return np.sort(inside.reshape(len(inside), -1), 1)[:, -STROKE_PIXELS]
