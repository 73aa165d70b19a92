"""`boardpress scoresheet`."""

from generator.cli.call import Call, output_name
from generator.cli.options import (
    EditionOption,
    Finish,
    GameArgument,
    Look,
    OutputOption,
    PaperOption,
)
from generator.editions import STANDARD
from generator.publishing import scoresheet as job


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
    call = Call(game, edition, look, finish)
    call.deliver(job.scoresheet(call.options, output_name(output), paper=paper))
