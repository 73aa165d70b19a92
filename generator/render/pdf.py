"""Documents as PDF, for an office printer. press.py builds on it."""

import io
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from math import cos, radians, sin

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.base.errors import BoardpressError
from generator.base.messages import Message, spoken
from generator.drawing.fonts import Font
from generator.drawing.shapes import (
    POINT,
    Document,
    Group,
    Ink,
    Page,
    Path,
    Segment,
    Shape,
    Text,
    rectangle,
)
from generator.render.pdf_fonts import NO_FONT, EmbeddedFont

# Operators are written directly, which is several times faster than reportlab's own methods.
OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f " * 6 + "c", "Z": "h"}
FORM_REACH = 10_000


def _outline(segments: Sequence[Segment]) -> str:
    return " ".join([OPERATORS[kind] % values for kind, values in segments])


def texts(shapes: Sequence[Shape]) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group):
            yield from texts(shape.shapes)


def source_date() -> datetime | None:
    """The date that repeatable builds ask for. reportlab reads it too, and fails on a bad one."""
    text = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    if not re.fullmatch("[0-9]{0,11}", text):
        raise BoardpressError(Message("bad-source-date", text=text[:40]))
    return datetime.fromtimestamp(int(text), UTC) if text else None


class Painter:
    """Paints in millimetres, with y pointing down."""

    def __init__(self, document: Document) -> None:
        self.document, self.buffer = document, io.BytesIO()
        self.date = source_date()
        rl_config.useA85 = 0
        self.canvas = Canvas(
            self.buffer,
            invariant=1,
            pageCompression=1,
            initialFontName=NO_FONT,  # type: ignore[arg-type]
            pdfVersion=self.version,
            lang=spoken().code,
        )
        self.forms: dict[tuple[int, float], str] = {}
        self.fonts: dict[Font, EmbeddedFont] = {}
        self.scale = 1.0

    version = (1, 6)

    def pdf(self) -> bytes:
        canvas = self.canvas
        canvas.setTitle(self.document.title)
        canvas.setCreator("boardpress")
        canvas.setAuthor("")
        canvas.setSubject("")
        uses = Counter(id(page.shapes) for page in self.document.pages)
        for number, page in enumerate(self.document.pages):
            self.begin_page(page)
            for place, title in enumerate(page.bookmarks):
                canvas.bookmarkPage(f"{number}.{place}")
                canvas.addOutlineEntry(title, f"{number}.{place}")
            self.group(Group(page.shapes, repeated=uses[id(page.shapes)] > 1))
            canvas.showPage()
        for font in self.fonts.values():
            font.add_to(canvas._doc)  # type: ignore[attr-defined]
        self.finish()
        canvas.save()
        return self.buffer.getvalue()

    def begin_page(self, page: Page) -> None:
        self.canvas.setPageSize((page.width / POINT, page.height / POINT))
        self.canvas.transform(1 / POINT, 0, 0, -1 / POINT, 0, page.height / POINT)

    def finish(self) -> None:
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        if any(page.bookmarks for page in self.document.pages):
            self.canvas.showOutline()

    def colour(self, ink: Ink, *, stroke: bool) -> str:
        return "{:.4f} {:.4f} {:.4f} ".format(*(part / 255 for part in ink.rgb)) + (
            "RG" if stroke else "rg"
        )

    def line_width(self, width: float) -> float:
        return width

    def shapes(self, shapes: Sequence[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Path):
                self.path(shape)
            elif isinstance(shape, Text):
                self.text(shape)
            else:
                self.group(shape)

    def path(self, path: Path) -> None:
        steps = [self.colour(path.fill, stroke=False)] if path.fill else []
        if path.stroke:
            dashes = " ".join(f"{length:.3f}" for length in path.dash)
            pen = f"{self.line_width(path.width):.4f} w 1 J 1 j [{dashes}] 0 d"
            steps += [self.colour(path.stroke, stroke=True), pen]
        if steps and path.segments:
            painting = "f" if not path.stroke else "B" if path.fill else "S"
            self.canvas.addLiteral(" ".join([*steps, _outline(path.segments), painting]))

    def text(self, text: Text) -> None:
        self.canvas.addLiteral(self.colour(text.fill, stroke=False))
        self.letters(text)

    def letters(self, text: Text) -> None:
        if text.font not in self.fonts:
            self.fonts[text.font] = EmbeddedFont(text.font, f"F{len(self.fonts) + 1}")
        if text.text:
            self.canvas.addLiteral(self.fonts[text.font].operators(text))

    def group(self, group: Group) -> None:
        canvas = self.canvas
        if not (
            group.x or group.y or group.angle or group.clip or group.repeated or group.scale != 1
        ):
            self.shapes(group.shapes)
            return
        a, b = (group.scale * part(radians(group.angle)) for part in (cos, sin))
        canvas.addLiteral(f"q {a:.5f} {b:.5f} {-b:.5f} {a:.5f} {group.x:.3f} {group.y:.3f} cm")
        if group.clip:
            canvas.addLiteral(f"{_outline(rectangle(group.clip, group.rounding))} W n")
        outer, self.scale = self.scale, self.scale * group.scale
        self.repeat(group.shapes) if group.repeated else self.shapes(group.shapes)
        self.scale = outer
        canvas.addLiteral("Q")

    def repeat(self, shapes: Sequence[Shape]) -> None:
        key = (id(shapes), round(self.scale, 4))
        if key not in self.forms:
            self.forms[key] = f"art{len(self.forms)}"
            self.canvas.beginForm(self.forms[key], -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
            self.shapes(shapes)
            self.canvas.endForm()
        self.canvas.doForm(self.forms[key])


def to_pdf(document: Document) -> bytes:
    return Painter(document).pdf()
