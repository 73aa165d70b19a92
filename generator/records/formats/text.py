"""Bytes → lines, in the encodings that people's editors save."""

import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import chain

from generator.base.errors import BoardpressError
from generator.base.files import Text, decoded
from generator.base.messages import Message
from generator.records.record import Line

CHUNK = 1 << 20
# UTF-16 without a byte-order mark comes with a NUL beside each letter.
INVISIBLE = re.compile("[\0-\x08\x0e-\x1b\ufeff\u200b-\u200f\u202a-\u202e\u2060\u20e3\ufe0f]")
NOT_IN_TEXT = re.compile("[\x01-\x08\x0e-\x12\x15-\x17]")


def check_encoding(name: str) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding=name)
    except (LookupError, ValueError):
        raise BoardpressError(Message("no-such-encoding", name=name)) from None


def read(data: bytes, encoding: str | None) -> Text:
    try:
        text = Text(data.decode(encoding), guessed=False) if encoding else decoded(data)
    except UnicodeError:
        raise BoardpressError(Message("not-in-encoding", name=encoding)) from None
    start = text.text[:CHUNK]
    if len(NOT_IN_TEXT.findall(start)) > 1 + len(start) / 100:
        raise BoardpressError(Message("not-text"))
    return text


def lines(text: str) -> Iterator[Line]:
    """A chunk at a time, so that a long file is never in memory as a list of lines."""

    def chunks() -> Iterator[str]:
        start = 0
        while start < len(shown):
            end = shown.find("\n", start + CHUNK) + 1 or len(shown)
            yield shown[start:end]
            start = end

    shown = visible(text)
    return enumerate(chain.from_iterable(map(str.splitlines, chunks())), start=1)


def visible(text: str) -> str:
    """Accents are composed, as they are seen."""
    return unicodedata.normalize("NFC", INVISIBLE.sub("", text))
