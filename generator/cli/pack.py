"""`boardpress pack`."""

from typing import Annotated

from typer import Option

from generator.cli.call import Call, output_name
from generator.cli.class_list import ColumnsOption, children_in
from generator.cli.options import (
    EditionOption,
    ForceOption,
    GameArgument,
    Look,
    NamesOption,
    OutputOption,
    PaperOption,
)
from generator.documents.lessons.classroom import USUAL_CLASS
from generator.editions import STANDARD
from generator.jobs import pack as job

StudentsOption = Annotated[
    int, Option("--students", metavar="N", help="How many children there are.")
]
MastersOption = Annotated[
    bool, Option("--masters", help="One of each page, with a table of the copies to make.")
]


def pack(
    game: GameArgument = None,
    students: StudentsOption = USUAL_CLASS,
    masters: MastersOption = False,
    seed: Annotated[
        int | None,
        Option("--seed", metavar="N", help="The week's number, for new puzzles and questions."),
    ] = None,
    names: NamesOption = None,
    columns: ColumnsOption = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    force: ForceOption = False,
    *,
    look: Look,
) -> None:
    """Print a whole lesson as one PDF. Give the largest paper that your printer takes.

    Example: boardpress pack --edition quick --students 28 --theme mono --title "Class 6B"
    """
    call = Call(game, edition, look)
    call.deliver(
        job.pack(
            call.options,
            output_name(output),
            students=students,
            masters=masters,
            paper=paper,
            seed=seed,
            children=children_in(call, names, columns),
        ),
        force=force,
    )
