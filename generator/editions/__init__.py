"""Internal. rules/*.toml → a configured game, with its numbered rules and their examples."""

from generator.editions.edition import Edition, Example, Rule
from generator.editions.load import STANDARD, edition_names, load_edition

__all__ = ["STANDARD", "Edition", "Example", "Rule", "edition_names", "load_edition"]
