"""A file → sheets of lines. A file's contents say what it is, not its name."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.errors import BoardpressError
from generator.files import File
from generator.messages import Message
from generator.records.formats import tables, text
from generator.records.record import Finding, Line, Place, warning

NOT_TYPED = {
    b"%PDF": "a-pdf",
    b"\x89PNG": "a-picture",
    b"\xff\xd8\xff": "a-photo",
    b"GIF8": "a-picture",
    b"{\\rtf": "rich-text",
}


class Sheet(NamedTuple):
    lines: Iterable[Line]
    name: str = ""
    tabular: bool = False
    findings: tuple[Finding, ...] = ()


def sheets(file: File, encoding: str | None = None) -> Iterator[Sheet]:
    """Raises BoardpressError, at any point, for a file that cannot be read."""
    name, data, _ = file
    for start, kind in NOT_TYPED.items():
        if data.startswith(start):
            raise BoardpressError(Message("not-typed", kind=Message(kind)))
    zipped = data.startswith(b"PK\x03\x04")
    if zipped and tables.package_kind(data) == "document":
        yield Sheet(tables.document_lines(data))
    elif zipped or data.startswith(b"\xd0\xcf\x11\xe0"):
        yield from (Sheet(lines, title, True) for title, lines in tables.workbook_sheets(data))
    else:
        found, guessed = text.read(data, encoding)
        findings = (warning("encoding", Place()),) if guessed else ()
        lines = text.lines(found)
        tabular = name.lower().endswith((".csv", ".tsv"))
        yield Sheet(tables.csv_lines(lines) if tabular else lines, "", tabular, findings)
