"""A whole lesson as one PDF."""

from generator.documents.play.pack import USUAL_CLASS, class_pack
from generator.drawing.paper import parse_paper
from generator.messages import Message
from generator.publishing.job import Job
from generator.publishing.options import Options
from generator.publishing.publication import (
    Publication,
    with_warnings,
)


@with_warnings
def pack(
    options: Options,
    name: str = "",
    *,
    students: int = USUAL_CLASS,
    masters: bool = False,
    paper: str = "A4",
) -> Publication:
    job, size = Job(options), parse_paper(paper)
    path = job.path(name, f"pack-for-{students}{'-masters' * masters}", size, (".pdf",))
    pages, cell = class_pack(job.edition, job.style, size, students, masters=masters)
    summary = Message("made-pack", pages=len(pages), cell=f"{cell:.1f}")
    return Publication(job.rendered(pages, "pack", path), summary=summary)
