"""What a user's edition file may hold."""

from dataclasses import dataclass, field
from typing import Any

from generator.base.validation import Validated
from generator.editions.edition import Example, When


@dataclass(frozen=True)
class _RuleTable(Validated):
    section: str
    title: str
    text: str
    brief: str = ""
    ruling: bool = False
    omit: bool = False
    keys: list[str] = field(default_factory=list)
    diagrams: list[Example] = field(default_factory=list)
    when: When = field(default_factory=dict)


@dataclass(frozen=True)
class _ReminderTable(Validated):
    title: str
    text: str
    omit: bool = False
    diagrams: list[Example] = field(default_factory=list)
    when: When = field(default_factory=dict)


@dataclass(frozen=True)
class EditionFile(Validated):
    format: int
    game: str
    name: str
    extends: str
    title: str
    subtitle: str
    label: str
    note: str
    credit: str
    options: dict[str, Any]
    sections: dict[str, str]
    rules: dict[str, _RuleTable]
    reminders: dict[str, _ReminderTable]
    reasons: dict[str, str]
