"""Any game's cells, with their tints, lines and names, drawn around the middle of the board."""

from collections.abc import Callable, Container, Sequence

from generator.art import motifs
from generator.art.base import Art
from generator.art.cells import borders, corners, stipple
from generator.drawing.shapes import POINT, Box, Group, Path, Shape, half_turned, through
from generator.drawing.type import CAP_HEIGHT, Align
from generator.game import Side
from generator.geometry import Cell

FULL_SIZE = 28.0
"""The cell width at which a theme's line weights apply as they are."""

NamePlace = Callable[[Cell], Box | None]
"""The box of a cell's name, around the cell's middle and as high as its capitals."""


def name_box(art: Art, size: float, cap_height: float, y: float, x: float = 0.0) -> Box:
    type_size = cap_height / CAP_HEIGHT / POINT
    width = max(art.style.type.width(name, type_size, "bold") for name in art.grid.names) * 1.04
    left = max(x * size - width / 2, -0.46 * size)
    return Box(left, y * size - cap_height / 2, width, cap_height)


def cells_with_names(
    art: Art,
    cells: Sequence[Cell],
    size: float,
    place: NamePlace,
    bare: Container[Cell] = (),
    *,
    both_seats: bool = False,
) -> list[Shape]:
    """For `both_seats`, each name is repeated upside down on the far side of its cell."""
    style, colours, grid = art.style, art.colours, art.grid
    weight = (size / FULL_SIZE) ** 0.75
    tiles: list[Shape] = []
    details: list[Shape] = []
    names: list[Shape] = []
    dots: dict[Box | None, list[Shape]] = {}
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
        box = place(cell)
        if style.theme.shading == "dots" and art.is_shaded(cell) and not special:
            if box not in dots:
                clear = (
                    [box, *[box._replace(x=-box.right, y=-box.bottom)] * both_seats] if box else []
                )
                dots[box] = [Path(stipple(grid, size, clear), colours.grid)]
            details.append(Group(dots[box], x, y, repeated=True))
        if cell not in bare and (feature := art.feature(cell)):
            details.append(motifs.placed(feature, x, y, size))
        if box:
            type_size = box.height / CAP_HEIGHT / POINT
            at = box._replace(x=box.x + x, y=box.y + y)
            align: Align = "left" if box.centre[0] < -0.1 * size else "centre"
            name = style.type.label(grid.names[cell], at, type_size, "bold", style.on(fill), align)
            names += [name, *[half_turned([name], Box(x, y, 0, 0))] * both_seats]
    heavy = Path(
        borders(grid, cells, art.zone, size), None, colours.grid, style.lines.ring * weight
    )
    return [Group([*tiles, *details, heavy], layer="board"), Group(names, layer="labels")]


def full_board(
    art: Art, size: float, gutter: float = 0.0, *, marks: bool = True, both_seats: bool = False
) -> list[Shape]:
    """The board to play on. No name comes within `gutter` of the line across its middle."""
    # A square's name stands in a corner, where a round counter leaves more room.
    in_corner = bool(art.label_shift)
    cap_height = size * (0.1 + 0.022 * art.style.large_print) * (1.15 if in_corner else 1)
    # Small cells get relatively larger names.
    cap_height = max(cap_height, min(2.0 if in_corner else 1.7, size * 0.135))
    cap_height = max(cap_height, min(art.style.least_size * POINT * CAP_HEIGHT, size * 0.24))
    y = 0.5 - cap_height / size / 2 - (0.07 if in_corner else 0.042)
    below, above = (name_box(art, size, cap_height, way * y, art.label_shift) for way in (1, -1))

    def place(cell: Cell) -> Box | None:
        if not art.style.cell_names:
            return None
        middle = art.centre(cell, size)[1]
        clear = (b for b in (below, above) if abs(middle + b.centre[1]) >= gutter + cap_height / 2)
        return next(clear, None) if gutter else below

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
    cells, names = cells_with_names(art, art.grid.cells, size, place, both_seats=both_seats)
    return [*art.surround(size), cells, Group(markers, layer="markers"), names]
