"""The board's page: the cells as large as they can be, and an end for each player."""

from typing import NamedTuple

from generator.art import art_for, motifs
from generator.art.base import Art
from generator.art.board import NO_SEAMS, Seams, full_board
from generator.art.diagram import Diagram
from generator.drawing.paper import A3, Paper
from generator.drawing.shapes import POINT, Box, Group, Page, Path, Shape, half_turned, through
from generator.drawing.style import Style
from generator.drawing.type import Align, Face
from generator.editions import Edition
from generator.editions.edition import Reminder
from generator.editions.scenes import staged
from generator.model.game import OTHER, Piece, Side

RULER = 100.0
CORNER_SHARE = 0.29
"""Of the page's width, for the title on one side of the board's tip and the seat on the other."""
SMALLEST_BESIDE_A_PICTURE = 8.5
"""Reminders give up their pictures rather than be set smaller."""
LOWEST_A3 = 345.0
"""The least height in which the A3 layout keeps its type size, by dropping its pictures."""


class Plan(NamedTuple):
    """Sizes in millimetres, for one end of the page."""

    scale: float
    cell: float
    small_print: float
    cards: float
    masthead: float
    beside_tip: bool
    """The masthead stands in the corners that the board leaves free."""


def plan(
    art: Art, paper: Paper, largest_cell: float = float("inf"), *, reminders: bool = True
) -> Plan:
    room = paper.printable
    scale = min(room.width / A3.printable.width, room.height / LOWEST_A3)
    extent = art.extent(art.grid.cells, art.frame)
    outer = [
        c
        for c in art.grid.cells
        if art.grid.centres[c][0] < (CORNER_SHARE - 0.5) * extent.width + 0.25
    ]
    corner = extent.bottom - art.extent(outer, art.frame).bottom
    small_print = max(7.0, 7.5 * scale) + (3 if room.width < 2 * RULER else 0)
    cards, gaps = max(14.5, (32 if art.style.large_print else 17.5) * scale), 3 * scale
    cards *= reminders
    masthead = 0 if corner else max(12, (26 if art.style.large_print else 19) * scale)
    cell = min(
        (room.width - (2.4 if corner else 12) * scale) / extent.width,
        (room.height - 2 * (small_print + cards + gaps + masthead)) / extent.height,
        largest_cell,
    )
    spare = (room.height - extent.height * cell) / 2 - small_print - cards - gaps - masthead
    cards += min(spare * (1 if corner else 0.7), max(0, 34.5 * scale - cards)) * reminders
    masthead = (room.height - extent.height * cell) / 2 - small_print - cards - gaps + corner * cell
    return Plan(scale, cell, small_print, cards, masthead, bool(corner))


def cell_size(edition: Edition, style: Style, paper: Paper, *, reminders: bool = True) -> float:
    return plan(art_for(edition, style), paper, reminders=reminders).cell


