"""Documents as PDF/X-1a:2003. Every use of reportlab's private names is in this file."""

from cmath import rect
from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import md5
from math import radians
from typing import Any, NamedTuple

from reportlab.lib.colors import CMYKColorSep
from reportlab.pdfbase import pdfdoc

from generator.base.errors import BoardpressError, unknown
from generator.drawing.shapes import (
    POINT,
    Box,
    Document,
    Group,
    Ink,
    Page,
    Path,
    Shape,
    SpotColour,
    Text,
    line,
)
from generator.drawing.theme import MOST_INK, THINNEST
from generator.render.grounds import Grounds, Placing
from generator.render.pdf import Painter

# Conditions in the ICC's registry, which PDF/X-1a lets a file name without embedding a profile.
CONDITIONS = {
    "FOGRA39": "Offset printing on coated paper, ISO 12647-2:2004",
    "FOGRA47": "Offset printing on uncoated white paper, ISO 12647-2:2004",
    "FOGRA51": "Offset printing on premium coated paper, ISO 12647-2:2013",
    "FOGRA52": "Offset printing on wood-free uncoated paper, ISO 12647-2:2013",
    "CGATS TR 001": "SWOP web offset printing on coated paper",
    "CGATS TR 006": "GRACoL sheet-fed offset printing on coated paper",
    "JC200103": "Japan Color 2001 offset printing on coated paper",
}
MARK_GAP, MARK_LENGTH = 1.0, 5.0
BLACK = Ink((0, 0, 0), (0, 0, 0, 100))
PAPER = Ink((255, 255, 255), (0, 0, 0, 0))
REGISTRATION = Ink((0, 0, 0), (100,) * 4, SpotColour("All", (100,) * 4))
"""PDF's name for every plate, spot colours included. Only for marks, which are trimmed off."""
# In points: the sizes that survive plates which are slightly out of register.
DISPLAY_TYPE, SMALLEST_REVERSED, THINNEST_IN_REGISTER = 12.0, 6.0, 0.5
MOST_GROWTH = 1.25
"""Reversed type that grew by more would leave the shape that it stands on."""


class Press(NamedTuple):
    bleed: float
    condition: str


def find_condition(name: str) -> str:
    for condition in CONDITIONS:
        if condition.replace(" ", "") == name.upper().replace(" ", ""):
            return condition
    raise BoardpressError(unknown("condition", name, CONDITIONS))


class _Info(pdfdoc.PDFInfo):
    made: datetime

    def format(self, document: Any) -> Any:
        date = self.made.strftime("D:%Y%m%d%H%M%S+00'00'")
        entries = {
            "Title": self.title,
            "Creator": "boardpress",
            "Producer": "ReportLab",
            "CreationDate": date,
            "ModDate": date,
            "GTS_PDFXVersion": "PDF/X-1a:2003",
        }
        strings: dict[str, Any] = {key: pdfdoc.PDFString(text) for key, text in entries.items()}
        return pdfdoc.PDFDictionary(strings | {"Trapped": pdfdoc.PDFName("False")}).format(document)


