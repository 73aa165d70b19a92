"""An edition: a game under one setting of its switches, and the words for its rules."""

from pathlib import Path
from typing import NamedTuple

from generator.errors import BoardpressError
from generator.game import AnyGame, Violation
from generator.notation import AnyNotation
from generator.settings import mistake
from generator.wording import fill

When = dict[str, bool | int | list[int]]
"""Switches, and the values under which something applies."""


class Example(NamedTuple):
    """A rule's diagram. It is replayed before it is drawn, and must do all that it claims."""

    caption: str = ""
    position: str = ""
    after: list[str] = []
    """Moves that are played before the picture is taken."""
    moves: list[str] = []
    forbidden: dict[str, str] = {}
    """Moves from the position, each with the key of the rule that it breaks."""
    dots: str = ""
    """Mark where the legal moves go whose written form begins with this cell or roll."""
    crop: str = ""
    captures: list[str] | None = None
    winner: str = ""
    steps: dict[str, int] = {}
    when: When = {}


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


class Reminder(NamedTuple):
    name: str
    title: str
    text: str
    example: Example | None


class Edition(NamedTuple):
    game_key: str
    name: str
    source: Path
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
    reminders: list[Reminder]
    reasons: dict[str, str]
    inherited: list[Example]
    """In a user's edition, the built-in examples: other switches may leave some of them untrue."""

    @property
    def full_title(self) -> str:
        return f"{self.title}: {self.label}" if self.label else self.title

    @property
    def stem(self) -> str:
        """The start of this edition's file names."""
        return self.game_key if self.name == "standard" else f"{self.game_key}-{self.name}"

    def rule(self, key: str) -> Rule:
        return next(rule for rule in self.rules if key in rule.keys)

    def why(self, violation: Violation) -> str:
        """Why this move breaks its rule."""
        key = violation.reason or violation.rule
        try:
            return fill(self.reasons[key], {**self.facts, **violation.facts})
        except BoardpressError as error:
            raise mistake(self.source, ["reasons", key], str(error)) from None
