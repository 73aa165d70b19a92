"""Sheets of counters, in squares that share their cuts."""

from itertools import groupby
from typing import NamedTuple

from generator.art import art_for, motifs
from generator.art.base import Counter
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page, Path, Shape, through
from generator.drawing.style import Style
from generator.editions import Edition
from generator.errors import BoardpressError
from generator.messages import Message

SMALLEST = 9.0
"""Below this, a counter is too fiddly to cut out."""
TICK = 1.0


class PieceSheet(NamedTuple):
    page: Page
    sets: int


def _rows(counters: list[Counter], sets: int, width: float) -> list[list[Counter]]:
    """Each row holds counters of one size, so that every cut across the sheet is straight."""
    rows = []
    for size, alike in groupby(sorted(counters, key=lambda c: -c.size), key=lambda c: c.size):
        run = [counter for counter in alike for _ in range(counter.in_a_set * sets)]
        across = max(1, int(width // size))
        rows += [run[at : at + across] for at in range(0, len(run), across)]
    return rows


def piece_sheet(
    edition: Edition, style: Style, paper: Paper, cell: float, most_sets: int = 1000
) -> PieceSheet:
    """As many whole sets as fit, for a board with cells this wide."""
    say = style.words("pages")
    layout = Layout(edition, style, paper, say("pieces"))
    counters = [
        c._replace(size=max(SMALLEST, c.size) / layout.zoom)
        for c in art_for(edition, style).counters(cell)
    ]
    note, room = layout.body.inset(-2 * layout.scale, 0).top(8, TICK + 0.5)
    room = room.top(room.height - TICK)[0]

    def fits(sets: int) -> bool:
        wide_enough = max(counter.size for counter in counters) <= room.width
        return (
            wide_enough
            and sum(row[0].size for row in _rows(counters, sets, room.width)) <= room.height
        )

    if not fits(1):
        raise BoardpressError(Message("pieces-do-not-fit", cell=f"{cell:.0f}", paper=paper.name))
    sets = next(n for n in range(1, most_sets + 1) if n == most_sets or not fits(n + 1))
    text = say(f"pieces-{edition.game_key}", sets=sets, cell=f"{cell:.0f}")
    shapes = [style.type.fitted(text, note, 12 if style.large_print else 9.5, leading=1.15)]
    return PieceSheet(
        layout.page([*shapes, *_grid(style, _rows(counters, sets, room.width), room)]), sets
    )


def _grid(style: Style, rows: list[list[Counter]], room: Box) -> list[Shape]:
    widest = max(len(row) * row[0].size for row in rows)
    left, y = room.centre[0] - widest / 2, room.y
    pictures = {counter.name: [counter.picture] for row in rows for counter in row}
    pieces: list[Shape] = []
    cuts = through([(left - TICK, y), (left + widest + TICK, y)])
    for row in rows:
        size = row[0].size
        for place, counter in enumerate(row):
            picture = Group(pictures[counter.name], repeated=True)
            pieces.append(
                motifs.placed(picture, left + (place + 0.5) * size, y + size / 2, size * 0.45)
            )
        for x in (left + place * size for place in range(len(row) + 1)):
            cuts += through([(x, y), (x, y + size)])
        y += size
        cuts += through([(left - TICK, y), (left + widest + TICK, y)])
    lines = Path(cuts, None, style.colours.quiet, style.lines.fine, (1.2, 0.9))
    return [Group([lines], layer="annotations"), Group(pieces, layer="pieces")]
