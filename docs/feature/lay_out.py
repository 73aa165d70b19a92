"""A two-page feature, from a kit and nothing else: python lay_out.py KIT feature.pdf

It does what a designer would do in a layout program: place the parts, and set the copy.
"""

import io
import re
import sys
from importlib.resources import files
from pathlib import Path
from xml.sax.saxutils import escape

import pypdfium2
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

PAGE, HEIGHT = 210, 280
PURPLE, ORANGE, INK, WHITE = "#5f259f", "#dc4405", "#1b1c26", "#ffffff"


class Spread:
    """Lengths are millimetres from the top left corner."""

    def __init__(self, kit: Path) -> None:
        self.kit, self.buffer = kit, io.BytesIO()
        self.parts: list[tuple[str, float, float, float]] = []
        for face in ("Regular", "SemiBold", "Black"):
            font = files("fontpkg_fira_sans") / "files" / f"FiraSans-{face}.ttf"
            registerFont(TTFont(face, str(font)))
        self.canvas = Canvas(self.buffer, (2 * PAGE * mm, HEIGHT * mm), initialFontName="Regular")

    def ground(self, x: float, y: float, width: float, height: float) -> None:
        self.canvas.setFillColor(PURPLE)
        self.canvas.rect(x * mm, (HEIGHT - y - height) * mm, width * mm, height * mm, 0, 1)

    def text(
        self, words: str, x: float, y: float, width: float, size: float, face: str, ink: str = INK
    ) -> None:
        leading = size * (1.05 if size > 20 else 1.25)
        style = ParagraphStyle("", fontName=face, fontSize=size, leading=leading, textColor=ink)
        paragraph = Paragraph(escape(words), style)
        _, depth = paragraph.wrap(width * mm, HEIGHT * mm)
        paragraph.drawOn(self.canvas, x * mm, (HEIGHT - y) * mm - depth)

    def place(self, part: str, x: float, y: float, width: float = 0) -> None:
        """At its own size, unless a width is given."""
        self.parts.append((part, x, y, width))

    def save(self, path: Path) -> None:
        self.canvas.save()
        document = pypdfium2.PdfDocument(self.buffer.getvalue())
        page = document[0]
        for part, x, y, width in self.parts:
            source = pypdfium2.PdfDocument((self.kit / f"{part}.pdf").read_bytes())
            across, down = source[0].get_size()
            scale = width * mm / across or 1
            placed = source.page_as_xobject(0, document).as_pageobject()
            matrix = pypdfium2.PdfMatrix().scale(scale, scale)
            placed.transform(matrix.translate(x * mm, (HEIGHT - y) * mm - down * scale))
            page.insert_obj(placed)
        page.gen_content()
        document.save(path)


def lay_out(kit: Path, path: Path) -> None:
    copy = (kit / "four-steps.md").read_text("utf-8").replace("\\", "")
    title, standfirst = re.findall(r"^# (.*)\n\n\*(.*)\*", copy, re.MULTILINE)[0]
    goal, setup, *steps = re.findall(r"^## (.*)\n\n(.*)", copy, re.MULTILINE)
    spread = Spread(kit)

    spread.ground(0, 0, PAGE, 74)
    spread.text(title, 14, 9, 100, 54, "Black", WHITE)
    spread.text(standfirst, 14, 57, 100, 12.5, "SemiBold", WHITE)
    spread.place("dark/heroes/black-queen", 104, 14, 52)
    spread.place("dark/heroes/white-queen", 152, 14, 52)
    spread.place("diagrams/guide-won-game", 14, 81, 72)
    spread.text(goal[0], 93, 79, 103, 20, "Black", ORANGE)
    spread.text(goal[1], 93, 88.5, 103, 13, "SemiBold")
    spread.place("diagrams/guide-about", 93, 104)
    spread.place("diagrams/guide-key", 93, 112)
    for number, (name, (heading, words)) in enumerate(
        zip(("move", "capture", "rescue", "win"), steps, strict=True)
    ):
        x, y = 14 + 94 * (number % 2), 143 + 62 * (number // 2)
        spread.text(f"{number + 1}  {heading}", x, y, 88, 18, "Black", ORANGE)
        spread.place(f"diagrams/idea-{name}", x, y + 9, 57)
        spread.text(words, x + 60, y + 8, 31, 9.5, "Regular")

    spread.ground(PAGE, 0, PAGE, 232)
    spread.place("dark/board-bare", PAGE + 13, 22)
    spread.text(setup[0], PAGE + 14, 9, 60, 18, "Black", WHITE)
    spread.text(setup[1], PAGE + 14, 18, 52, 9.5, "Regular", WHITE)
    spread.place("dark/heroes/black-guard", PAGE + 166, 7, 36)
    spread.place("counters", PAGE + 14, 238)
    credit = (kit / "credit.txt").read_text("utf-8")
    spread.text(credit, PAGE + 150, 240, 46, 7.5, "Regular")
    spread.save(path)


if __name__ == "__main__":
    lay_out(*map(Path, sys.argv[1:]))
