"""The choices that all jobs share."""

from dataclasses import dataclass

from generator.base.files import File, Folder
from generator.editions import STANDARD

USUAL_THEME = "colour"


@dataclass(frozen=True, kw_only=True)
class Choices:
    """Those that name no file, and so are the same in every front end."""

    title: str = ""
    """The school's or the class's name."""
    large_print: bool = False
    cell_names: bool = True
    press: bool = False
    bleed: str | None = None
    condition: str | None = None
    dpi: int = 300
    live_text: bool = False


@dataclass(frozen=True, kw_only=True)
class Options(Choices):
    game: str | None = None
    """Without it, the edition tells."""
    edition: str | File = STANDARD
    theme: str | File = USUAL_THEME
    templates: Folder | None = None
    fonts: tuple[File, ...] = ()
    """For characters that the theme's fonts lack."""

    @property
    def names_an_edition(self) -> bool:
        return self.game is not None or self.edition != STANDARD
