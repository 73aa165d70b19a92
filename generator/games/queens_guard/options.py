"""The switches that an edition of Queen's Guard may set."""

from dataclasses import dataclass

from generator.base.messages import Message
from generator.base.validation import Validated
from generator.model.geometry import HexRings

GUARDS = 6
RINGS = range(3, 9)


@dataclass(frozen=True)
class Options(Validated):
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

    def fault(self) -> tuple[str, Message] | None:
        """The first switch that cannot work, and what is allowed."""
        if self.rings not in RINGS:
            return "rings", Message("out-of-range", least=RINGS[0], most=RINGS[-1])
        if not 2 <= self.guards_to_win <= GUARDS:
            return "guards_to_win", Message("out-of-range", least=2, most=GUARDS)
        grid = HexRings(self.rings)
        camps = [grid.camp(self.guard_offsets, top=top) for top in (True, False)]
        cells = {cell for queen, guards in camps for cell in (queen, *guards)}
        if len(self.guard_offsets) != GUARDS // 2 or len(cells) != 2 * (GUARDS + 1):
            half = 3 * self.rings
            return "guard_offsets", (Message("bad-guard-offsets", most=half - 1, half=half))
        if not self.rescue_captures and not self.capture_lasts:
            return "rescue_captures", (Message("rescue-needs-memory"))
        return None
