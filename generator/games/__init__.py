"""Internal. The games. Each package has one `GAME`, which registers all its parts."""

import re
from functools import lru_cache

from generator.errors import BoardpressError, unknown
from generator.games import hive_queen, queens_guard

GAMES = {game.key: game for game in (queens_guard.GAME, hive_queen.GAME)}
DEFAULT_GAME = next(iter(GAMES))


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


@lru_cache
def find_game(name: str) -> str | None:
    """The key of the game so named, whatever the case, spacing and punctuation."""
    for game in GAMES.values():
        if _letters(name) in map(_letters, (game.name, *game.other_names)):
            return game.key
    return None


def game_key(name: str) -> str:
    key = find_game(name)
    if key is None:
        raise BoardpressError(unknown("game", name, GAMES))
    return key
