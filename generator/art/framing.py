"""Fitting a close-up and its tray into a box."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.art import tray
from generator.art.base import Art, Throw
from generator.drawing.shapes import Box
from generator.model.geometry import Cell

EDGE = 0.05
"""Room for the outermost line, in cell widths."""
SIDE_TRAY = 0.24
"""The least share of the width that a tray takes at the side."""


class Framing(NamedTuple):
    window: Box
    """On the board, in cell widths."""
    view: Box
    """Where on the page that shows."""
    tray: Box


def window_round(art: Art, cells: Sequence[Cell], aspect: float) -> Box:
    """The least of this shape, height over width, that holds the cells."""
    least = art.extent(cells, 0 if art.has_squares else EDGE)
    width = max(least.width, least.height / aspect)
    height = width * aspect
    left, top = (least.width - width) / 2, (least.height - height) / 2
    if not art.has_squares:
        return Box(least.x + left, least.y + top, width, height)
    # Squares are cut only at the top and the right, unless the board ends there.
    board = art.extent(art.grid.cells)
    left, top = least.x + int(left), least.bottom - height - int(top)
    left = max(board.x, min(left, board.right - width))
    top = min(max(top, board.y), board.bottom - height)
    return Box(left, top, width, height)


def framed(art: Art, cells: Sequence[Cell], throws: Sequence[Throw], box: Box) -> Framing:
    """Together they fill the box. Dice go to the side, if that leaves the larger cells."""

    def beside(view: Box, rest: Box) -> Framing:
        return Framing(window_round(art, cells, view.height / view.width), view, rest)

    def cell_size(framing: Framing) -> float:
        return framing.view.width / framing.window.width

    below = beside(*box.top(box.height - tray.height(art, throws, box.width)))
    width = max(SIDE_TRAY * box.width, tray.least_width(art, throws))
    if not (throws and art.has_squares) or width > box.width / 3:
        return below
    size = cell_size(side := beside(*box.left(box.width - width)))
    if size < cell_size(below):
        return below
    return beside(*box.left(int(side.window.width + 0.001) * size))
