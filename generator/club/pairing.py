"""Who plays whom: Swiss pairing, as the cheapest way to match everyone."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from generator.club.standings import Player, ranked

NEIGHBOURS = 16
"""How far down the standings to look for an opponent, besides two places for each one met."""
STEP = 10**6
"""Each aim outweighs all that the aims after it can add up to."""


class Table(NamedTuple):
    table: int
    black: str
    white: str


class Round(NamedTuple):
    tables: list[Table]
    bye: str | None


def in_list_order(names: Sequence[str]) -> Round:
    """For a first round, in which nothing sets the children apart."""
    tables = map(Table, count(1), names[::2], names[1::2])
    return Round(list(tables), names[-1] if len(names) % 2 else None)


def swiss(present: Iterable[Player]) -> Round:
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
            graph.add_edge(at, other, weight=-_cost(player, players[other], other - at))
    if len(players) % 2:
        fewest = min(player.byes for player in players)
        for at, player in enumerate(players):
            if player.byes == fewest:
                above_last = _half_points(player, players[-1])
                cost = _weighed(0, 0, (above_last + 2) ** 2, 0, nobody - at)
                graph.add_edge(at, nobody, weight=-cost)
    pairs = sorted(map(sorted, networkx.max_weight_matching(graph, maxcardinality=True)))
    games = (_seated(players[a], players[b]) for a, b in pairs if b != nobody)
    return Round(
        [Table(number, *names) for number, names in enumerate(games, start=1)],
        next((players[a].name for a, b in pairs if b == nobody), None),
    )


def _half_points(one: Player, other: Player) -> int:
    return round(2 * abs(one.points - other.points))


def _weighed(*faults: int) -> int:
    """The gravest comes first."""
    return sum(fault * STEP**power for power, fault in enumerate(reversed(faults)))


def _cost(one: Player, other: Player, places_apart: int) -> int:
    # If both are owed the same side, one of them falls further behind.
    both_owed = min(abs(one.balance), abs(other.balance)) * (one.balance * other.balance > 0)
    return _weighed(
        one.met[other.name] ** 2,
        both_owed > 1,
        _half_points(one, other) ** 2,
        both_owed,
        places_apart,
    )


def _seated(one: Player, other: Player) -> tuple[str, str]:
    """Black goes to whoever has had it less, or else less lately."""
    black, white = sorted((one, other), key=lambda player: (player.balance, player.sides[::-1]))
    return black.name, white.name
