"""`boardpress kit`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from generator.analysis.puzzles import ready_puzzles
from generator.cli.files import DEFAULT_FOLDER
from generator.cli.job import Job
from generator.cli.options import EditionOption, Finish, GameArgument, Look, PaperOption
from generator.cli.rulebook import TEXT_FORMATS, as_text
from generator.documents.magazine.kit import contact_sheet, kit_pictures
from generator.documents.play.board import board_page
from generator.documents.play.puzzle_sheet import answer_pages, worksheet
from generator.documents.play.rulebook import rulebook_article
from generator.drawing.paper import A3, parse_paper
from generator.editions import STANDARD, load_edition


def kit(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: Annotated[
        Path | None,
        Option(
            "--output",
            "-o",
            metavar="DIR",
            help="The folder to write into. Without it, one in output/.",
        ),
    ] = None,
    paper: PaperOption = "A4",
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Make a folder of parts for a magazine: every picture as SVG and PDF, and the text.

    Example: boardpress kit -o kit --press
    """
    job, size = Job(load_edition(game, edition), look, finish), parse_paper(paper).upright
    chosen, style, folder = job.edition, job.style, output or DEFAULT_FOLDER / job.name("kit")
    article = rulebook_article(chosen, style)
    pictures, puzzles = kit_pictures(chosen, style, article), ready_puzzles(chosen)
    documents = {
        "contact-sheet": contact_sheet(chosen, style, size, pictures),
        "board-page": [board_page(chosen, style, A3)],
        "puzzles": worksheet(chosen, style, size, puzzles)
        + answer_pages(chosen, style, size, puzzles),
    } | {name: [picture.page] for name, picture in pictures.items()}
    made = {folder / f"{name}.pdf": job.pdf(pages, name) for name, pages in documents.items()}
    made |= {folder / f"{name}.svg": job.svg(picture.page) for name, picture in pictures.items()}
    for suffix in TEXT_FORMATS:
        made |= as_text(job, article, size, folder / f"rules{suffix}", "diagrams")
    texts = {
        "captions.txt": [f"{name}\t{picture.caption}" for name, picture in pictures.items()],
        "alt-texts.txt": [f"{name}\t{picture.page.alt}" for name, picture in pictures.items()],
        "credit.txt": [chosen.credit],
    }
    made |= {
        folder / name: "".join(f"{line}\n" for line in lines).encode()
        for name, lines in texts.items()
    }
    job.write(dict(sorted(made.items())))
