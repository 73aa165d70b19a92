"""The outlines of cells and of groups of cells, and the dots that stand in for a tint."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise, product
from math import atan2, degrees, hypot, pi, sin

from generator.drawing.shapes import Box, Ink, Path, Segment, polar, through
from generator.model.geometry import Cell, Grid, Point

DOT_LENGTH = 0.01
"""Some programs draw nothing for a dash of no length."""


def corners(grid: Grid, cell: Cell, size: float) -> list[Point]:
    x, y = grid.centres[cell]
    return [((x + dx) * size, (y + dy) * size) for dx, dy in grid.corners]


def borders(
    grid: Grid, cells: Sequence[Cell], zone: Callable[[Cell], int], size: float
) -> list[Segment]:
    """The edges between cells of different zones, and those round the outside."""
    edges: dict[tuple[float, float], tuple[tuple[Point, Point], list[int]]] = {}
    for cell in cells:
        points = corners(grid, cell, size)
        for a, b in pairwise([*points, points[0]]):
            middle = (round((a[0] + b[0]) / size, 3), round((a[1] + b[1]) / size, 3))
            edges.setdefault(middle, ((a, b), []))[1].append(zone(cell))
    drawn = (ends for ends, zones in edges.values() if len(zones) == 1 or zones[0] != zones[1])
    return [segment for ends in drawn for segment in through(ends)]


def _normals(grid: Grid) -> list[Point]:
    """Every edge of a cell is half a width from its middle, along the edge's own normal."""
    middles = [(a[0] + b[0], a[1] + b[1]) for a, b in pairwise([*grid.corners, grid.corners[0]])]
    return [(x / hypot(x, y), y / hypot(x, y)) for x, y in middles]


def holds(grid: Grid, size: float, box: Box) -> bool:
    """Whether a box, measured from a cell's middle, lies within the cell."""
    tests = product((box.x, box.right), (box.y, box.bottom), _normals(grid))
    return all(x * nx + y * ny <= size / 2 for x, y, (nx, ny) in tests)


def places(grid: Grid, count: int) -> Iterator[tuple[list[Point], float]]:
    """Ways for this many discs to share a cell of width 1: their middles, and their radius."""
    normals, spread = _normals(grid), sin(pi / count)
    for x, y in grid.corners:
        ways = [polar(1, degrees(atan2(x, -y)) + n * 360 / count) for n in range(count)]
        outmost = max(dx * nx + dy * ny for (dx, dy), (nx, ny) in product(ways, normals))
        reach = 0.485 / (outmost + spread)
        yield [(dx * reach, dy * reach) for dx, dy in ways], 0.98 * reach * spread


def stipple(grid: Grid, size: float, clear: Sequence[Box], ink: Ink) -> Path:
    """Dots over one cell, coarse enough to survive a copier, leaving room for its names.

    Each run of them is one dotted line, since circles would make a file four times as large.
    """
    pitch = max(1.25, size / 11)
    radius = max(0.16, pitch * 0.13)
    normals, rooms = _normals(grid), [box.inset(-2 * radius) for box in clear]
    reach = range(-int(size / pitch), int(size / pitch) + 1)

    def has_a_dot(point: Point) -> bool:
        x, y = point
        inside = all(x * nx + y * ny < size / 2 - 3 * radius for nx, ny in normals)
        return inside and not any(r.x < x < r.right and r.y < y < r.bottom for r in rooms)

    lines: list[Segment] = []
    for row in reach:
        points = [((column + row % 2 / 2) * pitch, row * pitch * 0.866) for column in reach]
        for run in (list(run) for dotted, run in groupby(points, has_a_dot) if dotted):
            x, y = run[-1]
            lines += through([run[0], (x + pitch / 2, y)])
    return Path(lines, None, ink, 2 * radius, (DOT_LENGTH, pitch - DOT_LENGTH))
