"""What a printer, a phone and a copier do to a page. All pictures are grey."""

import numpy as np
import pypdfium2
from numpy.random import Generator
from PIL import Image, ImageFilter

from generator.drawing.shapes import POINT, Box
from generator.scanning.straightening import corners_of, perspective
from simulated.writers import PER_MM

SMOOTH = Image.Resampling.BILINEAR


def printed(pdf: bytes, page: int = 0) -> Image.Image:
    picture: Image.Image = pypdfium2.PdfDocument(pdf)[page].render(PER_MM * POINT).to_pil()
    return picture.convert("L")


def curled(page: Image.Image, chance: Generator, millimetres: float) -> Image.Image:
    """The middle bulges, and the corners stay."""
    lift = PER_MM * millimetres * chance.choice([-1, 1], 2) * (0.5, 1)

    def moved(x: int, y: int) -> list[float]:
        bulge = np.sin(np.pi * x / page.width) * np.sin(np.pi * y / page.height * 1.5)
        return [x + lift[0] * bulge, y + lift[1] * bulge]

    step = 64
    mesh = [
        (
            (x, y, x + step, y + step),
            [*moved(x, y), *moved(x, y + step), *moved(x + step, y + step), *moved(x + step, y)],
        )
        for x in range(0, page.width, step)
        for y in range(0, page.height, step)
    ]
    return page.transform(page.size, Image.Transform.MESH, mesh, SMOOTH, fillcolor=255)


def tilted(page: Image.Image, chance: Generator) -> Image.Image:
    """Lying on a desk, seen from somewhere above it."""
    size = np.array(page.size) * 1.2
    inward = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) * chance.uniform(0.02, 0.12, (4, 2))
    seen = np.array(corners_of(Box(0, 0, *size))) + inward * size
    matrix = perspective(seen, np.array(corners_of(Box(0, 0, *page.size)), float))
    return page.transform(
        (int(size[0]), int(size[1])),
        Image.Transform.PERSPECTIVE,
        matrix.ravel()[:8].tolist(),
        SMOOTH,
        fillcolor=int(chance.uniform(50, 230)),
    )


def badly_lit(page: Image.Image, chance: Generator, blur: float) -> Image.Image:
    """Dim, with the edge of a shadow across it, a little out of focus, and grainy."""
    y, x = np.mgrid[-1:1:60j, -1:1:60j]
    side = np.tanh(12 * (chance.normal() * x + chance.normal() * y + chance.uniform(-0.5, 0.5)))
    light = chance.uniform(0.65, 0.95) * (1 - chance.uniform(0, 0.22) * (1 + side))
    lamp = Image.fromarray(light.astype(np.float32)).resize(page.size, SMOOTH)
    pixels = np.asarray(page.filter(ImageFilter.GaussianBlur(blur))) * np.asarray(lamp)
    pixels += chance.standard_normal(pixels.shape, np.float32) * chance.uniform(1, 5)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def without_greys(page: Image.Image, threshold: float) -> Image.Image:
    return page.point([255 * (level > threshold) for level in range(256)])


def photographed(page: Image.Image, chance: Generator) -> Image.Image:
    seen = tilted(curled(page, chance, chance.uniform(0, 2)), chance)
    lit = badly_lit(seen, chance, chance.uniform(0.5, 1.3))
    return lit.rotate(90 * int(chance.integers(4)), expand=True)


def copied(page: Image.Image, chance: Generator) -> Image.Image:
    """Askew, and in pure black and white."""
    askew = page.rotate(chance.uniform(-1.5, 1.5) + 180 * chance.integers(2), SMOOTH, fillcolor=255)
    return without_greys(askew, chance.uniform(160, 190)).convert("1")
