"""`boardpress club`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.cli import console
from generator.cli.call import Call, output_name
from generator.cli.class_list import ColumnsOption, children_in
from generator.cli.options import (
    BellOption,
    EditionOption,
    ForceOption,
    GameOption,
    Look,
    OutputOption,
    PaperOption,
)
from generator.cli.parallel import in_parallel
from generator.cli.sources import open_record, record_paths
from generator.editions import STANDARD
from generator.jobs import club as job
from generator.text.wording import words


def club(
    names: Annotated[
        Path, Argument(metavar="LIST", help="The class list: text, CSV or a workbook.")
    ],
    rounds: Annotated[
        list[Path] | None,
        Argument(
            metavar="[ROUND...]",
            help="Each earlier round's folder of records or pictures, in order.",
            show_default=False,
        ),
    ] = None,
    absent: Annotated[
        list[str] | None,
        Option("--absent", metavar="NAME", help="Leave a child out of this round. Repeatable."),
    ] = None,
    final: Annotated[bool, Option("--final", help="Print certificates instead.")] = False,
    as_json: Annotated[
        bool, Option("--json", help="Print one JSON object, and write files only with -o.")
    ] = False,
    columns: ColumnsOption = None,
    bell: BellOption = False,
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    force: ForceOption = False,
    *,
    look: Look,
) -> None:
    """Run a club: print the standings, the next round's pairings and named score sheets.

    Example: boardpress club docs/club/class.csv docs/club/round-1 --edition quick
    """
    call = Call(game, edition, look)
    for folder, times in Counter(path.resolve() for path in rounds or ()).items():
        if times > 1:
            raise BoardpressError(Message("club-round-twice", file=folder.name))
    sources = [record_paths([folder]) for folder in rounds or ()]
    opened = ((open_record(call.inputs, source) for source in each) for each in sources)
    made = job.club(
        call.options,
        None if as_json and output is None else output_name(output),
        children=children_in(call, names, columns, quiet=as_json),
        rounds=(
            job.judged_round(call.options, files, bell=bell, workers=in_parallel)
            for files in opened
        ),
        absent=absent or (),
        final=final,
        paper=paper,
    )
    if not as_json:
        _show(made)
    call.deliver(made, quiet=as_json, force=force)
    if as_json:
        console.say(json.dumps(made.data))


def _show(meeting: job.Meeting) -> None:
    say = words("club")
    width = max(len(player.name) for _, player in meeting.standings)
    if meeting.rounds:
        console.say(say("standings", round=meeting.rounds))
        for place, player in meeting.standings:
            console.say(f"{place:>4}  {player.name:<{width}}  {player.score}")
        console.say("")
    if meeting.paired.tables:
        console.say(say("round", round=meeting.rounds + 1))
        for table, black, white in [("", say("black"), say("white")), *meeting.paired.tables]:
            console.say(f"{table:>4}  {black:<{width}}  {white}")
        if meeting.paired.bye:
            console.say(say("bye", name=meeting.paired.bye))
        console.say("")
