"""Laying a tableau over a board, so that no piece, arrow or number hides another."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, islice, pairwise, permutations, product
from math import dist, factorial
from statistics import fmean
from typing import NamedTuple

from generator.art import marks, motifs
from generator.art.cells import places
from generator.art.marks import Route
from generator.art.placing import Blot, aside, best, between, overlap, stroke, towards
from generator.art.tableau import Arrow, Tableau, Token
from generator.drawing.shapes import Group, Ink, Shape, polar
from generator.model.game import Piece, Side
from generator.model.geometry import Cell, Point

RADIUS = 0.4
"""Of a piece that has its cell to itself, in cell widths."""
BOWS = (0.35, -0.35, 0.6, -0.6, 0.9, -0.9, 1.3, -1.3)
"""How far aside an arrow may be pulled, in cell widths. It strays half as far."""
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
        self.size, self.radius, self.lift = size, radius or RADIUS * size, lift
        self.spots: list[Blot] = []
        """Dots, crosses and numbers."""
        self.lines: list[Blot] = []
        self._blots: dict[Token, Blot] = {}
        self._shared: set[Token] = set()
        self._labelled: set[Token] = set()
        self._number = marks.badge_radius(self.style, 0.14 * size)
        self._pictures = [
            Blot(self.art.centre(cell, size), 0.3 * size)
            for cell in self.art.grid.cells
            if tableau.arrows and self.art.ground(cell).feature
        ]
        self._share_out()
        self.standing = [
            Standing(token.owner, *blot)
            for token, blot in self._blots.items()
            if isinstance(token.owner, Piece)
        ]
        self.bodies = [Blot(each.at, each.radius) for each in self.standing]
        self.rims = [blot for token, blot in self._blots.items() if token.role == "outline"]
        self.tokened = {token.cell for token in self._blots}
        self.banded = {cell for line in tableau.lines() for cell in line}
        self.banded |= {piece.cell for piece in tableau.captives}
        self.under, self.over = self._under(), self._over()

    def pieces(self) -> Group:
        pictures = [motifs.placed(self.art.piece(p), *at, size) for p, at, size in self.standing]
        return Group(pictures, layer="pieces")

    def _middle(self, cell: Cell) -> Point:
        x, y = self.art.centre(cell, self.size)
        return x, y - self.lift

    def _share_out(self) -> None:
        arrows = self.tableau.arrows
        tokens = [Token(piece.cell, "piece", piece) for piece in self.tableau.pieces]
        occupied = {token.cell for token in tokens}
        for arrow in arrows:
            *way, last = arrow.stops
            taken = last.cell in occupied or self.art.ground(last.cell).feature
            if way and last.role == "cross" and taken and way[-1].cell != last.cell:
                # A barrier across the way in, which leaves what is there in view.
                reach = (0.5 if last.cell in occupied else 0.42) * self.size
                edge = towards(self._middle(last.cell), self._middle(way[-1].cell), reach)
                self._blots[last] = Blot(edge, 0.165 * self.size)
            tokens += arrow.stops
        sharing: dict[Cell, list[Token]] = {}
        for token in dict.fromkeys(tokens):
            if token not in self._blots:
                sharing.setdefault(token.cell, []).append(token)
                self._blots[token] = Blot(self._middle(token.cell), self.radius)
        for cell, here in sharing.items():
            if len(here) > 1:
                self._blots |= self._arranged(cell, here)
                self._shared.update(here)
        for arrow in arrows:
            self._make_way(arrow)

    def _make_way(self, arrow: Arrow) -> None:
        """A piece draws back from a last step that is too short to have a shaft."""
        last = arrow.stops[-1]
        if len(arrow.stops) > 2 and last.role == "piece" and last not in self._shared:
            *_, before, end = self._way(arrow)
            if dist(before, end) < 0.9 * self.size:
                spot = towards(end, before, -0.17 * self.size)
                self._blots[last] = Blot(spot, min(self.radius, 0.31 * self.size))

    def _way(self, arrow: Arrow) -> list[Point]:
        """A straight run keeps in line with a stop that shares its cell, and so never slants."""
        stops, centres = arrow.stops, self.art.grid.centres
        way = [list(self._blots[stop].at) for stop in stops]
        for axis in (0, 1) if arrow.kind != "lift" else ():
            lanes = [centres[stop.cell][axis] for stop in stops]
            for _, alike in groupby(range(len(stops)), lanes.__getitem__):
                run = list(alike)
                held = [n for n in run if stops[n] in self._shared]
                for n in run if held else ():
                    gap = min(abs(other - n) for other in held)
                    way[n][axis] = fmean(way[m][axis] for m in held if abs(m - n) == gap)
        return [(x, y) for x, y in way]

    def _arranged(self, cell: Cell, tokens: list[Token]) -> dict[Token, Blot]:
        """Side by side, each where its arrows reach it without crossing the others."""
        x, y = self.art.centre(cell, self.size)
        ways = sorted(places(self.art.grid, len(tokens)), key=_low_and_left)
        if len(tokens) == 2 and self.art.ground(cell).goal and self.art.names_in_frame:
            # At the foot of the square, which leaves the top of its picture in view.
            ways = [([(-0.245, 0.245), (0.245, 0.245)], 0.235)]
        steps = [step for arrow in self.tableau.arrows for step in pairwise(arrow.stops)]
        links = [(a, b) for step in steps for a, b in (step, step[::-1]) if a in tokens]

        def line(own: Token, far: Token, choice: dict[Token, Blot]) -> list[Point]:
            start, end = choice[own].at, choice.get(far, self._blots[far]).at
            if far in self._shared or not self.art.names_in_frame:
                return [start, end]
            is_level = abs(end[0] - x) > abs(end[1] - y)
            return [start, (end[0], start[1]) if is_level else (start[0], end[1])]

        def cost(choice: dict[Token, Blot]) -> float:
            total, inked = 0.0, dict[Token, list[Blot]]()
            for own, far in links:
                start, end = line(own, far, choice)
                blots = stroke([start, end], 1.5 * marks.pen(self.size))
                total += overlap(blots, (b for t, b in choice.items() if t not in (own, far)))
                total += overlap(blots, (b for t, bs in inked.items() if t != own for b in bs))
                inked.setdefault(own, []).extend(blots)
                # An arrow is best where it has room for a head and a shaft, and no more.
                total += 0.02 * abs(dist(start, end) - 0.85 * self.size)
                if self.art.names_in_frame:
                    total += min(abs(a - b) for a, b in zip(start, end, strict=True))
            return total

        choices = (
            {
                token: Blot((x + dx * self.size, y + dy * self.size), radius * self.size)
                for token, (dx, dy) in zip(order, middles, strict=True)
            }
            for middles, radius in ways
            for order in islice(permutations(tokens), factorial(4))
        )
        return best(choices, cost)

    def _under(self) -> list[Shape]:
        style, tableau = self.style, self.tableau
        ends = [(self._middle(a), self._middle(b)) for a, b in tableau.lines()]
        shapes = marks.bands(style, ends, self.radius)
        for piece in tableau.captives:
            shapes.append(marks.burst(style, *self._blots[Token(piece.cell, "piece", piece)]))
        return shapes + [marks.outline(style, *blot) for blot in self.rims]

    def _over(self) -> list[Shape]:
        style, scene, arrows = self.style, self.tableau.scene, self.tableau.arrows
        crossed = {stop.cell for a in arrows if a.kind == "refused" for stop in a.stops}
        ringed = [cell for cell in scene.marked if cell not in crossed]
        shapes: list[Shape] = [marks.halo(style, self._middle(c), self.radius) for c in ringed]
        for cell in scene.dots:
            if dot := self._dot(cell):
                self.spots.append(dot)
                shapes.append(marks.dot(style, dot.at, self.size))
        signs = [self._signs(arrow) for arrow in arrows]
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

    def _badge(self, text: str, arrow: Arrow, at: Point) -> Shape:
        radius = max(self._number, 0.18 * self.size) if arrow.label else self._number
        self.spots.append(Blot(at, marks.badge_width(self.style, text, radius) / 2))
        return marks.badge(self.style, text, at, radius, self._ink(arrow))

    def _signs(self, arrow: Arrow) -> list[Shape]:
        """The numbers and the cross that have places of their own."""
        way, last = self._way(arrow), arrow.stops[-1]
        shapes, end = [], self._blots[last]._replace(at=way[-1])
        if self._is_counted(arrow):
            for step, point in enumerate(way[1:-1], start=1):
                shapes.append(self._badge(str(step), arrow, point))
        if last.role == "cross" and last not in self._labelled:
            self.spots.append(Blot(end.at, min(end.radius, marks.CROSS * self.size)))
            shapes.append(marks.cross(self.style, *self.spots[-1]))
        elif last.role == "point" and arrow.label and last not in self._labelled:
            shapes.append(self._badge(arrow.label, arrow, end.at))
        else:
            return shapes
        self._blots[last] = self.spots[-1]
        self._labelled |= {last, Token(last.cell, last.role, arrow.label)}
        return shapes

    def _pinned(self, arrow: Arrow, route: Route) -> list[Shape]:
        """A number whose place is taken by a piece stands as near to the arrow's head as it can."""
        last = arrow.stops[-1]
        text = arrow.label
        if self._is_counted(arrow) and last.role != "cross":
            text = str(len(arrow.stops) - 1)
        if not text or Token(last.cell, last.role, text) in self._labelled:
            return []
        radius = max(self._number, 0.18 * self.size) if arrow.label else self._number
        radius = marks.badge_width(self.style, text, radius) / 2
        (x, y), reach = self._blots[last]
        start, neck, tip = route.ends()
        spots = [
            Blot((x + dx, y + dy), radius)
            for gap, turn in product((0.3, 1), range(45, 405, 15))
            for dx, dy in [polar(reach + gap * radius, turn)]
        ]
        home = self.art.centre(last.cell, self.size)
        for dx, dy in self.art.grid.corners:
            corner = home[0] + dx * self.size, home[1] + dy * self.size
            spots.append(Blot(towards(corner, home, 1.6 * radius), radius))
        heart = self._blots[last]._replace(radius=0.7 * reach)
        others = [blot for blot in (*self.bodies, *self.rims) if blot != self._blots[last]]
        middle, home = home, between(home, tip, 0.5)
        if arrow.label:
            home = between(start, tip, 0.5)
            for share, way in product((0.5, 0.2, 0.8), (1, -1)):
                x, y = between(start, neck, share)
                dx, dy = aside(start, tip, way * (radius + 2 * marks.pen(self.size)))
                spots.append(Blot((x + dx, y + dy), radius))

        def cost(spot: Blot) -> float:
            hidden = overlap([spot], self.spots) + max(map(spot.depth, self.lines))
            strays = max(abs(a - b) for a, b in zip(spot.at, home, strict=True))
            hidden += overlap([spot], [*others, heart])
            if not arrow.label:
                # A step's number belongs in the cell where the step ends.
                outside = max(abs(a - b) for a, b in zip(spot.at, middle, strict=True))
                hidden += max(0, outside + 0.7 * radius - self.size / 2)
            return SERIOUS * hidden + 2 * spot.depth(self._blots[last]) + 3 * strays

        return [self._badge(text, arrow, best(spots, cost).at)]

    def _clearance(self, token: Token) -> float:
        """How far from its middle an arrow starts or stops."""
        if token.role == "piece" or token in self._labelled:
            return self._blots[token].radius
        pictured = token.role == "point" and self.art.ground(token.cell).feature is not None
        return 0.8 * self._blots[token].radius if pictured else 0.0

    def _route(self, arrow: Arrow) -> Route | None:
        """As straight as it can be without hiding anything. A piece that flies always arcs."""
        first, last = arrow.stops[0], arrow.stops[-1]
        way = self._way(arrow)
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
        bodies += passed(self._pictures, 0.5 * self.size)

        def cost(route: Route) -> float:
            blots = route.blots()
            hidden = SERIOUS * overlap(blots, spots) + 4 * overlap(blots, bodies)
            return hidden + overlap(blots, lines) / 4

        return cost


def _bowed(route: Route, bow: float) -> Route:
    start, end = route.way
    (x, y), (dx, dy) = between(start, end, 0.5), aside(start, end, bow * route.size)
    return route._replace(way=[start, (x + dx, y + dy), end], arc=True)


def _low_and_left(arrangement: tuple[list[Point], float]) -> float:
    """Where nothing else decides, the first piece stands to the left, and below the others."""
    x, y = arrangement[0][0]
    return round(x - y, 3)
