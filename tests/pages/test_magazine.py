import re
import runpy
import xml.etree.ElementTree as ET

import docx
import pdfplumber
import pikepdf
import pytest
from PIL import Image
from support import EXAMPLES, ROOT, page_sizes, page_texts

from generator.editions import load_edition

HOUSE = ROOT / "docs" / "house-style"
GAME = EXAMPLES / "whole-game.txt"


def test_a_figure_has_its_exact_width_in_every_format(boardpress, tmp_path):
    for suffix in ("svg", "pdf", "png"):
        boardpress(
            "figure", GAME, "--after", 20, "--width", "8.5cm", "--dpi", 600, "-o", f"f.{suffix}"
        )
    assert ET.parse(tmp_path / "f.svg").getroot().get("width") == "85mm"
    assert page_sizes(tmp_path / "f.pdf")[0][0] == 85
    assert Image.open(tmp_path / "f.png").width == 2008
    with pdfplumber.open(tmp_path / "f.pdf") as pdf:
        assert min(letter["height"] for letter in pdf.pages[0].chars) >= 6.99


def test_alt_text_tells_everything_that_is_drawn(boardpress, tmp_path):
    position = "Black QT A1 B5 E9; White A2; Black to move"
    marks = ("--moves", "b5 b4", "--forbidden", "A1-B1", "--dots", "A1", "--crop", "T+2")
    boardpress("figure", "--position", position, *marks, "-o", "f.svg")
    expected = (
        "Part of the Queen’s Guard board. Black has the queen on T, 2 guards on A1 and B5. "
        "White has 1 guard on A2. Played: B5-B4. Crossed out: A1-B1. Dots mark A6. Captured: A2."
    )
    assert (tmp_path / "f.alt.txt").read_text("utf-8").strip() == expected
    assert ET.parse(tmp_path / "f.svg").find("{*}desc").text == expected


def test_a_sequence_is_numbered_and_the_game_is_told_from_the_position(boardpress, tmp_path):
    position = "White a1 Qh8; Black h8 Qa1; White to move"
    boardpress(
        "figure", "--position", position, "--moves", "2 b2; 1 h7", "--no-names", "-o", "f.pdf"
    )
    assert page_texts(tmp_path / "f.pdf")[0].replace(" ", "") == "12"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([GAME, "--after", 500], "81 legal moves"),
        ([EXAMPLES / "illegal-move.txt"], "breaks rule 3"),
        (["--moves", "E1-C1"], "is illegal"),
        (["--forbidden", "E1-D1"], "is legal here"),
        (["--dots", "T"], "no dots"),
        (["--position", "Black Z9; White; Black to move"], "no cell"),
        (["--width", "2mm"], "from 20 to 1000"),
        (["--width", "900mm", "--dpi", 4000, "-o", "f.png"], "--dpi"),
    ],
)
def test_a_figure_that_would_be_untrue_is_refused(boardpress, options, said):
    assert said in boardpress("figure", *options, status=2).err


@pytest.mark.parametrize("game", ["queens-guard", "hive-queen"])
def test_every_format_of_the_rulebook_has_every_rule(boardpress, tmp_path, game):
    for suffix in ("pdf", "html", "md", "docx"):
        boardpress("rulebook", game, "-o", f"book.{suffix}")
    word = docx.Document(tmp_path / "book.docx")
    html, markdown = ((tmp_path / f"book.{s}").read_text("utf-8") for s in ("html", "md"))
    texts = [
        " ".join(page_texts(tmp_path / "book.pdf")),
        html,
        markdown,
        " ".join(p.text for p in word.paragraphs),
    ]
    for rule in load_edition(game).rules:
        assert all(rule.title in text and rule.text in text for text in texts)
    assert not re.search(r'(src|href)="(?!data:)', html)
    linked = re.findall(r"\]\((.*?)\)", markdown)
    assert len(linked) == html.count("<img") == len(word.inline_shapes) > 10
    assert all((tmp_path / link).is_file() for link in linked)
    styles = {paragraph.style.name for paragraph in word.paragraphs}
    assert {"Title", "Heading 1", "Rule Heading", "Rule Text", "Caption"} <= styles
    assert "Normal" not in styles
    with pikepdf.open(tmp_path / "book.pdf") as pdf, pdf.open_outline() as outline:
        assert "What if…?" in [item.title for item in outline.root]


