"""Checking records, and making the reports on them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.base.workers import Workers, one_by_one
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings
from generator.jobs.records import RecordReader, Source, few_enough_for_a_report
from generator.records.referee.verdict import Verdict
from generator.records.repair.judging import Numbered, judged


@dataclass(frozen=True)
class Checked(Publication):
    sound: bool
    """No game has an error."""


@with_warnings
def check(
    options: Options,
    files: Iterable[Source],
    each: Callable[[Verdict], None],
    *,
    encoding: str | None = None,
    bell: bool = False,
    repair: bool = True,
    reports: Sequence[str] = (),
    corrected: str | None = None,
    paper: str = "A4",
    workers: Workers = one_by_one,
) -> Checked:
    """`each` gets the verdicts in order as they come, so memory need not grow with their number."""
    reader, keeper, sound = RecordReader(options, encoding, bell=bell), None, True
    if reports or corrected is not None:
        from generator.jobs.reports import Reports

        keeper = Reports(options, reports, corrected, paper)
    records: Iterable[Numbered] = _numbered(reader, files)
    if keeper and keeper.illustrated:
        records = few_enough_for_a_report(records)
    for verdict in judged(records, repair=repair, workers=workers):
        sound &= verdict.sound
        if keeper:
            keeper.add(verdict)
        each(verdict)
    return Checked(keeper.files() if keeper else {}, sound)


def _numbered(reader: RecordReader, files: Iterable[Source]) -> Iterator[Numbered]:
    for _, records in groupby(reader.records_in(files), lambda record: record.file):
        yield from enumerate(records)
