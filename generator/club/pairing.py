"""Who plays whom: Swiss pairing, as the cheapest way to match everyone."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from generator.club.standings import BLACK, WHITE, Player, ranked

NEIGHBOURS = 16
"""How far down the standings to look for an opponent, besides two places for each one met."""
STEP = 10**6
"""Each aim outweighs all that the aims after it can add up to."""


class Seats(NamedTuple):
    table: int
    black: str
    white: str


class Pairing(NamedTuple):
    tables: list[Seats]
    bye: str | None


def in_list_order(names: Sequence[str]) -> Pairing:
    """For a first round, in which nothing sets the children apart."""
    tables = map(Seats, count(1), names[::2], names[1::2])
    return Pairing(list(tables), names[-1] if len(names) % 2 else None)


def swiss(present: Iterable[Player], *, avoid_runs: bool = True) -> Pairing:
    """Version 1.1 did not avoid a third game running on one side, and stored no pairings."""
    players = ranked(present)
    if not any(player.met or player.byes for player in players):
        return in_list_order([player.name for player in players])
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    # Among this many neighbours there is always a way to pair everyone with someone new.
    reach = NEIGHBOURS + 2 * max(len(player.met) for player in players)
    nobody = len(players)
    for at, player in enumerate(players):
        for other in range(at + 1, min(at + 1 + reach, nobody)):
            cost = _cost(player, players[other], other - at, avoid_runs=avoid_runs)
            graph.add_edge(at, other, weight=-cost)
    if len(players) % 2:
        fewest = min(player.byes for player in players)
        for at, player in enumerate(players):
            if player.byes == fewest:
                above_last = _half_points(player, players[-1])
                cost = _weighed(0, 0, 0, (above_last + 2) ** 2, 0, nobody - at)
                graph.add_edge(at, nobody, weight=-cost)
    pairs = sorted(map(sorted, networkx.max_weight_matching(graph, maxcardinality=True)))
    games = (seated(players[a], players[b], avoid_runs=avoid_runs) for a, b in pairs if b != nobody)
    return Pairing(
        [Seats(number, *names) for number, names in enumerate(games, start=1)],
        next((players[a].name for a, b in pairs if b == nobody), None),
    )


def _half_points(one: Player, other: Player) -> int:
    return round(2 * abs(one.points - other.points))


def _weighed(*faults: int) -> int:
    """The gravest comes first."""
    return sum(fault * STEP**power for power, fault in enumerate(reversed(faults)))


def _run(player: Player) -> int:
    """The side that they had in both of their last two games, or else 0."""
    return next((side for side in (BLACK, WHITE) if player.sides[-2:] == [side, side]), 0)


def _cost(one: Player, other: Player, places_apart: int, *, avoid_runs: bool) -> int:
    # If both are owed the same side, one of them falls further behind.
    both_owed = 0
    if one.balance * other.balance > 0:
        both_owed = min(abs(one.balance), abs(other.balance))
    third_running, too_uneven = False, both_owed > 1
    if avoid_runs:
        black, white = _in_seats(one, other, avoid_runs=True)
        third_running = _run(black) == BLACK or _run(white) == WHITE
        too_uneven = black.balance > 1 or white.balance < -1
    return _weighed(
        one.met[other.name] ** 2,
        third_running,
        too_uneven,
        _half_points(one, other) ** 2,
        both_owed,
        places_apart,
    )


def _in_seats(one: Player, other: Player, *, avoid_runs: bool) -> list[Player]:
    def claim_to_white(player: Player) -> tuple[int, int, list[int]]:
        return _run(player) if avoid_runs else 0, player.balance, player.sides[::-1]

    return sorted((one, other), key=claim_to_white)


def seated(one: Player, other: Player, *, avoid_runs: bool = True) -> tuple[str, str]:
    """Black, then White. A run of one side is broken first, and then the sides are evened out."""
    black, white = _in_seats(one, other, avoid_runs=avoid_runs)
    return black.name, white.name
