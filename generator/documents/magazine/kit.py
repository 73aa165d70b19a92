"""The magazine kit's parts: every picture on its own, and a contact sheet that names them."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from generator.art import art_for, motifs
from generator.art.diagram import Diagram
from generator.documents.play.board import bare_board, bare_cell
from generator.documents.play.guide import Guide
from generator.documents.play.pieces import counter_set
from generator.documents.typesetting.layout import Layout
from generator.documents.typesetting.templating import markdown_escaped
from generator.drawing.article import Article, Block, Figure, Heading, Paragraph
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page, Path, Shape, rectangle
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Side

SIDE_MARGIN = 15.0
FULL_SIZE_CELL = 28.0
HERO = 60.0
KEYLINE = 1.2
"""Round a picture for a dark ground."""
THUMBNAILS = (5, 6)
DARK = "dark/"
CUT_OUT = ("heroes/", "pieces/", "board-bare")
"""For a dark ground these get a keyline, and the others a panel."""
FOR_DARK_GROUNDS = ("heroes/", "pieces/", "board-", "diagrams/guide-", "diagrams/idea-")


class Picture(NamedTuple):
    page: Page
    caption: str


def diagrams(guide: Guide) -> list[Figure]:
    """A rule's go by its name, which never changes."""
    edition = guide.edition
    return [
        *guide.goal,
        *guide.turn,
        *guide.legends.dice(),
        *(figure for idea in edition.ideas for figure in guide.idea(idea)),
        *(
            frame.figure._replace(caption=f"{frame.title}. {frame.row} {frame.move}")
            for frame in guide.frames()
        ),
        *(figure for rule in edition.rules for figure in guide.rule(rule)),
    ]


def four_steps(guide: Guide) -> Article:
    """The least copy from which a reader can play: the goal, the set-up and the big ideas."""
    edition = guide.edition
    parts = [(edition.goal.title, edition.goal.text)]
    if guide.setup:
        parts.append((edition.sections["setup"], " ".join(r.short_text for r in guide.setup)))
    parts += [(idea.title, idea.text) for idea in edition.ideas]
    blocks: list[Block] = []
    lines = [f"# {markdown_escaped(edition.title)}", f"*{markdown_escaped(edition.subtitle)}*"]
    for title, text in parts:
        blocks += [Heading(title), Paragraph([Run(text)])]
        lines += [f"## {markdown_escaped(title)}", markdown_escaped(text)]
    return Article(edition.title, edition.subtitle, blocks, "\n\n".join(lines))


def kit_pictures(
    edition: Edition,
    style: Style,
    figures: Mapping[str, Sequence[Figure]],
    trim: Paper,
    column: float | None,
) -> dict[str, Picture]:
    """By file name, without a suffix.

    `figures` are by folder. The boards fill the page between its margins.
    """
    say, width, art = style.words("pages"), trim.width - 2 * SIDE_MARGIN, art_for(edition, style)
    setup = Diagram(edition, Scene(edition.game.start(Side.WHITE)), style).figure("setup")
    counters = counter_set(edition, style, bare_cell(art, width), width)
    pictures = {
        "board-bare": Picture(bare_board(edition, style, width), say("kit-bare")),
        "counters": Picture(counters._replace(alt=say("kit-counters")), say("kit-counters")),
        "board-setup": Picture(setup.draw(width), say("kit-setup")),
    }
    for name, hero in art.heroes().items():
        caption = say(f"hero-{edition.game_key}", name=say(f"piece-{name}"))
        pictures[f"heroes/{name}"] = _square(hero, HERO, 0.98, caption)
    for counter in art.counters(FULL_SIZE_CELL):
        caption = say("kit-piece", name=say(f"piece-{counter.name}"))
        pictures[f"pieces/{counter.name}"] = _square(counter.picture, counter.size, 0.9, caption)
    for folder, own in figures.items():
        for figure in own:
            page = figure.draw(column or figure.natural_width)
            pictures[f"{folder}/{figure.name}"] = Picture(page, figure.caption)
    return pictures | {
        DARK + name: _for_a_dark_ground(style, name, picture)
        for name, picture in pictures.items()
        if name.startswith(FOR_DARK_GROUNDS)
    }


def _square(picture: Group, side: float, share: float, caption: str) -> Picture:
    drawn = Group([motifs.placed(picture, side / 2, side / 2, share * side / 2)], layer="pieces")
    return Picture(Page(side, side, [drawn], alt=caption), caption)


def _for_a_dark_ground(style: Style, name: str, picture: Picture) -> Picture:
    page, paper = picture.page, style.colours.paper
    pad = 1.5 * KEYLINE
    whole = Box(0, 0, page.width + 2 * pad, page.height + 2 * pad)
    shapes: list[Shape] = [Path(rectangle(whole, pad), paper), page.at(pad, pad)]
    if name.startswith(CUT_OUT):
        width = min(KEYLINE, 0.03 * page.width)
        shapes = [motifs.keylined(page.at(pad, pad), paper, width)]
    return picture._replace(page=Page(whole.width, whole.height, shapes, alt=page.alt))


def contact_sheet(
    edition: Edition, style: Style, paper: Paper, pictures: Mapping[str, Picture]
) -> list[Page]:
    """Its pages are equally full."""
    layout = Layout(edition, style, paper, style.words("pages")("contact"))
    named = list(pictures.items())
    across, down = THUMBNAILS
    across = max(2, min(across, int(layout.body.width / 35)))
    lines = [named[start : start + across] for start in range(0, len(named), across)]
    count = ceil(len(lines) / down)
    pages = []
    for number in range(count):
        own = lines[ceil(number * len(lines) / count) : ceil((number + 1) * len(lines) / count)]
        shapes = [
            shape
            for line, row in zip(own, layout.body.rows(len(own), 3), strict=True)
            for (name, picture), box in zip(line, row.columns(across, 3), strict=False)
            for shape in _thumbnail(style, name, picture.page, box)
        ]
        pages.append(layout.page(shapes, number=layout.folio(number + 1, count)))
    return pages


def _thumbnail(style: Style, name: str, page: Page, box: Box) -> list[Shape]:
    label, ground = box.foot(7, 1)
    room = ground.inset(1.5) if name.startswith(DARK) else ground
    scale = min(1, room.width / page.width, room.height / page.height)
    x, y = room.centre[0] - page.width * scale / 2, room.centre[1] - page.height * scale / 2
    title, size = label.rows(2, 0)
    measures = f"{page.width:.0f} × {page.height:.0f} mm"
    return [
        Path(rectangle(ground, 1.5), style.colours.grid if name.startswith(DARK) else None),
        Group(page.shapes, x, y, scale, name="thumbnail"),
        style.type.label(name, title, 7.5, "bold"),
        style.type.label(measures, size, 7, ink=style.colours.quiet),
    ]
