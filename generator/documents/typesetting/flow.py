"""Pouring an article into columns and pages, at the type size that fills them best."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.typesetting.blocks import BlockSetter, Slab
from generator.documents.typesetting.layout import Layout
from generator.drawing.article import Article
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page
from generator.drawing.style import Style
from generator.editions import Edition

COLUMN_GAP = 8.0
NARROWEST_COLUMN = 72.0
SIZES = (12.2, 11.9, 11.6, 11.3, 11.0, 10.7, 10.3, 10.0)
PICTURES = (0.5, 0.43, 0.39, 0.36)
"""A figure's share of the column's width."""
PAGE_COST = 0.012
"""Against slack. Every page is copied for a whole class."""
SMALL_TYPE_COST = 0.006
"""For each point less."""
LARGE_PRINT_SIZES = (17.5, 17.0, 16.5)


class _Setting(NamedTuple):
    slabs: list[Slab]
    tops: list[float]
    """Where each would start in one endless column."""
    breaks: list[int]
    """Where each column's slabs end."""
    size: float
    slack: float
    """The mean cost of the room that each column leaves empty."""


class Flow:
    def __init__(
        self, edition: Edition, style: Style, paper: Paper, article: Article, *, tall: bool = True
    ) -> None:
        self.style, self.article = style, article
        self.layout = Layout(edition, style, paper, article.title, article.standfirst, tall=tall)
        width = self.layout.body.width
        self.across = 1 if style.large_print or width < 2 * NARROWEST_COLUMN else 2
        self._columns = [
            *self.layout.body.columns(self.across, COLUMN_GAP),
            *self.layout.full_body.columns(self.across, COLUMN_GAP),
        ]

    def column(self, number: int) -> Box:
        return self._columns[number if number < self.across else self.across + number % self.across]

    def _set(self, size: float, picture: float) -> _Setting | None:
        width = self.column(0).width
        picture = picture * min(width, self.column(0).height * 0.7, 11 * size)
        setter = BlockSetter(self.style, width, size, picture)
        slabs = list(setter.all_slabs(self.article.blocks))
        steps = (setter.snapped(a.height + b.space_above) for a, b in pairwise(slabs))
        tops = [0.0, *accumulate(steps)]

        def height(start: int, end: int) -> float:
            return tops[end - 1] - tops[start] + slabs[end - 1].height

        def ends(start: int, column: int) -> list[int]:
            """The places at which a column that starts here may end."""
            room, found = self.column(column).height, []
            for end in range(start + 1, len(slabs) + 1):
                if height(start, end) > room:
                    break
                found += [end] if end == len(slabs) or slabs[end - 1].keeps_next < math.inf else []
            return found

        needed = start = 0
        while start < len(slabs):
            if not (possible := ends(start, needed)):
                return None
            start, needed = possible[-1], needed + 1
        columns = math.ceil(needed / self.across) * self.across

        @cache
        def best(start: int, column: int) -> tuple[float, tuple[int, ...]]:
            if column == columns or start == len(slabs):
                return (columns - column if start == len(slabs) else math.inf), ()
            options = []
            for end in ends(start, column):
                empty = 1 - height(start, end) / self.column(column).height
                parting = slabs[end - 1].keeps_next if end < len(slabs) else 0
                cost, later = best(end, column + 1)
                # A text may end halfway down its last page, but not in a few stray lines.
                hole = 0.7 * empty**4 if column >= columns - self.across else empty**2
                options.append((cost + hole + parting, (end, *later)))
            return min(options, default=(math.inf, ()))

        cost, breaks = best(0, 0)
        return _Setting(slabs, tops, list(breaks), size, cost / columns)

    def pages(self, sizes: Sequence[float] = SIZES) -> list[Page]:
        sizes = LARGE_PRINT_SIZES if self.style.large_print else sizes
        settings = [
            setting
            for size in sizes
            for picture in (PICTURES if self.article.figures else PICTURES[:1])
            if (setting := self._set(size, picture))
        ]
        if not settings:
            raise BoardpressError(Message("paragraph-too-long", title=self.article.title))

        def page_count(setting: _Setting) -> int:
            return math.ceil(len(setting.breaks) / self.across)

        chosen = min(
            settings, key=lambda s: s.slack + PAGE_COST * page_count(s) - SMALL_TYPE_COST * s.size
        )
        slabs, tops, breaks = chosen.slabs, chosen.tops, chosen.breaks
        columns = [range(start, end) for start, end in pairwise([0, *breaks])]
        count, pages = page_count(chosen), []
        for number in range(count):
            places = range(number * self.across, min(len(columns), (number + 1) * self.across))
            pages.append(
                self.layout.page(
                    [
                        Group(
                            slabs[n].draw(),
                            self.column(place).x,
                            self.column(place).y + tops[n] - tops[columns[place][0]],
                        )
                        for place in places
                        for n in columns[place]
                    ],
                    masthead=not number,
                    number=self.layout.folio(number + 1, count),
                    bookmarks=[
                        mark
                        for place in places
                        for n in columns[place]
                        if (mark := slabs[n].bookmark)
                    ],
                )
            )
        return pages
