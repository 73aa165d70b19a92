"""`boardpress scoresheet`."""

import json
from typing import Annotated

from typer import Option

from generator.cli import console
from generator.cli.call import Call, output_name
from generator.cli.class_list import ColumnsOption, children_in
from generator.cli.options import (
    EditionOption,
    Finish,
    ForceOption,
    GameArgument,
    Look,
    NamesOption,
    OutputOption,
    PaperOption,
)
from generator.editions import STANDARD
from generator.jobs import scoresheet as job


def scoresheet(
    game: GameArgument = None,
    names: NamesOption = None,
    columns: ColumnsOption = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    pages: Annotated[
        int | None,
        Option(metavar="N", help="Pages of boxes. Usually 2, or more in large print."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Also say where the boxes are.")] = False,
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Print a score sheet to photograph, or make the blank .xlsx or .csv to type one into.

    Example: boardpress scoresheet -o games.xlsx
    """
    call = Call(game, edition, look, finish)
    children = children_in(call, names, columns, quiet=as_json)
    made = job.scoresheet(
        call.options, output_name(output), paper=paper, pages=pages, children=children
    )
    call.deliver(made, quiet=as_json, force=force)
    if as_json:
        console.say(json.dumps(made.data))
