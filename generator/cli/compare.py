"""`boardpress compare`."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from generator.cli import console, files
from generator.cli.options import (
    CorrectedOption,
    EditionOption,
    EncodingOption,
    GameOption,
    JsonOption,
    Look,
)
from generator.cli.reports import Reports
from generator.cli.sources import Sources
from generator.cli.verdicts import verdict_lines
from generator.editions import STANDARD
from generator.errors import BoardpressError
from generator.records.record import Record, shortened
from generator.records.referee import compare as comparing
from generator.records.referee.writing import JSON_FORMAT, verdict_json
from generator.wording import words

RecordArgument = Annotated[
    Path, Argument(metavar="RECORD", help="One player's sheet.", show_default=False)
]


def compare(
    first: RecordArgument,
    second: RecordArgument,
    as_json: JsonOption = False,
    corrected: CorrectedOption = None,
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    encoding: EncodingOption = None,
) -> None:
    """Line up two players' sheets of one game, and settle where they differ.

    The exit status is 0 if they agree on a legal game, 1 if not, and 2 for a wrong call.

    Example: boardpress compare examples/slips.txt examples/slips-partner.txt
    """
    sources = Sources([first, second], game, edition, encoding)
    if len(sources.files) != 2:
        raise BoardpressError("Give two files, one for each player's sheet, not folders.")
    keeper = Reports([], corrected, Look(), "A4", sources.inputs)
    found = comparing.compare(*(_only_game(sources, file) for file in sources.files))
    names = [str(file) for file in sources.files]
    console.say(
        json.dumps(_json(found, names), indent=1) if as_json else "\n".join(_lines(found, names))
    )
    keeper.add(found.verdict)
    files.write(keeper.made(), keeper.inputs, quiet=as_json)
    raise Exit(1 if found.differences or found.results or not found.verdict.sound else 0)


def _only_game(sources: Sources, file: Path) -> Record:
    record, *more = islice(sources.records(file), 2)
    if more:
        raise BoardpressError(
            f"{file}: holds several games. Put the one to compare in a file of its own."
        )
    return record


def _lines(found: comparing.Comparison, names: list[str]) -> Iterator[str]:
    say = words("report")
    if not found.differences:
        yield say("same")
    for rows, written, right, both_legal in found.differences:
        ones, others = (shortened(" ".join(moves)) or say("nothing") for moves in written)
        row = rows[0] if rows[0] == rows[1] else say("differ-rows", one=rows[0], other=rows[1])
        ruling = (
            say("both-legal" if both_legal else "neither")
            if right is None
            else say("right", sheet=names[right])
        )
        facts = {"first": names[0], "ones": ones, "second": names[1], "others": others}
        yield f"{say('differ', row=row, **facts)} {ruling}"
    if found.results:
        yield say(
            "results-differ", one=shortened(found.results[0]), other=shortened(found.results[1])
        )
    yield f"\n{say('together')}"
    yield from verdict_lines(found.verdict, places=False)


def _json(found: comparing.Comparison, names: list[str]) -> dict[str, object]:
    return {
        "format": JSON_FORMAT,
        "files": names,
        "differences": [difference._asdict() for difference in found.differences],
        "results": found.results,
        "game": verdict_json(found.verdict),
    }
