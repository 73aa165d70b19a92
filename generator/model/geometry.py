"""The two kinds of board: cells, names, neighbours, centres and starting cells.

A cell is a number that indexes the grid's tables. Centres are measured in cell widths from the
middle of the board, with y pointing down the page.
"""

import re
from collections.abc import Collection, Sequence
from math import cos, hypot, pi, sin, sqrt

from generator.base.errors import BoardpressError
from generator.base.messages import Message

Cell = int
Point = tuple[float, float]

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
THRONE: Cell = 0


class Grid:
    """What every board has."""

    corners: tuple[Point, ...]
    """One cell's outline, around its centre."""

    def __init__(
        self, names: Sequence[str], centres: Sequence[Point], neighbours: Sequence[Sequence[Cell]]
    ) -> None:
        self.names = tuple(names)
        self.centres = tuple(centres)
        self.neighbours = tuple(tuple(cells) for cells in neighbours)
        self.cells = range(len(names))
        self._by_name = {name.upper(): cell for cell, name in enumerate(names)}

    def find(self, name: str) -> Cell | None:
        """The cell of that name, in either letter case."""
        return self._by_name.get(name.upper())

    def cell(self, name: str) -> Cell:
        found = self.find(name)
        if found is None:
            raise BoardpressError(
                Message("cell-not-on-board", name=name, first=self.names[0], last=self.names[-1])
            )
        return found

    def distance(self, a: Cell, b: Cell) -> int:
        """The fewest steps from one cell to another on an empty board."""
        raise NotImplementedError

    def _window_distance(self, a: Cell, b: Cell) -> int:
        """The distance by which a window is measured, so that it has the board's own shape."""
        return self.distance(a, b)

    def window(self, cells: Collection[Cell], least: int = 2) -> tuple[Cell, ...]:
        """A small patch of the board that holds these cells, as central as it can be."""
        spread = [
            max(self._window_distance(middle, cell) for cell in cells) for middle in self.cells
        ]
        radius = max(least, min(spread))
        middle = min(
            (cell for cell in self.cells if spread[cell] <= radius),
            key=lambda cell: (spread[cell] == radius, hypot(*self.centres[cell])),
        )
        return tuple(cell for cell in self.cells if self._window_distance(middle, cell) <= radius)

    def crop(self, text: str) -> tuple[Cell, ...]:
        """Part of the board: `C5+2` is within two steps of C5, `a1:e4` the box between two."""
        if near := re.fullmatch(r"\s*(\w+)\s*\+\s*([0-9]{1,2})\s*", text):
            middle = self.cell(near[1])
            return tuple(c for c in self.cells if self.distance(middle, c) <= int(near[2]))
        if box := re.fullmatch(r"\s*(\w+)\s*:\s*(\w+)\s*", text):
            ends = [self.centres[self.cell(name)] for name in box.groups()]
            (left, right), (top, bottom) = (sorted(axis) for axis in zip(*ends, strict=True))
            return tuple(
                cell
                for cell, (x, y) in enumerate(self.centres)
                if left <= x <= right and top <= y <= bottom
            )
        raise BoardpressError(
            Message("bad-crop", text=text, first=self.names[0], last=self.names[-1])
        )


class HexRings(Grid):
    """Flat-topped hexagons: the throne, then rings numbered clockwise from the top corner."""

    corners = tuple((cos(k * pi / 3) / sqrt(3), sin(k * pi / 3) / sqrt(3)) for k in range(6))
    # Axial steps along a ring's six sides. Each is the opposite of the one three places on.
    DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

    def __init__(self, rings: int) -> None:
        self.rings = rings
        axial, names, ring_of = [(0, 0)], ["T"], [0]
        for ring in range(1, rings + 1):
            q, r = 0, -ring
            for number in range(6 * ring):
                axial.append((q, r))
                names.append(f"{self.letter(ring)}{number + 1}")
                ring_of.append(ring)
                dq, dr = self.DIRECTIONS[number // ring]
                q, r = q + dq, r + dr
        self.axial = tuple(axial)
        self.ring_of = tuple(ring_of)
        at = {place: cell for cell, place in enumerate(axial)}
        around = [[at.get((q + dq, r + dr)) for dq, dr in self.DIRECTIONS] for q, r in axial]
        self.lines = tuple(
            tuple(
                (a, b)
                for a, b in zip(six[:3], six[3:], strict=True)
                if a is not None and b is not None
            )
            for six in around
        )
        """For each cell, the pairs of neighbours that lie on opposite sides of it."""
        super().__init__(
            names,
            [(q * sqrt(3) / 2, r + q / 2) for q, r in axial],
            [sorted(cell for cell in six if cell is not None) for six in around],
        )

    @staticmethod
    def letter(ring: int) -> str:
        return LETTERS[ring - 1] if ring else "T"

    def ring(self, ring: int) -> range:
        first = 1 + 3 * ring * (ring - 1)
        return range(first, first + 6 * ring) if ring else range(1)

    def distance(self, a: Cell, b: Cell) -> int:
        dq, dr = (p - q for p, q in zip(self.axial[a], self.axial[b], strict=True))
        return max(abs(dq), abs(dr), abs(dq + dr))

    def camp(self, offsets: Sequence[int], *, top: bool) -> tuple[Cell, list[Cell]]:
        """A queen's corner, and the cells that many places to either side of her."""
        outer = self.ring(self.rings)
        corner = 0 if top else len(outer) // 2
        places = {(corner + way * offset) % len(outer) for offset in offsets for way in (1, -1)}
        return outer[corner], [outer[place] for place in sorted(places)]

    def symmetries(self) -> list[tuple[Cell, ...]]:
        """The twelve turns and mirrorings, each as the cell that every cell goes to."""
        return [
            tuple(
                cells[(way * place + turn * ring) % len(cells)]
                for ring in range(self.rings + 1)
                for cells in [self.ring(ring)]
                for place in range(len(cells))
            )
            for way in (1, -1)
            for turn in range(6)
        ]


class Squares(Grid):
    """A square grid named as in chess, with a1 at the bottom left."""

    corners = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))

    def __init__(self, size: int, *, diagonals: bool = False) -> None:
        self.size = size
        self.diagonals = diagonals
        steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]
        if diagonals:
            steps += [(1, 1), (-1, 1), (-1, -1), (1, -1)]
        places = [(column, row) for row in range(size) for column in range(size)]
        middle = (size - 1) / 2
        super().__init__(
            [f"{LETTERS[column].lower()}{row + 1}" for column, row in places],
            [(column - middle, middle - row) for column, row in places],
            [
                [
                    (row + up) * size + column + right
                    for right, up in steps
                    if 0 <= column + right < size and 0 <= row + up < size
                ]
                for column, row in places
            ],
        )

    def distance(self, a: Cell, b: Cell) -> int:
        across, up = abs(a % self.size - b % self.size), abs(a // self.size - b // self.size)
        return max(across, up) if self.diagonals else across + up

    def _window_distance(self, a: Cell, b: Cell) -> int:
        return self.king_distance(a, b)

    def king_distance(self, a: Cell, b: Cell) -> int:
        """The distance if diagonal steps were allowed."""
        return max(abs(a % self.size - b % self.size), abs(a // self.size - b // self.size))

    def middle(self) -> tuple[Cell, ...]:
        """The central square, or the central four."""
        return tuple(c for c, (x, y) in enumerate(self.centres) if abs(x) < 1 and abs(y) < 1)
