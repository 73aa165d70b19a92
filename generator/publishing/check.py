"""Checking records, and making the reports on them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from generator.files import File, Unopened
from generator.publishing.options import Options
from generator.publishing.publication import (
    Publication,
    with_warnings,
)
from generator.publishing.records import RecordReader
from generator.records.referee.verdict import Verdict, judge


@dataclass(frozen=True)
class Checked(Publication):
    sound: bool
    """No game has an error."""


@with_warnings
def check(
    options: Options,
    files: Iterable[File | Unopened],
    each: Callable[[Verdict], None],
    *,
    encoding: str | None = None,
    bell: bool = False,
    repair: bool = True,
    reports: Sequence[str] = (),
    corrected: str | None = None,
    paper: str = "A4",
) -> Checked:
    """`each` gets the verdicts in order as they come, so memory need not grow with their number."""
    reader, keeper, sound = RecordReader(options, encoding, bell=bell), None, True
    if reports or corrected is not None:
        from generator.publishing.reports import Reports

        keeper = Reports(options, reports, corrected, paper)
    for file in files:
        for record in reader.records(file):
            verdict = judge(record, repair=repair)
            sound &= verdict.sound
            if keeper:
                keeper.add(verdict)
            each(verdict)
    return Checked(keeper.files() if keeper else {}, sound)
