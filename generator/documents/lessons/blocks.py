"""What a lesson is made of. docs/lessons.md shows how a template asks for each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.drawing.type import Run

TICK, CROSS, DOT, RING, STAR = "✓", "✗", "●", "○", "★"
DICE, BLACK_DICE = "⚀⚁⚂⚃⚄⚅", "❶❷❸❹❺❻"
"""These characters and the marks above are drawn, since the fonts lack them."""
WIDEST = 1000


def check_number(tool: str, number: object, least: int, most: int) -> None:
    """A teacher's slip is caught as the template runs, when its file is still known."""
    if not isinstance(number, int | float) or not least <= number <= most:
        raise BoardpressError(Message("lesson-bad-number", tool=tool, least=least, most=most))


class Insert:
    """It keeps its place among the words, and is drawn instead of printed."""


@dataclass(frozen=True)
class AnswerBox(Insert):
    answer: object = ""
    wide: bool = False


@dataclass(frozen=True)
class TableRow(Insert):
    """Its label is the text before it."""

    entries: Sequence[object]


@dataclass(frozen=True)
class WritingLines(Insert):
    count: int
    start: str | None
    """The words that open the first line. None stands for "I know because…"."""


@dataclass(frozen=True)
class Minutes(Insert):
    """When a step of the plan starts and ends."""

    start: int
    end: int


@dataclass(frozen=True)
class Illustration(Insert):
    draw: Callable[[Style, float, bool], Page]
    """At a width, with or without the answers."""
    width: float = WIDEST
    """The most that it is given beside ordinary type, in millimetres."""
    beside: bool = False

    def __post_init__(self) -> None:
        check_number("width", self.width, 20, WIDEST)


Wanted = TypeVar("Wanted", bound=Run | Insert)


class LessonPassage(NamedTuple):
    """A paragraph, or an item of a list."""

    content: Sequence[Run | Insert]
    is_answer: bool = False
    listed: bool = False

    def holds(self, kind: type[Wanted]) -> list[Wanted]:
        return [each for each in self.content if isinstance(each, kind)]

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.holds(Run)).strip()


class Activity(NamedTuple):
    """What stands under a heading. The passages before a part's first heading have no title."""

    title: str
    passages: list[LessonPassage]
    number: int = 0

    def holds(self, kind: type[Wanted]) -> list[Wanted]:
        return [each for passage in self.passages for each in passage.holds(kind)]

    @property
    def side_picture(self) -> Illustration | None:
        return next((each for each in self.holds(Illustration) if each.beside), None)


class Script(NamedTuple):
    title: str
    question: str
    parts: Mapping[str, list[Activity]]
    """What comes before the first part is under the empty name."""
    needs: Sequence[str]
    """What else is printed with the lesson."""
    game: str
    """Whose colours it has, if it chose."""

    def activities(self, part: str) -> list[Activity]:
        return self.parts.get(part, [])

    def whole(self, part: str, title: str = "") -> Activity:
        passages = [each for activity in self.activities(part) for each in activity.passages]
        return Activity(title, passages)


def boxes(values: Sequence[object], given: int | None = None) -> TableRow:
    """Only the first `given` values are printed for the child."""
    check_number("boxes", len(values), 1, 30)
    shown = values[:given]
    return TableRow([*shown, *map(AnswerBox, values[len(shown) :])])


def room(lines: int = 2, start: str | None = "") -> WritingLines:
    check_number("because" if start is None else "room", lines, 1, 20)
    return WritingLines(int(lines), start)


def beside(picture: Illustration, width: float) -> Illustration:
    check_number("beside", width, 20, 150)
    if not isinstance(picture, Illustration):
        raise BoardpressError(Message("lesson-bad-value", tool="beside", value=str(picture)[:40]))
    return replace(picture, width=width, beside=True)
