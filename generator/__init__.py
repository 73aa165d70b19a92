"""Printable boards, rulebooks and a referee for Queen's Guard and Hive Queen."""

__version__ = "1.0.0"
