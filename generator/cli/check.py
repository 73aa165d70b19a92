"""`boardpress check`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message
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
    Look,
    PaperOption,
)
from generator.cli.parallel import in_parallel
from generator.cli.sources import STANDARD_INPUT, open_record, paths_among, record_paths
from generator.cli.verdicts import JsonPrinter, TextPrinter
from generator.disk.overwriting import spare_inputs
from generator.editions import STANDARD
from generator.jobs import check as job
from generator.records.referee.verdict import Verdict


def check(
    paths: Annotated[
        list[Path] | None,
        Argument(
            metavar="PATH...",
            help="Records, folders of them, or - for standard input.",
            show_default=False,
        ),
    ] = None,
    as_json: JsonOption = False,
    report: Annotated[
        list[Path] | None,
        Option("--report", metavar="FILE", help="Also write a .pdf, .html or .csv report."),
    ] = None,
    corrected: CorrectedOption = None,
    no_repair: Annotated[
        bool, Option("--no-repair", help="Stop at each game's first error.")
    ] = False,
    bell: BellOption = False,
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    encoding: EncodingOption = None,
    paper: PaperOption = "A4",
    force: ForceOption = False,
    *,
    look: Look,
) -> None:
    """Replay recorded games: say where each went wrong, which rule, and what was meant.

    The exit status is 0 if no game has an error, 1 if any has, and 2 for a wrong call.

    Example: boardpress check examples/illegal-move.txt --report feedback.pdf
    """
    call = Call(game, edition, look)
    if not paths and sys.stdin.isatty():
        raise BoardpressError(Message("no-records-named"))
    outputs = [*(report or ()), *filter(None, [corrected])]
    sources = record_paths(paths or [STANDARD_INPUT], outputs)
    spare_inputs(outputs, [*paths_among(sources), *call.inputs.paths])
    printer = JsonPrinter() if as_json else TextPrinter()
    several, opened = len(sources) > 1, 0
    with console.progress(
        Message("progress-checking"), len(sources) if several else None
    ) as advance:

        def each(verdict: Verdict) -> None:
            printer.add(verdict)
            advance(opened if several else printer.games)

        def files() -> Iterator[File | Unopened]:
            nonlocal opened
            for opened, source in enumerate(sources):  # noqa: B007
                yield open_record(call.inputs, source)

        made = job.check(
            call.options,
            files(),
            each,
            encoding=encoding,
            bell=bell,
            repair=not no_repair,
            reports=[output_name(path) for path in report or ()],
            corrected=output_name(corrected) if corrected else None,
            paper=paper,
            workers=in_parallel,
        )
    printer.finish()
    call.deliver(made, quiet=as_json, force=force)
    raise Exit(0 if made.sound else 1)
