"""The score sheet on paper. score_sheet/layout.py says where its boxes are."""

from itertools import count

from generator.art import art_for, motifs
from generator.documents.play.scoresheet_help import Help
from generator.documents.play.scoresheet_table import LINE, table
from generator.drawing.bitmaps import bitmap
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Ink, Page, Path, Shape, line, rectangle
from generator.drawing.style import LARGE_TYPE, SMALL_TYPE, Style
from generator.editions import Edition
from generator.score_sheet.codes import Names, PageId, write_codes
from generator.score_sheet.layout import HELP_PAGE, PageLayout, code_boxes, frame_on

LEAST_ROWS = 60
NO_NAMES = Names()
BLACK, WHITE = Ink((0, 0, 0), (0, 0, 0, 100)), Ink((255, 255, 255), (0, 0, 0, 0))
QUESTIONS = {"first": "who-began", "winner": "result", "ending": "how-ended"}


class ScoreSheet:
    """Unless `pages` is given, it has a continuation page, and more if it is short of rows."""

    def __init__(
        self,
        edition: Edition,
        style: Style,
        paper: Paper,
        names: Names = NO_NAMES,
        pages: int | None = None,
        occasion: str = "",
    ) -> None:
        self.occasion = occasion
        """Such as a club's round."""
        self.edition, self.style, self.paper, self.names = edition, style, paper, names
        self.type, self.say = style.type, style.words("pages")
        self.frame, self.zoom = frame_on(paper, style.large_print)
        self.left = (paper.width - self.frame.width * self.zoom) / 2
        self.top = (paper.height - self.frame.height * self.zoom) / 2
        self.size = LARGE_TYPE if style.large_print else 9.5
        numbers = [*range(1, (pages or self._usual_pages()) + 1), *[HELP_PAGE] * style.large_print]
        self.layouts = [self._layout(number) for number in numbers]

    def _layout(self, page: int) -> PageLayout:
        return PageLayout(self.frame, self.edition.notation, page)

    def _usual_pages(self) -> int:
        least = LEAST_ROWS * self.edition.notation.moves_per_row
        return next(page for page in count(2) if self._layout(page).moves[-1][0].ply >= least)

    def on_paper(self, box: Box) -> Box:
        x, y, width, height = (length * self.zoom for length in box)
        return Box(self.left + x, self.top + y, width, height)

    def pages(self) -> list[Page]:
        return [self._page(layout) for layout in self.layouts]

    def _page(self, layout: PageLayout) -> Page:
        edition = self.edition
        codes = write_codes(
            PageId(self.frame, edition.game_key, edition.name, layout.page), self.names
        )
        shapes = [
            *self._masthead(layout),
            *(shape for field in layout.fields.items() for shape in self._field(*field)),
            *(shape for block in layout.blocks for shape in table(block, self.style, self.size)),
            *Help(edition, self.style, layout, self.size).shapes(),
            *self._questions(layout),
            self.type.fitted(
                edition.credit,
                layout.foot.foot(2.6)[0],
                SMALL_TYPE,
                ink=self.style.colours.quiet,
                align="centre",
                leading=1.05,
                down=1,
            ),
            *map(_code, codes, code_boxes(self.frame)),
        ]
        content = Group(shapes, self.left, self.top, self.zoom)
        return Page(self.paper.width, self.paper.height, [content])

    def _masthead(self, layout: PageLayout) -> list[Shape]:
        style, colours = self.style, self.style.colours
        inside = layout.masthead.inset(3.5, 1.6)
        emblem, words = inside.left(inside.height, 3.5)
        kicker, below = words.top(5.2)
        heading, folio = below.left(below.width * 0.7, 2)
        above = " · ".join(filter(None, [self.edition.full_title, style.title, self.occasion]))
        kicker_ink = colours.on_band if colours.band.is_light else colours.gold
        title = self.say("scoresheet-help" if layout.page == HELP_PAGE else "scoresheet")
        page = "" if layout.page == HELP_PAGE else self.say("scoresheet-page", page=layout.page)
        return [
            style.panel(layout.masthead, colours.band, 2.5),
            motifs.placed(art_for(self.edition, style).emblem(), *emblem.centre, emblem.height / 2),
            self.type.fitted(above, kicker, self.size, "bold", kicker_ink, leading=1.02, down=0.6),
            self.type.label(title, heading, 21, "display", colours.on_band, "left"),
            self.type.label(page, folio, max(self.size, 11), "bold", colours.on_band, "right"),
        ]

    def _field(self, field: str, box: Box) -> list[Shape]:
        label, baseline = self.say(field), box.bottom - 1.6
        most = box.width * 0.6
        blank = box.left(min(self.type.width(label, self.size, "bold"), most), 1.5)[1]
        name, colours = self.names.by_field.get(field, ""), self.style.colours
        return [
            self.type.line(label, box.x, baseline, self.size, "bold", within=most),
            self.type.line(name, blank.x + 1, baseline, max(self.size, 12), within=blank.width - 1),
            line((blank.x, baseline + 0.9), (blank.right, baseline + 0.9), colours.quiet, LINE),
        ]

    def _questions(self, layout: PageLayout) -> list[Shape]:
        if not layout.ticks:
            return []
        colours = self.style.colours
        shapes: list[Shape] = [self.style.panel(layout.result, colours.wash, 2)]
        for question, box in layout.questions.items():
            text = self.say(QUESTIONS[question])
            shapes.append(self.type.label(text, box, self.size, "bold", align="left"))
        for question, answer, box, label in layout.ticks:
            text = self.say(answer if question == "first" else f"tick-{answer}")
            shapes.append(Path(rectangle(box, 0.6), colours.paper, colours.grid, 1.5 * LINE))
            shapes.append(self.type.label(text, label, self.size, align="left"))
        return shapes


def _code(data: bytes, box: Box) -> Shape:
    """A QR code, black on white whatever the theme."""
    import segno

    # The smallest size has no alignment pattern, which a tilted code needs.
    version = 2 if len(data) <= 26 else None
    matrix = segno.make_qr(data, version=version, mode="byte").matrix
    return Group([Path(rectangle(box), WHITE), bitmap(matrix, box, BLACK)])
