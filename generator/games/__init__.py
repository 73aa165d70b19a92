"""Internal. The games. Each package offers `Options`, `Rules` and `Notation`."""

import re
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from generator.errors import BoardpressError, unknown
from generator.game import AnyGame
from generator.notation import AnyNotation

# Each game's key, and the other names that people know it by. The first is the default.
GAMES = {"queens-guard": ("agon", "queens-guards", "queen-guard"), "hive-queen": ()}
DEFAULT_GAME = next(iter(GAMES))


class Parts(NamedTuple):
    options: type[Any]
    rules: Callable[[Any], AnyGame]
    notation: Callable[[Any], AnyNotation]


@lru_cache
def find_game(name: str) -> str | None:
    """The key of the game so named, whatever the case, spacing and punctuation."""

    def letters(text: str) -> str:
        return re.sub("[^a-z]", "", text.lower())

    wanted = letters(name)
    return next((k for k, also in GAMES.items() if wanted in map(letters, (k, *also))), None)


def game_key(name: str) -> str:
    key = find_game(name)
    if key is None:
        raise BoardpressError(unknown("game", name, GAMES))
    return key


def parts(key: str) -> Parts:
    package = import_module(f"{__name__}.{key.replace('-', '_')}")
    return Parts(package.Options, package.Rules, package.Notation)
