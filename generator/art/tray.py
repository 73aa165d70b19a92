"""The strip beside or below a diagram: the dice that were rolled, and how the game ended."""

from collections.abc import Sequence

from generator.art import motifs
from generator.art.base import Art, Die, Throw
from generator.drawing.shapes import POINT, Box, Group, Shape
from generator.model.game import Piece

PAD, APART = 0.18, 0.7
"""Round each thing and between throws, in heights of a die."""
SMALLEST_DIE, LARGEST_DIE = 4.0, 11.0


def least_width(art: Art, throws: Sequence[Throw]) -> float:
    """Of a tray at the side, in which each throw has a line of its own."""
    size = art.style.least_size

    def width(item: Die | Piece | str) -> float:
        return (
            art.style.type.width(item, size, "display") if isinstance(item, str) else SMALLEST_DIE
        )

    return max(sum(map(width, throw.items)) for throw in throws)


def tray(art: Art, throws: Sequence[Throw], box: Box) -> Group:
    """In one line, or one above the other in a box that is tall enough."""
    if box.height < box.width / 2:
        return _line(art, throws, box)
    labelled = len(throws) > 1 and box.height > 9 * len(throws)
    size = art.style.legible(min(9, 0.3 * box.width))
    height = min(0.92 * box.height / len(throws), LARGEST_DIE + 2.4 * size * POINT)
    rows = box.inset(0, (box.height - height * len(throws)) / 2).rows(len(throws), 0)
    shapes: list[Shape] = []
    for throw, row in zip(throws, rows, strict=True):
        label, dice = row.top(1.2 * size * POINT if labelled and throw.purpose else 0)
        if label.height:
            shapes.append(art.style.type.label(throw.purpose, label, size, "bold"))
        shapes.append(_line(art, [throw], dice))
    return Group(shapes, layer="annotations")


def _line(art: Art, throws: Sequence[Throw], box: Box) -> Group:
    """In the middle of the box, as large as fits. Words keep a legible size."""
    style = art.style
    letters = sum(len(item) if isinstance(item, str) else 2 for t in throws for item in t.items)
    size = style.legible(min(box.height * 0.55 / POINT, 3.6 * box.width / letters, 12))
    items = [item for throw in throws for item in throw.items]
    words = sum(style.type.width(item, size, "display") for item in items if isinstance(item, str))
    shares = sum(not isinstance(item, str) for item in items)
    shares_with_gaps = shares + PAD * len(items) + APART * (len(throws) - 1)
    side = max(
        0.1, min(0.8 * box.height, LARGEST_DIE, (0.94 * box.width - words) / shares_with_gaps)
    )
    x, y = box.centre[0] - (words + side * shares_with_gaps) / 2, box.centre[1]
    shapes: list[Shape] = []
    for throw in throws:
        for item in throw.items:
            width = style.type.width(item, size, "display") if isinstance(item, str) else side
            place = box._replace(x=x, width=width + PAD * side)
            if isinstance(item, Die):
                ground, pips = art.inks(item.side)
                die = motifs.die_face(item.face, pips, ground, art.colours.black)
                shapes.append(
                    Group([die], place.centre[0], y, side * 0.47, name=f"die-{item.face}")
                )
            elif isinstance(item, Piece):
                shapes.append(motifs.placed(art.piece(item), place.centre[0], y, side / 2))
            else:
                shapes.append(style.type.label(item, place, size, "display"))
            x = place.right
        x += APART * side
    return Group(shapes, layer="annotations")
