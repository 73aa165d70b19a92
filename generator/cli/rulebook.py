"""`boardpress rulebook`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from generator.cli.files import Files
from generator.cli.job import PAGE_FORMATS, Job
from generator.cli.options import (
    EditionOption,
    Finish,
    GameArgument,
    Look,
    OutputOption,
    PaperOption,
)
from generator.documents.play.brief import brief_page
from generator.documents.play.rulebook import rulebook_article, rulebook_pages
from generator.documents.typesetting.article_web import article_html, article_markdown
from generator.drawing.article import Article
from generator.drawing.paper import Paper, parse_paper
from generator.editions import STANDARD, load_edition

TEXT_FORMATS = (".html", ".md", ".docx")


def rulebook(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    brief: Annotated[bool, Option("--brief", help="The main rules on one page.")] = False,
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Print the rules as PDF, HTML, Markdown, Word, SVG or PNG.

    Example: boardpress rulebook hive-queen --paper Letter
    """
    job, size = Job(load_edition(game, edition), look, finish), parse_paper(paper).upright
    what = "rules" if brief else "rulebook"
    path = job.path(output, what, size, (*PAGE_FORMATS, *TEXT_FORMATS))
    if path.suffix.lower() in TEXT_FORMATS:
        article = rulebook_article(job.edition, job.style, brief=brief)
        job.write(as_text(job, article, size, path, f"{path.stem}-figures"))
    else:
        pages = (
            [brief_page(job.edition, job.style, size)]
            if brief
            else rulebook_pages(job.edition, job.style, size)
        )
        job.write(job.rendered(pages, what, path), f"{len(pages)} × {size.name}")


def as_text(job: Job, article: Article, paper: Paper, path: Path, pictures: str) -> Files:
    """Markdown's pictures go into the folder of that name, beside it."""
    if path.suffix.lower() == ".html":
        return {path: article_html(article, job.style, job.svg)}
    if path.suffix.lower() == ".docx":
        from generator.render.word import to_docx

        return {path: to_docx(article, job.style.theme, paper)}
    return {path: article_markdown(article, pictures)} | {
        path.parent / pictures / f"{figure.name}.svg": job.svg(figure.draw(figure.natural_width))
        for figure in article.figures
    }
