"""The ladder: short games that each add a rule, on cards with one picture and a few words."""

from generator.documents.lessons.blocks import Script
from generator.documents.lessons.paging import GAP, dealt, has_columns
from generator.documents.lessons.questions import LessonBoard
from generator.documents.lessons.script import read_script
from generator.documents.lessons.setting import LessonSetter, side_by_side
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page, Shape
from generator.drawing.style import Style
from generator.drawing.type import stacked
from generator.editions import Edition

PAD = 4.0
SIZE, LARGE_SIZE = 13.0, 18.0
SMALLEST_PICTURE = 40.0


def read_ladder(edition: Edition, style: Style) -> Script:
    name = f"{edition.game_key}/ladder.md.j2"
    return read_script(name, {"board": LessonBoard(edition)}, style.templates)


def ladder_pages(edition: Edition, style: Style, paper: Paper) -> list[Page]:
    script = read_ladder(edition, style)
    layout = Layout(edition, style, paper, script.title)
    rungs, across = script.activities(""), 2 if has_columns(layout) else 1
    share = layout.body.columns(across, GAP)[0].rows(2, GAP + 0.01)[0]
    setter = LessonSetter(style, LARGE_SIZE if style.large_print else SIZE * layout.scale**0.5)
    texts = [stacked(setter.strips(rung, share.width - 2 * PAD), setter.gap) for rung in rungs]
    # The pictures stand level, below the longest text.
    top = max((text.height for text in texts), default=0) + PAD / 2
    card = Box(0, 0, share.width, max(share.height, top + SMALLEST_PICTURE + 2 * PAD))
    place, cards = card.inset(PAD).top(top)[1], []
    for rung, text in zip(rungs, texts, strict=True):
        shapes: list[Shape] = [style.panel(card, style.colours.wash, 4), text.at(PAD, PAD)]
        if picture := rung.side_picture:
            shapes.append(setter.picture(picture, place.width, place.height).centred(place))
        cards.append(Page(card.width, card.height, shapes))
    rows = [side_by_side(cards[at : at + across], GAP) for at in range(0, len(cards), across)]
    return dealt(layout, rows)
