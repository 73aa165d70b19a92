"""Column headings, and the rows below them."""

import re
from functools import partial

from generator.records.parsing.between_games import Loose
from generator.records.parsing.characters import fold
from generator.records.parsing.claims import mentions_a_result, states_a_result
from generator.records.parsing.columns import Columns
from generator.records.parsing.headers import SIDE_KEYS, Found, standard_key
from generator.records.parsing.headings import is_heading
from generator.records.parsing.move_lines import read_moves
from generator.records.parsing.progress import Progress
from generator.records.parsing.scanner import MOVE, SIDE, kinds
from generator.records.parsing.side_boxes import names_in_headings, under_sides
from generator.records.parsing.untangling import scanned
from generator.records.record import Header, Line, error, shortened, warning

MOVE_WITHOUT_WORDS = re.compile(r"(?!.*[^\W\d]{2}).{0,3}[a-z]\d++ ?-.{0,60}")


def read_heading(reading: Progress, line: Line, text: str) -> bool:
    record = reading.draft.record
    text, names = names_in_headings(text)
    if not is_heading(text, record.names.values()):
        return False
    below = reading.lines.next_written()
    if record.entries and not below:
        return False
    headers_in_row(reading, line, names)
    reading.columns = Columns(text, below, reading.draft.record.names, reading.has_a_move)
    return True


def read_under_sides(reading: Progress, line: Line, text: str) -> bool:
    found = reading.columns and under_sides(reading.columns, text, reading.draft.record.names)
    record = reading.draft.record
    if found and record.entries and standard_key(found[0].key) in SIDE_KEYS and not record.names:
        reading.next_game()
    headers_in_row(reading, line, found or [])
    return bool(found)


def read_row(reading: Progress, line: Line, text: str) -> None:
    columns = reading.columns
    if not (columns and columns.matter and (columns.edge in text or columns.game_to_a_row)):
        read_moves(reading, line, text)
        return
    if not columns.has_moves and any(MOVE in shape for shape in reading.shapes(text)):
        reading.columns = None
        read_moves(reading, line, text)
        return
    boxes = columns.sorted_out(text, partial(_is_a_side, reading))
    record = reading.draft.record
    if columns.game_to_a_row and (record.entries or reading.row_was_a_game):
        reading.next_game()
    reading.row_was_a_game = columns.game_to_a_row
    headers_in_row(reading, line, boxes.headers)
    before = len(reading.draft.record.entries)
    read_moves(reading, line, boxes.moves)
    record = reading.draft.record
    short = len(record.entries) - before in range(record.moves_per_row)
    for start, remark in boxes.remarks:
        _read_remark(reading, Loose(remark.strip(), reading.draft.place(line, start)), short)


def _is_a_side(reading: Progress, text: str) -> bool:
    scanner = next(reading.scanners())
    shape = kinds(scanned(scanner, text, reading.draft.record.names))
    return shape == SIDE or MOVE in shape


def headers_in_row(reading: Progress, line: Line, found: list[Found]) -> None:
    """A table may repeat its game's headers on every row, or give the result on the last."""
    keyed = [
        (standard_key(key), Header(key, value, reading.draft.place(line, start)))
        for key, value, start in found
    ]
    if any(reading.draft.has_other_value(key, header) for key, header in keyed):
        reading.next_game()
    record = reading.draft.record
    results = [result.value for result in record.results]
    for key, header in keyed:
        if header.value not in results if key == "result" else not record.header(key):
            reading.draft.add_header(key, header)


def _read_remark(reading: Progress, remark: Loose, row_is_short: bool) -> None:
    """A box of notes is never moves, but one that is only a move or a result is not skipped."""
    record, text = reading.draft.record, shortened(remark.text)
    if states_a_result(remark.text, record.names):
        reading.draft.loose.append(remark)
    elif mentions_a_result(remark.text, record.names):
        record.findings.append(
            warning("doubtful-result", remark.place, "result-in-remark", text=text)
        )
    elif row_is_short and MOVE_WITHOUT_WORDS.fullmatch(fold(remark.text)):
        record.findings.append(error("unreadable", remark.place, "move-in-remark", text=text))
    elif any(set(shape) == {MOVE} for shape in reading.shapes(remark.text)):
        record.findings.append(warning("stray-text", remark.place, "move-in-remark", text=text))
