"""What all pages but the board share: a masthead, a footer, headings and ruled tables."""

from collections.abc import Sequence

from generator.art import art_for, motifs
from generator.drawing.paper import A4, Paper
from generator.drawing.shapes import (
    POINT,
    Box,
    Group,
    Ink,
    Page,
    Path,
    Shape,
    line,
    oval,
    rectangle,
)
from generator.drawing.style import Style
from generator.drawing.type import Align, Face
from generator.editions import Edition
from generator.model.game import Side

LARGEST_DESIGN = 1.12
SHORT_TITLE = 16
"""In letters. A longer one needs the guards' room."""


class Layout:
    """A masthead and a footer. Large paper gets the A4 design enlarged, `body` included."""

    def __init__(
        self,
        edition: Edition,
        style: Style,
        paper: Paper,
        heading: str,
        standfirst: str = "",
        *,
        tall: bool = False,
        wide: bool = False,
    ) -> None:
        """A `wide` page has all the width that a printer can reach."""
        self.edition, self.style, self.paper = edition, style, paper
        self.heading, self.standfirst = heading, standfirst
        growth = paper.scale_from(A4)
        self.zoom = growth if growth > LARGEST_DESIGN else 1.0
        self.design = Paper(paper.name, paper.width / self.zoom, paper.height / self.zoom)
        self.scale = 1.0 if style.large_print else min(1.0, growth)
        """Below 1 on paper smaller than A4, except in large print."""
        room = self.design.printable.inset(0 if wide else 3 * self.scale, 0)
        top, below = room.top((29 if tall else 21) * self.scale, 5 * self.scale)
        self.footer, self.body = below.foot(4.5, 2)
        self.full_body = self.body._replace(y=room.y + 4, height=self.body.bottom - room.y - 4)
        """The body of a later page, which has no masthead."""
        ground = top
        if style.bleed is not None and not style.line_art:
            ground = self.design.printable.top(top.height)[0]
        backdrop = style.backdrop(ground, self.design, style.colours.band, 3 * self.scale)
        heroes, self.band = self._heroes(top, tall)
        """The part of the masthead between its heroes."""
        self._masthead = [backdrop, heroes, *self._titles(tall)]

    def _titles(self, tall: bool) -> list[Shape]:
        style, colours, scale = self.style, self.style.colours, self.scale
        words = self.band.inset(0.17 * self.band.height, (3 if tall else 2.6) * scale)
        above = (
            self.edition.label if self.heading == self.edition.title else self.edition.full_title
        )
        above = " · ".join(filter(None, [above, style.title]))
        kicker, rest = words.top(words.height * (0.22 if tall else 0.34) if above else 0)
        name, below = rest.top(rest.height * (0.68 if tall else 1))
        kicker_ink = colours.on_band if colours.band.is_light else colours.gold
        shapes: list[Shape] = [
            style.type.label(
                self.heading, name, name.height * 0.92 / POINT, "display", colours.on_band, "left"
            ),
        ]
        if above:
            shapes.append(
                style.type.fitted(
                    above,
                    kicker,
                    style.legible(11 * scale),
                    "bold",
                    kicker_ink,
                    leading=1.05,
                    down=0.5,
                )
            )
        if tall:
            shapes.append(
                style.type.fitted(
                    self.standfirst,
                    below,
                    style.legible(13.5 * scale),
                    "italic",
                    colours.on_band,
                    leading=1.1,
                    down=0.3,
                )
            )
        return shapes

    def _heroes(self, masthead: Box, tall: bool) -> tuple[Group, Box]:
        """A side at each end, in front of a sun, and the room between them."""
        style, art, height = self.style, art_for(self.edition, self.style), masthead.height
        cast, radius = art.heroes(), 0.46 * height / art.portrait
        with_guards = (
            tall and not style.large_print and self.scale > 0.9 and len(self.heading) <= SHORT_TITLE
        )
        shapes: list[Shape] = []
        for side, edge, inward in zip(Side, (masthead.x, masthead.right), (1, -1), strict=True):
            own = [name for name in cast if name.startswith(side.key)][: 2 if with_guards else 1]
            reach = (1.1 + 0.6 * len(own[1:])) * height
            if not style.line_art:
                sun = oval(
                    edge + inward * 0.4 * reach, masthead.centre[1], 0.6 * reach, 0.9 * height
                )
                shapes.append(Path(sun, style.colours.gold))
            # The queen stands nearest to the title, and in front.
            for place, name in reversed(list(enumerate(own))):
                x = edge + inward * (reach - (0.58 + 0.72 * place) * height)
                size = radius * (1 - 0.2 * place)
                y = masthead.y + 0.06 * height + 2 * radius - size - 0.1 * place * height
                shapes.append(motifs.placed(cast[name], x, y, size))
        shown = Group(shapes, clip=masthead, rounding=0 if style.line_art else 3 * self.scale)
        if style.bleed is not None and not style.line_art:
            # The band runs off the page, and the suns with it.
            shown = Group(shapes, clip=masthead.inset(-height).top(2 * height)[0])
        return shown, masthead.inset(reach, 0)

    def folio(self, page: int, pages: int) -> str:
        """A lone page has none."""
        return self.style.words("pages")("page", page=page, pages=pages) if pages > 1 else ""

    def page(
        self,
        shapes: Sequence[Shape],
        *,
        masthead: bool = True,
        number: str = "",
        bookmarks: Sequence[str] = (),
        footnote: str = "",
    ) -> Page:
        """A footnote takes the place of the credit."""
        number = footnote or number
        style, quiet = self.style, self.style.colours.quiet
        credit, folio = self.footer.left(
            self.footer.width - (60 if footnote else 20 if number else 0)
        )
        # A long credit takes a second line, from the gap above the footer.
        credit = credit._replace(y=credit.y - 1, height=credit.height + 1)
        running = " · ".join(filter(None, [self.edition.full_title, style.title]))
        footer = [
            style.type.fitted(
                "" if footnote else self.edition.credit if masthead else running,
                credit,
                7,
                ink=quiet,
                leading=1.05,
                down=1,
            ),
            style.type.line(
                number, folio.right, folio.bottom - 0.7, style.legible(8), "bold", quiet, "right"
            ),
        ]
        content = [Group(self._masthead if masthead else []), *shapes, *footer]
        return Page(
            self.paper.width, self.paper.height, [Group(content, scale=self.zoom)], tuple(bookmarks)
        )


