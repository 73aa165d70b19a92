"""The one list of shapes that every back end draws.

Lengths are millimetres from the top left corner, with y pointing down. Type sizes are points.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from math import cos, radians, sin
from typing import Literal, NamedTuple

from generator.drawing.fonts import Font, Glyph
from generator.model.geometry import Point

POINT = 25.4 / 72
KAPPA = 0.5523
"""Control points this far along the tangents make a Bézier curve a quarter circle."""

Segment = tuple[str, tuple[float, ...]]
"""M, L, C or Z, as in SVG, and its coordinates."""
Layer = Literal["board", "markers", "labels", "pieces", "annotations"]
LAYERS: tuple[Layer, ...] = ("board", "markers", "labels", "pieces", "annotations")


class SpotColour(NamedTuple):
    """An ink with a plate of its own."""

    name: str
    cmyk: tuple[float, ...]
    """What stands in for it at full strength, in per cent."""


class Ink(NamedTuple):
    rgb: tuple[int, int, int]
    cmyk: tuple[float, ...]
    """In per cent."""
    spot: SpotColour | None = None
    tint: float = 100.0
    """How much of the spot colour, in per cent."""

    def tinted(self, per_cent: float) -> "Ink":
        share = per_cent / 100
        red, green, blue = (round(255 - (255 - part) * share) for part in self.rgb)
        cmyk = tuple(part * share for part in self.cmyk)
        return Ink((red, green, blue), cmyk, self.spot, self.tint * share)

    @property
    def plates(self) -> list[float]:
        """How much it puts on each plate that it uses."""
        return [part for part in ([self.tint] if self.spot else self.cmyk) if part]

    @property
    def hex(self) -> str:
        return "#{:02x}{:02x}{:02x}".format(*self.rgb)

    @property
    def brightness(self) -> float:
        red, green, blue = self.rgb
        return 0.299 * red + 0.587 * green + 0.114 * blue

    @property
    def is_light(self) -> bool:
        return self.brightness > 160


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def columns(self, count: int, gap: float) -> "list[Box]":
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(x=self.x + n * (width + gap), width=width) for n in range(count)]

    def rows(self, count: int, gap: float) -> "list[Box]":
        height = (self.height - gap * (count - 1)) / count
        return [self._replace(y=self.y + n * (height + gap), height=height) for n in range(count)]

    def top(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        """A strip off the top, and the rest."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def foot(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        """A strip off the bottom, and the rest."""
        rest, strip = self.top(self.height - height - gap, gap)
        return strip, rest

    def left(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        """A strip off the left, and the rest."""
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest


class Path(NamedTuple):
    segments: Sequence[Segment]
    fill: Ink | None = None
    stroke: Ink | None = None
    width: float = 0.0
    dash: tuple[float, ...] = ()
    name: str = ""


class Text(NamedTuple):
    """A run in one font, from the left end of its baseline."""

    text: str
    x: float
    y: float
    font: Font
    size: float
    fill: Ink
    backwards: bool = False
    """It reads from right to left."""
    broken: bool = False
    """Its line ends inside a word that was too wide for any line."""

    @property
    def glyphs(self) -> tuple[Glyph, ...]:
        return self.font.shaped(self.text, self.backwards)

    @property
    def width(self) -> float:
        return self.font.width(self.text, self.backwards) * self.size * POINT


class Group(NamedTuple):
    """Scaled, then turned clockwise by `angle` degrees, then moved."""

    shapes: "Sequence[Shape]"
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    angle: float = 0.0
    layer: Layer | None = None
    clip: Box | None = None
    name: str = ""
    repeated: bool = False
    """Other groups hold this same list of shapes, which a back end may store once."""
    room: Box | None = None
    """The box that its text was set to fit, in its own coordinates."""
    rounding: float = 0.0
    """The radius of the clip's corners."""


Shape = Path | Text | Group


class Page(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    bookmarks: tuple[str, ...] = ()
    alt: str = ""

    def at(self, x: float, y: float) -> Group:
        return Group(self.shapes, x, y)

    def centred(self, box: Box) -> Group:
        return self.at(box.centre[0] - self.width / 2, box.centre[1] - self.height / 2)


class Document(NamedTuple):
    title: str
    pages: Sequence[Page]


def through(points: Iterable[Point], *, closed: bool = False) -> list[Segment]:
    segments: list[Segment] = [("L" if n else "M", point) for n, point in enumerate(points)]
    return [*segments, ("Z", ())] if closed else segments


def line(a: Point, b: Point, ink: Ink, width: float, dash: tuple[float, ...] = ()) -> Path:
    return Path(through((a, b)), None, ink, width, dash)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> list[Segment]:
    ry = rx if ry is None else ry
    kx, ky = rx * KAPPA, ry * KAPPA
    return [
        ("M", (x + rx, y)),
        ("C", (x + rx, y + ky, x + kx, y + ry, x, y + ry)),
        ("C", (x - kx, y + ry, x - rx, y + ky, x - rx, y)),
        ("C", (x - rx, y - ky, x - kx, y - ry, x, y - ry)),
        ("C", (x + kx, y - ry, x + rx, y - ky, x + rx, y)),
        ("Z", ()),
    ]


def rectangle(box: Box, radius: float = 0) -> list[Segment]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return through(((left, top), (right, top), (right, bottom), (left, bottom)), closed=True)
    r = min(radius, box.width / 2, box.height / 2)
    k = r * (1 - KAPPA)
    return [
        ("M", (left + r, top)),
        ("L", (right - r, top)),
        ("C", (right - k, top, right, top + k, right, top + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (left + r, bottom)),
        ("C", (left + k, bottom, left, bottom - k, left, bottom - r)),
        ("L", (left, top + r)),
        ("C", (left, top + k, left + k, top, left + r, top)),
        ("Z", ()),
    ]


def polar(radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    return radius * sin(radians(degrees)), -radius * cos(radians(degrees))


def regular(sides: int, radius: float, turn: float = 0) -> list[Segment]:
    return through((polar(radius, turn + n * 360 / sides) for n in range(sides)), closed=True)


@cache
def sketch(data: str, *, mirrored: bool = False) -> tuple[Segment, ...]:
    """Artwork in SVG's absolute M, L, C and Z, perhaps with its mirror image across x = 0."""
    segments: list[Segment] = [
        (kind, tuple(map(float, numbers.split())))
        for kind, numbers in re.findall("([MLCZ])([^MLCZ]*)", data)
    ]
    return tuple(segments + mirror_image(segments) if mirrored else segments)


def mirror_image(segments: Sequence[Segment]) -> list[Segment]:
    """Across x = 0."""
    return [(k, tuple(v if n % 2 else -v for n, v in enumerate(values))) for k, values in segments]


def half_turned(shapes: Sequence[Shape], box: Box) -> Group:
    """Upside down about the middle of a box, for the player across the table."""
    return Group(shapes, box.x + box.right, box.y + box.bottom, angle=180)
