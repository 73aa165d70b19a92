"""The unit of mathematics: one lesson for a class, the whole unit's masters, or slides."""

from collections.abc import Sequence
from dataclasses import replace

from generator.base.errors import BoardpressError
from generator.base.messages import Message, cached_by_language
from generator.club.class_list import Child
from generator.documents.lessons.classroom import USUAL_CLASS, Classroom
from generator.documents.lessons.slides import LessonSlide
from generator.documents.lessons.unit import Unit
from generator.drawing.paper import parse_paper
from generator.editions import STANDARD
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.pack import for_class, look_of
from generator.jobs.publication import Publication, output_path, with_warnings
from generator.model.registry import GAMES

PLAYED, SECOND = "queens-guard", "hive-queen"
USUAL_EDITION = GAMES[PLAYED].lesson_edition


def _played(options: Options) -> Options:
    return options if options.names_an_edition else replace(options, edition=USUAL_EDITION)


def unit_of(options: Options, seed: int | None = None) -> Unit:
    guard = look_of(_played(options))
    if guard()[0].game_key != PLAYED:
        raise BoardpressError(Message("unit-other-game", edition=USUAL_EDITION))
    hive = look_of(replace(options, game=SECOND, edition=STANDARD))
    return Unit(guard, hive, 1 if seed is None else seed)


@with_warnings
def unit(
    options: Options,
    name: str = "",
    *,
    lesson: int | None = None,
    students: int = USUAL_CLASS,
    masters: bool = False,
    paper: str = "A4",
    seed: int | None = None,
    children: Sequence[Child] = (),
    as_slides: bool = False,
) -> Publication:
    """Without a lesson, it is the overview and one master of every page, or all the slides."""
    job, size, made = Job(_played(options)), parse_paper(paper), unit_of(options, seed)
    room = Classroom(students, children, masters=masters or lesson is None)
    what, title = "unit", job.style.words("unit")("document")
    if lesson is not None:
        chosen = made.lesson(lesson)
        what, title = f"unit-lesson-{lesson}", f"{chosen.label}: {chosen.script.title}"
    if as_slides:
        usual, key = job.usual_name(f"{what}-slides"), "made-slides"
        numbers = made.numbers if lesson is None else [lesson]
        pages = [slide.page for number in numbers for slide in made.slides(number)]
    else:
        usual = job.usual_name(for_class(what, room, seed), size)
        key = "made-unit" if lesson is None else "made-lesson"
        handouts = made.whole(size, room) if lesson is None else made.handouts(lesson, size, room)
        pages = room.bound(handouts)
    # The unit has both games, so only an unusual edition is part of its name.
    path = output_path(name, usual.removeprefix(f"{PLAYED}-{USUAL_EDITION}-"), (".pdf",))
    return Publication(job.rendered(pages, title, path), summary=Message(key, pages=len(pages)))


@cached_by_language
def lessons(options: Options) -> list[str]:
    """Their titles, in order."""
    made = unit_of(options)
    return [made.lesson(number).script.title for number in made.numbers]


@cached_by_language
def slides(options: Options, lesson: int) -> list[LessonSlide]:
    return unit_of(options).slides(lesson)
