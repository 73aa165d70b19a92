"""Setting an article whose sections may ask for layouts of their own, as a rulebook's do."""

from collections.abc import Iterator, Sequence
from itertools import product

from generator.art import art_for, motifs
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.typesetting import opening
from generator.documents.typesetting.blocks import BlockSetter, Slab
from generator.documents.typesetting.flow import COLUMN_GAP, NARROWEST_COLUMN
from generator.documents.typesetting.layout import Layout
from generator.documents.typesetting.panels import Panel, PanelSetter, Row
from generator.documents.typesetting.stacking import PAGE_COST, Stack, drawn, stack
from generator.drawing.article import Article, Block, Figure, Heading, NumberedRule, Paragraph
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page, Shape
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.editions import Edition
from generator.model.game import Side

SIZES = (11.6, 11.2, 10.8, 10.4, 10.0, 9.6, 9.2)
LARGE_PRINT_SIZES = (16.5, 16.0, 15.5)
PICTURES = (1.05, 0.88)
BOOKLET = 4
"""The pages of one folded sheet, which cost no more than fewer would."""
TAILPIECE = (26.0, 52.0)
"""The least and the most height of the heroes who fill the end of the last page."""
SMALL_TYPE_COST = 0.04
"""For each point less, in the units of an empty page."""


def _sections(blocks: Sequence[Block]) -> Iterator[tuple[Heading | None, list[Block]]]:
    """Each run of blocks, with its heading if that names a layout.

    Such a section ends at the next main heading, or at the first block that it has no place for.
    """
    head, run = None, list[Block]()
    for block in blocks:
        has_layout = isinstance(block, Heading) and block.layout
        if has_layout or (head and not _belongs(block, head, run)):
            yield head, run
            head, run = None, []
        if isinstance(block, Heading) and block.layout:
            head = block
        else:
            run.append(block)
    yield head, run


def _belongs(block: Block, head: Heading, before: Sequence[Block]) -> bool:
    if isinstance(block, Heading):
        return block.minor
    if isinstance(block, Paragraph):
        # The goal's words come before its pictures, and the story after them.
        return not (head.layout == "goal" and before and isinstance(before[-1], Figure))
    return isinstance(block, Figure | NumberedRule)


def _panels(head: Heading, blocks: Sequence[Block]) -> list[Panel]:
    """A lesser heading starts a panel. Among cards, so does each rule and each legend."""
    panels = [Panel(head.text if head.layout == "goal" else "")]
    for block in blocks:
        last = panels[-1]
        if isinstance(block, Heading):
            panels.append(Panel(block.text))
        elif isinstance(block, NumberedRule) and head.layout == "cards":
            panels.append(Panel(block.title, block.runs, block.figures, [block.number]))
        elif isinstance(block, NumberedRule):
            pictures = [figure for figure in block.figures if not figure.worded]
            legends = [figure for figure in block.figures if figure.worded]
            rules = [*last.rules, block._replace(figures=pictures)]
            panels[-1] = last._replace(rules=rules, figures=[*last.figures, *legends])
        elif isinstance(block, Figure):
            panels[-1] = last._replace(figures=[*last.figures, block])
        elif isinstance(block, Paragraph):
            apart = [Run("\n")] if last.words else []
            panels[-1] = last._replace(words=[*last.words, *apart, *block.runs])
    return [panel for panel in panels if any(panel)]


class Sections:
    def __init__(self, edition: Edition, style: Style, paper: Paper, article: Article) -> None:
        self.style, self.article = style, article
        self.layout = Layout(edition, style, paper, article.title, article.standfirst, tall=True)
        self.art = art_for(edition, style)
        width = self.layout.body.width
        across = 1 if style.large_print or width < 2 * NARROWEST_COLUMN else 2
        self.places = Box(0, 0, width, 0).columns(across, COLUMN_GAP)

    def _rows(self, setter: PanelSetter, head: Heading, blocks: Sequence[Block]) -> list[Row]:
        panels = _panels(head, blocks)
        if head.layout == "goal":
            return [row for panel in panels for row in opening.goal(setter, panel)]
        if head.layout == "setup":
            rows = [row for panel in panels for row in opening.large_setup(setter, panel)]
        else:
            ways = {"ideas": setter.ideas, "cards": setter.cards, "strip": setter.strip}
            rows = ways[head.layout](panels)
        if not rows:
            return []
        # A page would rather turn between sections.
        rows[:-1] = [row._replace(keeps_next=max(row.keeps_next, 0.07)) for row in rows[:-1]]
        return setter.titled(head.text, rows)

    def _set(self, size: float, pictures: float) -> tuple[Stack, float]:
        body, column = self.layout.body, self.places[0].width
        panels = PanelSetter(self.art, body.width, size, pictures)
        blocks = BlockSetter(self.style, column, size, 0.42 * pictures * min(column, 11 * size))
        items: list[Row | Slab] = []
        for head, run in _sections(self.article.blocks):
            items += self._rows(panels, head, run) if head else blocks.all_slabs(run)
        heights = body.height, self.layout.full_body.height
        made = stack(items, heights, panels.gap, blocks, self.places)
        saving = SMALL_TYPE_COST * size + PAGE_COST * min(len(made.pages), BOOKLET)
        return made._replace(cost=made.cost - saving), panels.gap

    def _cast(self, height: float) -> list[Shape]:
        """All the heroes in a line, with Black's facing White's."""
        cast, whole = self.art.heroes(), Box(0, 0, self.layout.body.width, height)
        black, white = ([cast[n] for n in cast if n.startswith(side.key)] for side in Side)
        side = min(height, whole.width / len(cast))
        places = whole.inset((whole.width - side * len(cast)) / 2, 0).columns(len(cast), 0)
        heroes = zip([*reversed(black), *white], places, strict=True)
        return [motifs.placed(hero, *place.centre, 0.47 * side) for hero, place in heroes]

    def pages(self) -> list[Page]:
        sizes = LARGE_PRINT_SIZES if self.style.large_print else SIZES
        settings = (self._set(size, pictures) for size, pictures in product(sizes, PICTURES))
        chosen, gap = min(settings, key=lambda setting: setting[0].cost)
        if not chosen.pages:
            raise BoardpressError(Message("paragraph-too-long", title=self.article.title))
        layout, count = self.layout, len(chosen.pages)
        last = chosen.pages[-1]
        room = (layout.full_body if count > 1 else layout.body).height
        spare = room - sum(row.height + row.stretch + 1.5 * gap for row in last)
        if spare > TAILPIECE[0]:
            last.append(Row(min(spare, TAILPIECE[1]), 0, self._cast))
        return [
            layout.page(
                [Group(drawn(rows, layout.full_body if number else layout.body, gap))],
                masthead=not number,
                number=layout.folio(number + 1, count),
                bookmarks=[mark for row in rows for mark in row.bookmark.splitlines()],
            )
            for number, rows in enumerate(chosen.pages)
        ]
