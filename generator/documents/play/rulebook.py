"""The rulebook: an edition's rules, poured into the game's template."""

from generator.art.diagram import Diagram
from generator.documents.play.samples import sample_rows
from generator.documents.typesetting.flow import Flow
from generator.documents.typesetting.markdown import parse_article
from generator.documents.typesetting.templating import fill_template, template_source
from generator.drawing.article import Article, Figure
from generator.drawing.paper import Paper
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.editions import Edition, Rule
from generator.editions.scenes import rule_scenes


def rule_figures(edition: Edition, style: Style, rule: Rule) -> list[Figure]:
    return [
        Diagram(edition, scene, style).figure(rule.name + (f"-{n}" if n > 1 else ""))
        for n, scene in enumerate(rule_scenes(edition, rule), start=1)
    ]


def edition_data(edition: Edition, style: Style) -> dict[str, object]:
    """What every template may use."""
    texts = ("name", "title", "subtitle", "label", "note", "credit")
    return {
        "edition": {text: getattr(edition, text) for text in texts} | {"game": edition.game_key},
        "facts": edition.facts,
        "school": style.title,
    }


def rulebook_article(edition: Edition, style: Style, *, brief: bool = False) -> Article:
    figures = {rule.name: rule_figures(edition, style, rule) for rule in edition.rules}
    rules = [
        {
            **{
                key: getattr(rule, key)
                for key in ("name", "number", "section", "title", "text", "brief", "ruling")
            },
            "figures": [
                {"name": f.name, "caption": f.caption, "alt": f.alt} for f in figures[rule.name]
            ],
        }
        for rule in edition.rules
    ]
    data = edition_data(edition, style) | {
        "sections": [
            {"name": name, "title": title, "rules": own}
            for name, title in edition.sections.items()
            if (own := [rule for rule in rules if rule["section"] == name])
        ],
        "rules": rules,
        "sample_rows": sample_rows(edition, 3),
    }
    name = "brief.md.j2" if brief else f"{edition.game_key}/rulebook.md.j2"
    by_name = {figure.name: figure for own in figures.values() for figure in own}
    return parse_article(
        fill_template(name, data, style.templates), by_name, template_source(name, style.templates)
    )


def rulebook_pages(edition: Edition, style: Style, paper: Paper) -> list[Page]:
    return Flow(edition, style, paper, rulebook_article(edition, style)).pages()
