"""The records that a command was given."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.cli import console
from generator.editions import STANDARD, load_edition
from generator.errors import BoardpressError
from generator.records.formats.sheets import files_in
from generator.records.formats.text import check_encoding
from generator.records.parsing.telling import Teller
from generator.records.record import Record
from generator.records.referee.verdict import read_records

STANDARD_INPUT = Path("-")


class Sources:
    def __init__(
        self, paths: Sequence[Path], game: str | None, edition: str, encoding: str | None
    ) -> None:
        if encoding:
            check_encoding(encoding)
        self.encoding = encoding
        self.teller = Teller(load_edition(game, edition) if game or edition != STANDARD else None)
        self.files = [file for path in paths for file in _files(path)]
        self.inputs = [*self.files, Path(edition)]

    def records(self, file: Path) -> Iterator[Record]:
        piped = file == STANDARD_INPUT
        return read_records(
            sys.stdin.buffer if piped else file, str(file), self.teller, self.encoding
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
            console.complain(f"boardpress: warning: {path}: not records, so not checked: {names}")
        return records
    if path != STANDARD_INPUT and not path.exists():
        raise BoardpressError(f"{path}: there is no such file or folder. Check the spelling.")
    return [path]
