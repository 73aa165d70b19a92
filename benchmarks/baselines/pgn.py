"""python-chess reading and checking a PGN file."""

import sys
from pathlib import Path

import chess.pgn

with Path(sys.argv[1]).open() as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors
