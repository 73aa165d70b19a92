"""The rules, as pages or as text that can be edited."""

from pathlib import PurePath

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.play.brief import brief_pages
from generator.documents.play.rulebook import rulebook_article, rulebook_pages
from generator.documents.typesetting.article_web import article_html, article_markdown
from generator.documents.typesetting.templating import markdown_escaped
from generator.drawing.article import Article
from generator.drawing.paper import Paper, parse_paper
from generator.jobs.job import PAGE_FORMATS, Job
from generator.jobs.options import Options
from generator.jobs.publication import Files, Publication, with_warnings

TEXT_FORMATS = (".html", ".md", ".docx")


class NoWordWriterError(BoardpressError):
    """python-docx needs lxml, which a browser does not have."""


@with_warnings
def rulebook(
    options: Options, name: str = "", *, paper: str = "A4", brief: bool = False
) -> Publication:
    job, size = Job(options), parse_paper(paper).upright
    what = "rules" if brief else "rulebook"
    path = job.path(name, what, size, (*PAGE_FORMATS, *TEXT_FORMATS))
    if path.suffix.lower() in TEXT_FORMATS:
        article = rulebook_article(job.edition, job.style, brief=brief)
        return Publication(as_text(job, article, size, path, f"{path.stem}-figures"))
    pages = (brief_pages if brief else rulebook_pages)(job.edition, job.style, size)
    summary = Message("made-sheets", count=len(pages), paper=size.name)
    return Publication(job.rendered(pages, what, path), summary=summary)


def as_text(
    job: Job,
    article: Article,
    paper: Paper,
    path: PurePath,
    pictures: str,
    column: float | None = None,
) -> Files:
    """Markdown's pictures go into the folder of that name, beside it."""
    name = path.as_posix()
    if path.suffix.lower() == ".html":
        return {name: job.html(article_html(article, job.style, job.svg))}
    if path.suffix.lower() == ".docx":
        try:
            from generator.render.word import to_docx
        except ImportError:
            raise NoWordWriterError(Message("no-word-writer")) from None
        return {name: to_docx(article, job.style.theme, paper, job.style.title, column)}
    if job.style.title:
        kicker = markdown_escaped(job.style.title)
        article = article._replace(markdown=f"{kicker}\n\n{article.markdown}")
    folder = (path.parent / pictures).as_posix()
    return {name: article_markdown(article, pictures)} | {
        f"{folder}/{figure.name}.svg": job.svg(figure.draw(figure.natural_width))
        for figure in article.figures
    }
