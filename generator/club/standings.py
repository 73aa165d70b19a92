"""What each child has scored, and whom they have met."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from generator.base.messages import Message
from generator.club.names import Register
from generator.club.results import PLAYED, Query, RoundResults, Scored
from generator.club.term import Term

BLACK, WHITE = 1, -1
PLACES_NAMED = 3


@dataclass
class Player:
    name: str
    points: float = 0
    played: int = 0
    """Games with a result. A bye or a forfeit is not one."""
    byes: int = 0
    """With the times as the third child at a table."""
    met: Counter[str] = field(default_factory=Counter)
    sides: list[int] = field(default_factory=list)
    """BLACK or WHITE, for each game."""

    @property
    def balance(self) -> int:
        return sum(self.sides)

    @property
    def score(self) -> str:
        return written_score(self.points)

    @property
    def took_part(self) -> bool:
        return bool(self.met or self.points)

    def take_bye(self) -> None:
        self.byes += 1
        self.points += 1


def written_score(points: float) -> str:
    """Such as `2½`."""
    whole, half = divmod(points, 1)
    if not half:
        return f"{whole:.0f}"
    return f"{whole:.0f}½" if whole else "½"


def ranked(players: Iterable[Player]) -> list[Player]:
    """Equal scores keep their order."""
    return sorted(players, key=lambda player: -player.points)


def is_placed(place: int, player: Player) -> bool:
    """Only the first places are named, so that nobody takes home `27th` or `0 games`."""
    return place <= PLACES_NAMED and player.points > 0 and player.played > 0


class Tally:
    """A term, counted."""

    def __init__(self, term: Term) -> None:
        self.term, self.register = term, Register(term.members)
        self.rounds = [RoundResults(term, n + 1, self.register) for n in range(term.number)]
        for at, results in enumerate(self.rounds):
            results.queries += _repeats(results, self.rounds[:at])

    @property
    def current(self) -> RoundResults:
        return self.rounds[-1]

    @property
    def queries(self) -> list[Message]:
        return [query.message for results in self.rounds for query in results.queries]

    @property
    def cautions(self) -> list[Message]:
        """About the tables of the round in progress."""
        players = self.players(self.term.number - 1)
        return [
            Message("club-meet-again", black=match.black, white=match.white)
            for match in self.current.awaited
            if match.table and players[match.black].met[match.white]
        ]

    def players(self, rounds: int) -> dict[str, Player]:
        """After this many rounds."""
        players = {member.name: Player(member.name) for member in self.term.members}
        for results in self.rounds[:rounds]:
            # A bye is worth nothing in a round that may never be played.
            for name in results.byes if results.finished or results.has_results else ():
                players[name].take_bye()
            for scored in results.matches:
                _count(scored, players)
        return players

    def standings(self, rounds: int) -> list[tuple[int, Player]]:
        """Each with a place, which equal scores share. A leaver who never took part has none."""
        players, so_far = self.players(rounds), self.players(self.term.number)
        listed = (
            players[member.name]
            for member in self.term.members
            if member.left is None or so_far[member.name].took_part
        )
        places: dict[float, int] = {}
        return [(places.setdefault(p.points, n), p) for n, p in enumerate(ranked(listed), start=1)]

    @property
    def rounds_begun(self) -> int:
        """The finished ones, and the one in progress if it has a result."""
        return self.term.number if self.current.has_results else self.term.number - 1


def _count(scored: Scored, players: dict[str, Player]) -> None:
    match = scored.match
    for name, other, side in ((match.black, match.white, BLACK), (match.white, match.black, WHITE)):
        if name not in players:
            continue
        player = players[name]
        if scored.met:
            player.met[other] += 1
        if name == match.host:
            continue
        player.points += scored.points(name)
        if scored.met:
            player.sides.append(side)
        if scored.result in PLAYED:
            player.played += 1
        if match.host and not scored.off:
            player.byes += 1


def _repeats(results: RoundResults, earlier: Sequence[RoundResults]) -> list[Query]:
    """Last week's sheets are easily given again."""

    def games(matches: Iterable[Scored]) -> set[tuple[str, str, object]]:
        return {(each.match.black, each.match.white, each.result) for each in matches}

    reported = [each for each in results.matches if each.reports]
    unplanned = games(each for each in reported if not each.match.table)
    return [
        Query(results.number, Message("club-round-repeats", earlier=old.number, count=same))
        for old in earlier
        if 2 * (same := len(unplanned & games(old.matches))) > len(unplanned)
    ]
