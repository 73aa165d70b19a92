"""Laying a tableau over a board, so that no piece, arrow or number hides another."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import dist
from typing import NamedTuple

from generator.art import marks, motifs
from generator.art.cells import corners
from generator.art.marks import Route
from generator.art.placement import Placement
from generator.art.placing import Blot, aside, best, between, overlap, towards
from generator.art.tableau import Arrow, Tableau, Token
from generator.drawing.shapes import Group, Ink, Shape, polar
from generator.model.game import Piece, Side
from generator.model.geometry import Cell, Point

RADIUS = 0.4
"""Of a piece that has its cell to itself, in cell widths."""
BOWS = (0.35, -0.35, 0.6, -0.6, 0.9, -0.9, 1.3, -1.3)
"""How far aside an arrow may be pulled, in cell widths. It strays half as far."""
TRAP = 38
"""Per cent of a capture's red, for a line that holds no captive."""
SERIOUS = 10
"""How much worse it is to hide a number or a cross than to touch a piece or a line."""
ROOM_TO_COUNT = 5.0
"""Steps are numbered where a cell is this many radii of a number wide."""


class Standing(NamedTuple):
    piece: Piece
    at: Point
    radius: float


class Overlay:
    """Draw `under`, then the pieces that are `standing`, then `over`.

    A piece alone in its cell has this `radius`, and stands `lift` above the cell's middle.
    """

    def __init__(
        self, tableau: Tableau, size: float, radius: float = 0.0, lift: float = 0.0
    ) -> None:
        self.tableau, self.art, self.style = tableau, tableau.art, tableau.art.style
        self.size, self.radius = size, radius or RADIUS * size
        self._placement = Placement(tableau, size, self.radius, lift)
        self._blots, self._middle = self._placement.blots, self._placement.middle
        self._number = marks.badge_radius(self.style, 0.14 * size)
        self._signs: dict[Token, str] = {}
        """The cross or the label that stands on a token."""
        self.standing = [
            Standing(token.owner, *blot)
            for token, blot in self._blots.items()
            if isinstance(token.owner, Piece)
        ]
        self.bodies = [Blot(each.at, each.radius) for each in self.standing]
        self.outlines = [blot for token, blot in self._blots.items() if token.role == "outline"]
        self.spots: list[Blot] = []
        """Dots, crosses and numbers."""
        self.lines: list[Blot] = []
        self.routes: list[Route | None] = []
        self.used_cells = {token.cell for token in self._blots}
        self.under, self.over = self._under(), self._over()

    def pieces(self) -> Group:
        pictures = [motifs.placed(self.art.piece(p, r), *at, r) for p, at, r in self.standing]
        return Group(pictures, layer="pieces")

    def _under(self) -> list[Shape]:
        style, tableau = self.style, self.tableau
        red, radius = style.colours.wrong, self.radius
        lines, traps = (
            [(self._middle(a), self._middle(b)) for a, b in pairs]
            for pairs in (tableau.lines(), tableau.traps())
        )
        shapes = marks.bands(style, traps, radius, red.tinted(TRAP), "trap")
        shapes += marks.bands(style, lines, radius, red)
        for one, other in combinations(self.standing, 2):
            if (one.piece.cell, one.piece.side) == (other.piece.cell, other.piece.side):
                ends = [(one.at, other.at)]
                shapes += marks.bands(style, ends, 0.92 * one.radius, style.colours.move, "load")
        for piece in tableau.captives:
            shapes.append(marks.burst(style, *self._blots[Token(piece.cell, "piece", piece)]))
        return shapes + [marks.outline(style, *blot) for blot in self.outlines]

    def _over(self) -> list[Shape]:
        style, scene, arrows = self.style, self.tableau.scene, self.tableau.arrows
        crossed = {stop.cell for a in arrows if a.kind == "refused" for stop in a.stops}
        ringed = [cell for cell in scene.marked if cell not in crossed]
        shapes: list[Shape] = [marks.halo(style, self._middle(c), self.radius) for c in ringed]
        for cell in scene.dots:
            if dot := self._dot(cell):
                self.spots.append(dot)
                shapes.append(marks.dot(style, dot.at, self.size))
        signs = [self._on_stops(arrow) for arrow in arrows]
        self.routes = [self._route(arrow) for arrow in arrows]
        for arrow, own, route in zip(arrows, signs, self.routes, strict=True):
            if route:
                own.insert(0, marks.arrow(style, route, self._ink(arrow), arrow.kind))
                own += self._pinned(arrow, route)
            shapes.append(Group(own, name="move"))
        return shapes

    def _dot(self, cell: Cell) -> Blot | None:
        """None where an arrow ends, and in a corner where a piece stands."""
        if any(arrow.stops[-1].cell == cell for arrow in self.tableau.arrows):
            return None
        spots = [Blot(self._middle(cell), marks.DOT * self.size)]
        x, y = self.art.centre(cell, self.size)
        for dx, dy in self.art.grid.corners:
            spots.append(spots[0]._replace(at=(x + 0.7 * dx * self.size, y + 0.7 * dy * self.size)))
        return best(spots, lambda spot: overlap([spot], self.bodies))

    def _ink(self, arrow: Arrow) -> Ink:
        colours = self.style.colours
        if arrow.side is not None:
            return colours.paper if arrow.side is Side.WHITE else colours.text
        return colours.text if arrow.kind in ("push", "refused") else colours.move

    def _is_counted(self, arrow: Arrow) -> bool:
        roomy = self.size >= ROOM_TO_COUNT * self._number
        return arrow.counted and roomy and len(arrow.stops) > 2

    def _badge_radius(self, arrow: Arrow) -> float:
        return max(self._number, 0.18 * self.size) if arrow.label else self._number

    def _badge(self, text: str, arrow: Arrow, at: Point) -> Shape:
        radius = self._badge_radius(arrow)
        self.spots.append(Blot(at, marks.badge_width(self.style, text, radius) / 2))
        return marks.badge(self.style, text, at, radius, self._ink(arrow))

    def _on_stops(self, arrow: Arrow) -> list[Shape]:
        """The numbers and the cross that have stops to stand on."""
        way, last = self._placement.way(arrow), arrow.stops[-1]
        shapes = []
        if self._is_counted(arrow):
            shapes = [self._badge(str(n), arrow, at) for n, at in enumerate(way[1:-1], start=1)]
        if last in self._signs:
            return shapes
        has_room = self._badge_radius(arrow) <= 1.05 * self._blots[last].radius
        if last.role == "cross":
            self.spots.append(Blot(way[-1], min(self._blots[last].radius, marks.CROSS * self.size)))
            shapes.append(marks.cross(self.style, *self.spots[-1]))
        elif last.role == "point" and arrow.label and (has_room or arrow.kind == "unseen"):
            shapes.append(self._badge(arrow.label, arrow, way[-1]))
        else:
            return shapes
        self._blots[last], self._signs[last] = self.spots[-1], arrow.label
        return shapes

    def _pinned(self, arrow: Arrow, route: Route) -> list[Shape]:
        """A number whose stop is taken by a piece: a label by the shaft, a count by the head."""
        last, (start, _, tip) = arrow.stops[-1], route.ends()
        middle, target = self.art.centre(last.cell, self.size), self._blots[last]
        if arrow.label and self._signs.get(last) != arrow.label:
            text, wanted = arrow.label, between(start, tip, 0.5)
        elif self._is_counted(arrow) and last.role != "cross":
            text, wanted = str(len(arrow.stops) - 1), between(middle, tip, 0.5)
        else:
            return []
        radius = marks.badge_width(self.style, text, self._badge_radius(arrow)) / 2
        others = [blot for blot in (*self.bodies, *self.outlines) if blot != target]
        others += [*self.spots, target._replace(radius=0.7 * target.radius)]

        def cost(at: Point) -> float:
            spot = Blot(at, radius)
            hidden = overlap([spot], others) + max(map(spot.depth, self.lines))
            if not arrow.label:
                # A step's number belongs in the cell where the step ends.
                hidden += max(0, _apart(at, middle) + 0.7 * radius - self.size / 2) / 3
            return SERIOUS * hidden + 2 * spot.depth(target) + 3 * _apart(at, wanted)

        return [self._badge(text, arrow, best(self._pins(last, route, radius), cost))]

    def _pins(self, last: Token, route: Route, radius: float) -> Iterator[Point]:
        """Places for a number: round the last token, in its cell's corners, and by the shaft."""
        (x, y), reach = self._blots[last]
        for gap, turn in product((0.3, 1), range(45, 405, 15)):
            dx, dy = polar(reach + gap * radius, turn)
            yield x + dx, y + dy
        middle = self.art.centre(last.cell, self.size)
        for corner in corners(self.art.grid, last.cell, self.size):
            yield towards(corner, middle, 1.6 * radius)
        start, neck, tip = route.ends()
        for share, side in product((0.5, 0.2, 0.8), (1, -1)):
            x, y = between(start, neck, share)
            dx, dy = aside(start, tip, side * (radius + 2 * marks.pen(self.size)))
            yield x + dx, y + dy

    def _clearance(self, token: Token) -> float:
        """How far from its middle an arrow starts or stops."""
        if token.role == "piece" or token in self._signs:
            return self._blots[token].radius
        pictured = token.role == "point" and self.art.ground(token.cell).feature is not None
        return 0.8 * self._blots[token].radius if pictured else 0.0

    def _route(self, arrow: Arrow) -> Route | None:
        """As straight as it can be without hiding anything. A piece that flies always arcs."""
        first, last = arrow.stops[0], arrow.stops[-1]
        way = self._placement.way(arrow)
        if len(set(way)) < 2:
            return None
        short = self._blots[last].radius if last.role == "outline" else self._clearance(last)
        route = Route(way, False, self.size, short, self._clearance(first))
        if len(way) == 2 and arrow.kind == "refused" and dist(*way) < 1.05 * (short + route.late):
            return None
        if len(way) == 2:
            centres = [self.art.grid.centres[stop.cell] for stop in (first, last)]
            flies = arrow.kind == "lift" or dist(*centres) > 1.5
            arcs = [arc for arc in (_bowed(route, bow) for bow in BOWS) if arc.has_room]
            if flies:
                arcs.sort(key=lambda arc: abs(dist(arc.way[1], way[0]) / dist(*way) - 0.6))
            if flies or len(self.tableau.scene.moves) > 1:
                route = best(arcs if flies and arcs else [route, *arcs], self._cost_of(way))
        self.lines += route.blots()
        return route

    def _cost_of(self, ends: Sequence[Point]) -> Callable[[Route], float]:
        def passed(blots: Iterable[Blot], reach: float) -> list[Blot]:
            return [blot for blot in blots if all(dist(blot.at, end) > reach for end in ends)]

        spots, bodies = passed(self.spots, 0.01), passed(self.bodies, 0.3 * self.size)
        lines = passed(self.lines, 0.45 * self.size)
        pictured = (cell for cell in self.art.grid.cells if self.art.ground(cell).feature)
        pictures = (Blot(self.art.centre(cell, self.size), 0.3 * self.size) for cell in pictured)
        bodies += passed(pictures, 0.5 * self.size)

        def cost(route: Route) -> float:
            blots = route.blots()
            hidden = SERIOUS * overlap(blots, spots) + 4 * overlap(blots, bodies)
            return hidden + overlap(blots, lines) / 4

        return cost


def _bowed(route: Route, bow: float) -> Route:
    start, end = route.way
    (x, y), (dx, dy) = between(start, end, 0.5), aside(start, end, bow * route.size)
    return route._replace(way=[start, (x + dx, y + dy), end], arc=True)


def _apart(a: Point, b: Point) -> float:
    """Across or down, whichever is more."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))
