"""TrueType fonts and their measurements."""

import io
import sys
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.errors import BoardpressError
from generator.files import File
from generator.messages import Message

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont


class Font:
    """A font file, which is only parsed when something is set in it."""

    def __init__(self, source: Path | File, key: str) -> None:
        self.source, self.key = source, key

    def stream(self) -> io.BytesIO:
        source = self.source
        return io.BytesIO(source.data if isinstance(source, File) else source.read_bytes())

    @cached_property
    def loaded(self) -> "TTFont":
        import_reportlab()
        from reportlab.pdfbase import pdfmetrics
        from reportlab.pdfbase.ttfonts import TTFont

        try:
            font = TTFont(self.key, self.stream(), asciiReadable=False)
        # A damaged font fails in reportlab's parser with whatever error it happens to meet.
        except Exception as error:
            raise BoardpressError(
                Message("bad-font", file=self.source.name, why=str(error))
            ) from None
        pdfmetrics.registerFont(font)
        return font

    def check(self) -> None:
        """Read the file now, so that a bad one is refused even if nothing comes to need it."""
        self.loaded  # noqa: B018

    @property
    def face(self) -> Any:
        return self.loaded.face

    @cached_property
    def _widths(self) -> dict[int, float]:
        return dict(self.face.charWidths)

    def has(self, character: str) -> bool:
        # reportlab cannot embed characters beyond the basic plane.
        return ord(character) <= 0xFFFF and bool(self.face.charToGlyph.get(ord(character)))

    def width(self, text: str) -> float:
        """In ems."""
        widths = self._widths
        return sum(widths.get(ord(character), 0) for character in text) / 1000


_FONTS: dict[Path | bytes, Font] = {}


def font_from(source: Path | File) -> Font:
    """One of the built-in fonts by its path, or a user's file."""
    if isinstance(source, File) and len(source.data) > limits.FONT_BYTES:
        most = limits.FONT_BYTES // limits.MEGABYTE
        raise BoardpressError(Message("file-too-large", file=source.name, most=most))
    identity = source.data if isinstance(source, File) else source
    return _FONTS.setdefault(identity, Font(source, f"font{len(_FONTS)}"))


@cache
def import_reportlab() -> None:
    """reportlab insists on importing Pillow, although only raster pictures need it."""
    try:
        import_module("PIL.Image")
    except ImportError:
        sys.modules["PIL"] = stand_in = ModuleType("PIL")
        vars(stand_in)["Image"] = None
        try:
            import_module("reportlab.lib.utils")
        finally:
            del sys.modules["PIL"]


@cache
def fira_folder() -> Path:
    # Importing the package itself would cost a tenth of a second.
    package = find_spec("fontpkg_fira_sans")
    assert package and package.origin
    return Path(package.origin).parent / "files"
