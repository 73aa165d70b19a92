"""Any game's cells, with their tints, lines and names, drawn around the middle of the board."""

from collections.abc import Callable, Container, Sequence
from itertools import compress, pairwise
from typing import NamedTuple

from generator.art import motifs
from generator.art.base import Art
from generator.art.cells import borders, corners, stipple
from generator.drawing.shapes import POINT, Box, Group, Path, Shape, half_turned, through
from generator.drawing.type import CAP_HEIGHT, Align
from generator.model.game import Side
from generator.model.geometry import Cell

FULL_SIZE = 28.0
"""The cell width at which a theme's line weights apply as they are."""
LEAST_WEIGHT = 0.42

SMALLEST_STIPPLED = 7.0
"""A narrower cell holds too few dots for them to read as a tint."""

CLEAR_OF_SEAM = 0.035
"""In cell widths."""


class Seats(NamedTuple):
    """Who can read a cell's name."""

    near: bool
    far: bool


NEAR, FAR, BOTH = Seats(True, False), Seats(False, True), Seats(True, True)


class Seams(NamedTuple):
    """Where sheets join, from the middle of the board."""

    across: Sequence[float] = ()
    down: Sequence[float] = ()


NO_SEAMS = Seams()
NamePlace = Callable[[Cell], Box | None]
"""The box of a cell's name, around the cell's middle and as high as its capitals."""


def name_box(art: Art, size: float, cap_height: float, y: float, x: float = 0.0) -> Box:
    type_size = cap_height / CAP_HEIGHT / POINT
    width = max(art.style.type.width(name, type_size, "bold") for name in art.grid.names) * 1.04
    left = max(x * size - width / 2, -0.46 * size)
    return Box(left, y * size - cap_height / 2, width, cap_height)


def name_alignment(box: Box, size: float) -> Align:
    return "left" if box.centre[0] < -0.1 * size else "centre"


def cells_with_names(
    art: Art,
    cells: Sequence[Cell],
    size: float,
    place: NamePlace,
    bare: Container[Cell] = (),
    *,
    seats: Callable[[Cell], Seats] = lambda _: NEAR,
    marked: Container[Cell] = (),
) -> list[Shape]:
    """For the far seat, a name is upside down on the far side of its cell.

    A marked cell is not stippled, so that its mark has a clear ground.
    """
    style, colours, grid = art.style, art.colours, art.grid
    weight = (size / FULL_SIZE) ** 0.75
    stippled = style.theme.shading == "dots" and size >= SMALLEST_STIPPLED
    # With neither tint nor dots, the heavy lines alone show the zones.
    lines_only = not stippled and style.theme.shading != "fill"
    heavy_weight = max(weight, LEAST_WEIGHT) if lines_only else weight
    tiles: list[Shape] = []
    details: list[Shape] = []
    names: list[Shape] = []
    dots: dict[tuple[Box | None, Seats], list[Shape]] = {}
    for cell in cells:
        special, (x, y) = art.special_fill(cell), art.centre(cell, size)
        fill = special or (colours.dark if art.is_shaded(cell) else colours.light)
        outline = through(corners(grid, cell, size), closed=True)
        tiles.append(
            Path(
                outline,
                fill,
                colours.grid,
                style.lines.cell * weight,
                name=f"cell-{grid.names[cell]}",
            )
        )
        box, readers = place(cell), seats(cell)
        if stippled and art.is_shaded(cell) and not special and cell not in marked:
            if (box, readers) not in dots:
                boxes = [box, box._replace(x=-box.right, y=-box.bottom)] if box else []
                clear = list(compress(boxes, readers))
                dots[box, readers] = [Path(stipple(grid, size, clear), colours.grid)]
            details.append(Group(dots[box, readers], x, y, repeated=True))
        if cell not in bare and (feature := art.feature(cell)):
            details.append(motifs.placed(feature, x, y, size))
        if box:
            type_size = box.height / CAP_HEIGHT / POINT
            at = box._replace(x=box.x + x, y=box.y + y)
            align = name_alignment(box, size)
            name = style.type.label(grid.names[cell], at, type_size, "bold", style.on(fill), align)
            names += compress([name, half_turned([name], Box(x, y, 0, 0))], readers)
    heavy = Path(
        borders(grid, cells, art.zone, size), None, colours.grid, style.lines.ring * heavy_weight
    )
    return [Group([*tiles, *details, heavy], layer="board"), Group(names, layer="labels")]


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
    # A square's name stands in a corner, where a round counter leaves more room.
    in_corner = bool(art.label_shift)
    cap_height = size * (0.1 + 0.022 * art.style.large_print) * (1.15 if in_corner else 1)
    # Small cells get relatively larger names.
    cap_height = max(cap_height, min(2.0 if in_corner else 1.7, size * 0.135))
    cap_height = max(cap_height, min(art.style.least_size * POINT * CAP_HEIGHT, size * 0.24))
    y = 0.5 - cap_height / size / 2 - (0.07 if in_corner else 0.042)
    below = name_box(art, size, cap_height, y, art.label_shift)

    def place(cell: Cell) -> Box | None:
        in_the_fold = gutter and abs(art.centre(cell, size)[1]) + below.y < gutter
        return below if art.style.cell_names and not in_the_fold else None

    def seats(cell: Cell) -> Seats:
        """Each page of a spread is named for its own player, which keeps names from the fold."""
        if gutter:
            return FAR if art.grid.centres[cell][1] < -0.01 else NEAR
        return BOTH if both_seats else NEAR

    start = art.game.pieces(art.game.start(Side.WHITE)) if marks else []
    markers = [
        Group(
            [mark],
            *art.centre(piece.cell, size),
            size,
            name=f"start-{piece.kind}-{art.grid.names[piece.cell]}",
        )
        for piece in start
        if (mark := art.start_mark(piece))
    ]
    halved = {
        cell: copies for cell in art.grid.cells if (copies := _halved(art, cell, size, seams))
    }
    cells, names = cells_with_names(art, art.grid.cells, size, place, halved, seats=seats)
    emblems = Group([copy for copies in halved.values() for copy in copies])
    return [*art.surround(size), cells, emblems, Group(markers, layer="markers"), names]


def _halved(art: Art, cell: Cell, size: float, seams: Seams) -> list[Shape]:
    """In place of an emblem that a seam would slice: a small one on either side of the seam."""
    if not (any(seams) and (emblem := art.cell_emblem(cell))):
        return []

    def spans(middle: float, cuts: Sequence[float]) -> list[tuple[float, float]]:
        reach, clear = 0.33 * size, CLEAR_OF_SEAM * size
        ends = [middle - reach, *(c for c in cuts if abs(c - middle) < reach), middle + reach]
        parts = [(start + clear, end - start - 2 * clear) for start, end in pairwise(ends)]
        return [part for part in parts if part[1] > reach / 2]

    x, y = art.centre(cell, size)
    boxes = [Box(a, b, w, h) for b, h in spans(y, seams.down) for a, w in spans(x, seams.across)]
    if min(boxes[0].width, boxes[0].height) > 0.58 * size:
        return []
    return [
        motifs.placed(emblem, *box.centre, 0.6 * min(box[2:]), 180 * (box.centre[1] < y))
        for box in dict.fromkeys([boxes[0], boxes[-1]])
    ]
