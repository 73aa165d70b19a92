"""Why a picture shows too few codes."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from generator.base.messages import Message
from generator.scanning.finding import Found
from generator.scanning.pixels import Floats, Grey, ink_of, sampled, shrunk, softened
from generator.score_sheet.layout import CODE

LEAST_PER_MM = 3.2
"""Pixels to a millimetre of the sheet. Below this, the codes and the writing both fail."""
LEAST_SIDE = 1000
WORKING_SIDE = 1000
LEAST_INK = 0.0008
SHOWING_THROUGH = 0.22
"""Print on the other side of the paper darkens it by less than this."""
EVEN = 0.6
"""The shadows on a blank page have at least this share of its light."""
LEAST_SHARPNESS = 0.42
LEAST_CONTRAST = 8
LEAST_RULED = 0.08
TILE = 144
DIRECTIONS = np.radians(np.arange(180, dtype=np.float32))
FAINTEST_LINE = 0.02


def shows_through(picture: Grey, found: Sequence[Found]) -> bool:
    """Whether the codes are so faint that they must be on the other side of the paper."""

    def contrast(code: Found) -> float:
        left, top = code.corners.min(0).clip(0).astype(int)
        right, bottom = code.corners.max(0).astype(int)
        dark, light = np.percentile(picture[top:bottom, left:right], [10, 90])
        return float(1 - dark / (light + 1))

    return max(map(contrast, found)) < SHOWING_THROUGH


def trouble_with(picture: Grey, found: Sequence[Found]) -> Message | None:
    """None if the page is blank. Only what has codes or a table is taken for a bad sheet."""
    small = shrunk(picture, max(1, round(max(picture.shape) / WORKING_SIDE)))
    if not found:
        ink = ink_of(softened(small))
        if _is_blank(small, ink):
            return None
        if _ruled(ink) < LEAST_RULED:
            return Message("no-sheet")
    if any(code.side / CODE < LEAST_PER_MM for code in found):
        return Message("picture-too-small")
    if not found and max(picture.shape) < LEAST_SIDE:
        return Message("picture-too-small")
    if _sharpness(small) < LEAST_SHARPNESS:
        return Message("picture-blurred")
    if found:
        return Message("picture-cut-off", corners=len(found))
    return Message("sheet-without-codes")


def _is_blank(picture: Floats, ink: Floats) -> bool:
    """Even and unmarked, except at the edges, where a copier leaves shadows and punched holes."""
    middle = tuple(slice(side // 14, side - side // 14) for side in ink.shape)
    dark, light = np.percentile(picture[middle], [5, 95])
    return bool((ink[middle] > SHOWING_THROUGH).mean() < LEAST_INK and dark > EVEN * light)


def _sharpness(picture: Floats) -> float:
    """How much of a strong edge's contrast comes within one pixel. 1 if there are hardly any."""
    contrast = abs(picture[:, 6:] - picture[:, :-6])
    strong = contrast > max(np.percentile(contrast, 99.5) - 1, LEAST_CONTRAST)
    steepest = sliding_window_view(abs(np.diff(picture)), 6, axis=1)[strong].max(1)
    return float(np.median(steepest / contrast[strong])) if strong.any() else 1


def _ruled(ink: Floats) -> float:
    """The share of the picture that looks like a table, whichever way it is turned."""
    tiles = [
        ink[y : y + TILE, x : x + TILE]
        for y in range(0, ink.shape[0] - TILE, TILE)
        for x in range(0, ink.shape[1] - TILE, TILE)
    ]
    return sum(map(_is_table, tiles)) / max(1, len(tiles))


def _is_table(tile: Floats) -> bool:
    """Whether thin, unbroken lines cross it both ways."""
    steps = np.linspace(-0.35, 0.35, round(0.7 * TILE), dtype=np.float32) * TILE
    along, across = steps[::4], steps[:, None]
    sine, cosine = (turn(DIRECTIONS)[:, None, None] for turn in (np.sin, np.cos))
    x, y = along * cosine - across * sine, along * sine + across * cosine
    turned = sampled(tile, x + TILE / 2, y + TILE / 2)
    ridges = turned[:, 3:-3] - np.maximum(turned[:, :-6], turned[:, 6:])
    unbroken = (ridges > FAINTEST_LINE).mean(2) > 0.8
    lines = (unbroken[:, 1:] & ~unbroken[:, :-1]).sum(1)
    crossing = np.roll(lines, -int(lines.argmax()))[abs(DIRECTIONS - np.pi / 2) < 0.3]
    return bool(lines.max() >= 2 and crossing.max() >= 1)
