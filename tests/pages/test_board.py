"""These measure the files themselves, not the shapes that went into them."""

import re
import xml.etree.ElementTree as ET
from itertools import product
from math import hypot

import pdfplumber
import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat
from proof import Proof, meet
from support import MM, images, ink_margin, page_sizes, page_texts

from generator.art import art_for
from generator.art.board import full_board
from generator.documents.play.tiles import tiled_board
from generator.drawing.paper import A3, parse_paper
from generator.drawing.shapes import Document, Group, Page
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.editions import load_edition
from generator.model.geometry import HexRings
from generator.render.pdf import to_pdf

GRID = HexRings(5)
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def board(boardpress, tmp_path):
    boardpress("board", "-o", "board.pdf")
    return tmp_path / "board.pdf"


def hexagons(page):
    """The full-size cells, as (x, y, height) in millimetres from the page's middle."""
    big = (c for c in page.curves if len(c["pts"]) in (6, 7) and 25 * MM < c["height"] < 30 * MM)
    return [
        (
            ((c["x0"] + c["x1"]) - page.width) / 2 / MM,
            ((c["top"] + c["bottom"]) - page.height) / 2 / MM,
            c["height"] / MM,
        )
        for c in big
        if c["width"] / c["height"] == pytest.approx(2 / 3**0.5, abs=0.01)
    ]


def test_91_full_size_cells_with_their_names_clear_of_a_counter(board):
    assert page_sizes(board) == [(297, 420)]
    with pdfplumber.open(board) as pdf:
        cells, words = hexagons(pdf.pages[0]), pdf.pages[0].extract_words()
    assert len(cells) == 91
    size = cells[0][2]
    assert 27.5 <= size <= 28.2
    for name, (x, y) in zip(GRID.names, GRID.centres, strict=True):
        spots = [
            ((w["x0"] + w["x1"]) / 2 / MM - 148.5 - x * size, w["top"] / MM - 210 - y * size)
            for w in words
            if w["text"] == name
        ]
        across, down = max((spot for spot in spots if hypot(*spot) < size / 2), key=lambda s: s[1])
        assert abs(across) < 0.3
        assert down > 9.5, "a 19 mm counter would cover it"
        # Text that is upside down is extracted backwards.
        assert any(w["text"] == name[::-1] and w["top"] / MM - 210 < y * size for w in words)


def test_the_pdf_is_vector_embeds_its_fonts_and_asks_not_to_be_scaled(board):
    with pikepdf.open(board) as pdf:
        fonts = [
            o
            for o in pdf.objects
            if isinstance(o, pikepdf.Dictionary) and o.get("/Type") == "/Font"
        ]
        assert fonts
        assert all(
            "/FontFile2" in font.get("/DescendantFonts", [font])[0].FontDescriptor for font in fonts
        )
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert not any(
            isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image" for o in pdf.objects
        )


def test_the_ruler_is_100_mm_and_each_player_has_a_reminder(board):
    with pdfplumber.open(board) as pdf:
        page = pdf.pages[0]
        assert any(bar["width"] == pytest.approx(100 * MM, abs=0.05) for bar in page.rects)
        upright = "".join(c["text"] for c in page.chars if c["matrix"][0] > 0)
        turned = "".join(c["text"] for c in page.chars if c["matrix"][0] < 0)
    assert all(word in text for word in ("Capture", "Rescue") for text in (upright, turned))
    assert "Black sits here" in upright
    assert "White sits here" in turned


def test_rings_stay_distinct_in_grey_and_markers_are_in_place(board):
    (image,) = images(board, 100)
    grey = image.convert("L")

    def tone(name, right):
        x, y = GRID.centres[GRID.cell(name)]
        return grey.getpixel(
            tuple(int(v * 100 / 25.4) for v in (148.5 + x * 27.9 + right, 210 + y * 27.9))
        )

    assert min(tone(f"{r}2", 0) for r in "CE") - max(tone(f"{r}2", 0) for r in "BD") > 70
    assert tone("B2", 0) + 25 < tone("A2", 0) < tone("C2", 0) - 25
    for name in "E3 E7 E12 E20 E25 E29 E16".split():  # noqa: SIM905
        assert tone(name, 6) < 60
    for name in "E5 E10 E14 E18 E22 E27 E1".split():  # noqa: SIM905
        assert tone(name, 6) == 255
    assert tone("E1", 8.9) < 110 < 200 < tone("E5", 8.9)


def test_the_svg_has_millimetres_layers_and_no_css(boardpress, tmp_path):
    boardpress("board", "-o", "board.svg", "--live-text", "--title", 'a<b & "c"')
    text = (tmp_path / "board.svg").read_text("utf-8")
    root = ET.fromstring(text)
    assert (root.get("width"), root.get("height")) == ("297mm", "420mm")
    assert [float(n) for n in root.get("viewBox").split()] == [0, 0, 297, 420]
    layers = {group.get("id"): group for group in root.findall(f"{SVG}g")}
    assert list(layers) == ["board", "markers", "labels", "pieces", "annotations"]
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert {f"cell-{name}" for name in GRID.names} <= set(ids)
    assert sum(name.startswith("start-") for name in ids) == 14
    assert {*GRID.names, 'a<b & "c"'} <= {t.text for t in layers["labels"].iter(f"{SVG}text")}
    assert not re.search('<style|style="[^i]|class=|dominant-baseline', text)


def test_outlined_svg_has_no_text_and_reuses_its_glyphs(boardpress, tmp_path):
    boardpress("board", "-o", "board.svg")
    text = (tmp_path / "board.svg").read_text("utf-8")
    assert "<text" not in text
    assert 'aria-label="E30"' in text
    assert len(text) < 250_000


