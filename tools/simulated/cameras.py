"""What a printer, a phone and a copier do to a page. All pictures are grey."""

import numpy as np
import pypdfium2
from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from generator.drawing.shapes import POINT, Box
from generator.scanning.straightening import corners_of, perspective
from simulated.writers import PER_MM, SMOOTH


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


def grain(size: tuple[int, int], chance: Generator) -> Image.Image:
    coarse = chance.integers(256, size=(size[1] // 2, size[0] // 2), dtype=np.uint8)
    return Image.fromarray(coarse).resize(size, SMOOTH)


def photocopied(page: Image.Image, chance: Generator) -> Image.Image:
    """A copy on a tired machine: thin lines break up, and there are specks."""
    soft = page.filter(ImageFilter.BoxBlur(chance.uniform(0.8, 1.6) * page.width / 1680))
    rough = np.asarray(soft) + (np.asarray(grain(page.size, chance), np.float32) - 128) * 0.25
    copy = without_greys(
        Image.fromarray(rough.clip(0, 255).astype(np.uint8)), chance.uniform(135, 200)
    )
    pen = ImageDraw.Draw(copy)
    for x, y in chance.random((chance.integers(1500), 2)) * page.size:
        pen.ellipse((x, y, x + chance.uniform(1, 3), y + chance.uniform(1, 3)), 0)
    return copy


def in_hard_shadow(page: Image.Image, chance: Generator, count: int = 3) -> Image.Image:
    """Of fingers and a phone, under one lamp."""
    light = Image.new("L", (page.width // 2, page.height // 2), 255)
    level, pen = int(chance.uniform(65, 170)), ImageDraw.Draw(light)
    for _ in range(count):
        ends = (chance.uniform(0.05, 0.95, (2, 2)) * light.size).ravel().tolist()
        pen.line(ends, level, int(light.width * chance.uniform(0.03, 0.2)))
    soft = light.filter(ImageFilter.BoxBlur(chance.uniform(0.5, 3)))
    return ImageChops.multiply(page, soft.resize(page.size, SMOOTH))


def creased(page: Image.Image, chance: Generator, count: int = 1) -> Image.Image:
    """With the dark lines of folds, across and down."""
    light = Image.new("L", page.size, 255)
    pen, (width, height) = ImageDraw.Draw(light), page.size
    for x, y in chance.uniform(0.15, 0.8, (count, 2)) * page.size:
        slope, level, thick = (
            chance.normal(0, 8),
            int(chance.uniform(140, 225)),
            chance.integers(2, 7),
        )
        pen.line((x, 0, x + slope, height), level, int(thick))
        pen.line((0, y, width, y + slope), level, int(thick))
    return ImageChops.multiply(page, light.filter(ImageFilter.BoxBlur(chance.uniform(0.5, 2.5))))


def showing_through(page: Image.Image, back: Image.Image, share: float) -> Image.Image:
    faint = ImageOps.mirror(back).point([round(255 - share * (255 - n)) for n in range(256)])
    return ImageChops.multiply(page, faint.filter(ImageFilter.BoxBlur(1)))


def photographed(page: Image.Image, chance: Generator) -> Image.Image:
    seen = tilted(curled(page, chance, chance.uniform(0, 2)), chance)
    lit = badly_lit(seen, chance, chance.uniform(0.5, 1.3))
    return lit.rotate(90 * int(chance.integers(4)), expand=True)


def copied(page: Image.Image, chance: Generator) -> Image.Image:
    """Askew, and in pure black and white."""
    askew = page.rotate(chance.uniform(-1.5, 1.5) + 180 * chance.integers(2), SMOOTH, fillcolor=255)
    return without_greys(askew, chance.uniform(160, 190)).convert("1")
