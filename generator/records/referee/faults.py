"""Findings about single moves: one that cannot be read, and one that breaks a rule."""

import re

from generator.base.messages import Message
from generator.editions import Edition
from generator.model.game import Side, State, Violation
from generator.records.ink import InkRecord
from generator.records.record import Finding, Record, error, shortened


def who(record: Record, side: Side, row: int) -> Message:
    name = record.names.get(side)
    text = "row-and-player" if name else "row-and-side"
    return Message(text, row=row, side=side, name=shortened(name or ""))


def unreadable(record: Record, edition: Edition, place: int, side: Side | None = None) -> Finding:
    entry, row = record.entries[place], record.row_of(place)
    names = re.findall(r"\b[A-Za-z]\d+\b", entry.text)
    grid = edition.game.grid
    missing = [name for name in names if grid.find(name) is None]
    letter = missing[0][0].lower() if missing else ""
    same_letter = [name for name in grid.names if name[1:] and name[0].lower() == letter]
    if re.search(r"\d{4}-\d\d-\d\d|\d:\d\d", entry.text):
        text = "became-a-date"
    elif missing:
        text = "no-such-number" if same_letter else "no-such-cell"
    elif isinstance(record, InkRecord):
        text = "boxes-unreadable"
    elif "?" in record.spot_of(place)[0][1] and "?" in entry.text:
        text = "question-mark" if entry.text.strip("?- ") else "only-a-question-mark"
    else:
        half = names and not re.search(r"[A-Za-z]{2}\d|\d[A-Za-z]", entry.text)
        text = "half-a-move" if half or "?" in entry.text else "not-a-move"
    start = edition.game.start(Side.WHITE)
    finding = error(
        "unreadable",
        record.place_of(place),
        text,
        where=Message("row", row=row) if side is None else who(record, side, row),
        text=shortened(entry.text if text == "question-mark" else entry.text.strip("? ")),
        name=missing[0] if missing else "",
        first=(same_letter or grid.names)[0],
        last=(same_letter or grid.names)[-1],
        example=edition.notation.format_move(next(iter(edition.game.moves(start)))),
    )
    return finding._replace(ply=place + 1)


def fault(record: Record, edition: Edition, place: int, state: State) -> Finding | None:
    """What is wrong with a written move in this state, if anything is."""
    entry, side = record.entries[place], state.turn
    if entry.move is None:
        return unreadable(record, edition, place, side)._replace(state=state)
    refusal = edition.game.play(state, entry.move)
    if not isinstance(refusal, Violation):
        return None
    rule, why = edition.rule(refusal.rule), edition.why(refusal)
    finding = error(
        refusal.rule,
        record.place_of(place),
        "illegal",
        where=who(record, side, record.row_of(place)),
        move=shortened(edition.notation.format_move(entry.move)),
        number=rule.number,
        title=rule.title,
        why=why,
    )
    return finding._replace(
        ply=place + 1, why=why, state=state, move=entry.move, cells=refusal.cells
    )
