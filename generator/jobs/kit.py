"""A folder of parts for a magazine."""

from collections.abc import Callable
from pathlib import PurePath
from typing import get_args

from generator.analysis.puzzles import ready_puzzles
from generator.analysis.review import review
from generator.base.errors import BoardpressError, warn
from generator.base.messages import Message, sentences
from generator.documents.magazine import spread
from generator.documents.magazine.kit import contact_sheet, diagrams, four_steps, kit_pictures
from generator.documents.play.board import board_page
from generator.documents.play.brief import brief_pages
from generator.documents.play.guide import Guide
from generator.documents.play.pieces import piece_sheet
from generator.documents.play.puzzle_sheet import answer_pages, puzzle_figures, worksheet
from generator.documents.play.rulebook import rulebook_article
from generator.documents.reports.graph import Graph, View, graph_table
from generator.drawing.article import Figure
from generator.drawing.paper import A3, Paper, parse_paper, parse_width
from generator.drawing.shapes import Page
from generator.editions.scenes import sample_game
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Files, Publication, is_folder, with_warnings
from generator.jobs.rulebook import TEXT_FORMATS, NoWordWriterError, as_text
from generator.render.spreadsheet import to_csv


def _trimmed_pages(job: Job, trim: Paper) -> dict[str, list[Page]]:
    """A trim that is too small for one part still gets the others."""
    edition, style = job.edition, job.style

    def counters() -> list[Page]:
        return [piece_sheet(edition, style, trim, spread.across(edition, style, trim)[1]).page]

    makers: dict[str, Callable[[], list[Page]]] = {
        "spread": lambda: [spread.across(edition, style, trim)[0]],
        "spread-counters": counters,
        "rules-short": lambda: brief_pages(edition, style, trim),
    }
    made = {}
    for part, make in makers.items():
        try:
            made[part] = make()
        except BoardpressError as error:
            warn(sentences(Message("part-left-out", part=f"{part}.pdf"), error.message))
    return made


def _graphs(job: Job) -> tuple[list[Figure], Files]:
    """Who's winning in the edition's sample game, and the numbers behind that."""
    states, moves = sample_game(job.edition)
    if not moves:
        return [], {}
    found = review(job.edition, states[0], moves)
    figures = [Graph(found, job.style, view).figure(view) for view in get_args(View)]
    return figures, {"graphs/numbers.csv": to_csv(graph_table(found, job.style))}


@with_warnings
def kit(
    options: Options, name: str = "", *, paper: str = "A4", column: str | None = None
) -> Publication:
    """`name` is that of the kit's own folder, and `paper` is the magazine's trim size."""
    job, size = Job(options), parse_paper(paper).upright
    edition, style = job.edition, job.style
    article = rulebook_article(edition, style)
    brief, puzzles = rulebook_article(edition, style, brief=True), ready_puzzles(edition)
    guide, (graphs, numbers) = Guide(edition, style), _graphs(job)
    figures = {
        "diagrams": diagrams(guide),
        "graphs": graphs,
        "puzzles": puzzle_figures(edition, style, puzzles),
    }
    copy = {"rules": article, "rules-short": brief, "four-steps": four_steps(guide)}
    width = parse_width(column) if column else None
    pictures = kit_pictures(edition, style, figures, size, width)
    documents = {
        "contact-sheet": contact_sheet(edition, style, size, pictures),
        "board-page": [board_page(edition, style, A3)],
        "puzzles": worksheet(edition, style, size, puzzles)
        + answer_pages(edition, style, size, puzzles),
    } | {part: [picture.page] for part, picture in pictures.items()}
    documents |= _trimmed_pages(job, size)
    made = {f"{part}.pdf": job.pdf(pages, part) for part, pages in documents.items()}
    made |= numbers
    made |= {f"{part}.svg": job.svg(picture.page) for part, picture in pictures.items()}
    for suffix in TEXT_FORMATS:
        try:
            for stem, text in copy.items():
                made = as_text(job, text, size, PurePath(stem + suffix), "diagrams", width) | made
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
