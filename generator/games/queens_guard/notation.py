"""Queen's Guard moves (`E25-D20`, `pass`) and positions, as text."""

from collections.abc import Sequence
from functools import partial

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.games.queens_guard import typed
from generator.games.queens_guard.options import GUARDS
from generator.games.queens_guard.rules import PASS, Move, Rules, State
from generator.model.game import Piece, Side
from generator.model.geometry import THRONE, Cell
from generator.model.notation import SIDE_NAMES, TypedMoves, side_to_move, split_position

EXAMPLE = "Black QT A1 B3; White QB8 A3 C4; Black to move"


class Notation:
    moves_per_row = 2
    boxes = ("from", "to")

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.grid = rules.grid
        self.typed = TypedMoves(typed.MOVE_IN_A_LINE, partial(typed.tidied, self.grid))

    def in_boxes(self, move: Move) -> list[str]:
        return ["pass", ""] if move == PASS else [self.grid.names[cell] for cell in move]

    def from_boxes(self, words: Sequence[str]) -> str:
        origin, target = (word.upper() or "?" for word in words)
        return "pass" if target == "-" else f"{origin}-{target}"

    def box_words(self) -> dict[str, Sequence[str]]:
        return dict.fromkeys(self.boxes, self.grid.names)

    def parse_move(self, text: str) -> Move:
        if text.strip().lower() == "pass":
            return PASS
        cells = [name.strip() for name in text.split("-")]
        if len(cells) != 2:
            raise BoardpressError(Message("unreadable-move", text=text))
        return Move(*map(self.grid.cell, cells))

    def format_move(self, move: Move) -> str:
        names = self.grid.names
        return "pass" if move == PASS else f"{names[move.origin]}-{names[move.target]}"

    def parse_position(self, text: str) -> State:
        words, turn = split_position(text, EXAMPLE)
        pieces = [
            Piece(
                "queen" if word[0] == "q" else "guard",
                side,
                self._cell(word.removeprefix("q")),
            )
            for side in Side
            for word in words[side]
        ]
        if len({piece.cell for piece in pieces}) < len(pieces):
            raise BoardpressError(Message("pieces-together"))
        for side in Side:
            kinds = [piece.kind for piece in pieces if piece.side is side]
            if kinds.count("queen") > 1 or kinds.count("guard") > GUARDS:
                raise BoardpressError(Message("too-many-pieces", side=side))
        if any(piece.kind == "guard" and piece.cell == THRONE for piece in pieces):
            raise BoardpressError(Message("guard-on-throne"))
        return self.rules.arrange(pieces, turn)

    def _cell(self, name: str) -> Cell:
        return THRONE if name in typed.WORDS["throne"] else self.grid.cell(name)

    def format_position(self, state: State) -> str:
        names, cells_in, parts = self.grid.names, self.rules.cells_in, []
        for side in Side:
            pieces = state.own if side is state.turn else state.enemy
            queens = [f"Q{names[cell]}" for cell in cells_in(pieces & state.queens)]
            guards = [names[cell] for cell in cells_in(pieces & ~state.queens)]
            parts.append(" ".join([SIDE_NAMES[side], *queens, *guards]))
        return "; ".join([*parts, side_to_move(state.turn)])
