"""What is drawn over a position: arrows, crosses, dots, numbers and the burst of a capture."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from generator.art.placing import Blot, between, overlap, stroke, towards
from generator.drawing.shapes import (
    POINT,
    Box,
    Group,
    Ink,
    Path,
    Segment,
    Shape,
    oval,
    polar,
    rectangle,
    sketch,
    through,
)
from generator.drawing.style import Style
from generator.model.geometry import Point

BADGE_TYPE = 1.3
"""The size of a badge's type, in radii."""
HEAD = 3.1
"""The length of an arrow's head, in widths of its shaft."""
DOT, CROSS = 0.15, 0.25
"""How far they reach, in cell widths."""


def pen(size: float) -> float:
    """The width of an arrow's shaft, among cells of this width."""
    return max(0.4, size * 0.075)


class Route(NamedTuple):
    """From the edge of the piece on the first point to `short` of the last."""

    way: Sequence[Point]
    arc: bool
    """The middle one of three points only pulls at the line."""
    size: float
    short: float

    @property
    def has_room(self) -> bool:
        """For its head, after the bend."""
        return not self.arc or dist(*self.way[-2:]) > self.short + HEAD * pen(self.size)

    def ends(self) -> tuple[Point, Point, Point]:
        """Where it starts, where its head starts, and its tip."""
        way = self.way
        tip = towards(way[-1], way[-2], self.short)
        start = towards(way[0], way[1], self.size * 0.3)
        head = HEAD * pen(self.size)
        if len(way) == 2 and dist(way[0], tip) < self.size * 0.3 + head:
            start = towards(tip, way[0], head)
        return start, towards(tip, way[-2], head), tip

    def head(self) -> list[Point]:
        _, (x, y), tip = self.ends()
        dx, dy = (tip[0] - x) * 0.52, (tip[1] - y) * 0.52
        return [tip, (x + dy, y - dx), (x - dy, y + dx)]

    def shaft(self) -> list[Segment]:
        start, neck, _ = self.ends()
        if not self.arc:
            return through([start, *self.way[1:-1], neck])
        first, second = (between(end, self.way[1], 2 / 3) for end in (start, neck))
        return [("M", start), ("C", (*first, *second, *neck))]

    def blots(self) -> list[Blot]:
        (start, neck, _), middle = self.ends(), self.way[1:-1]
        if self.arc:
            pull, shares = middle[0], (n / 8 for n in range(1, 8))
            middle = [between(between(start, pull, t), between(pull, neck, t), t) for t in shares]
        head, width = self.head(), pen(self.size)
        return stroke([start, *middle, neck], width * 0.95) + stroke([*head, head[0]], width * 0.6)


def arrow(style: Style, route: Route, ink: Ink, *, dashed: bool) -> Group:
    width, shaft, point = pen(route.size), route.shaft(), through(route.head(), closed=True)
    edge = style.colours.text if ink == style.colours.paper else style.colours.paper
    dash = (width * 0.9, width * 1.9) if dashed else ()
    return Group(
        [
            Path(shaft, None, edge, width * 1.7),
            Path(point, edge, edge, width),
            Path(shaft, None, ink, width, dash),
            Path(point, ink, ink, width * 0.3),
        ],
    )


def cross(style: Style, at: Point, size: float) -> Group:
    strokes = sketch("M-1 -1 L1 1", mirrored=True)
    shapes = [
        Path(strokes, None, style.colours.paper, 1.05),
        Path(strokes, None, style.colours.wrong, 0.6),
    ]
    return Group(shapes, *at, size * 0.13)


def dot(style: Style, at: Point, size: float) -> Path:
    colours = style.colours
    return Path(oval(*at, size * 0.13), colours.move, colours.paper, size * 0.035, name="dot")


def burst(style: Style, at: Point, radius: float, name: Box | None = None) -> Group:
    """Spikes that would reach the cell's name are left short."""

    def spike(angle: float) -> Point:
        def touches(length: float) -> bool:
            x, y = polar(length * radius, angle)
            return bool(name and Blot((at[0] + x, at[1] + y), 0.1 * radius).depth(name))

        return polar(1.12 if touches(1.46) or touches(1.3) else 1.46, angle)

    points = (polar(1.12, n * 15) if n % 2 else spike(n * 15) for n in range(24))
    fill = style.colours.paper if style.line_art else style.colours.wrong
    return Group([Path(through(points, closed=True), fill, style.colours.wrong, 0.08)], *at, radius)


def halo(style: Style, at: Point, size: float, names: Sequence[Box]) -> Path:
    """A ring of dots, which opens where it would touch a name."""
    ring = (polar(size * 0.42, n * 18) for n in range(20))
    dots = [Blot((at[0] + x, at[1] + y), size * 0.055) for x, y in ring]
    outlines = [s for d in dots if not overlap([d], names) for s in oval(*d.at, size * 0.04)]
    return Path(outlines, style.colours.wrong, name="ring")


def badge_radius(style: Style, usual: float) -> float:
    """Large enough for the badge's number to be legible."""
    return max(usual, style.least_size * POINT / BADGE_TYPE)


def badge_width(style: Style, text: str, radius: float) -> float:
    letters = style.type.width(text, radius * BADGE_TYPE / POINT, "bold")
    return max(2 * radius, letters + 0.45 * radius)


def badge(style: Style, text: str, at: Point, radius: float, fill: Ink) -> Group:
    """A number or letter in a disc, which stretches to hold a long one."""
    edge = style.colours.text if fill == style.colours.paper else style.colours.paper
    box = Box(*at, 0, 0).inset(-badge_width(style, text, radius) / 2, -radius)
    shapes: list[Shape] = [
        Path(rectangle(box, radius), fill, edge, radius * 0.12),
        style.type.label(text, box, radius * BADGE_TYPE / POINT, "bold", style.on(fill)),
    ]
    return Group(shapes)
