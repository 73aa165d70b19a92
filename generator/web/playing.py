"""A game on the screen. The page keeps the moves, so a new worker carries on where one died."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypedDict

from generator.analysis.analyst import analyst_for, pick
from generator.analysis.coach import Ask, Given
from generator.editions import STANDARD, Edition, load_edition
from generator.editions.scenes import Scene, replayed
from generator.model.game import Move, Side, State, Violation
from generator.model.notation import SIDE_NAMES
from generator.records.repair.writing import clean_record, written_result
from generator.web.boards import Score, ShownPosition, after_moves, position, scores
from generator.web.calls import call
from generator.web.rules import rule
from generator.web.texts import say


class Question(TypedDict):
    side: str
    cells: list[int]
    faces: list[int]
    skip: str
    lifted: int | None
    thrown: Sequence[int]


class Refusal(TypedDict):
    why: str
    rule: int


class View(TypedDict):
    moves: list[str]
    moves_in_a_row: int
    given: Sequence[int]
    position: ShownPosition
    scores: list[Score]
    ask: Question | None
    prompt: str
    last_move: str
    refusal: Refusal | None


class SavedRecord(TypedDict):
    name: str
    text: str


class GameInPlay(NamedTuple):
    """A game so far."""

    edition: Edition
    start: State
    moves: list[Move]

    @classmethod
    def of(cls, game: str, edition: str, start: str, moves: Sequence[str]) -> "GameInPlay":
        """`start` is a written position, or the key of the side that begins from the usual one."""
        chosen = load_edition(game, edition)
        usual = {side.key: chosen.game.start(side) for side in Side}
        state = usual.get(start) or chosen.notation.parse_position(start)
        return cls(chosen, state, [chosen.notation.parse_move(move) for move in moves])

    @property
    def state(self) -> State:
        return replayed(self.edition, self.start, self.moves)[-1]

    @property
    def written(self) -> list[str]:
        return [self.edition.notation.format_move(move) for move in self.moves]


class Answered(NamedTuple):
    """What came of the players' answers."""

    table: GameInPlay
    given: Given = ()
    played: Move | None = None
    refused: tuple[Move, Violation] | None = None


def answered(table: GameInPlay, given: Given, answers: Sequence[int]) -> Answered:
    state = table.state
    if table.edition.game.outcome(state):
        return Answered(table)
    step = analyst_for(table.edition).coach.turn(state, (*given, *answers))
    if isinstance(step, Ask):
        return Answered(table, step.given)
    after = table.edition.game.play(state, step)
    if isinstance(after, Violation):
        return Answered(table, given, refused=(step, after))
    return Answered(table._replace(moves=[*table.moves, step]), played=step)


def _ask(table: GameInPlay, given: Given) -> Ask | None:
    state = table.state
    if table.edition.game.outcome(state):
        return None
    ask = analyst_for(table.edition).coach.turn(state, given)
    assert isinstance(ask, Ask)
    return ask


def _ask_json(ask: Ask) -> Question:
    return {
        "side": ask.side.key,
        "cells": list(ask.cells),
        "faces": list(ask.faces),
        "skip": ask.skip and say(ask.skip),
        "lifted": ask.lifted,
        "thrown": ask.thrown,
    }


def _last_move(table: GameInPlay) -> str:
    """For a screen reader."""
    if not table.moves:
        return ""
    game, (*_, before, after) = (
        table.edition.game,
        replayed(table.edition, table.start, table.moves),
    )
    captured = [game.grid.names[piece.cell] for piece in game.pieces(after) if piece.captured]
    key = "played-capturing" if captured else "played"
    return say(key, side=before.turn, move=table.written[-1], cells=captured)


def view(turn: Answered) -> View:
    table, edition, state = turn.table, turn.table.edition, turn.table.state
    ask, outcome = _ask(table, turn.given), edition.game.outcome(state)
    scene = after_moves(edition, table.start, table.moves)
    refusal: Refusal | None = None
    if turn.refused:
        move, violation = turn.refused
        scene = Scene(state, forbidden=[move], marked=violation.cells)
        broken = edition.rule(violation.rule)
        refusal = {"why": str(edition.why(violation)), "rule": broken.number}
    elif turn.given:
        scene = Scene(state)
    if ask:
        prompt = say(ask.key, side=ask.side, **ask.facts)
    else:
        prompt = say("won", side=outcome and outcome.winner)
    return {
        "moves": table.written,
        "moves_in_a_row": edition.notation.moves_per_row,
        "given": turn.given,
        "position": position(edition, scene, ask and ask.board),
        "scores": scores(edition, state),
        "ask": _ask_json(ask) if ask else None,
        "prompt": prompt,
        "last_move": _last_move(table),
        "refusal": refusal,
    }


@call
def play(
    game: str,
    edition: str,
    start: str,
    moves: Sequence[str],
    given: Sequence[int] = (),
    answers: Sequence[int] = (),
) -> View:
    """The game after these answers, which may be none."""
    return view(answered(GameInPlay.of(game, edition, start, moves), tuple(given), answers))


@call
def computer(
    game: str, edition: str, start: str, moves: Sequence[str], given: Sequence[int], strong: bool
) -> View:
    """The game after the computer has answered whatever is asked now."""
    table, chance = GameInPlay.of(game, edition, start, moves), Random()
    ask = _ask(table, tuple(given))
    assert ask
    if ask.faces:
        return view(answered(table, ask.given, [pick(chance, ask.faces)]))
    answers = analyst_for(table.edition).coach.choose(table.state, ask, strong, chance)
    return view(answered(table, ask.given, answers))


@call
def warm_up(game: str) -> None:
    """Imports and fonts take a while, for which the first tap should not have to wait."""
    play(game, STANDARD, Side.BLACK.key, [])
    rule(game, STANDARD, 2)


@call
def record(
    game: str, edition: str, start: str, moves: Sequence[str], names: dict[str, str]
) -> SavedRecord:
    table = GameInPlay.of(game, edition, start, moves)
    outcome = table.edition.game.outcome(table.state)
    headers = {SIDE_NAMES[side]: names.get(side.key, "") for side in Side}
    headers["Result"] = written_result(outcome.winner if outcome else None)
    text = clean_record(table.edition, table.start, table.written, headers)
    return {"name": f"{table.edition.stem}-game.txt", "text": text}
