"""Marking a child's answer to a puzzle."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.analysis.analyst import Puzzle, analyst_for
from generator.editions import Edition
from generator.jobs.play import TurnInPlay

Mark = Literal["open", "wrong", "right", "solved"]
"""`right` is for a good move after which there is more to do."""


@dataclass(frozen=True)
class AnswerKey:
    """All that marking needs to know of a puzzle."""

    solution: Sequence[str]
    """The main line, if the puzzle is solved by playing moves."""
    moves_to_win: int
    """If any line will do that wins in so many moves, or else 0."""
    names: Sequence[str]
    """Of the cells to mark, or of the one right choice."""

    @classmethod
    def of(cls, edition: Edition, puzzle: Puzzle) -> "AnswerKey":
        solution = [edition.notation.format_move(move) for move in puzzle.solution]
        return cls(solution, int(str(puzzle.asked.get("moves", 0))), puzzle.key)


def mark_names(key: AnswerKey, names: Collection[str]) -> Mark:
    return "solved" if set(names) == set(key.names) else "wrong"


def mark_turn(key: AnswerKey, before: TurnInPlay, after: TurnInPlay) -> tuple[Mark, TurnInPlay]:
    """The mark, and the turn to go on from. A right move is answered, a wrong one taken back."""
    game = before.game
    if after.game.moves == game.moves:
        return "open", after
    if key.moves_to_win:
        left = key.moves_to_win - len(game.moves) // 2
        defence = analyst_for(game.edition).coach.defence(before.state, after.game.moves[-1], left)
    else:
        defence = [] if after.game.written == list(key.solution) else None
    if defence is None:
        return "wrong", TurnInPlay.of(game)
    return "right" if defence else "solved", TurnInPlay.of(after.game.followed_by(*defence))
