"""`boardpress scoresheet`."""

from generator.cli.job import PAGE_FORMATS, Job
from generator.cli.options import (
    EditionOption,
    Finish,
    GameArgument,
    Look,
    OutputOption,
    PaperOption,
)
from generator.documents.play.scoresheet import blank_spreadsheet, scoresheet_page
from generator.drawing.paper import parse_paper
from generator.editions import STANDARD, load_edition
from generator.render.spreadsheet import to_csv, to_xlsx


def scoresheet(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Print a score sheet, or make the blank .xlsx or .csv to type one into.

    Example: boardpress scoresheet -o games.xlsx
    """
    job, size = Job(load_edition(game, edition), look, finish), parse_paper(paper).upright
    path = job.path(output, "scoresheet", size, (*PAGE_FORMATS, ".xlsx", ".csv"))
    if path.suffix.lower() == ".xlsx":
        job.write({path: to_xlsx(blank_spreadsheet(job.edition), job.edition.full_title)})
    elif path.suffix.lower() == ".csv":
        job.write({path: to_csv(blank_spreadsheet(job.edition))})
    else:
        job.write(
            job.rendered([scoresheet_page(job.edition, job.style, size)], "score sheet", path),
            size.name,
        )
