"""What all tables share: a row of boxes as a line, and a workbook's sheet as a person sees it."""

import re
from collections.abc import Iterable, Mapping

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.records.formats.text import visible
from generator.records.record import Aside, Finding, Line, Place, warning

NO_VALUE = "#N/A"
"""Stands for an error, or a formula that was never worked out."""
PLAIN = re.compile("[A-Za-z0-9.-]*")
"""As most boxes are, which need no tidying."""
MOST_WARNINGS = 20


def row_text(boxes: Iterable[str]) -> str:
    """With a tab between boxes. A line break within a box stays one."""

    def tidy(box: str) -> str:
        lines = (" ".join(line.split()) for line in visible(box).splitlines())
        # An apostrophe in front is how spreadsheets are told that a box is text.
        return "\n".join(filter(None, lines)).removeprefix("'")

    return "\t".join(box if PLAIN.fullmatch(box) else tidy(box) for box in boxes).rstrip("\t")


def row_lines(number: int, boxes: Iterable[str]) -> list[Line]:
    """A whole record may have been pasted into one box."""
    text = row_text(boxes)
    alone = "\t" not in text.lstrip("\t")
    return [(number, line) for line in text.split("\n")] if alone else [(number, text)]


class Worksheet:
    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: list[Line] = []
        self.findings: list[Finding] = []
        self.notes: list[Aside] = []
        self.hidden_columns: list[range] = []
        self._boxes = 0

    def expect(self, boxes: int) -> None:
        """Refuse a sheet that this many more would make too large."""
        if self._boxes + boxes > limits.BOXES_IN_A_SHEET:
            most = limits.BOXES_IN_A_SHEET // 1_000_000
            raise BoardpressError(Message("sheet-too-large", name=self.name, most=most))

    def add_note(self, text: str, row: int = 1, box: int = 0) -> None:
        """Text that floats over a box, or stands in the page's margin."""
        place = Place.of((row, "\t" * box), box, tabular=True)
        self.notes += [Aside(line, place) for line in row_text([text]).splitlines()]

    def add_row(self, number: int, boxes: Mapping[int, str], *, hidden: bool) -> None:
        """Rows count from 1 and boxes from 0. Only those with something in them are given."""
        unseen = {at for at in boxes if hidden or any(at in each for each in self.hidden_columns)}
        # A form's spare rows are often hidden, with only their numbers in them.
        lost = [at for at in sorted(unseen) if not boxes[at].strip(" .").isdecimal()]
        if lost and len(self.findings) < MOST_WARNINGS:
            place = Place.of((number, "\t" * lost[0]), lost[0], tabular=True)
            self.findings.append(warning("hidden-boxes", place))
        width = max(boxes.keys() - unseen, default=-1) + 1
        self.expect(width)
        self._boxes += max(width, len(boxes))
        if width:
            seen = ("" if at in unseen else boxes.get(at, "") for at in range(width))
            self.lines += row_lines(number, seen)
