"""Counters to cut out."""

import math

from generator.base import limits
from generator.base.messages import Message
from generator.documents.play.board import cell_size
from generator.documents.play.pieces import piece_sheet
from generator.drawing.paper import parse_paper
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, check_count, with_warnings


@with_warnings
def pieces(
    options: Options,
    name: str = "",
    *,
    paper: str = "A4",
    board_paper: str = "A3",
    sets: int | None = None,
) -> Publication:
    """At least this many sets, or else one full sheet."""
    if sets is not None:
        check_count("sets", sets, limits.STUDENTS)
    job, size = Job(options), parse_paper(paper).upright
    path = job.path(name, "pieces", size)
    cell = cell_size(job.edition, job.style, parse_paper(board_paper))
    sheet = piece_sheet(job.edition, job.style, size, cell, sets or limits.STUDENTS)
    count = math.ceil((sets or 1) / sheet.sets)
    summary = Message(
        "made-pieces", count=count, paper=size.name, sets=count * sheet.sets, cell=f"{cell:.1f}"
    )
    return Publication(job.rendered([sheet.page] * count, "pieces", path), summary=summary)
