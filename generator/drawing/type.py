"""Setting type: single lines, wrapped paragraphs, and text that has to fit a box."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from generator.base.errors import BoardpressError, warn
from generator.base.messages import Message
from generator.drawing.direction import from_the_left, levels
from generator.drawing.fonts import Font
from generator.drawing.hyphenation import divisions
from generator.drawing.shapes import POINT, Box, Group, Ink, Page, Shape, Text
from generator.drawing.theme import Theme
from generator.drawing.unprintable import with_lines_to_write_on

Face = Literal["regular", "bold", "italic", "display"]
Align = Literal["left", "centre", "right"]

SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
CAP_HEIGHT = 0.69
LEADING = 1.3
SMALLEST = 4.5
WIDOW = 2.2
"""In ems."""
RAG = 3.5
"""A word is hyphenated rather than leave more ems than this empty at the end of a line."""
WEIGHTS = {"regular": 400, "bold": 650, "italic": 400, "display": 850}
"""For variable fonts."""
TIE = r"(?<=\d) [+×=] (?=\d)|(?<=\b[A-Z]) (?=\d+[,)])|(?<=\w) (?=[A-H]\b)"
"""Where no line should end: within a sum, after a listed letter, or before a ring's letter."""
WORD = re.compile(rf"[^ \n]+(?:(?:{TIE})[^ \n]+)* *| +|\n")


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
    broken: bool = False


class _Stretch(NamedTuple):
    """A stretch in one font, script and direction."""

    text: str
    font: Font
    ink: Ink | None
    backwards: bool
    ems: float


