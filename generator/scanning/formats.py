"""Telling pictures from typed records. Every record comes this way, so it imports little."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from generator.base.messages import Message

if TYPE_CHECKING:
    from generator.scanning.sheet_page import ScannedPage

PDF = re.compile(rb"\s*%PDF-")
PLAIN_PIXELS = re.compile(rb"P5\s([0-9]{1,5})\s([0-9]{1,5})\s255\s")
"""The header of a PGM file, which is how the web page hands over what the browser decoded."""
ENCODED = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II[*+]\0|MM\0[*+]|RIFF....WEBP|\0\0\0.ftyp(he[iv][cxms]|m[is]f1)", re.S
)
KEPT = b"\x89bpscan\n"
"""The start of what kept.py writes in place of a picture."""


class Scanned(NamedTuple):
    """A file of pictures, after the work on its pixels."""

    name: str
    pages: "Iterable[tuple[int, ScannedPage | Message | None]]"
    """Each one's number, or 0 if it is alone, and its boxes, its trouble, or None if blank."""


def is_kept(data: bytes) -> bool:
    return data.startswith(KEPT)


def is_picture(data: bytes) -> bool:
    return is_kept(data) or any(start.match(data) for start in (PDF, PLAIN_PIXELS, ENCODED))
