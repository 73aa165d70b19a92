"""A score sheet to print, or a blank table to type one into."""

from generator.documents.play.scoresheet import blank_spreadsheet, scoresheet_page
from generator.drawing.paper import parse_paper
from generator.messages import Message
from generator.publishing.job import PAGE_FORMATS, Job
from generator.publishing.options import Options
from generator.publishing.publication import (
    Publication,
    with_warnings,
)
from generator.render.spreadsheet import to_csv, to_xlsx


@with_warnings
def scoresheet(options: Options, name: str = "", *, paper: str = "A4") -> Publication:
    job, size = Job(options), parse_paper(paper).upright
    path = job.path(name, "scoresheet", size, (*PAGE_FORMATS, ".xlsx", ".csv"))
    if path.suffix.lower() == ".xlsx":
        workbook = to_xlsx(blank_spreadsheet(job.edition), job.edition.full_title)
        return Publication({path.as_posix(): workbook})
    if path.suffix.lower() == ".csv":
        return Publication({path.as_posix(): to_csv(blank_spreadsheet(job.edition))})
    page = scoresheet_page(job.edition, job.style, size)
    summary = Message("as-given", text=size.name)
    return Publication(job.rendered([page], "scoresheet", path), summary=summary)
