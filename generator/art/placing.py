"""Discs and lines, and how far they overlap."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil, dist, hypot
from typing import NamedTuple, TypeVar

from generator.drawing.shapes import Box
from generator.model.geometry import Point

Choice = TypeVar("Choice")


class Blot(NamedTuple):
    """A disc of ink. A few of them stand for any mark."""

    at: Point
    radius: float

    def depth(self, other: "Blot | Box") -> float:
        """How far it reaches into the other."""
        if isinstance(other, Blot):
            return max(0, self.radius + other.radius - dist(self.at, other.at))
        x, y = self.at
        gap = hypot(max(other.x - x, 0, x - other.right), max(other.y - y, 0, y - other.bottom))
        return max(0, self.radius - gap)


def overlap(blots: Sequence[Blot], others: Iterable[Blot | Box]) -> float:
    """The sum of how far the blots reach into each of the others."""
    if not blots:
        return 0
    reach = max(dist(blots[0].at, blot.at) + blot.radius for blot in blots)
    near = filter(Blot(blots[0].at, reach).depth, others)
    return sum(max(blot.depth(other) for blot in blots) for other in near)


def stroke(points: Sequence[Point], radius: float) -> list[Blot]:
    """Blots all along a line."""
    blots = [Blot(points[0], radius)]
    for a, b in pairwise(points):
        count = max(1, ceil(dist(a, b) / radius))
        blots += [Blot(between(a, b, (n + 1) / count), radius) for n in range(count)]
    return blots


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def towards(a: Point, b: Point, length: float) -> Point:
    return between(a, b, length / (dist(a, b) or 1))


def aside(a: Point, b: Point, length: float) -> Point:
    """A step to the left of the way from a to b."""
    share = length / (dist(a, b) or 1)
    return (b[1] - a[1]) * share, (a[0] - b[0]) * share


def best(choices: Iterable[Choice], cost: Callable[[Choice], float]) -> Choice:
    """The first that costs nothing, or else the cheapest."""
    costs = []
    for choice in choices:
        # Rounded, so that every machine breaks a tie alike.
        if not (price := round(cost(choice), 4)):
            return choice
        costs.append((price, choice))
    return min(costs, key=lambda priced: priced[0])[1]
