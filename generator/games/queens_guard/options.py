"""The switches that an edition of Queen's Guard may set."""

from typing import NamedTuple

from generator.geometry import HexRings

GUARDS = 6
RINGS = range(3, 9)


class Options(NamedTuple):
    rings: int = 5
    guard_offsets: tuple[int, ...] = (4, 9, 13)
    """Guards start this many cells to either side of their queen, round the outer ring."""
    guards_to_win: int = GUARDS
    """How many must stand in ring A, with the queen on the throne."""
    capture_lasts: bool = False
    """A capture is made by a move and holds until the rescue, instead of being read off."""
    rescue_captures: bool = True
    rescue_between_enemies: bool = False
    queen_rescue_to_throne: bool = False

    def fault(self) -> tuple[str, str] | None:
        """The first switch that cannot work, and what is allowed."""
        if self.rings not in RINGS:
            return "rings", f"Use a number from {RINGS[0]} to {RINGS[-1]}."
        if not 2 <= self.guards_to_win <= GUARDS:
            return "guards_to_win", f"Use a number from 2 to {GUARDS}."
        grid = HexRings(self.rings)
        camps = [grid.camp(self.guard_offsets, top=top) for top in (True, False)]
        cells = {cell for queen, guards in camps for cell in (queen, *guards)}
        if len(self.guard_offsets) != GUARDS // 2 or len(cells) != 2 * (GUARDS + 1):
            half = 3 * self.rings
            return "guard_offsets", (
                f"Give three different numbers from 1 to {half - 1}, no two of which add up to "
                f"{half}, so that every piece has a starting cell of its own."
            )
        if not self.rescue_captures and not self.capture_lasts:
            return "rescue_captures", (
                "It can only be false when capture_lasts is true: a capture that is read off the "
                "board cannot depend on how the pieces got there."
            )
        return None
