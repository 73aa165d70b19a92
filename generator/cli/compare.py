"""`boardpress compare`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from generator.base.errors import BoardpressError
from generator.base.messages import ENGLISH, Message
from generator.cli import console
from generator.cli.call import Call, output_name
from generator.cli.options import (
    BellOption,
    CorrectedOption,
    EditionOption,
    EncodingOption,
    ForceOption,
    GameOption,
    JsonOption,
    LanguageOption,
    Look,
)
from generator.cli.sources import open_record, paths_among, record_paths
from generator.cli.verdicts import verdict_lines
from generator.disk.overwriting import spare_inputs
from generator.editions import STANDARD
from generator.jobs import compare as job
from generator.records.record import shortened
from generator.records.repair.compare import Comparison
from generator.text.wording import words

RecordArgument = Annotated[
    Path, Argument(metavar="RECORD", help="One player's sheet.", show_default=False)
]


def compare(
    first: RecordArgument,
    second: RecordArgument,
    as_json: JsonOption = False,
    corrected: CorrectedOption = None,
    bell: BellOption = False,
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    encoding: EncodingOption = None,
    force: ForceOption = False,
    language: LanguageOption = ENGLISH.code,
) -> None:
    """Line up two players' sheets of one game, and settle where they differ.

    The exit status is 0 if they agree on a legal game, 1 if not, and 2 for a wrong call.

    Example: boardpress compare examples/slips.txt examples/slips-partner.txt
    """
    call, sources = Call(game, edition, Look(language=language)), record_paths([first, second])
    if len(sources) != 2:
        raise BoardpressError(Message("two-files-needed"))
    spare_inputs(filter(None, [corrected]), [*paths_among(sources), *call.inputs.paths])
    one, other = (open_record(call.inputs, path) for path in sources)
    target = output_name(corrected) if corrected else None
    made = job.compare(call.options, one, other, encoding=encoding, bell=bell, corrected=target)
    if as_json:
        console.say(json.dumps(made.data, indent=1))
    else:
        console.say("\n".join(_lines(made.comparison, [one.name, other.name])))
    call.deliver(made, quiet=as_json, force=force)
    raise Exit(0 if made.agreed else 1)


def _lines(found: Comparison, names: list[str]) -> Iterator[str]:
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
    yield f"\n{Message('not-merged') if found.names else say('together')}"
    yield from verdict_lines(found.verdict, places=False)
