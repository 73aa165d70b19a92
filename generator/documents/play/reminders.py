"""The row of reminder cards at each end of the board."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.art.board import Seams
from generator.art.diagram import Diagram
from generator.base.errors import BoardpressError
from generator.drawing.shapes import POINT, Box, Shape
from generator.drawing.style import Style
from generator.drawing.type import Rich, Run
from generator.editions import Edition
from generator.editions.edition import Card
from generator.editions.scenes import card_scenes

LEADING = 1.12


class _Look(NamedTuple):
    picture: float
    """The most that it takes of a card's width."""
    run_in: bool
    """The title starts the first line of the text."""
    least: float
    """The type size below which the next look is tried."""


LOOKS = (_Look(0.4, False, 9), _Look(0.3, True, 8), _Look(0.22, True, 7), _Look(0, True, 7))


def reminder_cards(
    edition: Edition, style: Style, row: Box, scale: float, seams: Seams
) -> list[Shape]:
    """Cards give up their pictures only for legible type, and after that the last ones go."""
    for count in range(len(edition.reminders), 0, -1):
        boxes = row.columns(count, 2 * scale)
        for look in LOOKS:
            cards = _Cards(edition, style, look, scale, seams)
            if shapes := cards.set(edition.reminders[:count], boxes):
                return shapes
    return []


class _Cards:
    def __init__(
        self, edition: Edition, style: Style, look: _Look, scale: float, seams: Seams
    ) -> None:
        self.edition, self.style, self.look = edition, style, look
        self.scale, self.seams = scale, seams

    def set(self, cards: Sequence[Card], boxes: Sequence[Box]) -> list[Shape]:
        """Nothing, if their type would be too small."""
        style, type_, accent = self.style, self.style.type, self.style.colours.accent
        rooms = [self._rooms(card, box) for card, box in zip(cards, boxes, strict=True)]
        texts: list[Rich] = [card.text for card in cards]
        if self.look.run_in:
            texts = [[Run(f"{card.title}: ", "display", accent), Run(card.text)] for card in cards]
        size = style.legible(12 * max(self.scale, 0.7))
        try:
            for text, (_, _, body) in zip(texts, rooms, strict=True):
                size = type_.fitting_size([text], body, size, leading=LEADING)
        except BoardpressError:
            return []
        if size < style.legible(self.look.least):
            return []
        shapes: list[Shape] = []
        for card, box, text, (picture, head, body) in zip(cards, boxes, texts, rooms, strict=True):
            shapes.append(style.panel(box, style.colours.paper, 2.4 * self.scale))
            if picture.width and (scenes := card_scenes(self.edition, card, "reminders")):
                shapes.append(Diagram(self.edition, scenes[0], style).within(picture, names=False))
            if head.height:
                title_size = style.legible(head.height * 0.78 / POINT)
                shapes.append(type_.label(card.title, head, title_size, "display", accent, "left"))
            down = 0.5 if self.look.run_in else 0
            shapes.append(type_.fitted(text, body, size, leading=LEADING, down=down))
        return shapes

    def _rooms(self, card: Card, box: Box) -> tuple[Box, Box, Box]:
        """For its picture, its title and its text. A join may cut only the picture."""
        pad = min(2.2 * self.scale, box.height * 0.08)
        inside = box.inset(1.1 * pad, pad)
        width = min(inside.width * self.look.picture, 1.1 * inside.height) if card.examples else 0
        picture, words = inside.left(width, 1.1 * pad if width else 0)
        if self.seams.cuts(words) and self.seams.clear(words).x == words.x:
            words, picture = inside.left(words.width, 1.1 * pad if width else 0)
        picture = picture.inset(0, max(0, picture.height - 1.15 * picture.width) / 2)
        words = self.seams.clear(words)
        head = 0 if self.look.run_in else min(words.height * 0.3, 6.4 * self.scale)
        return picture._replace(width=width), *words.top(head)
