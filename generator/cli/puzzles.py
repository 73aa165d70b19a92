"""`boardpress puzzles`."""

import json
from typing import Annotated

from typer import Option

from generator import limits
from generator.analysis.puzzles import find_puzzles, puzzles_json, win_in
from generator.cli import console
from generator.cli.files import Files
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
    WidthOption,
)
from generator.documents.play.puzzle_sheet import answer_pages, puzzle_figures, worksheet
from generator.drawing.paper import parse_paper, parse_width
from generator.editions import STANDARD, load_edition
from generator.errors import BoardpressError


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
        Option("--kind", metavar="NAME", help="Only one kind: captured, double, illegal or reach."),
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
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Find puzzles in simulated games, prove them, and print a worksheet with its answers.

    Example: boardpress puzzles --count 4 --win-in 2 --seed 7
    """
    if moves and kind:
        raise BoardpressError("Give --win-in or --kind, not both.")
    job, size = Job(load_edition(game, edition), look, finish), parse_paper(paper).upright
    chosen, style, figure_width = job.edition, job.style, parse_width(width)
    path = job.path(output, f"puzzles-{seed}", None if figures else size)
    with console.progress("Proving puzzles", count) as advance:
        found = find_puzzles(chosen, count, seed, win_in(moves) if moves else kind, advance)
    if as_json:
        console.say(json.dumps(puzzles_json(chosen, found, seed, style.words("puzzles")), indent=1))
    if figures:
        made: Files = {}
        texts = []
        for figure in puzzle_figures(chosen, style, found):
            named = path.with_stem(f"{path.stem}-{figure.name}")
            made |= job.rendered([figure.draw(figure_width)], "puzzle", named)
            texts.append(f"{named.name}\nCaption: {figure.caption}\nAlt text: {figure.alt}\n")
        job.write(
            made
            | {path.with_stem(f"{path.stem}-texts").with_suffix(".txt"): "\n".join(texts).encode()},
            quiet=as_json,
        )
    elif output or not as_json:
        pages = worksheet(chosen, style, size, found) + answer_pages(chosen, style, size, found)
        job.write(
            job.rendered(pages, "puzzles", path),
            f"{len(pages)} × {size.name}, answers last",
            quiet=as_json,
        )
