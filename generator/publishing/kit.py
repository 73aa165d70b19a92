"""A folder of parts for a magazine."""

from pathlib import PurePath

from generator.analysis.puzzles import ready_puzzles
from generator.documents.magazine.kit import contact_sheet, kit_pictures
from generator.documents.play.board import board_page
from generator.documents.play.puzzle_sheet import answer_pages, worksheet
from generator.documents.play.rulebook import rulebook_article
from generator.drawing.paper import A3, parse_paper
from generator.errors import warn
from generator.publishing.job import Job
from generator.publishing.options import Options
from generator.publishing.publication import (
    Publication,
    is_folder,
    with_warnings,
)
from generator.publishing.rulebook import TEXT_FORMATS, NoWordWriterError, as_text


@with_warnings
def kit(options: Options, name: str = "", *, paper: str = "A4") -> Publication:
    """`name` is that of the kit's own folder."""
    job, size = Job(options), parse_paper(paper).upright
    edition, style = job.edition, job.style
    article = rulebook_article(edition, style)
    pictures, puzzles = kit_pictures(edition, style, article), ready_puzzles(edition)
    documents = {
        "contact-sheet": contact_sheet(edition, style, size, pictures),
        "board-page": [board_page(edition, style, A3)],
        "puzzles": worksheet(edition, style, size, puzzles)
        + answer_pages(edition, style, size, puzzles),
    } | {part: [picture.page] for part, picture in pictures.items()}
    made = {f"{part}.pdf": job.pdf(pages, part) for part, pages in documents.items()}
    made |= {f"{part}.svg": job.svg(picture.page) for part, picture in pictures.items()}
    for suffix in TEXT_FORMATS:
        try:
            made |= as_text(job, article, size, PurePath(f"rules{suffix}"), "diagrams")
        except NoWordWriterError as error:
            warn(error.message)
    texts = {
        "captions.txt": [f"{part}\t{picture.caption}" for part, picture in pictures.items()],
        "alt-texts.txt": [f"{part}\t{picture.page.alt}" for part, picture in pictures.items()],
        "credit.txt": [edition.credit],
    }
    made |= {part: "".join(f"{line}\n" for line in lines).encode() for part, lines in texts.items()}
    folder = PurePath(name, job.usual_name("kit") if is_folder(name) else "")
    return Publication({(folder / part).as_posix(): made[part] for part in sorted(made)})