def test_a_users_text_stays_text(boardpress, tmp_path):
    nasty = "<img src=x> *a* [b](c) {{ 7*7 }} & a<b | ` \\ 1. # _x_"
    table = f"title = '''{nasty}'''\n[rules.throne]\ntext = '''{nasty}'''"
    (tmp_path / "e.toml").write_text(table, encoding="utf-8")
    for suffix in ("pdf", "html", "docx"):
        boardpress("rulebook", "--edition", "e.toml", "-o", f"book.{suffix}")
    assert " ".join(page_texts(tmp_path / "book.pdf")).count(nasty) >= 2
    assert [p.text for p in docx.Document(tmp_path / "book.docx").paragraphs].count(nasty) == 2
    assert "<img src=x" not in (tmp_path / "book.html").read_text("utf-8")


def test_the_kit_has_stable_names(boardpress, tmp_path):
    boardpress("kit", "--edition", "swarm", "-o", "kit")
    names = {
        path.relative_to(tmp_path / "kit").as_posix() for path in (tmp_path / "kit").rglob("*.*")
    }
    pictures = [
        "board-bare",
        "board-setup",
        "pieces/black-ant",
        "pieces/white-helper",
        "diagrams/nest",
        "diagrams/guide-key",
        "diagrams/guide-won-game",
        "diagrams/idea-fight",
        "graphs/chances",
        "heroes/white-queen",
        "dark/heroes/black-queen",
        "dark/board-bare",
    ]
    texts = ["rules.md", "rules.html", "rules.docx", "captions.txt", "alt-texts.txt", "credit.txt"]
    assert {f"{p}.{s}" for p in pictures for s in ("svg", "pdf")} | {*texts, "puzzles.pdf"} <= names
    listed = [
        line.split("\t")
        for line in (tmp_path / "kit" / "alt-texts.txt").read_text("utf-8").splitlines()
    ]
    assert {f"{name}.svg" for name, alt in listed if alt} == {
        name for name in names if name.endswith(".svg")
    }
    sheets = page_texts(tmp_path / "kit" / "contact-sheet.pdf")
    counts = [sheet.count(" mm") for sheet in sheets]
    assert sum(counts) == len(listed)
    assert min(counts) > max(counts) / 2
    assert "diagrams/nest" in " ".join(sheets)
    steps = (tmp_path / "kit" / "four-steps.md").read_text("utf-8")
    assert re.findall("## (.*)", steps)[2:] == ["Roll and walk", "Fetch", "Carry", "Fight"]
    with pdfplumber.open(tmp_path / "kit" / "board-bare.pdf") as board:
        square = min(each["width"] for each in board.pages[0].rects)
    with pdfplumber.open(tmp_path / "kit" / "counters.pdf") as counters:
        discs = [each["width"] for each in counters.pages[0].curves if each["width"] < square]
    assert 0.7 * square < max(discs)


@pytest.mark.slow
def test_the_manuals_feature_is_laid_out_from_the_kit_alone(boardpress, tmp_path):
    script = ROOT / "docs" / "feature" / "lay_out.py"
    assert "generator" not in script.read_text("utf-8")
    boardpress("kit", "--edition", "quick", "--paper", "210x280mm", "-o", "kit")
    runpy.run_path(str(script))["lay_out"](tmp_path / "kit", tmp_path / "feature.pdf")
    assert page_sizes(tmp_path / "feature.pdf") == [(420, 280)]
    (text,) = page_texts(tmp_path / "feature.pdf")
    assert all(idea.title in text for idea in load_edition(None, "quick").ideas)


