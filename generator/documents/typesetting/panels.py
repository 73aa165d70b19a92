"""Rows of pictures and words, across the whole page. A caption is always below its picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.art import motifs
from generator.art.base import Art
from generator.art.marks import badge, badge_radius
from generator.documents.typesetting.layout import heading
from generator.drawing.article import Figure, NumberedRule, Runs
from generator.drawing.shapes import POINT, Box, Group, Page, Path, Shape, oval
from generator.drawing.type import Run, stacked

TWO_ACROSS = 42.0
"""The width in ems from which panels stand side by side."""
CAPTION, LEADING = 0.84, 1.22
NOTHING = Page(0, 0, [])


class Panel(NamedTuple):
    title: str
    words: Runs = ()
    figures: Sequence[Figure] = ()
    numbers: Sequence[int] = ()
    """Of the rules that it tells."""
    rules: Sequence[NumberedRule] = ()
    """To be set in full, below its words."""

    @property
    def pictures(self) -> list[Figure]:
        own = [*self.figures, *(figure for rule in self.rules for figure in rule.figures)]
        return [figure for figure in own if not figure.worded]

    @property
    def legends(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.worded]


class Row(NamedTuple):
    """It is never split between pages, and its pictures grow to take up spare height."""

    height: float
    stretch: float
    draw: Callable[[float], list[Shape]]
    """At a height."""
    bookmark: str = ""
    keeps_next: float = 0.0
    """What it costs to end a page here, in the units of an empty page."""


def fixed_row(block: Page) -> Row:
    return Row(block.height, 0, lambda _: list(block.shapes))


class PanelSetter:
    """Its lengths follow the type size. `pictures` scales the least height of every picture."""

    def __init__(self, art: Art, width: float, size: float, pictures: float = 1.0) -> None:
        style, self.art = art.style, art
        self.style, self.type, self.width, self.size = style, style.type, width, size
        self.em = size * POINT
        self.gap = 1.1 * self.em
        self.across = 2 if width >= TWO_ACROSS * self.em else 1
        self.picture = 9 * self.em * pictures
        """The least height of a picture."""

    def titled(self, title: str, rows: Sequence[Row]) -> list[Row]:
        """The rows of a section, the first of them under its heading."""
        head = heading(self.style, title, self.width, 1.6 * self.size)
        first, drop = rows[0], head.height + 0.7 * self.em

        def draw(height: float) -> list[Shape]:
            return [*head.shapes, Group(first.draw(height - drop), 0, drop)]

        return [first._replace(height=first.height + drop, draw=draw, bookmark=title), *rows[1:]]

    def goal(self, panel: Panel) -> list[Row]:
        """A won game, and beside it the goal in large type with the legends below."""
        style, em = self.style, self.em
        wide = self.across > 1
        left = 0.43 * self.width if wide else 0.5 * self.width
        x = left + 1.3 * em if panel.pictures else 0
        width = self.width - x
        title = self.type.paragraph(
            panel.title, width, 1.9 * self.size, "display", style.colours.accent, leading=1.05
        )
        bold = [run._replace(face="bold") for run in panel.words]
        words = self.type.paragraph(bold, width, (1.3 if wide else 1.1) * self.size, leading=1.17)
        legends = [legend.draw(width if wide else self.width) for legend in panel.legends]
        lead = stacked([title, words], 0.2 * em)
        parts = [lead, *legends] if wide else [lead]

        def draw(height: float) -> list[Shape]:
            spare = height - sum(part.height for part in parts)
            beside = stacked(parts, min(1.1 * em, spare / max(1, len(parts) - 1)))
            shapes: list[Shape] = [beside.at(x, 0)]
            for figure in panel.pictures[:1]:
                radius = 0.31 * min(0.72 * left, height)
                middle = left - radius, radius
                edge = style.colours.grid if style.line_art else style.colours.paper
                disc = Path(oval(*middle, radius - 0.3), style.colours.gold, edge, 0.6)
                shapes += [
                    figure.within(Box(0, 0, min(left - 0.6 * radius, 1.35 * height), height)),
                    disc,
                ]
                shapes.append(
                    motifs.placed(self.art.hero(self.art.near_side), *middle, 0.8 * radius)
                )
            return shapes

        height = max(stacked(parts, 0.55 * em).height, 1.55 * self.picture if panel.pictures else 0)
        row = Row(height, max(0, 1.75 * self.picture - height), draw, panel.title)
        return [row] if wide else [row, fixed_row(stacked(legends, 0.6 * em))]

    def setup(self, panel: Panel) -> list[Row]:
        """Small: the board and any close-ups of it, with the words and a legend beside them."""
        if not panel.pictures:
            return self.large_setup(panel)
        em, (board, *details) = self.em, panel.pictures
        height = 1.3 * self.picture
        whole, room = Box(0, 0, self.width, height).left(height / board.aspect, 0.6 * em)
        shapes: list[Shape] = [board.within(whole)]
        if details:
            side, room = room.left(room.rows(len(details), 0.5 * em)[0].height, 0.6 * em)
            boxes = side.rows(len(details), 0.5 * em)
            shapes += [detail.within(box) for detail, box in zip(details, boxes, strict=True)]
        room = room.left(0.8 * em)[1]
        below = panel.legends if self.across == 1 else []
        beside = [] if below else panel.legends[:1]
        columns = room.columns(2, 1.2 * em) if beside and not details else [room]
        parts = [self._told(panel, columns[0].width)]
        parts += [legend.draw(columns[0].width) for legend in beside]
        blocks = parts if len(columns) > 1 else [stacked(parts, 0.7 * em)]
        tallest = max(height, *(block.height for block in blocks))
        for block, column in zip(blocks, columns, strict=True):
            shapes.append(block.at(column.x, (tallest - block.height) / 2))
        rows = [Page(self.width, tallest, shapes), *(each.draw(self.width) for each in below)]
        return [fixed_row(row) for row in rows]

    def large_setup(self, panel: Panel) -> list[Row]:
        """The board as large as the page allows, with all else in a column beside or after it."""
        em, pictures = self.em, panel.pictures
        beside = self.across > 1 and bool(pictures)
        below = panel.legends if beside and len(panel.legends) > 1 else []
        left = (0.48 if below else 0.58) * self.width if beside else self.width
        width = self.width - left - 1.6 * em if beside else self.width
        parts = [self._told(panel, width)]
        parts += [self._details(pictures[1:], width)] if pictures[1:] else []
        parts += [legend.draw(width) for legend in panel.legends if not below]
        if not pictures:
            return [fixed_row(part) for part in parts]
        board, caption = pictures[0], self._caption(pictures[0], left)
        column = stacked(parts, em) if beside else NOTHING

        def draw(height: float) -> list[Shape]:
            tall = min(height - caption.height, left * board.aspect)
            box = Box(0, 0, tall / board.aspect, tall)
            shapes: list[Shape] = [board.within(box), caption.at(0, box.bottom)]
            side = Box(self.width - width, 0, width, box.bottom)
            spare = side.top(column.height, em)[1]
            if beside and spare.height > self.picture:
                *_, hero = self.art.heroes().values()
                shapes.append(motifs.placed(hero, *spare.centre, 0.46 * min(width, spare.height)))
            return [*shapes, column.at(side.x, 0)]

        most = min(left * board.aspect, 3.6 * self.picture) + caption.height
        least = max(column.height, min(most, 1.8 * self.picture + caption.height))
        row = Row(least, max(0, most - least), draw)
        if beside:
            return [row, self._side_by_side(below, left)] if below else [row]
        return [fixed_row(parts[0])._replace(keeps_next=0.2), row, *map(fixed_row, parts[1:])]

    def _side_by_side(self, legends: Sequence[Figure], left: float) -> Row:
        first, rest = Box(0, 0, self.width, 0).left(left, 1.6 * self.em)
        boxes = [first, *rest.columns(len(legends) - 1, self.gap)]
        blocks = [legend.draw(box.width) for legend, box in zip(legends, boxes, strict=True)]
        height = max(block.height for block in blocks)
        places = zip(blocks, boxes, strict=True)
        return fixed_row(
            Page(self.width, height, [b.centred(box._replace(height=height)) for b, box in places])
        )

    def _details(self, figures: Sequence[Figure], width: float) -> Page:
        """Square pictures, side by side."""
        row = Box(0, 0, width, 0).columns(max(2, len(figures)), self.em)
        side = min(row[0].width, 1.2 * self.picture)
        captions = [self._caption(figure, row[0].width) for figure in figures]
        shapes: list[Shape] = []
        for figure, caption, box in zip(figures, captions, row, strict=False):
            shapes += [figure.within(Box(box.x, 0, side, side)), caption.at(box.x, side)]
        return Page(width, side + max(caption.height for caption in captions), shapes)

    def ideas(self, panels: Sequence[Panel], across: int = 0) -> list[Row]:
        """Each has a title, a large picture and its words, one above the other."""
        across = across or self.across
        rows = [panels[start : start + across] for start in range(0, len(panels), across)]
        made = [self._stacks(row, across, self._idea_title) for row in rows]
        return [row._replace(keeps_next=0.1 if row is not made[-1] else 0) for row in made]

    def strip(self, panels: Sequence[Panel]) -> list[Row]:
        """Frames of a game, each with its move below it."""
        across = 2 * self.across
        rows = [panels[start : start + across] for start in range(0, len(panels), across)]
        return [self._stacks(row, across, self._frame_title) for row in rows]

    def _stacks(
        self, panels: Sequence[Panel], across: int, title: Callable[[Panel, float], Page]
    ) -> Row:
        """Titles, pictures and words each keep to one line across the row."""
        columns = Box(0, 0, self.width, 0).columns(across, (1.5 if across < 3 else 0.8) * self.em)
        width = columns[0].width
        titles = [title(panel, width) for panel in panels]
        texts = [self._below(panel, width) for panel in panels]
        top = max(block.height for block in titles) + 0.3 * self.em
        rest = max(block.height for block in texts)
        least = self.picture if any(panel.pictures for panel in panels) else 0
        most = max(least, (0.72 if across < 3 else 1.25) * width) if least else 0

        def draw(height: float) -> list[Shape]:
            shapes: list[Shape] = []
            for panel, head, text, column in zip(panels, titles, texts, columns, strict=False):
                picture = column._replace(y=top, height=height - top - rest)
                shapes.append(head.at(column.x, top - 0.3 * self.em - head.height))
                shapes += [figure.within(picture) for figure in panel.pictures[:1]]
                shapes.append(text.at(column.x, picture.bottom if panel.pictures else top))
            return shapes

        return Row(top + least + rest, most - least, draw)

    def _below(self, panel: Panel, width: float) -> Page:
        """All that follows a panel's first picture."""
        blocks = [self._caption(figure, width) for figure in panel.pictures[:1]]
        blocks += [self._words(panel.words, width)] if panel.words else []
        blocks += [self._rule(rule, width) for rule in panel.rules]
        for figure in panel.pictures[1:]:
            picture = figure.within(Box(0, 0, width, self.picture))
            blocks.append(
                stacked([Page(width, self.picture, [picture]), self._caption(figure, width)])
            )
        return stacked(blocks, 0.45 * self.em)

    def cards(self, panels: Sequence[Panel]) -> list[Row]:
        """Each is a tinted card, with its picture beside its words."""
        rows = [panels[at : at + self.across] for at in range(0, len(panels), self.across)]
        return [self._cards(row) for row in rows]

    def _cards(self, panels: Sequence[Panel]) -> Row:
        columns = Box(0, 0, self.width, 0).columns(len(panels), self.gap)
        cards = [self._card(panel, columns[0].width) for panel in panels]

        def draw(height: float) -> list[Shape]:
            places = zip(cards, columns, strict=False)
            return [Group(card.draw(height), column.x) for card, column in places]

        return Row(max(card.height for card in cards), max(card.stretch for card in cards), draw)

    def _card(self, panel: Panel, width: float) -> Row:
        if panel.legends:
            legend = panel.legends[0]
            return Row(legend.draw(width).height, 0, lambda h: [legend.within(Box(0, 0, width, h))])
        style, pad = self.style, 0.6 * self.em
        inside = width - 2 * pad
        left = min(0.5 * inside, 1.9 * self.picture) if panel.pictures else -1.2 * pad
        title = self._numbered(panel, inside)
        words = self._words(panel.words, inside - left - 1.2 * pad, 0.94)
        captions = [self._caption(figure, inside) for figure in panel.pictures]
        top, told = pad + title.height + 0.35 * self.em, sum(each.height for each in captions)
        first = max(words.height, 0.75 * self.picture if captions else 0)
        later = self.picture + pad
        rest = told + later * len(captions[1:]) + 0.8 * pad

        def draw(height: float) -> list[Shape]:
            shapes: list[Shape] = [
                style.panel(Box(0, 0, width, height), style.colours.wash, 0.7 * self.em),
                title.at(pad, pad),
                words.at(width - pad - words.width, top - 0.15 * self.em),
            ]
            picture = Box(pad, top, left, height - top - rest)
            for figure, caption in zip(panel.pictures, captions, strict=True):
                shapes += [figure.within(picture), caption.at(pad, picture.bottom)]
                picture = Box(pad, picture.bottom + caption.height + pad, left, self.picture)
            return shapes

        return Row(top + first + rest, max(0, min(0.85 * left, 1.25 * self.picture) - first), draw)

    def _told(self, panel: Panel, width: float) -> Page:
        """A panel's title, words and rules."""
        title = self._numbered(panel, width) if panel.rules else self._idea_title(panel, width)
        blocks = [title, self._words(panel.words, width)] if panel.title else []
        return stacked([*blocks, *(self._rule(rule, width) for rule in panel.rules)], 0.4 * self.em)

    def _words(self, runs: Runs, width: float, scale: float = 1) -> Page:
        size = self.style.legible(scale * self.size)
        return self.type.paragraph(runs, width, size, leading=LEADING)

    def _caption(self, figure: Figure, width: float) -> Page:
        """With the space that parts it from its picture."""
        if not figure.caption:
            return NOTHING
        size, quiet = self.style.legible(CAPTION * self.size), self.style.colours.quiet
        words = self.type.paragraph(figure.caption, width, size, "italic", quiet, leading=1.14)
        return Page(width, words.height + 0.3 * self.em, [words.at(0, 0.3 * self.em)])

    def _badge(self, number: int, x: float, y: float) -> Group:
        return badge(self.style, str(number), (x, y), self._radius, self.style.colours.accent)

    @property
    def _radius(self) -> float:
        return badge_radius(self.style, 0.66 * self.em)

    def _idea_title(self, panel: Panel, width: float) -> Page:
        """With the numbers of its rules at the right."""
        step, accent = 2.3 * self._radius, self.style.colours.accent
        room = width - step * len(panel.numbers)
        title = self.type.paragraph(
            panel.title, room, 1.55 * self.size, "display", accent, leading=1.1
        )
        badges = [
            self._badge(number, room + (place + 0.55) * step, title.height / 2)
            for place, number in enumerate(panel.numbers)
        ]
        return Page(width, title.height, [*title.shapes, *badges])

    def _frame_title(self, panel: Panel, width: float) -> Page:
        return self.type.paragraph(panel.title, width, self.size, "bold", leading=1.12)

    def _numbered(self, panel: Panel, width: float) -> Page:
        """Its rule's number, and its title."""
        indent = 2.6 * self._radius if panel.numbers else 0
        title = self.type.paragraph(
            panel.title, width - indent, 1.04 * self.size, "bold", leading=1.14
        )
        badges = [self._badge(n, self._radius, 0.6 * self.em) for n in panel.numbers[:1]]
        return Page(width, title.height, [*badges, title.at(indent, 0)])

    def _rule(self, rule: NumberedRule, width: float) -> Page:
        """In full, with its title run in."""
        indent = 2.7 * self._radius
        runs = [Run(f"{rule.title}\n", "bold"), *rule.runs]
        words = self._words(runs, width - indent, 0.94)
        number = self._badge(rule.number, self._radius, 0.58 * self.em)
        return Page(width, words.height, [number, words.at(indent, 0)])
