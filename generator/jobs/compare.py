"""Lining up two players' sheets of one game."""

from dataclasses import dataclass
from itertools import islice

from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message
from generator.jobs.as_json import JSON_FORMAT, verdict_json
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings
from generator.jobs.records import RecordReader
from generator.jobs.reports import Reports
from generator.records.record import Record
from generator.records.repair import compare as referee


@dataclass(frozen=True)
class Compared(Publication):
    comparison: referee.Comparison

    @property
    def agreed(self) -> bool:
        """The sheets hold the same legal game."""
        found = self.comparison
        return found.verdict.sound and not (found.differences or found.results or found.names)


@with_warnings
def compare(
    options: Options,
    first: File | Unopened,
    second: File | Unopened,
    *,
    encoding: str | None = None,
    bell: bool = False,
    corrected: str | None = None,
) -> Compared:
    reader, keeper = (
        RecordReader(options, encoding, bell=bell),
        Reports(options, [], corrected, "A4"),
    )
    found = referee.compare(_only_game(reader, first), _only_game(reader, second))
    if not found.names:
        keeper.add(found.verdict)
    data = {
        "format": JSON_FORMAT,
        "files": [first.name, second.name],
        "differences": [difference._asdict() for difference in found.differences],
        "results": found.results,
        "names": {side.key: names for side, names in found.names.items()},
        "game": verdict_json(found.verdict),
    }
    return Compared(keeper.files(), found, data=data)


def _only_game(reader: RecordReader, file: File | Unopened) -> Record:
    record, *more = islice(reader.records(file), 2)
    if more:
        raise BoardpressError(Message("several-games", file=file.name))
    return record
