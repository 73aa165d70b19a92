"""Make the reader's training samples: fill in sheets, spoil them, and cut them as it does.

Usage: python tools/samples.py SAMPLES.npz HANDWRITING.npz...

A handwriting file has `images` (N × 28 × 28, bright on black) and `labels`. The samples hold
altered copies of them, so keep SAMPLES.npz out of the project.
"""

import argparse
import io
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFilter
from simulated import cameras
from simulated.exercises import Exercise, Label
from simulated.sheets import BlankSheet
from simulated.writers import PER_MM, SMOOTH, CopiedHand, DrawnHand, pictures_in

from generator.drawing.shapes import Box
from generator.jobs.options import Options
from generator.scanning.cutting import cut_out
from generator.scanning.network import CHARACTERS, GAP
from generator.scanning.pixels import Floats
from generator.scanning.straightening import FlatPage, straightened

SHEETS = [
    (Options(), "A4"),
    (Options(game="hive-queen"), "A4"),
    (Options(game="hive-queen"), "A4"),
    (Options(theme="outline"), "Letter"),
    (Options(game="hive-queen", theme="mono"), "A4"),
    (Options(edition="big", theme="mono"), "Letter"),
    (Options(game="hive-queen"), "A4"),
    (Options(edition="hill", large_print=True), "A4"),
    (Options(theme="mono", large_print=True), "Letter"),
]
LONGEST_WORD = 3
STORED_LEVELS = 100


def ruled_anew(printed: BlankSheet, chance: Generator) -> Image.Image:
    """With lines of any weight, and either dividers or the notches of layout 1."""
    page, sheet = printed.pages[0].copy(), printed.sheet
    pen, level = ImageDraw.Draw(page), int(chance.choice([0, 30, 60, 110]))
    boxes = [(sheet.on_paper(p.box), p.slots) for move in sheet.layouts[0].moves for p in move]
    share = 0.16 if chance.random() < 0.3 else 1
    thin, row, wall = sorted(int(chance.integers(least, least + 2)) for least in (1, 2, 3))

    def rule(points: Sequence[float], width: int) -> None:
        pen.line([PER_MM * point - 0.5 for point in points], level, width)

    for box, _ in boxes:
        pen.rectangle([PER_MM * edge for edge in (box.x, box.y, box.right, box.bottom)], 255)
    for box, slots in boxes:
        for y in (box.y, box.bottom):
            rule((box.x, y, box.right, y), row)
        for x in (box.x, box.right):
            rule((x, box.y, x, box.bottom), wall)
        for slot in box.columns(slots, 0)[1:]:
            rule((slot.x, slot.bottom - share * slot.height, slot.x, slot.bottom), thin)
    return cameras.photocopied(page, chance) if chance.random() < 0.2 else page


def spoilt(page: Image.Image, grey: int, chance: Generator) -> Image.Image:
    size = np.array(page.size) * chance.uniform(0.45, 1)
    page = page.resize((int(size[0]), int(size[1])), SMOOTH)
    if chance.random() < 0.15:
        page = cameras.showing_through(page, page, chance.uniform(0.03, 0.12))
    if chance.random() < 0.2:
        page = cameras.creased(page, chance, 3)
    if grey < 120 and chance.random() < 0.3:
        if grey < 90 and chance.random() < 0.5:
            return cameras.photocopied(page, chance)
        return cameras.without_greys(page, chance.uniform(max(grey + 50, 140), 205))
    if chance.random() < 0.12:
        return page
    if chance.random() < 0.25:
        page = cameras.in_hard_shadow(page, chance)
    if chance.random() < 0.15:
        shaken = chance.dirichlet([0.5, 0.5]) * chance.uniform(1.5, 4.5) * page.width / 1700
        page = page.filter(ImageFilter.BoxBlur(shaken.tolist()))
    file = io.BytesIO()
    blur = chance.uniform(0.3, 1.6) * page.width / 1700
    cameras.badly_lit(page, chance, blur).save(file, "JPEG", quality=int(chance.uniform(50, 92)))
    return Image.open(file)


def cut(
    flat: FlatPage, moves: Sequence[Sequence[Box]], per_row: int, chance: Generator
) -> Iterator[tuple[Box, Floats]]:
    """Each box with its window, which is never placed quite exactly."""
    spread = chance.uniform(0.02, 0.18)

    def misplaced(box: Box) -> Box:
        across, down = spread * chance.standard_t(4, 2).clip(-5, 5)
        return box._replace(x=box.x + across, y=box.y + down)

    windows = cut_out(flat, [list(map(misplaced, move)) for move in moves], per_row)
    for boxes, cut_outs in zip(zip(*moves, strict=True), windows.by_part, strict=True):
        yield from zip(boxes, cut_outs, strict=True)


def one_page(
    printed: BlankSheet, pictures: Mapping[str, Sequence[Floats]], chance: Generator
) -> Iterator[tuple[Floats, Label]]:
    sheet, layout = printed.sheet, printed.sheet.layouts[0]
    hands = CopiedHand(chance, pictures), DrawnHand(chance, chance.uniform(0.15, 0.45), fickle=True)
    exercise = Exercise(sheet, ruled_anew(printed, chance), hands, chance)
    margins = layout.margins(layout.blocks[chance.integers(len(layout.blocks))])
    exercise.fill(margins)
    grey = int(chance.uniform(10, 150) if chance.random() < 0.85 else chance.uniform(150, 215))
    page = exercise.page(grey)
    picture = spoilt(page, grey, chance)
    across, down = np.array(picture.size) / page.size * PER_MM
    matrix = np.array([[across, 0, across * sheet.left], [0, down, down * sheet.top], [0, 0, 1]])
    flat = straightened(np.asarray(picture), matrix, layout)
    moves = [[part.box for part in move] for move in layout.moves]
    windows = [
        *cut(flat, moves, layout.moves_per_row, chance),
        *islice(cut(flat, [[box] for box in margins], 1, chance), 0, None, 2),
    ]
    for box, window in windows:
        if label := exercise.labels[sheet.on_paper(box)]:
            yield window, label


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("handwriting", type=Path, nargs="+")
    parser.add_argument("--pages", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    pictures, chance = pictures_in(arguments.handwriting), np.random.default_rng(arguments.seed)
    samples = defaultdict(list)
    for sheet in islice(cycle(BlankSheet(*sheet) for sheet in SHEETS), arguments.pages):
        for window, (content, word) in one_page(sheet, pictures, chance):
            width, gaps = window.shape[1], [GAP] * (LONGEST_WORD - len(word))
            samples[f"windows{width}"].append((window * STORED_LEVELS).round().astype(np.int8))
            samples[f"words{width}"].append([*map(CHARACTERS.index, word.upper()), *gaps])
            samples[f"contents{width}"].append(int(content))
    np.savez(arguments.output, **samples)


if __name__ == "__main__":
    main()
