from pathlib import Path

import pytest
from support import EDITIONS, edition_file

from generator.base.errors import BoardpressError, BoardpressWarning
from generator.base.files import File
from generator.editions import load_edition
from generator.editions.scenes import rule_scenes, stage


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_the_referee_agrees_with_every_diagram(game, name):
    edition = load_edition(game, name)
    assert [rule.number for rule in edition.rules] == list(range(1, len(edition.rules) + 1))
    for rule in edition.rules:
        scenes = [stage(edition, example) for example in rule.examples]
        assert scenes
        for scene in scenes:
            assert scene.caption
    assert all(stage(edition, each).cells for card in edition.reminders for each in card.examples)


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_built_in_editions_pass_the_checks_that_a_users_file_gets(game, name):
    edition = load_edition(game, name)
    copy = File("copy.toml", Path(edition.source).read_bytes())
    assert load_edition(None, copy).rules == edition.rules


def test_each_edition_prints_the_rules_that_it_enforces():
    standard, ludii = (
        {r.title for r in load_edition(None, n).rules} for n in ("standard", "ludii")
    )
    assert {"Look at the board", "A rescue can strike back"} <= standard - ludii
    assert {"Captured until rescued", "Queens go anywhere", "Land in any gap"} <= ludii - standard


def test_a_house_edition_can_reword_and_add_rules(tmp_path):
    text = """
        [rules.throne]
        title = "Ring {outer_ring}"
        [rules.touch]
        section = "turn"
        title = "Touch"
        text = "Move it."
    """
    edition = load_edition(None, edition_file(tmp_path, "queens-guard", text))
    assert edition.rule("guard-to-centre").title == "Ring E"
    assert [rule.number for rule in edition.rules if rule.name in ("pass", "touch", "capture")] == [
        7,
        8,
        9,
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[options", "line 2"),
        ("format = 2", "format 1 only"),
        ('extends = "luddi"', "Did you mean 'ludii'"),
        ('titel = "x"', "titel: There is no key 'titel'. Did you mean 'title'"),
        ("title = 3", "title: Write text in quotes"),
        ('title = "{ringz}"', "title: There is no placeholder 'ringz'"),
        ('name = "../x"', "name: Use letters"),
        ("options = 3", "options: Write a table"),
        ("[options]\nring = 4", "options.ring: There is no key"),
        ('[options]\nrings = "4"', "options.rings: Write a whole number"),
        ("[options]\nrings = true", "options.rings: Write a whole number"),
        ("[options]\nrings = 40", "options.rings: Use a number from 3 to 8"),
        ("[options]\nrings = 3", "options.guard_offsets: Give three"),
        ("[options]\nrescue_captures = false", "only be false when"),
        ('[rules.new]\ntitle = "x"', "rules.new.section: This is missing"),
        ('[rules]\nnew = ["turn", "a", "b"]', "rules.new: Write a table"),
        ('[rules.step]\nsection = "tunr"', "Did you mean 'turn'"),
        ("[rules.step]\nomit = true", "The referee enforces 'no-piece'"),
        ("[rules.step]\nwhen = { size = 3 }", "rules.step.when: There is no switch"),
        ("[[rules.step.diagrams]]\nmoves = 3", r"rules.step.diagrams\[1\].moves: Write a list"),
        ('[reasons]\noutwards = "x"', "Did you mean 'outward'"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_cure(tmp_path, text, said):
    with pytest.raises(BoardpressError, match=rf"house\.toml: .*{said}"):
        load_edition(None, edition_file(tmp_path, "queens-guard", text))


def test_a_diagram_that_the_referee_disputes_is_refused(tmp_path):
    path = edition_file(tmp_path, "queens-guard", '[[rules.step.diagrams]]\nmoves = ["E1-C1"]')
    edition = load_edition(None, path)
    with pytest.raises(BoardpressError, match=r"rules\.step\.diagrams: E1-C1 is illegal"):
        rule_scenes(edition, edition.rule("not-adjacent"))


def test_a_built_in_diagram_that_other_switches_make_untrue_is_left_out(tmp_path):
    path = edition_file(tmp_path, "hive-queen", 'extends = "hill"\n[options]\nsize = 10')
    edition = load_edition(None, path)
    with pytest.warns(BoardpressWarning, match="left out"):
        assert rule_scenes(edition, edition.rule("mantis-required")) == []
