"""The records that a command was given."""

import sys
from collections.abc import Sequence
from pathlib import Path

from generator.cli import console
from generator.disk.folders import files_in
from generator.disk.reading import Inputs, record_from
from generator.errors import BoardpressError
from generator.files import File, Unopened

STANDARD_INPUT = Path("-")


def record_paths(paths: Sequence[Path]) -> list[Path]:
    """With each folder's records in its place."""
    return [file for path in paths for file in _files(path)]


def open_record(inputs: Inputs, path: Path) -> File | Unopened:
    return (
        record_from(sys.stdin.buffer, str(path)) if path == STANDARD_INPUT else inputs.record(path)
    )


def _files(path: Path) -> list[Path]:
    if path.is_dir():
        records, others = files_in(path)
        if not records:
            raise BoardpressError(
                f"{path}: holds no records. They are .txt, .csv, .tsv, .xlsx, .ods or .docx files."
            )
        if others:
            names = ", ".join(other.name for other in others[:5]) + ", …" * (len(others) > 5)
            console.warn(f"{path}: not records, so not checked: {names}")
        return records
    if path != STANDARD_INPUT and not path.exists():
        raise BoardpressError(f"{path}: there is no such file or folder. Check the spelling.")
    return [path]
