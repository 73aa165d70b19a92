"""Running text with figures, before it is set as pages, a web page or a Word file."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.drawing.shapes import Box, Group, Page
from generator.drawing.type import Run

Runs = Sequence[Run]

LAYOUTS = ("goal", "setup", "ideas", "cards", "strip")
LAYOUT_MARK = re.compile(rf" *\{{\.({'|'.join(LAYOUTS)})\}}$", re.MULTILINE)
"""Such as `{.ideas}`, at the end of a heading."""


class Figure(NamedTuple):
    name: str
    caption: str
    alt: str
    aspect: float
    """Height over width."""
    wide: bool
    """It needs a whole column, and cannot stand beside its text."""
    draw: Callable[[float], Page]
    """Draws it at a width. Lines and labels are sized for that width, not scaled to it."""
    least_width: float = 0.0
    """At which every cell still has its name."""
    fit: Callable[[Box], Group] | None = None
    """Draws it into a box, if it can do better than stand in the middle."""
    worded: bool = False
    """It is a legend, whose words are set anew for each width."""

    def within(self, box: Box) -> Group:
        if self.fit:
            return self.fit(box)
        return self.draw(min(box.width, box.height / self.aspect)).centred(box)

    @property
    def natural_width(self) -> float:
        return 85 if self.wide else 50


class Heading(NamedTuple):
    text: str
    minor: bool = False
    layout: str = ""
    """One of LAYOUTS, for its section in a rulebook's pages."""


class Paragraph(NamedTuple):
    runs: Runs
    aside: bool = False
    of_moves: bool = False


class Bullets(NamedTuple):
    items: Sequence[Runs]
    numbered: bool = False
    start: int = 1
    nested: "Sequence[Sequence[Bullets]]" = ()
    """The lists inside each item."""

    @property
    def entries(self) -> "list[tuple[Runs, Sequence[Bullets]]]":
        return list(zip(self.items, self.nested or [()] * len(self.items), strict=True))


class TableBlock(NamedTuple):
    rows: Sequence[Sequence[str]]
    """The first holds the headings."""


class NumberedRule(NamedTuple):
    number: int
    title: str
    runs: Runs
    figures: Sequence[Figure] = ()


Block = Heading | Paragraph | Bullets | TableBlock | NumberedRule | Figure


class Article(NamedTuple):
    title: str
    standfirst: str
    blocks: Sequence[Block]
    markdown: str
    """The same text, in which each figure's address is `figure:NAME`."""

    @property
    def figures(self) -> list[Figure]:
        groups = (b.figures if isinstance(b, NumberedRule) else [b] for b in self.blocks)
        return [figure for group in groups for figure in group if isinstance(figure, Figure)]
