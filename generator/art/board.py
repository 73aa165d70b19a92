"""Any game's cells, with their tints, lines and names, drawn around the middle of the board."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import product
from math import isqrt
from typing import NamedTuple

from generator.art import motifs
from generator.art.base import Art
from generator.art.cells import borders, corners, stipple
from generator.drawing.shapes import POINT, Box, Group, Path, Shape, half_turned, through
from generator.drawing.style import SMALL_TYPE
from generator.drawing.type import CAP_HEIGHT, Face
from generator.model.game import Side
from generator.model.geometry import Cell

FULL_SIZE = 28.0
"""The cell width at which a theme's line weights apply as they are."""
LEAST_WEIGHT = 0.42
SMALLEST_STIPPLED = 7.0
"""A narrower cell holds too few dots for them to read as a tint."""
CLEAR_OF_SEAM = 0.6
"""In millimetres."""
NO_NAMES: Mapping[Cell, Sequence[Box]] = {}


class Seams(NamedTuple):
    """Where sheets join: the x of each upright join, and the y of each level one."""

    across: Sequence[float] = ()
    down: Sequence[float] = ()

    def moved(self, dx: float, dy: float) -> "Seams":
        return Seams([x + dx for x in self.across], [y + dy for y in self.down])

    def clear(self, box: Box) -> Box:
        """The largest part of a box that no join cuts."""
        x, width = _longest(box.x, box.right, self.across)
        y, height = _longest(box.y, box.bottom, self.down)
        return Box(x, y, width, height)

    def cuts(self, box: Box) -> bool:
        clear = self.clear(box)
        return min(clear.width - box.width, clear.height - box.height) < -0.001


def _longest(start: float, end: float, cuts: Sequence[float]) -> tuple[float, float]:
    inside = sorted(cut for cut in cuts if start - CLEAR_OF_SEAM < cut < end + CLEAR_OF_SEAM)
    starts = [start, *(cut + CLEAR_OF_SEAM for cut in inside)]
    ends = [*(cut - CLEAR_OF_SEAM for cut in inside), end]
    return max(((a, b - a) for a, b in zip(starts, ends, strict=True)), key=lambda span: span[1])


NO_SEAMS = Seams()


def tiles(
    art: Art,
    cells: Sequence[Cell],
    size: float,
    *,
    plain: Container[Cell] = (),
    featureless: Container[Cell] = (),
    names: Mapping[Cell, Sequence[Box]] = NO_NAMES,
) -> Group:
    """Stipple keeps clear of the boxes of `names`, and of `plain` cells altogether."""
    style, colours, grid = art.style, art.colours, art.grid
    weight = (size / FULL_SIZE) ** 0.75
    stippled = style.theme.shading == "dots" and size >= SMALLEST_STIPPLED
    # With neither tint nor dots, the heavy lines alone show the zones.
    heavy = style.lines.ring * (max(weight, LEAST_WEIGHT) if style.line_art else weight)
    grounds = {cell: art.ground(cell) for cell in cells}
    fills: list[Shape] = []
    details: list[Shape] = []
    dots: dict[tuple[Box, ...], list[Shape]] = {}
    for cell, ground in grounds.items():
        x, y = art.centre(cell, size)
        outline = through(corners(grid, cell, size), closed=True)
        name = f"cell-{grid.names[cell]}"
        fills.append(Path(outline, ground.fill, colours.grid, style.lines.cell * weight, name=name))
        if stippled and ground.shaded and cell not in plain:
            clear = tuple(
                Box(round(box.x - x, 2), round(box.y - y, 2), round(box.width, 2), box.height)
                for box in names.get(cell, ())
            )
            if clear not in dots:
                dots[clear] = [stipple(grid, size, clear, colours.grid)]
            details.append(Group(dots[clear], x, y, repeated=True))
        if ground.feature and cell not in featureless:
            details.append(motifs.placed(ground.feature, x, y, size))
    goal = [cell for cell, ground in grounds.items() if ground.goal]
    rim = borders(grid, goal, lambda _: 0, size)
    lines = borders(grid, cells, lambda cell: grounds[cell].zone, size)
    details += [Path(lines, None, colours.grid, heavy), Path(rim, None, colours.grid, 1.9 * heavy)]
    return Group([*fills, *details], layer="board")


