"""Learning one writer's hand from the moves that the rules have confirmed.

If the game only works when this writer's 7 is read as a 1, other marks of that shape are
likelier to be 1s too. No mark vouches for itself, so a lone slip stays as clear as it was.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from generator.model.game import Move
from generator.scanning.looking import spellers_for, words_in
from generator.scanning.network import GAP, Content, Seen, normalised
from generator.scanning.pixels import Floats
from generator.scanning.sheet_page import ScannedPage
from generator.scanning.spelling import characters_of
from generator.scanning.writing import Writing

TRUST = (0.7, 0.35, 0.35)
"""In the network, at each try. Where a hand is strange, too much of it makes the game illegal."""
FOLLOWED = 0.9
"""Once the rules have followed this share of the moves, there is no further try."""
LIKENESS = 0.2
"""Two marks whose cosine distance is this count 1/e as much for each other as identical ones."""
ROUNDS, STEP = 8, 0.5
MOST_MISREAD = 2
"""A move with more characters than this against it was miswritten, and teaches nothing."""
SURELY_A_GAP = -0.03


class Marks:
    """The steps, in all of a game's boxes, at which there may be a character."""

    def __init__(self, pages: Sequence[ScannedPage]) -> None:
        self.notation = pages[0].edition.notation
        kinds = zip(*(page.seen or () for page in pages), strict=True)
        self.seen = [Seen(*map(np.concatenate, zip(*kind, strict=True))) for kind in kinds]
        self.places = [
            (kind, move, step)
            for kind, seen in enumerate(self.seen)
            for move, step in np.argwhere(seen.scores[:, :, GAP] < SURELY_A_GAP).tolist()
            if seen.contents[move].argmax() == Content.WRITING
        ]
        self._numbers = {place: number for number, place in enumerate(self.places)}
        self.scores = np.array([self.seen[k].scores[m, s, :GAP] for k, m, s in self.places])
        self.shapes = np.array([self.seen[k].shapes[m, s] for k, m, s in self.places])
        self.boxes = np.array([move * len(self.seen) + kind for kind, move, _ in self.places])

    def confirmed_by(self, move: int, played: Move) -> dict[int, int]:
        """The character of each of a move's marks, if this is what it says."""
        marks = dict(self._characters(move, played))
        misread = sum(self.scores[mark].argmax() != each for mark, each in marks.items())
        return marks if misread <= MOST_MISREAD else {}

    def _characters(self, move: int, played: Move) -> Iterator[tuple[int, int]]:
        words = zip(spellers_for(self.notation), self.notation.in_boxes(played), strict=True)
        for kind, (speller, word) in enumerate(words):
            read = self.seen[kind].scores[move].argmax(1).tolist()
            runs = groupby(range(len(read)), read.__getitem__)
            places = [(kind, move, next(steps)) for each, steps in runs if each != GAP]
            marks = [self._numbers[place] for place in places if place in self._numbers]
            if word in speller.words and len(marks) == len(characters_of(word)):
                yield from zip(marks, characters_of(word), strict=True)

    def learnt(self, confirmed: dict[int, int]) -> list[Seen]:
        """Only which character a mark is can change, and not whether it is one."""
        before = normalised(self.scores)
        scores = self.scores - before + adapted(before, self.shapes, self.boxes, confirmed)
        seen = [kind._replace(scores=kind.scores.copy()) for kind in self.seen]
        for (kind, move, step), own in zip(self.places, scores, strict=True):
            seen[kind].scores[move, step, :GAP] = own
        return seen


def in_own_hand(pages: Sequence[ScannedPage]) -> Sequence[ScannedPage]:
    """A game's pages from the first on, read again with what they show of the writer's hand."""
    if not all(page.seen for page in pages):
        return pages
    marks = Marks(pages)
    for trust in TRUST:
        writing = Writing(pages)
        confirmed: dict[int, int] = {}
        played = writing.played(trust)
        for move, step in played.items():
            if step.move is not None:
                confirmed |= marks.confirmed_by(move, step.move)
        if confirmed:
            pages = _respelt(pages, marks.learnt(confirmed))
        if len(played) >= FOLLOWED * len(writing.candidates):
            break
    return pages


def _respelt(pages: Sequence[ScannedPage], seen: Sequence[Seen]) -> list[ScannedPage]:
    boxes = iter(words_in(seen, pages[0].edition.notation))
    return [
        page._replace(moves=[move._replace(boxes=next(boxes)) for move in page.moves])
        for page in pages
    ]


def adapted(
    scores: Floats, shapes: Floats, boxes: NDArray[np.integer], confirmed: dict[int, int]
) -> Floats:
    """Kernel logistic regression on the network's mistakes, each mark leaving its own box out."""
    known, truth = list(confirmed), np.eye(GAP, dtype=np.float32)[list(confirmed.values())]
    centred = shapes - shapes[known].mean(0)
    unit = centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-6)
    alike = np.exp((unit @ unit[known].T - 1) / LIKENESS)
    alike[boxes[:, None] == boxes[known]] = 0
    among_known, lessons = alike[known], np.zeros_like(truth)
    # Where many marks are alike, each takes a smaller step, or together they would overshoot.
    steps = STEP / np.sqrt(1 + among_known.sum(1, keepdims=True) / 4)
    for _ in range(ROUNDS):
        lessons += steps * (truth - np.exp(normalised(scores[known] + among_known @ lessons)))
    return normalised(scores + alike @ lessons)
