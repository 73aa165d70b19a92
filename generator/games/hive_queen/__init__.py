"""Internal. Hive Queen."""

from generator.games.hive_queen.notation import Notation
from generator.games.hive_queen.options import Options
from generator.games.hive_queen.rules import Rules
from generator.registration import PieceKind, Registration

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
    art="generator.art.hive_queen:GameArt",
    analyst="generator.analysis.hive_queen:GameAnalyst",
    habits="generator.games.hive_queen.habits:Habits",
)