def full_board(
    art: Art,
    size: float,
    gutter: float = 0.0,
    *,
    marks: bool = True,
    both_seats: bool = False,
    seams: Seams = NO_SEAMS,
) -> list[Shape]:
    """The board to play on. No name comes within `gutter` of the line across its middle."""
    labels: list[Shape] = []
    boxes: dict[Cell, list[Box]] = {}
    if art.style.cell_names and art.has_squares:
        labels += _coordinates(art, size, both_seats, seams)
    elif art.style.cell_names:
        for cell in art.grid.cells:
            for box, label in _names(art, cell, size, gutter, both_seats, seams):
                boxes.setdefault(cell, []).append(box)
                labels.append(label)
    start = art.game.pieces(art.game.start(Side.WHITE)) if marks else []
    markers = [
        Group(
            [art.start_mark(piece)],
            *art.centre(piece.cell, size),
            size,
            name=f"start-{piece.kind}-{art.grid.names[piece.cell]}",
        )
        for piece in start
    ]
    return [
        *art.surround(size),
        tiles(art, art.grid.cells, size, names=boxes),
        Group(markers, layer="markers"),
        Group(labels, layer="labels"),
    ]


def _names(
    art: Art, cell: Cell, size: float, gutter: float, both_seats: bool, seams: Seams
) -> Iterator[tuple[Box, Shape]]:
    """At the cell's foot for the near seat, and upside down at its head for the far one."""
    style, text, (x, y) = art.style, art.grid.names[cell], art.centre(cell, size)
    least = min(style.least_size * POINT * CAP_HEIGHT, size * 0.24)
    capital = max(size * (0.122 if style.large_print else 0.074), least)
    face: Face = "bold" if style.large_print else "regular"
    type_size = capital / CAP_HEIGHT / POINT
    width = style.type.width(text, type_size, face) + 0.01
    drop = 0.45 * size - capital
    seats = [False, True] if both_seats else [False]
    if gutter:
        # Each page of a spread is named for its own player, which keeps names from the fold.
        seats = [y < -0.01] if abs(y) + drop >= gutter else []
    fill = art.ground(cell).fill
    ink = art.colours.grid if fill.is_light and not art.colours.grid.is_light else style.on(fill)
    for far in seats:
        box = Box(x - width / 2, y - drop - capital if far else y + drop, width, capital)
        # One that had to move up or down would stray into the next cell, and has a twin.
        if (clear := _beside_seams(box, seams)) and clear.y == box.y:
            label = style.type.label(text, clear, type_size, face, ink)
            yield clear, half_turned([label], clear) if far else label


def _coordinates(art: Art, size: float, both_seats: bool, seams: Seams) -> Iterator[Shape]:
    """A letter or a number stands alone, upright for the player at whose edge or left it is.

    A whole name on a square would be upside down for one of them, and b6 would read as 9q.
    """
    style, count, frame = art.style, isqrt(len(art.grid.cells)), art.frame * size
    out, ink = (count * size + frame) / 2, style.on(art.colours.earth)
    # On a small board even large print has to fit the frame.
    type_size = max(SMALL_TYPE, min(style.legible(0.62 * frame / POINT), 0.85 * frame / POINT))
    for n, way in product(range(count), (1, -1)):
        along = (n - (count - 1) / 2) * size
        for text, x, y in (
            (art.grid.names[n][0], along, way * out),
            (str(n + 1), -way * out, -along),
        ):
            width = style.type.width(text, type_size, "bold") + 0.01
            box = Box(x, y, 0, 0).inset(-width / 2, -type_size * POINT / 2)
            if clear := _beside_seams(box, seams):
                label = style.type.label(text, clear, type_size, "bold", ink)
                yield half_turned([label], clear) if both_seats and way < 0 else label


def _beside_seams(box: Box, seams: Seams) -> Box | None:
    """Where it is, or else a step aside from a join."""
    across, down = (side / 2 + CLEAR_OF_SEAM + 0.01 for side in (box.width, box.height))
    steps = product((0, -1, 1, -2, 2), repeat=2)
    boxes = (box._replace(x=box.x + dx * across, y=box.y + dy * down) for dy, dx in steps)
    return next((each for each in boxes if not seams.cuts(each)), None)
