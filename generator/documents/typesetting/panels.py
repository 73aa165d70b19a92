"""Rows of pictures and words, across the whole page. A caption is always below its picture."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.art.base import Art
from generator.art.marks import badge, badge_radius
from generator.documents.typesetting.layout import heading
from generator.drawing.article import Figure, NumberedRule, Runs
from generator.drawing.shapes import POINT, Box, Group, Ink, Page, Path, Shape, rectangle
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
        return [figure for figure in self.figures if not figure.worded]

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


def listed(numbers: Sequence[int]) -> str:
    """Such as "2, 3, 8–10"."""
    runs = (
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


class PanelSetter:
    """Its lengths follow the type size. `pictures` scales the least height of every picture."""

    def __init__(self, art: Art, width: float, size: float, pictures: float = 1.0) -> None:
        style, self.art = art.style, art
        self.style, self.type, self.width, self.size = style, style.type, width, size
        self.em = size * POINT
        self.gap, self.pad, self.corner = 1.1 * self.em, 0.6 * self.em, 0.75 * self.em
        self.across = 2 if width >= TWO_ACROSS * self.em else 1
        self.picture = 9 * self.em * pictures
        """The least height of a picture."""
        self._badge_radius = badge_radius(style, 0.66 * self.em)

    def titled(self, title: str, rows: Sequence[Row]) -> list[Row]:
        """The rows of a section, the first of them under its heading."""
        head = heading(self.style, title, self.width, 1.5 * self.size)
        first, drop = rows[0], head.height + 0.7 * self.em

        def draw(height: float) -> list[Shape]:
            return [*head.shapes, Group(first.draw(height - drop), 0, drop)]

        return [first._replace(height=first.height + drop, draw=draw, bookmark=title), *rows[1:]]

    def ideas(self, panels: Sequence[Panel], across: int = 0) -> list[Row]:
        """Each is a card with a title bar, one or two large pictures, and words."""
        across = across or self.across
        rows = [self._ideas(each, across) for each in _in_rows(panels, across)]
        return [row._replace(keeps_next=0.1) for row in rows[:-1]] + rows[-1:]

    def _ideas(self, panels: Sequence[Panel], across: int) -> Row:
        """Titles, pictures and words each keep to one line across the row."""
        columns, pad = self._columns(across), self.pad
        inside, abreast = columns[0].width - 2 * pad, 2 if across < 3 else 1
        bar = max(self.title(panel, inside).height for panel in panels) + pad
        texts = [self._below(panel, inside, abreast) for panel in panels]
        rest = max(text.height for text in texts) + 0.8 * pad
        least = self.picture if any(panel.pictures for panel in panels) else 0

        def draw(height: float) -> list[Shape]:
            shapes: list[Shape] = []
            for panel, text, column in zip(panels, texts, columns, strict=False):
                room = Box(column.x + pad, bar + pad, inside, height - bar - pad - rest)
                figures = panel.pictures[:abreast]
                shapes += self._barred(panel, column._replace(height=height), bar)
                places = room.columns(max(1, len(figures)), pad)
                shapes += map(Figure.within, figures, places)
                shapes.append(text.at(room.x, room.bottom if figures else room.y))
            return shapes

        most = max(least, (0.6 if across < 3 else 1.1) * inside) if least else 0
        return Row(bar + pad + least + rest, most - least, draw)

    def _barred(self, panel: Panel, card: Box, height: float) -> list[Shape]:
        """A card's ground, with its title in a bar."""
        style, colours, bar = self.style, self.style.colours, card.top(height)[0]
        title = self.title(panel, card.width - 2 * self.pad, colours.on_band)
        ground = style.panel(card, colours.wash, self.corner)
        if style.line_art:
            return [ground, title.centred(bar._replace(y=bar.y + 0.25 * self.pad))]
        band = Group([Path(rectangle(bar), colours.band)], clip=card, rounding=self.corner)
        return [ground, band, title.centred(bar)]

    def _below(self, panel: Panel, width: float, abreast: int) -> Page:
        """All that follows the pictures at the top of a panel."""
        figures = panel.pictures[:abreast]
        places = Box(0, 0, width, 0).columns(max(1, len(figures)), self.pad)
        captions = [self.caption(figure, places[0].width) for figure in figures]
        depth = max((caption.height for caption in captions), default=0)
        shapes = [caption.at(place.x, 0) for caption, place in zip(captions, places, strict=False)]
        blocks = [Page(width, depth, shapes)]
        blocks += [self.words(panel.words, width)] if panel.words else []
        for rule in panel.rules:
            blocks += [self.rule(rule, width), *(self._captioned(f, width) for f in rule.figures)]
        return stacked(blocks, 0.42 * self.em)

    def _captioned(self, figure: Figure, width: float) -> Page:
        picture = figure.within(Box(0, 0, width, self.picture))
        return stacked([Page(width, self.picture, [picture]), self.caption(figure, width)])

    def strip(self, panels: Sequence[Panel]) -> list[Row]:
        """Frames of a game, each with its move below it."""
        return [self._frames(row) for row in _in_rows(panels, 2 * self.across)]

    def _frames(self, panels: Sequence[Panel]) -> Row:
        columns = self._columns(2 * self.across)
        width = columns[0].width
        titles = [
            self.type.paragraph(p.title, width, self.size, "bold", leading=1.12) for p in panels
        ]
        texts = [self._below(panel, width, 1) for panel in panels]
        top = max(title.height for title in titles) + 0.3 * self.em
        rest = max(text.height for text in texts)

        def draw(height: float) -> list[Shape]:
            shapes: list[Shape] = []
            for panel, title, text, column in zip(panels, titles, texts, columns, strict=False):
                picture = column._replace(y=top, height=height - top - rest)
                shapes.append(title.at(column.x, top - 0.3 * self.em - title.height))
                shapes += [figure.within(picture) for figure in panel.pictures[:1]]
                shapes.append(text.at(column.x, picture.bottom))
            return shapes

        return Row(top + self.picture + rest, max(0, 1.1 * width - self.picture), draw)

    def cards(self, panels: Sequence[Panel]) -> list[Row]:
        """Each is a tinted card, with its picture beside its words."""
        return [self._cards(row) for row in _in_rows(panels, self.across)]

    def _cards(self, panels: Sequence[Panel]) -> Row:
        columns = self._columns(len(panels))
        cards = [self._card(panel, columns[0].width) for panel in panels]

        def draw(height: float) -> list[Shape]:
            places = zip(cards, columns, strict=True)
            return [Group(card.draw(height), column.x) for card, column in places]

        least = max(card.height for card in cards)
        return Row(least, max(card.height + card.stretch for card in cards) - least, draw)

    def _card(self, panel: Panel, width: float) -> Row:
        if panel.legends:
            legend = panel.legends[0]
            return Row(legend.draw(width).height, 0, lambda h: [legend.within(Box(0, 0, width, h))])
        pad, inside = self.pad, width - 2 * self.pad
        left = min(0.5 * inside, 1.9 * self.picture) if panel.pictures else -1.2 * pad
        title = self._numbered(panel, inside)
        words = self.words(panel.words, inside - left - 1.2 * pad, 0.94)
        captions = [self.caption(figure, inside) for figure in panel.pictures]
        top = pad + title.height + 0.35 * self.em
        first = max(words.height, 0.8 * self.picture if captions else 0)
        later = (self.picture + pad) * len(captions[1:])
        rest = sum(caption.height for caption in captions) + later + 0.8 * pad

        def draw(height: float) -> list[Shape]:
            shapes: list[Shape] = [
                self.style.panel(Box(0, 0, width, height), self.style.colours.wash, self.corner),
                title.at(pad, pad),
                words.at(width - pad - words.width, top - 0.15 * self.em),
            ]
            picture = Box(pad, top, left, height - top - rest)
            for figure, caption in zip(panel.pictures, captions, strict=True):
                shapes += [figure.within(picture), caption.at(pad, picture.bottom)]
                picture = Box(pad, picture.bottom + caption.height + pad, left, self.picture)
            return shapes

        return Row(top + first + rest, max(0, min(0.9 * left, 1.3 * self.picture) - first), draw)

    def _columns(self, count: int) -> list[Box]:
        return Box(0, 0, self.width, 0).columns(count, self.gap)

    def words(self, runs: Runs, width: float, scale: float = 1) -> Page:
        size = self.style.legible(scale * self.size)
        return self.type.paragraph(runs, width, size, leading=LEADING)

    def caption(self, figure: Figure, width: float) -> Page:
        """With the space that parts it from its picture."""
        if not figure.caption:
            return NOTHING
        size, quiet = self.style.legible(CAPTION * self.size), self.style.colours.quiet
        words = self.type.paragraph(figure.caption, width, size, "italic", quiet, leading=1.14)
        return Page(width, words.height + 0.3 * self.em, [words.at(0, 0.3 * self.em)])

    def title(self, panel: Panel, width: float, ink: Ink | None = None) -> Page:
        """With the numbers of its rules at the right, or below if they have no room there."""
        style, size = self.style, self.style.legible(0.8 * self.size)
        title = self.type.paragraph(
            panel.title,
            width,
            1.4 * self.size,
            "display",
            ink or style.colours.accent,
            leading=1.08,
        )
        if not panel.numbers:
            return title
        key = "rules" if panel.numbers[1:] else "rule"
        text = style.words("guide")(key, list=listed(panel.numbers))
        rules = self.type.paragraph(
            text, width, size, ink=ink or style.colours.quiet, align="right"
        )
        needed = self.type.width(panel.title, 1.4 * self.size, "display") + self.em / 2
        if needed + self.type.width(text, size) > width:
            return stacked([title, rules])
        return Page(
            width, title.height, [*title.shapes, rules.centred(Box(0, 0, width, title.height))]
        )

    def _badge(self, number: int, y: float) -> Group:
        radius = self._badge_radius
        return badge(self.style, str(number), (radius, y), radius, self.style.colours.accent)

    def _numbered(self, panel: Panel, width: float) -> Page:
        """Its rule's number, and its title."""
        indent = 2.6 * self._badge_radius if panel.numbers else 0
        title = self.type.paragraph(
            panel.title, width - indent, 1.04 * self.size, "bold", leading=1.14
        )
        badges = [self._badge(number, 0.6 * self.em) for number in panel.numbers[:1]]
        return Page(width, title.height, [*badges, title.at(indent, 0)])

    def rule(self, rule: NumberedRule, width: float) -> Page:
        """In full, with its title run in."""
        indent, stop = 2.7 * self._badge_radius, "" if rule.title[-1:] in "!?.…" else "."
        words = self.words([Run(f"{rule.title}{stop} ", "bold"), *rule.runs], width - indent, 0.94)
        number = self._badge(rule.number, 0.58 * self.em)
        return Page(width, words.height, [number, words.at(indent, 0)])


def _in_rows(panels: Sequence[Panel], across: int) -> list[Sequence[Panel]]:
    return [panels[start : start + across] for start in range(0, len(panels), across)]
