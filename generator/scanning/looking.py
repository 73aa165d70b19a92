"""Showing a page's boxes to the network, and the margin beside those that are crossed out."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from generator.drawing.shapes import Box
from generator.model.notation import AnyNotation
from generator.records.ink import Spellings
from generator.scanning.cutting import cut_out
from generator.scanning.network import GAP, Content, Seen, look_at
from generator.scanning.pixels import Floats
from generator.scanning.spelling import BoxSpeller
from generator.scanning.straightening import FlatPage
from generator.score_sheet.layout import Block, PageLayout

GRAIN, TRACE = 0.035, 0.15
"""A box is blank without a look if it has less ink than this, or than this share of its move's."""
NEVER = -30.0
"""The score of what cannot be."""
IN_THE_MARGIN = 0.4
"""A correction is at least this share as dark as what it replaces."""
NUDGES = (-1.5, 0, 1.5)
"""A correction may stand so many millimetres above or below the middle of its row."""


@cache
def spellers_for(notation: AnyNotation) -> list[BoxSpeller]:
    return [BoxSpeller(part, words) for part, words in notation.box_words().items()]


def words_in(seen: Sequence[Seen], notation: AnyNotation) -> list[list[Spellings]]:
    """For each move, its boxes."""
    kinds = map(BoxSpeller.boxes, spellers_for(notation), seen)
    return list(map(list, zip(*kinds, strict=True)))


def look_at_boxes(
    flat: FlatPage, layout: PageLayout, placed: Mapping[Box, Box], unseen: set[Box]
) -> tuple[list[Seen], Floats]:
    """What is in the boxes of each kind, and how dark each move is.

    `placed` says where each box really is, and `unseen` which ones' lines were not found.
    """
    boxes = [[placed[part.box] for part in move] for move in layout.moves]
    windows = cut_out(flat, boxes, layout.moves_per_row, len(layout.blocks))
    darkness = windows.darkness.max(0)
    worth_a_look = windows.darkness > np.maximum(GRAIN, TRACE * darkness)
    worth_a_look |= np.array([[part.box in unseen for part in move] for move in layout.moves]).T
    seen = list(map(_look_at_some, windows.by_part, worth_a_look))
    first = 0
    for block in layout.blocks:
        _take_from_margin(flat, layout, block, first, placed, seen, darkness)
        first += len(block.moves)
    return seen, darkness


def _look_at_some(windows: Floats, wanted: NDArray[np.bool_]) -> Seen:
    """The others are blank."""
    some = look_at(windows[wanted] if wanted.any() else windows[:1])
    seen = Seen(*(np.zeros((len(windows), *each.shape[1:]), np.float32) for each in some))
    seen.scores[:, :, :GAP] = seen.contents[:, Content.WRITING + 1 :] = NEVER
    for whole, part in zip(seen, some, strict=True):
        whole[wanted] = part
    return seen


def _take_from_margin(
    flat: FlatPage,
    layout: PageLayout,
    block: Block,
    first: int,
    placed: Mapping[Box, Box],
    seen: Sequence[Seen],
    darkness: Floats,
) -> None:
    """Where a row has one box crossed out and a word beside it, that word is its correction."""
    per_row, margins = layout.moves_per_row, []
    for margin, parts in zip(layout.margins(block), block.moves[::per_row], strict=True):
        box = parts[0].box
        margins.append(margin._replace(y=margin.y + placed[box].y - box.y))
    for row in range(block.rows):
        moves = range(first + row * per_row, first + (row + 1) * per_row)
        crossed = [(kind, move) for move in moves for kind in seen if _is_crossed(kind, move)]
        if len(crossed) == 1:
            ((kind, move),) = crossed
            word = _word_beside(flat, margins, row, IN_THE_MARGIN * darkness[move])
            if word is not None and word.shape == kind.scores[move].shape:
                kind.scores[move], kind.contents[move] = word, NEVER
                kind.contents[move, Content.CORRECTED] = 0


def _is_crossed(seen: Seen, move: int) -> bool:
    return seen.contents[move].argmax() in (Content.CROSSED_OUT, Content.CORRECTED)


def _word_beside(flat: FlatPage, margins: Sequence[Box], row: int, least: float) -> Floats | None:
    """The scores of its steps, at the height where it is clearest."""
    cuts = [cut_out(flat, [[box._replace(y=box.y + by)] for box in margins]) for by in NUDGES]
    if cuts[len(cuts) // 2].darkness[0, row] < least:
        return None
    seen = look_at(np.stack([windows.by_part[0][row] for windows in cuts]))
    words = [
        scores
        for scores, contents in zip(seen.scores, seen.contents, strict=True)
        if contents.argmax() == Content.WRITING and (scores.argmax(1) != GAP).any()
    ]
    return max(words, key=lambda scores: float(scores.max(1).mean()), default=None)
