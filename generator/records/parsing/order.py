"""Putting a record's moves in playing order."""

from itertools import accumulate, groupby, pairwise, zip_longest

from generator.model.game import Side
from generator.records.parsing.tables import Table
from generator.records.record import Record, Row, error, warning

Contents = list[tuple[Row, range]]
"""Rows, each with its entries."""


def put_in_order(record: Record, table: Table | None, first: Side | None) -> None:
    sides = list(dict.fromkeys(side for _, side in table.sides)) if table else []
    if table and table.runs_backwards and len(sides) == 2 and first is None and record.entries:
        record.findings.append(warning("doubtful-first", record.place_of(0), "columns-backwards"))
    right_began = len(sides) == 2 and first is sides[1]
    if not record.rows and not _interleave(record, table, first) and right_began:
        _number_the_lines(record)
    if not record.rows or record.rows[0].first_entry:
        return
    if not is_in_step(record):
        _join_halves(record)
        _read_blocks_downwards(record)
    if table and len(sides) == 2:
        _keep_to_columns(record, table, right_began)


def contents_of(record: Record) -> Contents:
    ends = [row.first_entry for row in record.rows[1:]] + [len(record.entries)]
    return [(row, range(row.first_entry, end)) for row, end in zip(record.rows, ends, strict=True)]


def is_in_step(record: Record) -> bool:
    """Whether the rows count up, and none but the last is empty."""
    rows = record.rows
    start = 1 if rows[0].first_entry == 0 else rows[0].number
    count_up = [row.number for row in rows] == list(range(start, start + len(rows)))
    return count_up and len({row.first_entry for row in rows}) == len(rows)


def _move(record: Record, order: list[int]) -> None:
    labels = record.labels
    record.labels = {new: labels[old] for new, old in enumerate(order) if old in labels}
    record.spots = [record.spots[old] for old in order]
    record.entries = [record.entries[old] for old in order]


def _reorder(record: Record, rows: Contents) -> None:
    firsts = accumulate((len(entries) for _, entries in rows), initial=0)
    record.rows = [row._replace(first_entry=at) for (row, _), at in zip(rows, firsts, strict=False)]
    _move(record, [entry for _, entries in rows for entry in entries])


def _interleave(record: Record, table: Table | None, first: Side | None) -> bool:
    """Each side's moves may stand together, after its name or in a box of its own."""
    if not (0 in record.labels or (table and table.sides)):
        return False
    runs: list[tuple[Side | None, list[int]]] = []
    for entry in range(len(record.entries)):
        side = record.labels.get(entry, table.side_at(*record.spots[entry]) if table else None)
        if not runs or side not in (None, runs[-1][0]):
            if runs and len(runs[-1][1]) < 2:
                return False
            runs.append((side, []))
        runs[-1][1].append(entry)
    black, white = ([e for own, run in runs if own is side for e in run] for side in Side)
    if len(runs) < 2 or runs[0][0] is None or abs(len(black) - len(white)) > 1:
        return False
    began = runs[0][0] if first is None else first
    white_began = len(white) > len(black) or (len(white) == len(black) and began is Side.WHITE)
    rows = zip_longest(white, black) if white_began else zip_longest(black, white)
    _move(record, [entry for row in rows for entry in row if entry is not None])
    return True


def _number_the_lines(record: Record) -> None:
    entry = 0
    for number, (line, spots) in enumerate(groupby(record.spots, lambda spot: spot[0]), start=1):
        record.rows.append(Row(number, entry, line, 0))
        entry += len(list(spots))


def _join_halves(record: Record) -> None:
    """`12. E7-D6` and `12... E5-D4` are one row, as is a numbered turn for each side."""
    contents = contents_of(record)
    is_the_habit = [row.number for row in record.rows[:2]] == [1, 1]
    room = len(Side) if is_the_habit else record.moves_per_row
    record.rows = record.rows[:1]
    for row, entries in contents[1:]:
        last = record.rows[-1]
        if row.number != last.number or entries.stop - last.first_entry > room:
            record.rows.append(row)


def _read_blocks_downwards(record: Record) -> None:
    """Blocks of rows may stand side by side. If each starts at 1, they are different games."""
    beside = [(left, right) for left, right in pairwise(record.rows) if left.line is right.line]
    if again := next((right for left, right in beside if right.number == left.number == 1), None):
        record.unknown_layout = place = record.place_of_row(again)
        record.findings.append(error("unreadable", place, "games-side-by-side"))
        return
    are_blocks = beside and all(right.number > left.number + 1 for left, right in beside)
    if are_blocks and len({row.number for row in record.rows}) == len(record.rows):
        _reorder(record, sorted(contents_of(record), key=lambda each: each[0].number))


def _keep_to_columns(record: Record, table: Table, right_began: bool) -> None:
    """Columns headed Black and White stay where they are, whoever begins."""
    contents = contents_of(record)
    if len(contents[0][1]) == 2 == max(len(entries) for _, entries in contents):
        if right_began:
            _reorder(record, [(row, entries[::-1]) for row, entries in contents])
        else:
            record.labels.setdefault(0, table.sides[0][1])
    alone = [entries[0] for _, entries in contents if len(entries) == 1 and record.tabular]
    for entry in alone:
        if (side := table.side_at(*record.spots[entry])) is not None:
            record.labels.setdefault(entry, side)
