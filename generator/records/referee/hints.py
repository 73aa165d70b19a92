"""Whether a record's fault is really that it is of another edition, or another game."""

from collections.abc import Iterator

from generator.base.messages import Message
from generator.editions import Edition, edition_names, load_edition
from generator.model.game import Move, Side, replay
from generator.model.registry import GAMES
from generator.records.parsing.row_reader import tokens_of
from generator.records.parsing.scanner import Scanner
from generator.records.record import Record

LONGEST_LINE = 5000
CONFIRMING = 12
"""Another edition must also allow this many moves after the fault, or all that there are."""


def other_edition(record: Record, edition: Edition, fault: int) -> Message | None:
    """`fault` is the place of the first move that fails in the record's own edition."""
    if record.header("position") or edition.file:
        return None
    places = range(min(len(record.entries), fault + 1 + CONFIRMING))
    lines = [
        text[:LONGEST_LINE]
        for _, text in dict.fromkeys(record.spot_of(place)[0] for place in places)
    ]
    for other in _others(edition):
        if _allows(other, lines, record):
            if other.game_key != edition.game_key:
                return Message("fits-other-game", game=other.registration.name)
            return Message("fits-other-edition", name=other.name)
    return None


def _others(edition: Edition) -> Iterator[Edition]:
    """Those of its own game first."""
    for game in sorted(GAMES, key=lambda game: game != edition.game_key):
        others = (load_edition(game, name) for name in edition_names(game))
        yield from (other for other in others if other.source != edition.source)


def _allows(edition: Edition, lines: list[str], record: Record) -> bool:
    scanner, game = Scanner(edition), edition.game
    states, count = [game.start(side) for side in Side], 0
    for text in lines:
        written = [p.entry.move for p in tokens_of(scanner, text, record.names) if p.entry]
        moves: list[Move] = [move for move in written if move is not None]
        attempts = (replay(game, state, moves) for state in states)
        states, count = (
            [end for played, end in attempts if played == len(written)],
            count + len(moves),
        )
        if not states:
            return False
    # One move alone fits somewhere too easily.
    return count > 1
