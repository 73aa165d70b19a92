"""Reading a lesson's template: Markdown in parts, with pictures and boxes among its words."""

import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from generator.base.errors import BoardpressError, unknown
from generator.base.files import Folder
from generator.base.messages import Message, worded
from generator.documents.lessons import blocks, counting, pictures
from generator.documents.lessons.blocks import Activity, AnswerBox, Insert, LessonPassage, Script
from generator.documents.typesetting.markdown import parse_article
from generator.documents.typesetting.templating import (
    fill_template,
    markdown_escaped,
    template_source,
)
from generator.drawing.article import Block, Bullets, Heading, NumberedRule, Paragraph, TableBlock
from generator.drawing.type import Run
from generator.model.registry import GAMES

PARTS = (
    *("objective", "mathematics", "evidence"),
    *("prepare", "starter", "plan", "ask", "mistakes", "support", "extension"),
    *("sheet", "further", "exit"),
)
HANDOUTS = ("ladder", "boards", "scoresheet")
PLACE = re.compile("\ue000([0-9]+)\ue001")
"""Characters for private use hold an insert's number while the Markdown is parsed."""

TOOLS: dict[str, object] = {
    "blank": AnswerBox,
    "boxes": blocks.boxes,
    "room": blocks.room,
    "because": partial(blocks.room, start=None),
    "beside": blocks.beside,
    "tick": blocks.TICK,
    "cross": blocks.CROSS,
    "dot": blocks.DOT,
    "ring": blocks.RING,
    "star": blocks.STAR,
    "dice": [*blocks.DICE],
    "black_dice": [*blocks.BLACK_DICE],
    "cells": pictures.cells,
    "diagram": pictures.diagram,
    "grid": pictures.grid,
    "graph": pictures.graph,
    "track": pictures.track,
    "ring_size": counting.ring_size,
    "board_size": counting.board_size,
    "can_win": counting.can_win,
    "losing_places": counting.losing_places,
    "race": counting.race,
    "choose": math.comb,
    "each": lambda tool, values: list(map(tool, values)),
    "running_totals": lambda values: list(accumulate(values)),
    "listed": lambda items: worded(list(items)),
    "pair_up": lambda cells, values: dict(zip(cells, values, strict=False)),
    "only": lambda values, cells: {cell: values[cell] for cell in cells},
    "mark_all": dict.fromkeys,
}


@dataclass(frozen=True)
class _PartStart(Insert):
    name: str


def _known(what: str, name: str, allowed: Collection[str]) -> str:
    if name not in allowed:
        raise BoardpressError(unknown(what, name, allowed))
    return name


class _Notes:
    """What one template has asked for as it runs."""

    def __init__(self) -> None:
        self.inserts: list[Insert] = []
        self.handouts: list[str] = []
        self.game, self.clock = "", 0

    def part(self, name: str) -> _PartStart:
        return _PartStart(_known("part", name, PARTS))

    def needs(self, handout: str) -> str:
        self.handouts.append(_known("handout", handout, HANDOUTS))
        return ""

    def colours(self, game: str) -> str:
        self.game = _known("game", game, GAMES)
        return ""

    def minutes(self, count: int) -> blocks.Minutes:
        blocks.check_number("minutes", count, 1, 120)
        self.clock += count
        return blocks.Minutes(self.clock - count, self.clock)

    def written(self, value: object) -> str:
        if isinstance(value, Insert):
            self.inserts.append(value)
            return f"\ue000{len(self.inserts) - 1}\ue001"
        text = markdown_escaped(value)
        # As an entity, a number that opens a sentence cannot be taken for a list's.
        return f"&#{ord(text[0])};{text[1:]}" if text.isdecimal() else text

    def among(self, runs: Sequence[Run]) -> list[Run | Insert]:
        """The runs, with each insert back in its place."""
        content: list[Run | Insert] = []
        for run in runs:
            for place, text in enumerate(PLACE.split(run.text)):
                if place % 2:
                    content += self.inserts[int(text) : int(text) + 1]
                elif text:
                    content.append(run._replace(text=text))
        return content

    def passages(self, block: Block) -> Iterator[LessonPassage]:
        match block:
            case Paragraph(runs, aside):
                yield LessonPassage(self.among(runs), is_answer=aside)
            case NumberedRule(runs=runs):
                yield LessonPassage(self.among(runs))
            case Bullets():
                for runs, nested in block.entries:
                    yield LessonPassage(self.among(runs), listed=True)
                    yield from (each for inner in nested for each in self.passages(inner))
            case TableBlock(rows):
                for label, *texts in rows:
                    typed = [LessonPassage(self.among([Run(text)])) for text in texts]
                    entries = [[*box.holds(AnswerBox), box.text or AnswerBox()][0] for box in typed]
                    yield LessonPassage([*self.among([Run(label)]), blocks.TableRow(entries)])


def read_script(name: str, data: Mapping[str, object], templates: Folder) -> Script:
    notes, source = _Notes(), template_source(name, templates)
    own = {tool.__name__: tool for tool in (notes.part, notes.needs, notes.colours, notes.minutes)}
    try:
        text = fill_template(name, {**TOOLS, **own, **data}, templates, notes.written)
    except BoardpressError as error:
        if error.message.key.startswith("template-"):
            raise
        raise BoardpressError(Message("in-file", file=source, problem=error.message)) from None
    article = parse_article(text, {}, source)
    activities: list[Activity] = []
    parts = {"": activities}
    for block in article.blocks:
        if isinstance(block, Heading | NumberedRule):
            title = block.text if isinstance(block, Heading) else block.title
            activities.append(Activity(title, [], 1 + sum(bool(each.title) for each in activities)))
        for passage in notes.passages(block):
            for start in passage.holds(_PartStart):
                activities = parts.setdefault(start.name, [])
            content = [each for each in passage.content if not isinstance(each, _PartStart)]
            if content and not activities:
                activities.append(Activity("", []))
            if content:
                activities[-1].passages.append(passage._replace(content=content))
    return Script(article.title, article.standfirst, parts, notes.handouts, notes.game)
