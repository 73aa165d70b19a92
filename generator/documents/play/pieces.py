"""Sheets of counters: a strip for each pair, in squares that share their cuts."""

from itertools import groupby
from typing import NamedTuple

from generator.art import art_for, motifs
from generator.art.base import Counter
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Group, Page, Path, Segment, Shape, line, through
from generator.drawing.style import Style
from generator.editions import Edition

SMALLEST = 9.0
"""Below this, a counter is too fiddly to cut out."""
GAP = 2.0
"""Between strips, so that a crooked cut spoils no piece."""


class PieceSheet(NamedTuple):
    page: Page
    sets: int


def _columns(counters: list[Counter], height: float) -> list[list[Counter]]:
    """One set. Each column holds counters of one size, so that every cut across is straight."""
    columns = []
    for size, alike in groupby(sorted(counters, key=lambda c: -c.size), key=lambda c: c.size):
        run = [counter for counter in alike for _ in range(counter.in_a_set)]
        down = int(height / size + 0.001)
        columns += [run[at : at + down] for at in range(0, len(run), down)]
    return columns


def _width(columns: list[list[Counter]]) -> float:
    return sum(column[0].size for column in columns)


def _strip_height(counters: list[Counter], room: Box) -> float | None:
    """The least at which a whole set fits across the page."""
    largest = max(counter.size for counter in counters)
    heights = {c.size * n for c in counters for n in range(1, int(room.height / c.size) + 1)}
    fitting = (h for h in heights if h >= largest and _width(_columns(counters, h)) <= room.width)
    return min(fitting, default=None)


def piece_sheet(
    edition: Edition, style: Style, paper: Paper, cell: float, most_sets: int = 1000
) -> PieceSheet:
    """As many whole sets as fit, for a board with cells this wide."""
    say = style.words("pages")
    layout = Layout(edition, style, paper, say("pieces"), wide=True)
    counters = [
        c._replace(size=max(SMALLEST, c.size) / layout.zoom)
        for c in art_for(edition, style).counters(cell)
    ]
    body = layout.body.inset(layout.scale, 0)

    def note(sets: int) -> Page:
        text = say(f"pieces-{edition.game_key}", sets=sets, cell=f"{cell:.0f}")
        return style.type.paragraph(text, body.width, style.legible(9.5), leading=1.15)

    room = body.top(note(most_sets).height, GAP)[1]
    height = _strip_height(counters, room)
    if height is None:
        raise BoardpressError(Message("pieces-do-not-fit", cell=f"{cell:.0f}", paper=paper.name))
    sets = min(most_sets, int((room.height + GAP) / (height + GAP)))
    columns = _columns(counters, height)
    strip = _strip(style, columns)
    shapes: list[Shape] = [note(sets).at(body.x, body.y)]
    for number in range(sets):
        y = room.y + number * (height + GAP)
        shapes.append(Group(strip, room.centre[0] - _width(columns) / 2, y))
        if number:
            ends = (room.x, y - GAP / 2), (room.right, y - GAP / 2)
            shapes.append(line(*ends, style.colours.text, 2 * style.lines.fine))
    return PieceSheet(layout.page(shapes), sets)


def counter_set(edition: Edition, style: Style, cell: float, width: float) -> Page:
    """One set to cut out, for a board with cells this wide."""
    counters = [
        c._replace(size=max(SMALLEST, c.size)) for c in art_for(edition, style).counters(cell)
    ]
    height = _strip_height(counters, Box(0, 0, width, width)) or width
    columns = _columns(counters, height)
    return Page(
        _width(columns) + GAP, height + GAP, [Group(_strip(style, columns), GAP / 2, GAP / 2)]
    )


def _strip(style: Style, columns: list[list[Counter]]) -> list[Shape]:
    pictures = {counter.name: [counter.picture] for column in columns for counter in column}
    pieces: list[Shape] = []
    cuts: list[Segment] = []
    left = covered = 0.0
    for column in columns:
        size = column[0].size
        right, bottom = left + size, size * len(column)
        for place, counter in enumerate(column):
            picture = Group(pictures[counter.name], repeated=True)
            pieces.append(
                motifs.placed(picture, left + size / 2, (place + 0.5) * size, size * 0.45)
            )
        for y in (place * size for place in range(len(column) + 1)):
            cuts += through([(left, y), (right, y)])
        # Dashes that were drawn twice would run together.
        if bottom > covered:
            cuts += through([(left, covered), (left, bottom)])
        cuts += through([(right, 0), (right, bottom)])
        left, covered = right, bottom
    lines = Path(cuts, None, style.colours.quiet, style.lines.fine, (1.2, 0.9))
    return [Group([lines], layer="annotations"), Group(pieces, layer="pieces")]
