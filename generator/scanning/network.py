"""The small convolutional network that reads one box. tools/train.py makes its weights.

It steps across the box, and at each step names a character or a gap, as in connectionist temporal
classification (CTC). So characters may stand anywhere. It also says what kind of thing is there.
"""

from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from generator.scanning.pixels import Floats

DIGITS, LETTERS = "0123456789", "ABCDEFGHIJKLMNOPT"
CHARACTERS = DIGITS + LETTERS
"""A letter stands for both of its cases."""
GAP = len(CHARACTERS)
WEIGHTS = Path(__file__).with_name("network.npz")
STRIDES = (2, 2, 1, 2)
BATCH = 8


class Content(IntEnum):
    WRITING = 0
    """Or nothing at all."""
    CORRECTED = 1
    """Crossed out, with another word beside it. The steps read that one."""
    STROKE = 2
    CROSSED_OUT = 3
    DOODLE = 4
    COVERED = 5


class Seen(NamedTuple):
    """Of several boxes of one size. A score is the logarithm of a probability."""

    scores: Floats
    """Boxes × steps × the characters and the gap."""
    shapes: Floats
    """Boxes × steps × the hidden layer. Characters that look alike have like rows here."""
    contents: Floats
    """Boxes × the score of each Content."""


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


def _convolved(layer: Floats, name: str, stride: int = 1, *, pad_rows: bool = True) -> Floats:
    """A layer is boxes × rows × columns × channels, and a kernel rows × columns × in × out."""
    kernel = _weights()[f"{name}-kernel"]
    rows, columns = kernel.shape[:2]
    above, beside = rows // 2 if pad_rows else 0, columns // 2
    padded = np.pad(layer, ((0, 0), (above, above), (beside, beside), (0, 0)))
    windows = sliding_window_view(padded, (rows, columns), (1, 2))[:, ::stride, ::stride]
    summed = np.tensordot(windows.transpose(0, 1, 2, 4, 5, 3), kernel, 3)
    summed += _weights()[f"{name}-bias"]
    return np.maximum(summed, 0, out=summed)


def _shapes(layer: Floats) -> Floats:
    for number, stride in enumerate(STRIDES):
        layer = _convolved(layer, f"layer{number}", stride)
    return _convolved(layer, "shapes", pad_rows=False)


def _scored(layer: Floats, name: str) -> Floats:
    return normalised(layer @ _weights()[f"{name}-kernel"] + _weights()[f"{name}-bias"])


def normalised(scores: Floats) -> Floats:
    """So that the probabilities along the last axis add up to 1."""
    below_best: Floats = scores - scores.max(-1, keepdims=True)
    total: Floats = np.log(np.exp(below_best).sum(-1, keepdims=True))
    return below_best - total


def look_at(windows: Floats) -> Seen:
    shapes = np.vstack([_shapes(windows[at : at + BATCH]) for at in range(0, len(windows), BATCH)])
    both = np.concatenate([shapes, _convolved(shapes, "context")], 3)[:, 0]
    whole = np.hstack([both.max(1), both.mean(1)])
    return Seen(_scored(both, "characters"), shapes[:, 0], _scored(whole, "contents"))
