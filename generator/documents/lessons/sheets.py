"""A lesson's investigation sheet, its worked answers and its exit slips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.art import art_for, motifs
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.lessons.blocks import Beside
from generator.documents.lessons.paging import Lesson, dealt, has_columns, height_of, name_line
from generator.documents.lessons.script import Task
from generator.documents.lessons.setting import Setter, inserts
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page, Shape, line
from generator.drawing.type import Run, stacked
from generator.model.game import Side

Row = list[tuple[Task, str]]
"""Tasks that share a picture, each with its number."""

SHEET_SETTINGS = ((12, 1), (11.5, 1), (11, 1), (10.5, 1), (10.5, 0.94), (10, 0.94), (10, 0.88))
"""Type sizes with the pictures' scale, in the order in which they are tried."""
ANSWER_SETTINGS = ((10.5, 0.85), (10, 0.85), (9.5, 0.8), (9, 0.76), (8.5, 0.72), (8, 0.7))
USUAL_SIZE, LARGE_SIZE = 11.0, 15.0
LARGE_PICTURES = 1.45
TALLEST_PICTURE = 0.5
"""As a share of the page, where pictures stand below their words."""
GAP = 3.5
MOST_EXTRA_LINES = 3
NAME_HEIGHT = 5.5
SLIP_PAD = 4.0
HERO = 12.0


def rows_of(tasks: Sequence[Task]) -> list[Row]:
    rows: list[Row] = []
    number = sharing = 0
    for task in tasks:
        number += bool(task.title)
        besides = inserts(task.lines, Beside)
        if besides or sharing <= 0:
            rows.append([])
            sharing = besides[0].tasks if besides else 1
        rows[-1].append((task, str(number)))
        sharing -= 1
    return rows


def _further(setter: Setter, lesson: Lesson, width: float) -> list[Page]:
    """For those who finish, and to be done on the back."""
    lines = lesson.script.lines("further")
    if not lines:
        return []
    style, pad = setter.style, 2.0
    lead = Run(f"{style.words('unit')('further')}: ", "display", style.colours.accent)
    first = lines[0]._replace(content=[lead, *lines[0].content])
    left = 2 * pad + HERO
    words = setter.row([(Task("", [first, *lines[1:]]), "")], width - left - pad)
    box = Box(0, 0, width, max(words.height + 2 * pad, HERO + pad / 2))
    hero = art_for(lesson.edition, style).hero(Side(lesson.number % 2))
    shapes: list[Shape] = [
        style.panel(box, style.colours.wash, 2),
        motifs.placed(hero, left / 2, box.height / 2, HERO / 2),
        words.at(left, (box.height - words.height) / 2),
    ]
    return [Page(width, box.height, shapes)]


def _one_below_another(setter: Setter, rows: Sequence[Row], layout: Layout) -> Iterator[Page]:
    """For large print and small paper. A task stays on one page with its picture if it can."""
    width, height = layout.body.width, layout.body.height - NAME_HEIGHT - GAP
    for task, number in (each for row in rows for each in row):
        pieces = setter.task(task, number, width)
        for beside in inserts(task.lines, Beside):
            most = Box(
                0, 0, min(width, beside.width * setter.picture_scale), height * TALLEST_PICTURE
            )
            picture = setter.within(beside.picture, most)
            centred = Page(width, picture.height, [picture.at((width - picture.width) / 2, 0)])
            pieces.insert(2 if task.title else 1, centred)
        if height_of(pieces, 2 * setter.gap) <= height:
            yield stacked(pieces, 2 * setter.gap)
        else:
            yield from (stacked(pieces[:2], setter.gap), *pieces[2:])


def _flowing(lesson: Lesson, answered: bool) -> Setter:
    if lesson.style.large_print:
        return Setter(lesson.style, LARGE_SIZE, answered, picture_scale=LARGE_PICTURES)
    return Setter(lesson.style, USUAL_SIZE, answered)


def _with_room(setter: Setter, rows: Sequence[Row], width: float, height: float) -> list[Page]:
    """Spare height becomes lines to write on, a line for each task in turn."""
    strips = [setter.row(row, width) for row in rows]
    for more in range(1, MOST_EXTRA_LINES + 1):
        for place, row in enumerate(rows):
            longer = replace(setter, more_lines=more).row(row, width)
            trial = [*strips[:place], longer, *strips[place + 1 :]]
            if height_of(trial, GAP) <= height:
                strips = trial
    return strips


