"""Hive Queen turns (`5 e2 fight 5 3 ant c2 queen g2`) and positions, as text."""

import re
from collections.abc import Sequence
from functools import partial

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.games.hive_queen import typed
from generator.games.hive_queen.options import FACES, MOST_HELPERS
from generator.games.hive_queen.routes import Route
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Fight, Move, State
from generator.model.game import Side
from generator.model.notation import SIDE_NAMES, TypedMoves, side_to_move, split_position

TURN = re.compile(
    r"([0-9]{1,6}) (?:(\w+)>)?(\S+)"
    r"(?: fight((?: [0-9] [0-9])+)(?: ant (\S+))?(?: queen (\S+))?)?(?: mantis ([0-9]))?"
)
COLONY = re.compile(r"(\w+) q(\w+)( sword)?(?: \+([0-9]))?")


def _rank(word: str) -> tuple[bool, ...]:
    """Sorts a side's words as they are written: ant, Queen, sword, helpers."""
    return word[0] == "+", word == "sword", word[0] == "q"


class Notation:
    moves_per_row = 1

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.grid = rules.grid
        tidied = partial(typed.tidied, has_mantis=bool(rules.hill), is_path=self._is_path)
        self.typed = TypedMoves(typed.TURN_IN_A_LINE, tidied)
        self.boxes = ("roll", "to", "fight", "ant", "queen", *(["mantis"] if rules.hill else []))

    def in_boxes(self, move: Move) -> list[str]:
        fight = move.fight or Fight(())
        return [
            str(move.roll),
            self._written(move.walk[-1:]) or "stay",
            " ".join(str(face) for pair in fight.dice for face in pair),
            self._written(fight.ant[-1:]),
            self._written(fight.queen[-1:]),
            str(move.mantis or ""),
        ][: len(self.boxes)]

    def box_words(self) -> dict[str, Sequence[str]]:
        faces = [str(face) for face in FACES]
        pairs = [f"{mine} {theirs}" for mine in faces for theirs in faces]
        dice = {"roll": faces, "fight": pairs, "mantis": faces}
        return {box: dice.get(box, self.grid.names) for box in self.boxes}

    def _is_path(self, roll: str, first: str, last: str) -> bool:
        start, end = self.grid.find(first), self.grid.find(last)
        if (
            start is None
            or end not in self.grid.neighbours[start]
            or not re.fullmatch("[0-9]", roll)
        ):
            return False
        return self.rules.value(int(roll)) == 1 or end in self.rules.hives

    def _route(self, text: str | None) -> Route:
        return tuple(map(self.grid.cell, text.split("-"))) if text else ()

    def _written(self, route: Route) -> str:
        return "-".join(self.grid.names[square] for square in route)

    def from_boxes(self, words: Sequence[str]) -> str:
        roll, square, *rest = (word.lower() for word in words)
        more = [f"{box} {word}" for box, word in zip(self.boxes[2:], rest, strict=True) if word]
        return " ".join([roll or "?", "stay" if square == "-" else square or "?", *more])

    def parse_move(self, text: str) -> Move:
        found = TURN.fullmatch(" ".join(text.lower().split()))
        if not found:
            raise BoardpressError(Message("unreadable-turn", text=text))
        roll, origin, walk, dice, ant, queen, mantis = found.groups()
        fight = None
        if dice:
            faces = [int(face) for face in dice.split()]
            pairs = tuple(zip(faces[::2], faces[1::2], strict=True))
            fight = Fight(pairs, self._route(ant), self._route(queen))
        return Move(
            int(roll),
            () if walk == "stay" else self._route(walk),
            fight,
            int(mantis) if mantis else None,
            self.grid.cell(origin) if origin else None,
        )

    def format_move(self, move: Move) -> str:
        words = [str(move.roll), self._written(move.walk) or "stay"]
        if fight := move.fight:
            words += ["fight", *(str(face) for pair in fight.dice for face in pair)]
            words += ["ant", self._written(fight.ant)] if fight.ant else []
            words += ["queen", self._written(fight.queen)] if fight.queen else []
        if move.mantis is not None:
            words += ["mantis", str(move.mantis)]
        return " ".join(words)

    def parse_position(self, text: str) -> State:
        example = self.format_position(self.rules.start(Side.WHITE))
        words, turn = split_position(text, example)
        colonies = [COLONY.fullmatch(" ".join(sorted(words[side], key=_rank))) for side in Side]
        if not (colonies[0] and colonies[1]):
            raise BoardpressError(Message("colony-incomplete", example=example))
        black, white = colonies[0].groups(), colonies[1].groups()
        cell = self.grid.cell
        state = State(
            (cell(black[0]), cell(white[0])),
            (cell(black[1]), cell(white[1])),
            turn,
            Side.BLACK if black[2] else Side.WHITE if white[2] else None,
            (int(black[3] or 0), int(white[3] or 0)),
        )
        if state.ants[0] == state.ants[1]:
            raise BoardpressError(Message("ants-together"))
        if bool(black[2]) + bool(white[2]) > bool(self.rules.hill):
            raise BoardpressError(Message("sword-out-of-place"))
        if max(state.helpers) > (MOST_HELPERS if self.rules.nests else 0):
            raise BoardpressError(Message("helpers-out-of-place"))
        return state

    def format_position(self, state: State) -> str:
        names = self.grid.names
        colonies = [
            f"{SIDE_NAMES[side]} {names[state.ants[side]]} Q{names[state.queens[side]]}"
            + (" sword" if state.sword is side else "")
            + (f" +{state.helpers[side]}" if state.helpers[side] else "")
            for side in (Side.WHITE, Side.BLACK)
        ]
        return "; ".join([*colonies, side_to_move(state.turn)])
