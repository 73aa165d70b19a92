"""`boardpress kit`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from generator.cli.call import Call, output_name
from generator.cli.options import (
    EditionOption,
    Finish,
    ForceOption,
    GameArgument,
    Look,
    PaperOption,
)
from generator.editions import STANDARD
from generator.jobs import kit as job


def kit(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: Annotated[
        Path | None,
        Option(
            "--output",
            "-o",
            metavar="DIR",
            help="The folder to write into. Without it, one in output/.",
        ),
    ] = None,
    paper: PaperOption = "A4",
    column: Annotated[
        str | None,
        Option("--column", metavar="LENGTH", help="Draw every diagram and puzzle this wide."),
    ] = None,
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Make a folder of parts for a magazine: every picture as SVG and PDF, and the text.

    Example: boardpress kit -o kit --press
    """
    call = Call(game, edition, look, finish)
    folder = str(output) if output else output_name(None)
    call.deliver(job.kit(call.options, folder, paper=paper, column=column), force=force)
