"""The board's page: the cells as large as they can be, and an end for each player."""

from typing import NamedTuple

from generator.art import art_for, motifs
from generator.art.base import Art
from generator.art.board import NO_SEAMS, Seams, full_board
from generator.base.messages import Language, speaking
from generator.documents.play.reminders import reminder_cards
from generator.drawing.paper import A3, Paper
from generator.drawing.shapes import POINT, Box, Group, Page, Path, Shape, half_turned, rectangle
from generator.drawing.style import SMALL_TYPE, Style
from generator.drawing.type import Face
from generator.editions import Edition
from generator.model.game import OTHER, Piece, Side

RULER = 100.0
BARE_EDGE = 0.02
"""Room for the outermost line, in cell widths."""
CORNER_SHARE = 0.29
"""Of the page's width, for the title on one side of the board's tip and the seat on the other."""
LOWEST_A3 = 345.0
"""The least height in which the A3 layout keeps its type size, with lower cards."""


class Plan(NamedTuple):
    """Sizes in millimetres, for one end of the page."""

    scale: float
    cell: float
    small_print: float
    cards: float
    masthead: float
    beside_tip: bool
    """The masthead stands in the corners that the board leaves free."""


class FarEnd(NamedTuple):
    """The game in the far player's language, where that is not the near player's."""

    language: Language
    edition: Edition
    style: Style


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
    cards = cards if reminders else 0
    masthead = 0 if corner else max(12, (26 if art.style.large_print else 19) * scale)
    cell = min(
        (room.width - (2.4 if corner else 12) * scale) / extent.width,
        (room.height - 2 * (small_print + cards + gaps + masthead)) / extent.height,
        largest_cell,
    )
    spare = (room.height - extent.height * cell) / 2 - small_print - cards - gaps - masthead
    if reminders:
        cards += min(spare * (1 if corner else 0.7), max(0, 34.5 * scale - cards))
    masthead = (room.height - extent.height * cell) / 2 - small_print - cards - gaps + corner * cell
    return Plan(scale, cell, small_print, cards, masthead, bool(corner))


def cell_size(edition: Edition, style: Style, paper: Paper, *, reminders: bool = True) -> float:
    return plan(art_for(edition, style), paper, reminders=reminders).cell


