"""A file → its games, as they were written."""

from collections.abc import Iterator
from itertools import chain

from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message
from generator.records.formats.sheets import sheets
from generator.records.parsing.detection import EditionDetector
from generator.records.parsing.reader import records_in
from generator.records.record import Finding, Place, Record, shortened, warning


def read_records(
    file: File | Unopened, detector: EditionDetector, encoding: str | None = None
) -> Iterator[Record]:
    """Every file gives at least one record, if only to say why it has no other."""
    problem: Message | None = Message("empty-file")
    try:
        if isinstance(file, Unopened):
            raise BoardpressError(file.why)
        found = (records_in(file.name, sheet, detector) for sheet in sheets(file, encoding))
        for record in _without_note_sheets(chain.from_iterable(found)):
            problem = None
            yield record
    except BoardpressError as failure:
        problem = failure.message
    if problem:
        record = Record(file.name)
        record.findings.append(Finding("error", "unreadable", problem, Place()))
        yield record


def _without_note_sheets(records: Iterator[Record]) -> Iterator[Record]:
    """A workbook's sheet of notes is no game. It gets a warning beside the first real one."""
    first = next(records, None)
    if first is None or not first.sheet:
        yield from chain(filter(None, [first]), records)
        return
    found = [first, *records]
    games = [r for r in found if r.entries or r.names or r.results or r.findings] or found
    games[0].findings += [
        warning("no-moves", Place(), "note-sheet", name=shortened(r.sheet))
        for r in found
        if r not in games
    ]
    yield from games
