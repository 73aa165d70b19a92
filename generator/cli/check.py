"""`boardpress check`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from generator.cli import console, files
from generator.cli.options import (
    CorrectedOption,
    EditionOption,
    EncodingOption,
    GameOption,
    JsonOption,
    Look,
    PaperOption,
)
from generator.cli.sources import STANDARD_INPUT, Sources
from generator.editions import STANDARD
from generator.errors import BoardpressError
from generator.records.referee.verdict import Verdict, judge
from generator.records.referee.writing import JSON_FORMAT, verdict_json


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
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    encoding: EncodingOption = None,
    paper: PaperOption = "A4",
    *,
    look: Look,
) -> None:
    """Replay recorded games: say where each went wrong, which rule, and what was meant.

    The exit status is 0 if no game has an error, 1 if any has, and 2 for a wrong call.

    Example: boardpress check examples/illegal-move.txt --report feedback.pdf
    """
    if not paths and sys.stdin.isatty():
        raise BoardpressError("Name the records to check, or a folder of them.")
    sources = Sources(paths or [STANDARD_INPUT], game, edition, encoding)
    keeper = None
    if report or corrected:
        from generator.cli.reports import Reports

        keeper = Reports(report or [], corrected, look, paper, sources.inputs)
    sound = True

    def verdicts() -> Iterator[Verdict]:
        nonlocal sound
        several = len(sources.files) > 1
        with console.progress("Checking", len(sources.files) if several else None) as advance:
            for done, file in enumerate(sources.files):
                for games, record in enumerate(sources.records(file)):
                    verdict = judge(record, repair=not no_repair)
                    sound &= verdict.sound
                    if keeper:
                        keeper.add(verdict)
                    advance(done if several else games)
                    yield verdict

    (_print_json if as_json else _print_text)(verdicts())
    if keeper:
        files.write(keeper.made(), keeper.inputs, quiet=as_json)
    raise Exit(0 if sound else 1)


def _print_json(verdicts: Iterator[Verdict]) -> None:
    """Game by game, so that memory does not grow with their number."""
    sys.stdout.write(f'{{"format": {JSON_FORMAT}, "games": [')
    for number, verdict in enumerate(verdicts):
        sys.stdout.write(f"{',' * bool(number)}\n{json.dumps(verdict_json(verdict))}")
    sys.stdout.write("\n]}\n")


def _print_text(verdicts: Iterator[Verdict]) -> None:
    from generator.cli.verdicts import verdict_lines
    from generator.documents.reports.report import Tally
    from generator.wording import words

    tally = Tally()
    for verdict in verdicts:
        tally.add(verdict)
        console.say("\n".join(verdict_lines(verdict)) + "\n" * bool(verdict.findings))
    if tally.verdicts.total() > 1:
        console.say("\n" + "\n".join(tally.sentences(words("report"))))
