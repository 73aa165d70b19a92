"""A whole lesson as one PDF."""

from generator.analysis.puzzles import READY_MADE, find_puzzles, ready_puzzles
from generator.base.files import File
from generator.base.messages import Message
from generator.club.class_list import read_class_list
from generator.documents.play.pack import USUAL_CLASS, class_pack
from generator.drawing.paper import parse_paper
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings


@with_warnings
def pack(
    options: Options,
    name: str = "",
    *,
    students: int = USUAL_CLASS,
    masters: bool = False,
    paper: str = "A4",
    seed: int | None = None,
    class_list: File | None = None,
) -> Publication:
    """Each seed gives new puzzles. Without one they are ready-made, and take no search."""
    job, size = Job(options), parse_paper(paper)
    names = read_class_list(class_list) if class_list else []
    students = len(names) or students
    what = f"pack-for-{students}" + "-masters" * masters + f"-seed-{seed}" * (seed is not None)
    path = job.path(name, what, size, (".pdf",))
    puzzles = (
        ready_puzzles(job.edition) if seed is None else find_puzzles(job.edition, READY_MADE, seed)
    )
    pages, cell = class_pack(
        job.edition, job.style, size, students, puzzles, masters=masters, names=names
    )
    summary = Message("made-pack", pages=len(pages), cell=f"{cell:.1f}")
    return Publication(job.rendered(pages, "pack", path), summary=summary)
