"""From a tilted picture of a page to its ink, seen from straight above."""

from typing import NamedTuple

import numpy as np

from generator.drawing.shapes import Box
from generator.scanning.pixels import Floats, Grey, ink_of, sampled, shrunk, softened
from generator.score_sheet.layout import PageLayout

PIXELS_IN_A_ROW = 40
BORDER = 10.0
"""In millimetres, around the frame. Corrections are written there."""


def corners_of(box: Box) -> list[tuple[float, float]]:
    """Clockwise from the top left."""
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def perspective(on_page: Floats, in_picture: Floats) -> Floats:
    """The 3 × 3 matrix that best takes the first points to the second."""
    (x, y), (u, v) = on_page.T, in_picture.T
    one, zero = np.ones_like(x), np.zeros_like(x)
    for_u = np.stack([x, y, one, zero, zero, zero, -u * x, -u * y], 1)
    for_v = np.stack([zero, zero, zero, x, y, one, -v * x, -v * y], 1)
    solved = np.linalg.lstsq(np.vstack([for_u, for_v]), np.concatenate([u, v]), rcond=None)[0]
    return np.append(solved, 1).reshape(3, 3)


def projected(matrix: Floats, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    u, v, depth = (a * x + (b * y + c) for a, b, c in matrix.astype(np.float32))
    return u / depth, v / depth


def resolution(matrix: Floats, layout: PageLayout) -> float:
    """The picture's pixels to a millimetre, in the middle of the page."""
    step = np.array([0.0, 1.0])
    u, v = projected(matrix, layout.frame.width / 2 + step, layout.frame.height / 2 + 0 * step)
    return float(np.hypot(u[1] - u[0], v[1] - v[0]))


class FlatPage(NamedTuple):
    ink: Floats
    per_mm: float

    def at(self, x: Floats, y: Floats) -> Floats:
        """The ink at these places in the layout."""
        return sampled(self.ink, (x + BORDER) * self.per_mm, (y + BORDER) * self.per_mm)

    def within(self, box: Box) -> Floats:
        left, top, right, bottom = (
            max(0, round((edge + BORDER) * self.per_mm))
            for edge in (box.x, box.y, box.right, box.bottom)
        )
        return self.ink[top:bottom, left:right]


def straightened(picture: Grey, matrix: Floats, layout: PageLayout) -> FlatPage:
    per_mm = PIXELS_IN_A_ROW / layout.measures.row[0]
    # Sampling a much finer picture would miss thin strokes.
    factor = max(1, int(resolution(matrix, layout) / per_mm + 0.2))
    x, y = (
        (np.arange((side + 2 * BORDER) * per_mm, dtype=np.float32) + 0.5) / per_mm - BORDER
        for side in (layout.frame.width, layout.frame.height)
    )
    source = shrunk(picture, factor) if factor > 1 else picture
    matrix = matrix / np.array([[factor], [factor], [1]])
    # Strips stay in the processor's cache, and keep the browser's memory small.
    strips = np.array_split(y[:, None], 32)
    grey = np.vstack([sampled(source, *projected(matrix, x, strip)) for strip in strips])
    return FlatPage(ink_of(softened(grey)), per_mm)
