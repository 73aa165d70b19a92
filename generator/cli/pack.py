"""`boardpress pack`."""

from typing import Annotated

from typer import Option

from generator.cli.job import Job
from generator.cli.options import EditionOption, GameArgument, Look, OutputOption, PaperOption
from generator.documents.play.pack import USUAL_CLASS, class_pack
from generator.drawing.paper import parse_paper
from generator.editions import STANDARD, load_edition


def pack(
    game: GameArgument = None,
    students: Annotated[
        int, Option("--students", metavar="N", help="How many children there are.")
    ] = USUAL_CLASS,
    masters: Annotated[
        bool, Option("--masters", help="One of each page, with a table of the copies to make.")
    ] = False,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    *,
    look: Look,
) -> None:
    """Print a whole lesson as one PDF. Give the largest paper that your printer takes.

    Example: boardpress pack --students 28 --theme mono --title "Class 6B"
    """
    job, size = Job(load_edition(game, edition), look), parse_paper(paper)
    path = job.path(output, f"pack-for-{students}{'-masters' * masters}", size, (".pdf",))
    pages, cell = class_pack(job.edition, job.style, size, students, masters=masters)
    note = f"{len(pages)} pages, cells {cell:.1f} mm across; page 1 says how to print it"
    job.write(job.rendered(pages, "classroom pack", path), note)
