"""What one side's pieces are worth where they stand, in hundredths of a step."""

from operator import mul
from typing import NamedTuple

from generator.games.queens_guard.options import GUARDS
from generator.games.queens_guard.rules import CellSet, Rules, State
from generator.model.geometry import THRONE

MOST_REMEMBERED = 100_000


class Features(NamedTuple):
    """Counts for one side, or else the weight of each. tools/tune.py finds the weights."""

    needed_steps: int
    """Of the guards that a win needs. A captured guard counts from the outer ring."""
    spare_steps: int
    queen_steps: int
    """A captured queen counts from ring A, since she may be rescued to it."""
    in_ring_a: int
    in_ring_b: int
    on_throne: int
    home_squared: int
    """The square of the number of pieces in their final places: the last ones matter most."""
    captured_guards: int
    captured_queen: int
    barred_cells: int
    """Cells of the middle that the enemy may not enter, since it would be flanked there."""


FULL_RING = Features(-100, 0, -140, 20, 24, 10, 14, -200, 30, 40)
PART_RING = Features(-100, -58, -181, -51, 24, 9, 29, -203, 38, 43)
"""For editions in which fewer than six guards win."""


def usual_weights(game: Rules) -> Features:
    return FULL_RING if game.options.guards_to_win == GUARDS else PART_RING


class Evaluation:
    def __init__(self, game: Rules, weights: Features) -> None:
        self.game, self.weights = game, weights
        self._worth: dict[tuple[CellSet, CellSet, CellSet], int] = {}

    def lead(self, state: State, captured: CellSet) -> int:
        """Of the side to move. A search meets the same seven pieces again and again."""
        own, enemy, queens, _, _ = state
        ours = (own, own & queens, own & captured)
        theirs = (enemy, enemy & queens, enemy & captured)
        known = self._worth
        return (known.get(ours) or self._weigh(ours)) - (known.get(theirs) or self._weigh(theirs))

    def _weigh(self, side: tuple[CellSet, CellSet, CellSet]) -> int:
        if len(self._worth) > MOST_REMEMBERED:
            self._worth.clear()
        worth: int = sum(map(mul, self.features(*side), self.weights))
        self._worth[side] = worth
        return worth

    def features(self, pieces: CellSet, queen: CellSet, captives: CellSet) -> Features:
        game, free = self.game, pieces & ~queen & ~captives
        captured_guards = (captives & ~queen).bit_count()
        by_ring = [(free & ring).bit_count() for ring in game.rings[1:]]
        by_ring[-1] += captured_guards
        needed, needed_steps, spare_steps = game.options.guards_to_win, 0, 0
        for steps, guards in enumerate(by_ring):
            counted = guards if guards < needed else needed
            needed_steps += steps * counted
            spare_steps += steps * (guards - counted)
            needed -= counted
        captured_queen = (captives & queen).bit_count()
        queen_steps = captured_queen or game.ring_of_piece(queen)
        on_throne = (queen & ~captives & game.bit[THRONE]).bit_count()
        middle = game.inner_ring | game.bit[THRONE]
        return Features(
            needed_steps,
            spare_steps,
            queen_steps,
            by_ring[0],
            by_ring[1],
            on_throne,
            (by_ring[0] + on_throne) ** 2,
            captured_guards,
            captured_queen,
            (game.flanked_by(pieces & ~captives) & middle & ~pieces).bit_count(),
        )
