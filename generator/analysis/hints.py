"""A nudge for a player on a screen: only the next tap of the engine's move."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from generator.analysis.analyst import analyst_for
from generator.analysis.coach import SKIP, Ask
from generator.analysis.engine import STRONGEST
from generator.base.messages import Message
from generator.editions import Edition
from generator.model.game import State
from generator.model.geometry import Cell


class Hint(NamedTuple):
    cells: Sequence[Cell]
    message: Message


def hint(edition: Edition, state: State, ask: Ask) -> Hint:
    if ask.faces:
        return Hint((), Message("hint-roll"))
    # The seed is fixed, so that the hint for a piece and the one for its cell agree.
    cell, *later = analyst_for(edition).coach.choose(state, ask, STRONGEST, Random(0))
    if cell == SKIP:
        return Hint((), Message("hint-no-move"))
    if ask.board is None and later:
        if cell != ask.lifted:
            return Hint([cell], Message("hint-lift", cell=edition.game.grid.names[cell]))
        cell = later[0]
    return Hint([cell], Message("hint-cell", cell=edition.game.grid.names[cell]))
