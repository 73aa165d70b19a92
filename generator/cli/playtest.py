"""`boardpress playtest`."""

import json
from pathlib import Path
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
)
from generator.cli.parallel import in_parallel
from generator.editions import STANDARD
from generator.jobs import playtest as job

ANALYSTS = usual_analysts()
POLICIES = "; ".join(" or ".join(analyst.policies) for analyst in ANALYSTS.values())
LESSONS = ", ".join(f"{analyst.lesson_rows} in {game}" for game, analyst in ANALYSTS.items())


def playtest(
    game: GameArgument = None,
    games: Annotated[
        int,
        Option(
            "--games", metavar="N", min=1, max=limits.SIMULATED_GAMES, help="How many to simulate."
        ),
    ] = 240,
    seed: SeedOption = 1,
    policy: Annotated[
        list[str] | None,
        Option(
            "--policy",
            metavar="NAME",
            help=f"{POLICIES}. Give one or two; without it, every pairing.",
        ),
    ] = None,
    lesson: Annotated[
        int | None,
        Option(
            "--lesson",
            metavar="ROWS",
            min=1,
            max=10_000,
            help=f"The rows that fit in a lesson: {LESSONS}.",
        ),
    ] = None,
    save: Annotated[
        Path | None,
        Option("--save", metavar="FILE", help="Save the games as records, in one .txt file."),
    ] = None,
    as_json: JsonOption = False,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    force: ForceOption = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Simulate games: how long they last, and whether they are fair. -o adds a page of charts.

    Example: boardpress playtest hive-queen --edition hill --games 600 -o hill.pdf
    """
    call = Call(game, edition, look, finish)
    with console.progress(Message("progress-playing"), games) as advance:
        made = job.playtest(
            call.options,
            output_name(output) if output else None,
            games=games,
            seed=seed,
            policies=policy or (),
            lesson=lesson,
            save=output_name(save) if save else None,
            paper=paper,
            progress=advance,
            workers=in_parallel,
        )
    if as_json:
        console.say(json.dumps(made.data, indent=1))
    else:
        console.say(f"{made.heading}\n")
        console.say_table(made.table)
        console.say("\n".join(["", *made.notes]))
    call.deliver(made, quiet=as_json, force=force)
