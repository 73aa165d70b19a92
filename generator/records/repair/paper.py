"""Putting what a person has read off the paper in the place of what we read."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from copy import copy
from string import ascii_lowercase
from typing import NamedTuple

from generator.base.files import File
from generator.editions import Edition
from generator.model.game import Side
from generator.records.decoding.sheet import Slot
from generator.records.ink import BLANK, InkRecord
from generator.records.parsing.detection import EditionDetector
from generator.records.reading import read_records
from generator.records.record import SIDE_KEYS, Entry, Header, Place, Record, Row, shortened
from generator.records.repair.settling import Labels

RESULT, RESULT_IN_DOUBT = "result", "doubtful-result"
FIELDS = (*(side.key for side in Side), "first", RESULT)
"""What a sheet says apart from its moves."""


class Space(NamedTuple):
    """The room that a sheet has for one move."""

    label: str
    row: int
    entry: int | None
    """What we read there, if anything."""
    picture: bytes | None = None


class Amended(NamedTuple):
    record: Record
    origins: list[str]
    """For each entry, the label of its space."""


def spaces_of(record: Record) -> list[Space]:
    """A photograph has the blank ones too."""
    if not isinstance(record, InkRecord):
        labels = Labels(record)
        return [Space(labels.of(Slot(n)), record.row_of(n), n) for n in range(len(record.entries))]
    entries = {box: entry for entry, box in enumerate(record.boxes)}
    spaces = []
    for box, picture in enumerate(record.box_pictures):
        above, column = divmod(box, record.moves_per_row)
        letter = ascii_lowercase[column] if record.moves_per_row > 1 else ""
        spaces.append(Space(f"{above + 1}{letter}", above + 1, entries.get(box), picture))
    return spaces


def field_text(record: Record, field: str) -> str:
    if field == RESULT:
        return "; ".join(result.value for result in record.results)
    return record.header(field)


def entries_in(text: str, edition: Edition) -> list[Entry]:
    """What is not wholly understood is one entry that cannot be read."""
    if not text.strip():
        return []
    lines = f"Game: {edition.game_key}\n1. {' '.join(text.split())}"
    file = File("paper.txt", lines.encode(errors="replace"))
    record, *others = read_records(file, EditionDetector(edition))
    if record.entries and not (others or record.findings or record.results):
        return record.entries
    return [Entry(shortened(text), None, "")]


def amended(original: Record, readings: Mapping[str, str]) -> Amended:
    """`readings` has the paper's text by a space's label or a field's name."""
    spaces = spaces_of(original)
    if not readings:
        return Amended(original, [space.label for space in spaces if space.entry is not None])
    record = copy(original)
    record.headers, record.findings = dict(original.headers), list(original.findings)
    origins = _amend_moves(record, original, spaces, readings)
    for field in FIELDS:
        if field in readings:
            _amend_field(record, field, " ".join(readings[field].split()))
    return Amended(record, origins)


def _amend_moves(
    record: Record, original: Record, spaces: Sequence[Space], readings: Mapping[str, str]
) -> list[str]:
    assert original.edition
    record.entries, record.spots, record.labels, record.gaps = [], [], {}, {}
    homes: list[int] = []
    inserted = 0
    for number, space in enumerate(spaces):
        entries = [] if space.entry is None else [original.entries[space.entry]]
        as_we_read = len(entries)
        if space.label in readings:
            entries = entries_in(readings[space.label], original.edition)
        if space.entry is not None:
            if (missing := original.gaps.get(space.entry, 0) - inserted) > 0:
                record.gaps[len(homes)] = missing
            if entries and space.entry in original.labels:
                record.labels[len(homes)] = original.labels[space.entry]
            inserted = 0
        inserted += max(0, len(entries) - as_we_read)
        for entry in entries:
            if space.picture is None and space.entry is not None:
                record.add_entry(entry, *original.spot_of(space.entry))
            else:
                record.add_entry(entry, (space.row, entry.text), 0)
            homes.append(number)
    if isinstance(record, InkRecord):
        _amend_ink(record, spaces, homes, readings)
    else:
        rows = (r._replace(first_entry=bisect_left(homes, r.first_entry)) for r in record.rows)
        record.rows = [row for row in rows if row.first_entry < len(homes)]
    return [spaces[number].label for number in homes]


def _amend_ink(
    record: InkRecord, spaces: Sequence[Space], homes: Sequence[int], readings: Mapping[str, str]
) -> None:
    """`homes` has the number of each entry's space."""
    assert record.edition
    our_ink, no_ink = record.ink, [{BLANK: 0.0} for _ in record.edition.notation.boxes]
    record.boxes, record.ink, record.rows, record.certain = list(homes), [], [], set()
    for entry, space in enumerate(spaces[number] for number in homes):
        if space.label in readings or space.entry is None:
            record.certain.add(entry)
            record.ink.append(no_ink)
        else:
            record.ink.append(our_ink[space.entry])
        if not record.rows or record.rows[-1].number != space.row:
            record.rows.append(Row(space.row, entry, *record.spot_of(entry)))
    looked_at = {space.row for space in spaces if space.label in readings}
    record.findings = [
        f for f in record.findings if f.place.line not in looked_at or f.rule == RESULT_IN_DOUBT
    ]


def _amend_field(record: Record, field: str, text: str) -> None:
    if field == RESULT:
        foot = record.place_of(len(record.entries) - 1) if record.entries else Place()
        place = record.results[-1].place if record.results else foot
        record.results = [Header(field.title(), text, place)] if text else []
        record.result_in_doubt = False
        record.findings = [f for f in record.findings if f.rule != RESULT_IN_DOUBT]
        return
    old = record.headers.get(field, Header(field.title(), "", Place()))
    record.headers[field] = old._replace(value=text)
    if isinstance(record, InkRecord) and text:
        untyped = [side for side, key in SIDE_KEYS if key != field]
        record.name_pictures = {s: png for s, png in record.name_pictures.items() if s in untyped}
