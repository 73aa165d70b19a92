"""The rules on one page: a card for each rule that has a brief form."""

from math import ceil

from generator.art.diagram import Diagram
from generator.art.marks import badge
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import POINT, Box, Page, Shape
from generator.drawing.style import Style
from generator.editions import Edition
from generator.editions.scenes import rule_scenes
from generator.errors import BoardpressError
from generator.messages import Message

GAP = 3.0
CARD_SHAPE = 1.15
"""The height over the width that suits a card best."""


def _cards(body: Box, count: int) -> list[Box]:
    """The cards of a short last row are wider."""
    across = min(
        range(1, 7),
        key=lambda n: abs(body.height / ceil(count / n) / (body.width / n) - CARD_SHAPE),
    )
    cards = []
    for number, row in enumerate(body.rows(ceil(count / across), GAP)):
        here = min(across, count - number * across)
        cards += row.columns(here, GAP)
    return cards


def brief_page(edition: Edition, style: Style, paper: Paper) -> Page:
    rules = [rule for rule in edition.rules if rule.brief]
    if not rules:
        raise BoardpressError(Message("no-brief-rules", file=edition.source))
    layout = Layout(edition, style, paper, style.words("pages")("brief"))
    type_, scale, pad = style.type, layout.scale, 2.6 * layout.scale
    cards = _cards(layout.body.inset(-3 * scale, 0), len(rules))
    size = 15 if style.large_print else 10.5 * max(scale, 0.75)
    inside = cards[0].inset(pad)
    size = type_.fitting_size(
        [rule.brief for rule in rules], inside.top(inside.height * 0.42)[0], size, leading=1.2
    )
    shapes: list[Shape] = []
    for rule, card in zip(rules, cards, strict=True):
        head, rest = card.inset(pad).top(5.4 * scale, 1.2 * scale)
        disc, title = head.left(head.height, 1.6 * scale)
        words = type_.paragraph(rule.brief, rest.width, size, leading=1.2)
        picture = rest.top(max(words.height, 3.6 * size * POINT), 1.2 * scale)[1]
        shapes += [
            style.panel(card, style.colours.wash, 3 * scale),
            badge(style, str(rule.number), disc.centre, disc.height * 0.54, style.colours.accent),
            type_.label(rule.title, title, head.height * 0.72 / POINT, "bold", align="left"),
            words.at(rest.x, rest.y),
            *(
                Diagram(edition, s, style).within(picture, names=bool(s.cells))
                for s in rule_scenes(edition, rule)[:1]
            ),
        ]
    return layout.page(shapes)
