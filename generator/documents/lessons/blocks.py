"""What a lesson's template may put among its words. docs/lessons.md describes each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.drawing.shapes import Page
from generator.drawing.style import Style

WIDEST = 1000.0


def check_number(tool: str, number: object, least: int, most: float) -> None:
    """A teacher's slip is caught as the template runs, when its file is still known."""
    if not isinstance(number, int | float) or not least <= number <= most:
        raise BoardpressError(Message("lesson-bad-number", tool=tool, least=least, most=int(most)))


def check_values(tool: str, values: Iterable[object]) -> None:
    for value in values:
        if not isinstance(value, int | float | str | Mark | Blank):
            raise BoardpressError(Message("lesson-bad-value", tool=tool, value=str(value)[:40]))


def _check_picture(tool: str, picture: object) -> None:
    if not isinstance(picture, Picture):
        raise BoardpressError(Message("lesson-bad-value", tool=tool, value=str(picture)[:40]))


class Insert:
    """It keeps its place in the text, and is drawn instead of printed."""


@dataclass(frozen=True)
class Mark(Insert):
    kind: Literal["tick", "cross", "dot", "ring", "star", "die", "black-die"]
    face: int = 0

    def __post_init__(self) -> None:
        if self.kind.endswith("die"):
            check_number("die", self.face, 1, 6)


Value = int | float | str | Mark


@dataclass(frozen=True)
class Blank(Insert):
    """A box for the child to fill in."""

    answer: Value = ""

    def __post_init__(self) -> None:
        check_values("blank", [self.answer])


@dataclass(frozen=True)
class Boxes(Insert):
    """One row of a table, whose label is the text before it."""

    entries: Sequence[Value | Blank]

    def __post_init__(self) -> None:
        check_number("boxes", len(self.entries), 0, 30)
        check_values("boxes", self.entries)


@dataclass(frozen=True)
class Room(Insert):
    """Lines to write on, in place of the worked answer that follows."""

    lines: int = 2
    because: bool = False

    def __post_init__(self) -> None:
        check_number("because" if self.because else "room", self.lines, 1, 20)


@dataclass(frozen=True)
class Picture(Insert):
    draw: Callable[[Style, float, bool], Page]
    """At a width, with or without the answers."""
    width: float = WIDEST
    """The most that it is given, in millimetres."""

    def __post_init__(self) -> None:
        check_number("width", self.width, 20, WIDEST)


@dataclass(frozen=True)
class Beside(Insert):
    """A picture to the right of its task, and perhaps of the next ones."""

    picture: Picture
    width: float
    tasks: int = 1

    def __post_init__(self) -> None:
        _check_picture("beside", self.picture)
        check_number("beside", self.width, 20, 150)
        check_number("beside", self.tasks, 1, 20)


@dataclass(frozen=True)
class OnSlide(Insert):
    """A task's picture on its slides, where the sheet's is elsewhere or gives too much away."""

    picture: Picture

    def __post_init__(self) -> None:
        _check_picture("on_slide", self.picture)


@dataclass(frozen=True)
class Minutes(Insert):
    """How long a step of the plan takes."""

    count: int

    def __post_init__(self) -> None:
        check_number("minutes", self.count, 1, 120)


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
