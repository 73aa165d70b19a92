"""Words in a script that no font has. A child's name is better left to a pen than misspelt."""

import re
import unicodedata
from collections.abc import Callable
from itertools import groupby

from generator.base.errors import warn
from generator.base.messages import Message

LINE = "_" * 16
JOINTS = re.compile("[ ’'·-]+")
"""What may stand between the words of one name."""


def with_lines_to_write_on(text: str, printable: Callable[[str], bool]) -> str:
    """Each stretch of words with a letter that cannot be printed becomes a line, and a warning."""
    parts: list[tuple[str, bool]] = []
    for is_word, characters in groupby(unicodedata.normalize("NFC", text), _is_in_a_word):
        part = "".join(characters)
        lost = is_word and not all(printable(letter) for letter in part if letter.isalpha())
        if lost and len(parts) > 1 and parts[-2][1] and JOINTS.fullmatch(parts[-1][0]):
            joint, start = parts.pop(), parts.pop()
            part = start[0] + joint[0] + part
        parts.append((part, lost))
    for part, lost in parts:
        if lost:
            warn(Message("unprintable", names=[part]))
    return "".join(LINE if lost else part for part, lost in parts)


def _is_in_a_word(character: str) -> bool:
    return unicodedata.category(character).startswith(("L", "M", "Cf"))
