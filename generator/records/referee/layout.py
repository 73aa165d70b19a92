"""Fault upon fault says more about how a file was read than about how a child played."""

from generator.editions import Edition
from generator.model.game import Side, replay
from generator.records.record import Finding, Place, Record, error

FEWEST_MOVES = 12
"""A shorter record is always told its faults one by one."""
SOUND_OPENING = 4
"""This many legal moves show that the layout was understood."""
MOST_FAULTS = 5


def may_be_misread(record: Record, replayed: int) -> bool:
    return len(record.entries) >= FEWEST_MOVES and replayed < SOUND_OPENING


def is_mostly_junk(record: Record) -> bool:
    """A question mark is no junk: its writer says that the paper could not be read."""
    junk = sum(
        entry.move is None and "?" not in entry.typed for entry in record.entries if entry.typed
    )
    return 3 * junk > len(record.entries)


def layout_fault(record: Record, edition: Edition, place: Place) -> Finding:
    """One finding in place of the many that moves out of order would draw."""
    for finding in record.findings:
        if finding.message.key == "games-side-by-side":
            return finding
    game, state, moves = edition.game, edition.game.start(Side.BLACK), []
    for _ in range(record.moves_per_row):
        move = next(iter(game.moves(state)))
        moves.append(edition.notation.format_move(move))
        _, state = replay(game, state, [move])
    return error("unreadable", place, "unknown-layout", example=" ".join(["1.", *moves]))
