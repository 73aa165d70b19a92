"""Simulated games between the computer's players, and what they show."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations_with_replacement
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from generator.analysis.analyst import Analyst, analyst_for
from generator.base.workers import Workers, one_by_one
from generator.editions import Edition
from generator.model.game import Move, Side, Violation

BATCH = 10
MOST_MOVES = 600
"""A simulated game is abandoned here."""
Z_95 = 1.959964

Pairing = tuple[str, str]


class SimulatedGame(NamedTuple):
    policies: Pairing
    """Black's and White's."""
    first: Side
    winner: Side | None
    rows: int
    events: Counter[str]
    moves: list[Move]


class Share(NamedTuple):
    share: float
    low: float
    high: float


class Statistics(NamedTuple):
    policies: Sequence[str]
    games: int
    finished: int
    median_rows: float
    """Games that were abandoned count at the length at which they were."""
    mean_rows: float
    first_player: Share | None
    """Of the finished games, with Wilson's 95% interval."""
    within_lesson: float
    wins: dict[str, int]
    per_game: dict[str, float]
    in_games: dict[str, float]
    """The share of games in which each event happens at all."""
    lengths: list[int]
    """Of the finished games."""


class Playtest(NamedTuple):
    seed: int
    lesson_rows: int
    most_rows: int
    overall: Statistics
    pairings: list[Statistics]


def play(
    edition: Edition, analyst: Analyst, policies: Pairing, first: Side, chance: Random
) -> SimulatedGame:
    game, per_row = edition.game, edition.notation.moves_per_row
    state, events = game.start(first), Counter[str]()
    moves: list[Move] = []
    while not (outcome := game.outcome(state)) and len(moves) < MOST_MOVES:
        moves.append(analyst.policies[policies[state.turn]](state, chance))
        events.update(analyst.events(state, moves[-1]))
        after = game.play(state, moves[-1])
        assert not isinstance(after, Violation)
        state = after
    return SimulatedGame(
        policies, first, outcome and outcome.winner, math.ceil(len(moves) / per_row), events, moves
    )


def _batch(
    edition: Edition, pairings: list[Pairing], seed: int, numbers: range
) -> list[SimulatedGame]:
    """Each game has a seed of its own, so the results do not depend on the number of cores."""
    analyst, played = analyst_for(edition), []
    for number in numbers:
        turn, place = divmod(number, len(pairings))
        one, other = pairings[place]
        # In every four games of a pairing, each policy has each colour and begins with it once.
        policies = (one, other) if turn % 2 else (other, one)
        played.append(
            play(edition, analyst, policies, Side(turn // 2 % 2), Random(f"{seed}/{number}"))
        )
    return played


def simulate(
    edition: Edition, pairings: list[Pairing], games: int, seed: int, workers: Workers
) -> Iterator[SimulatedGame]:
    size = max(BATCH, min(200, games // 50))
    batches = [range(start, min(games, start + size)) for start in range(0, games, size)]
    for batch in workers(partial(_batch, edition, pairings, seed), batches):
        yield from batch


def wilson(wins: int, games: int) -> Share:
    share, spread = wins / games, Z_95**2 / games
    middle = (share + spread / 2) / (1 + spread)
    reach = Z_95 * math.sqrt(share * (1 - share) / games + spread / (4 * games)) / (1 + spread)
    return Share(share, middle - reach, middle + reach)


def summarise(
    games: Sequence[SimulatedGame], policies: Sequence[str], events: list[str], lesson_rows: int
) -> Statistics:
    finished = [game for game in games if game.winner is not None]
    winners = Counter(game.policies[game.winner] for game in finished if game.winner is not None)
    return Statistics(
        policies,
        len(games),
        len(finished),
        median(game.rows for game in games),
        fmean(game.rows for game in games),
        wilson(sum(g.winner is g.first for g in finished), len(finished)) if finished else None,
        sum(game.rows <= lesson_rows for game in finished) / len(games),
        {policy: winners[policy] for policy in policies},
        {event: fmean(game.events[event] for game in games) for event in events},
        {event: fmean(game.events[event] > 0 for game in games) for event in events},
        sorted(game.rows for game in finished),
    )


def playtest(
    edition: Edition,
    games: int,
    seed: int,
    policies: Sequence[str] = (),
    lesson_rows: int | None = None,
    each: Callable[[SimulatedGame], None] = lambda _: None,
    workers: Workers = one_by_one,
) -> Playtest:
    """One policy plays itself and two play each other. With none, every pairing is tried."""
    analyst = analyst_for(edition)
    every = list(combinations_with_replacement(analyst.policies, 2))
    pairings = [(policies[0], policies[-1])] if policies else every
    lesson = lesson_rows or analyst.lesson_rows
    played = []
    for game in simulate(edition, pairings, games, seed, workers):
        each(game)
        played.append(game._replace(moves=[]))
    events = list(played[0].events)
    used = list(dict.fromkeys(policy for pairing in pairings for policy in pairing))
    parts = [(played[place :: len(pairings)], pairing) for place, pairing in enumerate(pairings)]
    return Playtest(
        seed,
        lesson,
        MOST_MOVES // edition.notation.moves_per_row,
        summarise(played, used, events, lesson),
        [summarise(part, pairing, events, lesson) for part, pairing in parts if part],
    )


def playtest_json(edition: Edition, result: Playtest) -> dict[str, object]:
    def statistics(found: Statistics) -> dict[str, object]:
        first = found.first_player
        return {
            "policies": list(found.policies),
            "games": found.games,
            "finished": found.finished,
            "rows": {"median": found.median_rows, "mean": round(found.mean_rows, 3)},
            "first_player_wins": first and {key: round(v, 4) for key, v in first._asdict().items()},
            "within_lesson": round(found.within_lesson, 4),
            "wins": found.wins,
            "per_game": {event: round(mean, 4) for event, mean in found.per_game.items()},
            "share_of_games": {event: round(share, 4) for event, share in found.in_games.items()},
        }

    return {
        "format": 1,
        "game": edition.game_key,
        "edition": edition.name,
        "simulated": True,
        "seed": result.seed,
        "lesson_rows": result.lesson_rows,
        "most_rows": result.most_rows,
        **statistics(result.overall),
        "pairings": [statistics(found) for found in result.pairings],
    }
