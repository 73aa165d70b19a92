"""What a user's edition file may hold."""

from dataclasses import dataclass, field
from typing import Any, Literal

from generator.base.validation import Validated
from generator.editions.edition import Example, When


@dataclass(frozen=True)
class _RuleTable(Validated):
    section: str
    title: str
    text: str
    brief: str = ""
    question: str = ""
    ruling: bool = False
    omit: bool = False
    keys: list[str] = field(default_factory=list)
    diagrams: list[Example] = field(default_factory=list)
    when: When = field(default_factory=dict)


@dataclass(frozen=True)
class _VariantTable(Validated):
    when: When
    text: str


@dataclass(frozen=True)
class _CardTable(Validated):
    title: str
    text: str
    rules: list[str] = field(default_factory=list)
    variants: list[_VariantTable] = field(default_factory=list)
    omit: bool = False
    diagrams: list[Example] = field(default_factory=list)
    when: When = field(default_factory=dict)


@dataclass(frozen=True)
class _StepTable(Validated):
    text: str
    omit: bool = False
    when: When = field(default_factory=dict)


@dataclass(frozen=True)
class _AboutTable(Validated):
    players: str
    age: str
    minutes: str


@dataclass(frozen=True)
class _FrameTable(Validated):
    move: int
    title: str


@dataclass(frozen=True)
class _SampleTable(Validated):
    first: Literal["black", "white"]
    moves: str
    frames: dict[str, _FrameTable]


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
    about: _AboutTable
    goal: _CardTable
    ideas: dict[str, _CardTable]
    turn: dict[str, _StepTable]
    sample: _SampleTable
    reminders: dict[str, _CardTable]
    reasons: dict[str, str]
