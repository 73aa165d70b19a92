"""What is drawn round the pieces: arrows, outlines, crosses, dots, numbers and captures."""

from collections.abc import Sequence
from math import dist, pi
from typing import NamedTuple

from generator.art.placing import Blot, between, stroke, towards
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

BADGE_TYPE = 1.45
"""The size of a badge's type, in radii."""
HEAD = 2.9
"""The length of an arrow's head, in widths of its shaft."""
DOT, CROSS = 0.15, 0.21
"""How far they reach, in cell widths."""


def pen(size: float) -> float:
    """The width of an arrow's shaft, among cells of this width."""
    return max(0.4, size * 0.075)


class Route(NamedTuple):
    """From `late` after the first point to `short` of the last."""

    way: Sequence[Point]
    arc: bool
    """The middle one of three points only pulls at the line."""
    size: float
    short: float
    late: float = 0.0

    @property
    def has_room(self) -> bool:
        """For its head, after the bend."""
        return not self.arc or dist(*self.way[-2:]) > self.short + HEAD * pen(self.size)

    def ends(self) -> tuple[Point, Point, Point]:
        """Where it starts, where its head starts, and its tip."""
        way = self.way
        tip = towards(way[-1], way[-2], self.short)
        start = towards(way[0], way[1], self.late)
        # A short arrow has a small head, so that it keeps a shaft.
        room = dist(start if len(way) == 2 else way[-2], tip)
        head = min(HEAD * pen(self.size), 0.6 * room)
        return start, towards(tip, way[-2], head), tip

    def head(self) -> list[Point]:
        _, (x, y), tip = self.ends()
        dx, dy = (tip[0] - x) * 0.56, (tip[1] - y) * 0.56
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


def arrow(style: Style, route: Route, ink: Ink, kind: str = "step") -> Group:
    """Kinds differ in shape, since not every child tells colours apart.

    A flight or a push is dashed. A refused move is dotted, and leaves its end to a cross.
    """
    width, shaft, point = pen(route.size), route.shaft(), through(route.head(), closed=True)
    edge = style.colours.text if ink == style.colours.paper else style.colours.paper
    if kind == "refused":
        shaft.append(("L", route.ends()[2]))
        dots = Path(shaft, None, ink, width * 0.75, (0.01, width * 1.15))
        return Group([Path(shaft, None, edge, width * 1.3), dots])
    dash = () if kind == "step" else (width * 1.0, width * 1.6)
    return Group(
        [
            Path(shaft, None, edge, width * 1.7),
            Path(point, edge, edge, width),
            Path(shaft, None, ink, width, dash),
            Path(point, ink, ink, width * 0.3),
        ],
    )


def cross(style: Style, at: Point, radius: float) -> Group:
    colours = style.colours
    strokes = Path(sketch("M-.4 -.4 L.4 .4", mirrored=True), None, style.on(colours.wrong), 0.26)
    return Group([Path(oval(0, 0, 0.94), colours.wrong, colours.paper, 0.13), strokes], *at, radius)


def dot(style: Style, at: Point, size: float) -> Path:
    colours = style.colours
    return Path(oval(*at, size * 0.13), colours.move, colours.paper, size * 0.035, name="dot")


def outline(style: Style, at: Point, radius: float) -> Group:
    """Where a piece was."""
    dash = 2 * pi * 0.82 / 10
    ring = Path(oval(0, 0, 0.82), None, style.colours.text, 0.085, (0.5 * dash, 0.5 * dash))
    return Group([ring], *at, radius, name="outline")


def bands(
    style: Style, ends: Sequence[tuple[Point, Point]], radius: float, fill: Ink, name: str = "band"
) -> list[Shape]:
    """Behind pieces that belong together. Those that meet run into one."""
    colours, lines = style.colours, [step for pair in ends for step in through(pair)]
    if style.line_art:
        fill = colours.paper
    edge = colours.text if style.line_art else colours.paper
    strokes = Path(lines, None, edge, 2.46 * radius), Path(lines, None, fill, 2.2 * radius)
    return [Group(strokes, name=name)] if ends else []


def burst(style: Style, at: Point, radius: float) -> Group:
    """Behind a captured piece."""
    colours = style.colours
    points = through((polar(0.98 if n % 2 else 1.36, n * 15) for n in range(24)), closed=True)
    return Group([Path(points, colours.gold, colours.text, 0.06)], *at, radius, name="burst")


def halo(style: Style, at: Point, radius: float) -> Group:
    """A ring of dots round a cell that matters."""
    dots = [step for n in range(18) for step in oval(*polar(1.1, n * 20), 0.11)]
    ring = Path(dots, style.colours.wrong, style.colours.paper, 0.04)
    return Group([ring], *at, radius, name="ring")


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
