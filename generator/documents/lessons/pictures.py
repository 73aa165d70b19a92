"""The pictures that a lesson may ask for. Each is drawn with or without its answers."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from math import ceil

from generator.art import art_for, motifs
from generator.art.base import Art
from generator.art.cells import borders, corners, stipple
from generator.art.diagram import Diagram
from generator.art.marks import Route, arrow
from generator.documents.lessons.blocks import WIDEST, AnswerBox, Illustration, boxes, check_number
from generator.documents.lessons.boxes import entry, framed, ruled
from generator.documents.lessons.questions import LessonBoard, edition_of, state_after
from generator.drawing.shapes import POINT, Box, Group, Page, Path, Shape, line, oval, through
from generator.drawing.style import Style
from generator.editions.scenes import Scene
from generator.model.game import Side
from generator.model.geometry import Cell, Point

LABEL_SIZE, NUMBER_SIZE = 8.0, 12.0


def cells(
    board: LessonBoard,
    crop: str = "",
    *,
    position: str = "",
    pieces_on: Collection[str] = (),
    named: Collection[str] = (),
    given: Mapping[str, object] = {},
    answers: Mapping[str, object] = {},
    coloured: Collection[str] = (),
    arrows: Sequence[Sequence[str]] = (),
    plain: bool = False,
    coordinates: bool = False,
    below: AnswerBox | None = None,
    width: float = WIDEST,
) -> Illustration:
    """A board to write on. `answers`, `coloured` and `arrows` show only with the answers."""
    edition = edition_of(board)
    grid = edition.game.grid
    shown = grid.crop(crop) if crop else grid.cells
    labelled, painted = {*map(grid.cell, named)}, {*map(grid.cell, coloured)}
    printed, solved = ({grid.cell(name): each[name] for name in each} for each in (given, answers))
    ways = [[grid.cell(name) for name in way] for way in arrows]
    for way in ways:
        check_number("arrows", len(way), 2, len(grid.cells))
    standing = [*map(grid.cell, pieces_on)] or shown
    pieces = edition.game.pieces(state_after(edition, position)) if position else []
    pieces = [piece for piece in pieces if piece.cell in standing]

    @cache
    def draw(style: Style, width: float, answered: bool) -> Page:
        art, label_size = art_for(edition, style), style.legible(LABEL_SIZE)
        edge = 1.3 * label_size * POINT if coordinates else 0
        extent = art.extent(shown, 0.04)
        size = (width - edge) / extent.width
        written = solved | printed if answered else printed
        taken = {piece.cell for piece in pieces} | {*written}
        lit = painted if answered else ()
        shapes = _tiles(art, shown, size, lit, taken, plain=plain, dotted=bool(pieces))
        number_size = style.legible(min(NUMBER_SIZE, size * 1.25))
        for cell in shown:
            box = Box(*art.centre(cell, size), 0, 0).inset(-size / 2)
            if cell in labelled:
                label, box = box.inset(0, size * 0.05).top(label_size * POINT)
                shapes.append(style.type.label(grid.names[cell], label, label_size))
            if cell in written:
                is_answer = cell not in printed
                shapes.append(entry(style, written[cell], box, number_size, answer=is_answer))
        for piece in pieces:
            centre = art.centre(piece.cell, size)
            shapes.append(motifs.placed(art.piece(piece), *centre, size * 0.44))
        for way in ways if answered else ():
            route = Route([art.centre(cell, size) for cell in way], False, size, 0, 0.3 * size)
            shapes.append(arrow(style, route, style.colours.move))
        if coordinates:
            shapes += _coordinates(art, shown, size, edge)
        whole = Group(shapes, edge - extent.x * size, -extent.y * size)
        height = extent.height * size + edge
        if below is None:
            return Page(width, height, [whole])
        box = Box(width / 2 - 5, height + 1.5, 10, 7)
        return Page(width, box.bottom, [whole, framed(style, below, box, 14, answered, 1.2)])

    return Illustration(draw, width)


def _tiles(
    art: Art,
    shown: Sequence[Cell],
    size: float,
    painted: Collection[Cell],
    taken: Collection[Cell],
    *,
    plain: bool,
    dotted: bool,
) -> list[Shape]:
    """Pale enough for a pencil. Plain ones are all alike. Without tints, rings may be `dotted`."""
    style, colours, grid = art.style, art.colours, art.grid
    dots = [stipple(grid, size, [], colours.grid)]
    shapes: list[Shape] = []
    for cell in shown:
        ground, centre = art.ground(cell), art.centre(cell, size)
        tinted = cell in painted if painted else ground.shaded and not plain
        fill = colours.paper if not tinted else colours.gold if painted else colours.pattern
        outline = through(corners(grid, cell, size), closed=True)
        shapes.append(Path(outline, fill, colours.grid, 0.18))
        if tinted and style.line_art and (painted or dotted):
            shapes.append(Group(dots, *centre, repeated=True))
            if cell in taken:
                shapes.append(Path(oval(*centre, 0.3 * size), fill))
        if ground.feature and not plain and cell not in taken:
            shapes.append(motifs.placed(ground.feature, *centre, size))
    edges = borders(grid, shown, lambda cell: 0 if plain else art.ground(cell).zone, size)
    return [*shapes, Path(edges, None, colours.grid, 0.65 if style.line_art else 0.42)]


def _coordinates(art: Art, shown: Sequence[Cell], size: float, edge: float) -> Iterator[Shape]:
    """Each column's letter below the board, and each row's number to its left."""
    style, (left, bottom) = art.style, art.centre(min(shown), size)
    for cell in shown:
        (x, y), name = art.centre(cell, size), art.grid.names[cell]
        if y == bottom:
            box = Box(x - size / 2, y + size / 2 + 0.4, size, edge)
            yield entry(style, name[0], box, style.legible(LABEL_SIZE))
        if x == left:
            box = Box(x - size / 2 - edge - 0.3, y - size / 2, edge, size)
            yield entry(style, name[1:], box, style.legible(LABEL_SIZE))


def diagram(
    board: LessonBoard,
    position: str = "",
    moves: Sequence[str] = (),
    *,
    after: Sequence[str] = (),
    reach: str = "",
    lettered: bool = False,
    crop: str = "",
    width: float = WIDEST,
) -> Illustration:
    """As in the rulebook. Dots show where the piece on the cell `reach` may go."""
    edition = edition_of(board)
    # An illegal move is refused now, while the template's name is known.
    state_after(edition, position, [*after, *moves])
    scene = Scene(
        state_after(edition, position, after),
        [edition.notation.parse_move(move) for move in moves],
        dots=[*map(edition.game.grid.cell, board.reach(position, reach))] if reach else (),
        named=(),
        lettered=lettered,
        cells=edition.game.grid.crop(crop) if crop else (),
    )
    return Illustration(lambda style, at, _: Diagram(edition, scene, style).at_width(at), width)


def grid(
    top: Sequence[object],
    left: Sequence[object],
    values: Sequence[object],
    given: int = 0,
    width: float = WIDEST,
) -> Illustration:
    """A two-way table of square boxes. Its values run row by row."""
    rows: list[Sequence[object]] = [boxes(["", *top]).entries]
    for start, heading in zip(range(0, len(values), len(top)), left, strict=True):
        row = boxes(values[start : start + len(top)], max(0, given - start))
        rows.append([heading, *row.entries])

    def draw(style: Style, width: float, answered: bool) -> Page:
        box = Box(0, 0, width, width * len(rows) / len(rows[0]))
        size = style.legible(max(NUMBER_SIZE, 1.5 * width / len(rows[0])))
        return Page(width, box.height, ruled(style, rows, box, size, answered))

    return Illustration(draw, width)


def graph(
    across: range,
    up: int,
    titles: Sequence[str],
    *,
    black: Sequence[int] = (),
    white: Sequence[int] = (),
    dots: Sequence[int] = (),
    given: bool = False,
    height: float = 0.4,
    width: float = WIDEST,
) -> Illustration:
    """Squared paper, with a line for each side or a dot plot. Unless `given`, those are answers."""
    for squares in (len(across) - 1, up):
        check_number("graph", squares, 1, 100)
    check_number("graph", height, 0, 2)
    x_title, y_title = map(str, titles)
    lines = [list(zip(across, map(float, values), strict=False)) for values in (white, black)]
    piles = Counter(max(across[0], min(across[-1], result)) for result in dots)
    up = max([up, *piles.values()])

    def draw(style: Style, width: float, answered: bool) -> Page:
        type_, colours, size = style.type, style.colours, style.legible(LABEL_SIZE)
        em = size * POINT
        box = Box(3.2 * em, em / 2, width - 4 * em, max(width * height, 9 * em))
        step_x, step_y = box.width / (across[-1] - across[0]), box.height / up

        def at(x: float, y: float) -> Point:
            return box.x + (x - across[0]) * step_x, box.bottom - y * step_y

        ends = [(at(x, 0), at(x, up)) for x in across]
        ends += [(at(across[0], y), at(across[-1], y)) for y in range(1, up + 1)]
        dash = (0.1, 0.6) if style.line_art else ()
        shapes: list[Shape] = [line(*two, colours.rule, 0.14, dash) for two in ends]
        axes = [(box.x, box.y), (box.x, box.bottom), (box.right, box.bottom)]
        shapes.append(Path(through(axes), None, colours.text, 0.4))
        # Numbers are left out where they would crowd.
        for x in across[:: ceil(1.5 * em / (step_x * across.step))]:
            shapes.append(
                type_.line(str(x), at(x, 0)[0], box.bottom + 1.3 * em, size, align="centre")
            )
        for y in range(0, up + 1, ceil(1.1 * em / step_y)):
            shapes.append(type_.line(str(y), 2.6 * em, at(0, y)[1] + em / 3, size, align="right"))
        upright = entry(style, y_title, Box(0, 0, box.height + 2 * em, em), size)
        shapes += [
            entry(style, x_title, Box(box.x, box.bottom + 1.7 * em, box.width, em), size),
            Group([upright], 0, box.bottom + 1.5 * em, angle=-90),
        ]
        radius = 0.3 * min(step_x, step_y, 4)
        if answered or given:
            white, black = ([at(*point) for point in each] for each in lines)
            shapes += _side_lines(style, white, black, radius)
            centres = [at(x, y + 1) for x, count in piles.items() for y in range(count)]
            shapes += [Path(oval(*centre, 1.3 * radius), colours.move) for centre in centres]
        return Page(width, box.bottom + 2.9 * em, shapes)

    return Illustration(draw, width)


def _side_lines(
    style: Style, white: Sequence[Point], black: Sequence[Point], radius: float
) -> Iterator[Shape]:
    """White's rings are the larger and lie below, so that both show where the sides are level."""
    colours = style.colours
    yield Path(through(white), None, colours.accent, 0.45, (1.0, 0.9))
    yield from (Path(oval(*at, 1.2 * radius), colours.paper, colours.accent, 0.3) for at in white)
    yield Path(through(black), None, colours.text, 0.45)
    yield from (Path(oval(*at, 0.8 * radius), colours.text) for at in black)


