"""A position, or a moment of a recorded game, drawn at an exact width."""

import re
from dataclasses import dataclass
from itertools import islice

from generator.art.diagram import Diagram
from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message, sentences
from generator.drawing.paper import parse_width
from generator.editions import Edition, load_edition
from generator.editions.scenes import Scene, reach, replayed
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings
from generator.jobs.records import RecordReader
from generator.model.game import Move, Side, State, Violation
from generator.model.registry import GAMES
from generator.records.parsing.scanner import typed_moves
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
        edition, state, following = _moment(options, of)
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
    )
    page = Diagram(edition, scene, job.style).figure("figure").draw(parse_width(width))
    alt_text = {path.with_suffix(".alt.txt").as_posix(): f"{page.alt}\n".encode()}
    return Publication(
        job.rendered([page], "figure", path) | alt_text,
        summary=Message("made-figure", width=f"{page.width:.1f}", height=f"{page.height:.1f}"),
        remark=Message("alt-text", text=page.alt),
    )


def _moment(options: Options, moment: Excerpt) -> tuple[Edition, State, list[Move]]:
    file, records = (
        moment.record.name,
        RecordReader(options, moment.encoding).records(moment.record),
    )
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
    moves = record.legible_moves()[: after + moment.following]
    return verdict.edition, replayed(verdict.edition, verdict.start, moves)[after], moves[after:]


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
