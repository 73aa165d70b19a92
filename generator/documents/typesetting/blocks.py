"""Setting each block of an article to a column's width, with its lines on one grid."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from generator.art.marks import badge
from generator.documents.typesetting.layout import table
from generator.drawing.article import (
    Block,
    Bullets,
    Figure,
    Heading,
    NumberedRule,
    Paragraph,
    TableBlock,
)
from generator.drawing.shapes import POINT, Box, Ink, Page, Path, Shape, line, oval
from generator.drawing.style import Style
from generator.drawing.type import CAP_HEIGHT, LEADING, Face, Rich

APART = 0.1
"""A rule and its wide figure are only parted to save a third of a column, and so is a list,
or a table and the paragraphs around it."""
NARROWEST_TEXT = 10.5
"""In ems. With less room than this beside its picture, a rule stands above it."""
SMALLEST_PICTURE = 38.0
"""In which five cells still have room for their names."""
CAPTION = 0.88
DEEPEST_INDENT = 0.5
"""Of the column."""
TABLE_ROWS = 12
"""A longer table is set in parts, each with the headings, so that it can cross columns."""


class Slab(NamedTuple):
    """Something that is never split between columns. It is drawn only once its place is known."""

    height: float
    draw: Callable[[], list[Shape]]
    space_above: float
    """At the least: it starts on the next line of the grid."""
    bookmark: str = ""
    keeps_next: float = 0.0
    """What it costs to end a column here, in the units of an empty column."""


class BlockSetter:
    def __init__(self, style: Style, width: float, size: float, picture: float) -> None:
        self.style, self.type, self.width, self.size = style, style.type, width, size
        beside = width - (NARROWEST_TEXT + 1) * size * POINT
        self.roomy = beside >= SMALLEST_PICTURE
        self.picture = min(max(picture, SMALLEST_PICTURE), beside) if self.roomy else picture
        """The width of a figure that has words beside it."""
        self.wide_picture = 1.66 * picture
        self.em = size * POINT
        self.pitch = self.em * LEADING
        """From one baseline to the next."""

    def all_slabs(self, blocks: Sequence[Block]) -> Iterator[Slab]:
        for block, following in zip_longest(blocks, blocks[1:]):
            slabs = list(self.slabs(block))
            if {type(block), type(following)} == {Paragraph, TableBlock}:
                slabs[-1] = slabs[-1]._replace(keeps_next=APART)
            yield from slabs

    def slabs(self, block: Block) -> Iterator[Slab]:
        gap = self.pitch / 2
        match block:
            case Heading(text):
                slab = self._slab(self._heading(text), 2.4 * gap)
                yield slab._replace(bookmark=text, keeps_next=math.inf)
            case Paragraph(runs, aside):
                if aside:
                    yield self._slab(self._aside(block), 0)
                else:
                    yield self._slab(self._lines(runs, self.width), gap)
            case Bullets():
                items = list(self._items(block, 0))
                for place, item in enumerate(items, start=1):
                    slab = self._slab(item, gap if place == 1 else 0)
                    yield slab._replace(keeps_next=APART if place < len(items) else 0)
            case TableBlock(rows):
                for start in range(1, max(2, len(rows)), TABLE_ROWS):
                    part = [rows[0], *rows[start : start + TABLE_ROWS]]
                    yield self._slab(table(self.style, part, self.width, self.size * 0.92), gap)
            case NumberedRule(figures=figures):
                beside = next((f for f in figures[:1] if self.roomy and not f.wide), None)
                yield self._rule(block, beside)._replace(
                    keeps_next=APART if figures and not beside else 0
                )
                yield from map(self._figure, figures[1:] if beside else figures)
            case Figure():
                yield self._figure(block)

    def snapped(self, depth: float) -> float:
        """Down to the next line of the grid."""
        return math.ceil(depth / self.pitch - 0.001) * self.pitch

    def _slab(self, set_: Page, space_above: float) -> Slab:
        return Slab(set_.height, lambda: list(set_.shapes), space_above)

    def _lines(
        self,
        text: Rich,
        width: float,
        scale: float = 1,
        face: Face = "regular",
        ink: Ink | None = None,
    ) -> Page:
        """Type of any size on the grid's baselines. Large type takes every second one."""
        lines = math.ceil(scale / 1.2)
        words = self.type.paragraph(
            text, width, self.size * scale, face, ink, leading=LEADING * lines / scale
        )
        shift = ((1 - scale) * self.em * CAP_HEIGHT + (lines - 1) * self.pitch) / 2
        return Page(width, words.height, [words.at(0, shift)])

    def _heading(self, text: str) -> Page:
        """On the first of its two lines, which leaves room for the rule below it."""
        accent = self.style.colours.accent
        words = self._lines(text, self.width, 1.5, "display", accent)
        y = words.height - self.pitch + 0.3 * self.em
        rule = line((0.2, y), (self.width - 0.2, y), accent, 2 * self.style.lines.fine)
        return Page(self.width, y, [words.at(0, -self.pitch), rule])

    def _aside(self, block: Paragraph) -> Page:
        pad = 0.8 * self.em
        words = self._lines(block.runs, self.width - 2 * pad)
        box = Box(0, self.pitch / 2, self.width, words.height + self.pitch)
        panel = self.style.panel(box, self.style.colours.wash, 2)
        return Page(box.width, box.bottom, [panel, words.at(pad, self.pitch)])

    def _items(self, bullets: Bullets, left: float) -> Iterator[Page]:
        em, accent = self.em, self.style.colours.accent
        last = f"{bullets.start + len(bullets.items) - 1}."
        widest = self.type.width(last, self.size, "bold") + 0.6 * em
        indent = left + (max(1.5 * em, widest) if bullets.numbered else 1.1 * em)
        for number, (runs, inner) in enumerate(bullets.entries, start=bullets.start):
            words = self._lines(runs, self.width - indent)
            dot = oval(left + 0.3 * em, 0.72 * em, 0.17 * em)
            mark: Shape = Path(dot, None if left else accent, accent, 0.06 * em)
            if bullets.numbered:
                mark = self._lines(f"{number}.", self.width, 1, "bold", accent).at(left, 0)
            yield Page(self.width, words.height, [mark, words.at(indent, 0)])
            for nested in inner:
                yield from self._items(nested, min(indent, self.width * DEEPEST_INDENT))

    def _caption(self, figure: Figure, width: float) -> Page:
        if not figure.caption:
            return Page(width, 0, [])
        return self._lines(figure.caption, width, CAPTION, "italic", self.style.colours.quiet)

    def _figure(self, figure: Figure) -> Slab:
        width = self.wide_picture * figure.aspect if figure.wide else 1.2 * self.picture
        width = min(self.width, max(width, figure.least_width))
        caption = self._caption(figure, self.width)
        below = self.snapped(width * figure.aspect + 0.5 * self.em)
        room = Box(0, 0, self.width, below)
        return Slab(
            below + caption.height,
            lambda: [figure.draw(width).centred(room), caption.at(0, below)],
            0,
        )

    def _rule(self, rule: NumberedRule, figure: Figure | None) -> Slab:
        """Its number and title, then its picture and caption with its words beside them."""
        em, radius, gap = self.em, 0.66 * self.em, self.pitch / 2
        number, indent = str(rule.number), 2.8 * radius
        title = self._lines(rule.title, self.width - indent, 1.12, "bold")
        left = self.picture + 0.9 * em if figure else 0
        words, top = self._lines(rule.runs, self.width - left), title.height
        shapes: list[Shape] = [
            badge(self.style, number, (radius, 0.58 * em), radius, self.style.colours.accent),
            title.at(indent, 0),
            words.at(left, top),
        ]
        if figure is None:
            return Slab(top + words.height, lambda: shapes, gap)
        drop = 0.3 * em
        # The picture gives up a sliver rather than take another line.
        below = self.snapped(drop + self.picture * figure.aspect - 0.1 * em)
        width = min(self.picture, (below - drop - 0.15 * em) / figure.aspect)
        # The caption runs under the words too, unless they go on below the picture.
        under = self._caption(figure, self.width if words.height < below - gap else self.picture)
        depth, caption = max(words.height, below + under.height), under.at(0, top + below)
        return Slab(
            top + depth, lambda: [*shapes, figure.draw(width).at(0, top + drop), caption], gap
        )
