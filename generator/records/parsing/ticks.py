"""Choices with tick boxes, of which only the ticked ones are said."""

import re

from generator.records.parsing.scanner import may_name_a_cell

BOX = re.compile(r"([☐□☒☑]|\[[ xX]\])")
NO_CHOICE = re.compile(r"^\s*$|:|\b[xX]\b|[✓✔✗✘]")
"""Nothing, another question, or a tick that was typed beside its box."""
KEY = re.compile(r"(?:[^:\t☐□☒☑\[]*+[:\t])*+")


def only_ticked(text: str) -> str:
    """The rest is blanked. A line stays as it is unless each box has its own choice."""
    if not BOX.search(text):
        return text
    key = KEY.match(text)
    start = key.end() if key else 0
    first, *rest = BOX.split(text[start:])
    boxes, choices = rest[::2], rest[1::2]
    behind = bool(first.strip())
    spare = choices.pop() if behind and choices else first
    choices = [first] * behind + choices
    if not boxes or spare.strip() or any(map(NO_CHOICE.search, choices)):
        return text
    shown: list[str] = []
    for box, choice in zip(boxes, choices, strict=True):
        said = box.strip("☐□[] ") or may_name_a_cell(choice)
        parts = [" " * len(box), choice if said else re.sub(r"[^\t]", " ", choice)]
        shown += reversed(parts) if behind else parts
    return "".join([text[:start], "" if behind else first, *shown])
