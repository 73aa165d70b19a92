"""The rulebook: an edition's rules, poured into the game's template."""

from collections.abc import Sequence

from generator.documents.play.guide import Guide
from generator.documents.play.samples import sample_rows
from generator.documents.typesetting.markdown import parse_article
from generator.documents.typesetting.sections import Sections
from generator.documents.typesetting.templating import fill_template, template_source
from generator.drawing.article import Article, Figure
from generator.drawing.paper import Paper
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.editions import Edition, Rule

Data = dict[str, object]
RULE_TEXTS = ("name", "number", "section", "title", "text", "brief", "question", "ruling")


def edition_data(edition: Edition, style: Style) -> Data:
    """What every template may use."""
    texts = ("name", "title", "subtitle", "label", "note", "credit")
    return {
        "edition": {text: getattr(edition, text) for text in texts} | {"game": edition.game_key},
        "facts": edition.facts,
        "school": style.title,
    }


class _Contents:
    """What a rulebook's template is given, and the figures that it may then ask for."""

    def __init__(self, edition: Edition, style: Style) -> None:
        self.edition, self.guide = edition, Guide(edition, style)
        self.figures: dict[str, Figure] = {}
        self.rules = {rule.name: self._rule(rule) for rule in edition.rules}

    def _offered(self, figures: Sequence[Figure]) -> list[Data]:
        self.figures |= {figure.name: figure for figure in figures}
        return [{"name": f.name, "caption": f.caption, "alt": f.alt} for f in figures]

    def _rule(self, rule: Rule) -> Data:
        edition = self.edition
        own = edition.file and any(each not in edition.inherited for each in rule.examples)
        return {key: getattr(rule, key) for key in RULE_TEXTS} | {
            "figures": self._offered(self.guide.rule(rule)),
            "own_figures": bool(own),
            "in_an_idea": any(rule.name == r.name for idea in edition.ideas for r in idea.rules),
            "rare": rule in self.guide.rare,
        }

    def _listed(self, rules: Sequence[Rule]) -> list[Data]:
        return [self.rules[rule.name] for rule in rules]

    def data(self) -> Data:
        edition, guide = self.edition, self.guide
        goal = edition.goal
        return {
            "rules": self._listed(edition.rules),
            "sections": [
                {"name": name, "title": title, "rules": self._listed(own)}
                for name, title in edition.sections.items()
                if (own := [rule for rule in edition.rules if rule.section == name])
            ],
            "goal": {"title": goal.title, "text": goal.text, "figures": self._offered(guide.goal)},
            "aids": self._offered([*guide.turn, *guide.legends.dice()]),
            "ideas": [
                {
                    "title": idea.title,
                    "text": idea.text,
                    "figures": self._offered(guide.idea(idea)),
                    "rules": self._listed(idea.rules),
                }
                for idea in edition.ideas
            ],
            "frames": [
                {"title": title, "row": row, "move": move, "figures": self._offered([figure])}
                for title, row, move, figure in guide.frames()
            ],
            "sample_rows": sample_rows(edition, 3),
        }


def rulebook_article(edition: Edition, style: Style, *, brief: bool = False) -> Article:
    contents = _Contents(edition, style)
    name = "brief.md.j2" if brief else f"{edition.game_key}/rulebook.md.j2"
    text = fill_template(name, edition_data(edition, style) | contents.data(), style.templates)
    return parse_article(text, contents.figures, template_source(name, style.templates))


def rulebook_pages(edition: Edition, style: Style, paper: Paper) -> list[Page]:
    return Sections(edition, style, paper, rulebook_article(edition, style)).pages()
