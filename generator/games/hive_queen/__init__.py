"""Internal. Hive Queen."""

from generator.games.hive_queen.notation import Notation
from generator.games.hive_queen.options import Options
from generator.games.hive_queen.rules import Rules

__all__ = ["Notation", "Options", "Rules"]
