"""Puzzles to solve on the board."""

from collections.abc import Sequence
from random import Random
from typing import TypedDict

from generator.analysis.analyst import Puzzle
from generator.analysis.puzzles import explanation, find_puzzles, hint, question, ready_puzzles
from generator.base.messages import cached_by_language
from generator.editions import Edition, load_edition
from generator.jobs.play import Answer
from generator.jobs.solving import AnswerKey, Mark, mark_names, mark_turn
from generator.text.wording import site_words, words
from generator.web.boards import ShownPosition, position
from generator.web.calls import call, progress
from generator.web.playing import KeptGame, ShownGame, turn_of, view

IN_A_SET = 4


class Choice(TypedDict):
    letter: str
    name: str


class ShownPuzzle(TypedDict):
    """It is solved with moves if its key has a solution, or else by a choice, or by marks."""

    question: str
    hint: str
    explanation: str
    difficulty: int
    asked: ShownPosition
    answered: ShownPosition
    choices: list[Choice]
    key: AnswerKey


class Attempt(TypedDict):
    view: ShownGame
    mark: Mark


def _shown(edition: Edition, puzzle: Puzzle) -> ShownPuzzle:
    say, own = words("puzzles"), site_words()
    # A question that is answered by marking cells must say to tap them.
    if (key := f"tap-{puzzle.kind}") in own.texts:
        asked = own(key, side=own(puzzle.question.state.turn.key), **puzzle.asked)
    else:
        # The choices are buttons here, so the question need not list them.
        asked = question(edition, puzzle._replace(asked={**puzzle.asked, "choices": ""}), say)
    moves = map(edition.notation.format_move, puzzle.question.choices)
    lettered = [
        Choice(letter=a, name=b) for a, b in zip(puzzle.question.labels, moves, strict=False)
    ]
    return ShownPuzzle(
        question=asked.strip(),
        hint=hint(edition, puzzle, say),
        explanation=explanation(edition, puzzle, say),
        difficulty=puzzle.difficulty,
        asked=position(edition, puzzle.question),
        answered=position(edition, puzzle.answer),
        choices=[Choice(letter="", name=name) for name in puzzle.options] or lettered,
        key=AnswerKey.of(edition, puzzle),
    )


@cached_by_language
def _set(game: str, edition: str, level: int | None, seed: int) -> list[ShownPuzzle]:
    """The first of mixed levels is the pack's own, which takes no search."""
    chosen = load_edition(game, edition)
    if level is None and seed == 0:
        found = ready_puzzles(chosen)
    else:
        found = find_puzzles(
            chosen, IN_A_SET, seed, level=level, progress=lambda done: progress(done, IN_A_SET)
        )
    return [_shown(chosen, each) for each in found]


@call
def puzzle(game: str, edition: str, level: int | None, number: int) -> ShownPuzzle:
    """They are numbered from 0, without end."""
    seed, place = divmod(number, IN_A_SET)
    found = _set(game, edition, level, seed)
    return found[place % len(found)]


@call
def attempt(key: AnswerKey, kept: KeptGame, answer: Answer | None = None) -> Attempt:
    before = turn_of(kept)
    mark, turn = mark_turn(key, before, before.answered(answer, Random()) if answer else before)
    return Attempt(view=view(turn, {}), mark=mark)


@call
def mark(key: AnswerKey, names: Sequence[str]) -> Mark:
    return mark_names(key, names)
