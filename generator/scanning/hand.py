"""Learning one writer's hand from the moves that the rules have confirmed.

If the game only works when this writer's 7 is read as a 1, other marks of that shape are
likelier to be 1s too. No mark vouches for itself, so a lone slip stays as clear as it was.
"""

from collections.abc import Sequence

import numpy as np

from generator.records.ink import InkRecord
from generator.records.referee.explanation import Played
from generator.records.repair.explaining import rough_course
from generator.scanning.network import MARKS, normalised
from generator.scanning.pixels import Floats
from generator.scanning.writing import Writing

TRUST = (0.7, 0.35, 0.35)
"""In the network, at each try. A strange hand may lose the rules the game until this is low."""
FOLLOWED = 0.9
LIKENESS = 0.2
"""Two marks whose cosine distance is this count 1/e as much for each other as identical ones."""
ROUNDS, STEP = 8, 0.5
MOST_MISREAD = 2
"""A move with more slots than this against it was miswritten, and teaches nothing."""


def read_in_own_hand(writing: Writing, file: str, sheet: str) -> InkRecord:
    shapes, scores = np.vstack([page.seen.shapes for page in writing.pages]), writing.scores
    for trust in TRUST if writing.written else ():
        course = rough_course(writing.record(file, sheet, trust * scores))
        if confirmed := _confirmed(writing, course):
            scores = adapted(writing.scores, shapes, confirmed)
        if len(course) >= FOLLOWED * len(writing.entered):
            break
    return writing.record(file, sheet, scores)


def _confirmed(writing: Writing, course: Sequence[Played]) -> dict[int, int]:
    """The mark in each slot of the game as it is best understood."""
    confirmed: dict[int, int] = {}
    entered, likeliest = writing.entered, writing.scores.argmax(1)
    for step in course:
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
