"""`boardpress rulebook`."""

from typing import Annotated

from typer import Option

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
from generator.jobs import rulebook as job


def rulebook(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    brief: Annotated[bool, Option("--brief", help="The main rules on one page.")] = False,
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Print the rules as PDF, HTML, Markdown, Word, SVG or PNG.

    Example: boardpress rulebook hive-queen --paper Letter
    """
    call = Call(game, edition, look, finish)
    call.deliver(
        job.rulebook(call.options, output_name(output), paper=paper, brief=brief), force=force
    )
