"""A lesson's investigation sheet, its worked answers and its exit slips."""

from collections.abc import Sequence
from dataclasses import replace

from generator.art import art_for, motifs
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.lessons.blocks import Activity
from generator.documents.lessons.paging import (
    GAP,
    LARGE_SIZE,
    Lesson,
    across,
    dealt,
    fitting,
    for_adults,
    has_columns,
)
from generator.documents.lessons.setting import LessonSetter
from generator.documents.typesetting.layout import Layout, blank_line
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page, Shape, line
from generator.drawing.type import stacked
from generator.model.game import Side

MOST_EXTRA_LINES = 3
EASY_GAP = 6.0
"""Tasks get this much space between them before they get more lines."""
NAME_HEIGHT = 5.5
SLIP_PAD = 4.0
HERO = 12.0


def _further(setter: LessonSetter, lesson: Lesson, width: float) -> list[Page]:
    """The last challenge, for those who finish."""
    challenge = setter.led_by(lesson.say("further"), lesson.script.whole("further"))
    if not challenge.passages:
        return []
    words = setter.activity(challenge, width - HERO - 7)
    place = Box(HERO + 2, 0, words.width, max(words.height, HERO - 1))
    hero = art_for(lesson.edition, lesson.style).hero(Side(lesson.number % 2))
    shapes = [motifs.placed(hero, HERO / 2, place.height / 2, HERO / 2), words.centred(place)]
    return [setter.panel(Page(place.right, place.height, shapes), 2.5, lesson.style.colours.wash)]


def _tasks(setter: LessonSetter, lesson: Lesson, layout: Layout) -> list[Page]:
    tasks = lesson.script.activities("sheet")
    strips = [strip for task in tasks for strip in across(setter, layout, task)]
    return strips + _further(setter, lesson, layout.body.width)


def _with_room(
    setter: LessonSetter, tasks: Sequence[Activity], width: float, height: float
) -> list[Page]:
    """Spare height becomes lines to write on, for each task in turn."""
    strips = [setter.activity(task, width) for task in tasks]
    for more in range(1, MOST_EXTRA_LINES + 1):
        for place, task in enumerate(tasks):
            trial = strips.copy()
            trial[place] = replace(setter, more_lines=more).activity(task, width)
            if stacked(trial, EASY_GAP).height <= height:
                strips = trial
    return strips


def _name_line(layout: Layout, box: Box, name: str) -> list[Shape]:
    """In the right half of the box, where there is room for columns."""
    style = layout.style
    if has_columns(layout):
        box = box.left(0.54 * box.width)[1]
    label, size = style.words("puzzles")("name"), style.legible(10)
    place = box.left(style.type.width(label, size, "bold") + 3)[1]
    written = style.type.line(name, place.x, box.bottom - 1, style.legible(12), within=place.width)
    return [*blank_line(style, label, box, size), written]


class Investigation:
    """It is set once, and then given to each child by name."""

    per_page = 1

    def __init__(self, lesson: Lesson, paper: Paper) -> None:
        self._layout = layout = lesson.layout(paper, "sheet")
        body = layout.body
        half = Box(0, 0, 0.52 * body.width, NAME_HEIGHT)
        question = lesson.style.type.label(lesson.script.question, half, 12, "italic", align="left")
        top = Page(body.width, NAME_HEIGHT, [question] if has_columns(layout) else [])
        setter = fitting(layout, lambda each: [top, *_tasks(each, lesson, layout)], answered=False)
        strips = _tasks(setter, lesson, layout)
        if has_columns(layout) and stacked([top, *strips], GAP).height <= body.height:
            further = _further(setter, lesson, body.width)
            height = body.height - stacked([top, *further], GAP).height - GAP
            tasks = lesson.script.activities("sheet")
            strips = _with_room(setter, tasks, body.width, height) + further
        self._pages = dealt(layout, [top, *strips])

    def pages(self, names: Sequence[str]) -> list[Page]:
        layout, (first, *others) = self._layout, self._pages
        name = _name_line(layout, layout.body.top(NAME_HEIGHT - 1)[0], "".join(names))
        shapes = [Group(first.shapes, repeated=True), Group(name, scale=layout.zoom)]
        return [first._replace(shapes=shapes), *others]


def answer_pages(lesson: Lesson, paper: Paper) -> list[Page]:
    layout, last = lesson.layout(paper, "answers"), lesson.script.whole("exit", lesson.say("exit"))
    return for_adults(
        layout, lambda setter: _tasks(setter, lesson, layout) + across(setter, layout, last)
    )


class ExitSlips:
    """Strips to cut apart, as many to a page as leave room to write."""

    def __init__(self, lesson: Lesson, paper: Paper) -> None:
        self._layout = layout = lesson.layout(paper, "exit")
        room, style, question = layout.full_body, lesson.style, lesson.script.whole("exit")
        setter = LessonSetter(style, LARGE_SIZE if style.large_print else 12)
        title = f"{lesson.label}: {lesson.say('exit')}"
        width = 0.52 * room.width if has_columns(layout) else room.width
        self._title = style.type.paragraph(
            title, width, 1.16 * setter.size, "display", style.colours.accent
        )
        self._top = self._title.height + (2 if has_columns(layout) else NAME_HEIGHT + 4)
        frame = self._top + 2 * SLIP_PAD
        self.per_page = int(room.height / (frame + setter.activity(question, room.width).height))
        if not self.per_page:
            raise BoardpressError(Message("paragraph-too-long", title=title))
        height = room.height / self.per_page - frame
        (self._question,) = _with_room(setter, [question], room.width, height)

    def pages(self, names: Sequence[str]) -> list[Page]:
        layout, style = self._layout, self._layout.style
        shapes: list[Shape] = []
        for place, strip in enumerate(layout.full_body.rows(self.per_page, 0)):
            box, name = strip.inset(0, SLIP_PAD), names[place] if place < len(names) else ""
            shapes += [
                self._title.at(box.x, box.y),
                *_name_line(layout, box.top(self._top - 3)[0], name),
                Group(self._question.shapes, box.x, box.y + self._top, repeated=True),
            ]
            if place:
                ends = (strip.x, strip.y), (strip.right, strip.y)
                shapes.append(line(*ends, style.colours.quiet, style.lines.fine, (1.5, 1.2)))
        return [layout.page(shapes, masthead=False)]
