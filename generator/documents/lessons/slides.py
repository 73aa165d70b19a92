"""A lesson for the projector: each question, and then its answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.art import art_for, motifs
from generator.documents.lessons.blocks import (
    Activity,
    AnswerBox,
    Illustration,
    LessonPassage,
    TableRow,
)
from generator.documents.lessons.paging import Lesson
from generator.documents.lessons.setting import GUTTER, LessonSetter
from generator.drawing.shapes import Box, Group, Page, Path, Shape, rectangle
from generator.drawing.type import Run, stacked
from generator.model.game import Side

SLIDE = Box(0, 0, 192, 108)
SIZES = (20, 18, 16.5, 15, 13.5, 12, 11, 10)
BAND, MARGIN, HERO = 15.0, 6.0, 46.0


class LessonSlide(NamedTuple):
    title: str
    page: Page
    answered: bool


def _spoken(each: object, answered: bool) -> str:
    """For a screen reader."""
    match each:
        case LessonPassage(content, is_answer) if answered or not is_answer:
            return " ".join("".join(_spoken(inner, answered) for inner in content).split())
        case Run(text):
            return text
        case AnswerBox(answer):
            return str(answer) if answered else "…"
        case TableRow(entries):
            return ", ".join(_spoken(entry, answered) for entry in entries)
    return str(each) if isinstance(each, int | float | str) else ""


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


def _opening(lesson: Lesson) -> LessonSlide:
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
    return LessonSlide(script.title, Page(SLIDE.width, SLIDE.height, shapes, alt=alt), False)


def _slide(
    lesson: Lesson, title: str, shown: Activity, picture: Illustration | None, answered: bool
) -> LessonSlide:
    room = SLIDE.top(BAND)[1].inset(MARGIN, MARGIN - 1)
    shapes: list[Shape] = []
    if picture:
        large = LessonSetter(lesson.style, 2 * SIZES[0], answered)
        drawn = large.picture(picture, 0.46 * room.width, room.height)
        room, place = room.left(room.width - drawn.width - GUTTER, GUTTER)
        shapes.append(drawn.centred(place))
    elif not shown.holds(Illustration) and not shown.holds(TableRow):
        room, place = room.left(room.width - HERO - GUTTER, GUTTER)
        hero = art_for(lesson.edition, lesson.style).hero(Side(lesson.number % 2))
        shapes.append(motifs.placed(hero, *place.centre, HERO / 2))
    for size in SIZES:
        setter = LessonSetter(lesson.style, size, answered, more_lines=None)
        words = stacked(setter.strips(Activity("", shown.passages), room.width), 1.5 * setter.gap)
        if words.height <= room.height:
            break
    scale = min(1.0, room.height / max(words.height, 1))
    shapes.append(Group(words.shapes, room.x, room.centre[1] - words.height * scale / 2, scale))
    alt = " ".join(_spoken(each, answered) for each in shown.passages).strip()
    return LessonSlide(title, _framed(lesson, title, shapes, alt), answered)


def _questions(activity: Activity) -> Iterator[Activity]:
    """Each one ends with its worked answer."""
    passages: list[LessonPassage] = []
    for passage in activity.passages:
        if passages and passages[-1].is_answer and not passage.is_answer:
            yield Activity("", passages)
            passages = []
        passages.append(passage)
    if passages:
        yield Activity("", passages)


def lesson_slides(lesson: Lesson, rungs: Sequence[Activity]) -> list[LessonSlide]:
    starter, further, last = (
        lesson.script.whole(part, lesson.say(part)) for part in ("starter", "further", "exit")
    )
    slides = [_opening(lesson)]
    rungs = [rung._replace(number=0) for rung in rungs]
    for activity in (starter, *rungs, *lesson.script.activities("sheet"), further, last):
        title = f"{activity.number}. {activity.title}" if activity.number else activity.title
        title, picture = title or lesson.script.title, activity.side_picture
        for question in _questions(activity):
            slides.append(_slide(lesson, title, question, picture, False))
            blanks = [*question.holds(AnswerBox), *question.holds(TableRow)]
            if blanks or question.passages[-1].is_answer:
                slides.append(_slide(lesson, title, question, picture, True))
    return slides