class _End:
    """Laid out at the bottom of the page. The far player's is then turned round."""

    def __init__(self, edition: Edition, art: Art, paper: Paper, sizes: Plan, seams: Seams) -> None:
        """No line of text crosses `seams`, which are measured from the page's corner."""
        self.edition, self.art, self.paper = edition, art, paper
        self.sizes, self.seams, self.style = sizes, seams, art.style
        self.say, self.colours, self.type = art.style.words("pages"), art.colours, art.style.type
        scale = sizes.scale
        self.band, above = paper.printable.foot(sizes.small_print + sizes.cards + 2 * scale)
        self.small_print, cards = self.band.inset(3 * scale, 0).foot(sizes.small_print)
        self.masthead = above.foot(sizes.masthead + scale)[0].inset(6 * scale, 2.4 * scale)
        row = cards.foot(sizes.cards - 0.8 * scale)[0]
        self.cards = reminder_cards(edition, self.style, row, scale, seams) if sizes.cards else []

    def shapes(self, side: Side) -> list[Shape]:
        # A printing press does not shrink pages, so its files need no ruler.
        near = side is self.art.near_side and self.style.bleed is None
        # Without reminders it faces the rules, which have the credit and a band of their own.
        if not (self.sizes.cards or near):
            return self._masthead(side)
        return [
            self.style.backdrop(self.band, self.paper, self.colours.band),
            Group(self.cards, repeated=True),
            *(self._ruler() if near else [self._small(self.edition.credit, self.small_print)]),
            *self._masthead(side),
        ]

    def _ruler(self) -> list[Shape]:
        """Dark and light centimetres on bare paper, so that it looks like a ruler."""
        strip, ink = self.small_print, self.colours.text
        if strip.width > 1.9 * RULER:
            place, words = strip.left(RULER + 3, 4)
        else:
            place, words = strip.top(3.5)
            place = place._replace(width=min(place.width, RULER + 3))
        ground = place.inset(0, max(0.3, (place.height - 5.4) / 2))
        bar = ground.inset((ground.width - RULER) / 2, 0.22 * ground.height)
        dark = [step for block in bar.columns(10, 0)[::2] for step in rectangle(block)]
        return [
            Path(rectangle(ground, 1), self.colours.paper),
            Path(dark, ink),
            Path(rectangle(bar), None, ink, 0.2, name="ruler"),
            self._small(self.say("ruler"), words),
        ]

    def _small(self, text: str, box: Box) -> Shape:
        size, box = max(7, 8.5 * self.sizes.scale), self.seams.clear(box.inset(0, 0.5))
        return self.type.fitted(text, box, size, ink=self.colours.on_band, leading=1.12, down=0.5)

    def _masthead(self, side: Side) -> list[Shape]:
        box, scale, edition = self.masthead, self.sizes.scale, self.edition
        below = self.style.title or edition.label
        if self.style.title and edition.label:
            below = f"{edition.label} · {self.style.title}"
        note, clear = below or edition.subtitle, self.seams.clear
        if self.sizes.beside_tip:
            box = box.foot(min(box.height, 50 * scale))[0]
            width = self.paper.printable.width * CORNER_SHARE - 7 * scale
            title, right = box._replace(width=width), box._replace(x=box.right - width, width=width)
            words, name = title.foot(title.height * 0.24, scale)
            seat, above = right.foot(right.height * 0.25, scale)
            # The corner is highest at the edge of the page.
            queen = above._replace(y=above.bottom - 41 * scale, height=41 * scale)
            return [
                self._title(clear(name.foot(name.height * 0.86)[0].left(width * 0.85)[0])),
                self._note(note, clear(words)),
                *self._heroes(side, queen),
                *self._seat(side, clear(seat)),
            ]
        box = box.foot(min(box.height, 27 * scale))[0]
        hero, rest = box.left(0 if self.style.large_print else box.height, 2 * scale)
        title, rest = rest.left(box.width * (0.33 if self.style.large_print else 0.3), 3 * scale)
        seat, aside = rest.left(box.width * (0.24 if self.style.large_print else 0.21), 3 * scale)
        name, words = title.top(title.height * (0.6 if len(below) < 50 else 0.45))
        return [
            *self._heroes(side, hero),
            self._title(clear(name)),
            self._note(note, clear(words)),
            *self._seat(side, clear(seat.inset(0, max(0, seat.height / 2 - 5.5 * scale)))),
            *self.art.aside(clear(aside)),
        ]

    def _heroes(self, side: Side, box: Box) -> list[Shape]:
        """The side's queen at the right of the box, and then any smaller company."""
        shapes: list[Shape] = []
        right, radius = box.right, min(box.height, box.width) / 2
        for name, hero in self.art.heroes().items():
            if name.startswith(side.key) and radius:
                shapes.append(motifs.placed(hero, right - radius, box.bottom - radius, radius))
                right, radius = right - 1.75 * radius, 0.56 * radius
        return shapes

    def _title(self, box: Box) -> Shape:
        ink = self.colours.text if self.colours.band.is_light else self.colours.band
        return self.type.fitted(
            self.edition.title, box, box.height / POINT, "display", ink, leading=0.95, down=1
        )

    def _note(self, text: str, box: Box) -> Shape:
        face: Face = "bold" if self.style.title or self.edition.label else "regular"
        size = self.style.legible(max(7, 12 * self.sizes.scale))
        too_small = self.type.fitting_size([text], box, size, face, 1.15) < self.style.least_size
        if too_small and text == self.edition.subtitle:
            return Group([])
        return self.type.fitted(text, box, size, face, leading=1.15)

    def _seat(self, side: Side, box: Box) -> list[Shape]:
        text = self.say("seat", side=self.say(side.key))
        radius, size = box.height / 2, self.style.legible(box.height * 0.42 / POINT)
        width = min(box.width, self.type.width(text, size, "bold") + 3.3 * radius)
        pill = box._replace(x=box.right - width, width=width)
        if self.type.width(text, SMALL_TYPE, "bold") + 3 * radius > width:
            words = self.type.label(text, pill.inset(0.3 * radius, 0), size, "bold")
            return [self.style.panel(pill, self.colours.paper, radius), words]
        piece, room = pill.left(2.3 * radius)
        return [
            self.style.panel(pill, self.colours.paper, radius),
            motifs.placed(
                self.art.piece(Piece(self.edition.registration.pieces[0].name, side, 0)),
                piece.x + radius,
                piece.centre[1],
                radius * 0.84,
            ),
            self.type.label(
                text, room._replace(width=room.width - radius * 0.7), size, "bold", align="left"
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
    far: FarEnd | None = None,
) -> Page:
    art = art_for(edition, style)
    sizes, room = plan(art, paper, largest_cell, reminders=reminders), paper.printable
    # The sheets are centred, so their joins fall alike on both ends.
    joins, far_side = seams.moved(*room.centre), OTHER[art.near_side]
    end = _End(edition, art, paper, sizes, joins)
    if far:
        with speaking(far.language):
            far_art = art_for(far.edition, far.style)
            far_shapes = _End(far.edition, far_art, paper, sizes, joins).shapes(far_side)
    else:
        far_shapes = end.shapes(far_side)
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
        Group(end.shapes(art.near_side)),
        half_turned(far_shapes, room),
        Group(full_board(art, sizes.cell, gutter, both_seats=True, seams=seams), *room.centre),
    ]
    say = style.words("pages")
    return Page(
        paper.width, paper.height, shapes, alt=say("alt-board-page", game=edition.full_title)
    )


def bare_cell(art: Art, width: float) -> float:
    """The width of a cell of the bare board."""
    return width / art.extent(art.grid.cells, art.frame + BARE_EDGE).width


def bare_board(edition: Edition, style: Style, width: float) -> Page:
    """The cells alone, with their starting marks."""
    art = art_for(edition, style)
    cell = bare_cell(art, width)
    height = art.extent(art.grid.cells, art.frame + BARE_EDGE).height * cell
    alt = style.words("pages")("alt-board-page", game=edition.full_title)
    return Page(width, height, [Group(full_board(art, cell), width / 2, height / 2)], alt=alt)
