"""Everything about how pages should look, apart from their paper."""

from collections.abc import Sequence
from copy import copy

from generator.base.files import File, Folder
from generator.base.messages import spoken
from generator.drawing.fonts import font_from
from generator.drawing.paper import MARGIN, Paper
from generator.drawing.shapes import Box, Ink, Path, rectangle
from generator.drawing.theme import Theme
from generator.drawing.type import Typesetter
from generator.text.wording import Words, own_words

SMALL_TYPE, LARGE_TYPE = 7.0, 14.0


class Style:
    def __init__(
        self,
        theme: Theme,
        *,
        title: str = "",
        large_print: bool = False,
        on_screen: bool = False,
        cell_names: bool = True,
        bleed: float | None = None,
        templates: Folder | None = None,
        fonts: Sequence[File] = (),
        language: str = "",
    ) -> None:
        self.theme, self.colours, self.lines = theme, theme.colours, theme.lines
        self.language = language or spoken().code
        self.type = Typesetter(theme, [font_from(file) for file in fonts], self.language)
        self.title = " ".join(title.split())
        """The school's or class's name."""
        self.large_print, self.cell_names = large_print, cell_names
        self.least_size = LARGE_TYPE if large_print and not on_screen else SMALL_TYPE
        """Of anything that a child must read. A screen can zoom, so it needs no large type."""
        self.bleed = bleed
        """None for an office printer, which cannot print to the edge."""
        self.templates: Folder = {} if templates is None else templates
        self._words: dict[str, Words] = {}

    @property
    def line_art(self) -> bool:
        return self.theme.shading != "fill"

    def legible(self, size: float) -> float:
        """This type size, raised to the least that a child is given."""
        return max(size, self.least_size)

    def in_ordinary_print(self) -> "Style":
        ordinary = copy(self)
        ordinary.large_print, ordinary.least_size = False, SMALL_TYPE
        return ordinary

    def words(self, name: str) -> Words:
        if name not in self._words:
            self._words[name] = own_words(name, self.templates)
        return self._words[name]

    def panel(self, box: Box, fill: Ink, radius: float = 0) -> Path:
        """A tinted box, or its outline in a theme that has no tints."""
        outlined = self.line_art and fill == self.colours.paper
        stroke = self.colours.rule if outlined else None
        return Path(rectangle(box, radius), fill, stroke, self.lines.fine)

    def backdrop(self, box: Box, paper: Paper, fill: Ink, radius: float = 0) -> Path:
        """A panel. For a press, each side that reaches the margin runs on into the bleed."""
        if self.bleed is None or self.line_art:
            return self.panel(box, fill, radius)
        edge, out = MARGIN + 0.01, self.bleed
        left, top = (-out if start < edge else start for start in (box.x, box.y))
        right = paper.width + out if box.right > paper.width - edge else box.right
        bottom = paper.height + out if box.bottom > paper.height - edge else box.bottom
        return Path(rectangle(Box(left, top, right - left, bottom - top)), fill)

    def on(self, fill: Ink) -> Ink:
        """The ink for text on a fill."""
        return self.colours.text if fill.is_light else self.colours.paper
