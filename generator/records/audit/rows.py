"""Whether a record's row numbers and boxes show that a move is missing."""

from itertools import zip_longest

from generator.records.parsing.order import contents_of, is_in_step
from generator.records.record import Record, warning

MOST_WARNINGS = 200
MOST_MISSING_ROWS = 4
"""A wider jump is taken for a misread number, since nothing could fill it."""


def check_rows(record: Record) -> None:
    if len(record.rows) > 1:
        _check_last_row(record)
    if record.rows and not is_in_step(record):
        _check_numbers(record)


def _check_last_row(record: Record) -> None:
    """Elsewhere, a move too few or too many puts the sides out of turn. Here it would not show."""
    filled = (row for row in reversed(record.rows) if row.first_entry < len(record.entries))
    last, above = next(filled, None), next(filled, None)
    if last is None or above is None:
        return
    width, count = last.first_entry - above.first_entry, len(record.entries) - last.first_entry
    place = record.place_of(len(record.entries) - 1)
    if record.tabular and count < width and above.line is not last.line:
        further_right = place.column > record.place_of(above.first_entry).column
        if further_right and last.first_entry not in record.labels:
            record.findings.append(warning("empty-row", place, "empty-box", number=last.number))
    elif count > width > 0 and record.entries[-1].text.startswith(f"{last.number + 1} "):
        finding = warning("row-numbers", place, "number-or-roll", number=last.number + 1)
        record.findings.append(finding)


def _check_numbers(record: Record) -> None:
    """Warn of jumps and of empty rows among the moves, and note where moves may be missing."""
    contents = contents_of(record)
    widths = sorted(len(entries) for _, entries in contents if entries) or [1]
    expected = 1 if record.rows[0].first_entry == 0 else record.rows[0].number
    following = [row.number for row in record.rows[1:]]
    for (row, entries), next_number in zip_longest(contents, following):
        place, jump = record.place_of_row(row), row.number - expected
        misnumbered = jump and next_number == expected + 1
        lost = jump if 0 < jump <= MOST_MISSING_ROWS and not misnumbered else 0
        findings = []
        if jump:
            findings.append(warning("row-numbers", place, number=row.number, expected=expected))
        expected = expected + 1 if misnumbered else row.number + 1
        if row.first_entry < len(record.entries):
            if not entries:
                findings.append(warning("empty-row", place, number=row.number))
                lost += 1
            if lost:
                missing = lost * widths[len(widths) // 2]
                record.gaps[row.first_entry] = record.gaps.get(row.first_entry, 0) + missing
        if len(record.findings) < MOST_WARNINGS:
            record.findings += findings
