"""A file → its pages as grey pixels, one at a time."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.scanning.formats import PDF, PLAIN_PIXELS
from generator.scanning.pixels import Grey

if TYPE_CHECKING:
    from PIL.Image import Image

ENOUGH = 2000
"""Pixels along the longer side. A picture with twice as many is reduced."""
RENDERED = 2400


class Stack(NamedTuple):
    pages: int
    pixels: Callable[[int], Grey]
    """Of one page, counted from 0. It raises BoardpressError if that page cannot be had."""


@contextmanager
def opened(data: bytes) -> Iterator[Stack]:
    opener = _pdf if PDF.match(data) else _plain if PLAIN_PIXELS.match(data) else _encoded
    with opener(data) as stack:
        if stack.pages > limits.PAGES_IN_A_STACK:
            raise BoardpressError(Message("too-many-pages", most=limits.PAGES_IN_A_STACK))
        yield stack


def _too_many_pixels() -> BoardpressError:
    return BoardpressError(Message("picture-too-large", most=limits.PICTURE_PIXELS // 1_000_000))


def _check_size(width: int, height: int) -> None:
    if width * height > limits.PICTURE_PIXELS:
        raise _too_many_pixels()


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """Decoders raise errors of many kinds on a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except BoardpressError:
        raise
    except ImportError:
        raise BoardpressError(Message("picture-kind-unknown-here")) from None
    except Exception as error:
        if type(error).__name__ == "DecompressionBombError":
            raise _too_many_pixels() from None
        raise BoardpressError(Message("picture-damaged")) from None


@contextmanager
def _plain(data: bytes) -> Iterator[Stack]:
    def pixels(_: int) -> Grey:
        header = PLAIN_PIXELS.match(data)
        assert header
        width, height = map(int, header.groups())
        _check_size(width, height)
        with _refusing_damage():
            return np.frombuffer(data, np.uint8, offset=header.end()).reshape(height, width)

    yield Stack(1, pixels)


@contextmanager
def _pdf(data: bytes) -> Iterator[Stack]:
    import pypdfium2

    def pixels(number: int) -> Grey:
        # An open document keeps every picture that it has shown, so each page opens it afresh.
        with _refusing_damage(), closing(pypdfium2.PdfDocument(data)) as document:
            page = document[number]
            for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                _check_size(*picture.get_px_size())
            bitmap = page.render(RENDERED / max(page.get_size()), grayscale=True)
            return np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)

    with _refusing_damage(), closing(pypdfium2.PdfDocument(data)) as document:
        pages = len(document)
    yield Stack(pages, pixels)


def _learn_heic() -> None:
    """pi-heif is installed only where it has a wheel. Elsewhere a user may add pillow-heif."""
    library = next(filter(find_spec, ("pi_heif", "pillow_heif")), None)
    if library is None:
        raise BoardpressError(Message("heic-not-installed"))
    import_module(library).register_heif_opener()


@contextmanager
def _encoded(data: bytes) -> Iterator[Stack]:
    with _refusing_damage():
        from PIL import Image

        if data[4:8] == b"ftyp":
            _learn_heic()
        image = Image.open(io.BytesIO(data))
        # The further frames of other formats are previews, depth maps or films.
        pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1

    def pixels(number: int) -> Grey:
        with _refusing_damage():
            if number:
                image.seek(number)
            _check_size(*image.size)
            factor = max(1, max(image.size) // ENOUGH)
            image.draft("L", (image.width // factor, image.height // factor))
            grey = _grey(image)
            return np.asarray(grey.reduce(max(1, max(grey.size) // ENOUGH)))

    with image:
        yield Stack(pages, pixels)


def _grey(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 257).convert("L")
    grey = image.convert("L")
    if "A" in image.getbands():
        grey.paste(255, mask=image.getchannel("A").point(lambda alpha: 255 - alpha))
    return grey
