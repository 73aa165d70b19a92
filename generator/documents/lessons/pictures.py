"""The pictures that a lesson may ask for. Each is drawn with or without its answers."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import atan2, degrees

from generator.art import art_for, motifs
from generator.art.base import Art
from generator.art.cells import borders, corners, stipple
from generator.art.diagram import Diagram
from generator.art.placing import towards
from generator.documents.lessons.blocks import (
    WIDEST,
    Blank,
    Picture,
    Value,
    check_number,
    check_values,
)
from generator.documents.lessons.entries import answer_box, entry, ruled
from generator.documents.lessons.questions import Board, edition_of, state_after
from generator.drawing.shapes import POINT, Box, Group, Page, Path, Shape, oval, sketch, through
from generator.drawing.style import Style
from generator.editions.scenes import Scene
from generator.model.game import Piece, Side
from generator.model.geometry import Cell

NAME_SIZE = 7.0
NUMBER_SIZE = 12.0
ARROWHEAD = "M0 0 L-1 .55 L-1 -.55 Z"


def cells(
    board: Board,
    crop: str = "",
    *,
    position: str = "",
    pieces_on: Collection[str] = (),
    named: Collection[str] = (),
    given: Mapping[str, Value] = {},
    answers: Mapping[str, Value] = {},
    coloured: Collection[str] = (),
    arrows: Sequence[Sequence[str]] = (),
    plain: bool = False,
    coordinates: bool = False,
    below: Blank | None = None,
    width: float = WIDEST,
) -> Picture:
    """A board to write on. `answers`, `coloured` and `arrows` show only with the answers."""
    edition = edition_of(board)
    grid = edition.game.grid
    for name in (*named, *given, *answers, *coloured, *(cell for way in arrows for cell in way)):
        grid.cell(name)
    check_values("cells", [*given.values(), *answers.values()])
    shown = grid.crop(crop) if crop else grid.cells
    standing = [grid.cell(name) for name in pieces_on] or shown
    pieces = edition.game.pieces(state_after(edition, position)) if position else []
    pieces = [piece for piece in pieces if piece.cell in standing]

    def draw(style: Style, width: float, answered: bool) -> Page:
        art, name_size = art_for(edition, style), style.legible(NAME_SIZE)
        edge = 1.3 * name_size * POINT if coordinates else 0
        extent = art.extent(shown, 0.04)
        size = (width - edge) / extent.width
        written = {**answers, **given} if answered else given
        taken = {piece.cell for piece in pieces} | {grid.cell(name) for name in written}
        painted = {grid.cell(name) for name in coloured if answered}
        shapes = _tiles(art, shown, size, painted, taken, plain=plain)
        for cell in shown:
            name, box = grid.names[cell], Box(*art.centre(cell, size), 0, 0).inset(-size / 2)
            if name in named:
                label, box = box.inset(0, size * 0.05).top(name_size * POINT)
                shapes.append(style.type.label(name, label, name_size))
            if name in written:
                type_size = style.legible(max(size * 0.95, min(NUMBER_SIZE, size * 1.25)))
                shapes.append(entry(style, written[name], box, type_size, answer=name not in given))
        shapes += [_piece(art, piece, size) for piece in pieces]
        if coordinates:
            shapes += _coordinates(art, shown, size, edge)
        if answered:
            shapes += [_arrow(art, [grid.cell(name) for name in way], size) for way in arrows]
        whole = Group(shapes, edge - extent.x * size, -extent.y * size)
        page = Page(width, extent.height * size + edge, [whole])
        return _above(style, page, below, answered) if below else page

    return Picture(draw, width)


def _tiles(
    art: Art,
    shown: Sequence[Cell],
    size: float,
    painted: Collection[Cell],
    taken: Collection[Cell],
    *,
    plain: bool,
) -> list[Shape]:
    """Pale enough for a pencil. Plain ones are all alike."""
    style, colours, grid = art.style, art.colours, art.grid
    shapes: list[Shape] = []
    for cell in shown:
        fill = colours.paper
        if cell in painted:
            fill = colours.gold
        elif art.ground(cell).shaded and not (plain or painted):
            fill = colours.pattern
        outline = through(corners(grid, cell, size), closed=True)
        shapes.append(Path(outline, fill, colours.grid, 0.18))
        if cell in painted and style.line_art:
            clear = [Box(0, 0, 0, 0).inset(-size * 0.15, -size * 0.3)] if cell in taken else []
            dots = Path(stipple(grid, size, clear), colours.grid)
            shapes.append(Group([dots], *art.centre(cell, size)))
        if not plain and cell not in taken and (feature := art.ground(cell).feature):
            shapes.append(motifs.placed(feature, *art.centre(cell, size), size))
    edges = borders(grid, shown, lambda cell: 0 if plain else art.ground(cell).zone, size)
    return [*shapes, Path(edges, None, colours.grid, 0.65 if style.line_art else 0.42)]


def _coordinates(art: Art, shown: Sequence[Cell], size: float, edge: float) -> Iterator[Shape]:
    """Each column's letter below the board, and each row's number to its left."""
    style, (left, bottom) = art.style, art.centre(min(shown), size)
    for cell in shown:
        (x, y), name = art.centre(cell, size), art.grid.names[cell]
        if y == bottom:
            box = Box(x - size / 2, y + size / 2, size, edge)
            yield style.type.label(name[0], box, style.legible(NAME_SIZE + 1), "bold")
        if x == left:
            box = Box(x - size / 2 - edge - 0.3, y - size / 2, edge, size)
            yield style.type.label(name[1:], box, style.legible(NAME_SIZE + 1), "bold")


def _piece(art: Art, piece: Piece, size: float) -> Group:
    return motifs.placed(art.piece(piece), *art.centre(piece.cell, size), size * 0.44)


def _arrow(art: Art, way: Sequence[Cell], size: float) -> Group:
    points, ink = [art.centre(cell, size) for cell in way], art.colours.move
    (x0, y0), (x1, y1) = points[-2:]
    head, tip = size * 0.34, towards(points[-1], points[-2], -size * 0.08)
    start, neck = towards(points[0], points[1], size * 0.38), towards(tip, points[-2], head)
    point = Group([Path(sketch(ARROWHEAD), ink)], *tip, head, degrees(atan2(y1 - y0, x1 - x0)))
    return Group([Path(through([start, *points[1:-1], neck]), None, ink, size * 0.09), point])


def _above(style: Style, page: Page, blank: Blank, answered: bool) -> Page:
    box = Box(page.width / 2 - 5, page.height + 1.5, 10, 7)
    shape = answer_box(style, blank, box, style.legible(NUMBER_SIZE), answered)
    return Page(page.width, box.bottom, [*page.shapes, shape])


def diagram(
    board: Board,
    position: str = "",
    moves: Sequence[str] = (),
    *,
    after: Sequence[str] = (),
    lettered: bool = False,
    crop: str = "",
    width: float = WIDEST,
) -> Picture:
    """As in the rulebook."""
    edition = edition_of(board)
    grid, state = edition.game.grid, state_after(edition, position, after)
    state_after(edition, position, [*after, *moves])
    scene = Scene(
        state,
        [edition.notation.parse_move(move) for move in moves],
        named=(),
        lettered=lettered,
        cells=grid.crop(crop) if crop else (),
    )

    def draw(style: Style, width: float, answered: bool) -> Page:
        return Diagram(edition, scene, style).at_width(width)

    return Picture(draw, width)


def grid(rows: Sequence[Sequence[Value | Blank]], width: float = WIDEST) -> Picture:
    """A table of square boxes."""
    across = max(map(len, rows))
    check_number("grid", across, 1, 30)
    check_values("grid", (value for row in rows for value in row))

    def draw(style: Style, width: float, answered: bool) -> Page:
        box = Box(0, 0, width, width * len(rows) / across)
        size = style.legible(max(NUMBER_SIZE, 1.5 * width / across))
        return Page(width, box.height, ruled(style, rows, box, size, answered))

    return Picture(draw, width)


def track(
    board: Board, start: int, below: Sequence[Value | Blank] = (), width: float = WIDEST
) -> Picture:
    """Stepping stones from a piece to its home, with a box under each. `below` starts at home."""
    check_number("track", start, 1, 30)
    check_values("track", below)
    edition = edition_of(board)
    opening = edition.game.pieces(edition.game.start(Side.WHITE))
    walker = next(piece for piece in reversed(opening) if piece.side is Side.WHITE)

    def draw(style: Style, width: float, answered: bool) -> Page:
        art, colours = art_for(edition, style), style.colours
        step, size = width / (start + 1.2), style.legible(NUMBER_SIZE)
        *stones, home = Box(0, step / 2, step * (start + 1), step).columns(start + 1, 0)
        shapes: list[Shape] = []
        for left, stone in enumerate(reversed(stones), start=1):
            shapes.append(Path(oval(*stone.centre, step * 0.47), colours.light, colours.grid, 0.4))
            shapes.append(entry(style, left, stone, size))
        shapes.append(motifs.placed(art.piece(walker), step / 2, step * 0.36, step * 0.36))
        if feature := art.ground(walker.cell).feature:
            shapes.append(motifs.placed(feature, home.x + step * 0.6, home.centre[1], step * 1.25))
        for value, stone in zip(below, reversed(stones), strict=False):
            box = stone._replace(y=stone.bottom + 0.5, height=step * 0.6).inset(step * 0.1, 0)
            blank = value if isinstance(value, Blank) else Blank()
            shapes.append(answer_box(style, blank, box, size, answered))
            if not isinstance(value, Blank):
                shapes.append(entry(style, value, box, size))
        return Page(width, home.bottom + (step * 0.6 + 0.5 if below else 0), shapes)

    return Picture(draw, width)
