"""`boardpress pieces`."""

from typing import Annotated

from typer import Option

from generator.base import limits
from generator.cli.call import Call, output_name
from generator.cli.options import (
    EditionOption,
    Finish,
    ForceOption,
    GameArgument,
    Look,
    OutputOption,
    PaperOption,
)
from generator.editions import STANDARD
from generator.jobs import pieces as job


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
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Print counters to cut out, sized to the board.

    Example: boardpress pieces hive-queen --sets 14
    """
    call = Call(game, edition, look, finish)
    call.deliver(
        job.pieces(
            call.options, output_name(output), paper=paper, board_paper=board_paper, sets=sets
        ),
        force=force,
    )
