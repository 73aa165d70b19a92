"""The records that a command was given."""

import sys
from collections.abc import Sequence
from pathlib import Path

from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message
from generator.cli import console
from generator.disk.folders import files_in, is_printout
from generator.disk.reading import Inputs, record_from
from generator.jobs.seals import are_sealed_records

STANDARD_INPUT = Path("-")
MOST_NAMED = 5

Source = Path | Unopened


def record_paths(paths: Sequence[Path], outputs: Sequence[Path] = ()) -> list[Source]:
    """With each folder's records in its place, and without what the call is about to make again."""
    targets = [output.resolve() for output in outputs]

    def made_again(source: Source) -> bool:
        if isinstance(source, Unopened) or not any(map(source.resolve().is_relative_to, targets)):
            return False
        if is_printout(source):
            return True
        return source not in paths and are_sealed_records(source.read_bytes())

    return [
        source
        for path in paths
        for source in _sources(path)
        if not (targets and made_again(source))
    ]


def paths_among(sources: Sequence[Source]) -> list[Path]:
    return [source for source in sources if isinstance(source, Path)]


def open_record(inputs: Inputs, source: Source) -> File | Unopened:
    if isinstance(source, Unopened):
        return source
    if source == STANDARD_INPUT:
        return record_from(sys.stdin.buffer, str(source))
    # A blank score sheet has a message of its own.
    if source.suffix.lower() != ".pdf" and is_printout(source):
        return Unopened(str(source), Message("own-report"))
    return inputs.record(source)


def _sources(path: Path) -> Sequence[Source]:
    if path.is_dir():
        records, others = files_in(path)
        if not records:
            raise BoardpressError(Message("folder-without-records", folder=path))
        if others:
            names = ", ".join(other.name for other in others[:MOST_NAMED])
            if len(others) > MOST_NAMED:
                names += ", …"
            console.warn(str(Message("folder-has-others", folder=path, names=names)))
        return records
    if path != STANDARD_INPUT and not path.exists():
        raise BoardpressError(Message("no-such-record", path=path))
    return [path]
