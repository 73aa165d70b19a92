"""A diagram shows one moment, and hides nothing of it."""

import re
from itertools import combinations, compress, pairwise
from math import dist

import pytest
from proof import Proof, _luminance
from support import EDITIONS

from generator.art import art_for
from generator.art.base import Die
from generator.art.diagram import Diagram
from generator.art.overlay import Overlay
from generator.art.placing import Blot, overlap
from generator.art.tableau import Tableau
from generator.drawing.shapes import Group
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.editions import load_edition
from generator.editions.scenes import Scene, card_scenes, rule_scenes
from generator.model.game import Piece, Side

SIZE = 14


def style_of(edition, theme="colour"):
    return Style(load_theme(theme, edition.game_key))


def scenes(edition):
    cards = (each for card in (edition.goal, *edition.ideas) for each in card_scenes(edition, card))
    return [*cards, *(scene for rule in edition.rules for scene in rule_scenes(edition, rule))]


def tableau(game, position, *moves, **more):
    edition = load_edition(game)
    notation = edition.notation
    scene = Scene(notation.parse_position(position), list(map(notation.parse_move, moves)), **more)
    return Tableau(edition, scene, art_for(edition, style_of(edition)))


def stops(shown, arrow):
    names = shown.game.grid.names
    return [(names[stop.cell], stop.role) for stop in arrow.stops]


def groups(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield shape.name
            yield from groups(shape.shapes)


def test_the_mover_has_arrived_and_a_band_joins_the_three_pieces_of_its_capture():
    shown = tableau("queens-guard", "Black A3 C6; White B4; Black to move", "C6-C5")
    grid = shown.game.grid
    assert stops(shown, shown.arrows[0]) == [("C6", "outline"), ("C5", "piece")]
    assert [{grid.names[cell] for cell in line} for line in shown.lines()] == [{"A3", "C5"}]
    assert set(groups(Overlay(shown, SIZE).under)) == {"band", "burst", "outline"}


def test_a_move_that_lies_ahead_has_captured_nothing():
    shown = tableau("queens-guard", "Black A3 C6; White B4; Black to move", "C6-C5", ahead=True)
    assert stops(shown, shown.arrows[0]) == [("C6", "piece"), ("C5", "point")]
    assert not Overlay(shown, SIZE).under


def test_a_rescue_that_captures_shows_only_the_new_capture():
    shown = tableau("queens-guard", "Black A3 C5; White QB4 B6; White to move", "B4-A2")
    assert [shown.game.grid.names[piece.cell] for piece in shown.captives] == ["A3"]


@pytest.mark.parametrize(("dice", "loser"), [("1 2", Side.WHITE), ("2 1", Side.BLACK)])
def test_a_push_leads_from_the_losers_outline_to_the_loser(dice, loser):
    position = "White b1 Qh8; Black c1 Qh8; White to move"
    shown = tableau("hive-queen", position, f"1 c1 fight {dice} ant c1-c2-b2")
    push = shown.arrows[1]
    assert stops(shown, push) == [("c1", "outline"), ("c2", "point"), ("b2", "piece")]
    assert (push.stops[0].owner, push.stops[-1].owner.side) == (loser, loser)


def test_a_walks_steps_are_numbered():
    edition = load_edition("hive-queen")
    (walk,) = card_scenes(edition, edition.ideas[0])
    proof = Proof(Diagram(edition, walk, style_of(edition)).at_width(50))
    assert [proof.placed[number].shape.text for number in proof.texts] == ["1", "2", "3", "3 steps"]


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_nothing_covers_a_piece_and_every_arrow_has_a_shaft(game, name):
    edition = load_edition(game, name)
    art = art_for(edition, style_of(edition))
    for scene in scenes(edition):
        overlay = Overlay(Tableau(edition, scene, art), SIZE)
        for one, other in combinations(overlay.bodies, 2):
            assert not one.depth(other), scene.caption
        hearts = [Blot(body.at, 0.6 * body.radius) for body in overlay.bodies]
        assert not overlap([*overlay.lines, *overlay.spots], hearts), scene.caption
        for arrow, route in zip(overlay.tableau.arrows, overlay.routes, strict=True):
            if arrow.kind == "refused":
                continue
            start, neck, _ = route.ends()
            assert dist(start, neck) > 0.12 * SIZE, scene.caption
            if game == "hive-queen":
                slants = (min(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairwise(route.way))
                assert max(slants) < 0.01, scene.caption


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_a_picture_has_the_cells_and_the_rolls_of_its_caption(game, name):
    edition = load_edition(game, name)
    grid = edition.game.grid
    for scene in scenes(edition):
        diagram = Diagram(edition, scene, style_of(edition))
        page = diagram.at_width(85 if not scene.cells else 50)
        proof = Proof(page)
        written = {proof.placed[number].shape.text for number in proof.texts}
        words = set(re.findall(r"\w+", scene.caption))
        assert written.intersection(grid.names) == words.intersection(grid.names), scene.caption
        assert not list(proof.faults(7)), scene.caption
        if game == "hive-queen":
            rolls = re.findall(r"(?:\b[Aa]|’s) ([1-6])\b", scene.caption)
            assert {f"die-{roll}" for roll in rolls} <= set(groups(page.shapes)), scene.caption
        room = diagram.extent
        for x, y in (grid.centres[s.cell] for a in diagram.tableau.arrows for s in a.stops):
            assert room.x < x < room.right, scene.caption
            assert room.y < y < room.bottom, scene.caption


def test_a_fights_dice_are_their_owners():
    position = "White b1 Qh8; Black c1 Qh8; White to move"
    _, tie, blow = tableau("hive-queen", position, "1 c1 fight 4 4 1 2 ant b2").throws
    assert tie.items == [Die(Side.WHITE, 4), "=", Die(Side.BLACK, 4)]
    assert blow.items == [Die(Side.WHITE, 1), "<", Die(Side.BLACK, 2)]


def test_the_winning_and_the_losing_picture_say_which_they_are():
    edition = load_edition()
    said = {}
    for rule in edition.rules[-3:-1]:
        proof = Proof(
            Diagram(edition, rule_scenes(edition, rule)[0], style_of(edition)).at_width(50)
        )
        said[rule.name] = [proof.placed[number].shape.text for number in proof.texts]
    assert said == {"win": ["White wins!"], "lose": ["Black loses!"]}


@pytest.mark.parametrize("game", ["queens-guard", "hive-queen"])
def test_every_arrow_differs_from_every_cell_in_lightness_and_not_only_in_hue(game):
    edition = load_edition(game)
    art = art_for(edition, style_of(edition))
    fills = {art.ground(cell).fill for cell in art.grid.cells}
    for scene in scenes(edition):
        overlay = Overlay(Tableau(edition, scene, art), SIZE)
        moves = (shape for shape in overlay.over if shape.name == "move")
        for move in compress(moves, overlay.routes):
            ink = _luminance(move.shapes[0].shapes[-1].stroke)
            assert min((_luminance(fill) + 0.05) / (ink + 0.05) for fill in fills) > 3


def test_a_helper_is_not_a_small_ant():
    edition = load_edition("hive-queen", "swarm")
    art = art_for(edition, style_of(edition))
    ant, helper = (art.piece(Piece(kind, Side.BLACK, 0)).shapes for kind in ("ant", "helper"))
    assert not any(part in ant for part in helper)
