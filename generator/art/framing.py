"""Fitting a close-up and its tray into a box."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.art.base import Art, Throw
from generator.art.tray import least_width
from generator.drawing.shapes import POINT, Box
from generator.model.geometry import Cell

EDGE = 0.05
"""Room for the outermost line, in cell widths."""
TRAY, TALLEST_TRAY = 0.125, 8.0
"""The height of a tray below its picture: as a share of the width, and in millimetres."""
SIDE_TRAY = 0.24
"""The least share of the width that a tray takes at the side."""
SLIVER = 0.4
"""Less of a square than this is not shown."""


class Framing(NamedTuple):
    window: Box
    """On the board, in cell widths."""
    view: Box
    """Where on the page that shows."""
    tray: Box


def window_round(art: Art, cells: Sequence[Cell], aspect: float) -> Box:
    """The least of about this shape that holds the cells, and is on the board if it can be."""
    least, board = _around(art, cells), _around(art, art.grid.cells)
    width = max(least.width, least.height / aspect)
    height = width * aspect
    left, top = (least.width - width) / 2, (least.height - height) / 2
    if art.has_squares:
        # Only the top and the right may cut through squares.
        width, height = _without_sliver(width), _without_sliver(height)
        left, top = int(left), least.height - height - int(top)
    left = max(board.x, min(least.x + left, board.right - width))
    top = max(board.y, min(least.y + top, board.bottom - height))
    return Box(left, top, width, height)


def framed(art: Art, cells: Sequence[Cell], throws: Sequence[Throw], box: Box) -> Framing:
    """The tray goes below or at the side, whichever leaves the larger cells."""

    def filling(room: Box) -> tuple[Box, float]:
        window = window_round(art, cells, room.height / room.width)
        return window, min(room.width / window.width, room.height / window.height)

    if not throws:
        window, size = filling(box)
        view = box.inset(0, (box.height - window.height * size) / 2).left(window.width * size)[0]
        return Framing(window, view, view.top(view.height)[1])
    below = max(1.7 * art.style.least_size * POINT, min(TRAY * box.width, TALLEST_TRAY))
    window, size = filling(box.foot(below)[1])
    side_window, side_size = filling(box.left((1 - SIDE_TRAY) * box.width)[0])
    fills_the_box = side_window.height * side_size > 0.97 * box.height
    has_room = least_width(art, throws) <= SIDE_TRAY * box.width
    if not (side_size > size and fills_the_box and has_room):
        both = box._replace(width=window.width * size)
        return Framing(window, *both.top(window.height * size))
    if art.has_squares:
        side_window = side_window._replace(width=int(side_window.width + 0.001))
    both = box._replace(height=side_window.height * side_size)
    return Framing(side_window, *both.left(side_window.width * side_size))


def _around(art: Art, cells: Sequence[Cell]) -> Box:
    return art.extent(cells, 0 if art.has_squares else EDGE)


def _without_sliver(squares: float) -> float:
    whole = int(squares + 0.001)
    return whole if squares - whole < SLIVER else squares
