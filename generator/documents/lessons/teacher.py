"""The unit's pages for adults: each lesson's plan, and the overview."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from generator.art.marks import badge
from generator.documents.lessons.blocks import Minutes
from generator.documents.lessons.paging import Lesson, dealt, has_columns, height_of
from generator.documents.lessons.script import Line, Script, Task
from generator.documents.lessons.setting import GUTTER, Setter, inserts, side_by_side
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page, Shape, line
from generator.drawing.type import Run, stacked

SIZES = (11.4, 11.0, 10.6, 10.2, 9.8, 9.4, 9.0, 8.6)
FLOWING_SIZE = 10.0
GAP, PAD = 3.0, 2.5
SUMMARY = ("objective", "mathematics", "evidence")
"""The parts of a lesson that the overview shows."""


def _fitted(layout: Layout, strips_of: Callable[[Setter], list[Page]]) -> list[Page]:
    """On one page in the largest type that fits, or else on as many as it takes."""
    setter = Setter(layout.style, SIZES[0], answered=True)
    for size in SIZES if has_columns(layout) else ():
        strips = strips_of(replace(setter, size=size))
        if height_of(strips, GAP) <= layout.body.height:
            return dealt(layout, strips, GAP)
    return dealt(layout, strips_of(replace(setter, size=layout.style.legible(FLOWING_SIZE))), GAP)


def _headed(setter: Setter, title: str, pieces: Sequence[Page], width: float) -> list[Page]:
    """The heading stays with the first piece."""
    if not pieces:
        return []
    style, words = setter.style, setter.heading(title, "", width)
    rule = line((0.2, words.height), (width - 0.2, words.height), style.colours.accent, 0.3)
    heading = Page(width, words.height + 0.2, [*words.shapes, rule])
    return [stacked([heading, pieces[0]], setter.gap), *pieces[1:]]


def _across(
    setter: Setter, layout: Layout, sections: Sequence[Callable[[float], list[Page]]]
) -> list[Page]:
    """Side by side where there is room. Each section sets itself to a width."""
    if not has_columns(layout):
        return [piece for section in sections for piece in section(layout.body.width)]
    width = layout.body.columns(len(sections), GUTTER + 1)[0].width
    columns = [stacked(section(width), setter.gap)._replace(width=width) for section in sections]
    return [side_by_side(columns, GUTTER + 1)]


def _on_a_panel(setter: Setter, lines: Sequence[Line], width: float) -> Page:
    words = setter.column(lines, width - 3 * PAD)
    box = Box(0, 0, width, words.height + 2 * PAD)
    panel = setter.style.panel(box, setter.style.colours.wash, 2)
    return Page(width, box.height, [panel, words.at(1.5 * PAD, PAD)])


def _timed(setter: Setter, lines: Sequence[Line], width: float) -> Iterator[Page]:
    """Each step starts when the one before it ends."""
    style, left, start = setter.style, 3.9 * setter.em, 0
    for each in lines:
        words = setter.words(each.content, width - left)
        shapes: list[Shape] = [words.at(left, 0)]
        for minutes in inserts([each], Minutes):
            box = Box(0, 0, left - 0.6 * setter.em, 1.3 * setter.em)
            span, start = f"{start}–{start + minutes.count}", start + minutes.count
            shapes += [
                style.panel(box, style.colours.wash, box.height / 2),
                style.type.label(span, box, setter.size, "bold"),
            ]
        yield Page(width, words.height, shapes)


def teacher_pages(lesson: Lesson, paper: Paper, printing: Sequence[Line]) -> list[Page]:
    """`printing` says what the file holds, and how to print it."""
    layout, script, say = lesson.layout(paper, "teacher"), lesson.script, lesson.style.words("unit")

    def strips(setter: Setter) -> list[Page]:
        def section(part: str) -> Callable[[float], list[Page]]:
            content = script.lines(part)
            return lambda width: _headed(setter, say(part), [*setter.lines(content, width)], width)

        def starter(width: float) -> list[Page]:
            lines = script.lines("starter")
            asked = Task("", [each for each in lines if not each.answer])
            answers = setter.lines([each for each in lines if each.answer], width)
            pieces = [setter.row([(asked, "")], width), *answers] if lines else []
            return _headed(setter, say("starter"), pieces, width)

        width = layout.body.width
        lead = Run(f"{say('objective')}: ", "display", lesson.style.colours.accent)
        objective = [Line([lead, *each.content]) for each in script.lines("objective")]
        steps = list(_timed(setter, script.lines("plan"), width))
        minutes = sum(each.count for each in inserts(script.lines("plan"), Minutes))
        plan = _headed(setter, say("plan", minutes=minutes), steps, width)
        return [
            _on_a_panel(setter, objective, width),
            *_across(setter, layout, [section("prepare"), starter]),
            *([stacked(plan, setter.gap)] if has_columns(layout) else plan),
            *_across(setter, layout, [section("ask"), section("mistakes")]),
            *_across(setter, layout, [section("support"), section("extension")]),
            _on_a_panel(setter, printing, width),
        ]

    return _fitted(layout, strips)


def _week(setter: Setter, layout: Layout, lesson: Lesson) -> Page:
    """One row of the overview."""
    style, script, width, em = setter.style, lesson.script, layout.body.width, setter.em
    name, *columns = _overview_columns(layout)
    left = 2 * em
    title = setter.heading(script.title, "", name.width - left)
    question = setter.words([Run(script.question, "italic")], name.width - left)
    words = stacked([title, question])
    number = badge(style, str(lesson.number), (0.75 * em, 0.75 * em), 0.75 * em, style.colours.band)
    boxes = [Page(name.width, words.height, [number, words.at(left, 0)])]
    for part, column in zip(SUMMARY, columns, strict=True):
        lines = script.lines(part)
        if not has_columns(layout):
            lead = Run(f"{style.words('unit')(part)}: ", "bold")
            lines = [Line([lead, *each.content]) for each in lines]
        boxes.append(setter.column(lines, column.width))
    row = side_by_side(boxes, GAP) if has_columns(layout) else stacked(boxes, setter.gap)
    rule = line((0, 0), (width, 0), style.colours.rule, style.lines.fine)
    return Page(width, row.height + PAD, [rule, row.at(0, PAD)])


def _overview_columns(layout: Layout) -> list[Box]:
    count = len(SUMMARY) + 1
    return layout.body.columns(count, GAP) if has_columns(layout) else [layout.body] * count


def overview_pages(layout: Layout, script: Script, lessons: Sequence[Lesson]) -> list[Page]:
    """The words before the script's first heading lead into the table, and the rest follow it."""
    say, width = layout.style.words("unit"), layout.body.width
    opening = [each for task in script.tasks("") if not task.title for each in task.lines]

    def strips(setter: Setter) -> list[Page]:
        def section(task: Task) -> Callable[[float], list[Page]]:
            return lambda width: _headed(
                setter, task.title, [*setter.lines(task.lines, width)], width
            )

        weeks = [_week(setter, layout, lesson) for lesson in lessons]
        if has_columns(layout):
            column = _overview_columns(layout)[0].width
            headings = [setter.heading(say(part), "", column) for part in ("week", *SUMMARY)]
            weeks[0] = stacked([side_by_side(headings, GAP), weeks[0]], 1)
        closing = [section(task) for task in script.tasks("") if task.title]
        return [
            _on_a_panel(setter, opening, width),
            *weeks,
            *(_across(setter, layout, closing) if closing else []),
        ]

    return _fitted(layout, strips)
