"""Simulated writers and cameras, for training the reader and for testing it."""
