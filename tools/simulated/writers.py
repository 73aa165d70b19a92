"""Filling in a score sheet, with drawn strokes or with pictures of characters."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw, ImageOps

from generator.drawing.shapes import Box
from generator.records.ink import SCRIBBLE, STROKE
from generator.scanning.pixels import Floats
from simulated.forms import FORMS

PER_MM = 8
GLYPH = 72
"""The side of a character's picture, in pixels."""
STEPS = np.linspace(0, 1, 6)[:, None]
SMOOTH = Image.Resampling.BILINEAR
SHORT_LETTERS = "acemno"


class Hand(Protocol):
    def glyph(self, character: str) -> Image.Image:
        """Bright on black."""


def curve(points: Floats) -> Floats:
    """A Catmull-Rom spline."""
    slopes = np.gradient(points, axis=0)
    t, u = STEPS, 1 - STEPS
    return np.vstack(
        [
            u * u * ((1 + 2 * t) * a + t * leaving) + t * t * ((1 + 2 * u) * b - u * arriving)
            for (a, b), (leaving, arriving) in zip(pairwise(points), pairwise(slopes), strict=True)
        ]
    )


def _draw(pen: ImageDraw.ImageDraw, points: Floats, width: float, level: int = 255) -> None:
    pen.line(points.ravel().tolist(), level, max(1, round(width)), joint="curve")


class DrawnHand:
    """One writer, who keeps to one form of each character unless `fickle`."""

    def __init__(self, chance: Generator, shake: float = 0.25, *, fickle: bool = False) -> None:
        self.chance, self.shake, self.fickle = chance, shake, fickle
        self.forms = {key: str(chance.choice(forms)) for key, forms in FORMS.items()}
        self.width = chance.uniform(3, 8)

    def glyph(self, character: str) -> Image.Image:
        chance = self.chance
        form = str(chance.choice(FORMS[character])) if self.fickle else self.forms[character]
        stretch = np.array([[chance.uniform(0.6, 1.1), 0], [chance.normal(-0.06, 0.13), 1]])
        waves, phase = chance.normal(0, 0.3, (2, 2)), chance.uniform(0, 7, 2)
        pieces = []
        for stroke in form.split("|"):
            words = stroke.split()
            points = np.array([[int(word[0]), int(word[1])] for word in words], float)
            points += chance.normal(0, self.shake, points.shape) + chance.normal(0, self.shake, 2)
            points = (points + 2.5 * self.shake * np.sin(points @ waves + phase)) @ stretch
            turns = [0, *(n for n, word in enumerate(words) if "!" in word), len(words) - 1]
            pieces.append(np.vstack([curve(points[a : b + 1]) for a, b in pairwise(turns)]))
        low, high = np.vstack(pieces).min(0), np.vstack(pieces).max(0)
        picture, scale = Image.new("L", (GLYPH, GLYPH)), 0.78 * GLYPH / max(high - low)
        for piece in pieces:
            _draw(
                ImageDraw.Draw(picture), (piece - (low + high) / 2) * scale + GLYPH / 2, self.width
            )
        return picture


def pictures_in(files: Sequence[Path]) -> dict[str, list[Floats]]:
    """By character. Each file has `images` (N × 28 × 28, bright on black) and `labels`."""
    pictures: dict[str, list[Floats]] = {}
    for data in map(np.load, files):
        for image, label in zip(data["images"], data["labels"], strict=True):
            pictures.setdefault(str(label), []).append(image)
    return pictures


class CopiedHand:
    """Small pictures of real characters, thinned or thickened as by one pen."""

    def __init__(self, chance: Generator, pictures: Mapping[str, Sequence[Floats]]) -> None:
        self.chance, self.pictures = chance, pictures
        edge = chance.uniform(70, 190)
        self.levels = np.clip((np.arange(256) - edge) * 2.5 + 128, 0, 255).astype(int).tolist()

    def glyph(self, character: str) -> Image.Image:
        choices = self.pictures[character]
        picture = Image.fromarray(choices[self.chance.integers(len(choices))])
        return picture.resize((GLYPH, GLYPH), SMOOTH).point(self.levels)


class Manner(NamedTuple):
    """How a word is set in its box."""

    size: float = 0.8
    """As a share of the box's height."""
    stray: float = 0.045
    """Likewise, how far a character is from its place."""
    spacing: float | None = None
    """Millimetres between characters that are written as one word. None keeps to the slots."""
    dip: float | None = None
    """Millimetres by which characters reach below the bottom line. None keeps to the middle."""
    mirrored: str = ""
    """The characters that face the wrong way."""
    level: int = 255
    """How hard the pen is pressed."""


