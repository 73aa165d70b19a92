"""Files and folders → sheets of lines. A file's contents say what it is, not its name."""

import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO, NamedTuple

from generator import limits
from generator.errors import BoardpressError
from generator.records.formats import tables, text
from generator.records.record import Finding, Line, Place, warning
from generator.wording import words

SUFFIXES = {"", ".txt", ".text", ".md", ".pgn", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx"}
NOT_TYPED = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a photo",
    b"GIF8": "a picture",
    b"{\\rtf": "a rich-text file",
}


class Sheet(NamedTuple):
    lines: Iterable[Line]
    name: str = ""
    tabular: bool = False
    findings: tuple[Finding, ...] = ()


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """A folder's records, with table-2 before table-10, and the other files that it holds."""

    def natural(path: Path) -> list[str]:
        return [
            part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", str(path))
        ]

    files = [
        path
        for path in sorted(folder.rglob("*"), key=natural)
        if path.is_file()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]
    records = [path for path in files if path.suffix.lower() in SUFFIXES]
    return records, [path for path in files if path.suffix.lower() not in SUFFIXES]


def read_bytes(source: Path | BinaryIO) -> bytes:
    most = limits.RECORD_BYTES
    try:
        if isinstance(source, Path) and source.is_file():
            data = None if source.stat().st_size > most else source.read_bytes()
        else:
            with source.open("rb") if isinstance(source, Path) else nullcontext(source) as stream:
                data = stream.read(most + 1)
    except OSError as error:
        raise BoardpressError(words("findings")("cannot-open", why=error.strerror)) from None
    if data is None or len(data) > most:
        raise BoardpressError(words("findings")("too-large", most=most // limits.MEGABYTE))
    return data


def sheets(data: bytes, name: str, encoding: str | None = None) -> Iterator[Sheet]:
    """Raises BoardpressError, at any point, for a file that cannot be read."""
    for start, kind in NOT_TYPED.items():
        if data.startswith(start):
            raise BoardpressError(words("findings")("not-typed", kind=kind))
    zipped = data.startswith(b"PK\x03\x04")
    if zipped and tables.package_kind(data) == "document":
        yield Sheet(tables.document_lines(data))
    elif zipped or data.startswith(b"\xd0\xcf\x11\xe0"):
        yield from (Sheet(lines, title, True) for title, lines in tables.workbook_sheets(data))
    else:
        found = text.find_encoding(data, encoding)
        guessed = found == text.WINDOWS and not encoding
        findings = (warning("encoding", Place()),) if guessed else ()
        lines = text.lines(data, found)
        tabular = name.lower().endswith((".csv", ".tsv"))
        yield Sheet(tables.csv_lines(lines) if tabular else lines, "", tabular, findings)