class _Ends:
    """Each is laid out at the bottom of the page. The far player's is then turned round."""

    def __init__(self, edition: Edition, art: Art, paper: Paper, sizes: Plan) -> None:
        self.edition, self.art, self.style, self.paper, self.sizes = (
            edition,
            art,
            art.style,
            paper,
            sizes,
        )
        self.say, self.colours, self.type = art.style.words("pages"), art.colours, art.style.type
        scale = sizes.scale
        self.band, above = paper.printable.foot(sizes.small_print + sizes.cards + 2 * scale)
        self.small_print, cards = self.band.inset(3 * scale, 0).foot(sizes.small_print)
        self.masthead = above.foot(sizes.masthead + scale)[0].inset(6 * scale, 2.4 * scale)
        row = cards.foot(sizes.cards - 0.8 * scale)[0]
        roomy = row.height > 26 * scale and scale > 0.62 and not art.style.large_print
        self.cards = self._cards(row, edition.reminders, pictures=roomy)

    def end(self, side: Side) -> list[Shape]:
        # A printing press does not shrink pages, so its files need no ruler.
        near = side is self.art.near_side and self.style.bleed is None
        # Without reminders it faces the rules, which have the credit and a band of their own.
        if not (self.sizes.cards or near):
            return self._masthead(side)
        return [
            self.style.backdrop(self.band, self.paper, self.colours.band),
            Group(self.cards),
            *(self._ruler() if near else [self._credit()]),
            *self._masthead(side),
        ]

    def _cards(self, row: Box, reminders: list[Reminder], *, pictures: bool) -> list[Shape]:
        style, scale = self.style, self.sizes.scale
        if not (reminders and self.sizes.cards):
            return []
        pad = min(2.2 * scale, row.height * 0.09)
        shapes: list[Shape] = []
        texts = []
        for reminder, card in zip(reminders, row.columns(len(reminders), 2 * scale), strict=True):
            shapes.append(style.panel(card, self.colours.paper, 2.4 * scale))
            inside = card.inset(pad * 1.2, pad)
            examples = [reminder.example] if reminder.example and pictures else []
            for scene in staged(self.edition, examples, "reminders", reminder.name):
                diagram = Diagram(self.edition, scene, style)
                picture, inside = inside.left(
                    min(
                        inside.width * (0.4 if len(reminders) < 5 else 0.34),
                        inside.height / diagram.aspect,
                    ),
                    pad,
                )
                shapes.append(diagram.at_width(picture.width, names=False).centred(picture))
            head, body = inside.top(min(inside.height * 0.3, 6.4 * scale))
            shapes.append(
                self.type.label(
                    reminder.title,
                    head,
                    style.legible(head.height * 0.78 / POINT),
                    "display",
                    self.colours.accent,
                    "left",
                )
            )
            texts.append((reminder.text, body))
        wanted = style.legible(12 * max(scale, 0.7))
        size = min(self.type.fitting_size([text], box, wanted, leading=1.2) for text, box in texts)
        if pictures and size < SMALLEST_BESIDE_A_PICTURE:
            return self._cards(row, reminders, pictures=False)
        if size < style.least_size:
            # Fewer cards are wider, and "How to play" says it all.
            return self._cards(row, reminders[:-1], pictures=False)
        return shapes + [self.type.fitted(text, box, size, leading=1.2) for text, box in texts]

    def _ruler(self) -> list[Shape]:
        ink, strip = self.colours.on_band, self.small_print
        if strip.width > 1.9 * RULER:
            line, words = strip.left(RULER, 5)
        else:
            line, words = strip.top(3.6)
        y = line.centre[1] + 1
        ticks = [
            through([(line.x + mm, y), (line.x + mm, y - (1.2 if mm % 50 else 2.2))])
            for mm in range(0, 101, 10)
        ]
        ruler = [*through([(line.x, y), (line.x + RULER, y)]), *(s for tick in ticks for s in tick)]
        text = self.say("ruler")
        return [Path(ruler, None, ink, 0.3, name="ruler"), self._small(text, words)]

    def _credit(self) -> Shape:
        return self._small(self.edition.credit, self.small_print)

    def _small(self, text: str, box: Box) -> Shape:
        size = max(7, 8.5 * self.sizes.scale)
        return self.type.fitted(
            text, box.inset(0, 0.5), size, ink=self.colours.on_band, leading=1.12, down=0.5
        )

    def _masthead(self, side: Side) -> list[Shape]:
        box, scale, edition = self.masthead, self.sizes.scale, self.edition
        below = self.style.title or edition.label
        if self.style.title and edition.label:
            below = f"{edition.label} · {self.style.title}"
        if self.sizes.beside_tip:
            box = box.foot(min(box.height, 44 * scale))[0]
            width = self.paper.printable.width * CORNER_SHARE - 7 * scale
            title, seat = box._replace(width=width), box._replace(x=box.right - width, width=width)
            badge, note = seat.foot(seat.height * 0.86)[0].top(seat.height * 0.4, 1.5 * scale)
            return [
                self._title(title.foot(title.height * 0.9)[0].left(width * 0.93)[0]),
                *self._seat(side, badge),
                self._note(below or edition.subtitle, note, "right"),
            ]
        box = box.foot(min(box.height, 26 * scale))[0]
        title, rest = box.left(box.width * (0.33 if self.style.large_print else 0.36), 3 * scale)
        seat, aside = rest.left(box.width * 0.24, 3 * scale)
        name, note = title.top(title.height * (0.64 if len(below) < 50 else 0.45))
        return [
            self._title(name),
            self._note(below or edition.subtitle, note, "left"),
            *self._seat(side, seat.inset(0, max(0, seat.height / 2 - 6 * scale))),
            *self.art.aside(aside),
        ]

    def _title(self, box: Box) -> Shape:
        ink = self.colours.text if self.colours.band.is_light else self.colours.band
        return self.type.fitted(
            self.edition.title, box, box.height / POINT, "display", ink, leading=0.95, down=1
        )

    def _note(self, text: str, box: Box, align: Align) -> Shape:
        face: Face = "bold" if self.style.title or self.edition.label else "regular"
        size = self.style.legible(max(7, 13 * self.sizes.scale))
        too_small = self.type.fitting_size([text], box, size, face, 1.15) < self.style.least_size
        if too_small and text == self.edition.subtitle:
            return Group([])
        return self.type.fitted(text, box, size, face, align=align, leading=1.15)

    def _seat(self, side: Side, box: Box) -> list[Shape]:
        text = self.say("seat", side=self.say(side.key))
        radius, size = box.height / 2, self.style.legible(box.height * 0.42 / POINT)
        width = min(box.width, self.type.width(text, size, "bold") + 3.3 * radius)
        pill = box._replace(x=box.right - width, width=width)
        piece, words = pill.left(2.3 * radius)
        return [
            self.style.panel(pill, self.colours.paper, radius),
            motifs.placed(
                self.art.piece(Piece(self.edition.registration.pieces[0].name, side, 0)),
                piece.x + radius,
                piece.centre[1],
                radius * 0.84,
            ),
            self.type.label(
                text, words._replace(width=words.width - radius * 0.7), size, "bold", align="left"
            ),
        ]


