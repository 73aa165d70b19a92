"""What has been painted on a page so far, so that type can be inked to suit its ground."""

from typing import NamedTuple

from fontTools.pens.pointInsidePen import PointInsidePen

from generator.drawing.shapes import Box, Ink, Path


class Placing(NamedTuple):
    """From a group's coordinates to the page's. Points are complex, so one factor also turns."""

    origin: complex = 0
    factor: complex = 1

    def on_page(self, point: complex) -> complex:
        return self.origin + self.factor * point

    def within(self, point: complex) -> complex:
        return (point - self.origin) / self.factor


class Grounds:
    def __init__(self, paper: Ink) -> None:
        self.paper = paper
        self._fills: list[tuple[complex, float, Path, Placing]] = []

    def add(self, path: Path, placing: Placing) -> None:
        numbers = [number for _, values in path.segments for number in values]
        if path.fill and numbers:
            xs, ys = numbers[::2], numbers[1::2]
            box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            reach = abs(placing.factor * complex(box.width, box.height)) / 2
            self._fills.append((placing.on_page(complex(*box.centre)), reach, path, placing))

    def under(self, point: complex) -> Ink:
        for centre, reach, path, placing in reversed(self._fills):
            if abs(point - centre) < reach and path.fill and _holds(path, placing.within(point)):
                return path.fill
        return self.paper


def _holds(path: Path, point: complex) -> bool:
    pen = PointInsidePen(None, (point.real, point.imag))
    steps = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}
    for kind, values in path.segments:
        steps[kind](*zip(values[::2], values[1::2], strict=True))
    return bool(pen.getResult())
