"""TrueType fonts and their measurements."""

from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.errors import BoardpressError

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont


class Font:
    """A font file, which is only read when something is set in it."""

    def __init__(self, path: Path, key: str) -> None:
        self.path, self.key = path, key

    @cached_property
    def loaded(self) -> "TTFont":
        from reportlab.pdfbase import pdfmetrics
        from reportlab.pdfbase.ttfonts import TTFont

        try:
            if self.path.stat().st_size > limits.FONT_BYTES:
                raise ValueError(f"over {limits.FONT_BYTES // limits.MEGABYTE} MB")
            font = TTFont(self.key, str(self.path), asciiReadable=False)
        # A damaged font fails in reportlab's parser with whatever error it happens to meet.
        except Exception as error:
            why = error.strerror if isinstance(error, OSError) else error
            raise BoardpressError(
                f"{self.path}: cannot be used as a font ({why}). Give a TrueType (.ttf) file."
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


_FONTS: dict[Path, Font] = {}


def font_at(path: Path) -> Font:
    path = path.resolve()
    return _FONTS.setdefault(path, Font(path, f"font{len(_FONTS)}"))


@cache
def fira_folder() -> Path:
    # Importing the package itself would cost a tenth of a second.
    package = find_spec("fontpkg_fira_sans")
    assert package and package.origin
    return Path(package.origin).parent / "files"
