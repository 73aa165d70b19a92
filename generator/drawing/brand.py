"""A whole palette from two brand colours: their tints, black and the paper, and no other ink."""

from generator.drawing.shapes import Ink

BRAND = ("main", "second")


def brand_palette(main: Ink, second: Ink, black: Ink, paper: Ink) -> dict[str, Ink]:
    """By role. A colour that is too pale to read gives way to the other one, or to black."""
    line = next(ink for ink in (main, second, black) if not ink.is_light or ink is black)
    accent = line if second.is_light else second
    return {
        "band": main,
        "on_band": black if main.is_light else paper,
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
