"""Internal. The games, a folder each. Importing this registers them."""

from generator.games import hive_queen, queens_guard
from generator.model.registry import register

register(queens_guard.GAME)
register(hive_queen.GAME)
