"""A whole palette from two brand colours: their tints, black and the paper, and no other ink."""

from generator.drawing.shapes import Ink

BRAND = ("main", "second")
LEAST_CONTRAST = 3.0
"""What the Web Content Accessibility Guidelines ask of headings and lines."""


def _luminance(ink: Ink) -> float:
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in (part / 255 for part in ink.rgb)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _is_pale(ink: Ink, paper: Ink) -> bool:
    return (_luminance(paper) + 0.05) / (_luminance(ink) + 0.05) < LEAST_CONTRAST


def brand_palette(main: Ink, second: Ink, black: Ink, paper: Ink) -> dict[str, Ink]:
    """By role. A colour that is too pale to read gives way to the other one, or to black."""
    line = next((ink for ink in (main, second) if not _is_pale(ink, paper)), black)
    accent = line if _is_pale(second, paper) else second
    return {
        "band": main,
        "on_band": black if _is_pale(main, paper) else paper,
        "accent": accent,
        "wash": main.tinted(8),
        "pattern": main.tinted(15),
        "light": second.tinted(10),
        "dark": main.tinted(80 if main.is_light else 35),
        "grid": line,
        "gold": second if second.is_light else second.tinted(55),
        "earth": line,
        "move": line,
        "wrong": accent,
    }
