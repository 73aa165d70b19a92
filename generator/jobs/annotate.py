"""An annotated game, as pages, as text, or as a viewer for a web site."""

from itertools import islice

from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message, sentences
from generator.documents.magazine.column import Column
from generator.documents.magazine.web_edition import viewer_html
from generator.documents.typesetting.flow import Flow
from generator.drawing.paper import parse_paper
from generator.editions import load_edition
from generator.jobs.job import PAGE_FORMATS, Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, check_count, with_warnings
from generator.jobs.rulebook import as_text
from generator.records.annotations import Annotated, annotated_games
from generator.records.formats.text import check_encoding
from generator.records.parsing.detection import EditionDetector
from generator.records.repair.judging import judge
from generator.scanning.formats import is_picture

MOST_GAMES = 10**6
COLUMN_SIZES = (10.6, 10.2, 9.8, 9.4)


@with_warnings
def annotate(
    options: Options,
    record: File | Unopened,
    name: str = "",
    *,
    number: int = 1,
    paper: str = "A4",
    viewer: bool = False,
    auto: bool = False,
    graph: bool = True,
    bell: bool = False,
    encoding: str | None = None,
) -> Publication:
    game = _game(options, record, number, encoding)
    game.record.bell = bell
    verdict = judge(game.record, repair=False)
    if fault := next((f for f in verdict.findings if f.severity == "error"), None):
        refusal = Message("cannot-annotate", file=record.name, line=fault.place.line)
        raise BoardpressError(sentences(refusal, fault.message))
    job, size = Job(options, verdict.edition), parse_paper(paper).upright
    column = Column(game, verdict, job.style, auto=auto, graph=graph)
    if viewer:
        path = job.path(name, "viewer", formats=(".html",))
        return Publication({path.as_posix(): job.html(viewer_html(column, job.svg))})
    path = job.path(name, "game", size, (*PAGE_FORMATS, ".html", ".docx"))
    if path.suffix.lower() not in PAGE_FORMATS:
        article = column.article()
        # Pages name the game in their masthead, which text has not.
        if article.title != job.edition.full_title:
            article = article._replace(
                standfirst=f"{job.edition.full_title} · {article.standfirst}"
            )
        return Publication(as_text(job, article, size, path, ""))
    pages = Flow(job.edition, job.style, size, column.article()).pages(COLUMN_SIZES)
    summary = Message("made-sheets", count=len(pages), paper=size.name)
    return Publication(job.rendered(pages, path.stem, path), summary=summary)


def _game(options: Options, file: File | Unopened, number: int, encoding: str | None) -> Annotated:
    check_count("number", number, MOST_GAMES)
    if encoding:
        check_encoding(encoding)
    usual = load_edition(options.game, options.edition) if options.names_an_edition else None
    no_moves = Message("no-moves-to-annotate", file=file.name)
    if isinstance(file, Unopened):
        raise BoardpressError(sentences(no_moves, file.why))
    if is_picture(file.data):
        raise BoardpressError(no_moves)
    try:
        games = annotated_games(file, EditionDetector(usual), encoding)
        game = next(islice(games, number - 1, None), None)
    except BoardpressError as error:
        raise BoardpressError(sentences(no_moves, error.message)) from None
    if game is None and number > 1:
        raise BoardpressError(Message("no-such-game-number", file=file.name, number=number))
    if game is None or not game.record.entries:
        raise BoardpressError(no_moves)
    return game
