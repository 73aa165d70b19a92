"""The rules come in a learner's order, and none is lost on the way."""

import re

import pytest
from proof import Proof
from support import EDITIONS

from generator.base.files import File
from generator.documents.play.brief import brief_page, brief_pages
from generator.documents.play.guide import Guide
from generator.documents.play.rulebook import rulebook_pages
from generator.drawing.paper import A4, LETTER
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.editions import load_edition
from generator.editions.scenes import sample_game


def style_of(edition):
    return Style(load_theme("colour", edition.game_key))


def texts(page):
    proof = Proof(page)
    return [proof.placed[number] for number in proof.texts]


def words(page):
    return " ".join(text.shape.text for text in texts(page))


def letters(text):
    """Whatever the line breaks and hyphens."""
    return re.sub(r"\W", "", text)


def own_edition(text):
    return load_edition(None, File("own.toml", text.encode()))


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_the_front_is_short_and_the_back_has_the_other_rules(game, name):
    edition = load_edition(game, name)
    front, back = brief_pages(edition, style_of(edition), LETTER)
    assert len(words(front).split()) <= 220
    said = letters(words(front))
    places = [said.index(letters(card.text)) for card in (edition.goal, *edition.ideas)]
    assert len(places) == 5
    assert places == sorted(places)
    assert texts(front)[3].bounds[3] < front.height / 3
    cited = " ".join(re.findall(r"Rules? ([\d–, ]+)", words(front)))
    spans = re.findall(r"(\d+)(?:–(\d+))?", cited)
    numbers = {n for first, last in spans for n in range(int(first), int(last or first) + 1)}
    for rule in edition.rules:
        card = letters(f"{rule.number} {rule.question} {rule.short_text}")
        assert card in letters(words(back)) if rule.question else rule.number in numbers


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_the_sample_game_is_legal_and_its_frames_show_what_they_say(game, name):
    edition = load_edition(game, name)
    states, moves = sample_game(edition)
    for number, title in edition.sample.frames:
        before, move, after = states[number - 1], moves[number - 1], states[number]
        kinds = {trail.kind for trail in edition.game.trails(before, move)}
        assert ("rescues" in title) == ("lift" in kinds)
        assert ("fight" in title) == ("push" in kinds)
        assert ("captures" in title) == any(p.captured for p in edition.game.pieces(after))
        assert "fetches" not in title or after.carrying(before.turn) > before.carrying(before.turn)
    assert edition.game.outcome(after)


@pytest.mark.parametrize("game", ["queens-guard", "hive-queen"])
def test_a_rulebook_opens_with_the_goal_and_shows_a_game(game):
    edition = load_edition(game)
    pages = rulebook_pages(edition, style_of(edition), A4)
    top = "".join(text.shape.text for text in texts(pages[0]) if text.bounds[3] < A4.height / 3)
    assert letters(edition.goal.text) in letters(top)
    frames = Guide(edition, style_of(edition)).frames()
    assert [frame.move in words(pages[-1]) for frame in frames] == [True] * 4


def test_a_rule_that_a_user_adds_or_rewords_is_printed_in_their_words():
    edition = own_edition(
        '[rules.capture]\ntext = "Say gotcha."\n'
        '[rules.touch]\nsection = "turn"\ntitle = "Touch"\ntext = "Touch it, move it."'
    )
    style = style_of(edition)
    for pages in (brief_pages(edition, style, A4), [brief_page(edition, style, A4)]):
        said = letters(" ".join(map(words, pages)))
        assert letters("8 Touch Touch it, move it.") in said
        assert letters("9 Catch it in a line Say gotcha.") in said


def test_switches_that_make_the_sample_untrue_leave_it_out():
    edition = own_edition("[options]\nguards_to_win = 4")
    assert Guide(edition, style_of(edition)).frames() == []


def test_long_rules_flow_onto_more_pages():
    edition = load_edition()
    rules = [rule._replace(brief=" ".join([rule.short_text] * 4)) for rule in edition.rules]
    pages = brief_pages(edition._replace(rules=rules), style_of(edition), A4)
    assert len(pages) > 2
    said = letters(" ".join(map(words, pages)))
    assert all(letters(rule.short_text) in said for rule in rules if rule.question)
