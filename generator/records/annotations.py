"""A columnist's marks and remarks, which the reader passes over, and the moves they follow."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.base.files import File
from generator.records.formats.sheets import sheets
from generator.records.parsing.detection import EditionDetector
from generator.records.parsing.remarks import OPENER
from generator.records.reading import records_in
from generator.records.record import Line, Record

# A question mark inside a move, as in `E1?-D3`, still stands for something unreadable.
QUERY = r"(?<=\w) \?++ (?![\w!-])"
NOTE = re.compile(rf"\{{ (?P<remark>[^}}]*+) \}}? | (?P<query>{QUERY}) | {OPENER.pattern}", re.X)
END_OF_BOX = re.compile(r"[\t\n]|$")


class Annotated(NamedTuple):
    record: Record
    marks: dict[int, str]
    """By how many moves have been played, as the remarks are."""
    remarks: dict[int, list[str]]


class _Note(NamedTuple):
    line: int
    offset: int
    text: str
    is_mark: bool


def _lifted(lines: Sequence[Line]) -> tuple[list[Line], list[_Note]]:
    """The lines without the question marks that the reader would stumble on, and every note."""
    text = "\n".join(line for _, line in lines)
    starts = [0, *accumulate(len(line) + 1 for _, line in lines)]
    kept, notes, at = list(text), [], 0
    while found := NOTE.search(text, at):
        row, at = bisect_right(starts, found.start()) - 1, found.end()
        place = lines[row][0], found.start() - starts[row]
        if found["remark"] is not None:
            notes.append(_Note(*place, " ".join(found["remark"].split()), is_mark=False))
        elif found["query"] or found["mark"]:
            notes.append(_Note(*place, found[0], is_mark=True))
        elif comment_end := END_OF_BOX.search(text, at):
            at = comment_end.start()
        if found["query"]:
            kept[found.start() : at] = " " * len(found[0])
    spans = zip(lines, pairwise(starts), strict=True)
    return [(number, "".join(kept[a : b - 1])) for (number, _), (a, b) in spans], notes


def _first_line(record: Record) -> int:
    headers = [header.place.line for header in record.headers.values()]
    return min([*headers, *(line[0] for line, _ in record.spots[:1])], default=0)


def _attached(record: Record, notes: Sequence[_Note]) -> Annotated:
    spots = [(line[0], offset) for line, offset in record.spots]
    game = Annotated(record, {}, defaultdict(list))
    for note in notes:
        played = bisect_right(spots, (note.line, note.offset))
        if not note.is_mark:
            game.remarks[played] += filter(None, [note.text])
        elif played and spots[played - 1][0] == note.line:
            game.marks[played] = note.text
    return game


def annotated_games(
    file: File, detector: EditionDetector, encoding: str | None = None
) -> Iterator[Annotated]:
    for sheet in sheets(file, encoding):
        lines, notes = _lifted(list(sheet.lines))
        records = list(records_in(file.name, sheet._replace(lines=lines), detector))
        starts = [_first_line(record) for record in records[1:]]
        shares = defaultdict(list)
        for note in notes:
            shares[bisect_right(starts, note.line)].append(note)
        yield from (_attached(record, shares[n]) for n, record in enumerate(records))
