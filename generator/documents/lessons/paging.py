"""A lesson's masthead, and strips of content dealt onto its pages."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.lessons.script import Script
from generator.documents.typesetting.layout import Layout, blank_line
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page, Shape
from generator.drawing.style import Style
from generator.editions import Edition

NARROWEST_FOR_COLUMNS = 165.0
MOST_SPREAD = 5.0
"""What may be added to each gap between strips, to fill a page."""


class Lesson(NamedTuple):
    number: int
    script: Script
    edition: Edition
    """Whose emblem and colours it has."""
    style: Style
    needs: Sequence[str]

    @property
    def label(self) -> str:
        return self.style.words("unit")("lesson", number=self.number)

    def layout(self, paper: Paper, kind: str) -> Layout:
        named = self.edition._replace(title=self.label, label=self.style.words("unit")(kind))
        return Layout(named, self.style, paper, self.script.title)


def has_columns(layout: Layout) -> bool:
    return layout.body.width >= NARROWEST_FOR_COLUMNS and not layout.style.large_print


def height_of(strips: Sequence[Page], gap: float) -> float:
    return sum(strip.height + gap for strip in strips) - gap


def dealt(layout: Layout, strips: Sequence[Page], gap: float) -> list[Page]:
    """On as many pages as it takes."""
    piles: list[list[Page]] = [[]]
    for strip in strips:
        if strip.height > layout.full_body.height:
            raise BoardpressError(Message("paragraph-too-long", title=layout.heading))
        room = layout.body if len(piles) == 1 else layout.full_body
        if height_of([*piles[-1], strip], gap) > room.height:
            piles.append([])
        piles[-1].append(strip)
    pages, say = [], layout.style.words("pages")
    for number, pile in enumerate(piles, start=1):
        room = layout.body if number == 1 else layout.full_body
        spare = (room.height - height_of(pile, gap)) / max(1, len(pile) - 1)
        shapes, y = [], room.y
        for strip in pile:
            shapes.append(strip.at(room.x, y))
            y += strip.height + gap + min(spare, MOST_SPREAD)
        folio = say("page", page=number, pages=len(piles)) if len(piles) > 1 else ""
        pages.append(layout.page(shapes, masthead=number == 1, number=folio))
    return pages


def name_line(style: Style, box: Box, name: str) -> list[Shape]:
    label, size = style.words("puzzles")("name"), style.legible(10)
    shapes = blank_line(style, label, box, size)
    left = style.type.width(label, size, "bold") + 3
    if name:
        x, y, within = box.x + left, box.bottom - 0.9, box.width - left
        shapes.append(style.type.line(name, x, y, style.legible(12), within=within))
    return shapes
