"""The switches that an edition of Hive Queen may set."""

from dataclasses import dataclass

from generator.base.messages import Message
from generator.base.validation import Validated
from generator.model.geometry import Squares

FACES = range(1, 7)
MOST_HELPERS = 8
RANGES = {"size": range(5, 17), "longest_move": FACES, "mantis_roll": FACES, "sword_bonus": FACES}


@dataclass(frozen=True)
class Options(Validated):
    size: int = 8
    diagonals: bool = False
    exact_roll: bool = False
    push_by_difference: bool = False
    longest_move: int = 3
    """A die counts up to this many steps, then starts again at one."""
    hill: bool = False
    """A mantis guards Excalibur on the middle squares."""
    mantis_roll: int = 5
    """The lowest face that beats the mantis."""
    sword_bonus: int = 1
    nests: tuple[str, ...] = ()
    """Squares on which an ant calls helpers."""

    def fault(self) -> tuple[str, Message] | None:
        """The first switch that cannot work, and what is allowed."""
        for switch, allowed in RANGES.items():
            if getattr(self, switch) not in allowed:
                return switch, Message("out-of-range", least=allowed[0], most=allowed[-1])
        grid = Squares(self.size)
        taken = {None, grid.cells[0], grid.cells[-1], *(grid.middle() if self.hill else ())}
        for name in self.nests:
            if grid.find(name) in taken:
                return "nests", (
                    Message("bad-nest", name=name, first=grid.names[0], last=grid.names[-1])
                )
        return None
