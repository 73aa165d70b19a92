"""A score sheet's table of numbered rows."""

from collections.abc import Iterable, Sequence
from itertools import chain

from generator.drawing.shapes import Box, Path, Shape, line, rectangle, through
from generator.drawing.style import Style
from generator.score_sheet.layout import Block, MoveBox

LINE = 0.2
DIVIDER, ROW_LINE, WALL = 0.22, 0.32, 0.6
"""In every theme, and in its darkest ink, so that they outlast a copy of a copy."""
PEN = 0.4
CROSS = (((-1, -1), (1, 1)), ((-1, 1), (1, -1)))
TICK = (((-1.2, 0), (-0.3, 1), (1.3, -1.1)),)

Column = Sequence[Sequence[MoveBox]]
"""One player's moves."""
Written = Sequence[Sequence[str]]
"""The text in each box of some moves."""


def table(block: Block, style: Style, size: float) -> list[Shape]:
    shapes = _numbers(block, style, size)
    columns = _columns(block)
    for player, moves in enumerate(columns, 1):
        heading = style.words("pages")(f"player-{player}") if len(columns) > 1 else ""
        shapes += _headings(block, moves[0], heading, style, size)
        shapes += _lines(moves, block.headings.y, style)
    return shapes


def example(block: Block, style: Style, size: float, written: Written) -> list[Shape]:
    """Its first row is a mistake, and is crossed out. Ticks and a cross stand for row numbers."""
    wrong, *right = block.numbers.rows(block.rows, 0)
    shapes = [_mark(CROSS, wrong, style), *(_mark(TICK, row, style) for row in right)]
    columns = _columns(block)
    for moves in columns:
        top = moves[0][0].box.y
        shapes.append(Path(rectangle(_outline(moves, top), 1.5), style.colours.light))
        shapes += _lines(moves, top, style)
    for move, texts in zip(block.moves, written, strict=False):
        for box, text in zip(move, texts, strict=True):
            shapes += _word(box, text, style, size)
    first, last = columns[0][0][0].box, columns[-1][0][-1].box
    ends = (first.x + 1, first.centre[1] + 1.1), (last.right - 1, last.centre[1] - 0.9)
    return [*shapes, Path(through(ends), None, style.colours.move, PEN, name="crossing-out")]


def _mark(strokes: Sequence[Sequence[tuple[float, float]]], place: Box, style: Style) -> Shape:
    (x, y), scale = place.centre, 0.2 * place.height
    lines = (through([(x + a * scale, y + b * scale) for a, b in stroke]) for stroke in strokes)
    return Path(list(chain.from_iterable(lines)), None, style.colours.accent, WALL)


def _columns(block: Block) -> list[Column]:
    per_row = len(block.moves) // block.rows
    return [block.moves[player::per_row] for player in range(per_row)]


def _numbers(block: Block, style: Style, size: float) -> list[Shape]:
    places = (row.left(row.width - 1.6)[0] for row in block.numbers.rows(block.rows, 0))
    return [
        style.type.label(str(number), place, size, "bold", style.colours.accent, "right")
        for number, place in enumerate(places, block.first_row)
    ]


def _headings(
    block: Block, move: Sequence[MoveBox], heading: str, style: Style, size: float
) -> list[Shape]:
    first, last = move[0].box, move[-1].box
    head = block.headings._replace(x=first.x, width=last.right - first.x)
    small = size if style.large_print else size * 0.86
    inside = head.inset(0.5, 0.5)
    player, parts = inside.top(0.52 * inside.height if heading else 0)
    shapes: list[Shape] = [
        Path(rectangle(head, 1.5), style.colours.pattern),
        Path(rectangle(head.foot(2)[0]), style.colours.pattern),
        style.type.label(heading, player, small, "bold"),
    ]
    for part in move:
        text = style.words("pages")(f"box-{part.part}")
        place = parts._replace(x=part.box.x, width=part.box.width)
        shapes.append(style.type.label(text, place.inset(0.35, 0), small))
    walls = ([(part.box.x, parts.y + 0.6), (part.box.x, head.bottom)] for part in move[1:])
    return [*shapes, *(line(top, foot, style.colours.text, WALL) for top, foot in walls)]


def _outline(moves: Column, top: float) -> Box:
    first, last = moves[0][0].box, moves[-1][-1].box
    return Box(first.x, top, last.right - first.x, last.bottom - top)


def _lines(moves: Column, top: float, style: Style) -> list[Shape]:
    whole, ink = _outline(moves, top), style.colours.text
    tops = [move[0].box.y for move in moves]

    def down(edges: Iterable[float], width: float) -> Shape:
        lines = (through([(x, tops[0]), (x, whole.bottom)]) for x in edges)
        return Path(list(chain.from_iterable(lines)), None, ink, width)

    rows = (through([(whole.x, y), (whole.right, y)]) for y in tops if y > top)
    return [
        down(
            (slot.x for part in moves[0] for slot in part.box.columns(part.slots, 0)[1:]), DIVIDER
        ),
        down((part.box.x for part in moves[0][1:]), WALL),
        Path(list(chain.from_iterable(rows)), None, ink, ROW_LINE),
        Path(rectangle(whole, 1.5), None, ink, WALL),
    ]


def _word(part: MoveBox, text: str, style: Style, size: float) -> list[Shape]:
    box, ink, characters = part.box, style.colours.move, text.replace(" ", "")
    if characters.isalpha() and len(characters) > 1:
        # A word, such as "stay", is a stroke on paper.
        return [line((box.x + 1.5, box.centre[1]), (box.right - 1.5, box.centre[1]), ink, PEN)]
    return [
        style.type.label(character, slot, size * 1.35, "italic", ink)
        for character, slot in zip(characters, box.columns(part.slots, 0), strict=False)
    ]
