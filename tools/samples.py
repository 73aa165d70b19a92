"""Make the reader's training samples: fill in sheets, spoil them, and cut them as it does.

Usage: python tools/samples.py SAMPLES.npz HANDWRITING.npz...

A handwriting file has `images` (N × 28 × 28, bright on black) and `labels`. The samples hold
altered copies of them, so keep SAMPLES.npz out of the project.
"""

import argparse
import io
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image
from simulated.cameras import SMOOTH, badly_lit, without_greys
from simulated.sheets import BlankSheet
from simulated.writers import PER_MM, CopiedHand, DrawnHand, Hand, Pen, pictures_in

from generator.drawing.shapes import Box
from generator.jobs.options import Options
from generator.records.ink import BLANK, SCRIBBLE, STROKE
from generator.scanning.cutting import cut_out
from generator.scanning.network import DIGITS, LETTERS, MARKS
from generator.scanning.pixels import Floats, Grey
from generator.scanning.straightening import straightened

SHEETS = [
    (Options(), "A4"),
    (Options(theme="mono"), "A4"),
    (Options(game="hive-queen"), "A4"),
    (Options(theme="outline"), "Letter"),
    (Options(game="hive-queen", theme="mono"), "Letter"),
    (Options(), "Letter"),
    (Options(edition="big"), "A4"),
    (Options(edition="hill", large_print=True), "A4"),
    (Options(theme="mono", large_print=True), "Letter"),
]
CHARACTERS = [*DIGITS * 4, *"1147", *"ABCDE" * 4, *"FGHT" * 2, *LETTERS, *" " * 14]
"""Each about as often as it deserves: few boards have a column beyond h."""
DRAWN_SHARE = 0.36
STORED_LEVELS = 200


def fill(pen: Pen, box: Box, slots: int, hands: tuple[Hand, Hand]) -> list[str]:
    """Write something in a box, and return each slot's mark."""
    chance = pen.chance
    whole = chance.choice([STROKE, SCRIBBLE, BLANK, "text"], p=[0.03, 0.035, 0.04, 0.895])
    if whole in (STROKE, BLANK):
        pen.write(whole, box, slots, hands[0])
        return [whole] * slots
    marks = [CHARACTERS[n] for n in chance.integers(len(CHARACTERS), size=slots)]
    for mark, slot in zip(marks, box.columns(slots, 0), strict=True):
        if whole == "text" or chance.random() < 0.4:
            character = mark.lower() if chance.random() < 0.5 else mark
            pen.write(character, slot, 1, hands[chance.random() < DRAWN_SHARE])
    if whole == SCRIBBLE:
        pen.scribble(box)
        return [SCRIBBLE] * slots
    return [mark.strip() for mark in marks]


def rubbed_out(pen: Pen, slots: list[Box], hand: Hand) -> None:
    """Faint traces of other characters, under what will be written."""
    for slot in slots[:: pen.chance.integers(5, 30)]:
        pen.write(str(pen.chance.choice([*DIGITS, *"ABCDE"])), slot, 1, hand)
    pen.ink = pen.ink.point(lambda level: level // 7)


def spoilt(page: Image.Image, grey: int, chance: Generator) -> Image.Image:
    size = np.array(page.size) * (1 if chance.random() < 0.7 else chance.uniform(0.5, 0.9))
    page = page.resize((int(size[0]), int(size[1])), SMOOTH)
    if chance.random() < 0.25:
        return without_greys(page, chance.uniform(max(grey + 40, 140), 205))
    if chance.random() < 0.2:
        return page
    file = io.BytesIO()
    blur = chance.uniform(0.3, 1.7) * page.width / 1700
    badly_lit(page, chance, blur).save(file, "JPEG", quality=int(chance.uniform(45, 92)))
    return Image.open(file)


def one_page(
    printed: BlankSheet, pictures: dict[str, list[Floats]], chance: Generator
) -> tuple[Grey, list[int]]:
    sheet, blank = printed.sheet, printed.pages[0]
    layout = sheet.layouts[0]
    parts = [part for move in layout.moves for part in move]
    slots = [slot for part in parts for slot in part.box.columns(part.slots, 0)]
    pen = Pen(blank, chance, chance.uniform(0.52, 1.08))
    hands = CopiedHand(chance, pictures), DrawnHand(chance, chance.uniform(0.15, 0.45), fickle=True)
    rubbed_out(pen, [sheet.on_paper(slot) for slot in slots], hands[1])
    marks = [mark for p in parts for mark in fill(pen, sheet.on_paper(p.box), p.slots, hands)]
    grey = int(chance.uniform(10, 155))
    picture = spoilt(pen.page(grey), grey, chance)
    across, down = np.array(picture.size) / blank.size * PER_MM
    matrix = np.array([[across, 0, across * sheet.left], [0, down, down * sheet.top], [0, 0, 1]])
    squares, _ = cut_out(straightened(np.asarray(picture), matrix, layout), slots)
    return (squares * STORED_LEVELS).astype(np.uint8), [MARKS.index(mark) for mark in marks]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("handwriting", type=Path, nargs="+")
    parser.add_argument("--pages", type=int, default=540)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    pictures, chance = pictures_in(arguments.handwriting), np.random.default_rng(arguments.seed)
    sheets = islice(cycle(BlankSheet(*sheet) for sheet in SHEETS), arguments.pages)
    squares, marks = zip(*(one_page(sheet, pictures, chance) for sheet in sheets), strict=True)
    np.savez(arguments.output, squares=np.concatenate(squares), marks=np.concatenate(marks))


if __name__ == "__main__":
    main()
