"""What is drawn over a position: arrows, crosses, dots, numbers and the burst of a capture."""

from collections.abc import Sequence
from math import hypot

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
    sketch,
    through,
)
from generator.drawing.style import Style
from generator.geometry import Point

BADGE_TYPE = 1.3
"""The size of a badge's type, in radii."""


def _towards(a: Point, b: Point, length: float) -> Point:
    share = length / (hypot(b[0] - a[0], b[1] - a[1]) or 1)
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _bowed(a: Point, b: Point, size: float) -> Point:
    """The point that an arc from a to b is pulled towards."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    bow = min(0.42, 1.1 * size / (hypot(dx, dy) or 1))
    return (a[0] + b[0]) / 2 + dy * bow, (a[1] + b[1]) / 2 - dx * bow


def arrow(
    style: Style,
    points: Sequence[Point],
    size: float,
    ink: Ink,
    *,
    arc: bool,
    dashed: bool,
    short: float,
) -> Group:
    """From the edge of the piece on the first point to `short` of the last."""
    width = max(0.4, size * 0.075)
    head = width * 3.1
    way = [points[0], _bowed(points[0], points[-1], size), points[-1]] if arc else list(points)
    start, tip = _towards(way[0], way[1], size * 0.3), _towards(way[-1], way[-2], short)
    neck = _towards(tip, way[-2], head)
    shaft: list[Segment] = through([start, *way[1:-1], neck])
    if arc:
        pulls = [
            (p[0] + (way[1][0] - p[0]) * 2 / 3, p[1] + (way[1][1] - p[1]) * 2 / 3)
            for p in (start, neck)
        ]
        shaft = [("M", start), ("C", (*pulls[0], *pulls[1], *neck))]
    dx, dy = (tip[0] - neck[0]) * 0.52, (tip[1] - neck[1]) * 0.52
    point = through([tip, (neck[0] + dy, neck[1] - dx), (neck[0] - dy, neck[1] + dx)], closed=True)
    edge = style.colours.text if ink == style.colours.paper else style.colours.paper
    dash = (width * 0.9, width * 1.9) if dashed else ()
    return Group(
        [
            Path(shaft, None, edge, width * 1.7),
            Path(point, edge, edge, width),
            Path(shaft, None, ink, width, dash),
            Path(point, ink, ink, width * 0.3),
        ]
    )


def cross(style: Style, at: Point, size: float) -> Group:
    strokes = sketch("M-1 -1 L1 1", mirrored=True)
    shapes = [
        Path(strokes, None, style.colours.paper, 1.05),
        Path(strokes, None, style.colours.wrong, 0.6),
    ]
    return Group(shapes, *at, size * 0.15)


def dot(style: Style, at: Point, size: float) -> Path:
    return Path(oval(*at, size * 0.13), style.colours.move, style.colours.paper, size * 0.035)


def burst(style: Style, at: Point, radius: float) -> Group:
    points = through((polar(1.12 if n % 2 else 1.46, n * 15) for n in range(24)), closed=True)
    fill = style.colours.paper if style.line_art else style.colours.wrong
    return Group([Path(points, fill, style.colours.wrong, 0.08)], *at, radius)


def halo(style: Style, at: Point, size: float) -> Path:
    return Path(
        oval(*at, size * 0.42), None, style.colours.wrong, size * 0.05, (size * 0.07, size * 0.1)
    )


def badge_radius(style: Style, usual: float) -> float:
    """Large enough for the badge's number to be legible."""
    return max(usual, style.least_size * POINT / BADGE_TYPE)


def badge(style: Style, text: str, at: Point, radius: float, fill: Ink) -> Group:
    """A number or letter in a disc."""
    edge = style.colours.text if fill == style.colours.paper else style.colours.paper
    box = Box(at[0] - radius * 0.8, at[1] - radius, radius * 1.6, radius * 2)
    shapes: list[Shape] = [
        Path(oval(*at, radius), fill, edge, radius * 0.12),
        style.type.label(text, box, radius * BADGE_TYPE / POINT, "bold", style.on(fill)),
    ]
    return Group(shapes)
