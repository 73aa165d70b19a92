"""Queen's Guard, also called Agon."""

from generator.games.queens_guard.notation import Notation
from generator.games.queens_guard.options import Options
from generator.games.queens_guard.rules import Rules
from generator.model.registry import PieceKind, Registration


def _art() -> type:
    from generator.games.queens_guard.art import GameArt

    return GameArt


def _analyst() -> type:
    from generator.games.queens_guard.analysis.analyst import GameAnalyst

    return GameAnalyst


def _habits() -> type:
    from generator.games.queens_guard.habits import Habits

    return Habits


GAME = Registration(
    key="queens-guard",
    name="Queen's Guard",
    other_names=("Agon", "Queen's Guards", "Queen Guard"),
    options=Options,
    rules=Rules,
    notation=Notation,
    pieces=(PieceKind("queen", 0, "capital"), PieceKind("guard", 1, "small")),
    art=_art,
    analyst=_analyst,
    habits=_habits,
    shared_boards={"ludii": "standard"},
    lesson_edition="quick",
)
