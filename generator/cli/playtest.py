"""`boardpress playtest`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from generator import limits
from generator.analysis import playtest as testing
from generator.analysis.analyst import analyst_for
from generator.cli import console, files
from generator.cli.job import Job
from generator.cli.options import (
    EditionOption,
    Finish,
    GameArgument,
    JsonOption,
    Look,
    OutputOption,
    PaperOption,
    SeedOption,
)
from generator.documents.reports.playtest_page import findings_table, pairing_name, playtest_page
from generator.drawing.paper import parse_paper
from generator.editions import STANDARD, Edition, load_edition
from generator.errors import BoardpressError, unknown
from generator.game import Side
from generator.records.referee.writing import clean_record
from generator.wording import Words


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
            help="beginner or lookahead; runner or fighter. Give one or two; without it, "
            "every pairing.",
        ),
    ] = None,
    lesson: Annotated[
        int | None,
        Option(
            "--lesson",
            metavar="ROWS",
            min=1,
            max=10_000,
            help="The rows that fit in a lesson: 40, or 80 turns of Hive Queen.",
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
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Simulate games: how long they last, and whether they are fair. -o adds a page of charts.

    Example: boardpress playtest hive-queen --edition hill --games 600 -o hill.pdf
    """
    job, size = Job(load_edition(game, edition), look, finish), parse_paper(paper).upright
    chosen, say, policies = job.edition, job.style.words("playtest"), policy or []
    for name in policies:
        if name not in (offered := analyst_for(chosen).policies):
            raise BoardpressError(unknown("policy", name, offered))
    if len(policies) > 2:
        raise BoardpressError("A game has two players, so give --policy once or twice.")
    page_path = output and job.path(output, "playtest", size)
    save_path = save and files.output_path(save, job.name("simulated-games"), (".txt",))
    records: list[str] = []
    with console.progress("Playing", games) as advance:

        def each(played: testing.Played) -> None:
            records.append(_record(chosen, played, seed, len(records) + 1) if save else "")
            advance(len(records))

        result = testing.playtest(chosen, games, seed, policies, lesson, each)
    if as_json:
        console.say(json.dumps(testing.playtest_json(chosen, result), indent=1))
    else:
        _print(chosen, result, say)
    made = {save_path: "\n".join(records).encode()} if save_path else {}
    if page_path:
        made |= job.rendered(
            [playtest_page(chosen, job.style, size, result)], "play-test", page_path
        )
    job.write(made, quiet=as_json)


def _record(edition: Edition, played: testing.Played, seed: int, number: int) -> str:
    headers = {side.label: f"simulated {played.policies[side]}" for side in Side}
    headers["Simulation"] = f"seed {seed}, game {number}"
    headers["Result"] = "unfinished" if played.winner is None else f"{played.winner.label} wins"
    moves = [edition.notation.format_move(move) for move in played.moves]
    return clean_record(edition, edition.game.start(played.first), moves, headers)


def _print(edition: Edition, result: testing.Playtest, say: Words) -> None:
    overall = result.overall
    console.say(f"{edition.full_title}. {say('intro', games=overall.games, seed=result.seed)}\n")
    console.say_table(findings_table(result, say))
    console.say()
    for event, mean in overall.per_game.items():
        console.say(
            say(
                "happens",
                event=say(f"event-{event}"),
                mean=f"{mean:.1f}",
                share=f"{overall.in_games[event]:.0%}",
            )
        )
    for found in result.pairings:
        if len(found.wins) == 2:
            (one, ones), (other, others) = found.wins.items()
            console.say(
                say(
                    "wins",
                    pairing=pairing_name(found, say),
                    one=one,
                    ones=ones,
                    other=other,
                    others=others,
                )
            )