def board_page(
    edition: Edition,
    style: Style,
    paper: Paper,
    *,
    largest_cell: float = float("inf"),
    gutter: float = 0.0,
    reminders: bool = True,
    seams: Seams = NO_SEAMS,
) -> Page:
    art = art_for(edition, style)
    sizes, room = plan(art, paper, largest_cell, reminders=reminders), paper.printable
    ends = _Ends(edition, art, paper, sizes)
    shapes: list[Shape] = []
    if not style.line_art:
        printed = (
            room
            if style.bleed is None
            else Box(0, 0, paper.width, paper.height).inset(-style.bleed)
        )
        scenery = Group(art.scenery(printed, sizes.cell), *room.centre)
        shapes += [style.backdrop(room, paper, style.colours.wash), Group([scenery], clip=printed)]
    shapes += [
        Group(ends.end(art.near_side)),
        half_turned(ends.end(OTHER[art.near_side]), room),
        Group(full_board(art, sizes.cell, gutter, both_seats=True, seams=seams), *room.centre),
    ]
    say = style.words("pages")
    return Page(
        paper.width, paper.height, shapes, alt=say("alt-board-page", game=edition.full_title)
    )


def bare_board(edition: Edition, style: Style, width: float) -> Page:
    """The cells alone, with their starting marks."""
    art = art_for(edition, style)
    extent = art.extent(art.grid.cells, art.frame + 0.02)
    cell = width / extent.width
    height = extent.height * cell
    alt = style.words("pages")("alt-board-page", game=edition.full_title)
    return Page(width, height, [Group(full_board(art, cell), width / 2, height / 2)], alt=alt)