def test_the_png_is_the_pdf(boardpress, board, tmp_path):
    boardpress("board", "-o", "board.png", "--dpi", 60)
    png = Image.open(tmp_path / "board.png").convert("RGB")
    assert png.size == (702, 992)
    assert (
        ImageChops.difference(png, images(board, 60)[0].crop((0, 0, *png.size))).getbbox() is None
    )


def test_options_for_names(boardpress, tmp_path):
    def name_size(*options):
        boardpress("board", "-o", "b.pdf", *options)
        with pdfplumber.open(tmp_path / "b.pdf") as pdf:
            return [
                word["height"] for word in pdf.pages[0].extract_words() if word["text"] == "E30"
            ]

    assert name_size("--large-print")[0] >= 14 > name_size()[0]
    assert name_size("--no-names") == []


@pytest.mark.parametrize(
    ("game", "paper", "sheet", "count"),
    [
        ("queens-guard", "A3", "A4", 2),
        ("queens-guard", "A3", "Letter", 2),
        ("hive-queen", "A3", "A4", 2),
        ("hive-queen", "A1", "A3", 4),
    ],
)
def test_tiles_reassemble_into_the_whole_board(game, paper, sheet, count):
    edition, style, dpi = load_edition(game), Style(load_theme("colour", game)), 50.8
    tiled = tiled_board(edition, style, parse_paper(paper), parse_paper(sheet))
    assert tiled.tiling.sheets == count
    (expected,) = images(to_pdf(Document("", [tiled.whole])), dpi)
    joined = Image.new("RGB", expected.size, "white")
    rendered = images(to_pdf(Document("", tiled.pages)), dpi)
    for tile, image in zip(tiled.tiling.tiles(tiled.poster), rendered, strict=False):
        assert ink_margin(image, dpi) >= 8.5
        part = image.crop(
            [
                round(2 * v)
                for v in (tile.place.x, tile.place.y, tile.place.right, tile.place.bottom)
            ]
        )
        joined.paste(part, (round(2 * tile.window.x), round(2 * tile.window.y)))
    difference = ImageChops.difference(joined.reduce(6), expected.reduce(6)).convert("L")
    assert ImageStat.Stat(difference).mean[0] < 4
    assert difference.getextrema()[1] < 110


@pytest.mark.parametrize("game", ["queens-guard", "hive-queen"])
@pytest.mark.parametrize(
    ("paper", "sheet"), [("A3", "A4"), ("A3", "Letter"), ("A2", "A4"), ("A1", "A4")]
)
def test_a_tiled_board_keeps_its_pictures_and_no_join_cuts_a_text(game, paper, sheet):
    edition, style = load_edition(game), Style(load_theme("colour", game))
    tiled = tiled_board(edition, style, parse_paper(paper), parse_paper(sheet))
    proof, tiles = Proof(tiled.whole), tiled.tiling.tiles(tiled.poster)
    for text in (proof.placed[number] for number in proof.texts):
        left, top, right, bottom = text.bounds
        assert not any(left < t.window.x < right for t in tiles if t.column), text.shape.text
        assert not any(top < t.window.y < bottom for t in tiles if t.row), text.shape.text
    pictures = {each.frame.clip for each in proof.placed if each.frame.layer == "pieces"}
    assert len(pictures) == 2 * len(edition.reminders)


def test_hive_queens_coordinates_stand_alone_outside_the_squares():
    art = art_for(load_edition("hive-queen"), Style(load_theme("colour", "hive-queen")))
    proof = Proof(Page(300, 300, [Group(full_board(art, 30, both_seats=True), 150, 150)]))
    texts = [proof.placed[number] for number in proof.texts]
    assert sorted(text.shape.text for text in texts) == sorted("abcdefgh12345678" * 2)
    assert not any(meet(text.bounds, (30, 30, 270, 270)) for text in texts)


def test_two_a4_sheets_keep_the_cells_full_size_and_say_which_line_is_which(boardpress, tmp_path):
    ran = boardpress("board", "--tile", "A4", "-o", "tiles.pdf")
    assert float(re.search(r"cells ([\d.]+) mm", ran.out)[1]) >= 27.5
    assert page_sizes(tmp_path / "tiles.pdf") == [(297, 210)] * 2
    first, second = page_texts(tmp_path / "tiles.pdf")
    assert "Sheet 1 of 2. GLUE" in first
    assert "Sheet 2 of 2. CUT" in second


@pytest.mark.parametrize(
    ("game", "layout", "trim"),
    list(product(["queens-guard", "hive-queen"], ["across", "beside"], ["A4", "170x240mm"])),
)
def test_a_spread_has_no_text_in_the_gutter(boardpress, tmp_path, game, layout, trim):
    boardpress("board", game, "--spread", layout, "--paper", trim, "-o", "one.pdf")
    boardpress("board", game, "--spread", layout, "--paper", trim, "--split", "-o", "two.pdf")
    _, width, height = parse_paper(trim)
    assert page_sizes(tmp_path / "one.pdf") == [(2 * width, height)]
    assert page_sizes(tmp_path / "two.pdf") == [(width, height)] * 2
    with pdfplumber.open(tmp_path / "one.pdf") as pdf:
        letters = pdf.pages[0].chars
    assert min(abs(c[edge] / MM - width) for c in letters for edge in ("x0", "x1")) > 4
    text = "".join(letter["text"] for letter in letters)
    assert all(
        name in text for name in (GRID.names if game == "queens-guard" else "abcdefgh12345678")
    )


def test_a3_is_the_default(boardpress, tmp_path):
    assert "cells 27.9 mm" in boardpress("board").out
    assert page_sizes(tmp_path / "output" / "queens-guard-board-A3.pdf") == [(A3.width, A3.height)]
