"""What each child has scored, and whom they have met."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class Player:
    name: str
    points: float = 0
    played: int = 0
    """Games that count. A bye is not one."""
    byes: int = 0
    met: Counter[str] = field(default_factory=Counter)
    sides: list[int] = field(default_factory=list)
    """For each game, 1 as Black and -1 as White."""

    @property
    def balance(self) -> int:
        return sum(self.sides)

    @property
    def score(self) -> str:
        """Such as `2½`."""
        whole, half = divmod(self.points, 1)
        return f"{whole:.0f}" * bool(whole or not half) + "½" * bool(half)

    def take_bye(self) -> None:
        self.byes += 1
        self.points += 1


def ranked(players: Iterable[Player]) -> list[Player]:
    """Equal scores keep their order."""
    return sorted(players, key=lambda player: -player.points)


def standings(players: Iterable[Player]) -> list[tuple[int, Player]]:
    """Each with a place, which equal scores share."""
    places: dict[float, int] = {}
    return [(places.setdefault(p.points, n), p) for n, p in enumerate(ranked(players), start=1)]
