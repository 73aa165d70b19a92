"""A lesson for the projector: each question, and then its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.art import art_for, motifs
from generator.documents.lessons.blocks import Beside, Blank, Boxes, Mark, OnSlide, Picture
from generator.documents.lessons.paging import Lesson
from generator.documents.lessons.script import Line, Task
from generator.documents.lessons.setting import GUTTER, Setter, inserts
from generator.documents.lessons.sheets import rows_of
from generator.drawing.shapes import Box, Group, Page, Path, Shape, rectangle
from generator.drawing.type import Run, stacked
from generator.model.game import Side

SLIDE = Box(0, 0, 192, 108)
SIZES = (20, 18, 16.5, 15, 13.5, 12, 11, 10)
BAND, MARGIN, HERO = 15.0, 6.0, 46.0


class Slide(NamedTuple):
    title: str
    page: Page
    answered: bool


def _spoken(lines: Sequence[Line], answered: bool) -> str:
    """For a screen reader."""

    def said(each: object) -> str:
        match each:
            case Run(text):
                return text
            case Blank(answer):
                return said(answer) if answered else "…"
            case Boxes(entries):
                return ", ".join(map(said, entries))
            case Mark(kind, face):
                return str(
                    face or {"tick": "✓", "cross": "✗", "dot": "●", "ring": "○"}.get(kind, "★")
                )
            case int() | float() | str():
                return str(each)
        return ""

    shown = (line for line in lines if answered or not line.answer)
    return " ".join(" ".join("".join(map(said, line.content)) for line in shown).split())


def _framed(lesson: Lesson, title: str, shapes: Sequence[Shape], alt: str) -> Page:
    style, colours = lesson.style, lesson.style.colours
    band = SLIDE.top(BAND)[0]
    name, label = band.inset(MARGIN, 0).left(band.width * 0.7, 3)
    running = f"{lesson.label}: {lesson.script.title}"
    frame: list[Shape] = [
        Path(rectangle(SLIDE), colours.paper),
        style.panel(band, colours.band),
        style.type.label(title, name, 22, "display", colours.on_band, "left"),
        style.type.label(running, label, 10, "bold", colours.on_band, "right"),
    ]
    return Page(SLIDE.width, SLIDE.height, [*frame, *shapes], alt=f"{title}. {alt}")


def _opening(lesson: Lesson) -> Slide:
    style, colours, script = lesson.style, lesson.style.colours, lesson.script
    emblem, words = SLIDE.inset(14, 22).left(56, 10)
    label, rest = words.top(9)
    title, question = rest.top(24, 3)
    shapes: list[Shape] = [
        style.panel(SLIDE, colours.band),
        motifs.placed(art_for(lesson.edition, style).emblem(), *emblem.centre, emblem.width / 2),
        style.type.label(lesson.label, label, 18, "bold", colours.on_band, "left"),
        style.type.label(script.title, title, 48, "display", colours.on_band, "left"),
        style.type.fitted(script.question, question, 22, "italic", colours.on_band),
    ]
    alt = f"{lesson.label}: {script.title}. {script.question}"
    return Slide(script.title, Page(SLIDE.width, SLIDE.height, shapes, alt=alt), False)


def _slide(
    lesson: Lesson, title: str, lines: Sequence[Line], picture: Picture | None, answered: bool
) -> Slide:
    setter = Setter(lesson.style, SIZES[0], answered, more_lines=None, picture_scale=1.4)
    room = SLIDE.top(BAND)[1].inset(MARGIN, MARGIN - 1)
    shapes: list[Shape] = []
    if picture is None and not inserts(lines, Picture) and not inserts(lines, Boxes):
        room, place = room.left(room.width - HERO - GUTTER, GUTTER)
        hero = art_for(lesson.edition, lesson.style).hero(Side(lesson.number % 2))
        shapes.append(motifs.placed(hero, *place.centre, HERO / 2))
    elif picture:
        drawn = setter.within(picture, room._replace(width=room.width * 0.46))
        if drawn.height < room.height / 2:
            drawn = setter.within(picture, room._replace(height=room.height * 0.52))
            place, room = room.foot(drawn.height, 2)
        else:
            room, place = room.left(room.width - drawn.width - GUTTER, GUTTER)
        shapes.append(drawn.centred(place))
    for size in SIZES:
        setter = replace(setter, size=size)
        words = stacked(list(setter.lines(lines, room.width)), 1.5 * setter.gap)
        if words.height <= room.height:
            break
    scale = min(1.0, room.height / max(words.height, 1))
    shapes.append(Group(words.shapes, room.x, room.centre[1] - words.height * scale / 2, scale))
    return Slide(title, _framed(lesson, title, shapes, _spoken(lines, answered)), answered)


def _asked_and_answered(
    lesson: Lesson, title: str, lines: Sequence[Line], beside: Sequence[Beside]
) -> Iterator[Slide]:
    wanted: list[OnSlide | Beside] = [*inserts(lines, OnSlide), *beside]
    picture = wanted[0].picture if wanted else None
    if lines:
        yield _slide(lesson, title, lines, picture, False)
    asks = any(isinstance(each, Blank | Boxes) for line in lines for each in line.content)
    if asks or any(line.answer for line in lines):
        yield _slide(lesson, title, lines, picture, True)


def lesson_slides(lesson: Lesson, rungs: Sequence[Task]) -> list[Slide]:
    script, say = lesson.script, lesson.style.words("unit")

    def part(name: str) -> Iterator[Slide]:
        lines = script.lines(name)
        return _asked_and_answered(lesson, say(name), lines, inserts(lines, Beside))

    slides = [_opening(lesson), *part("starter")]
    for rung in rungs:
        words = [line for line in rung.lines if not inserts([line], Picture)]
        picture = next(iter(inserts(rung.lines, Picture)), None)
        slides.append(_slide(lesson, rung.title, words, picture, False))
    for row in rows_of(script.tasks("sheet")):
        beside = inserts(row[0][0].lines, Beside)
        for task, number in row:
            title = f"{number}. {task.title}" if task.title else script.title
            slides += _asked_and_answered(lesson, title, task.lines, beside)
    return [*slides, *part("further"), *part("exit")]
