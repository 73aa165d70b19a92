"""Reading a lesson's template: Markdown in parts, with pictures and blanks among its words."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from generator.base.errors import BoardpressError, unknown
from generator.base.files import Folder
from generator.base.messages import Message, worded
from generator.documents.lessons import blocks, counting, graphs, pictures
from generator.documents.lessons.blocks import Insert, Mark, PartStart
from generator.documents.typesetting.markdown import parse_article
from generator.documents.typesetting.templating import (
    fill_template,
    markdown_escaped,
    template_source,
)
from generator.drawing.article import Block, Bullets, Heading, NumberedRule, Paragraph, TableBlock
from generator.drawing.type import Run

PARTS = (
    *("objective", "mathematics", "evidence"),
    *("prepare", "plan", "ask", "mistakes", "support", "extension"),
    *("starter", "sheet", "further", "exit"),
)
PLACE = re.compile("\ue000([0-9]+)\ue001")
"""Characters for private use hold an insert's number while the Markdown is parsed."""

TOOLS: dict[str, object] = {
    "part": PartStart,
    "needs": blocks.Needs,
    "colours": blocks.Colours,
    "minutes": blocks.Minutes,
    "blank": blocks.Blank,
    "blanks": blocks.blanks,
    "boxes": blocks.Boxes,
    "room": blocks.Room,
    "because": partial(blocks.Room, because=True),
    "on_slide": blocks.OnSlide,
    "beside": blocks.Beside,
    **{kind: Mark(kind) for kind in ("tick", "cross", "dot", "ring", "star")},
    "die": partial(Mark, "die"),
    "black_die": partial(Mark, "black-die"),
    "cells": pictures.cells,
    "diagram": pictures.diagram,
    "grid": pictures.grid,
    "track": pictures.track,
    "line_graph": graphs.line_graph,
    "dot_plot": graphs.dot_plot,
    "ring_size": counting.ring_size,
    "board_size": counting.board_size,
    "winning_moves": counting.winning_moves,
    "losing_places": counting.losing_places,
    "race": counting.race,
    "choose": math.comb,
    "each": lambda tool, values, *before: [tool(*before, value) for value in values],
    "running_totals": lambda values: list(accumulate(values)),
    "listed": lambda items: worded(list(items)),
    "pair_up": lambda cells, values: dict(zip(cells, values, strict=False)),
    "only": lambda values, cells: {cell: values[cell] for cell in cells},
    "mark_all": dict.fromkeys,
}


class Line(NamedTuple):
    """A paragraph, or an item of a list."""

    content: Sequence[Run | Insert]
    answer: bool = False
    listed: bool = False

    @property
    def runs(self) -> list[Run]:
        return [each for each in self.content if isinstance(each, Run)]

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs).strip()


class Task(NamedTuple):
    """What stands under a heading. The lines before a part's first heading have no title."""

    title: str
    lines: list[Line]


class Script(NamedTuple):
    title: str
    question: str
    parts: Mapping[str, list[Task]]
    """What comes before the first part is under the empty name."""

    def tasks(self, part: str) -> list[Task]:
        return self.parts.get(part, [])

    def lines(self, part: str) -> list[Line]:
        return [line for task in self.tasks(part) for line in task.lines]


class _Inserts:
    def __init__(self) -> None:
        self._made: list[Insert] = []

    def written(self, value: object) -> str:
        if isinstance(value, int) and value >= 0:
            # As an entity, a number that opens a sentence cannot be taken for a list's.
            digits = str(value)
            return f"&#{ord(digits[0])};{digits[1:]}"
        if not isinstance(value, Insert):
            return markdown_escaped(value)
        self._made.append(value)
        return f"\ue000{len(self._made) - 1}\ue001"

    def among(self, runs: Sequence[Run]) -> list[Run | Insert]:
        content: list[Run | Insert] = []
        for run in runs:
            for place, text in enumerate(PLACE.split(run.text)):
                if place % 2:
                    content += self._made[int(text) :][:1]
                elif text:
                    content.append(run._replace(text=text))
        return content


def _lines(block: Block, inserts: _Inserts) -> Iterator[Line]:
    match block:
        case Paragraph(runs, aside):
            yield Line(inserts.among(runs), answer=aside)
        case NumberedRule(runs=runs) if runs:
            yield Line(inserts.among(runs))
        case Bullets():
            for runs, nested in block.entries:
                yield Line(inserts.among(runs), listed=True)
                for inner in nested:
                    yield from _lines(inner, inserts)
        case TableBlock(rows):
            for label, *texts in rows:
                boxes = [_table_entry(inserts.among([Run(text)])) for text in texts]
                yield Line([Run(label), blocks.Boxes(boxes)], listed=True)


def _table_entry(content: Sequence[Run | Insert]) -> blocks.Value | blocks.Blank:
    drawn = (each for each in content if isinstance(each, blocks.Blank | Mark))
    return next(drawn, Line(content).text or blocks.Blank())


def read_script(name: str, data: Mapping[str, object], templates: Folder) -> Script:
    inserts, source = _Inserts(), template_source(name, templates)
    try:
        text = fill_template(name, {**TOOLS, **data}, templates, inserts.written)
    except BoardpressError as error:
        if error.message.key.startswith("template-"):
            raise
        raise BoardpressError(Message("in-file", file=source, problem=error.message)) from None
    article = parse_article(text, {}, source)
    tasks: list[Task] = []
    parts = {"": tasks}
    for block in article.blocks:
        if isinstance(block, Heading | NumberedRule):
            tasks.append(Task(block.text if isinstance(block, Heading) else block.title, []))
        for line in _lines(block, inserts):
            for start in (each for each in line.content if isinstance(each, PartStart)):
                if start.name not in PARTS:
                    problem = unknown("part", start.name, PARTS)
                    raise BoardpressError(Message("in-file", file=source, problem=problem))
                tasks = parts.setdefault(start.name, [])
            content = [each for each in line.content if not isinstance(each, PartStart)]
            if content:
                if not tasks:
                    tasks.append(Task("", []))
                tasks[-1].lines.append(line._replace(content=content))
    return Script(article.title, article.standfirst, parts)
