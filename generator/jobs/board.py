"""A board: on one sheet, on several, or across a magazine's two pages."""

from generator.base.errors import BoardpressError, unknown
from generator.base.messages import Message
from generator.documents.play.board import board_page, cell_size
from generator.drawing.paper import Paper, parse_paper
from generator.drawing.shapes import Page
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings

ROOMY_CELL = 24.0
"""Below this, an ordinary 19 mm counter covers a cell's name."""
SPREADS = ("across", "beside")


@with_warnings
def board(
    options: Options,
    name: str = "",
    *,
    paper: str = "",
    tile: str | None = None,
    spread: str | None = None,
    split: bool = False,
) -> Publication:
    if (tile and (spread or options.press)) or (split and not spread):
        raise BoardpressError(Message("bad-board-layout"))
    job, size = Job(options), parse_paper(paper or ("A4" if spread else "A3"))
    where: Message | str = size.name
    if tile:
        from generator.documents.play.tiles import tiled_board

        sheet = parse_paper(tile)
        path = job.path(name, f"board-{size.name}-on", sheet)
        pages, cell, tiling, _ = tiled_board(job.edition, job.style, size, sheet)
        where = Message("made-sheets", count=tiling.sheets, paper=sheet.name)
    elif spread:
        path = job.path(name, f"spread-{spread}{'-split' * split}", size)
        pages, cell = _spread(job, size, spread, split)
        where = Message("made-sheets", count=2, paper=size.name)
    else:
        path = job.path(name, "board", size)
        pages = [board_page(job.edition, job.style, size)]
        cell = cell_size(job.edition, job.style, size)
    small = cell < ROOMY_CELL and not (tile or spread or options.press)
    return Publication(
        job.rendered(pages, "board", path),
        summary=Message("made-board", paper=where, cell=f"{cell:.1f}"),
        remark=Message("small-cells") if small else None,
    )


def _spread(job: Job, trim: Paper, layout: str, split: bool) -> tuple[list[Page], float]:
    from generator.documents.magazine import spread

    if layout not in SPREADS:
        raise BoardpressError(unknown("spread", layout, SPREADS))
    lay_out = spread.across if layout == "across" else spread.beside
    page, cell = lay_out(job.edition, job.style, trim)
    return spread.halves(page) if split else [page], cell
