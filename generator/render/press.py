"""Documents as PDF/X-1a:2003. Every use of reportlab's private names is in this file."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import md5
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from generator.drawing.shapes import POINT, Box, Document, Group, Ink, Page, Shape, Text, line
from generator.drawing.theme import THINNEST
from generator.errors import BoardpressError, unknown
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
        self.slug = press.bleed + 2 * MARK_GAP + MARK_LENGTH
        super().__init__(document._replace(pages=[self._marked(page) for page in document.pages]))

    def _marked(self, page: Page) -> Page:
        """The page, cut off at the bleed, with crop marks beyond it."""
        bleed, width, height = self.press.bleed, page.width, page.height
        near, far = bleed + MARK_GAP, bleed + MARK_GAP + MARK_LENGTH
        marks = [
            line(a, b, BLACK, THINNEST * POINT)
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
        return " ".join([*(f"{part / 100:.4f}" for part in ink.cmyk), "K" if stroke else "k"])

    def line_width(self, width: float) -> float:
        return max(width, 1.02 * THINNEST * POINT / self.scale)

    def text(self, text: Text) -> None:
        """Text is on one plate, so that it stays sharp: overprinting black, or bare paper."""
        self.canvas.saveState()
        self.canvas.addLiteral(self.colour(PAPER if text.fill.is_light else BLACK, stroke=False))
        if not text.fill.is_light:
            self.canvas.setFillOverprint(True)
            self.canvas.setOverprintMask(True)
        self.letters(text)
        self.canvas.restoreState()

    def repeat(self, shapes: Sequence[Shape]) -> None:
        """reportlab gives a form no graphics states, so overprinting would be lost in one."""
        self.shapes(shapes)


def to_press_pdf(document: Document, press: Press) -> bytes:
    return PressPainter(document, press).pdf()
