"""The ladder: short games that each add a rule, on cards with one picture and a few words."""

from generator.documents.lessons.blocks import Picture
from generator.documents.lessons.paging import dealt
from generator.documents.lessons.questions import Board
from generator.documents.lessons.script import Script, read_script
from generator.documents.lessons.setting import Setter, inserts, side_by_side
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page, Shape
from generator.drawing.style import Style
from generator.drawing.type import stacked
from generator.editions import Edition

GAP, PAD = 4.0, 4.5
SIZE, LARGE_SIZE = 14.0, 18.0
NARROWEST_CARD = 80.0
SMALLEST_PICTURE = 40.0


def read_ladder(edition: Edition, style: Style) -> Script:
    name = f"{edition.game_key}/ladder.md.j2"
    return read_script(name, {"board": Board(edition)}, style.templates)


def ladder_pages(edition: Edition, style: Style, paper: Paper) -> list[Page]:
    script = read_ladder(edition, style)
    layout = Layout(edition, style, paper, script.title)
    body, rungs = layout.body, script.tasks("")
    across = 2 if body.width > 2 * NARROWEST_CARD and not style.large_print else 1
    card = body.columns(across, GAP)[0].rows(2, GAP + 0.01)[0]
    setter = Setter(style, LARGE_SIZE if style.large_print else SIZE * layout.scale**0.5)
    texts = []
    for number, rung in enumerate(rungs, start=1):
        words = rung._replace(lines=[line for line in rung.lines if not inserts([line], Picture)])
        texts.append(stacked(setter.task(words, str(number), card.width - 2 * PAD), setter.gap))
    # The pictures stand level, below the longest text.
    top = max(text.height for text in texts) + PAD
    card = Box(0, 0, card.width, max(card.height, top + SMALLEST_PICTURE + 2 * PAD))
    cards = []
    for rung, text in zip(rungs, texts, strict=True):
        shapes: list[Shape] = [style.panel(card, style.colours.wash, 4), text.at(PAD, PAD)]
        for picture in inserts(rung.lines, Picture)[:1]:
            place = card.inset(PAD).top(top)[1]
            shapes.append(setter.within(picture, place).centred(place))
        cards.append(Page(card.width, card.height, shapes))
    rows = [side_by_side(cards[at : at + across], GAP) for at in range(0, len(cards), across)]
    return dealt(layout, rows, GAP)
