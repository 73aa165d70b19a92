"""Stacking rows and running text on pages, and sharing out the height that is left."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from generator.documents.typesetting.blocks import BlockSetter, Slab
from generator.documents.typesetting.panels import Row
from generator.drawing.shapes import Box, Group, Shape

LAST_PAGE_EMPTY = 0.3
"""The most of it that may be."""
PAGE_COST = 0.14
"""In the units of an empty page. Every page is copied for a whole class."""
WIDEST_GAP = 2.2
"""Between rows, in usual gaps."""


class Stack(NamedTuple):
    pages: list[list[Row]]
    cost: float
    """Of its pages, and of the room that they leave empty."""


def columns(setter: BlockSetter, slabs: Sequence[Slab], places: Sequence[Box]) -> Row:
    """Running text in one column, or in two that are as level as they can be."""
    steps = (setter.snapped(a.height + b.space_above) for a, b in pairwise(slabs))
    tops = [0.0, *accumulate(steps)]

    def depth(start: int, end: int) -> float:
        return tops[end - 1] - tops[start] + slabs[end - 1].height if end > start else 0

    def cost(split: int) -> float:
        if split == len(slabs):
            return depth(0, split)
        inside_a_section = 0 if slabs[split].bookmark else 3 * setter.pitch
        parting = inside_a_section + 100 * slabs[split - 1].keeps_next
        return max(depth(0, split), depth(split, len(slabs))) + parting

    split = min(range(len(slabs), 0, -1), key=cost) if len(places) > 1 else len(slabs)

    # A heading stands a little higher than its slab.
    drop = 0.3 * setter.pitch

    def draw(_: float) -> list[Shape]:
        return [
            Group(slab.draw(), places[0].x, drop + tops[n])
            if n < split
            else Group(slab.draw(), places[1].x, drop + tops[n] - tops[split])
            for n, slab in enumerate(slabs)
        ]

    height = drop + max(depth(0, split), depth(split, len(slabs)))
    return Row(height, 0, draw, "\n".join(slab.bookmark for slab in slabs if slab.bookmark))


def stack(
    items: Sequence[Row | Slab],
    heights: tuple[float, float],
    gap: float,
    setter: BlockSetter | None = None,
    places: Sequence[Box] = (),
) -> Stack:
    """`heights` are the first page's and the others'. It has no pages if an item fits none."""

    def rows(start: int, end: int) -> Iterator[Row]:
        for _, alike in groupby(items[start:end], type):
            run = list(alike)
            slabs = [item for item in run if isinstance(item, Slab)]
            yield from (item for item in run if isinstance(item, Row))
            if slabs and setter:
                yield columns(setter, slabs, places)

    @cache
    def best(start: int) -> tuple[float, tuple[int, ...]]:
        if start == len(items):
            return 0, ()
        options, room = [], heights[1 if start else 0]
        for end in range(start + 1, len(items) + 1):
            page = list(rows(start, end))
            spare = room + gap - sum(row.height + gap for row in page)
            if spare < 0:
                break
            empty = max(0, spare - sum(row.stretch for row in page)) / room
            cost = PAGE_COST + empty**2
            if end < len(items):
                cost += items[end - 1].keeps_next
            elif start and empty > LAST_PAGE_EMPTY:
                cost += 1
            later, ends = best(end)
            options.append((cost + later, (end, *ends)))
        return min(options, default=(math.inf, ()))

    cost, ends = best(0)
    pages = [list(rows(*span)) for span in pairwise((0, *ends))] if cost < math.inf else []
    return Stack(pages, cost)


def drawn(rows: Sequence[Row], body: Box, gap: float) -> list[Shape]:
    """Pictures take the spare height first, and then the gaps take a little."""
    spare = body.height + gap - sum(row.height + gap for row in rows)
    stretch = sum(row.stretch for row in rows)
    share = min(1, spare / stretch) if stretch else 0
    gap = min(gap + (spare - share * stretch) / max(1, len(rows) - 1), WIDEST_GAP * gap)
    shapes: list[Shape] = []
    y = body.y
    for row in rows:
        height = row.height + share * row.stretch
        shapes.append(Group(row.draw(height), body.x, y))
        y += height + gap
    return shapes
