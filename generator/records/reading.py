"""A file → its games, as they were written."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain, pairwise

from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message
from generator.records.audit.leftovers import audit
from generator.records.audit.rows import check_rows
from generator.records.formats.sheets import Tab, sheets
from generator.records.parsing.building import fill
from generator.records.parsing.detection import EditionDetector
from generator.records.parsing.games import games
from generator.records.parsing.lines import classified
from generator.records.parsing.remarks import seen_lines
from generator.records.record import Aside, Finding, Place, Record, error, shortened, warning


def read_records(
    file: File | Unopened, detector: EditionDetector, encoding: str | None = None
) -> Iterator[Record]:
    """Every file gives at least one record, if only to say why it has no other."""
    problem: Message | None = Message("empty-file")
    try:
        if isinstance(file, Unopened):
            raise BoardpressError(file.why)
        found = (records_in(file.name, tab, detector) for tab in sheets(file, encoding))
        for record in _without_tabs_of_notes(chain.from_iterable(found)):
            problem = None
            if not record.is_a_game:
                record.findings = [error("unreadable", Place(), "no-game"), *_faults(record)]
            yield record
    except BoardpressError as failure:
        problem = failure.message
    if problem:
        record = Record(file.name)
        record.findings.append(Finding("error", "unreadable", problem, Place()))
        yield record


def records_in(file: str, tab: Tab, detector: EditionDetector) -> Iterator[Record]:
    """The passes in their order, and then the audit."""
    parts = classified(seen_lines(tab.lines, tabular=tab.tabular))
    notes, findings = sorted(tab.notes, key=lambda note: note.place.line), list(tab.findings)
    name = [Aside(tab.name, Place())] if tab.name else []
    for game, following in pairwise(chain(games(parts), [None])):
        assert game
        record = Record(file, tab.name, tabular=tab.tabular)
        record.findings, findings = findings, []
        fill(record, game, detector)
        check_rows(record)
        last_line = game.parts[-1].seen.line[0]
        count = bisect_right(notes, last_line, key=lambda note: note.place.line)
        own, notes = (notes[:count], notes[count:]) if following else (notes, [])
        lines = list({id(part.seen): part.seen for part in game.parts}.values())
        assert record.edition
        audit(record, lines, [*name, *own], detector.scanner(record.edition))
        record.set_aside = [aside for aside in record.set_aside if aside not in name]
        yield record


def _faults(record: Record) -> list[Finding]:
    """Of a file that is no game, only those that may say why."""
    return [finding for finding in record.findings if finding.message.key != "stray-text"][:3]


def _without_tabs_of_notes(records: Iterator[Record]) -> Iterator[Record]:
    """A workbook's tab of notes is no game. It is mentioned beside the first real one."""
    first = next(records, None)
    if first is None or not first.sheet:
        yield from chain(filter(None, [first]), records)
        return
    found = [first, *records]
    real = [record for record in found if record.is_a_game] or found[:1]
    for notes in (record for record in found if not record.is_a_game and record is not real[0]):
        name = shortened(notes.sheet)
        real[0].findings.append(warning("no-moves", Place(), "note-sheet", name=name))
        real[0].findings += [
            finding._replace(message=Message("in-file", file=name, problem=finding.message))
            for finding in _faults(notes)
        ]
    yield from real
