"""How to play: on the front all that it takes to start, and on the back the rare cases."""

from collections.abc import Callable, Sequence
from itertools import product

from generator.art import art_for
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.play.guide import Guide
from generator.documents.typesetting import opening
from generator.documents.typesetting.layout import Layout
from generator.documents.typesetting.panels import Panel, PanelSetter, Row, fixed_row
from generator.documents.typesetting.stacking import drawn, stack
from generator.drawing.paper import Paper
from generator.drawing.shapes import Page, Shape
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.editions import Edition

SIZES = (10.6, 10.2, 9.8, 9.4, 9.0, 8.6)
"""On A4. A side that needs less goes on to another page."""
LARGE_PRINT_SIZES = (16, 15, 14)
PICTURES = (1.1, 0.95, 0.85)
SQUEEZED = (9, 8.5, 8, 7.5, 7)


class _HowToPlay:
    def __init__(self, edition: Edition, style: Style, paper: Paper) -> None:
        self.edition, self.style, self.paper = edition, style, paper
        self.say = style.words("guide")
        self.layout = Layout(edition, style, paper, style.words("pages")("brief"))
        self.guide = guide = Guide(edition, style, captions=False)
        self.art = art_for(edition, style)
        self.goal = Panel(edition.goal.title, [Run(edition.goal.text)], guide.goal)
        dice = guide.legends.dice()
        self.setup = Panel(
            edition.sections.get("setup", ""),
            [Run(" ".join(rule.short_text for rule in guide.setup))],
            [
                *(figure for rule in guide.setup for figure in guide.rule(rule)),
                *(dice or guide.turn),
            ],
            [rule.number for rule in guide.setup],
        )
        self.ideas = [
            Panel(idea.title, [Run(idea.text)], guide.idea(idea), [r.number for r in idea.rules])
            for idea in edition.ideas
        ]
        # In large print, captions would take another sheet.
        captioned = guide if style.large_print else Guide(edition, style)
        self.cards = [
            Panel(r.question or r.title, [Run(r.short_text)], captioned.rule(r)[:1], [r.number])
            for r in guide.rare
        ]
        self.turn = [Panel("", figures=guide.turn)] if dice and guide.turn else []

    def front(self, setter: PanelSetter, across: int = 2) -> list[Row]:
        setup = opening.small_setup(setter, self.setup) if self.guide.setup else []
        return [*opening.goal(setter, self.goal), *setup, *setter.ideas(self.ideas, across)]

    def back(self, setter: PanelSetter) -> list[Row]:
        return setter.cards([*self.cards, *self.turn])

    def _setters(self, sizes: Sequence[float]) -> list[PanelSetter]:
        width = self.layout.body.width
        return [PanelSetter(self.art, width, *each) for each in product(sizes, PICTURES)]

    def sides(self, rows: Callable[[PanelSetter], list[Row]]) -> list[list[Shape]]:
        """On one page if that can be, or else on as few as there can be."""
        style, body = self.style, self.layout.body
        sizes = sorted({style.legible(size * self.layout.scale) for size in SIZES}, reverse=True)
        setters = self._setters(LARGE_PRINT_SIZES if style.large_print else sizes)
        fewest: list[list[Row]] = []
        gap = 0.0
        for setter in setters:
            pages = stack(rows(setter), (body.height, body.height), setter.gap).pages
            if pages and (not fewest or len(pages) < len(fewest)):
                fewest, gap = pages, setter.gap
            if len(fewest) == 1:
                break
        if not fewest:
            raise self.too_long()
        return [drawn(rows, body, gap) for rows in fewest]

    def too_long(self) -> BoardpressError:
        longest = max((rule.short_text for rule in self.edition.rules), key=len)
        return BoardpressError(Message("text-too-long", start=longest[:40]))

    def small_print(self, setter: PanelSetter) -> Row:
        """The rare cases, with no pictures."""
        runs = [Run(f"{self.say('what-if')} ", "display", self.style.colours.accent)]
        for rule in self.guide.rare:
            runs += [Run(f"{rule.number}\N{NO-BREAK SPACE}", "bold", self.style.colours.accent)]
            runs += [Run(f"{rule.question or rule.title} ", "bold"), Run(f"{rule.short_text} ")]
        size = self.style.legible(0.9 * setter.size)
        return fixed_row(self.style.type.paragraph(runs, setter.width, size, leading=1.2))


def brief_pages(edition: Edition, style: Style, paper: Paper) -> list[Page]:
    """Two sides, unless that would take small type."""
    sheet = _HowToPlay(edition, style, paper)
    fronts = sheet.sides(sheet.front)
    backs = sheet.sides(sheet.back) if sheet.guide.rare else []
    back = Layout(edition, style, paper, sheet.say("what-if"))
    pages = [sheet.layout.page(shapes) for shapes in fronts[:-1]]
    pages.append(sheet.layout.page(fronts[-1], footnote=sheet.say("turn-over") if backs else ""))
    return pages + [back.page(shapes) for shapes in backs]


def brief_page(edition: Edition, style: Style, paper: Paper) -> Page:
    """One page in ordinary print, with the rare cases too if it has room for them."""
    sheet = _HowToPlay(edition, style.in_ordinary_print(), paper)
    body = sheet.layout.body
    for with_rare_cases, size, pictures in product((True, False), SQUEEZED, (1.1, 0.8)):
        setter = PanelSetter(sheet.art, body.width, size, pictures)
        rows = sheet.front(setter, 4)
        if with_rare_cases:
            rows.append(sheet.small_print(setter))
        if len(stack(rows, (body.height, body.height), setter.gap).pages) == 1:
            return sheet.layout.page(drawn(rows, body, setter.gap))
    raise sheet.too_long()
