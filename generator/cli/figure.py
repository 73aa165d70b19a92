"""`boardpress figure`."""

import re
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from generator.art.diagram import Diagram
from generator.cli import console, files
from generator.cli.job import Job
from generator.cli.options import (
    EditionOption,
    EncodingOption,
    Finish,
    GameOption,
    Look,
    OutputOption,
    WidthOption,
)
from generator.cli.sources import Sources
from generator.drawing.paper import parse_width
from generator.editions import STANDARD, Edition, load_edition
from generator.editions.scenes import Scene, reach, replayed
from generator.errors import BoardpressError
from generator.game import Side, Violation
from generator.games import GAMES
from generator.records.parsing.lines import typed_moves
from generator.records.referee.verdict import judge

MARKS = "Marks"


def figure(
    record: Annotated[
        Path | None,
        Argument(metavar="RECORD", help="Draw a moment of this game.", show_default=False),
    ] = None,
    after: Annotated[
        int | None,
        Option(
            "--after", metavar="N", min=0, help="After this many single moves. Without it, the end."
        ),
    ] = None,
    number: Annotated[
        int,
        Option("--number", metavar="N", min=1, max=10**6, help="Which game, in a file of several."),
    ] = 1,
    position: Annotated[
        str | None, Option("--position", metavar="TEXT", help="Draw this position instead.")
    ] = None,
    width: WidthOption = "85mm",
    output: OutputOption = None,
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    encoding: EncodingOption = None,
    moves: Annotated[
        str,
        Option(
            "--moves",
            metavar="TEXT",
            help="Arrows for these moves, numbered if there are several.",
            rich_help_panel=MARKS,
        ),
    ] = "",
    following: Annotated[
        int,
        Option(
            "--next",
            metavar="N",
            min=0,
            help="Arrows for the record's next N moves.",
            rich_help_panel=MARKS,
        ),
    ] = 0,
    forbidden: Annotated[
        str,
        Option(
            "--forbidden",
            metavar="TEXT",
            help="Crosses for these illegal moves.",
            rich_help_panel=MARKS,
        ),
    ] = "",
    dots: Annotated[
        str,
        Option(
            "--dots",
            metavar="CELL|ROLL",
            help="Dots where this piece, or this roll, can go.",
            rich_help_panel=MARKS,
        ),
    ] = "",
    mark: Annotated[
        str, Option("--mark", metavar="CELLS", help="Ring these cells.", rich_help_panel=MARKS)
    ] = "",
    no_captures: Annotated[
        bool,
        Option("--no-captures", help="Do not highlight captured pieces.", rich_help_panel=MARKS),
    ] = False,
    crop: Annotated[
        str,
        Option(
            "--crop",
            metavar="PART",
            help="T+2 is the throne and two rings; a1:e4 is a box.",
            rich_help_panel=MARKS,
        ),
    ] = "",
    *,
    look: Look,
    finish: Finish,
) -> None:
    """Draw a position or a moment of a game at an exact width, with its alt text.

    Example: boardpress figure examples/whole-game.txt --after 40 --next 3 -o figure.svg
    """
    if (
        (record and position)
        or (moves and following)
        or (not record and (after is not None or following))
    ):
        raise BoardpressError(
            "Give a RECORD, perhaps with --after and --next; or a --position, perhaps with --moves."
        )
    if record:
        chosen, state, shown = _moment(
            Sources([record], game, edition, encoding), number, after, following
        )
    else:
        (chosen, state), shown = _position(position, game, edition), []
    job, grid = Job(chosen, look, finish), chosen.game.grid
    path = job.path(output, "figure")
    scene = Scene(
        state,
        shown or typed_moves(chosen, moves.split(";")),
        _illegal_moves(chosen, state, forbidden),
        dots=reach(chosen, state, dots) if dots else (),
        marked=[grid.cell(name) for name in re.findall(r"\w+", mark)],
        cells=grid.crop(crop) if crop else (),
        shows_captures=not no_captures,
    )
    page = Diagram(chosen, scene, job.style).figure("figure").draw(parse_width(width))
    made = job.rendered([page], "figure", path) | {
        path.with_suffix(".alt.txt"): f"{page.alt}\n".encode()
    }
    files.write(
        made,
        [*job.inputs(), *filter(None, [record])],
        note=f"{page.width:.1f} × {page.height:.1f} mm",
    )
    console.say(f"Alt text: {page.alt}")


def _moment(
    sources: Sources, number: int, after: int | None, following: int
) -> tuple[Edition, Any, list[Any]]:
    file = sources.files[0]
    record = next(islice(sources.records(file), number - 1, None), None)
    if record is None:
        raise BoardpressError(f"{file}: has no game number {number}. Give a lower --number.")
    verdict = judge(record, repair=False)
    after = max(0, len(record.entries) - following) if after is None else after
    faults = [f for f in verdict.findings if f.severity == "error" and f.rule != "wrong-result"]
    if after + following > verdict.replayed or (faults and not faults[0].ply):
        why = f" {faults[0].message}" if faults else ""
        raise BoardpressError(
            f"{file}: has {verdict.replayed} legal moves to draw from, so ask for no more.{why}"
        )
    moves = [entry.move for entry in record.entries[: after + following]]
    return verdict.edition, replayed(verdict.edition, verdict.start, moves)[after], moves[after:]


def _position(text: str | None, game: str | None, edition: str) -> tuple[Edition, Any]:
    """With nothing else to go by, the game is the first in which the position makes sense."""
    keys = list(GAMES) if game is None and edition == STANDARD else [game]
    editions = [load_edition(key, edition) for key in keys]
    if text is None:
        return editions[0], editions[0].game.start(Side.WHITE)
    # Hexagons are written in capitals and squares are not, which settles the few that fit both.
    editions.sort(key=lambda each: -sum(name in text for name in each.game.grid.names[1:]))
    failures = []
    for each in editions:
        try:
            return each, each.notation.parse_position(text)
        except BoardpressError as error:
            failures.append(error)
    raise failures[0]


def _illegal_moves(edition: Edition, state: Any, text: str) -> list[Any]:
    moves = typed_moves(edition, text.split(";"))
    for move in moves:
        if not isinstance(edition.game.play(state, move), Violation):
            raise BoardpressError(
                f"{edition.notation.format_move(move)} is legal here, so it gets no cross. "
                "Use --moves."
            )
    return moves
