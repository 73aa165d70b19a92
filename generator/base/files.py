"""Users' files as the core gets them: a name and bytes. Only front ends open files."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.base.messages import Message


class File(NamedTuple):
    name: str
    """As the user knows it, for messages."""
    data: bytes
    beside: "Folder" = {}
    """Other files that this one may name, such as a theme's fonts."""


Folder = Mapping[str, File]
"""By path within the folder, with forward slashes."""


class Unopened(NamedTuple):
    """A record that the front end could not open. It still gets its entry in a report."""

    name: str
    why: Message


class Text(NamedTuple):
    text: str
    guessed: bool
    """The bytes were not Unicode, so letters may be wrong."""


def decoded(data: bytes) -> Text:
    from bs4 import UnicodeDammit

    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    is_unicode = (read.original_encoding or "utf").startswith("utf")
    text = read.unicode_markup or ""
    return Text(text, bool(text) and (read.contains_replacement_characters or not is_unicode))
