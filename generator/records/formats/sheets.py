"""A file → sheets of lines. A file's contents say what it is, not its name."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.base.messages import Message
from generator.records.formats import text
from generator.records.formats.delimited import csv_lines
from generator.records.record import Aside, Finding, Line, Place, warning

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
NOT_TYPED = {b"GIF8": "a-gif", b"{\\rtf": "rich-text"}


class Tab(NamedTuple):
    lines: Iterable[Line]
    name: str = ""
    tabular: bool = False
    findings: tuple[Finding, ...] = ()
    notes: tuple[Aside, ...] = ()
    """What can be seen outside its lines: cell notes, text boxes, page headers and footnotes."""


def sheets(file: File, encoding: str | None = None) -> Iterator[Tab]:
    """Raises BoardpressError, at any point, for a file that cannot be read."""
    name, data, _ = file
    for start, kind in NOT_TYPED.items():
        if data.startswith(start):
            raise BoardpressError(Message("not-typed", kind=Message(kind)))
    if data.startswith((ZIP, OLD_OFFICE)):
        yield from _office_sheets(data)
        return
    found, guessed = text.read(data, encoding)
    findings = (warning("encoding", Place()),) if guessed else ()
    if name.lower().endswith((".csv", ".tsv")):
        yield Tab(csv_lines(text.lines(found)), "", True, findings)
    else:
        yield Tab(text.lines(found), "", False, findings)


def _office_sheets(data: bytes) -> list[Tab]:
    from generator.records.formats.ods import ods_sheets
    from generator.records.formats.package import Package
    from generator.records.formats.word import word_lines, word_notes
    from generator.records.formats.xlsx import xlsx_sheets

    try:
        if data.startswith(OLD_OFFICE):
            from generator.records.formats.xls import xls_sheets

            found = list(xls_sheets(data))
        else:
            package = Package(data)
            main = package.links("").get("officeDocument", "")
            if main.startswith("word/"):
                return [Tab(word_lines(package, main), notes=word_notes(package, main))]
            found = list(xlsx_sheets(package, main) if main else ods_sheets(package))
    except BoardpressError:
        raise
    # A damaged file fails in the zip, XML or binary reader with whatever error it happens to meet.
    except Exception:
        found = []
    if not found:
        raise BoardpressError(Message("damaged"))
    return [Tab(tab.lines, tab.name, True, (*tab.findings,), (*tab.notes,)) for tab in found]
