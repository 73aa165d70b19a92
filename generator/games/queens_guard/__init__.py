"""Internal. Queen's Guard, also called Agon."""

from generator.games.queens_guard.notation import Notation
from generator.games.queens_guard.options import Options
from generator.games.queens_guard.rules import Rules

__all__ = ["Notation", "Options", "Rules"]
