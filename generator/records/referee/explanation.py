"""What a person is told about the game behind a record."""

from typing import NamedTuple

from generator.base.messages import Message
from generator.model.game import Move, Side, State


def percent(confidence: float) -> int:
    """A guess is never called certain."""
    return min(99, max(1, round(100 * confidence)))


class Spot(NamedTuple):
    """A move's place on a sheet."""

    label: str
    """As the Settled header has it."""
    row: int
    ply: int | None
    """As in a finding. None for a move that was left out."""
    side: Side
    written: str


class Change(NamedTuple):
    spot: Spot
    meant: str
    """Empty if what is written is no move of the game."""
    confidence: float
    settled: bool
    description: Message
    accept: str
    """This and `reject` are items for the Settled header."""
    reject: str


class Option(NamedTuple):
    move: str
    confidence: float
    settle: str


class Doubt(NamedTuple):
    """A place where readings tie, likeliest first."""

    spot: Spot
    options: list[Option]
    description: Message


class Score(NamedTuple):
    """How a game stands at its end."""

    verdict: str
    winner: Side | None
    state: State
    description: Message


class Repair(NamedTuple):
    description: Message
    moves: list[str]
    start: State
    tied: bool
    """Another repair is about as likely as this one."""
    changes: list[Change]
    remarks: list[Message]
    """The description's sentences that are not about a change."""
    score: Score


class Played(NamedTuple):
    entry: int | None
    """None for a move that the sheet does not have."""
    move: Move | None
    """None for an entry that is no move of the game."""
    before: State
    after: State


class Explanation(NamedTuple):
    repairs: list[Repair]
    doubts: list[Doubt]
    course: list[Played]
    """The game as best understood."""
    score: Score | None
    """Of the repaired game, or of the one that two sheets make together."""


class Partner(NamedTuple):
    """The other sheet of the same game."""

    file: str
    sheet: str
    game: int
    """Counted from 0 in its file."""
