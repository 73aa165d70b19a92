"""Opponents, puzzles and lessons from a game."""
