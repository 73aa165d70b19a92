"""Each claim about press files, checked by reading the PDF."""

from math import sqrt

import pikepdf
import pytest
from support import MM, ROOT, images

THEME = ROOT / "docs" / "house-style" / "theme.toml"
JOBS = [
    ["board"],
    ["board", "hive-queen", "--spread", "across", "--split"],
    ["board", "--theme", THEME, "--paper", "A5"],
    ["rulebook", "--edition", "hill"],
    ["figure", "--width", "30mm"],
    ["puzzles", "hive-queen", "--count", 2],
]


def painted(page):
    """Each painting operator, with the graphics state that it meets."""
    state, saved = {"scale": 1.0, "op": False, "OPM": 0}, []
    for operands, operator in pikepdf.parse_content_stream(page):
        name = str(operator)
        if name == "q":
            saved.append(dict(state))
        elif name == "Q":
            state = saved.pop()
        elif name == "cm":
            a, b, c, d = map(float, operands[:4])
            state["scale"] *= sqrt(abs(a * d - b * c))
        elif name in ("k", "K", "w"):
            state[name] = [float(value) for value in operands]
        elif name == "CS":
            state["K"] = str(page.Resources.ColorSpace[operands[0]][1])
        elif name == "gs":
            state |= {
                key[1:]: value for key, value in page.Resources.ExtGState[operands[0]].items()
            }
        else:
            yield name, state


@pytest.mark.parametrize("job", JOBS, ids=lambda job: " ".join(map(str, job[:2])))
def test_press_files(boardpress, tmp_path, job):
    boardpress(*job, "--press", "-o", "press.pdf")
    with pikepdf.open(tmp_path / "press.pdf") as pdf:
        assert pdf.pdf_version == "1.4"
        assert (pdf.docinfo.GTS_PDFXVersion, pdf.docinfo.Trapped) == ("PDF/X-1a:2003", "/False")
        assert all(str(pdf.docinfo[key]) for key in ("/Title", "/CreationDate", "/ModDate"))
        (intent,) = pdf.Root.OutputIntents
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "FOGRA39")
        assert "/ViewerPreferences" not in pdf.Root
        assert "/ID" in pdf.trailer
        for page in pdf.pages:
            check_boxes(page, 3)
            check_ink(page)
            fonts = [font.DescendantFonts[0] for font in page.Resources.Font.values()]
            assert all("/FontFile2" in font.FontDescriptor for font in fonts)
            assert not {"/Group", "/Annots"} & set(page.keys())


def check_boxes(page, bleed):
    trim, edge, media = (
        [float(v) / MM for v in box] for box in (page.TrimBox, page.BleedBox, page.MediaBox)
    )
    assert [abs(t - e) for t, e in zip(trim, edge, strict=True)] == pytest.approx(
        [bleed] * 4, abs=0.01
    )
    assert all(abs(e - m) > 5 for e, m in zip(edge, media, strict=True))


def check_ink(page):
    texts = marks = 0
    for operator, state in painted(page):
        assert operator not in ("rg", "RG", "g", "G", "cs", "sh", "Do", "BI")
        assert not {"ca", "CA", "SMask", "BM"} & state.keys()
        if operator in ("f", "B"):
            assert sum(state["k"]) <= 2.8
            assert not state["op"]
        if operator in ("S", "B"):
            marks += state["K"] == "/All"
            assert state["K"] == "/All" or sum(state["K"]) <= 2.8
            assert state["w"][0] * state["scale"] >= 0.2499
        if operator in ("Tj", "TJ"):
            texts += 1
            assert state["k"] == [0, 0, 0, 1] or not state["op"]
            assert state["OPM"] == 1 or not state["op"]
    assert marks == 8
    assert texts or float(page.TrimBox[2] - page.TrimBox[0]) < 40 * MM


def test_the_background_fills_the_bleed_and_crop_marks_stay_outside_it(boardpress, tmp_path):
    boardpress(
        "board", "--press", "--bleed", "5mm", "--condition", "cgats tr001", "-o", "press.pdf"
    )
    with pikepdf.open(tmp_path / "press.pdf") as pdf:
        check_boxes(pdf.pages[0], 5)
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "CGATS TR 001"
        trim = float(pdf.pages[0].TrimBox[0]) / MM
    grey = images(tmp_path / "press.pdf", 127)[0].convert("L")

    def ring(outset):
        near = round(5 * (trim - outset))
        right, bottom = grey.width - near - 1, grey.height - near - 1
        across = (grey.getpixel((x, y)) for x in range(near, right) for y in (near, bottom))
        return [
            *across,
            *(grey.getpixel((x, y)) for y in range(near, bottom) for x in (near, right)),
        ]

    assert max(ring(4.5)) < 253
    assert min(ring(5.5)) == 255
    assert 8 <= sum(tone < 250 for tone in ring(8)) <= 24


def test_inks_are_the_themes_own(boardpress, tmp_path):
    (tmp_path / "t.toml").write_text(
        '[colours]\ndark = { rgb = "#123456", cmyk = [11, 22, 33, 44] }'
    )
    boardpress("board", "--press", "--theme", "t.toml", "-o", "press.pdf")
    with pikepdf.open(tmp_path / "press.pdf") as pdf:
        assert any(state.get("k") == [0.11, 0.22, 0.33, 0.44] for _, state in painted(pdf.pages[0]))
