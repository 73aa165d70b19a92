"""Every ready-to-print file, with an index for teachers."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from generator.base.messages import Language, speaking
from generator.base.workers import Progress, Workers, one_by_one, unwatched
from generator.documents.typesetting.templating import fill_template
from generator.drawing.paper import A3, A4, LETTER
from generator.editions import STANDARD, Edition, edition_names, load_edition
from generator.jobs.board import board
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.pack import pack
from generator.jobs.pieces import pieces
from generator.jobs.publication import Files, Publication, with_warnings
from generator.jobs.rulebook import rulebook
from generator.jobs.scoresheet import scoresheet
from generator.jobs.unit import unit
from generator.model.registry import GAMES
from generator.text.languages.folders import shipped_codes
from generator.text.languages.loading import load_language, shipped

PAPERS = (A4, LETTER)
PREVIEW_DPI = 50
EDITIONS = [(game, name) for game in GAMES for name in edition_names(game)]


UNITS = {
    f"unit-{paper.name}{ending}.pdf": (options, paper.name)
    for paper in PAPERS
    for ending, options in (
        ("", Options()),
        ("-mono", Options(theme="mono")),
        ("-mono-large-print", Options(theme="mono", large_print=True)),
    )
}
"""The unit's masters, by their files' names."""
UNIT_SLIDES = "unit-slides.pdf"

Task = tuple[str, str] | str | Language
"""A game and an edition, a file of the unit, or another language to print the lessons in."""


def tasks(only: Language | None = None) -> list[Task]:
    if only:
        return [only]
    # The packs are most of the work, so they start together.
    editions = sorted(EDITIONS, key=lambda edition: not _has_packs(load_edition(*edition)))
    return [*map(load_language, shipped_codes()), *UNITS, UNIT_SLIDES, *editions]


@with_warnings
def catalogue(
    only: Language | None = None, *, progress: Progress = unwatched, workers: Workers = one_by_one
) -> Publication:
    """Everything, or `only` one language's folder."""
    made = {} if only else {"README.md": _index([load_edition(*each) for each in EDITIONS])}
    with closing(workers(_files, tasks(only))) as built:
        for number, files in enumerate(built, start=1):
            made |= files
            progress(number)
    return Publication(made)


def _has_own_board(edition: Edition) -> bool:
    return edition.name not in edition.registration.shared_boards


def _is_for_lessons(edition: Edition) -> bool:
    return edition.name == edition.registration.lesson_edition


def _has_packs(edition: Edition) -> bool:
    return edition.name == STANDARD or _is_for_lessons(edition)


def _files(task: Task) -> Files:
    if isinstance(task, Language):
        publications = _translated(task)
    elif task == UNIT_SLIDES:
        publications = [unit(Options(), UNIT_SLIDES, as_slides=True)]
    elif isinstance(task, str):
        options, paper = UNITS[task]
        publications = [unit(options, task, paper=paper)]
    else:
        publications = [*_publications(Options(game=task[0], edition=task[1], dpi=PREVIEW_DPI))]
    return {name: data for made in publications for name, data in made.files.items()}


def _translated(language: Language) -> list[Publication]:
    """In a folder of their own, so that they do not bury the English."""
    folder, made = f"{language.code}/", []
    with speaking(language):
        made.append(unit(Options(), f"{folder}unit-A4-{language.code}.pdf"))
        for options in (Options(game=game, edition=name) for game, name in EDITIONS):
            if _has_packs((job := Job(options)).edition):
                name = f"{folder}{job.usual_name('pack', A4)}.pdf"
                made += [pack(options, name, masters=True), rulebook(options, folder)]
    return made


def _publications(options: Options) -> Iterator[Publication]:
    job = Job(options)
    standard = job.edition.name == STANDARD
    for paper in PAPERS if standard else [A4]:
        yield rulebook(options, paper=paper.name)
    if not _has_own_board(job.edition):
        return
    yield board(options)
    if _has_packs(job.edition):
        yield from _for_a_class(options, large_print=_is_for_lessons(job.edition))
    if not standard:
        yield pieces(options)
        return
    for suffix in (".svg", ".png"):
        yield board(options, job.usual_name("board", A3) + suffix)
    yield scoresheet(options, f"{job.usual_name('scoresheet')}.xlsx")


def _for_a_class(options: Options, *, large_print: bool) -> Iterator[Publication]:
    mono = replace(options, theme="mono")
    others = [mono, replace(mono, large_print=True)] if large_print else [mono]
    yield from map(board, others)
    for look in (options, *others):
        for paper in PAPERS:
            name = f"{Job(look).usual_name('pack', paper)}.pdf"
            yield pack(look, name, masters=True, paper=paper.name)


def _index(editions: list[Edition]) -> bytes:
    listed = [
        {
            "title": edition.full_title,
            "stem": edition.stem,
            "standard": edition.name == STANDARD,
            "has_board": _has_own_board(edition),
            "has_packs": _has_packs(edition),
            "for_lessons": _is_for_lessons(edition),
        }
        for edition in editions
    ]
    data = {
        "editions": listed,
        "papers": [paper.name for paper in PAPERS],
        "languages": {code: shipped(code).name for code in shipped_codes()},
    }
    return fill_template("index.md.j2", data, {}).encode()
