"""Laying a scene's arrows, crosses and numbers over a board, clear of its names and each other."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from math import atan2, degrees, dist
from typing import NamedTuple

from generator.art import marks
from generator.art.marks import Route
from generator.art.placing import Blot, aside, best, between, lane, overlap, stroke, towards
from generator.drawing.shapes import Box, Group, Ink, Shape, polar
from generator.drawing.style import Style
from generator.model.game import Side, Trail
from generator.model.geometry import Cell, Grid, Point

Locator = Callable[[Cell], Point]

PIECE, LANE = 0.3, 0.2
"""In cell widths: the heart of a piece, and how far paths on one line move aside."""
BOWS = (0.3, -0.3, 0.5, -0.5, 0.7, -0.7, 0.9, -0.9, 1.1, -1.1)
"""How far aside an arrow may be pulled, in cell widths. It strays half as far."""
SIDESTEPS = (0.27, -0.27, 0.34, -0.34)
"""How far aside a single step's arrow may run, to pass a name and still point the right way."""
TURNS = (0, 35, -35, 70, -70, 110, -110, 145, -145, 180)
"""Where a cross or a number may stand round its cell, in degrees from its arrow."""
SERIOUS = 10
"""How much worse it is to hide a name or a mark than to touch a piece or cross a line."""


class Arrow(NamedTuple):
    trail: Trail
    number: str
    forbidden: bool
    shaft: bool = True
    side: Side | None = None