class Sheet:
    """It is set once, and then given to each child by name."""

    def __init__(self, lesson: Lesson, paper: Paper) -> None:
        self._lesson, self._layout = lesson, lesson.layout(paper, "sheet")
        self._pages = dealt(self._layout, self._strips(), GAP)

    def _strips(self) -> list[Page]:
        lesson, body = self._lesson, self._layout.body
        rows, setter = rows_of(lesson.script.tasks("sheet")), Setter(lesson.style, USUAL_SIZE)
        name = Page(body.width, NAME_HEIGHT, [])
        for size, scale in SHEET_SETTINGS if has_columns(self._layout) else ():
            setter = replace(setter, size=size, picture_scale=scale)
            further = _further(setter, lesson, body.width)
            height = body.height - height_of([name, *further], GAP) - GAP
            if height_of([setter.row(row, body.width) for row in rows], GAP) <= height:
                return [name, *_with_room(setter, rows, body.width, height), *further]
        setter = _flowing(lesson, answered=False)
        tasks = _one_below_another(setter, rows, self._layout)
        return [name, *tasks, *_further(setter, lesson, body.width)]

    def pages(self, names: Sequence[str] = ()) -> list[Page]:
        layout, style = self._layout, self._lesson.style
        question, box = layout.body.top(NAME_HEIGHT - 1)[0].left(layout.body.width * 0.52, 4)
        shapes: list[Shape] = []
        if has_columns(layout):
            text = self._lesson.script.question
            shapes.append(style.type.label(text, question, 12, "italic", align="left"))
        else:
            box = box._replace(x=question.x, width=layout.body.width)
        named = Group([*shapes, *name_line(style, box, "".join(names))], scale=layout.zoom)
        first, *others = self._pages
        return [first._replace(shapes=[Group(first.shapes, repeated=True), named]), *others]


def answer_pages(lesson: Lesson, paper: Paper) -> list[Page]:
    layout, script, say = lesson.layout(paper, "answers"), lesson.script, lesson.style.words("unit")
    rows, width = rows_of(script.tasks("sheet")), layout.body.width
    exits = [[(Task(say("exit"), script.lines("exit")), "")]] if script.lines("exit") else []
    setter = Setter(lesson.style, USUAL_SIZE, answered=True)
    for size, scale in ANSWER_SETTINGS if has_columns(layout) else ():
        setter = replace(setter, size=size, picture_scale=scale)
        strips = [setter.row(row, width) for row in rows] + _further(setter, lesson, width)
        strips += [replace(setter, picture_scale=scale * 0.8).row(row, width) for row in exits]
        if height_of(strips, GAP) <= layout.body.height:
            return dealt(layout, strips, GAP)
    setter = _flowing(lesson, answered=True)
    strips = [*_one_below_another(setter, rows, layout), *_further(setter, lesson, width)]
    return dealt(layout, [*strips, *_one_below_another(setter, exits, layout)], GAP)


class ExitSlips:
    """Strips to cut apart, as many to a page as leave room to write."""

    def __init__(self, lesson: Lesson, paper: Paper) -> None:
        self._lesson, self._layout = lesson, lesson.layout(paper, "exit")
        room = self._layout.full_body
        row = [(Task("", lesson.script.lines("exit")), "")]
        large = lesson.style.large_print
        setter = Setter(
            lesson.style, LARGE_SIZE if large else 12, picture_scale=1.5 if large else 1
        )
        title = f"{lesson.label}: {lesson.style.words('unit')('exit')}"
        self._heading = setter.heading(title, "", room.width)
        self._name_below = not has_columns(self._layout)
        self._top = self._heading.height + (NAME_HEIGHT + 2 if self._name_below else 0) + 2
        self._question = setter.row(row, room.width)
        self.per_page = int(room.height / (self._top + self._question.height + 2 * SLIP_PAD))
        if not self.per_page:
            raise BoardpressError(Message("paragraph-too-long", title=title))
        height = room.height / self.per_page - self._top - 2 * SLIP_PAD
        (self._question,) = _with_room(setter, [row], room.width, height)

    def pages(self, names: Sequence[str] = ()) -> list[Page]:
        style, room = self._lesson.style, self._layout.full_body
        shapes: list[Shape] = []
        for place, strip in enumerate(room.rows(self.per_page, 0)):
            box = strip.inset(0, SLIP_PAD)
            name = box.top(self._top - 3)[0]
            if not self._name_below:
                name = name.left(box.width * 0.52, 4)[1]
            shapes += [
                self._heading.at(box.x, box.y),
                *name_line(style, name, names[place] if place < len(names) else ""),
                Group(self._question.shapes, box.x, box.y + self._top, repeated=True),
            ]
            if place:
                ends = (strip.x, strip.y), (strip.right, strip.y)
                shapes.append(line(*ends, style.colours.quiet, style.lines.fine, (1.5, 1.2)))
        return [self._layout.page(shapes, masthead=False)]
