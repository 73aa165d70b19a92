"""Internal. Queen's Guard, also called Agon."""

from generator.games.queens_guard.notation import Notation
from generator.games.queens_guard.options import Options
from generator.games.queens_guard.rules import Rules
from generator.registration import PieceKind, Registration

GAME = Registration(
    key="queens-guard",
    name="Queen's Guard",
    other_names=("Agon", "Queen's Guards", "Queen Guard"),
    options=Options,
    rules=Rules,
    notation=Notation,
    pieces=(PieceKind("queen", 0, "capital"), PieceKind("guard", 1, "small")),
    art="generator.art.queens_guard:GameArt",
    analyst="generator.analysis.queens_guard:GameAnalyst",
    habits="generator.games.queens_guard.habits:Habits",
    shared_boards={"ludii": "standard"},
    lesson_edition="quick",
)
