"""Shaping, hyphenation, directions, kinds of font, the baseline grid and lists."""

import io
from importlib.resources import files

import docx
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from proof import Proof
from support import images

from generator.base.files import File
from generator.documents.play.rulebook import rulebook_pages
from generator.documents.typesetting.article_web import article_html
from generator.documents.typesetting.flow import Flow
from generator.documents.typesetting.markdown import parse_article
from generator.drawing.direction import from_the_left, levels
from generator.drawing.paper import A4
from generator.drawing.shapes import POINT, Document, Page
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.drawing.type import LEADING
from generator.editions import load_edition
from generator.render.pdf import texts, to_pdf
from generator.render.svg import to_svg
from generator.render.word import to_docx

THEME, EDITION = load_theme("colour", "queens-guard"), load_edition("queens-guard")
FOLDER = files("fontpkg_noto_sans_devanagari") / "files"
VARIABLE = File("noto.ttf", next(f for f in FOLDER.iterdir() if ".ttf" in f.name).read_bytes())
LISTS = "# Lists\n\n3. three\n   1. inner\n      - deep\n4. four\n\nAnd\n\n1. again\n"


def printed(style, text, face="regular"):
    return to_pdf(Document("", [Page(90, 20, [style.type.line(text, 2, 14, 20, face)])]))


def extracted(pdf):
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def darkness(pdf):
    return sum(images(pdf)[0].convert("L").histogram()[:128])


def test_kerned_text_with_ligatures_still_extracts():
    style, text = Style(THEME), "To AVA’s first office"
    assert style.type.width("To", 10) < style.type.width("T", 10) + style.type.width("o", 10)
    assert len(THEME.fonts.regular.shaped("fi", False)) == 1
    assert extracted(printed(style, text)) == text
    assert to_svg(Page(9, 9, [style.type.line("fi", 0, 5, 9)])).count(b"<use") == 1


def test_an_indic_name_is_shaped_and_extracts():
    style = Style(THEME, fonts=[VARIABLE])
    (name,) = style.type.line("किरण", 0, 0, 10).shapes
    # The vowel is typed after its consonant, and written before it.
    assert name.glyphs[1].number == name.font.shaper.get_nominal_glyph(ord("क"))
    assert extracted(printed(style, "किरण लक्ष्मी")) == "किरण लक्ष्मी"


def test_a_variable_font_takes_the_weight_of_its_face():
    style = Style(THEME, fonts=[VARIABLE])
    regular, bold, display = (
        darkness(printed(style, "किरण", face)) for face in ("regular", "bold", "display")
    )
    assert 0 < regular < bold < display


def test_a_font_with_cff_outlines_prints():
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    pen.curveTo((0, 900), (900, 900), (900, 0))
    pen.closePath()
    builder, names, buffer = FontBuilder(1000, isTTF=False), [".notdef", "hill"], io.BytesIO()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord("山"): "hill"})
    builder.setupCFF("Hill", {}, dict.fromkeys(names, pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader()
    builder.save(buffer)
    pdf = printed(Style(THEME, fonts=[File("hill.otf", buffer.getvalue())]), "山")
    assert extracted(pdf) == "山"
    assert darkness(pdf) == pytest.approx(0.6 * 18**2, rel=0.15)


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אב גד", "דג בא"),
        ("אב won the game.", "בא won the game."),
        ("אבג 12.5 דה!", "!הד 12.5 גבא"),
        ("Queen’s Guard · אב 5B", "Queen’s Guard · בא 5B"),
    ],
)
def test_right_to_left_order(typed, seen):
    placed = from_the_left(list(zip(levels(typed), typed, strict=True)))
    assert "".join(letter for _, letter in placed) == seen


@pytest.mark.parametrize(
    ("language", "text", "first"),
    [
        ("en", "Perfect information is all", "Perfect inform-"),
        ("en", "Perfect Christopher is all", "Perfect"),
        ("es", "Ahora movimiento es todo", "Ahora movi-"),
        ("uk", "Це переміщення фігури", "Це переміще-"),
    ],
)
def test_hyphenation(language, text, first):
    setter = Style(THEME, language=language).type
    lines = setter.paragraph(text, 26, 10)
    assert next(texts(lines.shapes)).text == first


def test_a_rulebooks_running_text_keeps_to_one_grid():
    proof = Proof(rulebook_pages(EDITION, Style(THEME), A4)[-1])
    texts = [proof.placed[n] for n in proof.texts]
    first = next(item for item in texts if item.shape.text.startswith("Every cell"))
    size = first.shape.size
    lines = [item for item in texts[texts.index(first) :] if item.shape.size == size]
    depths = [(item.frame.shift.imag + item.shape.y) / (size * POINT * LEADING) for item in lines]
    assert len(depths) > 40
    assert {round(depth - depths[0], 2) % 1 for depth in depths} == {0}


def test_lists_keep_their_numbers_and_nesting():
    article, style = parse_article(LISTS, {}, "lists.md"), Style(THEME)
    (page,) = Flow(EDITION, style, A4, article).pages()
    assert "3. three 1. inner deep 4. four And 1. again" in " ".join(
        t.text for t in texts(page.shapes)
    )
    html = "".join(article_html(article, style, to_svg).decode().split("\n"))
    assert '<ol start="3"><li>three<ol start="1"><li>inner<ul><li>deep' in html
    word = docx.Document(io.BytesIO(to_docx(article, THEME, A4)))
    found = {paragraph.text: paragraph for paragraph in word.paragraphs}
    assert [found[text].style.name for text in ("inner", "deep")] == [
        "List Number 2",
        "List Bullet 3",
    ]
    three, four, again = (found[t]._p.pPr.numPr.numId.val for t in ("three", "four", "again"))
    assert three == four != again
    count = word.part.numbering_part.element.num_having_numId(three)
    assert count.lvlOverride_lst[0].startOverride.val == 3
