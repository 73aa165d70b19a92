"""Puzzles: a worksheet with its answers, or a figure of each."""

from collections.abc import Sequence
from pathlib import PurePath

from generator.analysis.analyst import Puzzle
from generator.analysis.puzzles import find_puzzles, puzzles_json, win_in
from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.base.workers import Progress, Workers, one_by_one, unwatched
from generator.documents.magazine.web_edition import puzzles_html
from generator.documents.play.puzzle_sheet import answer_pages, puzzle_figures, worksheet
from generator.drawing.paper import parse_paper, parse_width
from generator.jobs.job import PAGE_FORMATS, Job
from generator.jobs.options import Options
from generator.jobs.publication import Files, Publication, check_count, with_warnings


@with_warnings
def puzzles(
    options: Options,
    name: str | None = "",
    *,
    count: int = 12,
    moves: int | None = None,
    kind: str | None = None,
    level: int | None = None,
    seed: int = 1,
    figures: bool = False,
    width: str = "85mm",
    paper: str = "A4",
    progress: Progress = unwatched,
    workers: Workers = one_by_one,
) -> Publication:
    """`moves` asks for wins in that many. With None for a name, there is only the data."""
    if moves and kind:
        raise BoardpressError(Message("win-and-kind"))
    check_count("count", count, limits.PUZZLES)
    job, size, figure_width = Job(options), parse_paper(paper).upright, parse_width(width)
    edition, style = job.edition, job.style
    formats = PAGE_FORMATS if figures else (*PAGE_FORMATS, ".html")
    path = job.path(name or "", f"puzzles-{seed}", None if figures else size, formats)
    kind = win_in(moves) if moves else kind
    found = find_puzzles(edition, count, seed, kind or None, progress, workers, level)
    data = puzzles_json(edition, found, seed, style.words("puzzles"))
    if name is None:
        return Publication({}, data=data)
    if figures:
        return Publication(_figures(job, found, figure_width, path), data=data)
    if path.suffix.lower() == ".html":
        shown = puzzle_figures(edition, style, found)
        page = puzzles_html(edition.full_title, shown, figure_width, style, job.svg)
        return Publication({path.as_posix(): job.html(page)}, data=data)
    pages = worksheet(edition, style, size, found) + answer_pages(edition, style, size, found)
    summary = Message("made-puzzles", count=len(pages), paper=size.name)
    return Publication(job.rendered(pages, "puzzles", path), summary=summary, data=data)


def _figures(job: Job, found: Sequence[Puzzle], width: float, path: PurePath) -> Files:
    made: Files = {}
    texts = []
    for figure in puzzle_figures(job.edition, job.style, found):
        named = path.with_stem(f"{path.stem}-{figure.name}")
        made |= job.rendered([figure.draw(width)], "puzzle", named)
        texts.append(
            Message("figure-texts", file=named.name, caption=figure.caption, alt=figure.alt)
        )
    listing = path.with_name(f"{path.stem}-texts.txt")
    return made | {listing.as_posix(): "\n".join(map(str, texts)).encode()}
