"""Setting up a position by hand, for a figure."""

from typing import NamedTuple

from generator.analysis.analyst import analyst_for
from generator.editions import Edition
from generator.model.game import Piece, Side, State
from generator.model.geometry import Cell
from generator.model.notation import TO_MOVE, side_to_move


def key_of(piece: Piece) -> str:
    """Such as `ant-black`."""
    return piece.kind if piece.side is None else f"{piece.kind}-{piece.side.key}"


class Setup(NamedTuple):
    edition: Edition
    state: State
    hidden: frozenset[str] = frozenset()
    """The keys of pieces that were rubbed out, although a position cannot do without them."""

    @property
    def pieces(self) -> list[Piece]:
        """Those that are shown, the uppermost on each cell first."""
        kind = self.edition.registration.kind
        shown = (p for p in self.edition.game.pieces(self.state) if key_of(p) not in self.hidden)
        return sorted(shown, key=lambda piece: kind(piece.kind).depth)

    def placed(self, piece: Piece) -> "Setup":
        state = analyst_for(self.edition).coach.set_down(self.state, piece)
        return self._replace(state=state, hidden=self.hidden - {key_of(piece)})

    def moved(self, origin: Cell, target: Cell) -> "Setup":
        """Of several pieces on a cell, the uppermost moves."""
        piece = next((each for each in self.pieces if each.cell == origin), None)
        if piece is None:
            return self
        return self._without(piece).placed(piece._replace(cell=target, captured=False))

    def erased(self, cell: Cell) -> "Setup":
        """Of several pieces on a cell, the undermost goes, so that an ant outlasts its load."""
        there = [piece for piece in self.pieces if piece.cell == cell]
        return self._without(there[-1]) if there else self

    def emptied(self) -> "Setup":
        setup = self
        while setup.pieces:
            setup = setup._without(setup.pieces[-1])
        return setup

    def handed_to(self, side: Side) -> "Setup":
        notation = self.edition.notation
        text = TO_MOVE.sub(side_to_move(side), notation.format_position(self.state))
        return self._replace(state=notation.parse_position(text))

    def _without(self, piece: Piece) -> "Setup":
        state = analyst_for(self.edition).coach.taken_off(self.state, piece)
        if state == self.state:
            return self._replace(hidden=self.hidden | {key_of(piece)})
        return self._replace(state=state)
