"""`boardpress puzzles`."""

import json
from typing import Annotated

from typer import Option

from generator.analysis.analyst import usual_analysts
from generator.base import limits
from generator.base.messages import Message
from generator.cli import console
from generator.cli.call import Call, output_name
from generator.cli.options import (
    EditionOption,
    Finish,
    ForceOption,
    GameArgument,
    JsonOption,
    Look,
    OutputOption,
    PaperOption,
    SeedOption,
    WidthOption,
)
from generator.cli.parallel import in_parallel
from generator.editions import STANDARD
from generator.jobs import puzzles as job

KINDS = ", ".join(sorted({kind for analyst in usual_analysts().values() for kind in analyst.kinds}))


def puzzles(
    game: GameArgument = None,
    count: Annotated[
        int, Option("--count", metavar="N", min=1, max=limits.PUZZLES, help="How many puzzles.")
    ] = 12,
    moves: Annotated[
        int | None,
        Option(
            "--win-in", metavar="K", min=1, help="Only forced wins in K of the solver's own moves."
        ),
    ] = None,
    kind: Annotated[
        str | None,
        Option("--kind", metavar="NAME", help=f"Only one kind: {KINDS}."),
    ] = None,
    level: Annotated[
        int | None,
        Option("--level", metavar="N", help="Only one level, from 1 (very few pieces) to 3."),
    ] = None,
    seed: SeedOption = 1,
    as_json: JsonOption = False,
    figures: Annotated[
        bool,
        Option(
            "--figures",
            help="A file for each puzzle and answer, named after -o, instead of a worksheet.",
        ),
    ] = False,
    width: WidthOption = "85mm",
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Find puzzles in simulated games, prove them, and print a worksheet with its answers.

    Example: boardpress puzzles --count 4 --win-in 2 --seed 7
    """
    call = Call(game, edition, look, finish)
    only_data = as_json and not (output or figures)
    with console.progress(Message("progress-proving"), count) as advance:
        made = job.puzzles(
            call.options,
            None if only_data else output_name(output),
            count=count,
            moves=moves,
            kind=kind,
            level=level,
            seed=seed,
            figures=figures,
            width=width,
            paper=paper,
            progress=advance,
            workers=in_parallel,
        )
    if as_json:
        console.say(json.dumps(made.data, indent=1))
    call.deliver(made, quiet=as_json, force=force)
