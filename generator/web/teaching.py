"""Slides for a projector: an edition's rules, or a lesson of the unit."""

from typing import TypedDict

from generator.editions import load_edition
from generator.editions.scenes import rule_scenes
from generator.jobs import unit
from generator.jobs.options import Options
from generator.web.boards import address
from generator.web.calls import call
from generator.web.rules import ShownRule, SlideFigure, rule
from generator.web.texts import say


class Chapter(TypedDict):
    title: str
    first: int
    """Its first slide, from 0."""


class Deck(TypedDict):
    chapters: list[Chapter]
    count: int


class ShownSlide(TypedDict):
    rule: ShownRule | None
    """A lesson's slide has none, since its words are in its picture."""
    figure: SlideFigure | None


def _rule_slides(game: str, edition: str) -> list[tuple[int, int]]:
    """Each one's rule, and which of its pictures."""
    chosen = load_edition(game, edition)
    return [
        (each.number, picture)
        for each in chosen.rules
        for picture in range(max(1, len(rule_scenes(chosen, each))))
    ]


@call
def lessons() -> list[str]:
    return unit.lessons(Options())


@call
def deck(game: str, edition: str, lesson: int) -> Deck:
    """Lesson 0 is the rules."""
    if lesson:
        slides = unit.slides(Options(), lesson)
        titles = [slide.title for slide in slides]
    else:
        rules = load_edition(game, edition).rules
        numbers = (number for number, _ in _rule_slides(game, edition))
        titles = [say("rule-title", number=n, title=rules[n - 1].title) for n in numbers]
    chapters = [
        Chapter(title=title, first=place)
        for place, title in enumerate(titles)
        if place == 0 or title != titles[place - 1]
    ]
    return Deck(chapters=chapters, count=len(titles))


@call
def slide(game: str, edition: str, lesson: int, place: int) -> ShownSlide:
    if lesson:
        page = unit.slides(Options(), lesson)[place].page
        return ShownSlide(
            rule=None, figure=SlideFigure(picture=address(page), caption="", alt=page.alt)
        )
    number, picture = _rule_slides(game, edition)[place]
    shown = rule(game, edition, number)
    return ShownSlide(rule=shown, figure=shown["figures"][picture] if shown["figures"] else None)
