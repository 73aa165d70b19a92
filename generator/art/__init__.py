"""Internal. Each game's board and pieces as shapes, and the one diagram builder."""

from generator.art.base import Art
from generator.drawing.style import Style
from generator.editions import Edition


def art_for(edition: Edition, style: Style) -> Art:
    art: Art = edition.registration.art()(edition.game, style)
    return art
