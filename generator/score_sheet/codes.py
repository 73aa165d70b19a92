"""What the four codes on a page say. docs/photographs.md gives the format.

Each says which page it is on, and in which corner. The printed names are too long for one small
code, so three codes hold a third each and the fourth their XOR: any three give them all.
"""

import struct
from collections.abc import Iterable, Mapping
from functools import reduce
from math import ceil
from operator import xor
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.editions import STANDARD
from generator.model.registry import GAMES
from generator.score_sheet.layout import LARGEST, SMALLEST, VERSION, Frame

MARK = b"bp"
HEAD = struct.Struct(">2sBBBBH")
"""The mark, the version, corner + 4 × large print, the page, and the frame's width and height."""
MOST_BYTES = 78
"""What 33 × 33 modules hold. A phone cannot make out finer ones."""
SEPARATOR = "\x1f"


class Names(NamedTuple):
    """What is printed in the fields, in place of handwriting."""

    black: str = ""
    white: str = ""
    group: str = ""
    """The class."""
    table: str = ""

    @property
    def by_field(self) -> dict[str, str]:
        return dict(zip(("black", "white", "class", "table"), self, strict=True))


class PageId(NamedTuple):
    frame: Frame
    game: str
    edition: str
    page: int


class Code(NamedTuple):
    page: PageId
    corner: int
    share: bytes
    """Of the names."""


def _initials(game: str) -> str:
    return "".join(word[0] for word in game.split("-"))


def _xor(shares: Iterable[bytes]) -> bytes:
    return bytes(reduce(xor, column) for column in zip(*shares, strict=False))


def write_codes(page: PageId, names: Names) -> list[bytes]:
    """Clockwise from the top left."""
    text = SEPARATOR.join(" ".join(name.split()) for name in names).rstrip(SEPARATOR).encode()
    length = ceil(len(text) / 3)
    thirds = [text[n * length : (n + 1) * length].ljust(length, b"\0") for n in range(3)]
    edition = "" if page.edition == STANDARD else page.edition
    rules = f"{_initials(page.game)}/{edition}\0".encode()
    if HEAD.size + len(rules) + length > MOST_BYTES:
        raise BoardpressError(
            Message("too-long-for-codes", names=[*filter(None, [*names, edition])])
        )
    width, height, large = page.frame
    return [
        HEAD.pack(MARK, VERSION, corner + 4 * large, page.page, width, height) + rules + share
        for corner, share in enumerate([*thirds, _xor(thirds)])
    ]


def read_code(data: bytes) -> Code | None:
    """None for a code that is not a score sheet's, such as one on a book beside it."""
    if len(data) <= HEAD.size or not data.startswith(MARK) or data[2] >= ord(" "):
        return None
    _, version, flags, page, width, height = HEAD.unpack_from(data)
    rules, _, share = data[HEAD.size :].partition(b"\0")
    initials, _, edition = rules.decode(errors="replace").partition("/")
    game = next((key for key in GAMES if _initials(key) == initials), None)
    if version > VERSION or game is None:
        raise BoardpressError(Message("newer-sheet"))
    if not (SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]):
        return None
    frame = Frame(width, height, bool(flags & 4))
    return Code(PageId(frame, game, edition or STANDARD, page), flags & 3, share)


def read_names(shares: Mapping[int, bytes]) -> Names:
    """From the shares of at least three corners."""
    thirds = (shares.get(corner, _xor(shares.values())) for corner in range(3))
    text = b"".join(thirds).rstrip(b"\0").decode(errors="replace")
    return Names(*text.split(SEPARATOR)[: len(Names._fields)])
