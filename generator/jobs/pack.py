"""A whole lesson as one PDF."""

from collections.abc import Sequence

from generator.analysis.puzzles import READY_MADE, find_puzzles, ready_puzzles
from generator.base.messages import Message, cached_by_language
from generator.club.class_list import Child
from generator.documents.lessons.classroom import USUAL_CLASS, Classroom
from generator.documents.lessons.equipment import GameLook
from generator.documents.lessons.pack import class_pack
from generator.drawing.paper import parse_paper
from generator.drawing.style import Style
from generator.editions import Edition
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings


def look_of(options: Options) -> GameLook:
    @cached_by_language
    def look() -> tuple[Edition, Style]:
        job = Job(options)
        return job.edition, job.style

    return look


def for_class(what: str, room: Classroom, seed: int | None) -> str:
    """Handout of a file's usual name."""
    words = [f"{what}-for-{room.students}"]
    if room.masters:
        words.append("masters")
    if seed is not None:
        words.append(f"seed-{seed}")
    return "-".join(words)


@with_warnings
def pack(
    options: Options,
    name: str = "",
    *,
    students: int = USUAL_CLASS,
    masters: bool = False,
    paper: str = "A4",
    seed: int | None = None,
    children: Sequence[Child] = (),
    address: str | None = None,
) -> Publication:
    """The seed is the week's number, and gives new puzzles. Without one they take no search."""
    job, size = Job(options), parse_paper(paper)
    room = Classroom(students, children, masters=masters)
    path = job.path(name, for_class("pack", room, seed), size, (".pdf",))
    puzzles = (
        ready_puzzles(job.edition) if seed is None else find_puzzles(job.edition, READY_MADE, seed)
    )
    week = max(1, seed or 1)
    made = class_pack(look_of(options), size, room, puzzles, week=week, address=address)
    summary = Message(
        "made-pack", pages=len(made.pages), cell=f"{made.cell:.1f}", page=made.teachers_page
    )
    return Publication(job.rendered(made.pages, "pack", path), summary=summary)
