"""A club's term as stored facts. Standings are never stored, but counted from these.

The web page and backups keep these classes as JSON, so a new field needs a default.
"""

from dataclasses import dataclass, replace
from typing import Literal

Result = Literal["black", "white", "draw", "black-by-forfeit", "white-by-forfeit", "not-played"]
NoteKind = Literal["bye", "absent", "joined"]
StepKind = Literal[
    "result",
    "absent",
    "present",
    "bye",
    "seat",
    "three",
    "fix",
    "pair-again",
    "finish",
    "join",
    "leave",
    "rename",
    "files",
]


@dataclass(frozen=True)
class Member:
    name: str
    joined: int = 1
    """The first round as a member."""
    left: int | None = None
    """The first round as a member no more."""
    former_names: tuple[str, ...] = ()
    """Sheets that were printed before a correction still bear these."""

    def belongs_in(self, number: int) -> bool:
        return self.joined <= number and (self.left is None or number < self.left)


@dataclass(frozen=True)
class Match:
    """Two children's game in one round."""

    table: int
    """0 if it was not among the pairings."""
    black: str
    white: str
    entered: Result | None = None
    """By the teacher, who overrules any sheet."""
    host: str = ""
    """At a table of three, the child who plays this as a second game, for no points."""

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.black, self.white))

    @property
    def scorers(self) -> list[str]:
        return [name for name in (self.black, self.white) if name != self.host]


@dataclass(frozen=True)
class Note:
    kind: NoteKind
    names: str


@dataclass(frozen=True)
class Report:
    """What was found in one record. Names are as they were written."""

    file: str
    black: str = ""
    white: str = ""
    claimed: tuple[Result, ...] = ()
    shown: tuple[Result, ...] = ()
    """By the moves, or by the claim alone where there are no moves."""
    sound: bool = True
    is_game: bool = True
    """A record may be nothing but notes."""
    notes: tuple[Note, ...] = ()
    doubts: tuple[str, ...] = ()
    """About results on it that were not understood."""
    unreadable: str = ""
    """Why nothing could be read."""
    sheet: str = ""
    """The web page's id for the file, if it has the file."""
    game: int = 0
    """Its number in that file, from 0."""


@dataclass(frozen=True)
class Round:
    matches: tuple[Match, ...] = ()
    byes: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    fixed: bool = False
    """It was printed or has had a result, so it is never paired again."""
    outdated: bool = False
    """It is not fixed, and an earlier round has changed since it was paired."""
    three: bool = False
    """An odd child joins a table of three, and has no bye."""
    files: tuple[Report, ...] = ()
    """From a folder."""
    sheets: tuple[Report, ...] = ()
    """From the files that the web page keeps. They come and go with those, and not by Undo."""

    @property
    def reports(self) -> tuple[Report, ...]:
        return self.files + self.sheets


@dataclass(frozen=True)
class Step:
    """One thing that the teacher does."""

    kind: StepKind
    round: int = 0
    """From 1. Without it, the round in progress."""
    name: str = ""
    other: str = ""
    """The opponent, or the new name. For a result, `name` has Black and `other` has White."""
    result: Result | None = None


@dataclass(frozen=True)
class Undo:
    """The term as it was before a step. None stands for whatever the step left as it was."""

    step: Step
    members: tuple[Member, ...] | None
    rounds: tuple[Round | None, ...]


@dataclass(frozen=True)
class Term:
    game: str
    edition: str
    members: tuple[Member, ...]
    rounds: tuple[Round, ...]
    """The last is in progress, and the others are finished."""
    name: str = ""
    bell: bool = False
    history: tuple[Undo, ...] = ()

    @property
    def number(self) -> int:
        """Of the round in progress."""
        return len(self.rounds)

    def with_round(self, number: int, changed: Round) -> "Term":
        return replace(self, rounds=(*self.rounds[: number - 1], changed, *self.rounds[number:]))
