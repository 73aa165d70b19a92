"""A position, a moment of a recorded game or its graph, drawn at an exact width."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath

from generator.analysis.review import review
from generator.analysis.setting_up import key_of
from generator.art.diagram import Diagram
from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message, sentences
from generator.documents.reports.graph import Graph, View, graph_table
from generator.drawing.article import Figure
from generator.drawing.paper import parse_width
from generator.editions import Edition, load_edition
from generator.editions.scenes import Scene, reach, replayed
from generator.jobs.job import PAGE_FORMATS, Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings
from generator.jobs.records import RecordReader
from generator.model.game import Move, Side, State, Violation
from generator.model.registry import GAMES
from generator.records.parsing.scanner import typed_moves
from generator.records.referee.verdict import Verdict
from generator.records.repair.judging import judge


@dataclass(frozen=True, kw_only=True)
class Excerpt:
    """Which part of a record to draw."""

    record: File | Unopened
    number: int = 1
    """Which game, in a file of several."""
    after: int | None = None
    """How many single moves have been played. Without it, as many as there can be."""
    following: int = 0
    """How many of the next moves get arrows."""
    encoding: str | None = None


@dataclass(frozen=True, kw_only=True)
class Marks:
    """Each is typed as on the command line."""

    moves: str = ""
    forbidden: str = ""
    dots: str = ""
    ringed: str = ""
    captures: bool = True
    crop: str = ""
    hidden: Sequence[str] = ()
    """Pieces to leave out, each as `analysis.setting_up.key_of` names it."""


NO_MARKS = Marks()


@with_warnings
def figure(
    options: Options,
    name: str = "",
    *,
    of: Excerpt | str | None = None,
    marks: Marks = NO_MARKS,
    width: str = "85mm",
) -> Publication:
    """It is `of` a moment, a written position, or else the start."""
    if isinstance(of, Excerpt):
        verdict, moves = _legal_moves(options, of)
        edition, played = verdict.edition, len(moves) - of.following
        state, following = replayed(edition, verdict.start, moves)[played], moves[played:]
    else:
        (edition, state), following = _position(options, of), []
    job, grid = Job(options, edition), edition.game.grid
    path = job.path(name, "figure")
    scene = Scene(
        state,
        following or typed_moves(edition, marks.moves.split(";")),
        _illegal_moves(edition, state, marks.forbidden),
        dots=reach(edition, state, marks.dots) if marks.dots else (),
        marked=[grid.cell(cell) for cell in re.findall(r"\w+", marks.ringed)],
        cells=grid.crop(marks.crop) if marks.crop else (),
        shows_captures=marks.captures,
        ahead=bool(following),
        hidden=[p for p in edition.game.pieces(state) if key_of(p) in marks.hidden],
    )
    return _published(job, Diagram(edition, scene, job.style).figure("figure"), width, path)


@with_warnings
def graph(
    options: Options, name: str = "", *, of: Excerpt, view: View = "chances", width: str = "85mm"
) -> Publication:
    """Who was winning, up to the end of the excerpt. A CSV file gets the numbers."""
    verdict, moves = _legal_moves(options, of)
    if not moves:
        raise BoardpressError(Message("no-moves-to-graph", file=of.record.name))
    job, rows = Job(options, verdict.edition), list(map(verdict.record.row_of, range(len(moves))))
    path = job.path(name, "graph", formats=(*PAGE_FORMATS, ".csv"))
    found = review(verdict.edition, verdict.start, moves, rows)
    if path.suffix.lower() == ".csv":
        from generator.render.spreadsheet import to_csv

        return Publication({path.as_posix(): to_csv(graph_table(found, job.style))})
    return _published(job, Graph(found, job.style, view).figure("graph"), width, path)


def _published(job: Job, figure: Figure, width: str, path: PurePath) -> Publication:
    page = figure.draw(parse_width(width))
    alt_text = {path.with_suffix(".alt.txt").as_posix(): f"{page.alt}\n".encode()}
    return Publication(
        job.rendered([page], "figure", path) | alt_text,
        summary=Message("made-figure", width=f"{page.width:.1f}", height=f"{page.height:.1f}"),
        remark=Message("alt-text", text=page.alt),
    )


def _legal_moves(options: Options, moment: Excerpt) -> tuple[Verdict, list[Move]]:
    """Those up to the moment, and those that follow it in the picture."""
    file = moment.record.name
    records = RecordReader(options, moment.encoding).records(moment.record)
    record = next(islice(records, moment.number - 1, None), None)
    if record is None:
        raise BoardpressError(Message("no-such-game-number", file=file, number=moment.number))
    verdict = judge(record, repair=False)
    latest = max(0, len(record.entries) - moment.following)
    after = latest if moment.after is None else moment.after
    faults = [f for f in verdict.findings if f.severity == "error" and f.rule != "wrong-result"]
    if after + moment.following > verdict.replayed or (faults and not faults[0].ply):
        too_few = Message("too-few-legal-moves", file=file, moves=verdict.replayed)
        raise BoardpressError(sentences(too_few, *(fault.message for fault in faults[:1])))
    return verdict, record.legible_moves()[: after + moment.following]


def _position(options: Options, text: str | None) -> tuple[Edition, State]:
    """With nothing else to go by, the game is the first in which the position makes sense."""
    games = [options.game] if options.names_an_edition else list(GAMES)
    editions = [load_edition(game, options.edition) for game in games]
    if text is None:
        return editions[0], editions[0].game.start(Side.WHITE)
    # The letter case of the cells' names settles the few positions that fit several games.
    editions.sort(key=lambda each: -sum(cell in text for cell in each.game.grid.names[1:]))
    failures = []
    for edition in editions:
        try:
            return edition, edition.notation.parse_position(text)
        except BoardpressError as error:
            failures.append(error)
    raise failures[0]


def _illegal_moves(edition: Edition, state: State, text: str) -> list[Move]:
    moves = typed_moves(edition, text.split(";"))
    for move in moves:
        if not isinstance(edition.game.play(state, move), Violation):
            written = edition.notation.format_move(move)
            raise BoardpressError(Message("legal-not-crossed", move=written))
    return moves
