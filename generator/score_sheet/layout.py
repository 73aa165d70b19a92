"""Where everything stands on a score sheet.

Printed sheets are read for years, so these numbers never change: a new design is a new VERSION.
Lengths are millimetres from the top left corner of the first code, as printed on A4 or Letter.
Other papers get the same design, enlarged or reduced.
"""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from generator.drawing.paper import Paper
from generator.drawing.shapes import Box
from generator.model.notation import AnyNotation

VERSION = 2
"""Version 1 has the same boxes, with notches between their slots in place of lines."""
SMALLEST, LARGEST = (191, 260), (220, 330)
HALF_A_LINE = 0.3
CODE, QUIET = 16.0, 3.0
"""A code's side, and the white space that it needs."""
HELP_PAGE = 0
"""The number of a page that has no boxes. Large print has no room for help on the others."""

WINNERS = ("black", "white", "draw", "unfinished")
ENDINGS = ("play", "time", "resignation")


class Measures(NamedTuple):
    blocks: int
    field: float
    headings: float
    number: float
    widest_slot: float
    row: tuple[float, float]
    """The least and the greatest height."""
    tick: float
    tick_rows: float
    first_help: float
    later_help: float


ORDINARY = Measures(2, 8.5, 7.5, 7, 10, (8, 8.7), 4.4, 13, 32, 68)
LARGE_PRINT = Measures(1, 11, 12.5, 12, 16.5, (11.2, 12.5), 6, 24, 0, 0)
BLOCK_GAP, MOVE_GAP = 4.0, 1.6
MARGIN = (9.8, 6.6)
"""The width and height of the room for a word beside a row."""


class Frame(NamedTuple):
    """The rectangle that has a code in each corner."""

    width: int
    height: int
    large_print: bool


class MoveBox(NamedTuple):
    ply: int
    part: str
    box: Box
    slots: int


class Block(NamedTuple):
    """One table of numbered rows."""

    headings: Box
    numbers: Box
    first_row: int
    rows: int
    moves: list[list[MoveBox]]


class Tick(NamedTuple):
    question: str
    answer: str
    box: Box
    label: Box


def frame_on(paper: Paper, large_print: bool) -> tuple[Frame, float]:
    """The frame for a paper, and how much it is enlarged there."""
    room = paper.printable
    zoom = min(room.width / SMALLEST[0], room.height / SMALLEST[1])
    if zoom >= 1.05:
        # The table's outer line lies on the frame, and grows with it.
        room = room.inset(HALF_A_LINE * zoom, 0)
        zoom = min(zoom, room.width / SMALLEST[0])
    elif zoom >= 1:
        zoom = 1.0
    width, height = (floor(side / zoom + 1e-6) for side in (room.width, room.height))
    return Frame(min(width, LARGEST[0]), min(height, LARGEST[1]), large_print), zoom


def code_boxes(frame: Frame) -> list[Box]:
    """Clockwise from the top left."""
    right, bottom = frame.width - CODE, frame.height - CODE
    return [Box(x, y, CODE, CODE) for x, y in ((0, 0), (right, 0), (right, bottom), (0, bottom))]


