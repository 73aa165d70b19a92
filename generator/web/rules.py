"""The rules with their pictures: one at a time for a projector, or one to explain a refusal."""

from typing import TypedDict

from generator.art.diagram import Diagram
from generator.editions import Edition, Rule, load_edition
from generator.editions.scenes import rule_scenes
from generator.web.boards import address, screen_style
from generator.web.calls import call


class SlideFigure(TypedDict):
    picture: str
    caption: str
    alt: str


class ShownRule(TypedDict):
    number: int
    section: str
    title: str
    text: str
    figures: list[SlideFigure]


def _slide(edition: Edition, rule: Rule) -> ShownRule:
    style, scenes = screen_style(edition.game_key), rule_scenes(edition, rule)
    figures = [Diagram(edition, scene, style).figure(rule.name) for scene in scenes]
    return {
        "number": rule.number,
        "section": edition.sections[rule.section],
        "title": rule.title,
        "text": rule.text,
        "figures": [
            {
                "picture": address(figure.draw(figure.natural_width * 1.4)),
                "caption": figure.caption,
                "alt": figure.alt,
            }
            for figure in figures
        ],
    }


@call
def rule(game: str, edition: str, number: int) -> ShownRule:
    chosen = load_edition(game, edition)
    return _slide(chosen, chosen.rules[number - 1])
