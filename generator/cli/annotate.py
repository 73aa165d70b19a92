"""`boardpress annotate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.cli.call import Call, output_name
from generator.cli.options import (
    BellOption,
    EditionOption,
    EncodingOption,
    Finish,
    ForceOption,
    GameOption,
    Look,
    OutputOption,
    PaperOption,
)
from generator.cli.sources import open_record, record_paths
from generator.editions import STANDARD
from generator.jobs import annotate as job


def annotate(
    record: Annotated[
        Path,
        Argument(metavar="RECORD", help="A game, perhaps with marks, {remarks} and {diagram}s."),
    ],
    output: OutputOption = None,
    number: Annotated[
        int, Option("--number", metavar="N", help="Which game, in a file of several.")
    ] = 1,
    viewer: Annotated[
        bool, Option("--viewer", help="A small web page that steps through the game, to embed.")
    ] = False,
    auto: Annotated[
        bool, Option("--auto", help="Add three diagrams that the computer chooses and explains.")
    ] = False,
    no_graph: Annotated[
        bool, Option("--no-graph", help="Leave out the graph of who is winning.")
    ] = False,
    bell: BellOption = False,
    paper: PaperOption = "A4",
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    encoding: EncodingOption = None,
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Set an annotated game for a games column, as PDF, Word or HTML.

    Example: boardpress annotate examples/whole-game.txt -o game.pdf
    """
    call = Call(game, edition, look, finish)
    made = job.annotate(
        call.options,
        open_record(call.inputs, record_paths([record])[0]),
        output_name(output),
        number=number,
        paper=paper,
        viewer=viewer,
        auto=auto,
        graph=not no_graph,
        bell=bell,
        encoding=encoding,
    )
    call.deliver(made, force=force)
