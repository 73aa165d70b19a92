"""The rules with their pictures: one at a time for a projector, or one to explain a refusal."""

from generator.art.diagram import Diagram
from generator.editions import Edition, Rule, load_edition
from generator.editions.scenes import rule_scenes
from generator.web.boards import Json, address, screen_style


def _slide(edition: Edition, rule: Rule) -> Json:
    style, scenes = screen_style(edition.game_key), rule_scenes(edition, rule)
    figures = [Diagram(edition, scene, style).figure(rule.name) for scene in scenes]
    return {
        "number": rule.number,
        "count": len(edition.rules),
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


def rule(game: str, edition: str, number: int) -> Json:
    chosen = load_edition(game, edition)
    return _slide(chosen, chosen.rules[number - 1])
