"""Puzzles to solve on the board."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Literal, TypedDict

from generator.analysis.analyst import Puzzle, analyst_for
from generator.analysis.puzzles import explanation, find_puzzles, question, ready_puzzles
from generator.editions import Edition, load_edition
from generator.text.wording import site_words, words
from generator.web.boards import ShownPosition, position
from generator.web.calls import call, progress
from generator.web.playing import Answered, GameInPlay, View, answered, view

IN_A_SET = 4


class ShownPuzzle(TypedDict):
    question: str
    explanation: str
    difficulty: int
    asked: ShownPosition
    answered: ShownPosition
    solution: list[str]
    moves_to_win: int
    choices: dict[str, str]
    key: Sequence[str]


class Attempt(TypedDict):
    view: View
    result: Literal["open", "wrong", "right", "solved"]


def _puzzle_json(edition: Edition, puzzle: Puzzle) -> ShownPuzzle:
    """It is solved with moves if it has a solution, or else by a choice, or by marking cells."""
    say, written = words("puzzles"), edition.notation.format_move
    # The choices are buttons here, so the question need not list them.
    unlisted = puzzle._replace(asked={**puzzle.asked, "choices": ""})
    choices = puzzle.options or map(written, puzzle.question.choices)
    own, asked = site_words(), question(edition, unlisted, say).strip()
    # A question that is answered by marking cells must say to tap them.
    if (key := f"tap-{puzzle.kind}") in own.texts:
        asked = own(key, side=own(puzzle.question.state.turn.key), **puzzle.asked)
    return {
        "question": asked,
        "explanation": explanation(edition, puzzle, say),
        "difficulty": puzzle.difficulty,
        "asked": position(edition, puzzle.question),
        "answered": position(edition, puzzle.answer, puzzle.question.state),
        "solution": [written(move) for move in puzzle.solution],
        "moves_to_win": puzzle.asked.get("moves", 0),
        "choices": dict(zip(ascii_uppercase, choices, strict=False)),
        "key": puzzle.key,
    }


@call
def puzzles(game: str, edition: str, seed: int) -> list[ShownPuzzle]:
    """Seed 0 gives the pack's own puzzles, which take no search."""
    chosen = load_edition(game, edition)
    found = (
        find_puzzles(chosen, IN_A_SET, seed, progress=lambda done: progress(done, IN_A_SET))
        if seed
        else ready_puzzles(chosen)
    )
    return [_puzzle_json(chosen, puzzle) for puzzle in found]


@call
def attempt(
    puzzle: ShownPuzzle, moves: Sequence[str], given: Sequence[int], answers: Sequence[int]
) -> Attempt:
    """A right move is answered at once. A wrong one is taken back."""
    asked = puzzle["asked"]
    table = GameInPlay.of(asked["game"], asked["edition"], asked["text"], moves)
    turn = answered(table, tuple(given), answers)
    if turn.played is None:
        return {"view": view(turn), "result": "open"}
    if puzzle["moves_to_win"]:
        left = puzzle["moves_to_win"] - len(moves) // 2
        defence = analyst_for(table.edition).coach.defence(table.state, turn.played, left)
    else:
        defence = [] if turn.table.written == puzzle["solution"] else None
    if defence is None:
        return {"view": view(Answered(table)), "result": "wrong"}
    onward = turn.table._replace(moves=[*turn.table.moves, *defence])
    return {"view": view(Answered(onward)), "result": "right" if defence else "solved"}
