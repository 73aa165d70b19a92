"""Small pictures, feedback slips and line ends."""

import pytest
from proof import Proof
from support import EXAMPLES, example_moves, rows, verdict

from generator.analysis.puzzles import ready_puzzles
from generator.art import art_for, board
from generator.art.diagram import Diagram
from generator.documents.play.puzzle_sheet import worksheet
from generator.documents.reports.feedback import feedback
from generator.documents.typesetting.blocks import BlockSetter
from generator.documents.typesetting.markdown import parse_article
from generator.drawing.paper import A4
from generator.drawing.shapes import Group, Path
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.editions import load_edition
from generator.editions.scenes import Scene, rule_scenes
from generator.model.geometry import THRONE

EDITION, MONO = load_edition("queens-guard"), Style(load_theme("mono", "queens-guard"))
ART = art_for(EDITION, MONO)


def lines(text, width):
    page = MONO.type.paragraph(text, width, 10)
    return ["".join(part.text for part in line.shapes) for line in page.shapes]


def holds(shapes, wanted):
    return any(s == wanted or (isinstance(s, Group) and holds(s.shapes, wanted)) for s in shapes)


@pytest.mark.parametrize(
    ("size", "marked", "stippled"), [(5, 0, False), (12, 0, True), (12, 1, False)]
)
def test_small_and_marked_cells_are_not_stippled(size, marked, stippled):
    cells = list(ART.grid.ring(2))
    tiles = board.tiles(ART, cells, size, plain=cells * marked)
    assert any(isinstance(shape, Group) for shape in tiles.shapes) is stippled


def test_the_throne_stays_in_view_under_a_cross():
    scene = rule_scenes(EDITION, EDITION.rule("guard-to-centre"))[0]
    page = Diagram(EDITION, scene, MONO).at_width(24)
    assert holds(page.shapes, ART.ground(THRONE).feature)
    assert not list(Proof(page).faults())


def test_a_slip_draws_its_first_guess_and_parts_its_repairs():
    judged = verdict((EXAMPLES / "slips.txt").read_text(encoding="utf-8"))
    slip = feedback(judged, MONO.words("report"))
    paragraphs, scene = slip.paragraphs, slip.scene
    assert [EDITION.notation.format_move(move) for move in scene.moves] == ["D15-C11"]
    counts = ["".join(run.text for run in runs).count("probably") for runs in paragraphs]
    assert [count for count in counts if count] == [1, 1]


@pytest.mark.parametrize("tied", ["1 + 6 + 12 = 19.", "D 4,"])
def test_a_sum_or_a_letter_and_its_number_stay_on_one_line(tied):
    for width in range(28, 60):
        assert any(tied in line for line in lines(f"So we get, in the end, {tied} See?", width))


def test_a_sum_wider_than_its_line_parts_between_numbers():
    text = "10 + 11 + 12 + 13 + 14 + 15 = 75"
    assert " ".join(lines(text, 20)) == text


def test_a_table_is_kept_with_its_paragraphs():
    article = parse_article("# T\n\nOne.\n\nTwo.\n\n| A |\n|---|\n| 1 |\n\nThree.\n", {}, "t.md")
    slabs = BlockSetter(MONO, 80, 10, 40).all_slabs(article.blocks)
    assert [bool(slab.keeps_next) for slab in slabs] == [False, True, True, False]


def test_a_slip_draws_a_move_that_was_left_out():
    moves = example_moves()[:24]
    del moves[10]
    judged = verdict(rows(moves))
    guess, scene = judged.repairs[0].changes[0], feedback(judged, MONO.words("report")).scene
    assert guess.spot.ply is None
    assert [EDITION.notation.format_move(move) for move in scene.moves] == [guess.meant]


@pytest.mark.parametrize("origin", [f"A{number}" for number in range(1, 7)])
@pytest.mark.parametrize("width", [40, 80])
def test_a_steps_arrow_ends_in_its_own_cell_and_its_number_hides_no_piece(origin, width):
    notation, grid = EDITION.notation, EDITION.game.grid
    state = notation.parse_position(f"Black Q{origin}; White QE1; Black to move")
    scene = Scene(state, [notation.parse_move(f"{origin}-T")], labels=["1"])
    diagram = Diagram(EDITION, scene._replace(cells=[THRONE, *grid.ring(1)]), MONO)
    placed, size = Proof(diagram.at_width(width)).placed, width / diagram.extent.width
    throne = complex(width, width * diagram.aspect) / 2
    head = [each for each in placed if each.frame.mark and isinstance(each.shape, Path)][3]
    tip = complex(*head.shape.segments[0][1]) + head.frame.shift
    assert abs(tip - throne) < 0.45 * size
    (number,) = (each for each in placed if getattr(each.shape, "text", "") == "1")
    assert abs(complex(*number.bounds[:2]) - throne) > 0.35 * size


@pytest.mark.parametrize("name", ["standard", "quick"])
def test_a_worksheets_cell_names_can_be_read_and_no_two_answers_are_alike(name):
    edition = load_edition("queens-guard", name)
    puzzles = ready_puzzles(edition)
    proof = Proof(worksheet(edition, MONO, A4, puzzles)[0])
    texts = (proof.placed[number] for number in proof.texts)
    assert min(proof.size(t) for t in texts if t.shape.text in edition.game.grid.names) > 6.4
    assert len({tuple(puzzle.key) for puzzle in puzzles}) == len(puzzles)
