"""A sheet's lines → records: what each line is, and where each game starts.

A line is a row of moves, column headings, headers, a title or a remark. Nothing is passed over
but punctuation and what its writer marked as an aside.
"""

import re
from collections.abc import Iterator

from generator.records.formats.sheets import Tab
from generator.records.parsing import headers
from generator.records.parsing.between_games import Breaks
from generator.records.parsing.detection import EditionDetector
from generator.records.parsing.header_lines import labels_moves, read_headers
from generator.records.parsing.headers import SIDE_KEYS, standard_key
from generator.records.parsing.move_lines import continues_a_move
from generator.records.parsing.progress import Progress
from generator.records.parsing.remarks import SIGNS
from generator.records.parsing.side_boxes import beside_the_table
from generator.records.parsing.table_rows import (
    headers_in_row,
    read_heading,
    read_row,
    read_under_sides,
)
from generator.records.parsing.ticks import only_ticked
from generator.records.record import Line, Record, error

RULED_OR_BLANK = re.compile(r"[\s|:=_,;.\"'+>*`–—-]*+")
RULED = re.compile(r"\s*+([=_*–—-]\s*+){3,}+")
"""Not a table's border, which has corners."""


def records_in(file: str, sheet: Tab, detector: EditionDetector) -> Iterator[Record]:
    """A game is handed over as soon as the next one begins."""
    reading = Progress(file, sheet, detector)
    lines = iter(reading.lines)
    while line := _next_untidy_line(reading, lines):
        _read(reading, line)
        yield from reading.done
        reading.done.clear()
    _close_brace(reading)
    if not reading.draft.is_empty():
        yield reading.finished()


def _next_untidy_line(reading: Progress, lines: Iterator[Line]) -> Line | None:
    """Within a game, a line that is only its next row goes straight into the draft."""
    columns, record = reading.columns, reading.draft.record
    numbered = columns is not None and columns.only_number_rows
    pending = (
        reading.remarks.open_at
        or reading.draft.loose
        or (columns and columns.matter and not numbered)
    )
    if reading.scanner is None or pending or not record.entries:
        return next(lines, None)
    return reading.detector.tidy_rows(reading.scanner).add(lines, record, numbered=numbered)


def _read(reading: Progress, line: Line) -> None:
    text = line[1]
    if reading.remarks.open_at or SIGNS.search(text):
        text = _without_remarks(reading, line)
    text = only_ticked(text)
    if panel := beside_the_table(reading.columns, text) if "\t\t" in text else []:
        text = text[: panel[0].start].rstrip()
    if RULED_OR_BLANK.fullmatch(text):
        reading.breaks = Breaks(line[0], line[0] if RULED.fullmatch(text) else reading.breaks.ruled)
    elif not (
        continues_a_move(reading, line, text)
        or read_under_sides(reading, line, text)
        or read_heading(reading, line, text)
        or read_headers(reading, line, text)
    ):
        read_row(reading, line, text)
    if panel:
        headers_in_row(reading, line, panel)


def _without_remarks(reading: Progress, line: Line) -> str:
    if reading.remarks.open_at and "{" in line[1].partition("}")[0]:
        _close_brace(reading)
    names = list(reading.draft.record.names.values())
    for key, value, _ in [] if reading.remarks.open_at else headers.find_headers(line[1]):
        if line[1].lstrip().startswith("[") or standard_key(key) in SIDE_KEYS:
            names += [] if labels_moves(reading, value) else [re.sub(r"\s#\s.*", "", value)]
    return reading.remarks.blanked(line, names)


def _close_brace(reading: Progress) -> None:
    if reading.remarks.open_at:
        place = reading.draft.place(*reading.remarks.open_at)
        reading.draft.record.findings.append(error("unreadable", place, "open-comment"))
        reading.remarks.open_at = None
