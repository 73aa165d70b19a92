"""Pages as PNG, by way of the PDF, so that the two cannot differ."""

import io

import pypdfium2

from generator import limits
from generator.drawing.shapes import Document, Page
from generator.errors import BoardpressError
from generator.render.pdf import to_pdf

INCH = 25.4


def to_png(page: Page, dpi: float) -> bytes:
    width, height = (max(1, round(side * dpi / INCH)) for side in (page.width, page.height))
    if width * height > limits.PNG_PIXELS:
        most = int(dpi * (limits.PNG_PIXELS / (width * height)) ** 0.5)
        raise BoardpressError(
            f"At {dpi:g} dpi the picture would be {width} × {height} pixels, and the limit is "
            f"{limits.PNG_PIXELS // 10**6} million. Use --dpi {most} or less, or a PDF."
        )
    pdf = pypdfium2.PdfDocument(to_pdf(Document("", [page])))
    try:
        image = pdf[0].render(scale=dpi / 72).to_pil()
    finally:
        pdf.close()
    buffer = io.BytesIO()
    # pdfium rounds sizes up, which would make an 85 mm figure a pixel too wide.
    image.crop((0, 0, width, height)).save(buffer, "PNG", dpi=(dpi, dpi))
    return buffer.getvalue()
