"""Hive Queen."""

from generator.games.hive_queen.notation import Notation
from generator.games.hive_queen.options import Options
from generator.games.hive_queen.rules import Rules
from generator.model.registry import PieceKind, Registration


def _art() -> type:
    from generator.games.hive_queen.art import GameArt

    return GameArt


def _analyst() -> type:
    from generator.games.hive_queen.analysis.analyst import GameAnalyst

    return GameAnalyst


def _habits() -> type:
    from generator.games.hive_queen.habits import Habits

    return Habits


GAME = Registration(
    key="hive-queen",
    name="Hive Queen",
    other_names=(),
    options=Options,
    rules=Rules,
    notation=Notation,
    pieces=(
        PieceKind("queen", 1, "capital"),
        PieceKind("ant", 0, "small"),
        PieceKind("helper", 2, "none"),
        PieceKind("mantis", 2, "none"),
        PieceKind("sword", 2, "none"),
    ),
    art=_art,
    analyst=_analyst,
    habits=_habits,
)