def test_the_copied_files_work_as_they_are_and_can_be_changed(boardpress, tmp_path):
    boardpress("customise", "-o", "mine")
    own = (
        "--theme",
        "mine/theme.toml",
        "--edition",
        "mine/edition.toml",
        "--templates",
        "mine/templates",
    )
    boardpress("rulebook", "-o", "usual.pdf")
    boardpress("rulebook", *own, "-o", "copy.pdf")
    assert page_texts(tmp_path / "copy.pdf") == page_texts(tmp_path / "usual.pdf")
    template = tmp_path / "mine/templates/queens-guard/rulebook.md.j2"
    template.write_text(
        template.read_text("utf-8").replace("## Tips", "## Conseils"), encoding="utf-8"
    )
    boardpress("rulebook", *own, "-o", "copy.pdf")
    assert "Conseils" in page_texts(tmp_path / "copy.pdf")[-1]
    assert "was not replaced" in boardpress("customise", "-o", "mine", status=2).err


def test_the_example_house_style(boardpress, tmp_path):
    own = (
        "--theme",
        HOUSE / "theme.toml",
        "--edition",
        HOUSE / "edition.toml",
        "--templates",
        HOUSE / "templates",
    )
    assert boardpress("board", *own, "-o", "board.pdf").err == ""
    (text,) = page_texts(tmp_path / "board.pdf")
    assert all(words in text for words in ("Team Black", "Club rules", "4 guards"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[colors]", "colors: There is no key 'colors'. Did you mean 'colours'"),
        ('shading = "hatch"', "shading: .*'fill', 'dots' or 'none'"),
        ('extends = "sepia"', "extends: .*colour, mono, outline"),
        ('[colours]\ndrak = { rgb = "#000000", cmyk = [0, 0, 0, 0] }', "Did you mean 'dark'"),
        ('[colours]\ndark = "#000000"', "colours.dark: Write a table"),
        ('[colours]\ndark = { rgb = "#000000" }', "colours.dark: Give either rgb and cmyk"),
        (
            '[colours]\ndark = { rgb = "red", cmyk = [0, 0, 0, 0] }',
            "colours.dark.rgb: Write six hex",
        ),
        ('[games.hive-queen]\ndark = { rgb = "#000000", cmyk = [90, 90, 90, 90] }', "280 at most"),
        ("[games.chess]", "games.chess: There is no key"),
        ("[lines]\nfine = 0.1", "lines.fine: Use 0.25 to 6"),
        ('[fonts]\nbold = "theme.toml"', "fonts.bold: .*TrueType"),
    ],
)
def test_a_mistake_in_a_theme(boardpress, tmp_path, text, said):
    (tmp_path / "theme.toml").write_text(text, encoding="utf-8")
    assert re.search(
        f"theme.toml: .*{said}", boardpress("board", "--theme", "theme.toml", status=2).err
    )


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("rules.md.j2", "ok\n{% if %}", r"rules.md.j2:2: "),
        (
            "rules.md.j2",
            "ok\n\n{{ rulez }}",
            r"rules.md.j2:3: 'rulez' is undefined. .*rules, sections",
        ),
        ("rules.md.j2", "{{ 1 // 0 }}", r"rules.md.j2:1: .*zero"),
        ("rules.md.j2", "{{ edition.__class__.__mro__ }}", r"rules.md.j2:1: .*unsafe"),
        ("rules.md.j2", "{% include '../secret.txt' %}", "no template"),
        ("rules.md.j2", "![x](figure:stpe)", "Did you mean 'step'"),
        ("queens-guard/rulebook.md.j2", "no title", "needs a title"),
        ("words/pages.toml", 'pgae = "x"', "pgae: .*Did you mean 'page'"),
        ("words/pages.toml", 'page = "{n}"', "pages.toml: page: There is no placeholder 'n'"),
    ],
)
def test_a_mistake_in_a_template(boardpress, tmp_path, name, text, said):
    (tmp_path / "secret.txt").write_text("secret")
    (tmp_path / "own" / name).parent.mkdir(parents=True)
    (tmp_path / "own" / name).write_text(text, encoding="utf-8")
    assert re.search(said, boardpress("rulebook", "--templates", "own", status=2).err)
