"""The magazine kit's parts: every picture on its own, and a contact sheet that names them."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.art import art_for, motifs
from generator.art.diagram import Diagram
from generator.documents.play.board import bare_board
from generator.documents.typesetting.layout import Layout
from generator.drawing.article import Figure
from generator.drawing.paper import Paper
from generator.drawing.shapes import Group, Page, Shape
from generator.drawing.style import Style
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Side

SIDE_MARGIN = 15.0
FULL_SIZE_CELL = 28.0
THUMBNAILS = (5, 6)


class Picture(NamedTuple):
    page: Page
    caption: str


def kit_pictures(
    edition: Edition,
    style: Style,
    figures: Mapping[str, Sequence[Figure]],
    trim: Paper,
    column: float | None,
) -> dict[str, Picture]:
    """By file name, without a suffix. Diagrams go by their rule's name, which never changes.

    `figures` are by folder. The boards fill the page between its margins.
    """
    say, width = style.words("pages"), trim.width - 2 * SIDE_MARGIN
    setup = Diagram(edition, Scene(edition.game.start(Side.WHITE)), style).figure("setup")
    pictures = {
        "board-bare": Picture(bare_board(edition, style, width), say("kit-bare")),
        "board-setup": Picture(setup.draw(width), say("kit-setup")),
    }
    for counter in art_for(edition, style).counters(FULL_SIZE_CELL):
        size, name = counter.size, say(f"piece-{counter.name}")
        drawn = Group(
            [motifs.placed(counter.picture, size / 2, size / 2, size * 0.45)], layer="pieces"
        )
        caption = say("kit-piece", name=name)
        pictures[f"pieces/{counter.name}"] = Picture(
            Page(size, size, [drawn], alt=caption), caption
        )
    for folder, own in figures.items():
        for figure in own:
            page = figure.draw(column or figure.natural_width)
            pictures[f"{folder}/{figure.name}"] = Picture(page, figure.caption)
    return pictures


def contact_sheet(
    edition: Edition, style: Style, paper: Paper, pictures: Mapping[str, Picture]
) -> list[Page]:
    layout = Layout(edition, style, paper, style.words("pages")("contact"))
    across, down = THUMBNAILS
    named, pages = list(pictures.items()), []
    while named:
        here, named = named[: across * down], named[across * down :]
        rows = layout.body.rows(max(down - 1, math.ceil(len(here) / across)), 3)
        shapes: list[Shape] = []
        for (name, picture), box in zip(
            here, (b for row in rows for b in row.columns(across, 3)), strict=False
        ):
            page, (label, room) = picture.page, box.foot(7, 1)
            scale = min(1, room.width / page.width, room.height / page.height)
            x, y = room.centre[0] - page.width * scale / 2, room.centre[1] - page.height * scale / 2
            title, size = label.rows(2, 0)
            shapes += [
                Group(page.shapes, x, y, scale, name="thumbnail"),
                style.type.label(name, title, 7.5, "bold"),
                style.type.label(
                    f"{page.width:.0f} × {page.height:.0f} mm", size, 7, ink=style.colours.quiet
                ),
            ]
        pages.append(layout.page(shapes))
    return pages