class Annotations:
    def __init__(
        self,
        style: Style,
        grid: Grid,
        at: Locator,
        size: float,
        occupied: set[Cell],
        names: Mapping[Cell, Box],
    ) -> None:
        self.style, self.grid, self.at, self.size = style, grid, at, size
        self.occupied, self.names = occupied, names
        self.pieces = [Blot(at(cell), PIECE * size) for cell in sorted(occupied)]
        self.pictures: list[Blot] = []
        self.shapes: list[Shape] = []
        self.spots: list[Blot] = []
        """Dots, crosses and numbers."""
        self.lines: list[Blot] = []
        self.dotted: set[Cell] = set()
        self.crowded: set[Cell] = set()
        """Pieces that share these cells reach further out than one would."""

    def keep_off(self, cell: Cell) -> None:
        """For a cell with a picture of its own."""
        self.pictures.append(Blot(self.at(cell), PIECE * self.size))

    def ring(self, cell: Cell) -> None:
        self.shapes.append(marks.halo(self.style, self.at(cell), self.size, [*self.names.values()]))

    def dot(self, cell: Cell) -> None:
        self.shapes.append(marks.dot(self.style, self.at(cell), self.size))
        self.spots.append(Blot(self.at(cell), marks.DOT * self.size))
        self.dotted.add(cell)

    def add(self, arrows: Sequence[Arrow]) -> None:
        """Crosses and numbers take their places first, and the arrows then find ways to them."""
        ways = list(self._ways(arrows))
        ends = Counter(arrow.trail.cells[-1] for arrow in arrows)
        # These names matter most, and the others can move or go.
        named = self.occupied | {cell for arrow in arrows for cell in arrow.trail.cells}
        kept = [box for cell, box in self.names.items() if cell in named]
        targets, tokens = [], []
        for arrow, way in zip(arrows, ways, strict=True):
            last = arrow.trail.cells[-1]
            short = 0.26 if last in self.occupied else 0.2 if last in self.dotted else -0.08
            short = 0.46 if last in self.crowded else short
            target = Blot(way[-1], self.size * (max(short, 0.16) if ends[last] > 1 else short))
            token = None
            if arrow.forbidden or (arrow.number and not self._is_numbered_beside(arrow)):
                others = [w for a, w in zip(arrows, ways, strict=True) if a.shaft and w is not way]
                spot, at_end = self._spot(arrow, way, others, kept, shared=ends[last] > 1)
                self.spots.append(spot)
                token = self._token(arrow, spot.at)
                if at_end:
                    target = Blot(spot.at, spot.radius + marks.pen(self.size) / 2)
            targets.append(target)
            tokens.append(token)
        for arrow, way, target, token in zip(arrows, ways, targets, tokens, strict=True):
            parts = [token] if token else []
            if arrow.shaft and len(way) > 1:
                route = self._route(arrow, way, target, kept)
                self.lines += route.blots()
                dashed = arrow.trail.kind != "step"
                parts.insert(0, marks.arrow(self.style, route, self._ink(arrow), dashed=dashed))
                if self._is_numbered_beside(arrow):
                    self.spots.append(self._spot_beside(arrow, route, kept))
                    parts.append(self._token(arrow, self.spots[-1].at))
            self.shapes.append(Group(parts, name="move"))

    def _ways(self, arrows: Sequence[Arrow]) -> Iterator[list[Point]]:
        """Through the middles of cells, but side by side where two steps join the same cells."""
        steps = [[s for s in pairwise(a.trail.cells) if s[0] != s[1]] for a in arrows]
        uses = Counter(
            frozenset(step) for a, own in zip(arrows, steps, strict=True) if a.shaft for step in own
        )
        taken: set[tuple[Cell, Cell]] = set()
        for arrow, own in zip(arrows, steps, strict=True):
            way = [self.at(cell) for cell in (arrow.trail.cells[0], *(end for _, end in own))]
            if any(uses[frozenset(step)] > 1 for step in own):
                way = lane(way, LANE * self.size * (1 if taken.intersection(own) else -1))
            taken.update(own)
            yield way

    def _ink(self, arrow: Arrow) -> Ink:
        colours = self.style.colours
        if arrow.side is not None:
            return colours.paper if arrow.side is Side.WHITE else colours.text
        if arrow.forbidden:
            return colours.wrong
        return colours.accent if arrow.trail.kind == "push" else colours.move

    def _badge(self, arrow: Arrow) -> float:
        share = 0.14 if self._is_numbered_beside(arrow) else 0.19
        return marks.badge_radius(self.style, max(1.4, self.size * share))

    def _token(self, arrow: Arrow, at: Point) -> Shape:
        if arrow.forbidden:
            return marks.cross(self.style, at, self.size)
        return marks.badge(self.style, arrow.number, at, self._badge(arrow), self._ink(arrow))

    def _spot(
        self,
        arrow: Arrow,
        way: list[Point],
        others: list[list[Point]],
        names: list[Box],
        *,
        shared: bool,
    ) -> tuple[Blot, bool]:
        """Where a cross or a number stands, and whether that is at its arrow's end.

        The middle of the cell is best. If the whole cell is crowded, a number rides on its path.
        """
        (x, y), (from_x, from_y) = way[-1], way[max(0, len(way) - 2)]
        radius = marks.CROSS * self.size
        if not arrow.forbidden:
            radius = marks.badge_width(self.style, arrow.number, self._badge(arrow)) / 2 * 1.06
        back = degrees(atan2(from_x - x, y - from_y)) if len(way) > 1 else 60
        reaches = (max(0.26 * self.size, 1.02 * radius), max(0.42 * self.size, 2.02 * radius))
        places = [(0.0, 0.0)] * (not shared) + [polar(r, back + t) for r in reaches for t in TURNS]
        width = marks.pen(self.size)
        # Arrows start at a piece's edge, and stop short of a cell that they share.
        lines = [
            blot
            for other in others
            for blot in stroke(other, width)
            if min(dist(blot.at, other[0]), 2 * dist(blot.at, other[-1])) > PIECE * self.size
        ]
        piece = [Blot((x, y), PIECE * self.size / 5)] * (arrow.trail.cells[-1] in self.occupied)
        pieces = [*piece, *(other for other in self.pieces if not other.depth(Blot((x, y), 0)))]

        def cost(choice: tuple[Blot, bool]) -> float:
            spot, at_end = choice
            astray = max(0, dist(spot.at, (x, y)) - reaches[0] - 0.01) if at_end else radius
            hidden = overlap([spot], [*self.spots, *names]) + max(map(spot.depth, lines), default=0)
            return SERIOUS * hidden + overlap([spot], pieces) + astray

        choices = [(Blot((x + dx, y + dy), radius), True) for dx, dy in places]
        if arrow.shaft and arrow.number and len(way) > 2:
            path = reversed(stroke(way, self.size / 4)[2:-3])
            choices += [(Blot(blot.at, radius), False) for blot in path]
        return best(choices, cost)

    def _is_numbered_beside(self, arrow: Arrow) -> bool:
        """A step onto a cell that has a piece or a picture leaves no room there for its number."""
        cells = arrow.trail.cells
        step = arrow.shaft and len({*cells}) == len(cells) == 2 and not self._flies(arrow)
        return step and bool(arrow.number) and not arrow.forbidden and cells[-1] in self.occupied

    def _spot_beside(self, arrow: Arrow, route: Route, names: list[Box]) -> Blot:
        start, _, tip = route.ends()
        radius = marks.badge_width(self.style, arrow.number, self._badge(arrow)) / 2 * 1.06
        choices = []
        for share, side in product((0.5, 0.25, 0.0, 0.75), (1, -1)):
            x, y = between(start, tip, share)
            dx, dy = aside(start, tip, side * (radius + 1.6 * marks.pen(self.size)))
            choices.append(Blot((x + dx, y + dy), radius))

        def cost(spot: Blot) -> float:
            hidden = overlap([spot], [*self.spots, *names]) + max(map(spot.depth, self.lines))
            return SERIOUS * hidden + overlap([spot], self.pieces)

        return best(choices, cost)

    def _flies(self, arrow: Arrow) -> bool:
        cells = arrow.trail.cells
        return arrow.trail.kind == "lift" or self.grid.distance(cells[0], cells[-1]) > 1

    def _sidesteps(self, way: list[Point], target: Blot) -> Iterator[Route]:
        """Beside the line between two cells. One that ends at a cross or a number slants to it."""
        size, (origin, end) = self.size, way
        x, y = towards(origin, end, -0.12 * size)
        for share in SIDESTEPS:
            dx, dy = aside(origin, end, share * size)
            if any(spot.at == target.at for spot in self.spots):
                yield Route([(x + dx, y + dy), target.at], False, size, target.radius)
            else:
                lane_end = end[0] + dx, end[1] + dy
                yield Route([(x + dx, y + dy), lane_end], False, size, 0.14 * size)

    def _route(self, arrow: Arrow, cells: list[Point], target: Blot, names: list[Box]) -> Route:
        """As straight as it can be without hiding anything. A piece that flies always arcs."""
        way, size = [*cells[:-1], target.at], self.size
        straight = Route(way, False, size, target.radius)
        if len(way) > 2:
            return straight
        usual = min(0.42 * dist(*way) / size, 1.1)
        bows = [side * (usual + more) for more in (0, 0.3, -0.3, 0.6, 0.9) for side in (1, -1)]

        def bowed(bow: float) -> Route:
            (x, y), (dx, dy) = between(way[0], way[1], 0.5), aside(way[0], way[1], bow * size)
            return Route([way[0], (x + dx, y + dy), way[1]], True, size, target.radius)

        spots = [spot for spot in self.spots if spot.at != target.at]
        pieces = [p for p in self.pieces if not any(p.depth(Blot(end, 0.1 * size)) for end in way)]

        def cost(route: Route) -> float:
            blots = route.blots()
            hidden = overlap(blots, [*names, *spots])
            passing = 4 * overlap(blots, pieces)
            passing += overlap(blots, [*self.pictures, *self.names.values()])
            return SERIOUS * hidden + passing + overlap(blots, self.lines) / 4

        routes = [straight, *self._sidesteps(cells, target), *map(bowed, BOWS)]
        routes = [*map(bowed, bows)] if self._flies(arrow) else routes
        return best([route for route in routes if route.has_room] or [straight], cost)
