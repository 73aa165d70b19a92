"""Drawing what stands in a box or a cell: a number, a word or a mark, given or worked out."""

from collections.abc import Sequence

from generator.art import motifs
from generator.documents.lessons.blocks import Blank, Mark, Value
from generator.drawing.shapes import POINT, Box, Group, Ink, Path, Shape, oval, rectangle, sketch
from generator.drawing.style import Style

STROKES = {
    "tick": "M-.8 .05 L-.25 .65 L.85 -.7",
    "cross": "M-.65 -.65 L.65 .65 M.65 -.65 L-.65 .65",
}


def _mark(style: Style, mark: Mark, ink: Ink) -> Group:
    """Within a circle of radius 1."""
    black, white = style.colours.black, style.colours.white
    match mark.kind:
        case "tick" | "cross":
            return Group([Path(sketch(STROKES[mark.kind]), None, ink, 0.3)])
        case "dot":
            return Group([Path(oval(0, 0, 0.7), ink)])
        case "ring":
            return Group([Path(oval(0, 0, 0.7), white, ink, 0.22)])
        case "star":
            return motifs.placed(motifs.star(ink), 0, 0, 1.2)
        case "die":
            return motifs.placed(motifs.die_face(mark.face, black, white), 0, 0, 1.35)
        case "black-die":
            return motifs.placed(motifs.die_face(mark.face, white, black), 0, 0, 1.45)


def entry(style: Style, value: Value, box: Box, size: float, *, answer: bool = False) -> Shape:
    ink = style.colours.move if answer else style.colours.text
    if isinstance(value, Mark):
        radius = min(size * POINT * 0.5, box.height * 0.3)
        return motifs.placed(_mark(style, value, ink), *box.centre, radius)
    return style.type.label(str(value), box.inset(0.4, 0), size, "bold", ink)


def answer_box(style: Style, blank: Blank, box: Box, size: float, answered: bool) -> Group:
    colours = style.colours
    shapes: list[Shape] = [Path(rectangle(box, 1.2), colours.paper, colours.grid, 0.25)]
    if answered:
        shapes.append(entry(style, blank.answer, box, size, answer=True))
    return Group(shapes)


def ruled(
    style: Style, rows: Sequence[Sequence[Value | Blank]], box: Box, size: float, answered: bool
) -> list[Shape]:
    """A table. What is given has a tint, and what is asked for has none."""
    colours = style.colours
    shapes: list[Shape] = []
    across = max(map(len, rows))
    for row, strip in zip(rows, box.rows(len(rows), 0), strict=True):
        for value, place in zip(row, strip.columns(across, 0), strict=False):
            fill = colours.paper if isinstance(value, Blank) else colours.wash
            shapes.append(Path(rectangle(place), fill, colours.grid, style.lines.fine))
            if not isinstance(value, Blank):
                shapes.append(entry(style, value, place, size))
            elif answered:
                shapes.append(entry(style, value.answer, place, size, answer=True))
    return shapes
