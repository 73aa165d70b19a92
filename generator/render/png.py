"""Pages as PNG, by way of the PDF, so that the two cannot differ."""

import io

import png
import pypdfium2

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.drawing.shapes import Document, Page
from generator.render.pdf import to_pdf

INCH = 25.4


def to_png(page: Page, dpi: float, title: str = "") -> bytes:
    width, height = (max(1, round(side * dpi / INCH)) for side in (page.width, page.height))
    if width * height > limits.PNG_PIXELS:
        most = int(dpi * (limits.PNG_PIXELS / (width * height)) ** 0.5)
        raise BoardpressError(
            Message(
                "too-many-pixels",
                dpi=f"{dpi:g}",
                width=width,
                height=height,
                millions=limits.PNG_PIXELS // 10**6,
                most=most,
            )
        )
    pdf = pypdfium2.PdfDocument(to_pdf(Document("", [page])))
    try:
        bitmap = pdf[0].render(scale=dpi / 72, rev_byteorder=True, prefer_bgrx=False)
    finally:
        pdf.close()
    # pdfium rounds sizes up, which would make an 85 mm figure a pixel too wide.
    pixels, starts = (
        memoryview(bitmap.buffer).cast("B"),
        range(0, height * bitmap.stride, bitmap.stride),
    )
    per_metre = round(dpi * 1000 / INCH)
    writer = png.Writer(
        width,
        height,
        greyscale=False,
        x_pixels_per_unit=per_metre,
        y_pixels_per_unit=per_metre,
        unit_is_meter=True,
    )
    buffer = io.BytesIO()
    writer.write_packed(buffer, (pixels[start : start + 3 * width] for start in starts))
    return _with_title(buffer.getvalue(), title) if title else buffer.getvalue()


def _with_title(picture: bytes, title: str) -> bytes:
    """In an iTXt chunk, because tEXt holds only Latin-1."""
    header, *rest = png.Reader(bytes=picture).chunks()
    # After the keyword: not compressed, no language and no translated keyword.
    text = b"Title\0" + b"\0\0\0\0" + title.encode()
    buffer = io.BytesIO()
    png.write_chunks(buffer, [header, (b"iTXt", text), *rest])
    return buffer.getvalue()
