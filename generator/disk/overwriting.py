"""The one rule for overwriting.

An output never replaces an input. Unless it is forced, it replaces only an empty file, or one
that boardpress wrote and that nobody has changed since.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.jobs import own_files, seals

SAME_RUN_SECONDS = 5


def _identity(path: Path) -> object:
    """Equal for two names of one file, through links or letter case. None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    # Some network and FAT drives give every file the number 0.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path.resolve())


def spare_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    existing = {identity: path for path in outputs if (identity := _identity(path))}
    if not existing:
        return
    for path in inputs:
        if clash := existing.get(_identity(path)):
            raise BoardpressError(Message("output-is-input", file=str(clash)))


def spare_work(files: Mapping[Path, bytes]) -> None:
    """Refuses if writing these files would lose something of anyone's."""
    earlier_times: list[float] = []
    in_doubt: dict[Path, bytes] = {}
    for path in filter(Path.is_file, files):
        with path.open("rb") as stream:
            old = stream.read(limits.OUTPUT_BYTES)
        if own_files.is_earlier_output(path.name, old):
            earlier_times.append(path.stat().st_mtime)
        elif not own_files.holds_no_work(path.name, old, files[path]):
            in_doubt[path] = old
    for path, old in in_doubt.items():
        changed = path.stat().st_mtime
        same_run = any(abs(changed - time) < SAME_RUN_SECONDS for time in earlier_times)
        if same_run and own_files.is_earlier_text(path.name, old):
            continue
        if not any(seals.vouches_for(tail, old) for tail in _tails(path.parent)):
            raise BoardpressError(Message("not-replaced", file=str(path)))


def _tails(folder: Path) -> Iterator[bytes]:
    """The end of each file here that could have a seal."""
    for path in folder.iterdir():
        if path.suffix.lower() in seals.PLACES and path.is_file():
            with suppress(OSError), path.open("rb") as stream:
                stream.seek(max(0, path.stat().st_size - seals.TAIL_BYTES))
                yield stream.read()