class PageLayout:
    """Page 1 begins a game, and the later ones continue it."""

    def __init__(self, frame: Frame, notation: AnyNotation, page: int) -> None:
        self.frame, self.page, self.moves_per_row = frame, page, notation.moves_per_row
        self.measures = LARGE_PRINT if frame.large_print else ORDINARY
        self.slots = {
            part: max(len(word.replace(" ", "")) for word in words)
            for part, words in notation.box_words().items()
        }
        top, rest = Box(0, 0, frame.width, frame.height).top(CODE, QUIET)
        foot, self.body = rest.foot(CODE, QUIET)
        self.masthead, self.foot = (strip.inset(CODE + QUIET, 0) for strip in (top, foot))
        self.fields: dict[str, Box] = {}
        """What is written by hand and not read, such as the names."""
        self.questions: dict[str, Box] = {}
        self.ticks: list[Tick] = []
        self.blocks: list[Block] = []
        self.help = self.result = self.body
        if page != HELP_PAGE:
            self._place_fields()
            self._place_result()
            self._place_blocks()

    @property
    def moves(self) -> list[list[MoveBox]]:
        return [move for block in self.blocks for move in block.moves]

    def margins(self, block: Block) -> list[Box]:
        """Where a correction may stand beside each row of a block, at the edge of the paper."""
        on_left = block is not self.blocks[-1]
        x = 1 - MARGIN[0] if on_left else self.frame.width
        middles = (row.centre[1] for row in block.numbers.rows(block.rows, 0))
        return [Box(x, y - MARGIN[1] / 2, *MARGIN) for y in middles]

    def _field_row(self, number: int) -> Box:
        height = self.measures.field
        return self.body._replace(y=self.body.y + number * height, height=height)

    def _place_fields(self) -> None:
        self.fields = dict(zip(("black", "white"), self._field_row(0).columns(2, 4), strict=True))
        if self.page > 1:
            return
        lesson, first = self._field_row(1).columns(2, 4)
        if self.frame.large_print:
            lesson, first = self._field_row(1), self._field_row(2)
        self.fields["class"], rest = lesson.left(lesson.width * 0.33, 2)
        self.fields["table"], self.fields["date"] = rest.left(lesson.width * 0.24, 2)
        self._ask("first", first.top(first.height * 0.3)[1], 0.32, WINNERS[:2], 2)

    def _place_result(self) -> None:
        height = self.measures.tick_rows
        large = self.frame.large_print
        panel = self.body.foot(height)[0] if large else self.foot.top(height)[0]
        self.result = panel
        inside, across = panel.inset(2.5, 0.6), 3 if large else 4
        ending, winner = inside.foot(inside.height / (3 if large else 2))
        self._ask("winner", winner, 0.15, WINNERS, across)
        self._ask("ending", ending, 0.15, ENDINGS, across)

    def _ask(
        self, question: str, box: Box, share: float, answers: tuple[str, ...], across: int
    ) -> None:
        side, lines = self.measures.tick, box.rows(1 if len(answers) <= across else 2, 0)
        self.questions[question] = lines[0].left(box.width * share - 1)[0]
        places = [p for line in lines for p in line.left(box.width * share)[1].columns(across, 1)]
        for answer, place in zip(answers, places, strict=False):
            square, label = place.left(side, 1.5)
            self.ticks.append(
                Tick(question, answer, square.inset(0, (place.height - side) / 2), label)
            )

    def _room(self, page: int) -> tuple[Box, int]:
        """The space for the blocks and the help below them, and the rows in a block."""
        measures, large = self.measures, self.frame.large_print
        fields = 1 if page > 1 else 3 if large else 2
        room = self.body.top(fields * measures.field, 2.5)[1]
        room = room.foot(measures.tick_rows, 2.5)[1] if large else room
        for_help = measures.later_help if page > 1 else measures.first_help
        rows = int((room.height - for_help - measures.headings) // measures.row[0])
        return room, rows if large else rows - rows % 5

    def _place_blocks(self) -> None:
        measures = self.measures
        room, rows = self._room(self.page)
        for_help = measures.later_help if self.page > 1 else measures.first_help
        height = min(measures.row[1], (room.height - for_help - measures.headings) / rows)
        tables, self.help = room.top(measures.headings + rows * height, 2.5)
        before = measures.blocks * sum(self._room(page)[1] for page in range(1, self.page))
        for number, table in enumerate(tables.columns(measures.blocks, BLOCK_GAP)):
            self.blocks.append(self.block(table, before + number * rows + 1, rows))

    def block(self, table: Box, first_row: int, rows: int) -> Block:
        measures, per_row = self.measures, self.moves_per_row
        gaps = MOVE_GAP * (per_row - 1)
        slots = per_row * sum(self.slots.values())
        slot = min(measures.widest_slot, (table.width - measures.number - gaps) / slots)
        spare = table.width - measures.number - slot * slots - gaps
        headings, body = table.inset(spare / 2, 0).top(measures.headings)
        numbers, writing = body.left(measures.number)
        places = [
            place for row in writing.rows(rows, 0) for place in row.columns(per_row, MOVE_GAP)
        ]
        moves = [
            list(self._boxes(ply, place, slot))
            for ply, place in enumerate(places, (first_row - 1) * per_row + 1)
        ]
        return Block(headings, numbers, first_row, rows, moves)

    def _boxes(self, ply: int, place: Box, slot: float) -> Iterator[MoveBox]:
        for part, slots in self.slots.items():
            box, place = place.left(slots * slot)
            yield MoveBox(ply, part, box, slots)