def track(board: LessonBoard, start: int, width: float = WIDEST) -> Illustration:
    """A number line of stepping stones, from White's home to its piece."""
    check_number("track", start, 1, 30)
    edition = edition_of(board)
    opening = edition.game.pieces(edition.game.start(Side.WHITE))
    walker = next(piece for piece in reversed(opening) if piece.side is Side.WHITE)

    def draw(style: Style, width: float, answered: bool) -> Page:
        art, colours, step = art_for(edition, style), style.colours, width / (start + 1.2)
        home, *stones = Box(0.2 * step, step / 2, step * (start + 1), step).columns(start + 1, 0)
        shapes: list[Shape] = []
        for number, stone in enumerate(stones, start=1):
            shapes.append(Path(oval(*stone.centre, step * 0.47), colours.light, colours.grid, 0.4))
            shapes.append(entry(style, number, stone, style.legible(NUMBER_SIZE)))
        shapes.append(motifs.placed(art.piece(walker), width - step / 2, step * 0.36, step * 0.36))
        shapes.append(entry(style, 0, Box(0, 0, 1.2 * step, step / 3), style.legible(NUMBER_SIZE)))
        if feature := art.ground(walker.cell).feature:
            shapes.append(motifs.placed(feature, step * 0.6, home.centre[1], step * 1.25))
        return Page(width, home.bottom, shapes)

    return Illustration(draw, width)
