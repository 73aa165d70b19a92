"""The strip beside or below a diagram: the dice that were rolled, and how the game ended."""

from collections.abc import Sequence

from generator.art import motifs
from generator.art.base import Art, Die, Throw
from generator.drawing.shapes import POINT, Box, Group, Ink, Path, Shape, rectangle
from generator.model.game import Piece

PAD, APART = 0.22, 0.7
"""Round each thing and between throws, in heights of a die."""
SMALLEST_DIE, LARGEST_DIE = 4.0, 12.0
SHARE, LOWEST, TALLEST = 0.13, 5.6, 8.0
"""The height of a tray below its picture: a share of the width, within these millimetres."""


def height(art: Art, throws: Sequence[Throw], width: float) -> float:
    """Of a tray below its picture."""
    least = max(LOWEST, 1.7 * art.style.least_size * POINT)
    return max(least, min(SHARE * width, TALLEST)) if throws else 0


def least_width(art: Art, throws: Sequence[Throw]) -> float:
    """Of a tray at the side, in which each throw has a line of its own."""
    lines = [line for throw in throws for line in (throw.items, [throw.worth])]
    return max((_width(art, line, art.style.least_size, SMALLEST_DIE) for line in lines), default=0)


def tray(art: Art, throws: Sequence[Throw], box: Box) -> Group:
    """In one line, or one above the other in a box that is tall enough."""
    colours = art.colours
    grounds = {"": colours.paper, "won": colours.gold, "lost": colours.text}
    ground = grounds[throws[-1].ending]
    ink = art.style.on(ground)
    is_low = box.height < box.width / 2
    shapes = _line(art, throws, box, ink) if is_low else _column(art, throws, box, ink)
    return Group([Path(rectangle(box), ground), *shapes], layer="annotations")


def _column(art: Art, throws: Sequence[Throw], box: Box, ink: Ink) -> list[Shape]:
    """What the last throw is worth stands below them all."""
    size = art.style.legible(min(10, 0.45 * box.width))
    words = 1.5 * size * POINT if throws[-1].worth else 0
    pitch = min((0.92 * box.height - words) / len(throws), 1.25 * LARGEST_DIE)
    inside = box.inset(0, (box.height - pitch * len(throws) - words) / 2)
    worth, dice = inside.foot(words)
    shapes: list[Shape] = [art.style.type.label(throws[-1].worth, worth, size, "display", ink)]
    for throw, row in zip(throws, dice.rows(len(throws), 0), strict=True):
        shapes += _line(art, [throw._replace(worth="")], row, ink)
    return shapes


def _width(art: Art, items: Sequence[Die | Piece | str], size: float, die: float) -> float:
    widths = (
        art.style.type.width(i, size, "display") if isinstance(i, str) else die for i in items
    )
    return sum(widths) + PAD * die * len(items)


def _line(art: Art, throws: Sequence[Throw], box: Box, ink: Ink) -> list[Shape]:
    """In the middle of the box, as large as fits. What they are worth follows, if it has room."""
    style, room = art.style, 0.94 * box.width
    groups = [list(throw.items) for throw in throws]
    items, worth = [item for group in groups for item in group], throws[-1].worth
    gaps = APART * (len(groups) - 1)
    if worth and _width(art, [*items, worth], style.least_size, SMALLEST_DIE) + 4 * gaps < room:
        items.append(worth)
        groups[-1].append(worth)
    die, size = min(0.76 * box.height, LARGEST_DIE), min(0.52 * box.height / POINT, 12)
    size = style.legible(size * min(1, room / (_width(art, items, size, die) + gaps * die)))
    words = _width(art, items, size, 0)
    shares = _width(art, items, size, 1) - words + gaps
    die = max(0.1, min(die, (room - words) / shares))
    x, y = box.centre[0] - (words + die * shares) / 2, box.centre[1]
    shapes: list[Shape] = []
    for group in groups:
        for item in group:
            place = box._replace(x=x, width=_width(art, [item], size, die))
            if isinstance(item, Die):
                ground, pips = art.inks(item.side)
                face = motifs.die_face(item.face, pips, ground, art.colours.black)
                shapes.append(
                    Group([face], place.centre[0], y, 0.47 * die, name=f"die-{item.face}")
                )
            elif isinstance(item, Piece):
                shapes.append(motifs.placed(art.piece(item), place.centre[0], y, die / 2))
            else:
                shapes.append(style.type.label(item, place, size, "display", ink))
            x = place.right
        x += APART * die
    return shapes