class PressPainter(Painter):
    version = (1, 4)

    def __init__(self, document: Document, press: Press) -> None:
        self.press = press
        self.grounds, self.placing = Grounds(PAPER), Placing()
        self.slug = press.bleed + 2 * MARK_GAP + MARK_LENGTH
        super().__init__(document._replace(pages=[self._marked(page) for page in document.pages]))

    def _marked(self, page: Page) -> Page:
        """The page, cut off at the bleed, with crop marks beyond it."""
        bleed, width, height = self.press.bleed, page.width, page.height
        near, far = bleed + MARK_GAP, bleed + MARK_GAP + MARK_LENGTH
        marks = [
            line(a, b, REGISTRATION, THINNEST * POINT)
            for x, dx in ((0, -1), (width, 1))
            for y, dy in ((0, -1), (height, 1))
            for a, b in (
                ((x + dx * near, y), (x + dx * far, y)),
                ((x, y + dy * near), (x, y + dy * far)),
            )
        ]
        art = Group(page.shapes, clip=Box(0, 0, width, height).inset(-bleed))
        return page._replace(shapes=[art, *marks])

    def begin_page(self, page: Page) -> None:
        def box(outset: float) -> tuple[float, float, float, float]:
            area = Box(self.slug, self.slug, page.width, page.height).inset(-outset)
            return area.x / POINT, area.y / POINT, area.right / POINT, area.bottom / POINT

        super().begin_page(Page(page.width + 2 * self.slug, page.height + 2 * self.slug, ()))
        self.grounds = Grounds(PAPER)
        self.canvas.setTrimBox(box(0))
        self.canvas.setBleedBox(box(self.press.bleed))
        self.canvas.translate(self.slug, self.slug)

    def finish(self) -> None:
        document: Any = self.canvas._doc  # type: ignore[attr-defined]
        document.info = _Info()
        document.info.made = self.date or datetime.now(UTC)
        document.info.title = self.document.title
        # The file's identifier is otherwise the same for every repeatable file.
        document.updateSignature(md5(self.document.title.encode(), usedforsecurity=False).digest())
        intent = {
            "Type": pdfdoc.PDFName("OutputIntent"),
            "S": pdfdoc.PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": pdfdoc.PDFString(self.press.condition),
            "OutputCondition": pdfdoc.PDFString(CONDITIONS[self.press.condition]),
            "Info": pdfdoc.PDFString(CONDITIONS[self.press.condition]),
            "RegistryName": pdfdoc.PDFString("http://www.color.org"),
        }
        catalog = document.Catalog
        # reportlab silently drops any catalog entry that is not on this list.
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
        catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])

    def colour(self, ink: Ink, *, stroke: bool) -> str:
        if not ink.spot:
            return " ".join([*(f"{part / 100:.4f}" for part in ink.cmyk), "K" if stroke else "k"])
        cyan, magenta, yellow, black = (part / 100 for part in ink.spot.cmyk)
        plate = CMYKColorSep(cyan, magenta, yellow, black, spotName=ink.spot.name)
        name = self.canvas._checkSeparation(plate)  # type: ignore[attr-defined]
        space, strength = ("CS", "SCN") if stroke else ("cs", "scn")
        return f"/{name} {space} {ink.tint / 100:.4f} {strength}"

    def group(self, group: Group) -> None:
        outer = self.placing
        factor = outer.factor * rect(group.scale, radians(group.angle))
        self.placing = Placing(outer.on_page(complex(group.x, group.y)), factor)
        super().group(group)
        self.placing = outer

    def path(self, path: Path) -> None:
        self.grounds.add(path, self.placing)
        # A line of no ink is reversed out of its ground, and fills in as easily.
        least = THINNEST_IN_REGISTER if path.stroke and len(path.stroke.plates) != 1 else THINNEST
        super().path(path._replace(width=max(path.width, 1.02 * least * POINT / self.scale)))

    def text(self, text: Text) -> None:
        size, middle = text.size * self.scale, text.y - 0.35 * text.size * POINT
        grounds = [
            self.grounds.under(self.placing.on_page(complex(text.x + share * text.width, middle)))
            for share in (0.5, 0.1, 0.9)
        ]
        ink = _type_ink(text.fill, size, grounds[0])
        if ink == PAPER and len(grounds[0].plates) > 1 and size < SMALLEST_REVERSED:
            text = _grown(text, min(MOST_GROWTH, SMALLEST_REVERSED / size))
        self.canvas.saveState()
        self.canvas.addLiteral(self.colour(ink, stroke=False))
        if ink == BLACK and all(sum(ground.plates) + 100 <= MOST_INK for ground in grounds):
            self.canvas.setFillOverprint(True)
            self.canvas.setOverprintMask(True)
        self.letters(text)
        self.canvas.restoreState()

    def repeat(self, shapes: Sequence[Shape]) -> None:
        """reportlab gives a form no graphics states, so overprinting would be lost in one."""
        self.shapes(shapes)


def _type_ink(wanted: Ink, size: float, ground: Ink) -> Ink:
    """Display type keeps its colour. Smaller type is one solid ink or none, to stay sharp."""
    if not wanted.spot and wanted.cmyk == BLACK.cmyk:
        return BLACK
    if size >= DISPLAY_TYPE:
        return wanted
    if wanted.brightness > ground.brightness:
        return PAPER
    return wanted if wanted.plates == [100] else BLACK


def _grown(text: Text, factor: float) -> Text:
    """About its middle."""
    x = text.x - text.width * (factor - 1) / 2
    y = text.y + 0.35 * text.size * POINT * (factor - 1)
    return text._replace(x=x, y=y, size=text.size * factor)


def to_press_pdf(document: Document, press: Press) -> bytes:
    return PressPainter(document, press).pdf()
