"""Spot colours, type on its ground, the annotated game and the web edition."""

import io
import re

import docx
import pikepdf
import pytest
from support import ROOT, page_texts

from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.drawing.shapes import Box, Document, Group, Ink, Page, Path, Text, rectangle
from generator.drawing.theme import load_theme
from generator.jobs.annotate import annotate
from generator.jobs.options import Options
from generator.render.press import BLACK, PAPER, Press, to_press_pdf

FEATURE = ROOT / "docs" / "feature"
GAME = File("secret/game.txt", (FEATURE / "game.txt").read_bytes())
RED, CREAM = Ink((217, 43, 43), (5, 95, 88, 0)), Ink((255, 247, 226), (0, 2, 14, 0))


def test_two_brand_colours_need_only_their_plates_and_black(boardpress, tmp_path):
    boardpress("figure", "--theme", FEATURE / "theme.toml", "--press", "-o", "f.pdf")
    with pikepdf.open(tmp_path / "f.pdf") as pdf:
        plates = {str(space[1]) for space in pdf.pages[0].Resources.ColorSpace.values()}
        process = [inks for inks, _ in pikepdf.parse_content_stream(pdf.pages[0], "k K")]
        assert not any(any(inks[:3]) for inks in process)
    assert plates == {"/PANTONE 267 C", "/PANTONE 1665 C", "/All"}


def test_a_vivid_colour_that_cannot_be_read_gives_way():
    text = (FEATURE / "theme.toml").read_text().replace("#dc4405", "#00e000")
    colours = load_theme(File("t.toml", text.encode()), "hive-queen").colours
    assert colours.accent == colours.band


def test_a_tint_stays_on_its_colours_plate():
    text = (FEATURE / "theme.toml").read_text() + '[colours]\nwash = { of = "second", tint = 20 }'
    wash = load_theme(File("t.toml", text.encode()), "hive-queen").colours.wash
    assert (wash.spot.name, wash.plates) == ("PANTONE 1665 C", [20])


@pytest.mark.parametrize(
    ("ink", "size", "ground", "printed", "overprints"),
    [
        (BLACK, 9, CREAM, BLACK, True),
        (BLACK, 9, RED, BLACK, False),
        (RED, 9, CREAM, BLACK, True),
        (RED, 20, CREAM, RED, False),
        (RED, 9, BLACK, PAPER, False),
    ],
)
def test_type_is_inked_by_its_ground(ink, size, ground, printed, overprints):
    font = load_theme("colour", "hive-queen").fonts.bold
    panel = Group([Path(rectangle(Box(0, 0, 20, 20)), ground)], 60, 20, scale=2, angle=90)
    page = Page(80, 80, [panel, Text("Hi", 35, 40, font, size, ink)])
    with pikepdf.open(io.BytesIO(to_press_pdf(Document("", [page]), Press(3, "FOGRA39")))) as pdf:
        inks, _ = pikepdf.parse_content_stream(pdf.pages[0], "k")[-1]
        assert [100 * part for part in inks] == list(printed.cmyk)
        assert bool(pikepdf.parse_content_stream(pdf.pages[0], "gs")) == overprints


def test_two_figures_refer_to_no_id_in_common(boardpress, tmp_path):
    ids = []
    for game in ("queens-guard", "hive-queen"):
        boardpress("figure", "--game", game, "-o", "f.svg")
        ids.append(set(re.findall(r'(?:href="|url\()#([\w-]+)', (tmp_path / "f.svg").read_text())))
    assert all(ids)
    assert not ids[0] & ids[1]


def test_the_annotated_game_keeps_marks_remarks_and_title(boardpress, tmp_path):
    boardpress("annotate", FEATURE / "game.txt", "-o", "g.pdf")
    assert "The position after 12…" in " ".join(page_texts(tmp_path / "g.pdf"))
    word = annotate(Options(title="Hex Monthly"), GAME, "g.docx").files["g.docx"]
    lines = [paragraph.text for paragraph in docx.Document(io.BytesIO(word)).paragraphs]
    assert lines[0] == "Hex Monthly"
    assert lines[lines.index("13.\u00a0B3-A2? B6-B7×!") + 1].startswith("Black steps inwards")
    assert lines[2].startswith("Queen’s Guard: Quick edition")
    assert "The Foxes (White) won after 48 moves, in row 24." in lines


def test_captures_and_rescues_are_marked_and_moves_have_their_own_style():
    word = docx.Document(io.BytesIO(annotate(Options(), GAME, "g.docx").files["g.docx"]))
    moves = " ".join(each.text for each in word.paragraphs if each.style.name == "Moves")
    assert "D6-D5× D4-D9↑×" in moves
    assert (moves.count("×"), moves.count("↑")) == (6, 6)


def test_a_faulty_game_is_not_set():
    with pytest.raises(BoardpressError, match=r"g\.txt:2: Only a game without faults"):
        annotate(Options(), File("g.txt", b"Game: Queen's Guard\n1. E16-D1? E22-D17"))


def test_the_viewer_has_the_themes_fonts_and_no_path():
    page = annotate(Options(), GAME, "v.html", viewer=True).files["v.html"].decode()
    assert page.count("@font-face") == 4
    assert "B3-A2?" in page
    assert "secret" not in page
