"""Drawing what stands in a box or a cell: a number, a word or a mark, given or worked out."""

import re
from collections.abc import Sequence

from generator.art import motifs
from generator.documents.lessons.blocks import (
    BLACK_DICE,
    CROSS,
    DICE,
    DOT,
    RING,
    STAR,
    TICK,
    AnswerBox,
)
from generator.drawing.shapes import POINT, Box, Group, Ink, Path, Shape, oval, rectangle, sketch
from generator.drawing.style import Style

MARK = re.compile(f"([{TICK}{CROSS}{DOT}{RING}{STAR}{DICE}{BLACK_DICE}])")
STROKES = {
    TICK: "M-.8 .05 L-.25 .65 L.85 -.7",
    CROSS: "M-.65 -.65 L.65 .65 M.65 -.65 L-.65 .65",
}


def _mark(style: Style, mark: str, ink: Ink) -> Shape:
    """At about a radius of 1."""
    black, white = style.colours.black, style.colours.white
    if mark in STROKES:
        return Path(sketch(STROKES[mark]), None, ink, 0.3)
    if mark in DICE:
        return motifs.placed(motifs.die_face(DICE.index(mark) + 1, black, white), 0, 0, 1.35)
    if mark in BLACK_DICE:
        return motifs.placed(motifs.die_face(BLACK_DICE.index(mark) + 1, white, black), 0, 0, 1.45)
    if mark == STAR:
        return motifs.placed(motifs.star(ink), 0, 0, 1.2)
    return Path(oval(0, 0, 0.65), ink if mark == DOT else white, ink, 0.22)


def entry(style: Style, value: object, box: Box, size: float, *, answer: bool = False) -> Shape:
    text, ink = str(value), style.colours.move if answer else style.colours.text
    if MARK.fullmatch(text):
        radius = min(size * POINT * 0.5, box.height * 0.3)
        return Group([_mark(style, text, ink)], *box.centre, radius)
    return style.type.label(text, box.inset(0.4, 0), size, "bold", ink)


def framed(
    style: Style, value: object, box: Box, size: float, answered: bool, radius: float = 0
) -> Group:
    """What is given has a tint, and what is asked for has none."""
    colours = style.colours
    fill = colours.paper if isinstance(value, AnswerBox) else colours.wash
    shapes: list[Shape] = [Path(rectangle(box, radius), fill, colours.grid, 0.25)]
    if not isinstance(value, AnswerBox):
        shapes.append(entry(style, value, box, size))
    elif answered:
        shapes.append(entry(style, value.answer, box, size, answer=True))
    return Group(shapes)


def ruled(
    style: Style, rows: Sequence[Sequence[object]], box: Box, size: float, answered: bool
) -> list[Shape]:
    across = max(map(len, rows))
    return [
        framed(style, value, place, size, answered)
        for row, strip in zip(rows, box.rows(len(rows), 0), strict=True)
        for value, place in zip(row, strip.columns(across, 0), strict=False)
    ]
