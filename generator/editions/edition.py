"""An edition: a game under one setting of its switches, and the words for its rules."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.base.messages import Message, Passage
from generator.base.settings import mistake
from generator.base.validation import Validated
from generator.model.game import AnyGame, Violation
from generator.model.notation import AnyNotation
from generator.model.registry import GAMES, Registration
from generator.text.wording import check_placeholders

When = dict[str, bool | int | list[int]]
"""Switches, and the values under which something applies."""


@dataclass(frozen=True)
class Example(Validated):
    """A rule's diagram. It is replayed before it is drawn, and must do all that it claims."""

    caption: str = ""
    position: str = ""
    after: list[str] = field(default_factory=list)
    """Moves that are played before the picture is taken."""
    moves: list[str] = field(default_factory=list)
    forbidden: dict[str, str] = field(default_factory=dict)
    """Moves from the position, each with the key of the rule that it breaks."""
    dots: str = ""
    """Mark where the legal moves go whose written form begins with this cell or roll."""
    crop: str = ""
    """As `Grid.crop` takes it, or else the cells that a close-up has to hold."""
    rings: bool = False
    """Letter each ring."""
    coordinates: bool = False
    """Write them beside a whole board of squares."""
    without: Literal["", "walk", "dice"] = ""
    """A part of the move that would only crowd the picture."""
    captures: list[str] | None = None
    winner: str = ""
    steps: dict[str, int] = field(default_factory=dict)
    when: When = field(default_factory=dict)


class Rule(NamedTuple):
    number: int
    name: str
    section: str
    title: str
    text: str
    brief: str
    ruling: bool
    keys: list[str]
    examples: list[Example]
    question: str = ""
    """Its heading under "What if…?"."""
    reworded: bool = False
    """A user has written it, so no built-in summary speaks for it."""

    @property
    def short_text(self) -> str:
        """As the children have it, in "How to play"."""
        return self.brief or self.text


class Card(NamedTuple):
    """A few words under a title, perhaps with pictures: a reminder, an idea or the goal."""

    name: str
    title: str
    text: str
    examples: list[Example]
    rules: list[Rule]
    """Those that it sums up."""


class Sample(NamedTuple):
    """A whole game, as its file has it."""

    first: str
    moves: str
    frames: list[tuple[int, str]]
    """The number of each move to be shown, and its title."""


class Edition(NamedTuple):
    game_key: str
    name: str
    source: str
    """The name of its file."""
    file: File | None
    """A user's own, if it is not built in."""
    title: str
    subtitle: str
    label: str
    note: str
    credit: str
    game: AnyGame
    notation: AnyNotation
    facts: dict[str, object]
    sections: dict[str, str]
    rules: list[Rule]
    about: dict[str, str]
    """The players, their age and the minutes that a game takes."""
    goal: Card
    ideas: list[Card]
    turn: list[str]
    """Its steps, in order."""
    sample: Sample
    reminders: list[Card]
    reasons: dict[str, str]
    inherited: list[Example]
    """In a user's edition, the built-in examples: other switches may leave some of them untrue."""

    @property
    def registration(self) -> Registration:
        return GAMES[self.game_key]

    @property
    def full_title(self) -> str:
        return f"{self.title}: {self.label}" if self.label else self.title

    @property
    def stem(self) -> str:
        """The start of this edition's file names."""
        return self.game_key if self.name == "standard" else f"{self.game_key}-{self.name}"

    def rule(self, key: str) -> Rule:
        return next(rule for rule in self.rules if key in rule.keys)

    def why(self, violation: Violation) -> Message:
        """Why this move breaks its rule."""
        key, facts = violation.reason or violation.rule, {**self.facts, **violation.facts}
        try:
            check_placeholders(self.reasons[key], facts)
        except BoardpressError as error:
            raise mistake(self.source, ["reasons", key], error.message) from None
        return Passage(key, self.reasons[key], facts)
