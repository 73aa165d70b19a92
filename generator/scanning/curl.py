"""Following curled paper: the codes place a flat page, and the printed lines correct it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.drawing.shapes import Box
from generator.scanning.pixels import Floats
from generator.scanning.straightening import FlatPage

SHIFTS = np.linspace(-7, 7, 85, dtype=np.float32)
"""All that are tried, in millimetres."""
ALONG = np.linspace(0.08, 0.92, 13, dtype=np.float32)
SURPRISE = 1.3
"""How far a box is expected to be from where its neighbours put it."""
NEIGHBOURHOOD, SMOOTHNESS = 14.0, 45.0
KINKS = 0.3
"""How much of the bending is sharp, as at a fold."""
ASTRAY = 0.5
FAINT = 0.2
"""A box is not seen if its lines have less than this share of the usual ink."""


class Curl(NamedTuple):
    shifts: Floats
    """For each box, how far across and down it really is."""
    seen: NDArray[np.bool_]


def follow_curl(page: FlatPage, boxes: Sequence[Box], anchors: Sequence[Box]) -> Curl:
    """The anchors, which are the codes that were found, are known to be in place."""
    x, y, width, height = np.array(boxes, np.float32).T[:, :, None, None]
    shifts = SHIFTS[:, None]
    walls = [page.at(edge + shifts, y + height * ALONG) for edge in (x, x + width)]
    floors = [page.at(x + width * ALONG, edge + shifts) for edge in (y, y + height)]
    centres = np.array([box.centre for box in (*anchors, *boxes)])
    apart = np.linalg.norm(centres[:, None] - centres, axis=2)
    across, down = (_along_one_axis(_fit(lines), apart, len(anchors)) for lines in (walls, floors))
    return Curl(np.stack([across.shifts, down.shifts], 1), across.seen | down.seen)


def _fit(lines: list[Floats]) -> Floats:
    """For each box and shift, how well two opposite sides lie on printed lines."""
    # Writing seldom covers most of a side, and a tint is no darker than what lies beside it.
    first, second = (np.sort(line, axis=2)[:, :, len(ALONG) // 3] for line in lines)
    beside = [np.minimum(np.roll(side, 5, 1), np.roll(side, -5, 1)) for side in (first, second)]
    first, second = np.maximum(first - beside[0], 0), np.maximum(second - beside[1], 0)
    fit: Floats = np.sqrt(first * second) + 0.1 * (first + second)
    return fit


def _along_one_axis(fit: Floats, apart: Floats, anchors: int) -> Curl:
    """Rows look alike, so work outwards from the anchors, in steps too small to slip a row."""
    usual = max(float(np.median(fit.max(1))), 0.02)
    found, trust = np.zeros(len(apart)), np.zeros(len(apart))
    trust[:anchors] = 1
    nearness = 1 / (1 + (apart / NEIGHBOURHOOD) ** 2) ** 3
    for box in np.argsort(apart[:anchors].min(0), kind="stable")[anchors:]:
        expected = np.average(found, weights=nearness[box] * trust)
        likely = fit[box - anchors] * np.exp(-(((SHIFTS - expected) / SURPRISE) ** 2) / 2)
        found[box], trust[box] = SHIFTS[likely.argmax()], min(1, likely.max() / usual) ** 2
    smooth = _smoothed(found, trust, apart)
    seen = (trust > FAINT**2) & (abs(found - smooth) < ASTRAY)
    return Curl(smooth[anchors:], seen[anchors:])


def _smoothed(found: Floats, trust: Floats, apart: Floats) -> Floats:
    """A Gaussian process, which gives less weight each time to the boxes that disagree with it."""
    alike = np.exp(-((apart / SMOOTHNESS) ** 2) / 2) + KINKS * np.exp(-apart / SMOOTHNESS)
    smooth = found
    for _ in range(3):
        noise = 0.02 * (1 + ((found - smooth) / 0.25) ** 2) / (trust + 1e-4)
        smooth = alike @ np.linalg.solve(alike + np.diag(noise), found)
    return smooth
