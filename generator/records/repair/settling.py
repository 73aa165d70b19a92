"""Settling a move from the paper, as in the header `Settled: 11b D15-C11; 14a not E3-D2`.

`11b` is the second move written in row 11, and `11b+1` the first move left out after it.
"""

import re
from collections import Counter
from collections.abc import Iterable
from copy import copy
from string import ascii_lowercase

from generator.base.errors import BoardpressError
from generator.model.game import Move
from generator.model.notation import AnyNotation
from generator.records.decoding.evidence import Ruling
from generator.records.decoding.sheet import Slot
from generator.records.record import Finding, Header, Place, Record, shortened, warning
from generator.records.referee.verdict import SETTLED

NOT, NO_MOVE = "not", "none"
ITEM = re.compile(rf"(\w+(?:\s*\+\s*[1-9]\d?)?)[\s.:]+({NOT}\s+)?(.+)", re.IGNORECASE)
START = "0"
"""The label of the place before the first move."""
MOST_ITEMS = 500


def with_settled(record: Record, items: Iterable[str]) -> Record:
    """A copy, with these items after those of the record's own header."""
    old = record.headers.get(SETTLED, Header(SETTLED.title(), "", Place()))
    header = old._replace(value="; ".join(filter(None, [old.value, *items])))
    settled = copy(record)
    settled.headers = record.headers | {SETTLED: header}
    return settled


class Labels:
    """The names of a record's slots."""

    def __init__(self, record: Record) -> None:
        self._labels, seen = {-1: START}, Counter[int]()
        for entry in range(len(record.entries)):
            row = record.row_of(entry)
            rounds, letter = divmod(seen[row], len(ascii_lowercase))
            alone = record.moves_per_row == 1 and row and not seen[row]
            self._labels[entry] = f"{row}{'' if alone else ascii_lowercase[letter]}{rounds or ''}"
            seen[row] += 1
        self._entries = {label: entry for entry, label in self._labels.items()}

    def of(self, slot: Slot) -> str:
        return self._labels[slot.entry] + (f"+{slot.after}" if slot.after else "")

    def item(self, slot: Slot, move: str, *, played: bool = True) -> str:
        """What settles that this move, or none, was played there or was not."""
        move = move or NO_MOVE
        return f"{self.of(slot)} {move}" if played else f"{self.of(slot)} {NOT} {move}"

    def slot(self, label: str) -> Slot | None:
        own, _, after = "".join(label.lower().split()).partition("+")
        if own not in self._entries:
            return None
        if after.isdecimal():
            return Slot(self._entries[own], int(after))
        return None if own == START else Slot(self._entries[own])


def rulings(record: Record, notation: AnyNotation) -> tuple[dict[Slot, Ruling], list[Finding]]:
    """A later item overrules an earlier one. One that cannot be used draws a warning."""
    found: dict[Slot, Ruling] = {}
    findings: list[Finding] = []
    if not record.header(SETTLED):
        return found, findings
    labels, header = Labels(record), record.headers[SETTLED]
    for item in filter(None, map(str.strip, re.split("[;,]", header.value)[:MOST_ITEMS])):
        if not (parsed := _parsed(item, labels, notation)):
            example = labels.item(Slot(0), record.entries[0].clean)
            facts = {"item": shortened(item), "example": example}
            findings.append(warning("doubtful-settled", header.place, **facts))
            continue
        slot, move, played = parsed
        old = found.get(slot, Ruling())
        others = tuple(only for only in old.only if only != move)
        found[slot] = Ruling((move,)) if played else Ruling(others, (*old.never, move))
    return found, findings


def parts_of(item: str) -> tuple[str, str, bool] | None:
    """An item's label, its move, and whether that was played."""
    parts = ITEM.fullmatch(re.sub("[‐-―−]", "-", item))
    return (parts[1], parts[3], not parts[2]) if parts else None


def _parsed(
    item: str, labels: Labels, notation: AnyNotation
) -> tuple[Slot, Move | None, bool] | None:
    label, move, played = parts_of(item.lower()) or ("", "", False)
    if not (slot := labels.slot(label)):
        return None
    try:
        return slot, None if move == NO_MOVE else notation.parse_move(move), played
    except BoardpressError:
        return None
