"""Changes of mind, doodles and thumbs. Boxes are millimetres on the paper."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from generator.drawing.shapes import Box
from simulated.writers import PER_MM, Hand, Manner, Pen, curve

Kind = Literal["", "struck", "scribbled", "faint", "corrected", "in the margin", "doodle"]


class Mishap(NamedTuple):
    """A move that is not simply written. A correction is of its second box."""

    what: Kind
    move: str = ""


def cross_out(pen: Pen, box: Box) -> None:
    """With one line or several, a cross, or a scribble."""
    way = pen.chance.choice(["line", "lines", "cross", "scribble"], p=[0.55, 0.1, 0.1, 0.25])
    if way == "scribble":
        pen.scribble(box)
    elif way == "cross":
        for ends in ([[0.08, 0.15], [0.92, 0.85]], [[0.08, 0.85], [0.92, 0.15]]):
            pen.path(box, ends + pen.chance.normal(0, 0.05, (2, 2)))
    else:
        for _ in range(1 if way == "line" else 2):
            pen.stroke(box)


def write_small(pen: Pen, text: str, room: Box, hand: Hand) -> None:
    chance = pen.chance
    manner = Manner(chance.uniform(0.6, 1.05), 0.04, chance.uniform(0, 1.3), level=pen.manner.level)
    if chance.random() < 0.4:
        manner = manner._replace(spacing=None)
    with pen.writing(manner):
        pen.write(text, room, max(3, len(text)), hand)


def correct(pen: Pen, wrong: str, right: str, box: Box, slots: int, hand: Hand) -> None:
    """Cross a word out, and squeeze the right one into its box."""
    chance = pen.chance
    if slots > 1 and chance.random() < 0.25:
        old, room = box.inset(0, 0.12 * box.height).columns(2, 0)
        write_small(pen, wrong, old, hand)
        cross_out(pen, old)
    else:
        pen.write(wrong, box, slots, hand)
        if chance.random() < 0.6:
            pen.stroke(box)
        else:
            cross_out(pen, box)
        width, height = (
            min(box.width, chance.uniform(10, 14)),
            box.height * chance.uniform(0.5, 0.66),
        )
        across = 1 - chance.random() ** 2
        down = chance.uniform(-0.18, 0.02) if chance.random() < 0.88 else chance.uniform(0.45, 0.55)
        room = Box(box.x + across * (box.width - width), box.y + down * box.height, width, height)
    write_small(pen, right, room, hand)


def rub_out(pen: Pen, text: str, box: Box, slots: int, hand: Hand, left: float = 0.3) -> None:
    """Write a word of which only this share is left."""
    with pen.writing(pen.manner._replace(level=round(left * pen.manner.level))):
        pen.write(text, box, slots, hand)


def doodle(pen: Pen, box: Box) -> None:
    """A face, a star, a spiral, a flower or a wandering line."""
    chance = pen.chance
    turn = np.linspace(0, 2 * np.pi, 50)
    corners, petals = chance.choice([3, 4, 5, 5, 7]), chance.integers(2, 6)
    polar = [
        [(1, turn), (0.6, turn[5:21]), (0.4, turn[30:33]), (0.4, turn[42:45])],
        [(1, np.arange(corners + 1) * 2 * np.pi * (corners // 2 - (corners == 4)) / corners)],
        [(turn / turn[-1], turn * chance.uniform(2, 3.5))],
        [(np.cos(petals * turn), turn)],
    ]
    kind, start = chance.integers(len(polar) + 1), chance.normal(0, 0.5)
    if kind == len(polar):
        pen.path(box, curve(chance.random((chance.integers(6, 12), 2))))
        return
    for radius, angle in polar[kind]:
        x, y = radius * np.cos(angle + start), radius * np.sin(angle + start)
        pen.path(box, (np.stack([x, y], 1) + 1) / 2 + chance.normal(0, 0.003, (len(x), 2)))


def cover(page: Image.Image, box: Box, chance: Generator) -> None:
    """With a thumb or a rubber, and its shadow."""
    shadow, colour = int(chance.uniform(70, 200)), int(chance.uniform(60, 245))
    for level, drop in ((shadow, chance.uniform(-1.5, 1.5)), (colour, 0)):
        corners = np.array([box.x, box.y + drop, box.right, box.bottom + drop]) * PER_MM
        ImageDraw.Draw(page).rounded_rectangle(corners.tolist(), 0.4 * box.height * PER_MM, level)


def write_move(
    pen: Pen,
    hand: Hand,
    words: Sequence[str],
    boxes: Sequence[tuple[Box, int]],
    what: Kind,
    margin: Box,
) -> None:
    """Each box comes with its number of slots."""
    for number, (word, (box, slots)) in enumerate(zip(words, boxes, strict=True)):
        wrong = word[:-1] + ("3" if word.endswith("4") else "4")
        if what == "faint":
            rub_out(pen, word, box, slots, hand)
        elif what == "corrected" and number == 1:
            correct(pen, wrong, word, box, slots, hand)
        elif what == "in the margin" and number == 1:
            pen.write(wrong, box, slots, hand)
            pen.stroke(box)
            write_small(pen, word, margin.inset(0.3, 0.5), hand)
        else:
            pen.write(word, box, slots, hand)
    first, last = boxes[0][0], boxes[-1][0]
    whole = first._replace(width=last.right - first.x)
    if what == "struck":
        pen.stroke(whole.inset(-0.05 * whole.width, 0))
    elif what == "scribbled":
        pen.scribble(whole)
    elif what == "doodle":
        doodle(pen, Box(first.right, first.y + 1, 14, 14))
