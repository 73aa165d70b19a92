"""`boardpress board`."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from generator.cli import console
from generator.cli.job import Job
from generator.cli.options import (
    EditionOption,
    Finish,
    GameArgument,
    Look,
    OutputOption,
    PaperOption,
)
from generator.documents.play.board import board_page, cell_size
from generator.drawing.paper import Paper, parse_paper
from generator.drawing.shapes import Page
from generator.editions import STANDARD, load_edition
from generator.errors import BoardpressError

ROOMY_CELL = 24.0
"""Below this, an ordinary 19 mm counter covers a cell's name."""


class Spread(StrEnum):
    ACROSS = "across"
    BESIDE = "beside"


def board(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "",
    tile: Annotated[
        str | None,
        Option("--tile", metavar="SIZE", help="Share the board out among sheets of this size."),
    ] = None,
    spread: Annotated[
        Spread | None,
        Option(
            "--spread",
            help="Two facing pages, each of --paper: the board across both, or beside the rules.",
        ),
    ] = None,
    split: Annotated[
        bool, Option("--split", help="With --spread: two single pages, not one wide one.")
    ] = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Print a board as PDF, SVG or PNG. It is A3 unless you say otherwise.

    Example: boardpress board --tile A4 --theme mono
    """
    if (tile and (spread or finish.press)) or (split and not spread):
        raise BoardpressError(
            "--split needs --spread, and --tile goes with neither --spread nor --press."
        )
    job = Job(load_edition(game, edition), look, finish)
    size = parse_paper(paper or ("A4" if spread else "A3"))
    if tile:
        from generator.documents.play.tiles import tiled_board

        sheet = parse_paper(tile)
        path = job.path(output, f"board-{size.name}-on", sheet)
        pages, cell, tiling, _ = tiled_board(job.edition, job.style, size, sheet)
        where = f"{tiling.sheets} × {sheet.name}"
    elif spread:
        path = job.path(output, f"spread-{spread}{'-split' * split}", size)
        pages, cell = _spread(job, size, spread, split)
        where = f"2 × {size.name}"
    else:
        path = job.path(output, "board", size)
        pages, cell = (
            [board_page(job.edition, job.style, size)],
            cell_size(job.edition, job.style, size),
        )
        where = size.name
    job.write(job.rendered(pages, "board", path), f"{where}, cells {cell:.1f} mm across")
    if cell < ROOMY_CELL and not (tile or spread or finish.press):
        console.say(
            "That is small for ordinary counters. Use `boardpress pieces`, "
            "or a larger --paper with --tile."
        )


def _spread(job: Job, trim: Paper, layout: Spread, split: bool) -> tuple[list[Page], float]:
    from generator.documents.magazine import spread

    page, cell = (spread.across if layout is Spread.ACROSS else spread.beside)(
        job.edition, job.style, trim
    )
    return spread.halves(page) if split else [page], cell
