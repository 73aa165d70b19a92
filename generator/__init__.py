"""Printable boards, rulebooks and a referee for Queen's Guard and Hive Queen.

The names in `__all__` are the whole public interface, and docs/python.md describes them.
Every module below this package is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api import (
        BoardpressError,
        BoardpressWarning,
        CheckedGame,
        Edition,
        Finding,
        IllegalMoveError,
        Picture,
        Position,
        Repair,
        check_file,
        check_text,
        load_edition,
    )

__version__ = "1.0.0"
__all__ = [
    "BoardpressError",
    "BoardpressWarning",
    "CheckedGame",
    "Edition",
    "Finding",
    "IllegalMoveError",
    "Picture",
    "Position",
    "Repair",
    "check_file",
    "check_text",
    "load_edition",
]


def __getattr__(name: str) -> object:
    # The command line imports this package too, and should not wait for what it does not use.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("generator.api"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
