"""Every ready-to-print file, with an index for teachers."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from generator.documents.typesetting.templating import fill_template
from generator.drawing.paper import A3, A4, LETTER
from generator.editions import STANDARD, Edition, edition_names, load_edition
from generator.games import GAMES
from generator.publishing.board import board
from generator.publishing.job import Job
from generator.publishing.options import Options
from generator.publishing.pack import pack
from generator.publishing.pieces import pieces
from generator.publishing.publication import (
    Files,
    Publication,
    with_warnings,
)
from generator.publishing.rulebook import rulebook
from generator.publishing.scoresheet import scoresheet
from generator.workers import Progress, Workers, one_by_one, unwatched

PAPERS = (A4, LETTER)
PREVIEW_DPI = 50
EDITIONS = [(game, name) for game in GAMES for name in edition_names(game)]


@with_warnings
def catalogue(*, progress: Progress = unwatched, workers: Workers = one_by_one) -> Publication:
    made = {"README.md": _index([load_edition(game, name) for game, name in EDITIONS])}
    # The standard editions are most of the work, so they start together.
    tasks = sorted(EDITIONS, key=lambda edition: edition[1] != STANDARD)
    with closing(workers(_edition_files, tasks)) as built:
        for number, files in enumerate(built, start=1):
            made |= files
            progress(number)
    return Publication(made)


def _has_own_board(edition: Edition) -> bool:
    return edition.name not in edition.registration.shared_boards


def _edition_files(game_and_name: tuple[str, str]) -> Files:
    game, name = game_and_name
    publications = _publications(Options(game=game, edition=name, dpi=PREVIEW_DPI))
    return {name: data for made in publications for name, data in made.files.items()}


def _publications(options: Options) -> Iterator[Publication]:
    job = Job(options)
    standard = job.edition.name == STANDARD
    for paper in PAPERS if standard else [A4]:
        yield rulebook(options, paper=paper.name)
    if not _has_own_board(job.edition):
        return
    yield board(options)
    if not standard:
        yield pieces(options)
        return
    for suffix in (".svg", ".png"):
        yield board(options, job.usual_name("board", A3) + suffix)
    yield scoresheet(options, f"{job.usual_name('scoresheet')}.xlsx")
    for themed in (options, replace(options, theme="mono")):
        for paper in PAPERS:
            name = f"{Job(themed).usual_name('pack', paper)}.pdf"
            yield pack(themed, name, masters=True, paper=paper.name)


def _index(editions: list[Edition]) -> bytes:
    listed = [
        {
            "title": edition.full_title,
            "stem": edition.stem,
            "standard": edition.name == STANDARD,
            "has_board": _has_own_board(edition),
        }
        for edition in editions
    ]
    games = [entry for entry in listed if entry["standard"]]
    data = {"editions": listed, "games": games, "papers": [paper.name for paper in PAPERS]}
    return fill_template("index.md.j2", data, {}).encode()
