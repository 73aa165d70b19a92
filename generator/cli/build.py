"""`boardpress build`."""

from contextlib import closing
from pathlib import Path

from generator.analysis.parallel import in_parallel
from generator.cli import console, files
from generator.cli.job import Job
from generator.cli.options import Finish, FolderOption, Look
from generator.documents.play.board import board_page, cell_size
from generator.documents.play.pack import USUAL_CLASS, class_pack
from generator.documents.play.pieces import piece_sheet
from generator.documents.play.rulebook import rulebook_pages
from generator.documents.play.scoresheet import blank_spreadsheet
from generator.documents.typesetting.templating import fill_template
from generator.drawing.paper import A3, A4, LETTER
from generator.editions import STANDARD, Edition, edition_names, load_edition
from generator.games import GAMES
from generator.render.spreadsheet import to_xlsx

PAPERS = (A4, LETTER)
PREVIEW_DPI = 50
LOOKS_LIKE_STANDARD = ("ludii",)


def build(output: FolderOption = files.DEFAULT_FOLDER) -> None:
    """Make every ready-to-print file, with an index for teachers.

    Example: boardpress build -o printouts
    """
    editions = [load_edition(game, name) for game in GAMES for name in edition_names(game)]
    made = {"README.md": _index(editions)}
    # The standard editions are most of the work, so they start together.
    jobs = sorted(((e.game_key, e.name) for e in editions), key=lambda job: job[1] != STANDARD)
    built = in_parallel(_edition_files, jobs)
    with console.progress("Building", len(editions)) as advance, closing(built):
        for number, edition_files in enumerate(built, start=1):
            made |= edition_files
            advance(number)
    files.write({output / Path(name): data for name, data in made.items()})


def _edition_files(game_and_name: tuple[str, str]) -> dict[str, bytes]:
    edition = load_edition(*game_and_name)
    job = Job(edition, Look(), Finish(dpi=PREVIEW_DPI))
    style, standard = job.style, edition.name == STANDARD
    made = {
        f"{job.name('rulebook', paper)}.pdf": job.pdf(
            rulebook_pages(edition, style, paper), "rulebook"
        )
        for paper in (PAPERS if standard else [A4])
    }
    if edition.name in LOOKS_LIKE_STANDARD:
        return made
    board, name = board_page(edition, style, A3), job.name("board", A3)
    made[f"{name}.pdf"] = job.pdf([board], "board")
    if not standard:
        pieces = piece_sheet(edition, style, A4, cell_size(edition, style, A3))
        return made | {f"{job.name('pieces', A4)}.pdf": job.pdf([pieces.page], "pieces")}
    made |= {f"{name}.svg": job.svg(board), f"{name}.png": job.png(board)}
    made[f"{job.name('scoresheet')}.xlsx"] = to_xlsx(blank_spreadsheet(edition), edition.full_title)
    for themed in (job, Job(edition, Look(theme="mono"))):
        for paper in PAPERS:
            pack = class_pack(edition, themed.style, paper, USUAL_CLASS, masters=True)
            made[f"{themed.name('pack', paper)}.pdf"] = themed.pdf(pack.pages, "classroom pack")
    return made


def _index(editions: list[Edition]) -> bytes:
    listed = [
        {
            "title": edition.full_title,
            "stem": edition.stem,
            "standard": edition.name == STANDARD,
            "has_board": edition.name not in LOOKS_LIKE_STANDARD,
        }
        for edition in editions
    ]
    games = [entry for entry in listed if entry["standard"]]
    data = {"editions": listed, "games": games, "papers": [paper.name for paper in PAPERS]}
    return fill_template("index.md.j2", data, None).encode()
