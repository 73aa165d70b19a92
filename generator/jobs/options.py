"""The choices that all jobs share."""

from dataclasses import dataclass

from generator.base.files import File, Folder
from generator.editions import STANDARD


@dataclass(frozen=True, kw_only=True)
class Options:
    game: str | None = None
    """Without it, the edition tells."""
    edition: str | File = STANDARD
    theme: str | File = "colour"
    title: str = ""
    """The school's or the class's name."""
    large_print: bool = False
    cell_names: bool = True
    templates: Folder | None = None
    fonts: tuple[File, ...] = ()
    """For characters that the theme's fonts lack."""
    press: bool = False
    bleed: str | None = None
    condition: str | None = None
    dpi: int = 300
    live_text: bool = False

    @property
    def names_an_edition(self) -> bool:
        return self.game is not None or self.edition != STANDARD
