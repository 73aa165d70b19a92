"""The board on a magazine's two facing pages."""

from generator.documents.play.board import board_page, cell_size
from generator.documents.play.brief import brief_page
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page
from generator.drawing.style import Style
from generator.editions import Edition

GUTTER = 5.0
"""No text comes this close to the fold."""


def across(edition: Edition, style: Style, trim: Paper) -> tuple[Page, float]:
    """The board over both pages, with a player at each outer edge. Also gives the cell size."""
    upright = Paper(trim.name, trim.height, 2 * trim.width)
    page = board_page(edition, style, upright, gutter=GUTTER)
    turned = Group(page.shapes, 0, trim.height, angle=-90)
    return Page(upright.height, upright.width, [turned], alt=page.alt), cell_size(
        edition, style, upright
    )


def beside(edition: Edition, style: Style, trim: Paper) -> tuple[Page, float]:
    """The board on the left page, clear of the fold, and the rules on the right."""
    board = board_page(edition, style, trim, reminders=False)
    rules = brief_page(edition, style, trim)
    bleed = style.bleed or 0
    half = Box(0, -bleed, trim.width + bleed, trim.height + 2 * bleed)
    shapes = [
        Group(board.shapes, clip=half._replace(x=-bleed)),
        Group(rules.shapes, trim.width, clip=half),
    ]
    cell = cell_size(edition, style, trim, reminders=False)
    return Page(2 * trim.width, trim.height, shapes, alt=board.alt), cell


def halves(spread: Page) -> list[Page]:
    """Each page's bleed at the fold is the picture of the other."""
    width = spread.width / 2
    return [Page(width, spread.height, [spread.at(x, 0)], alt=spread.alt) for x in (0, -width)]
