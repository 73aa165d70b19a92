"""`boardpress pieces`."""

from typing import Annotated

from typer import Option

from generator import limits
from generator.cli.job import Job
from generator.cli.options import (
    EditionOption,
    Finish,
    GameArgument,
    Look,
    OutputOption,
    PaperOption,
)
from generator.documents.play.board import cell_size
from generator.documents.play.pieces import piece_sheet
from generator.drawing.paper import parse_paper
from generator.editions import STANDARD, load_edition


def pieces(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    board_paper: Annotated[
        str,
        Option("--board-paper", metavar="SIZE", help="The size of the board that they are for."),
    ] = "A3",
    sets: Annotated[
        int | None,
        Option(
            "--sets",
            metavar="N",
            min=1,
            max=limits.STUDENTS,
            help="At least this many. Without it, one full sheet.",
        ),
    ] = None,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Print counters to cut out, sized to the board.

    Example: boardpress pieces hive-queen --sets 14
    """
    job, size = Job(load_edition(game, edition), look, finish), parse_paper(paper).upright
    path = job.path(output, "pieces", size)
    cell = cell_size(job.edition, job.style, parse_paper(board_paper))
    sheet = piece_sheet(job.edition, job.style, size, cell, sets or limits.STUDENTS)
    count = -(-(sets or 1) // sheet.sets)
    note = f"{count} × {size.name}, sets: {count * sheet.sets}, for cells {cell:.1f} mm across"
    job.write(job.rendered([sheet.page] * count, "pieces", path), note)
