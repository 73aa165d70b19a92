"""Bytes → lines, in the encodings that people's editors save."""

import codecs
import io
from collections.abc import Iterator
from itertools import chain

from generator.errors import BoardpressError
from generator.records.record import Line
from generator.wording import words

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
CHUNK = 1 << 20
WINDOWS = "cp1252"
INVISIBLE = dict.fromkeys(
    map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0f\x1a")
)


def check_encoding(name: str) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding=name)
    except (LookupError, ValueError):
        raise BoardpressError(
            f"There is no encoding {name!r}. Try utf-8, cp1252 or cp1251."
        ) from None


def _decodes(data: bytes, encoding: str) -> bool:
    reader = io.TextIOWrapper(io.BytesIO(data), encoding=encoding)
    try:
        while chunk := reader.read(CHUNK):
            if "\0" in chunk:
                return False
    except UnicodeError:
        return False
    return True


def find_encoding(data: bytes, given: str | None) -> str:
    """The given one; else a byte-order mark's, UTF-16 by its zeros, UTF-8, or Windows'."""
    marked = [encoding for mark, encoding in MARKS.items() if data.startswith(mark)]
    even, odd = (data[start:400:2].count(0) for start in (0, 1))
    wide = (
        ["utf-16-le" if odd > even else "utf-16-be"] if max(even, odd) > len(data[:400]) / 4 else []
    )
    for encoding in [given] if given else marked[:1] or wide or ["utf-8", WINDOWS]:
        if _decodes(data, encoding):
            return encoding
    raise BoardpressError(words("findings")("not-in-encoding" if given else "not-text", name=given))


def lines(data: bytes, encoding: str) -> Iterator[Line]:
    """Decodes as it goes, so that a long file is never in memory as text."""
    file = io.TextIOWrapper(io.BytesIO(data), encoding=encoding, newline=None)
    chunks = iter(lambda: file.read(CHUNK) + file.readline(), "")
    return enumerate(chain.from_iterable(visible(chunk).splitlines() for chunk in chunks), start=1)


def visible(text: str) -> str:
    return text.translate(INVISIBLE)
