"""Grey pictures as arrays, and the few filters that the reader needs."""

import io
from typing import TypeVar

import numpy as np
import png
from numpy.typing import NDArray

Grey = NDArray[np.uint8]
"""Rows of pixels, from 0 for black to 255 for white."""
Floats = NDArray[np.floating]
Level = TypeVar("Level", bound=np.generic)

PAPER_REACH = 10
"""In pixels. Whatever is dark and narrower than twice this is ink, and the rest is shadow."""
DEEPEST_SHADOW = 5
"""What is more times darker than the paper beside it is ink, however wide."""


def shrunk(picture: Grey | Floats, factor: int) -> Floats:
    """Each pixel is the mean of a square of the old ones."""
    height, width = (side - side % factor for side in picture.shape)
    total = np.zeros((height // factor, width // factor), np.float32)
    for down, across in np.ndindex(factor, factor):
        total += picture[down:height:factor, across:width:factor]
    return total / factor**2


def sampled(picture: Grey | Floats, x: Floats, y: Floats) -> Floats:
    """Between the pixels, whose centres are at 0.5, 1.5 and so on. The edges go on for ever."""
    height, width = picture.shape
    x, y = np.clip(x - 0.5, 0, width - 1.01), np.clip(y - 0.5, 0, height - 1.01)
    left, top = np.floor(x), np.floor(y)
    across, down = x - left, y - top
    at, flat = top.astype(np.int32) * width + left.astype(np.int32), picture.ravel()
    above = flat.take(at) * (1 - across) + flat[1:].take(at) * across
    below = flat[width:].take(at) * (1 - across) + flat[width + 1 :].take(at) * across
    between: Floats = above + (below - above) * down
    return between


def softened(picture: Floats) -> Floats:
    """Blurred by about one pixel."""
    padded = np.pad(picture, 1, mode="edge")
    rows = padded[:-2] + 2 * padded[1:-1] + padded[2:]
    return (rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:]) / 16


def brightest(pictures: NDArray[Level], reach: int) -> NDArray[Level]:
    """Each pixel becomes the brightest within this reach, across and down."""
    edges = [(0, 0)] * (pictures.ndim - 2) + [(reach, reach)] * 2
    pictures, span = np.pad(pictures, edges, mode="edge"), 1
    while (step := min(span, 2 * reach + 1 - span)) > 0:
        pictures = np.maximum(pictures[..., step:, :], pictures[..., :-step, :])
        pictures = np.maximum(pictures[..., step:], pictures[..., :-step])
        span += step
    return pictures


def ink_of(picture: Floats) -> Floats:
    """How much darker than the paper around it each pixel is, from 0 to 1, whatever the light."""
    bright = brightest(np.ceil(picture).astype(np.uint8), PAPER_REACH)
    # Growing the bright parts and shrinking them again removes strokes, and keeps a shadow's edge.
    paper = np.maximum(~brightest(~bright, PAPER_REACH), bright // DEEPEST_SHADOW + 1)
    ink: Floats = 1 - picture / paper
    return ink


def as_png(ink: Floats) -> bytes:
    """Dark on white, in four greys: enough for the eye, and small."""
    levels = 3 - np.clip(ink * 4, 0, 3).astype(np.uint8)
    height, width = levels.shape
    fours = np.pad(levels, ((0, 0), (0, -width % 4))).reshape(height, -1, 4)
    packed = (fours << np.array([6, 4, 2, 0], np.uint8)).sum(2, dtype=np.uint8)
    file = io.BytesIO()
    png.Writer(width, height, greyscale=True, bitdepth=2).write_packed(file, map(bytes, packed))
    return file.getvalue()
