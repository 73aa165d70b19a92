"""One picture → what is in each box of the page that it shows."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.drawing.shapes import Box
from generator.editions import Edition
from generator.model.game import Side
from generator.scanning.curl import follow_curl
from generator.scanning.cutting import FAINTEST
from generator.scanning.finding import Detector, Found, find_codes, in_page_order
from generator.scanning.looking import look_at_boxes, words_in
from generator.scanning.network import Content
from generator.scanning.pixels import Floats, Grey, as_png
from generator.scanning.sheet_page import ScannedMove, ScannedPage
from generator.scanning.straightening import (
    FlatPage,
    corners_of,
    perspective,
    projected,
    resolution,
    straightened,
)
from generator.scanning.troubles import LEAST_PER_MM, shows_through, trouble_with
from generator.score_sheet.codes import PageId, read_names
from generator.score_sheet.layout import HELP_PAGE, PageLayout, code_boxes

LEAST_CODES = 3
LEAST_SEEN = 0.7
"""The share of the boxes whose lines must be where they are expected."""
LEAST_TICK = 0.05
LEAST_PRESSURE, USUAL_PRESSURE = 0.2, 0.5
"""How dark the writing is taken to be at least, and where there is none."""
SMALLEST_PICTURE = 64


def read_page(
    picture: Grey, detect: Detector, edition_for: Callable[[PageId], Edition]
) -> ScannedPage | None:
    """None for a blank back or a page of help. A bad picture raises BoardpressError."""
    if min(picture.shape) < SMALLEST_PICTURE:
        raise BoardpressError(Message("no-sheet"))
    found = find_codes(picture, detect)
    if found and (found[0].code.page.page == HELP_PAGE or shows_through(picture, found)):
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
    matrix = perspective(on_page, in_page_order(found, anchors))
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
    seen, darkness = look_at_boxes(flat, layout, placed, unseen)
    written = darkness[darkness > FAINTEST]
    pressure = max(float(np.median(written)), LEAST_PRESSURE) if len(written) else USUAL_PRESSURE
    flat = flat._replace(ink=flat.ink / pressure)
    covered = np.any([kind.contents.argmax(1) == Content.COVERED for kind in seen], 0)
    pictures = [_strip(flat, [placed[part.box] for part in move]) for move in layout.moves]
    moves = map(
        ScannedMove, words_in(seen, edition.notation), darkness.tolist(), covered.tolist(), pictures
    )
    names = read_names({each.code.corner: each.code.share for each in found})
    unnamed = [side for side in Side if not names.by_field[side.key]]
    signed = {side: png for side in unnamed if (png := _handwriting(flat, layout.fields[side.key]))}
    ticked = _ticked(flat, layout, placed, unseen)
    return ScannedPage(page_id, edition, names, list(moves), ticked, signed, seen)


def _ticked(
    flat: FlatPage, layout: PageLayout, placed: Mapping[Box, Box], unseen: set[Box]
) -> dict[str, list[str]]:
    ticked = {}
    for question in layout.questions:
        ticks = [tick for tick in layout.ticks if tick.question == question]
        if unseen.isdisjoint(tick.box for tick in ticks):
            ticked[question] = [tick.answer for tick in ticks if _is_ticked(flat, placed[tick.box])]
    return ticked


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
