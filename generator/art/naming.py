"""Writing cells' names into a diagram, wherever its pieces and marks leave room."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import pairwise, starmap
from math import dist, isqrt
from string import digits

from generator.art.cells import holds
from generator.art.marks import BADGE_TYPE, badge
from generator.art.overlay import SERIOUS, Overlay
from generator.art.placing import Blot, best, overlap
from generator.drawing.shapes import POINT, Box, Group, Path, Shape, rectangle
from generator.drawing.type import CAP_HEIGHT
from generator.model.geometry import Cell

RETREATS = [(x / 10, y / 10) for y in (3, 2, 0, -2, -3) for x in (0, -2, 2, -3, 3)]
"""Where else in its cell a name may stand, in cell widths from the middle."""
TAGS = ((0, 1), (-0.8, 0.9), (0.8, 0.9), (0, -1), (-0.8, -0.9), (0.8, -0.9), (-1.2, 0), (1.2, 0))
"""The ways in which a tag may lie from the middle of its cell."""


class Names:
    """A name stands on its cell if there is room, or else on a tag. `capital` is its height."""

    def __init__(self, overlay: Overlay, capital: float, window: Box) -> None:
        self.overlay, self.art, self.size = overlay, overlay.art, overlay.size
        self.capital, self.window = capital, window
        self.on_cells: list[Shape] = []
        self.on_tags: list[Shape] = []
        self.boxes: dict[Cell, Box] = {}
        """Of the names that stand on their cells."""
        self._taken: list[Box] = []
        self._marks = [*overlay.spots, *overlay.lines]
        self._busy = {
            *overlay.used_cells,
            *overlay.tableau.scene.dots,
            *overlay.tableau.scene.marked,
        }
        self._banded = {piece.cell for piece in overlay.tableau.captives}
        self._banded.update(*overlay.tableau.lines())
        self._bodies = overlay.bodies

    def write(self, cells: Collection[Cell], needed: Collection[Cell], *, low: bool) -> None:
        """Only `needed` names get tags. With `low`, all keep to the foot of their cells."""
        for cell in sorted(cells, key=lambda cell: cell not in needed):
            text = self.art.grid.names[cell]
            box = next(filter(self._is_clear, self._places(cell, text, low=low)), None)
            if box:
                self._on_cell(cell, text, box)
            elif cell in needed:
                self._on_tag(cell, text)

    def letter_rings(self, cells: Collection[Cell]) -> None:
        """Each ring's letter once, all as close together as the pieces allow, perhaps in a dot."""
        grid, dots = self.art.grid, self.overlay.tableau.scene.dots
        capital = max(self.capital, min(0.46 * self.size, 1.7 * self.capital))
        rings: dict[str, dict[Cell, Box]] = {}
        for cell in sorted(set(cells) - self.overlay.used_cells - self.boxes.keys()):
            letter = grid.names[cell].rstrip(digits)
            box = self._box(cell, letter, 0, 0, capital)
            if letter != grid.names[cell] and (cell in dots or self._is_clear(box)):
                rings.setdefault(letter, {})[cell] = box

        def apart(one: Cell, other: Cell) -> float:
            return round(dist(grid.centres[one], grid.centres[other]), 3)

        def trail(start: Cell) -> list[Cell]:
            found = [start]
            for ring in reversed(rings.values()):
                found.append(min(ring, key=partial(apart, found[-1])))
            return found

        if rings:
            starts = sorted([*rings.values()][-1], key=lambda cell: -grid.centres[cell][0])
            chosen = best(map(trail, starts), lambda found: sum(starmap(apart, pairwise(found))))
            for (letter, ring), cell in zip(reversed(rings.items()), chosen[1:], strict=True):
                if cell in dots:
                    style, radius = self.art.style, capital / CAP_HEIGHT / BADGE_TYPE
                    middle = ring[cell].centre
                    self.on_tags.append(badge(style, letter, middle, radius, style.colours.move))
                else:
                    self._on_cell(cell, letter, ring[cell])

    def coordinates(self, margin: float) -> None:
        """In a margin below and left of the squares, if it has room for legible ones."""
        style, names, size = self.art.style, self.art.grid.names, self.size
        count, type_size = isqrt(len(names)), self.capital / CAP_HEIGHT / POINT
        if min(margin, size) < style.type.width(str(count), type_size, "bold") + self.capital / 4:
            return
        out = (count * size + margin) / 2
        for n in range(count):
            along = (n - (count - 1) / 2) * size
            for text, x, y in ((names[n][0], along, out), (str(n + 1), -out, -along)):
                box = Box(x, y, 0, 0).inset(-margin / 2)
                self.on_cells.append(style.type.label(text, box, type_size, "bold"))

    def _box(self, cell: Cell, text: str, dx: float, dy: float, capital: float = 0) -> Box:
        capital = capital or self.capital
        width = self.art.style.type.width(text, capital / CAP_HEIGHT / POINT, "bold") + 0.01
        x, y = self.art.centre(cell, self.size)
        return Box(x + dx - width / 2, y + dy - capital / 2, width, capital)

    def _places(self, cell: Cell, text: str, *, low: bool) -> Iterator[Box]:
        size, (x, y) = self.size, self.art.centre(cell, self.size)
        pictured = self.art.ground(cell).feature is not None
        if pictured and self.art.has_squares:
            return
        middle = self._box(cell, text, 0, 0)
        foot = self._box(cell, text, 0, 0.45 * size - self.capital / 2)
        if self.art.has_squares:
            foot = foot._replace(x=x - 0.45 * size)
        boxes = [foot] if low or pictured or cell in self._busy else [middle, foot]
        if not pictured:
            boxes += [self._box(cell, text, dx * size, dy * size) for dx, dy in RETREATS]
        for box in boxes:
            if cell not in self._banded and holds(
                self.art.grid, size, box._replace(x=box.x - x, y=box.y - y)
            ):
                yield box

    def _is_clear(self, box: Box) -> bool:
        covered = overlap([*self._marks, *self._bodies, *self.overlay.outlines], [box.inset(-0.05)])
        return not (covered or self._clash(box))

    def _clash(self, box: Box) -> float:
        """How far it runs into other names, or out of the picture."""
        window = self.window
        out = max(window.x - box.x, box.right - window.right, 0)
        out += max(window.y - box.y, box.bottom - window.bottom, 0)
        for other in self._taken:
            across = min(box.right, other.right) - max(box.x, other.x)
            out += max(0, min(across, min(box.bottom, other.bottom) - max(box.y, other.y)))
        return out

    def _on_cell(self, cell: Cell, text: str, box: Box) -> None:
        style, size = self.art.style, box.height / CAP_HEIGHT / POINT
        ink = style.on(self.art.ground(cell).fill)
        self.on_cells.append(style.type.label(text, box, size, "bold", ink))
        self.boxes[cell] = box
        self._taken.append(box)

    def _on_tag(self, cell: Cell, text: str) -> None:
        style, pad = self.art.style, 0.24 * self.capital
        reaches = (0.48 * self.size - pad, 0.4 * self.size + self.capital / 2)
        boxes = [
            self._box(cell, text, dx * reach, dy * reach).inset(-1.5 * pad, -pad)
            for reach in reaches
            for dx, dy in TAGS
        ]
        middle = Blot(self.art.centre(cell, self.size), 0)
        own = [b._replace(radius=0.55 * b.radius) for b in self._bodies]
        others = [body for body in self._bodies if not body.depth(middle)]

        def cost(box: Box) -> float:
            hidden = overlap(self._marks, [box]) + self._clash(box)
            return SERIOUS * hidden + 2 * overlap(own, [box]) + overlap(others, [box])

        box = best(boxes, cost)
        tag = Path(rectangle(box, box.height / 2), style.colours.paper, style.colours.text, 0.15)
        words = style.type.label(text, box, self.capital / CAP_HEIGHT / POINT, "bold")
        self.on_tags.append(Group([tag, words]))
        self._taken.append(box)
