"""Fonts, and the glyphs that HarfBuzz chooses and places for a text."""

import re
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.base.messages import Message

OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
FAMILY, POSTSCRIPT_NAME, WIDER_FAMILY = 1, 6, 16
"""Entries in a font's table of names."""
NO_TEXT = "\u200b"
"""What a glyph stands for if others have taken all of its syllable's characters."""


class Glyph(NamedTuple):
    """In ems. It is drawn at (x, y) from the pen, with y pointing up."""

    number: int
    text: str
    advance: float
    x: float
    y: float


class Font:
    """A font file, which is only parsed when something is set in it."""

    def __init__(self, source: Path | File, axes: dict[str, float] | None = None) -> None:
        self.source, self.axes = source, axes or {}
        self._instances: dict[tuple[int, bool], Font] = {}
        self.shaped = lru_cache(maxsize=8192)(self._shaped)
        self.has = cache(self._has)

    @cached_property
    def data(self) -> bytes:
        return self.source.data if isinstance(self.source, File) else self.source.read_bytes()

    @cached_property
    def shaper(self) -> Any:
        import uharfbuzz

        face = uharfbuzz.Face(self.data)
        outlines = OUTLINE_TABLES.intersection(face.table_tags)
        needed = ("head", "hhea", "hmtx", "cmap", *outlines)
        if not (outlines and face.glyph_count and all(map(len, map(face.reference_table, needed)))):
            raise BoardpressError(Message("not-a-font", file=self.source.name))
        shaper = uharfbuzz.Font(face)
        shaper.set_variations(self.axes)
        return shaper

    def check(self) -> None:
        """Read the file now, so that a bad one is refused even if nothing comes to need it."""
        self.shaper  # noqa: B018

    def instance(self, weight: int, italic: bool) -> "Font":
        """A variable font at this weight, or as near as it goes. Any other font is itself."""
        if not self.shaper.face.has_var_data:
            return self
        axes: dict[str, float] = {"wght": weight, "ital": italic, "slnt": -12 * italic}
        return self._instances.setdefault((weight, italic), Font(self.source, axes))

    @cached_property
    def units(self) -> int:
        """To the em."""
        return int(self.shaper.face.upem)

    @cached_property
    def family(self) -> str:
        name = self.shaper.face.get_name
        return str(name(WIDER_FAMILY) or name(FAMILY) or self.postscript_name)

    @cached_property
    def postscript_name(self) -> str:
        name = re.sub("[^A-Za-z0-9-]", "", self.shaper.face.get_name(POSTSCRIPT_NAME) or "Font")
        return f"{name.split('-')[0]}-{self.weight}" if self.axes else name

    @cached_property
    def weight(self) -> int:
        return round(self._style("WEIGHT"))

    @cached_property
    def slant(self) -> float:
        return self._style("SLANT_ANGLE")

    def _style(self, name: str) -> float:
        import uharfbuzz

        return float(self.shaper.get_style_value(uharfbuzz.StyleTag[name]))

    def _has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def advance(self, glyph: int) -> float:
        """In ems, before kerning."""
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    def _shaped(self, text: str, backwards: bool) -> tuple[Glyph, ...]:
        """From the left, whichever way the text reads."""
        import uharfbuzz

        if not text:
            return ()
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([ord(character) for character in text])
        # Left unset, the language would be the machine's, and pages would differ between machines.
        buffer.direction, buffer.language = "rtl" if backwards else "ltr", "und"
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.shaper, buffer)
        infos, units = buffer.glyph_infos, self.units
        texts = _shared_out(text, sorted(info.cluster for info in infos))[:: -1 if backwards else 1]
        return tuple(
            Glyph(i.codepoint, own, at.x_advance / units, at.x_offset / units, at.y_offset / units)
            for i, own, at in zip(infos, texts, buffer.glyph_positions, strict=True)
        )

    def width(self, text: str, backwards: bool = False) -> float:
        """In ems."""
        # Whole units add up alike in every version of Python.
        glyphs = self.shaped(text, backwards)
        return sum(round(glyph.advance * self.units) for glyph in glyphs) / self.units


def _shared_out(text: str, clusters: list[int]) -> list[str]:
    """The characters for each glyph, such that together they spell the text."""
    if len(set(clusters)) == len(text) == len(clusters):
        return list(text)
    counts = {start: len(list(glyphs)) for start, glyphs in groupby(clusters)}
    shares = []
    for start, end in pairwise([*counts, len(text)]):
        own, last = text[start:end], counts[start] - 1
        shares += [*own[:last].ljust(last, NO_TEXT), own[last:] or NO_TEXT]
    return shares


_FONTS: dict[Path | bytes, Font] = {}


def font_from(source: Path | File) -> Font:
    """One of the built-in fonts by its path, or a user's file."""
    if isinstance(source, File) and len(source.data) > limits.FONT_BYTES:
        most = limits.FONT_BYTES // limits.MEGABYTE
        raise BoardpressError(Message("file-too-large", file=source.name, most=most))
    identity = source.data if isinstance(source, File) else source
    return _FONTS.setdefault(identity, Font(source))


@cache
def fira_folder() -> Path:
    # Importing the package itself would cost a tenth of a second.
    package = find_spec("fontpkg_fira_sans")
    assert package and package.origin
    return Path(package.origin).parent / "files"
