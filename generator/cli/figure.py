"""`boardpress figure`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.cli.call import Call, output_name
from generator.cli.options import (
    EditionOption,
    EncodingOption,
    Finish,
    ForceOption,
    GameOption,
    Look,
    OutputOption,
    WidthOption,
)
from generator.cli.sources import open_record, record_paths
from generator.documents.reports.graph import View
from generator.editions import STANDARD
from generator.jobs import figure as job

MARKS = "Marks"


def figure(
    record: Annotated[
        Path | None,
        Argument(metavar="RECORD", help="Draw a moment of this game.", show_default=False),
    ] = None,
    after: Annotated[
        int | None,
        Option(
            "--after", metavar="N", min=0, help="After this many single moves. Without it, the end."
        ),
    ] = None,
    number: Annotated[
        int,
        Option("--number", metavar="N", min=1, max=10**6, help="Which game, in a file of several."),
    ] = 1,
    position: Annotated[
        str | None, Option("--position", metavar="TEXT", help="Draw this position instead.")
    ] = None,
    graph: Annotated[
        bool,
        Option("--graph", help="Draw who was winning instead. With -o NAME.csv, its numbers."),
    ] = False,
    steps: Annotated[
        bool, Option("--steps", help="Draw the graph of each side's steps to go.")
    ] = False,
    width: WidthOption = "85mm",
    output: OutputOption = None,
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    encoding: EncodingOption = None,
    moves: Annotated[
        str,
        Option(
            "--moves",
            metavar="TEXT",
            help="Arrows for these moves, numbered if there are several.",
            rich_help_panel=MARKS,
        ),
    ] = "",
    following: Annotated[
        int,
        Option(
            "--next",
            metavar="N",
            min=0,
            help="Arrows for the record's next N moves.",
            rich_help_panel=MARKS,
        ),
    ] = 0,
    forbidden: Annotated[
        str,
        Option(
            "--forbidden",
            metavar="TEXT",
            help="Crosses for these illegal moves.",
            rich_help_panel=MARKS,
        ),
    ] = "",
    dots: Annotated[
        str,
        Option(
            "--dots",
            metavar="CELL|ROLL",
            help="Dots where this piece, or this roll, can go.",
            rich_help_panel=MARKS,
        ),
    ] = "",
    mark: Annotated[
        str, Option("--mark", metavar="CELLS", help="Ring these cells.", rich_help_panel=MARKS)
    ] = "",
    no_captures: Annotated[
        bool,
        Option("--no-captures", help="Do not highlight captured pieces.", rich_help_panel=MARKS),
    ] = False,
    crop: Annotated[
        str,
        Option(
            "--crop",
            metavar="PART",
            help="T+2 is the throne and two rings; a1:e4 is a box.",
            rich_help_panel=MARKS,
        ),
    ] = "",
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Draw a position, a moment of a game or its graph at an exact width, with its alt text.

    Example: boardpress figure examples/whole-game.txt --after 40 --next 3 -o figure.svg
    """
    if (
        (record and position)
        or (moves and following)
        or (not record and (after is not None or following))
    ):
        raise BoardpressError(Message("record-or-position"))
    call = Call(game, edition, look, finish)
    subject: job.Excerpt | str | None = position
    if record:
        file = open_record(call.inputs, record_paths([record])[0])
        subject = job.Excerpt(
            record=file, number=number, after=after, following=following, encoding=encoding
        )
    marks = job.Marks(
        moves=moves,
        forbidden=forbidden,
        dots=dots,
        ringed=mark,
        captures=not no_captures,
        crop=crop,
    )
    name = output_name(output)
    if not (graph or steps):
        made = job.figure(call.options, name, of=subject, marks=marks, width=width)
    elif isinstance(subject, job.Excerpt) and marks == job.NO_MARKS and not following:
        view: View = "steps" if steps else "chances"
        made = job.graph(call.options, name, of=subject, view=view, width=width)
    else:
        raise BoardpressError(Message("graph-needs-record"))
    call.deliver(made, force=force)
