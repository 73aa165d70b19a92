"""Where each token of a tableau stands, so that none covers another."""

from itertools import groupby, islice, pairwise, permutations
from math import dist
from statistics import fmean

from generator.art import marks
from generator.art.cells import places
from generator.art.placing import Blot, best, overlap, stroke, towards
from generator.art.tableau import Arrow, Tableau, Token
from generator.model.geometry import Cell, Point

Arrangement = dict[Token, Blot]

ORDERS = 24
"""How many orders of a cell's tokens are tried: all, for up to four."""
AT_THE_FOOT = [(-0.245, 0.245), (0.245, 0.245)], 0.235
"""Two places that leave the top of a square's picture in view, and their radius."""
BEST_ARROW = 0.85
"""In cell widths: room for a head and a shaft, and no more."""


class Placement:
    """A token alone in its cell has this `radius`, and stands `lift` above the cell's middle."""

    def __init__(self, tableau: Tableau, size: float, radius: float, lift: float) -> None:
        self.tableau, self.art = tableau, tableau.art
        self.size, self.radius, self.lift = size, radius, lift
        self.blots: Arrangement = dict(self._barriers())
        self._shared: set[Token] = set()
        tokens = [Token(piece.cell, "piece", piece) for piece in tableau.pieces]
        tokens += [stop for arrow in tableau.arrows for stop in arrow.stops]
        cells: dict[Cell, list[Token]] = {}
        for token in tokens:
            if token not in self.blots:
                cells.setdefault(token.cell, []).append(token)
                self.blots[token] = Blot(self.middle(token.cell), radius)
        for cell, here in cells.items():
            if len(here) > 1:
                self.blots |= self._arranged(cell, here)
                self._shared.update(here)
        for arrow in tableau.arrows:
            self._make_way(arrow)

    def middle(self, cell: Cell) -> Point:
        x, y = self.art.centre(cell, self.size)
        return x, y - self.lift

    def way(self, arrow: Arrow) -> list[Point]:
        """Through its stops. A straight run keeps in line with one that shares its cell."""
        stops, centres = arrow.stops, self.art.grid.centres
        way = [list(self.blots[stop].at) for stop in stops]
        for axis in (0, 1):
            lanes = [centres[stop.cell][axis] for stop in stops]
            for _, alike in groupby(range(len(stops)), lanes.__getitem__):
                run = list(alike)
                fixed = [n for n in run if stops[n] in self._shared]
                if fixed and arrow.kind != "lift":
                    for n in run:
                        nearest = min(abs(m - n) for m in fixed)
                        way[n][axis] = fmean(way[m][axis] for m in fixed if abs(m - n) == nearest)
        return [(x, y) for x, y in way]

    def _barriers(self) -> list[tuple[Token, Blot]]:
        """A cross keeps to the edge of a cell that has a piece or a picture in it."""
        occupied, barriers = {piece.cell for piece in self.tableau.pieces}, []
        for arrow in self.tableau.arrows:
            if arrow.kind != "refused":
                continue
            before, cross = arrow.stops[-2:]
            taken = cross.cell in occupied or self.art.ground(cross.cell).feature
            if taken and before.cell != cross.cell:
                reach = (0.5 if cross.cell in occupied else 0.42) * self.size
                edge = towards(self.middle(cross.cell), self.middle(before.cell), reach)
                barriers.append((cross, Blot(edge, 0.165 * self.size)))
        return barriers

    def _make_way(self, arrow: Arrow) -> None:
        """A piece draws back from a last step that is too short to have a shaft."""
        last = arrow.stops[-1]
        if len(arrow.stops) > 2 and last.role == "piece" and last not in self._shared:
            *_, before, end = self.way(arrow)
            if dist(before, end) < 0.9 * self.size:
                spot = towards(end, before, -0.17 * self.size)
                self.blots[last] = Blot(spot, min(self.radius, 0.31 * self.size))

    def _arranged(self, cell: Cell, tokens: list[Token]) -> Arrangement:
        """Side by side, each where its arrows reach it without crossing the others."""
        (x, y), size = self.art.centre(cell, self.size), self.size
        patterns = sorted(places(self.art.grid, len(tokens)), key=_low_and_left)
        if len(tokens) == 2 and self.art.has_squares and self.art.ground(cell).goal:
            patterns = [AT_THE_FOOT]
        steps = [step for arrow in self.tableau.arrows for step in pairwise(arrow.stops)]
        links = [(own, far) for a, b in steps for own, far in ((a, b), (b, a)) if own in tokens]
        choices = (
            {
                token: Blot((x + dx * size, y + dy * size), radius * size)
                for token, (dx, dy) in zip(order, middles, strict=True)
            }
            for middles, radius in patterns
            for order in islice(permutations(tokens), ORDERS)
        )
        return best(choices, lambda choice: self._cost(choice, links))

    def _cost(self, choice: Arrangement, links: list[tuple[Token, Token]]) -> float:
        """Of the arrows between a cell's own tokens and those far from it."""
        total = 0.0
        inked: dict[Token, list[Blot]] = {}
        for own, far in links:
            start, end = choice[own].at, choice.get(far, self.blots[far]).at
            if self.art.has_squares and far not in self._shared:
                # The far end is free to fall into line.
                is_level = self.middle(own.cell)[1] == self.middle(far.cell)[1]
                end = (end[0], start[1]) if is_level else (start[0], end[1])
            line = stroke([start, end], 1.5 * marks.pen(self.size))
            tokens = [blot for token, blot in choice.items() if token not in (own, far)]
            lines = [blot for token, blots in inked.items() if token != own for blot in blots]
            total += overlap(line, [*tokens, *lines])
            total += 0.02 * abs(dist(start, end) - BEST_ARROW * self.size)
            if self.art.has_squares:
                total += min(abs(start[0] - end[0]), abs(start[1] - end[1]))
            inked.setdefault(own, []).extend(line)
        return total


def _low_and_left(pattern: tuple[list[Point], float]) -> float:
    """Where nothing else decides, the first piece stands to the left, and below the others."""
    x, y = pattern[0][0]
    return round(x - y, 3)
