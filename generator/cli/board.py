"""`boardpress board`."""

from enum import StrEnum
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
from generator.jobs import board as job


class Spread(StrEnum):
    ACROSS = "across"
    BESIDE = "beside"


def board(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "",
    tile: Annotated[
        str | None,
        Option("--tile", metavar="SIZE", help="Share the board out among sheets of this size."),
    ] = None,
    spread: Annotated[
        Spread | None,
        Option(
            "--spread",
            help="Two facing pages, each of --paper: the board across both, or beside the rules.",
        ),
    ] = None,
    split: Annotated[
        bool, Option("--split", help="With --spread: two single pages, not one wide one.")
    ] = False,
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Print a board as PDF, SVG or PNG. It is A3 unless you say otherwise.

    Example: boardpress board --tile A4 --theme mono
    """
    call = Call(game, edition, look, finish)
    call.deliver(
        job.board(
            call.options,
            output_name(output),
            paper=paper,
            tile=tile,
            spread=spread and spread.value,
            split=split,
        ),
        force=force,
    )
