"""Documents as PDF, for an office printer. press.py builds on it."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.fonts import Font, fira_folder, font_at
from generator.drawing.shapes import POINT, Document, Group, Ink, Page, Path, Shape, Text, rectangle

OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
FORM_REACH = 10_000


def texts(shapes: Sequence[Shape]) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group):
            yield from texts(shape.shapes)


class Painter:
    """Paints in millimetres, with y pointing down."""

    def __init__(self, document: Document) -> None:
        self.document, self.buffer = document, io.BytesIO()
        rl_config.useA85 = 0
        first = next((text for page in document.pages for text in texts(page.shapes)), None)
        # Left to itself, reportlab lists Helvetica in every file without embedding it.
        font = (first.font if first else _any_font()).loaded
        self.canvas = Canvas(
            self.buffer,
            invariant=1,
            pageCompression=1,
            initialFontName=font.fontName,  # type: ignore[arg-type]
            pdfVersion=self.version,
        )
        self.forms: dict[tuple[int, float], str] = {}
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

    def fill(self, ink: Ink) -> None:
        self.canvas.setFillColorRGB(*(part / 255 for part in ink.rgb))

    def stroke(self, ink: Ink, width: float) -> None:
        self.canvas.setStrokeColorRGB(*(part / 255 for part in ink.rgb))
        self.canvas.setLineWidth(width)

    def shapes(self, shapes: Sequence[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Path):
                self.path(shape)
            elif isinstance(shape, Text):
                self.text(shape)
            else:
                self.group(shape)

    def _outline(self, path: Path, painting: str) -> None:
        # Writing the operators directly is several times faster than reportlab's path object.
        steps = (
            " ".join([*(f"{value:.3f}" for value in values), OPERATORS[kind]])
            for kind, values in path.segments
        )
        self.canvas.addLiteral(" ".join([*steps, painting]))

    def path(self, path: Path) -> None:
        if not path.segments or not (path.fill or path.stroke):
            return
        if path.fill:
            self.fill(path.fill)
        if path.stroke:
            self.stroke(path.stroke, path.width)
            dashes = " ".join(f"{length:.3f}" for length in path.dash)
            self.canvas.addLiteral(f"1 J 1 j [{dashes}] 0 d")
        self._outline(path, "f" if not path.stroke else "B" if path.fill else "S")

    def text(self, text: Text) -> None:
        self.fill(text.fill)
        self.letters(text)

    def letters(self, text: Text) -> None:
        run = self.canvas.beginText()
        run.setFont(text.font.loaded.fontName, text.size)
        run.setTextTransform(POINT, 0, 0, -POINT, text.x, text.y)
        run.textOut(text.text)
        self.canvas.drawText(run)

    def group(self, group: Group) -> None:
        canvas = self.canvas
        if not (
            group.x or group.y or group.angle or group.clip or group.repeated or group.scale != 1
        ):
            self.shapes(group.shapes)
            return
        canvas.saveState()
        canvas.translate(group.x, group.y)
        if group.angle:
            canvas.rotate(group.angle)
        if group.scale != 1:
            canvas.scale(group.scale, group.scale)
        if group.clip:
            self._outline(Path(rectangle(group.clip)), "W n")
        outer, self.scale = self.scale, self.scale * group.scale
        self.repeat(group.shapes) if group.repeated else self.shapes(group.shapes)
        self.scale = outer
        canvas.restoreState()

    def repeat(self, shapes: Sequence[Shape]) -> None:
        key = (id(shapes), round(self.scale, 4))
        if key not in self.forms:
            self.forms[key] = f"art{len(self.forms)}"
            self.canvas.beginForm(self.forms[key], -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
            self.shapes(shapes)
            self.canvas.endForm()
        self.canvas.doForm(self.forms[key])


def _any_font() -> Font:
    return font_at(fira_folder() / "FiraSans-Regular.ttf")


def to_pdf(document: Document) -> bytes:
    return Painter(document).pdf()
