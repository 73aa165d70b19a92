"""One picture → what is in each box of the page that it shows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.drawing.shapes import Box
from generator.editions import Edition
from generator.model.game import Side
from generator.scanning.curl import follow_curl
from generator.scanning.cutting import FAINTEST, cut_out
from generator.scanning.finding import Detector, Found, find_codes
from generator.scanning.network import Seen, look_at
from generator.scanning.pixels import Floats, Grey, as_png
from generator.scanning.straightening import (
    FlatPage,
    corners_of,
    perspective,
    projected,
    resolution,
    straightened,
)
from generator.scanning.troubles import LEAST_PER_MM, trouble_with
from generator.score_sheet.codes import Names, PageId, read_names
from generator.score_sheet.layout import HELP_PAGE, PageLayout, code_boxes

LEAST_CODES = 3
LEAST_SEEN = 0.7
"""The share of the boxes whose lines must be where they are expected."""
LEAST_TICK = 0.05
SMALLEST_PICTURE = 64


class ScannedPage(NamedTuple):
    id: PageId
    edition: Edition
    names: Names
    layout: PageLayout
    seen: Seen
    """Every slot, in playing order."""
    pictures: list[bytes]
    """One for each move."""
    hidden: set[int]
    """The moves, counted from 0, with a box that is covered or out of the picture."""
    ticked: dict[str, list[str]]
    """The answers to each question whose boxes could all be seen."""
    name_pictures: dict[Side, bytes]


def read_page(
    picture: Grey, detect: Detector, edition_for: Callable[[PageId], Edition]
) -> ScannedPage | None:
    """None for a blank page or a page of help. A bad picture raises BoardpressError."""
    if min(picture.shape) < SMALLEST_PICTURE:
        raise BoardpressError(Message("picture-too-small"))
    found = find_codes(picture, detect)
    if found and found[0].code.page.page == HELP_PAGE:
        return None
    if len(found) < LEAST_CODES:
        if trouble := trouble_with(picture, found):
            raise BoardpressError(trouble)
        return None
    return _read_boxes(picture, found, edition_for(found[0].code.page))


def _read_boxes(picture: Grey, found: Sequence[Found], edition: Edition) -> ScannedPage:
    page_id = found[0].code.page
    layout = PageLayout(page_id.frame, edition.notation, page_id.page)
    anchors = [code_boxes(layout.frame)[each.code.corner] for each in found]
    on_page = np.array([corner for box in anchors for corner in corners_of(box)])
    matrix = perspective(on_page, np.vstack([each.corners for each in found]))
    if resolution(matrix, layout) < LEAST_PER_MM:
        raise BoardpressError(Message("picture-too-small"))
    flat = straightened(picture, matrix, layout)
    parts = [part for move in layout.moves for part in move]
    expected = [each.box for each in parts] + [tick.box for tick in layout.ticks]
    curl = follow_curl(flat, expected, anchors)
    placed = {box: _moved(box, shift) for box, shift in zip(expected, curl.shifts, strict=True)}
    if not _in_picture([placed[part.box] for part in parts], matrix, picture):
        raise BoardpressError(Message("boxes-cut-off"))
    if curl.seen.mean() < LEAST_SEEN:
        raise BoardpressError(Message("boxes-not-found"))
    unseen = {box for box, seen in zip(expected, curl.seen, strict=True) if not seen}
    slots = [slot for part in parts for slot in placed[part.box].columns(part.slots, 0)]
    squares, pressure = cut_out(flat, slots)
    flat = flat._replace(ink=flat.ink / pressure)
    names = read_names({each.code.corner: each.code.share for each in found})
    ticks = [(tick, placed[tick.box]) for tick in layout.ticks]
    ticked = {
        question: [t.answer for t, box in ticks if t.question == question and _is_ticked(flat, box)]
        for question in layout.questions
        if not any(tick.question == question and tick.box in unseen for tick in layout.ticks)
    }
    written = {side: _handwriting(flat, layout.fields[side.key]) for side in Side}
    return ScannedPage(
        page_id,
        edition,
        names,
        layout,
        look_at(squares),
        [_strip(flat, [placed[part.box] for part in move]) for move in layout.moves],
        {n for n, move in enumerate(layout.moves) if any(part.box in unseen for part in move)},
        ticked,
        {side: png for side, png in written.items() if png and not names.by_field[side.key]},
    )


def _moved(box: Box, shift: Floats) -> Box:
    return box._replace(x=box.x + float(shift[0]), y=box.y + float(shift[1]))


def _in_picture(boxes: Sequence[Box], matrix: Floats, picture: Grey) -> bool:
    corners = np.array([corner for box in boxes for corner in corners_of(box.inset(1))])
    x, y = projected(matrix, corners[:, 0], corners[:, 1])
    height, width = picture.shape
    return bool(((x > 0) & (x < width) & (y > 0) & (y < height)).all())


def _is_ticked(flat: FlatPage, box: Box) -> bool:
    return bool((flat.within(box.inset(0.22 * box.width)) > 0.4).mean() > LEAST_TICK)


def _strip(flat: FlatPage, boxes: Sequence[Box]) -> bytes:
    whole = boxes[0]._replace(width=boxes[-1].right - boxes[0].x)
    return as_png(flat.within(whole.inset(-0.8)))


def _handwriting(flat: FlatPage, field: Box) -> bytes | None:
    """What is written on a field's line, without its label, which may be of any length."""
    ink = flat.within(field.inset(0, -1)._replace(height=field.height + 2.5))
    line = flat.within(field.foot(1.4)[0].inset(0, -0.5)).max(0)
    gaps = np.flatnonzero(line[: len(line) // 2] < FAINTEST)
    start = gaps[-1] if len(gaps) else 0
    above_line = ink[round(2 * flat.per_mm) : -round(3.5 * flat.per_mm), start:]
    inked = np.flatnonzero((above_line > 0.4).any(0))
    if len(inked) < 2 * flat.per_mm:
        return None
    return as_png(ink[:, start : start + inked[-1] + round(4 * flat.per_mm)])
