"""Redraws the manual's pictures: python docs/pictures/make.py"""

import runpy
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from generator.cli import main

HERE = Path(__file__).parent
HOUSE = HERE.parent / "house-style"
HEIGHT, GAP = 440, 14


def pages(folder, *arguments, file="page.pdf", output=None):
    assert main([*map(str, arguments), "-o", str(folder / (output or file))]) == 0
    return rendered(folder / file)


def rendered(path):
    document = pypdfium2.PdfDocument(path.read_bytes())
    return [page.render(scale=HEIGHT / page.get_height()).to_pil() for page in document]


def strip(name, images):
    framed = [ImageOps.expand(image, 1, "#9ea7b8") for image in images]
    sheet = Image.new("RGB", (sum(i.width + GAP for i in framed) - GAP, HEIGHT + 3), "white")
    x = 0
    for image in framed:
        sheet.paste(image, (x, 0))
        x += image.width + GAP
    sheet.quantize(255, dither=Image.Dither.NONE).save(HERE / name, optimize=True)


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    board = pages(folder, "board")
    rules = pages(folder, "rulebook", "--brief")
    hive = pages(folder, "rulebook", "hive-queen")
    lesson = pages(folder, "unit", "--lesson", 3, "--masters")
    strip("pack.png", [*board, rules[0], hive[0], lesson[2]])
    contact = pages(folder, "kit", file="kit/contact-sheet.pdf", output="kit")
    spread = pages(folder, "board", "--spread", "across", "--press")
    house = pages(folder, "board", "--theme", HOUSE / "theme.toml", "--edition", "quick")
    strip("designers.png", [contact[0], *spread, *house])
    feature = HERE.parent / "feature"
    look = ["--theme", feature / "theme.toml", "--edition", "quick", "--paper", "210x280mm"]
    pages(folder, "kit", *look, file="feature/board-bare.pdf", output="feature")
    runpy.run_path(str(feature / "lay_out.py"))["lay_out"](
        folder / "feature", folder / "spread.pdf"
    )
    strip("feature.png", rendered(folder / "spread.pdf"))
    position = "Black QT A1 B5; White A2 B8; Black to move"
    marks = ["--moves", "B5-B4", "--forbidden", "A1-B1", "--dots", "A1", "--crop", "T+2"]
    strip("figure.png", pages(folder, "figure", "--position", position, *marks, "--width", "55mm"))