class Pen:
    """Writes on one page, in one slant. Boxes are millimetres on the paper."""

    def __init__(self, blank: Image.Image, chance: Generator, manner: Manner) -> None:
        self.blank, self.chance, self.manner = blank, chance, manner
        self.ink = Image.new("L", blank.size)
        self.slant = chance.normal(0, 4)

    @contextmanager
    def writing(self, manner: Manner) -> Iterator[None]:
        """In another manner, for a while."""
        usual, self.manner = self.manner, manner
        yield
        self.manner = usual

    def _mark(self, character: str, hand: Hand, slot: Box) -> Image.Image:
        chance, glyph = self.chance, hand.glyph(character)
        if character in self.manner.mirrored:
            glyph = ImageOps.mirror(glyph)
        tall = slot.height * self.manner.size * chance.uniform(0.85, 1.15)
        if character in SHORT_LETTERS:
            tall *= chance.uniform(0.75, 1.05)
        wide = min(tall * chance.uniform(0.75, 1.1), 1.35 * slot.width)
        turned = glyph.rotate(self.slant + chance.normal(0, 4), SMOOTH)
        return turned.resize((round(wide * PER_MM), round(tall * PER_MM)), SMOOTH)

    def _put(self, mark: Image.Image, x: float, box: Box) -> None:
        """With its middle at x."""
        manner, tall = self.manner, mark.height / PER_MM
        top = box.centre[1] - tall / 2 + self.chance.normal(0, manner.stray * box.height)
        if manner.dip is not None:
            foot = _inked(mark)[3] / PER_MM
            top = box.bottom + manner.dip - foot + self.chance.normal(0, 0.3)
        self.ink.paste(
            manner.level, (round(x * PER_MM - mark.width / 2), round(top * PER_MM)), mark
        )

    def _in_slots(self, marks: Mapping[int, Image.Image], box: Box, slots: int) -> None:
        for number, mark in marks.items():
            slot = box.columns(slots, 0)[number]
            spare = max(0, slot.width - mark.width / PER_MM)
            astray = self.chance.normal(0, self.manner.stray * box.height + 0.08 * spare)
            self._put(mark, slot.centre[0] + astray, box)

    def _as_one_word(self, marks: Iterable[Image.Image], box: Box, spacing: float) -> None:
        cut = [mark.crop((_inked(mark)[0], 0, _inked(mark)[2], mark.height)) for mark in marks]
        widths = [max(1.2, mark.width / PER_MM) + spacing for mark in cut]
        x = box.x + (box.width - sum(widths)) * self.chance.uniform(0.05, 0.85)
        for mark, width in zip(cut, widths, strict=True):
            self._put(mark, x + width / 2 + self.chance.normal(0, 0.15), box)
            x += width

    def path(self, box: Box, points: Floats) -> None:
        """Through points that are shares of the box's width and height."""
        on_paper = (points * (box.width, box.height) + (box.x, box.y)) * PER_MM
        _draw(ImageDraw.Draw(self.ink), on_paper, self.chance.uniform(2.5, 6), self.manner.level)

    def stroke(self, box: Box) -> None:
        chance = self.chance
        ends = chance.uniform(0, 0.13), chance.uniform(0.87, 1)
        rise = chance.normal(0, 0.08) if chance.random() < 0.75 else chance.uniform(-0.35, 0.35)
        heights = np.linspace(rise, -rise, 4) + chance.normal(0.5, 0.06) + chance.normal(0, 0.04, 4)
        self.path(box, curve(np.stack([np.linspace(*ends, 4), heights], 1)))

    def scribble(self, box: Box) -> None:
        chance = self.chance
        for _ in range(chance.choice([1, 1, 2])):
            turns = int(chance.uniform(3.5, 9) * max(1.5, box.width / box.height))
            swings = (-1) ** np.arange(turns) * chance.uniform(chance.uniform(0, 0.3), 0.42, turns)
            points = np.stack([np.linspace(0.07, 0.93, turns), 0.5 + swings], 1)
            points[:, 0] += chance.choice([0, 0.02, 0.05]) * chance.normal(0, 1, turns)
            points = points[:, ::-1] if chance.random() < 0.2 else points
            self.path(box, curve(points) if chance.random() < 0.4 else points)

    def tick(self, box: Box) -> None:
        self.path(box, np.array([[0.15, 0.5], [0.4, 0.85], [1.1, -0.1]]))

    def write(self, text: str, box: Box, slots: int, hand: Hand) -> None:
        """A space leaves its slot empty."""
        if text == STROKE:
            self.stroke(box)
        elif text == SCRIBBLE:
            self.scribble(box)
        else:
            slot = box.columns(slots, 0)[0]
            marks = {n: self._mark(each, hand, slot) for n, each in enumerate(text) if each != " "}
            if self.manner.spacing is None:
                self._in_slots(marks, box, slots)
            else:
                self._as_one_word(marks.values(), box, self.manner.spacing)

    def page(self, grey: int = 70) -> Image.Image:
        """`grey` is 20 for a black pen, and 150 for a hard pencil."""
        darkness = self.ink.point([255 - level * (255 - grey) // 255 for level in range(256)])
        return ImageChops.multiply(self.blank, darkness)


def _inked(mark: Image.Image) -> tuple[int, int, int, int]:
    return mark.getbbox() or (0, 0, *mark.size)
