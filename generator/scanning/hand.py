"""Learning one writer's hand from the moves that the rules have confirmed.

If the game only works when this writer's 7 is read as a 1, other marks of that shape are
likelier to be 1s too. No mark vouches for itself, so a lone slip stays as clear as it was.
"""

import numpy as np

from generator.records.ink import InkRecord
from generator.records.referee.repair import rough_course
from generator.scanning.network import MARKS, normalised
from generator.scanning.pixels import Floats
from generator.scanning.writing import Writing

LIKENESS = 0.2
"""Two marks whose cosine distance is this count 1/e as much for each other as identical ones."""
ROUNDS, STEP = 8, 0.5
MOST_MISREAD = 2
"""A move with more slots than this against it was miswritten, and teaches nothing."""


def read_in_own_hand(writing: Writing, file: str, sheet: str) -> InkRecord:
    first = writing.record(file, sheet, writing.scores)
    confirmed = _confirmed(writing, first) if first.entries else {}
    if not confirmed:
        return first
    shapes = np.vstack([page.seen.shapes for page in writing.pages])
    return writing.record(file, sheet, adapted(writing.scores, shapes, confirmed))


def _confirmed(writing: Writing, record: InkRecord) -> dict[int, int]:
    """The mark in each slot of the game as it is best understood."""
    confirmed: dict[int, int] = {}
    entered, likeliest = writing.entered, writing.scores.argmax(1)
    for step in rough_course(record):
        if step.entry is not None and step.move is not None:
            marks = writing.marks_of(entered[step.entry], step.move)
            if sum(likeliest[slot] != mark for slot, mark in marks.items()) <= MOST_MISREAD:
                confirmed |= marks
    return confirmed


def adapted(scores: Floats, shapes: Floats, confirmed: dict[int, int]) -> Floats:
    """Kernel logistic regression on the network's mistakes, each slot leaving itself out."""
    known, truth = list(confirmed), np.eye(len(MARKS), dtype=np.float32)[list(confirmed.values())]
    centred = shapes - shapes[known].mean(0)
    unit = centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-6)
    alike = np.exp((unit @ unit[known].T - 1) / LIKENESS)
    alike[known, range(len(known))] = 0
    among_known, lessons = alike[known], np.zeros_like(truth)
    # Where many marks are alike, each takes a smaller step, or together they would overshoot.
    steps = STEP / np.sqrt(1 + among_known.sum(1, keepdims=True) / 4)
    for _ in range(ROUNDS):
        lessons += steps * (truth - np.exp(normalised(scores[known] + among_known @ lessons)))
    return normalised(scores + alike @ lessons)
