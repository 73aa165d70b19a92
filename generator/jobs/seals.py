"""The checksum near the end of each output, which shows that nobody has changed it since.

Plain text has no hidden place for one. The seals of the files made with it list its checksum.
"""

import re
from collections.abc import Callable
from pathlib import PurePath
from zlib import crc32

from generator.base.messages import Message

PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
SEAL = re.compile(rb"boardpress:(?P<own>[0-9a-f]{8})(?P<others>(?:\+[0-9a-f]{8})*)")
ENDING = re.compile(rb"| -->\n|\r\n|\nstartxref\n\d+\n%%EOF\n|.{4}" + re.escape(PNG_END), re.DOTALL)
"""All that may follow a seal."""
RECORD_SEAL = re.compile(rb"# [^\n]*\(([0-9a-f]{8})\)\n\Z")
TAIL_BYTES = 4096
"""A seal is within this many bytes of its file's end."""


def checksum(data: bytes) -> bytes:
    return b"%08x" % crc32(data)


def sealed_records(records: bytes) -> bytes:
    """A file of records has its seal in a last remark, which tells its reader what it is for."""
    return records + f"# {Message('seal')} ({checksum(records).decode()})\n".encode()


def are_sealed_records(data: bytes) -> bool:
    start = data.rfind(b"\n", 0, -1) + 1
    seal = RECORD_SEAL.match(data, start)
    return seal is not None and seal[1] == checksum(data[:start])


def _in_markup(data: bytes, seal: bytes) -> bytes:
    return b"%b\n<!-- %b -->\n" % (data, seal)


def _in_pdf(data: bytes, seal: bytes) -> bytes:
    body, keyword, rest = data.rpartition(b"startxref")
    return b"%b%% %b\n%b%b" % (body, seal, keyword, rest)


def _in_png(data: bytes, seal: bytes) -> bytes:
    text = b"Software\0" + seal
    chunk = len(text).to_bytes(4) + b"tEXt" + text + crc32(b"tEXt" + text).to_bytes(4)
    return data.removesuffix(PNG_END) + chunk + PNG_END


def _in_zip(data: bytes, seal: bytes) -> bytes:
    """As the archive's comment, whose length is its last two bytes."""
    return data[:-2] + len(seal).to_bytes(2, "little") + seal


def _in_table(data: bytes, seal: bytes) -> bytes:
    """At the foot of one more column, so that a program finds the rows that it expects."""
    heading, *rows, last = data.splitlines()
    lines = [heading + b",boardpress", *(row + b"," for row in rows), last + b"," + seal]
    return b"".join(line + b"\r\n" for line in lines)


PLACES: dict[str, Callable[[bytes, bytes], bytes]] = {
    ".html": _in_markup,
    ".md": _in_markup,
    ".svg": _in_markup,
    ".pdf": _in_pdf,
    ".png": _in_png,
    ".docx": _in_zip,
    ".xlsx": _in_zip,
    ".csv": _in_table,
}


def seal_of(data: bytes) -> re.Match[bytes] | None:
    """Whether it is whole or broken."""
    seals = list(SEAL.finditer(data, max(0, len(data) - TAIL_BYTES)))
    return seals[-1] if seals else None


def is_unchanged(data: bytes) -> bool:
    seal = seal_of(data)
    if seal is None:
        return are_sealed_records(data)
    return seal["own"] == checksum(data[: seal.start()]) and bool(
        ENDING.fullmatch(data, seal.end())
    )


def vouches_for(sealed_file: bytes, text: bytes) -> bool:
    """Whether this text is still as it was made, along with that file."""
    seal = seal_of(sealed_file)
    return seal is not None and checksum(text) in seal["others"].split(b"+")


def sealed(name: str, data: bytes, texts: tuple[bytes, ...] = ()) -> bytes:
    """`texts` are the plain files that are made along with this one."""
    place = PLACES[PurePath(name).suffix.lower()]
    others = b"".join(b"+" + checksum(text) for text in texts)
    blank = b"boardpress:00000000" + others
    before = place(data, blank).rpartition(blank)[0]
    return place(data, b"boardpress:" + checksum(before) + others)
