"""A score sheet to print, or a blank table to type one into."""

from collections.abc import Sequence

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.club.class_list import Child
from generator.club.pairing import in_list_order
from generator.documents.play.scoresheet import NO_NAMES, ScoreSheet
from generator.documents.play.spreadsheet import blank_spreadsheet
from generator.documents.play.table_sheets import class_sheets
from generator.drawing.paper import parse_paper
from generator.drawing.shapes import Box
from generator.jobs.job import PAGE_FORMATS, Job
from generator.jobs.options import Options
from generator.jobs.publication import Files, Publication, check_count, with_warnings
from generator.render.spreadsheet import to_csv, to_xlsx
from generator.score_sheet.codes import Names
from generator.score_sheet.layout import PageLayout

JSON_FORMAT = 1


@with_warnings
def scoresheet(
    options: Options,
    name: str = "",
    *,
    paper: str = "A4",
    pages: int | None = None,
    names: Names = NO_NAMES,
    children: Sequence[Child] = (),
) -> Publication:
    job, size = Job(options), parse_paper(paper).upright
    path = job.path(
        name,
        "named-scoresheets" if children else "scoresheet",
        size,
        (*PAGE_FORMATS, ".xlsx", ".csv"),
    )
    if pages is not None:
        check_count("--pages", pages, limits.SCORE_SHEET_PAGES)
    if children and path.suffix.lower() != ".pdf":
        raise BoardpressError(Message("names-need-pdf"))
    if path.suffix.lower() in (".xlsx", ".csv"):
        rows = blank_spreadsheet(job.edition, job.style.title)
        title = job.titled(job.edition.full_title)
        table = to_csv(rows) if path.suffix.lower() == ".csv" else to_xlsx(rows, title)
        return Publication({path.as_posix(): table}, data={"format": JSON_FORMAT, "pages": []})
    sheet = ScoreSheet(job.edition, job.style, size, names, pages)
    data = {"format": JSON_FORMAT, "pages": [_page_json(sheet, page) for page in sheet.layouts]}
    if children:
        seated = in_list_order([child.name for child in children])
        sheets = class_sheets(job.edition, job.style, size, seated, pages)
        named = [page for each, copies in sheets for page in each.pages() * copies]
        summary = Message(
            "made-named-sheets", pages=len(named), paper=size.name, children=len(children)
        )
        return Publication(job.rendered(named, "scoresheet", path), summary=summary, data=data)
    # Where each page is a file, the first keeps the name that was asked for.
    (_, first), *later = job.rendered(sheet.pages(), "scoresheet", path).items()
    files: Files = {path.as_posix(): first, **dict(later)}
    return Publication(files, summary=Message("as-given", text=size.name), data=data)


def _page_json(sheet: ScoreSheet, layout: PageLayout) -> dict[str, object]:
    def place(box: Box) -> dict[str, float]:
        return {key: round(value, 2) for key, value in sheet.on_paper(box)._asdict().items()}

    return {
        "width": sheet.paper.width,
        "height": sheet.paper.height,
        "boxes": [
            {"ply": part.ply, "part": part.part, **place(part.box), "slots": part.slots}
            for move in layout.moves
            for part in move
        ],
        "ticks": [
            {"question": tick.question, "answer": tick.answer, **place(tick.box)}
            for tick in layout.ticks
        ],
        "fields": [{"field": field, **place(box)} for field, box in layout.fields.items()],
    }
