"""A score sheet's table of numbered rows."""

from collections.abc import Sequence

from generator.drawing.shapes import Box, Path, Segment, Shape, line, rectangle, through
from generator.drawing.style import Style
from generator.score_sheet.layout import Block, MoveBox

LINE = 0.2
"""In every theme, since the reader finds the boxes by their lines."""
NOTCH = 0.16
"""Slots are parted by notches, this share of a box's height: a whole line would look like a 1."""


def table(
    block: Block, style: Style, size: float, written: Sequence[Sequence[str]] = ()
) -> list[Shape]:
    """`written` has the texts in each move's boxes, for an example."""
    per_row = len(block.moves) // block.rows
    shapes: list[Shape] = []
    for number, row in enumerate(block.numbers.rows(block.rows, 0), block.first_row):
        place = row.left(row.width - 1.6)[0]
        shapes.append(
            style.type.label(str(number), place, size, "bold", style.colours.accent, "right")
        )
    for player in range(per_row):
        moves = block.moves[player::per_row]
        heading = style.words("pages")(f"player-{player + 1}") if per_row > 1 else ""
        if written:
            first, last = moves[0][0].box, moves[-1][-1].box
            tint = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
            shapes.append(Path(rectangle(tint, 1.5), style.colours.light))
        shapes += _column(block, moves, heading, style, size)
    for move, texts in zip(block.moves, written, strict=False):
        for box, text in zip(move, texts, strict=True):
            shapes += _example(box, text, style, size)
    return shapes


def _column(
    block: Block, moves: Sequence[Sequence[MoveBox]], heading: str, style: Style, size: float
) -> list[Shape]:
    """One player's moves, under their headings."""
    colours, first, last = style.colours, moves[0][0].box, moves[-1][-1].box
    head = block.headings._replace(x=first.x, width=last.right - first.x)
    whole = head._replace(height=last.bottom - head.y)
    small = size if style.large_print else size * 0.86
    player, parts = head.inset(0.5, 0.5).top((head.height - 1) * 0.52 * bool(heading))
    shapes: list[Shape] = [
        Path(rectangle(head, 1.5), colours.pattern),
        Path(rectangle(head.foot(2)[0]), colours.pattern),
        style.type.label(heading, player, small, "bold"),
    ]
    for part in moves[0]:
        text = style.words("pages")(f"box-{part.part}")
        place = parts._replace(x=part.box.x, width=part.box.width)
        shapes.append(style.type.label(text, place.inset(0.2, 0), small))
    rows = [_across(whole, move[0].box.y) for move in moves]
    notches = [notch for move in moves for box in move for notch in _notches(box)]
    walls = [through([(p.box.x, first.y), (p.box.x, last.bottom)]) for p in moves[0][1:]]
    return [
        *shapes,
        Path([part for each in (*rows, *notches) for part in each], None, colours.quiet, LINE),
        Path([part for wall in walls for part in wall], None, colours.grid, 1.5 * LINE),
        Path(rectangle(whole, 1.5), None, colours.grid, 1.75 * LINE),
    ]


def _across(box: Box, y: float) -> list[Segment]:
    return through([(box.x, y), (box.right, y)])


def _notches(part: MoveBox) -> list[list[Segment]]:
    return [
        through([(slot.x, slot.bottom - NOTCH * slot.height), (slot.x, slot.bottom)])
        for slot in part.box.columns(part.slots, 0)[1:]
    ]


def _example(part: MoveBox, text: str, style: Style, size: float) -> list[Shape]:
    box, ink, characters = part.box, style.colours.move, text.replace(" ", "")
    if characters.isalpha() and len(characters) > 1:
        # A word, such as "stay", is a stroke on paper.
        return [line((box.x + 1.5, box.centre[1]), (box.right - 1.5, box.centre[1]), ink, 0.4)]
    return [
        style.type.label(character, slot, size * 1.35, "italic", ink)
        for character, slot in zip(characters, box.columns(part.slots, 0), strict=False)
    ]
