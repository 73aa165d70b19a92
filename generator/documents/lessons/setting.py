"""Setting a lesson's tasks at one type size, as questions or with their answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeVar

from generator.art.marks import badge
from generator.documents.lessons.blocks import Beside, Blank, Boxes, Insert, Mark, Picture, Room
from generator.documents.lessons.entries import answer_box, entry, ruled
from generator.documents.lessons.script import Line, Task
from generator.drawing.shapes import POINT, Box, Group, Ink, Page, Path, Shape, Text, line, oval
from generator.drawing.style import Style
from generator.drawing.type import CAP_HEIGHT, Run, stacked

Kind = TypeVar("Kind", bound=Insert)

NO_BREAK = "\N{NO-BREAK SPACE}"
GUTTER = 5.0
LEADING, LEADING_OF_BLANKS = 1.25, 1.95
WRITING_LINE = 1.95
"""The height of a line that a child writes on, in ems."""


def inserts(lines: Sequence[Line], kind: type[Kind]) -> list[Kind]:
    return [each for line in lines for each in line.content if isinstance(each, kind)]


def side_by_side(pages: Sequence[Page], gap: float = GUTTER) -> Page:
    shapes, x = [], 0.0
    for page in pages:
        shapes.append(page.at(x, 0))
        x += page.width + gap
    return Page(x - gap, max(page.height for page in pages), shapes)


@dataclass(frozen=True)
class Setter:
    style: Style
    size: float
    answered: bool = False
    more_lines: int | None = 0
    """To write on, beyond those that a task asks for. None leaves no room at all."""
    picture_scale: float = 1.0
    drawn: dict[tuple[int, float, bool], Page] = field(default_factory=dict)
    """Copies of a setter share these, since finding a type size sets each task many times."""

    @property
    def em(self) -> float:
        return self.size * POINT

    @property
    def gap(self) -> float:
        return 0.4 * self.em

    def picture(self, picture: Picture, width: float) -> Page:
        key = id(picture), width, self.answered
        if key not in self.drawn:
            self.drawn[key] = picture.draw(self.style, width, self.answered)
        return self.drawn[key]

    def within(self, picture: Picture, box: Box) -> Page:
        """As large as fits."""
        page = self.picture(picture, box.width)
        if page.height > box.height:
            return self.picture(picture, box.width * box.height / page.height)
        return page

    def words(self, content: Sequence[Run | Insert], width: float, ink: Ink | None = None) -> Page:
        """A blank or a mark is set as noughts in an ink of its own, and then drawn instead."""
        runs: list[Run] = []
        held: dict[Ink, Blank | Mark] = {}
        for each in _tied(content):
            if isinstance(each, Blank | Mark):
                stand_in = Ink((0, 0, 0), (), tint=len(held))
                held[stand_in] = each
                runs.append(Run("0" * _noughts(each), "bold", stand_in))
            elif isinstance(each, Run):
                runs.append(each if runs else each._replace(text=each.text.lstrip()))
        has_blanks = any(isinstance(each, Blank) for each in held.values())
        leading = LEADING_OF_BLANKS if has_blanks else LEADING
        page = self.style.type.paragraph(runs, width, self.size, ink=ink, leading=leading)

        def swapped(shape: Shape) -> Shape:
            if isinstance(shape, Group):
                return shape._replace(shapes=[swapped(inner) for inner in shape.shapes])
            if not isinstance(shape, Text) or shape.fill not in held:
                return shape
            middle = shape.y - self.em * CAP_HEIGHT / 2
            box = Box(shape.x, middle, shape.width, 0).inset(0, -0.86 * self.em)
            if isinstance(insert := held[shape.fill], Blank):
                box = box._replace(width=box.width - 0.5 * self.em)
                return answer_box(self.style, insert, box, self.size, self.answered)
            return entry(self.style, insert, box, self.size * 0.8)

        return page._replace(shapes=[swapped(shape) for shape in page.shapes]) if held else page

    def heading(self, title: str, number: str, width: float) -> Page:
        style, radius = self.style, 0.68 * self.em
        indent = 2.7 * radius if number else 0
        ink = style.colours.accent
        words = style.type.paragraph(title, width - indent, self.size * 1.16, "display", ink)
        shapes: list[Shape] = [words.at(indent, 0)]
        if number:
            shapes.append(badge(style, number, (radius, 0.755 * self.em), radius, ink))
        return Page(width, words.height, shapes)

    def lines(self, lines: Sequence[Line], width: float) -> Iterator[Page]:
        for is_table, alike in groupby(lines, lambda each: bool(inserts([each], Boxes))):
            if is_table:
                yield self._table(list(alike), width)
            else:
                yield from (page for each in alike for page in self._line(each, width))

    def column(self, lines: Sequence[Line], width: float) -> Page:
        return stacked(list(self.lines(lines, width)), self.gap)._replace(width=width)

    def _line(self, each: Line, width: float) -> Iterator[Page]:
        has_words = bool(each.text or inserts([each], Blank))
        if has_words and each.answer:
            if self.answered:
                yield self._answer(each, width)
        elif has_words:
            yield self._item(each, width) if each.listed else self.words(each.content, width)
        pictures = inserts([each], Picture)
        if pictures and (self.answered or not each.answer):
            yield self.pictures(pictures, width)
        if not self.answered and self.more_lines is not None:
            for room in inserts([each], Room):
                yield self._room(room, room.lines + self.more_lines, width)

    def pictures(self, pictures: Sequence[Picture], width: float) -> Page:
        places = Box(0, 0, width, 0).columns(len(pictures), 1.5 * GUTTER)
        drawn = [
            self.picture(picture, min(place.width, picture.width * self.picture_scale))
            for picture, place in zip(pictures, places, strict=True)
        ]
        height = max(page.height for page in drawn)
        shapes = [
            page.centred(place._replace(height=height))
            for page, place in zip(drawn, places, strict=True)
        ]
        return Page(width, height, shapes)

    def _item(self, each: Line, width: float) -> Page:
        em = self.em
        words = self.words(each.content, width - em)
        leading = LEADING_OF_BLANKS if inserts([each], Blank) else LEADING
        dot = Path(oval(0.25 * em, (leading / 2 + 0.08) * em, 0.16 * em), self.style.colours.accent)
        return Page(width, words.height, [dot, words.at(em, 0)])

    def _answer(self, each: Line, width: float) -> Page:
        pad, style = 0.45 * self.em, self.style
        words = self.words(each.content, width - 3 * pad)
        box = Box(0, 0, width, words.height + 1.4 * pad)
        panel = style.panel(box, style.colours.light, 1.5)
        return Page(width, box.height, [panel, words.at(1.5 * pad, 0.7 * pad)])

    def _room(self, room: Room, count: int, width: float) -> Page:
        style, pitch = self.style, WRITING_LINE * max(self.em, 3.7)
        shapes: list[Shape] = []
        start = 0.0
        if room.because:
            lead = style.words("unit")("because")
            shapes.append(style.type.line(lead, 0, pitch - 1.9, self.size, "italic", within=width))
            start = min(width, style.type.width(lead, self.size, "italic") + 1.5)
        for number in range(1, int(count) + 1):
            y = number * pitch - 1.2
            shapes.append(line((start, y), (width, y), style.colours.rule, style.lines.fine))
            start = 0
        return Page(width, count * pitch - 1, shapes)

    def _table(self, lines: Sequence[Line], width: float) -> Page:
        style, size = self.style, self.style.legible(self.size * 0.92)
        rows = [inserts([each], Boxes)[0].entries for each in lines]
        across = max(1, *map(len, rows))
        widest = max(style.type.width(each.text, size) for each in lines) + 2.5
        left = min(widest, max(width * 0.3, width - across * 2.5 * self.em))
        labels = [style.type.paragraph(each.text, left - 2, size, leading=1.05) for each in lines]
        height = max(1.9 * self.em, *(label.height + 0.6 for label in labels))
        box = Box(left, 0, min(width - left, across * 4.2 * self.em), height * len(rows))
        shapes = ruled(style, rows, box, self.size, self.answered)
        shapes += [
            label.at(0, (row + 0.5) * height - label.height / 2) for row, label in enumerate(labels)
        ]
        return Page(width, box.height + 0.5, shapes)

    def task(self, task: Task, number: str, width: float) -> list[Page]:
        """Without the picture that stands beside it."""
        heading = [self.heading(task.title, number, width)] if task.title else []
        return [*heading, *self.lines(task.lines, width)]

    def row(self, tasks: Sequence[tuple[Task, str]], width: float) -> Page:
        """Numbered tasks, with the first one's picture to their right."""
        besides = inserts(tasks[0][0].lines, Beside)[:1]
        pictures = [
            self.picture(each.picture, min(each.width * self.picture_scale, width * 0.6))
            for each in besides
        ]
        left = width - sum(picture.width + GUTTER for picture in pictures)
        columns = [stacked(self.task(task, number, left), self.gap) for task, number in tasks]
        return side_by_side([stacked(columns, 2 * self.gap)._replace(width=left), *pictures])


def _tied(content: Sequence[Run | Insert]) -> Iterator[Run | Insert]:
    """A box stays on the line of the word before it, and a mark on that of the word after it."""
    around = [None, *content, None]
    for before, each, after in zip(around, content, around[2:], strict=False):
        if not isinstance(each, Run) or not each.text.strip():
            yield each
            continue
        text = re.sub("^ ", NO_BREAK, each.text) if isinstance(before, Mark) else each.text
        yield each._replace(text=re.sub(" $", NO_BREAK, text) if isinstance(after, Blank) else text)


def _noughts(insert: Blank | Mark) -> int:
    """Boxes are alike for numbers of up to three digits, so as not to give the answer away."""
    if isinstance(insert, Mark):
        return 2
    return 7 if isinstance(insert.answer, Mark) or len(str(insert.answer)) <= 3 else 11
