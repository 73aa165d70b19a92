"""Telling what boardpress made, and may make again, from files that hold someone's moves."""

import csv
import re
from pathlib import PurePath
from zlib import crc32

from generator.base.files import File
from generator.base.messages import Message
from generator.jobs.options import Options

VERDICTS = {"finished", "unfinished", "wrong-result", "illegal", "unreadable"}
VERDICT_COLUMN, LEAST_COLUMNS = 4, 14
SEAL = re.compile(rb"# [^\n]*\(([0-9a-f]{8})\)\n\Z")
PROSE = (".md", ".docx")
"""Rulebooks in these formats have a few moves as examples."""


def sealed(records: bytes) -> bytes:
    """With a last remark, by which a copy can be told from one that someone has changed."""
    return records + f"# {Message('seal')} ({crc32(records):08x})\n".encode()


def is_sealed(data: bytes) -> bool:
    start = data.rfind(b"\n", 0, -1) + 1
    seal = SEAL.match(data, start)
    return seal is not None and int(seal[1], 16) == crc32(data[:start])


def is_own_printout(data: bytes) -> bool:
    """A report, or a PDF that nobody has written on since it was made."""
    if data.startswith(b"%PDF"):
        return (
            b"ReportLab" in data[:100]
            and b"/Creator (boardpress)" in data
            and data.count(b"%%EOF") == 1
        )
    if data.startswith(b"<!doctype html>"):
        return b'<script id="data" type="application/json">' in data
    return _is_table_of_verdicts(data)


def _is_table_of_verdicts(data: bytes) -> bool:
    """By its shape, since its headings may be in any language."""
    if not re.search(rb"finished|wrong-result|illegal|unreadable", data[:20_000]):
        return False
    try:
        rows = list(csv.reader(data.decode(errors="replace").splitlines()))[1:]
    except csv.Error:
        return False
    return bool(rows) and all(
        len(row) >= LEAST_COLUMNS and row[VERDICT_COLUMN] in VERDICTS for row in rows
    )


def may_hold_moves(name: str, new: bytes) -> bool:
    """Whether a file that this one would replace could be a record. Captions are not."""
    suffix = PurePath(name).suffix.lower()
    return suffix in (".csv", ".xlsx", ".pdf", *PROSE) or (suffix == ".txt" and is_sealed(new))


def holds_moves(old: File, new: bytes) -> bool:
    """Whether replacing this file would lose moves, or a result, that someone wrote."""
    # Release 1.0.0 did not seal its copies.
    unsealed_copy = new.startswith(old.data) or (
        b"# Corrected from " in old.data and not SEAL.search(old.data[-200:])
    )
    if unsealed_copy or is_sealed(old.data) or is_own_printout(old.data):
        return False
    if old.data.startswith(b"%PDF"):
        # It may be a scan of score sheets, even if none of them can be read.
        return re.search(rb"/Subtype\s*/Image", old.data) is not None
    from generator.jobs.records import RecordReader

    moves = prose = 0
    for record in RecordReader(Options()).records(old):
        # A club's round may be nothing but names and results.
        moves += len(record.entries) or bool(record.names and record.results)
        prose += len(record.title) + sum(f.rule == "stray-text" for f in record.findings)
        if any(
            finding.message.key in ("no-move-read", "too-many-moves") for finding in record.findings
        ):
            moves += 1
    return moves > (prose if PurePath(old.name).suffix.lower() in PROSE else 0)
