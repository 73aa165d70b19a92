"""How pages look, as the command line and Python both ask for it: with files named by path."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from generator.base.messages import ENGLISH
from generator.disk.reading import Inputs, Name
from generator.jobs.options import USUAL_THEME, Choices, Options


@dataclass(frozen=True, kw_only=True)
class Look(Choices):
    """How pages look, and how their files are finished."""

    theme: Name = USUAL_THEME
    templates: Name | None = None
    fonts: Sequence[Name] = ()
    language: Name = ENGLISH.code


def with_look(options: Options, look: Look, inputs: Inputs) -> Options:
    """It opens the files that the look names."""
    return replace(
        options,
        **{choice.name: getattr(look, choice.name) for choice in fields(Choices)},
        theme=USUAL_THEME if look.theme == USUAL_THEME else inputs.theme(look.theme),
        templates=inputs.templates(look.templates) if look.templates else None,
        fonts=tuple(map(inputs.font, look.fonts)),
    )
