"""What a lesson's template may put among its words. docs/lessons.md describes each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.drawing.shapes import Page
from generator.drawing.style import Style


class Insert:
    """It keeps its place in the text, and is drawn instead of printed."""


@dataclass(frozen=True)
class Mark(Insert):
    kind: Literal["tick", "cross", "dot", "ring", "star", "die", "black-die"]
    face: int = 0


Value = int | str | Mark


@dataclass(frozen=True)
class Blank(Insert):
    """A box for the child to fill in."""

    answer: Value = ""


@dataclass(frozen=True)
class Boxes(Insert):
    """One row of a table, whose label is the text before it."""

    entries: Sequence[Value | Blank]


@dataclass(frozen=True)
class Room(Insert):
    """Lines to write on, in place of the worked answer that follows."""

    lines: int = 2
    because: bool = False


@dataclass(frozen=True)
class Picture(Insert):
    draw: Callable[[Style, float, bool], Page]
    """At a width, with or without the answers."""
    width: float = 1000.0
    """The most that it is given, in millimetres."""


@dataclass(frozen=True)
class Beside(Insert):
    """A picture to the right of its task, and perhaps of the next ones."""

    picture: Picture
    width: float
    tasks: int = 1


@dataclass(frozen=True)
class Minutes(Insert):
    """How long a step of the plan takes."""

    count: int


@dataclass(frozen=True)
class PartStart(Insert):
    name: str


@dataclass(frozen=True)
class Needs(Insert):
    """Something else that is printed with the lesson."""

    what: str


@dataclass(frozen=True)
class Colours(Insert):
    """The lesson has this game's colours and emblem."""

    game: str


def blanks(values: Sequence[Value], given: int = 0) -> list[Value | Blank]:
    """The first few may be filled in, to show how."""
    return [*values[:given], *map(Blank, values[given:])]
