"""Setting type: single lines, wrapped paragraphs, and text that has to fit a box."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from generator.drawing.fonts import Font
from generator.drawing.shapes import POINT, Box, Group, Ink, Page, Shape, Text
from generator.drawing.theme import Theme
from generator.errors import BoardpressError, warn
from generator.messages import Message

Face = Literal["regular", "bold", "italic", "display"]
Align = Literal["left", "centre", "right"]

SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
CAP_HEIGHT = 0.69
LEADING = 1.3
SMALLEST = 4.5
WIDOW = 2.2
"""In ems."""


class Run(NamedTuple):
    text: str
    face: Face = "regular"
    ink: Ink | None = None


Rich = str | Sequence[Run]


class _Word(NamedTuple):
    """With any space or line break after it. A word may change face halfway."""

    runs: list[Run]
    ink: float
    """Its width in ems, without that space."""
    advance: float


class Typesetter:
    def __init__(self, theme: Theme, fallbacks: Sequence[Font] = ()) -> None:
        self.theme, self.fallbacks = theme, fallbacks
        self._pieces: dict[tuple[str, Face], list[tuple[str, Font, float]]] = {}
        self._paragraphs: dict[object, Page] = {}
        self._measured: dict[tuple[Run, ...], list[_Word]] = {}

    def _glyph(self, character: str, font: Font) -> tuple[str, Font]:
        if unicodedata.bidirectional(character) in ("R", "AL"):
            note = Message("right-to-left")
            warn(note)
        for candidate in (font, *self.fallbacks):
            if candidate.has(character):
                return character, candidate
        name = unicodedata.name(character, "?")
        shown = f"{character} " if character.isprintable() else ""
        warn(
            Message("missing-character", shown=shown, code=f"{ord(character):04X}", name=name),
        )
        return "?", font

    def pieces(self, text: str, face: Face) -> list[tuple[str, Font, float]]:
        """A text in stretches of one font each, with their widths in ems."""
        if (text, face) not in self._pieces:
            font = getattr(self.theme.fonts, face)
            if text.isascii() and text.isprintable() and all(map(font.has, set(text))):
                return self._pieces.setdefault((text, face), [(text, font, font.width(text))])
            plain = re.sub(r"\s", " ", unicodedata.normalize("NFC", text))
            glyphs = (self._glyph(character, font) for character in plain)
            runs = (("".join(g[0] for g in run), f) for f, run in groupby(glyphs, lambda g: g[1]))
            self._pieces[text, face] = [(part, f, f.width(part)) for part, f in runs]
        return self._pieces[text, face]

    def width(self, text: str, size: float, face: Face = "regular") -> float:
        return sum(piece[2] for piece in self.pieces(text, face)) * size * POINT

    def line(
        self,
        text: Rich,
        x: float,
        y: float,
        size: float,
        face: Face = "regular",
        ink: Ink | None = None,
        align: Align = "left",
        *,
        within: float | None = None,
    ) -> Group:
        """One line on the baseline y. It shrinks if it would be wider than `within`."""
        runs = [Run(text, face)] if isinstance(text, str) else text
        width = sum(self.width(run.text, size, run.face) for run in runs)
        if within is not None and width > within:
            size, width = size * within / width, within
        x -= width * SHIFT[align]
        shapes = []
        for run in runs:
            for part, font, ems in self.pieces(run.text, run.face):
                shapes.append(
                    Text(part, x, y, font, size, run.ink or ink or self.theme.colours.text)
                )
                x += ems * size * POINT
        return Group(shapes)

    def label(
        self,
        text: Rich,
        box: Box,
        size: float,
        face: Face = "regular",
        ink: Ink | None = None,
        align: Align = "centre",
    ) -> Group:
        """One line, with its capitals midway down a box."""
        x = box.x + box.width * SHIFT[align]
        y = box.centre[1] + size * POINT * CAP_HEIGHT / 2
        return self.line(text, x, y, size, face, ink, align, within=box.width)

    def _word(self, runs: list[Run]) -> _Word:
        def ems(texts: Iterable[tuple[str, Face]]) -> float:
            return sum(piece[2] for text in texts for piece in self.pieces(*text))

        ink = ems((run.text.rstrip(" \n"), run.face) for run in runs)
        return _Word(runs, ink, ems((run.text, run.face) for run in runs))

    def _words(self, text: Rich, face: Face) -> list[_Word]:
        runs = (Run(text, face),) if isinstance(text, str) else tuple(text)
        if runs not in self._measured:
            words: list[list[Run]] = [[]]
            for run in runs:
                for part in re.findall(r"[^ \n]+ *| +|\n", run.text):
                    words[-1].append(Run(part, run.face, run.ink))
                    words += [[]] if part[-1] in " \n" else []
            self._measured[runs] = [self._word(word) for word in words if word]
        return self._measured[runs]

    def _wrap(self, words: list[_Word], ems: float) -> list[list[_Word]]:
        """A word that is wider than a whole line is broken between letters."""
        lines: list[list[_Word]] = [[]]
        used = 0.0
        for whole in words:
            letters = (self._word([r._replace(text=c)]) for r in whole.runs for c in r.text)
            for word in letters if whole.ink > ems else (whole,):
                if lines[-1] and (used + word.ink > ems or lines[-1][-1].runs[-1].text == "\n"):
                    lines.append([])
                    used = 0
                lines[-1].append(word)
                used += word.advance
        # A short word is not left alone on the last line.
        *above, last = lines
        if above and len(last) == 1 and last[0].ink < WIDOW and len(above[-1]) > 2:
            company = above[-1][-1]
            if company.runs[-1].text != "\n" and company.advance + last[0].ink <= ems:
                last.insert(0, above[-1].pop())
        return lines

    def paragraph(
        self,
        text: Rich,
        width: float,
        size: float,
        face: Face = "regular",
        ink: Ink | None = None,
        align: Align = "left",
        leading: float = LEADING,
    ) -> Page:
        # Finding the size that fills the pages sets the same paragraphs many times over.
        key = (
            text if isinstance(text, str) else tuple(text),
            width,
            size,
            face,
            ink,
            align,
            leading,
        )
        if key in self._paragraphs:
            return self._paragraphs[key]
        pitch = size * POINT * leading
        lines = self._wrap(self._words(text, face), width / (size * POINT))
        drop = (pitch + size * POINT * CAP_HEIGHT) / 2
        shapes: list[Shape] = [
            self.line(
                _joined(words), width * SHIFT[align], drop + n * pitch, size, face, ink, align
            )
            for n, words in enumerate(lines)
        ]
        return self._paragraphs.setdefault(key, Page(width, len(lines) * pitch, shapes))

    def fitted(
        self,
        text: Rich,
        box: Box,
        size: float,
        face: Face = "regular",
        ink: Ink | None = None,
        align: Align = "left",
        leading: float = LEADING,
        down: float = 0.0,
    ) -> Group:
        """A paragraph in a box, at this size or as near as fits. `down=0.5` centres it."""
        size = self.fitting_size([text], box, size, face, leading)
        block = self.paragraph(text, box.width, size, face, ink, align, leading)
        return block.at(box.x, box.y + (box.height - block.height) * down)

    def fitting_size(
        self,
        texts: Sequence[Rich],
        box: Box,
        size: float,
        face: Face = "regular",
        leading: float = LEADING,
    ) -> float:
        """The largest size, up to this one, at which each of these texts fits the box."""
        for text in texts:
            words = self._words(text, face)
            widest = max((word.ink for word in words), default=0) * POINT
            # Shrink a little rather than break a word, but not to nothing for a freak one.
            if widest * size > box.width > widest * size / 2:
                size = max(SMALLEST, box.width / widest * 0.999)
            while (
                len(self._wrap(words, box.width / (size * POINT))) * size * POINT * leading
                > box.height + 0.01
            ):
                size *= 0.96
                if size < SMALLEST:
                    start = "".join(run.text for word in words for run in word.runs)[:40]
                    raise BoardpressError(Message("text-too-long", start=start))
        return size


def _joined(line: list[_Word]) -> list[Run]:
    parts = (run for word in line for run in word.runs)
    runs = [
        Run("".join(run.text for run in alike), *style)
        for style, alike in groupby(parts, lambda run: (run.face, run.ink))
    ]
    return [*runs[:-1], runs[-1]._replace(text=runs[-1].text.rstrip())] if runs else []


def stacked(blocks: Sequence[Page], gap: float = 0) -> Page:
    shapes, y = [], 0.0
    for block in blocks:
        shapes.append(block.at(0, y))
        y += block.height + gap
    return Page(max((block.width for block in blocks), default=0), max(0, y - gap), shapes)
