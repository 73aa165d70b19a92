"""A lesson must work from the printed pages alone."""

import re
import shlex

import pytest
from support import EXAMPLES, page_texts, verdict

from generator.analysis.puzzles import ready_puzzles
from generator.documents.lessons.classroom import Classroom
from generator.documents.lessons.pack import class_pack
from generator.documents.play.rulebook import rulebook_pages
from generator.documents.reports.printed import report_pages
from generator.drawing.paper import A4, LETTER
from generator.drawing.shapes import Group, Text
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.editions import load_edition


def style_of(edition, **look):
    return Style(load_theme("colour", edition.game_key), **look)


def texts(shapes, scale=1.0):
    """Each with the size at which it is printed."""
    for shape in shapes:
        if isinstance(shape, Text) and shape.text.strip():
            yield shape.text, shape.size * scale
        elif isinstance(shape, Group):
            yield from texts(shape.shapes, scale * shape.scale)


def words(pages):
    return " ".join(text.strip() for page in pages for text, _ in texts(page.shapes))


def pack_pages(edition, style, paper):
    room = Classroom(2, masters=True)
    return class_pack(lambda: (edition, style), paper, room, ready_puzzles(edition)).pages


def report(name, **look):
    found = verdict((EXAMPLES / f"{name}.txt").read_text("utf-8"))
    return report_pages([found], lambda edition: style_of(edition, **look), A4)


@pytest.mark.parametrize(
    ("game", "name", "paper"),
    [
        ("queens-guard", "standard", A4),
        ("queens-guard", "quick", LETTER),
        ("hive-queen", "standard", A4),
        ("hive-queen", "hill", A4),
        ("hive-queen", "swarm", LETTER),
        ("hive-queen", "big", A4),
    ],
)
def test_large_print_has_nothing_for_a_child_under_14_points(game, name, paper):
    edition = load_edition(game, name)
    style = style_of(edition, large_print=True)
    pages = pack_pages(edition, style, paper)
    pages += rulebook_pages(edition, style, paper)
    if edition is load_edition():
        pages += [*report("slips", large_print=True), *report("whole-game", large_print=True)]
    for_adults = f"{edition.credit} {edition.full_title} {style.words('pages')('ruler')}"
    small = {text for page in pages for text, size in texts(page.shapes) if size < 13.99}
    assert {text for text in small if len(text) < 5 or text not in for_adults} == set()


def test_a_packs_own_command_checks_its_own_edition(boardpress, tmp_path):
    edition = load_edition(None, "quick")
    front = words(pack_pages(edition, style_of(edition), A4)[1:2])
    command = re.search(r"boardpress (check .*? feedback\.pdf)", front)[1]
    lines = (EXAMPLES / "queens-guard-quick.txt").read_text("utf-8").splitlines()
    (tmp_path / "FOLDER").mkdir()
    (tmp_path / "FOLDER" / "game.txt").write_text(
        "\n".join(line for line in lines if line.strip()[:1].isdigit())
    )
    boardpress(*shlex.split(command))
    assert "1 finished" in page_texts(tmp_path / "feedback.pdf")[0]


def test_a_pack_asks_for_dice_and_its_puzzles_can_go_home(boardpress, tmp_path):
    sheets = []
    for seed in (1, 2):
        boardpress("pack", "hive-queen", "--masters", "--seed", seed, "-o", f"{seed}.pdf")
        others = page_texts(tmp_path / f"{seed}.pdf")
        front = next(text for text in others if "For 28 children" in text)
        sheet = next(text for text in others if "Example:" in text)
        assert "14 dice" in front
        assert all(part in sheet for part in ("Name", "never diagonally", "Example:", "chance"))
        sheets.append(sheet)
    assert sheets[0] != sheets[1]


def test_feedback_quotes_the_rule_shows_a_moment_and_blames_nobody():
    illegal = words(report("illegal-move"))
    assert load_edition().rule("outward").short_text in illegal
    assert "what we should have read" in illegal
    assert "In row 40, Left seat (Black) played “A4-T”." in words(report("whole-game"))
    assert "A slip in writing or typing?" in words(report("slips"))
