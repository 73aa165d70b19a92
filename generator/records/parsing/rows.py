"""Putting a record's rows in playing order, and checking their numbers."""

from bisect import bisect_left
from itertools import accumulate, pairwise, zip_longest
from operator import attrgetter

from generator.model.game import Side
from generator.records.parsing.columns import Columns
from generator.records.record import Record, Row, warning

MOST_WARNINGS = 200
MOST_MISSING_ROWS = 4
"""A wider jump is taken for a misread number, since nothing could fill it."""


def _contents(record: Record) -> list[tuple[Row, range]]:
    ends = [row.first_entry for row in record.rows[1:]] + [len(record.entries)]
    return [(row, range(row.first_entry, end)) for row, end in zip(record.rows, ends, strict=True)]


def _reorder(record: Record, rows: list[tuple[Row, range]]) -> None:
    firsts = accumulate((len(places) for _, places in rows), initial=0)
    record.rows = [
        row._replace(first_entry=first) for (row, _), first in zip(rows, firsts, strict=False)
    ]
    _move(record, [place for _, places in rows for place in places])


def _move(record: Record, order: list[int]) -> None:
    record.labels = {
        new: record.labels[old] for new, old in enumerate(order) if old in record.labels
    }
    record.spots = [record.spots[old] for old in order]
    record.entries = [record.entries[old] for old in order]


def _interleave(record: Record, columns: Columns | None, first: Side | None) -> None:
    """Each side's moves may stand together, after its name or in a box of its own."""
    in_boxes = columns.side_of_box if columns and record.tabular else {}
    if record.rows or not (0 in record.labels or in_boxes):
        return
    runs: list[tuple[Side | None, list[int]]] = []
    for entry in range(len(record.entries)):
        side = record.labels.get(entry, in_boxes.get(record.place_of(entry).column - 1))
        if not runs or side not in (None, runs[-1][0]):
            if runs and len(runs[-1][1]) < 2:
                return
            runs.append((side, []))
        runs[-1][1].append(entry)
    black, white = ([e for own, run in runs if own is side for e in run] for side in Side)
    if len(runs) < 2 or runs[0][0] is None or abs(len(black) - len(white)) > 1:
        return
    began = runs[0][0] if first is None else first
    white_began = len(white) > len(black) or (len(white) == len(black) and began is Side.WHITE)
    rows = zip_longest(white, black) if white_began else zip_longest(black, white)
    _move(record, [entry for row in rows for entry in row if entry is not None])


def put_in_order(record: Record, columns: Columns | None, first: Side | None) -> None:
    _interleave(record, columns, first)
    rows, sides = record.rows, columns.sides if columns else []
    other_began = first is not None and len(sides) == 2 and sides[0] is not first
    if (
        other_began
        and not rows
        and len(record.entries) > 1
        and record.spot_of(0)[0] is record.spot_of(1)[0]
    ):
        lines = [record.spot_of(place)[0] for place in range(len(record.entries))]
        starts = [
            place for place, line in enumerate(lines) if not place or line is not lines[place - 1]
        ]
        rows = record.rows = [Row(n, start, lines[start], 0) for n, start in enumerate(starts, 1)]
    if columns and columns.run_backwards and len(sides) == 2 and first is None and record.entries:
        record.findings.append(warning("doubtful-first", record.place_of(0), "columns-backwards"))
    if not rows or rows[0].first_entry:
        return
    numbers = list(map(attrgetter("number"), rows))
    # Blocks of rows that stand side by side are read down, then across.
    if numbers != sorted(numbers) and len(set(numbers)) == len(rows) > len(
        {row.line[0] for row in rows}
    ):
        by_line = [(a, b) for a, b in pairwise(rows) if a.line is b.line]
        if all(b.number > a.number + 1 for a, b in by_line):
            _reorder(record, sorted(_contents(record), key=lambda item: item[0].number))
    # Columns headed Black and White stay where they are when White begins.
    contents = _contents(record) if len(sides) == 2 else []
    if contents and len(contents[0][1]) == 2 == max(len(places) for _, places in contents):
        if other_began:
            _reorder(record, [(row, places[::-1]) for row, places in contents])
        else:
            record.labels.setdefault(0, sides[0])
    # A move that is alone in its row is said to be that of its column's side.
    if columns and record.tabular:
        for _, places in contents:
            box = record.place_of(places[0]).column - 1 if len(places) == 1 else -1
            if box in columns.side_of_box:
                record.labels.setdefault(places[0], columns.side_of_box[box])


def check_rows(record: Record) -> None:
    if len(record.rows) > 1:
        _check_last_row(record)
    if record.rows:
        _check_numbers(record)


def _check_last_row(record: Record) -> None:
    """Elsewhere, a move too few or too many puts the sides out of turn. Here it would not show."""
    end = bisect_left(record.rows, len(record.entries), key=lambda row: row.first_entry)
    filled = record.rows[max(0, end - 2) : end]
    if len(filled) < 2:
        return
    above, last = filled
    width, count = last.first_entry - above.first_entry, len(record.entries) - last.first_entry
    if count == width:
        return
    place = record.place_of(len(record.entries) - 1)
    in_step = record.tabular and above.line is not last.line and width > count
    if (
        in_step
        and place.column > record.place_of(above.first_entry).column
        and last.first_entry not in record.labels
    ):
        record.findings.append(warning("empty-row", place, "empty-box", number=last.number))
    elif count > width > 0 and record.entries[-1].text.startswith(f"{last.number + 1} "):
        record.findings.append(
            warning("row-numbers", place, "number-or-roll", number=last.number + 1)
        )


def _check_numbers(record: Record) -> None:
    """Warn of jumps and of empty rows among the moves, and note where moves may be missing."""
    rows = record.rows
    start = 1 if rows[0].first_entry == 0 else rows[0].number
    numbers, firsts = (
        list(map(attrgetter("number"), rows)),
        set(map(attrgetter("first_entry"), rows)),
    )
    if numbers == list(range(start, start + len(rows))) and len(firsts) == len(rows):
        return
    contents = _contents(record)
    widths = sorted(len(places) for _, places in contents if places) or [1]
    width = widths[len(widths) // 2]
    expected = start
    for place, (row, places) in enumerate(contents):
        at, missing = record.place_of_row(row), row.number - expected
        back_in_step = place + 1 < len(rows) and rows[place + 1].number == expected + 1
        if missing and len(record.findings) < MOST_WARNINGS:
            facts = {"number": row.number, "expected": expected}
            record.findings.append(warning("row-numbers", at, **facts))
        expected += 1 if missing and back_in_step else missing + 1
        lost = missing if 0 < missing <= MOST_MISSING_ROWS and not back_in_step else 0
        if not places and row.first_entry < len(record.entries):
            record.findings.append(warning("empty-row", at, number=row.number))
            lost += 1
        if lost and row.first_entry < len(record.entries):
            record.gaps[row.first_entry] = record.gaps.get(row.first_entry, 0) + lost * width
