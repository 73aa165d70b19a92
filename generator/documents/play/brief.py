"""How to play: a card for every rule. Those that have a brief form also have a picture."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.art.diagram import Diagram
from generator.art.marks import badge
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import POINT, Box, Page, Shape
from generator.drawing.style import Style
from generator.editions import Edition, Rule
from generator.editions.scenes import rule_scenes

GAP, PAD = 1.8, 2.0
NARROWEST_COLUMN = 80.0


class _Setting(NamedTuple):
    size: float
    picture: float
    """The height of the box that a picture fits into."""


ONE_PAGE = [
    _Setting(size, picture)
    for size, pictures in (
        (11, (40, 36)),
        (10.5, (34, 32)),
        (10, (31, 29, 27)),
        (9.5, (27, 25, 23)),
        (9, (23, 21)),
    )
    for picture in pictures
]
FLOWING = _Setting(11, 36)
LARGE_PRINT = [_Setting(16, picture) for picture in (96, 91, 86, 81)]
SQUEEZED = [_Setting(size, 2.3 * size) for size in (8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5)]


class _Card:
    def __init__(
        self, style: Style, rule: Rule, diagram: Diagram | None, width: float, setting: _Setting
    ) -> None:
        self.style, self.rule, self.diagram = style, rule, diagram
        self.radius = setting.size * POINT * 0.78
        self.picture = self.picture_height = 0.0
        if diagram:
            widest = min(width * (0.55 if style.large_print else 0.44), setting.picture * 1.3)
            self.picture = min(widest, setting.picture / diagram.aspect)
            self.picture_height = self.picture * diagram.aspect
        room = width - 2 * PAD - (self.picture + PAD if diagram else 0)
        self.title = style.type.paragraph(
            rule.title, room - 2.5 * self.radius, setting.size * 1.08, "bold", leading=1.15
        )
        self.words = style.type.paragraph(rule.short_text, room, setting.size, leading=1.17)
        self.head = max(2 * self.radius, self.title.height)
        self.text_height = self.head + 0.4 + self.words.height
        self.height = max(self.text_height, self.picture_height) + 1.4 * PAD

    def shapes(self, box: Box) -> list[Shape]:
        style, radius, inside = self.style, self.radius, box.inset(PAD, 0.7 * PAD)
        x, y = inside.x, inside.y + min(PAD, (inside.height - self.text_height) / 2)
        shapes: list[Shape] = [
            style.panel(box, style.colours.wash, 2.4),
            badge(
                style, str(self.rule.number), (x + radius, y + radius), radius, style.colours.accent
            ),
            self.title.at(x + 2.5 * radius, y + (self.head - self.title.height) / 2),
            self.words.at(x, y + self.head + 0.4),
        ]
        if self.diagram:
            place = inside.left(inside.width - self.picture)[1]
            shapes.append(self.diagram.within(place, names=bool(self.diagram.scene.cells)))
        return shapes


def _height(cards: Sequence[_Card]) -> float:
    return sum(card.height + GAP for card in cards) - GAP


def _filled(cards: Sequence[_Card], height: float) -> list[list[_Card]]:
    columns: list[list[_Card]] = [[]]
    for card in cards:
        if columns[-1] and _height([*columns[-1], card]) > height:
            columns.append([])
        columns[-1].append(card)
    return columns


class _HowToPlay:
    def __init__(self, edition: Edition, style: Style, paper: Paper) -> None:
        self.edition, self.style = edition, style
        self.layout = Layout(edition, style, paper, style.words("pages")("brief"))
        body, size = self.layout.body, style.legible(9.5 * max(0.85, self.layout.scale))
        key = style.type.paragraph(
            style.words("pages")("brief-key"), body.width, size, "italic", leading=1.15
        )
        self.key = key.at(body.x, body.y - GAP * 1.5)
        self.body = body.inset(-3 * self.layout.scale, 0).top(key.height - GAP)[1]
        self.diagrams = {
            rule.name: Diagram(edition, scene, style)
            for rule in edition.rules
            if rule.brief
            for scene in rule_scenes(edition, rule)[:1]
        }

    def columns(self, setting: _Setting, across: int) -> list[list[_Card]]:
        """As few pages as can be, shared evenly. There are none if a card is taller than a page."""
        width, height = self.body.columns(across, GAP)[0].width, self.body.height
        cards = [
            _Card(self.style, rule, self.diagrams.get(rule.name), width, setting)
            for rule in self.edition.rules
        ]
        if any(card.height > height for card in cards):
            return []
        count = ceil(len(_filled(cards, height)) / across) * across
        while height > 0 and len(_filled(cards, height - 1)) <= count:
            height -= 1
        return _filled(cards, height)

    def on_one_page(self, settings: Sequence[_Setting], across: int) -> list[list[_Card]]:
        """In the largest setting that fits, if any does."""
        first = bisect_left(
            settings, True, key=lambda s: 0 < len(self.columns(s, across)) <= across
        )
        return self.columns(settings[first], across) if first < len(settings) else []

    def pages(self, columns: list[list[_Card]], across: int) -> list[Page]:
        if not columns:
            longest = max((rule.short_text for rule in self.edition.rules), key=len)
            raise BoardpressError(Message("text-too-long", start=longest[:40]))
        count, say = ceil(len(columns) / across), self.style.words("pages")
        return [
            self.layout.page(
                [self.key]
                + [
                    shape
                    for cards, box in zip(
                        columns[page * across :], self.body.columns(across, GAP), strict=False
                    )
                    for shape in _placed(cards, box)
                ],
                number=say("page", page=page + 1, pages=count) * (count > 1),
            )
            for page in range(count)
        ]


def _placed(cards: Sequence[_Card], column: Box) -> list[Shape]:
    """The cards share the spare height, unless there is a great deal."""
    spare = min((column.height - _height(cards)) / len(cards), 4 * PAD)
    shapes: list[Shape] = []
    for card in cards:
        box, column = column.top(card.height + spare, GAP)
        shapes += card.shapes(box)
    return shapes


def brief_pages(edition: Edition, style: Style, paper: Paper) -> list[Page]:
    """One page, unless that would take small type."""
    sheet = _HowToPlay(edition, style, paper)
    if style.large_print:
        settings = filter(None, (sheet.columns(setting, 1) for setting in LARGE_PRINT))
        return sheet.pages(min(settings, key=len, default=[]), 1)
    across = 2 if sheet.body.width > 2 * NARROWEST_COLUMN else 1
    return sheet.pages(
        sheet.on_one_page(ONE_PAGE, across) or sheet.columns(FLOWING, across), across
    )


def brief_page(edition: Edition, style: Style, paper: Paper) -> Page:
    """One page, whatever it takes."""
    sheet = _HowToPlay(edition, style, paper)
    return sheet.pages(sheet.on_one_page([*ONE_PAGE, *SQUEEZED], 2), 2)[0]
