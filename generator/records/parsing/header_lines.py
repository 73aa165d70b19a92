"""Lines of headers, and whether one begins another game."""

import re

from generator.records.parsing import headers
from generator.records.parsing.between_games import Loose
from generator.records.parsing.claims import mentions_a_result
from generator.records.parsing.headers import REFEREE_KEYS, Found, standard_key
from generator.records.parsing.naming import players
from generator.records.parsing.progress import Progress
from generator.records.parsing.scanner import MOVE, NUMBER, ROW, SPOILT
from generator.records.record import Header, Line, shortened, warning

TIME_OF_DAY = re.compile(r"\d\d?[:.]\d\d(?: ?[ap]m)?", re.I)


def read_headers(reading: Progress, line: Line, text: str) -> bool:
    found = headers.find_headers(text) or _bare_name(reading, text)
    if not found or reading.is_only_moves(text) or players(text):
        return False
    may_label = (each for each in found if headers.may_label_moves(each.key))
    under_keys = (
        reading.columns and "header" in reading.columns.roles and not headers.is_key(found[0].key)
    )
    if under_keys or any(labels_moves(reading, each.value) for each in may_label):
        return False
    last = found[-1]
    while headers.goes_on(last, reading.lines):
        last = last._replace(value=f"{last.value} {reading.lines.take().strip(' >')}".strip())
    for each in (*found[:-1], last):
        if _add_header(reading, line, each):
            reading.columns = None
    return True


def labels_moves(reading: Progress, value: str) -> bool:
    """`Black: E25-D20` is a move. `Black: ?` is a name, unless the moves around have labels."""
    shapes = [shape.lstrip(ROW + NUMBER) for shape in reading.shapes(value)]
    if any(shape[:1] == MOVE for shape in shapes):
        return True
    if not any(shape[:1] == SPOILT for shape in shapes):
        return False
    below = (found.value for found in headers.find_headers(reading.lines.below()))
    return bool(
        re.match(r"\w+\d ?[-–>]|\d+ [a-z]\d", value, re.I)
        or reading.draft.record.labels
        or (reading.columns and "side" in reading.columns.roles)
        or any(shape[:1] == MOVE for value in below for shape in reading.shapes(value))
    )


def _bare_name(reading: Progress, text: str) -> list[Found]:
    found, record = headers.bare_name(text), reading.draft.record
    if not found or mentions_a_result(text, {}):
        return []
    below = headers.bare_name(reading.lines.below())
    paired = below and standard_key(below.key) != standard_key(found.key)
    second = (
        len(record.names) == 1 and not record.entries and not record.header(standard_key(found.key))
    )
    return [found] if paired or second else []


def _add_header(reading: Progress, line: Line, found: Found) -> bool:
    """Gives whether it began another game."""
    draft, record = reading.draft, reading.draft.record
    meant = headers.misspelt_key(found.key)
    key, value = meant or standard_key(found.key), found.value
    if key == "first" and TIME_OF_DAY.fullmatch(value):
        key, meant = "time", None
    if value and headers.is_part_of_its_result(found.key):
        value = f"{found.key}: {value}"
    header = Header(found.key, value, draft.place(line, found.start))
    if record.entries and key not in REFEREE_KEYS:
        draft.loose.append(Loose(f"{header.key}: {header.value}", header.place, header))
        return False
    if record.rows and record.header(key) == value and _rows_go_on(reading):
        return False
    if key == "result":
        # A game has one result, so another that stands apart heads the next game.
        apart = reading.breaks.blank == line[0] - 1 and any(map(str.strip, reading.lines.coming(5)))
        begins = bool(record.entries and record.results and apart)
    else:
        begins = bool(record.entries) or draft.has_other_value(key, header)
    if begins:
        reading.next_game()
    if meant:
        facts = {"key": shortened(found.key), "meant": meant.capitalize()}
        reading.draft.record.findings.append(
            warning("unknown-key", header.place, "misspelt-key", **facts)
        )
    reading.draft.add_header(key, header)
    return begins


def _rows_go_on(reading: Progress) -> bool:
    """Whether the next row has the next number, as after the headers of a second page."""
    return reading.lines.next_number(8) == reading.draft.record.rows[-1].number + 1 > 2
