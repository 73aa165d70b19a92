"""The unit's pages for adults: each lesson's plan, and the overview."""

from collections.abc import Sequence

from generator.documents.lessons.blocks import Activity, LessonPassage, Minutes, Script
from generator.documents.lessons.paging import GAP, Lesson, across, for_adults, has_columns
from generator.documents.lessons.setting import GUTTER, LessonSetter, side_by_side
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Page, line
from generator.drawing.type import Run, stacked

SUMMARY = ("objective", "mathematics", "evidence")
"""The parts of a lesson that the overview shows."""


def _on_a_panel(setter: LessonSetter, layout: Layout, activity: Activity) -> list[Page]:
    words = setter.activity(activity, layout.body.width - 8)
    return [setter.panel(words, 4, setter.style.colours.wash)] if activity.passages else []


def teacher_pages(lesson: Lesson, paper: Paper, printing: Script) -> list[Page]:
    """`printing` says what the file holds, and how to print it."""
    layout, script = lesson.layout(paper, "teacher"), lesson.script
    minutes = max((each.end for each in script.whole("plan").holds(Minutes)), default=0)

    def part(name: str) -> Activity:
        return script.whole(name, lesson.say(name, minutes=minutes))

    prepare = part("prepare")
    prepare.passages.extend(printing.whole("").passages)

    def strips(setter: LessonSetter) -> list[Page]:
        objective = setter.led_by(lesson.say("objective"), part("objective"))
        rows = [
            [prepare, part("starter")],
            [part("plan")],
            [part("ask"), part("mistakes")],
            [part("support"), part("extension")],
        ]
        below = [strip for row in rows for strip in across(setter, layout, *row)]
        return _on_a_panel(setter, layout, objective) + below

    return for_adults(layout, strips)


def _week(setter: LessonSetter, layout: Layout, lesson: Lesson) -> list[Page]:
    """One row of the overview."""
    script, width = lesson.script, layout.body.width
    name = Activity(script.title, [LessonPassage([Run(script.question, "italic")])], lesson.number)
    if not has_columns(layout):
        for part in SUMMARY:
            name.passages.extend(setter.led_by(lesson.say(part), script.whole(part)).passages)
        return across(setter, layout, name)
    column = layout.body.columns(len(SUMMARY) + 1, GUTTER)[0].width
    boxes = [name, *map(script.whole, SUMMARY)]
    row = side_by_side([setter.activity(box, column) for box in boxes])
    y = row.height + GAP
    rule = line((0, y), (width, y), layout.style.colours.rule, layout.style.lines.fine)
    return [Page(width, y, [*row.shapes, rule])]


def overview_pages(layout: Layout, script: Script, lessons: Sequence[Lesson]) -> list[Page]:
    """The words before the script's first heading lead into the table, and the rest follow it."""
    say, activities = layout.style.words("unit"), script.activities("")
    opening = [each for activity in activities if not activity.title for each in activity.passages]
    closing = [each._replace(number=0) for each in activities if each.title]

    def strips(setter: LessonSetter) -> list[Page]:
        column = layout.body.columns(len(SUMMARY) + 1, GUTTER)[0].width
        headings = [setter.heading(say(part), column) for part in ("week", *SUMMARY)]
        level = max(heading.height for heading in headings)
        lowered = [stacked([Page(0, level - each.height, []), each]) for each in headings]
        return [
            *_on_a_panel(setter, layout, Activity("", opening)),
            *([side_by_side(lowered)] if has_columns(layout) else []),
            *(strip for lesson in lessons for strip in _week(setter, layout, lesson)),
            *across(setter, layout, *closing),
        ]

    return for_adults(layout, strips)