def heading(style: Style, text: str, width: float, size: float) -> Page:
    words = style.type.paragraph(text, width, size, "display", style.colours.accent, leading=1.15)
    y = words.height + 0.7
    rule = line((0.2, y), (width - 0.2, y), style.colours.accent, 2 * style.lines.fine)
    return Page(width, y + 0.5, [*words.shapes, rule])


def table(
    style: Style, rows: Sequence[Sequence[str]], width: float, size: float, *, align: Align = "left"
) -> Page:
    """Ruled rows under a row of headings. Columns share the width by what they hold."""
    pad, type_ = size * POINT * 0.4, style.type
    needs = [
        min(width * 0.6, max(type_.width(row[column], size, "bold") for row in rows)) + 3 * pad
        for column in range(len(rows[0]))
    ]
    # Short columns keep what they need, and long ones wrap.
    fair = width * min(1.3 / len(needs), 0.9 / max(1, len(needs) - 1))
    kept = sum(need for need in needs if need <= fair) if sum(needs) > width else 0
    kept = kept if kept < 0.75 * width else 0
    flexible = sum(needs) - kept
    widths = [need if kept and need <= fair else need * (width - kept) / flexible for need in needs]
    shapes: list[Shape] = []
    y = 0.0
    for number, row in enumerate(rows):
        face: Face = "regular" if number else "bold"
        blocks = [
            type_.paragraph(t, w - 2 * pad, size, face, align=align, leading=1.22)
            for t, w in zip(row, widths, strict=True)
        ]
        height = max(block.height for block in blocks) + 1.4 * pad
        if not number:
            shapes.append(Path(rectangle(Box(0, 0, width, height)), style.colours.wash))
        shapes += [block.at(sum(widths[:n]) + pad, y + 0.7 * pad) for n, block in enumerate(blocks)]
        y += height
        shapes.append(line((0, y), (width, y), style.colours.rule, style.lines.fine))
    return Page(width, y, shapes)


def blank_line(
    style: Style, label: str, box: Box, size: float, ink: Ink | None = None
) -> list[Shape]:
    """A label, and a line to write on."""
    start = box.x + min(style.type.width(label, size, "bold"), box.width * 0.7) + 1.5
    return [
        style.type.line(label, box.x, box.bottom - 0.6, size, "bold", ink, within=box.width * 0.7),
        line((start, box.bottom), (box.right, box.bottom), style.colours.text, style.lines.fine),
    ]
