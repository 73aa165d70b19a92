"""Setting each block of an article to a column's width."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.art.marks import badge
from generator.documents.typesetting.layout import heading, table
from generator.drawing.article import (
    Block,
    Bullets,
    Figure,
    Heading,
    NumberedRule,
    Paragraph,
    Table,
)
from generator.drawing.shapes import POINT, Box, Page, Path, Shape, oval
from generator.drawing.style import Style

APART = 0.07
"""A rule and its wide figure are only parted to save a quarter of a column."""
TABLE_ROWS = 12
"""A longer table is set in parts, each with the headings, so that it can cross columns."""


class Slab(NamedTuple):
    """Something that is never split between columns. It is drawn only once its place is known."""

    height: float
    draw: Callable[[], list[Shape]]
    space_above: float
    bookmark: str = ""
    keeps_next: float = 0.0
    """What it costs to end a column here, in the units of an empty column."""


class BlockSetter:
    def __init__(self, style: Style, width: float, size: float, picture: float) -> None:
        self.style, self.type, self.width, self.size = style, style.type, width, size
        self.picture = picture
        """The width of a figure that has its caption beside it."""
        self.em = size * POINT

    def slabs(self, block: Block) -> Iterator[Slab]:
        em = self.em
        match block:
            case Heading(text):
                title = heading(self.style, text, self.width, self.size * 1.5)
                yield self._slab(title, 1.5 * em)._replace(bookmark=text, keeps_next=math.inf)
            case Paragraph(runs, aside):
                yield self._slab(
                    self._aside(block)
                    if aside
                    else self.type.paragraph(runs, self.width, self.size),
                    0.7 * em,
                )
            case Bullets(items):
                for number in range(len(items)):
                    yield self._slab(self._item(block, number), (0.4 if number else 0.7) * em)
            case Table(rows):
                for start in range(1, max(2, len(rows)), TABLE_ROWS):
                    part = [rows[0], *rows[start : start + TABLE_ROWS]]
                    yield self._slab(
                        table(self.style, part, self.width, self.size * 0.92), 0.8 * em
                    )
            case NumberedRule(figures=figures):
                floated = next((figure for figure in figures[:1] if not figure.wide), None)
                yield self._rule(block, floated)._replace(
                    keeps_next=APART * (bool(figures) and not floated)
                )
                yield from map(self._figure, figures[bool(floated) :])
            case Figure():
                yield self._figure(block)

    def _slab(self, set_: Page, space_above: float) -> Slab:
        return Slab(set_.height, lambda: list(set_.shapes), space_above)

    def _aside(self, block: Paragraph) -> Page:
        pad = 0.8 * self.em
        words = self.type.paragraph(block.runs, self.width - 2 * pad, self.size)
        box = Box(0, 0, self.width, words.height + 1.6 * pad)
        return Page(
            box.width,
            box.height,
            [self.style.panel(box, self.style.colours.wash, 2), words.at(pad, 0.8 * pad)],
        )

    def _item(self, block: Bullets, number: int) -> Page:
        em, accent = self.em, self.style.colours.accent
        indent = (1.5 if block.numbered else 1.1) * em
        words = self.type.paragraph(block.items[number], self.width - indent, self.size)
        mark: Shape = Path(oval(0.3 * em, 0.7 * em, 0.19 * em), accent)
        if block.numbered:
            mark = self.type.paragraph(f"{number + 1}.", 2 * indent, self.size, "bold", accent).at(
                0, 0
            )
        return Page(self.width, words.height, [mark, words.at(indent, 0)])

    def _caption(self, figure: Figure, width: float) -> Page:
        if not figure.caption:
            return Page(width, 0, [])
        return self.type.paragraph(
            figure.caption,
            width,
            self.size * 0.86,
            "italic",
            self.style.colours.quiet,
            leading=1.22,
        )

    def _figure(self, figure: Figure) -> Slab:
        width = (
            min(self.width, 1.55 * self.picture * figure.aspect) if figure.wide else self.picture
        )
        left, height = (self.width - width) / 2, width * figure.aspect
        caption = self._caption(figure, self.width)
        below = height + 0.4 * self.em
        return Slab(
            below + caption.height,
            lambda: [figure.draw(width).at(left, 0), caption.at(0, below)],
            0.7 * self.em,
        )

    def _rule(self, rule: NumberedRule, figure: Figure | None) -> Slab:
        """Its number and title, its words, then a figure with the caption beside it."""
        em, radius = self.em, 0.78 * self.em
        title = self.type.paragraph(rule.title, self.width - 2.6 * radius, self.size * 1.12, "bold")
        words = self.type.paragraph(rule.runs, self.width, self.size)
        top = max(2 * radius, title.height) + 0.3 * em
        shapes: list[Shape] = [
            badge(
                self.style,
                str(rule.number),
                (radius, radius),
                radius * 1.06,
                self.style.colours.accent,
            ),
            title.at(2.6 * radius, radius - 0.65 * 1.12 * em),
            words.at(0, top),
        ]
        if figure is None:
            return Slab(top + words.height, lambda: shapes, 1.1 * em)
        room = Box(0, top + words.height + 0.45 * em, self.width, 0)
        picture, beside = room.left(self.picture, 0.9 * em)
        caption = self._caption(figure, beside.width)
        height = max(self.picture * figure.aspect, caption.height)

        def draw() -> list[Shape]:
            drawn = figure.draw(self.picture).centred(picture._replace(height=height))
            return [*shapes, drawn, caption.centred(beside._replace(height=height))]

        return Slab(room.y + height, draw, 1.1 * em)
