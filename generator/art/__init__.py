"""Internal. Each game's board and pieces as shapes, and the one diagram builder."""

from importlib import import_module

from generator.art.base import Art
from generator.drawing.style import Style
from generator.editions import Edition


def art_for(edition: Edition, style: Style) -> Art:
    """Each game has a module here, named after it, with a class `GameArt`."""
    module = import_module(f"{__name__}.{edition.game_key.replace('-', '_')}")
    art: Art = module.GameArt(edition.game, style)
    return art