class Typesetter:
    def __init__(self, theme: Theme, fallbacks: Sequence[Font] = (), language: str = "en") -> None:
        self.theme, self.fallbacks, self.language = theme, fallbacks, language
        self._fonts: dict[Face, list[Font]] = {}
        self._lines: dict[tuple[Run, ...], list[_Stretch]] = {}
        self._paragraphs: dict[object, Page] = {}
        self._measured: dict[tuple[Run, ...], list[_Word]] = {}

    def fonts(self, face: Face) -> list[Font]:
        """The theme's, then those for the characters that it lacks."""
        if face not in self._fonts:
            files = (getattr(self.theme.fonts, face), *self.fallbacks)
            self._fonts[face] = [font.instance(WEIGHTS[face], face == "italic") for font in files]
        return self._fonts[face]

    def _pieces(self, runs: tuple[Run, ...]) -> list[_Stretch]:
        """A line's stretches, from the left."""
        if runs not in self._lines and all(map(self._is_plain, runs)):
            fonts = [(run, self.fonts(run.face)[0]) for run in runs if run.text]
            self._lines[runs] = [
                _Stretch(r.text, f, r.ink, False, f.width(r.text)) for r, f in fonts
            ]
        if runs not in self._lines:
            letters = [(*letter, run.ink) for run in runs for letter in self._letters(run)]
            depths = levels("".join(letter[0] for letter in letters))
            alike = groupby(zip(letters, depths, strict=True), lambda at: (*at[0][1:], at[1]))
            pieces = []
            for (font, _, ink, depth), stretch in alike:
                text, backwards = "".join(letter[0] for letter, _ in stretch), bool(depth % 2)
                pieces.append(
                    (depth, _Stretch(text, font, ink, backwards, font.width(text, backwards)))
                )
            self._lines[runs] = [piece for _, piece in from_the_left(pieces)]
        return self._lines[runs]

    def _is_plain(self, run: Run) -> bool:
        """Most text has one script, direction and font, and needs no look at each letter."""
        text, font = run.text, self.fonts(run.face)[0]
        return text.isascii() and text.isprintable() and all(map(font.has, text))

    def _printable(self, run: Run) -> str:
        if run.text.isascii():
            return run.text
        fonts = self.fonts(run.face)
        return with_lines_to_write_on(run.text, lambda letter: any(f.has(letter) for f in fonts))

    def _letters(self, run: Run) -> Iterator[tuple[str, Font, str]]:
        """Characters with their fonts and scripts."""
        fonts = self.fonts(run.face)
        font, script = fonts[0], "LATIN"
        for character in re.sub(r"\s", " ", self._printable(run)):
            kind = unicodedata.category(character)
            # Marks, spaces and joiners stay in the font of the letter before, to be shaped with it.
            if kind != "Cf" and not (kind[0] in "MZ" and font.has(character)):
                having = next((each for each in fonts if each.has(character)), None)
                character, font = (character, having) if having else (_missing(character), fonts[0])
            if kind in ("Lu", "Ll", "Lo"):
                script = unicodedata.name(character, "").partition(" ")[0]
            yield character, font, script

    def _ems(self, runs: Iterable[Run]) -> float:
        return sum(piece.ems for piece in self._pieces(tuple(runs)))

    def width(self, text: str, size: float, face: Face = "regular") -> float:
        return self._ems([Run(text, face)]) * size * POINT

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
        broken: bool = False,
    ) -> Group:
        """One line on the baseline y. It shrinks if it would be wider than `within`."""
        runs = (Run(text, face),) if isinstance(text, str) else tuple(text)
        width = self._ems(runs) * size * POINT
        if within is not None and width > within:
            size, width = size * within / width, within
        x -= width * SHIFT[align]
        shapes = []
        for part, font, own, backwards, ems in self._pieces(runs):
            fill = own or ink or self.theme.colours.text
            shapes.append(Text(part, x, y, font, size, fill, backwards, broken))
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
        return self.line(text, x, y, size, face, ink, align, within=box.width)._replace(room=box)

    def _word(self, runs: list[Run]) -> _Word:
        ink = self._ems(run._replace(text=run.text.rstrip(" \n")) for run in runs)
        return _Word(runs, ink, self._ems(runs))

    def _words(self, text: Rich, face: Face) -> list[_Word]:
        runs = (Run(text, face),) if isinstance(text, str) else tuple(text)
        if runs not in self._measured:
            words: list[list[Run]] = [[]]
            for run in runs:
                for part in WORD.findall(self._printable(run)):
                    words[-1].append(Run(part, run.face, run.ink))
                    words += [[]] if part[-1] in " \n" else []
            self._measured[runs] = [self._word(word) for word in words if word]
        return self._measured[runs]

    def _divided(self, word: _Word, ems: float) -> tuple[_Word, _Word] | None:
        """As much of a word as fits, with a hyphen, and the rest. Emphasised words stay whole."""
        run, *others = word.runs
        if run.face in ("bold", "display") or any(other.text.strip() for other in others):
            return None
        for place in reversed(divisions(run.text, self.language)):
            head = self._word([run._replace(text=f"{run.text[:place]}-")])
            if head.ink <= ems:
                return head, self._word([run._replace(text=run.text[place:]), *others])
        return None

    def _fragments(self, word: _Word, ems: float) -> list[_Word]:
        """A word wider than a line: parted at ties, dashes, syllables or, at worst, anywhere."""
        if word.ink <= ems:
            return [word]
        if (parts := self._divided(word, ems)) and parts[1].ink <= ems:
            return list(parts)
        fragments: list[_Word] = []
        for run in word.runs:
            for text in re.findall(r"[^-/ ]+[-/ ]*|[-/ ]+", run.text):
                part = self._word([run._replace(text=text)])
                letters = (self._word([run._replace(text=letter)]) for letter in text)
                cut = (letter._replace(broken=True) for letter in letters)
                fragments += cut if part.ink > ems else [part]
        return fragments

    def _wrap(self, words: list[_Word], ems: float) -> list[list[_Word]]:
        lines: list[list[_Word]] = [[]]
        used, may_divide = 0.0, True
        for whole in words:
            for word in self._fragments(whole, ems):
                ended = bool(lines[-1]) and lines[-1][-1].runs[-1].text == "\n"
                if ended or (lines[-1] and used + word.ink > ems):
                    # Never two hyphens running, nor half a word alone on the last line.
                    ragged = ems - used > RAG and word is whole and whole is not words[-1]
                    wanted = ragged and may_divide and not ended
                    parts = self._divided(word, ems - used) if wanted else None
                    if parts:
                        head, word = parts
                        lines[-1].append(head)
                    lines.append([])
                    used, may_divide = 0, not parts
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
                _joined(words),
                width * SHIFT[align],
                drop + n * pitch,
                size,
                face,
                ink,
                align,
                broken=any(word.broken for word in words[-1:]),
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
        return Group([block.at(box.x, box.y + (box.height - block.height) * down)], room=box)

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
            # Shrink rather than break a word, but not to nothing for a freak one.
            if widest * size > box.width > widest * min(size / 2, 2 * SMALLEST):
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


def _missing(character: str) -> str:
    """What stands for a character that no font has."""
    name = unicodedata.name(character, "?")
    shown = f"{character} " if character.isprintable() else ""
    warn(Message("missing-character", shown=shown, code=f"{ord(character):04X}", name=name))
    return "?"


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
