"""Printable boards, rulebooks and a referee for Queen's Guard and Hive Queen.

The names in `__all__` are the whole public interface, and docs/python.md describes them.
Every module below this package is internal.
"""

from typing import TYPE_CHECKING

import generator.games  # noqa: F401 (shared code finds the games once they have registered)

if TYPE_CHECKING:
    from generator.api.checking import CheckedGame, Finding, Repair, check_file, check_text
    from generator.api.playing import Edition, IllegalMoveError, Picture, Position, load_edition
    from generator.api.printing import (
        Look,
        Printout,
        make_board,
        make_kit,
        make_pack,
        make_pieces,
        make_puzzles,
        make_rulebook,
        make_scoresheet,
    )
    from generator.base.errors import BoardpressError, BoardpressWarning

__version__ = "1.2.0"
__all__ = [
    "BoardpressError",
    "BoardpressWarning",
    "CheckedGame",
    "Edition",
    "Finding",
    "IllegalMoveError",
    "Look",
    "Picture",
    "Position",
    "Printout",
    "Repair",
    "check_file",
    "check_text",
    "load_edition",
    "make_board",
    "make_kit",
    "make_pack",
    "make_pieces",
    "make_puzzles",
    "make_rulebook",
    "make_scoresheet",
]
_HOMES = ("base.errors", "api.playing", "api.checking", "api.printing")


def __getattr__(name: str) -> object:
    # The command line imports this package too, and should not wait for what it does not use.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    homes = (import_module(f"{__name__}.{home}") for home in _HOMES)
    return next(getattr(home, name) for home in homes if hasattr(home, name))


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
