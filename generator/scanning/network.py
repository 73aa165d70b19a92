"""The small convolutional network that reads one slot. tools/train.py makes its weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from generator.records.ink import BLANK, SCRIBBLE, STROKE
from generator.scanning.pixels import Floats

DIGITS, LETTERS = "0123456789", "ABCDEFGHIJKLMNOPT"
MARKS = (*DIGITS, *LETTERS, BLANK, STROKE, SCRIBBLE)
"""What a slot may hold. A letter stands for both of its cases."""
WEIGHTS = Path(__file__).with_name("network.npz")
STRIDES = (2, 2, 1, 2)
BATCH = 64


class Seen(NamedTuple):
    scores: Floats
    """For each slot and mark, the logarithm of its probability."""
    shapes: Floats
    """The last hidden layer. Slots that look alike have like rows here."""


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


def _convolved(layer: Floats, kernel: Floats, stride: int) -> Floats:
    """A layer is slots × rows × columns × channels, and a kernel rows × columns × in × out."""
    side, pad = len(kernel), len(kernel) // 2
    padded = np.pad(layer, ((0, 0), (pad, pad), (pad, pad), (0, 0)))
    windows = sliding_window_view(padded, (side, side), (1, 2))[:, ::stride, ::stride]
    return np.tensordot(windows.transpose(0, 1, 2, 4, 5, 3), kernel, 3)


def _shapes(squares: Floats) -> Floats:
    weights, layer = _weights(), squares[..., None]
    for n, stride in enumerate(STRIDES):
        layer = np.maximum(
            _convolved(layer, weights[f"kernel{n}"], stride) + weights[f"bias{n}"], 0
        )
    return np.maximum(layer.reshape(len(layer), -1) @ weights["hidden"] + weights["hidden-bias"], 0)


def normalised(scores: Floats) -> Floats:
    """So that each row's probabilities add up to 1."""
    total: Floats = np.logaddexp.reduce(scores, axis=1, keepdims=True)
    return scores - total


def look_at(squares: Floats) -> Seen:
    shapes = np.vstack([_shapes(squares[at : at + BATCH]) for at in range(0, len(squares), BATCH)])
    return Seen(normalised(shapes @ _weights()["marks"] + _weights()["marks-bias"]), shapes)
