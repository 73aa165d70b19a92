"""Finding the type size at which a lesson's page is full, and dealing strips onto pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.lessons.blocks import Activity, Script
from generator.documents.lessons.setting import GUTTER, LessonSetter, side_by_side
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page
from generator.drawing.style import Style
from generator.drawing.type import stacked
from generator.editions import Edition

GAP = 3.2
SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8)
SMALLEST_FOR_CHILDREN = 10
FLOWING_SIZE, LARGE_SIZE = 11.0, 15.0
"""For what takes more than a page."""
NARROWEST_FOR_COLUMNS = 165.0
MOST_SPREAD = 5.0
"""What may be added to each gap between strips, to fill a page."""


class Lesson(NamedTuple):
    number: int
    script: Script
    edition: Edition
    """Whose emblem and colours it has."""
    style: Style

    @property
    def label(self) -> str:
        return self.say("lesson", number=self.number)

    def say(self, key: str, **facts: object) -> str:
        return self.style.words("unit")(key, **facts)

    def layout(self, paper: Paper, kind: str) -> Layout:
        named = self.edition._replace(title=self.label, label=self.say(kind))
        return Layout(named, self.style, paper, self.script.title)


def has_columns(layout: Layout) -> bool:
    return layout.body.width >= NARROWEST_FOR_COLUMNS and not layout.style.large_print


def across(setter: LessonSetter, layout: Layout, *activities: Activity) -> list[Page]:
    """Side by side where there is room. Elsewhere even a picture goes below its words."""
    body, present = layout.body, [each for each in activities if each.passages]
    if has_columns(layout) and present:
        width = body.columns(len(present), GUTTER)[0].width
        row = side_by_side([setter.activity(each, width) for each in present])
        if row.height <= body.height:
            return [row]
    return [strip for each in present for strip in _upright(setter, each, body)]


def _upright(setter: LessonSetter, activity: Activity, body: Box) -> list[Page]:
    """In one piece if a page can hold it."""
    strips = setter.strips(activity, body.width)
    if side := activity.side_picture:
        picture = setter.picture(side, body.width, body.height / 2)
        place = Box(0, 0, body.width, picture.height)
        strips.insert(2, Page(place.width, place.height, [picture.centred(place)]))
    whole = stacked(strips, 1.5 * setter.gap)
    if whole.height <= 0.9 * body.height:
        return [whole]
    return [stacked(strips[:2], setter.gap), *strips[2:]]


def fitting(
    layout: Layout, strips_of: Callable[[LessonSetter], list[Page]], *, answered: bool
) -> LessonSetter:
    """The largest type that takes one page, or else an easy size for several."""
    for size in SIZES if has_columns(layout) else ():
        setter = LessonSetter(layout.style, size, answered)
        legible = answered or size >= SMALLEST_FOR_CHILDREN
        if legible and stacked(strips_of(setter), GAP).height <= layout.body.height:
            return setter
    size = LARGE_SIZE if layout.style.large_print else FLOWING_SIZE
    return LessonSetter(layout.style, size, answered)


def for_adults(layout: Layout, strips_of: Callable[[LessonSetter], list[Page]]) -> list[Page]:
    return dealt(layout, strips_of(fitting(layout, strips_of, answered=True)))


def dealt(layout: Layout, strips: Sequence[Page]) -> list[Page]:
    """On as many pages as it takes."""
    piles: list[list[Page]] = [[]]
    rooms = [layout.body]
    for strip in strips:
        if strip.height > layout.full_body.height:
            raise BoardpressError(Message("paragraph-too-long", title=layout.heading))
        if stacked([*piles[-1], strip], GAP).height > rooms[-1].height:
            piles.append([])
            rooms.append(layout.full_body)
        piles[-1].append(strip)
    pages = []
    for number, (pile, room) in enumerate(zip(piles, rooms, strict=True), start=1):
        spare = (room.height - stacked(pile, GAP).height) / max(1, len(pile) - 1)
        content = stacked(pile, GAP + min(spare, MOST_SPREAD)).at(room.x, room.y)
        folio = layout.folio(number, len(piles))
        pages.append(layout.page([content], masthead=number == 1, number=folio))
    return pages
