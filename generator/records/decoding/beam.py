"""The beam search: once through the evidence, a move at a time, keeping the cheapest hypotheses.

Hypotheses that reach the same position at the same place are merged, and remember each way in.
They are ranked with a look ahead: a cell that is next mentioned as a source should be occupied
now, and one next mentioned as a target should be empty.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, inf
from operator import itemgetter
from typing import NamedTuple

from generator.model.game import AnyGame, Move, State, Violation
from generator.records.decoding.habits import CellSet, Habits
from generator.records.decoding.routes import Junction, Route, Routes
from generator.records.decoding.slips import COST

MARGIN = 13.0
"""A hypothesis that ranks this far behind the best is given up."""
UNMET_NEED = 3.0
"""In the ranking, for each cell that is not as its next mention needs it."""
TRIED_PER_KEPT, TRYING_RARE = 8, 3
"""Moves played for each hypothesis kept, and how many of the best try the rare moves too."""
STRETCH, LOST = 12, 4.0
"""The game is lost sight of when so many moves running average this much in slips, a sheet."""


class Link(NamedTuple):
    before: "Hypothesis"
    route: Route
    move: Move
    cost: float
    forced: bool
    """The move is illegal, and the players really made it."""


class Hypothesis:
    __slots__ = ("cost", "junction", "legal", "links", "moves_played", "state")

    def __init__(self, state: State, junction: Junction, moves_played: int, legal: bool) -> None:
        self.state, self.junction = state, junction
        self.moves_played, self.legal = moves_played, legal
        self.cost = 0.0
        self.links: list[Link] = []
        """The ways here, cheapest first."""


Ends = list[tuple[float, Hypothesis]]
"""Hypotheses with which the game may stop, each with the further cost of that."""


def search(
    game: AnyGame,
    habits: Habits,
    routes: Routes,
    starts: Sequence[State],
    ending: Callable[[State], float],
    width: int,
) -> tuple[Ends, Hypothesis]:
    """The ends, if any, and the best hypothesis before the game was lost sight of."""
    beam = [Hypothesis(start, routes.start, 0, True) for start in starts]
    ends: Ends = []
    leader, best_end = beam[0], inf
    while beam:
        for hypothesis in beam:
            if hypothesis.junction.ending is not None and hypothesis.links:
                further = hypothesis.junction.ending + ending(hypothesis.state)
                ends.append((further, hypothesis))
                best_end = min(best_end, hypothesis.cost + further)
        beam = _Extension(game, habits, routes, best_end + MARGIN).of(beam, width)
        leader = beam[0] if beam else leader
        if not ends and (trusted := _before_trouble(leader, len(routes.sheets))):
            return [], trusted
    return ends, leader


def _before_trouble(last: Hypothesis, sheets: int) -> Hypothesis | None:
    """If the latest moves are mostly made up, the ancestor in front of their first slip."""
    trusted, hypothesis, total = last, last, 0.0
    for _step in range(min(STRETCH, last.moves_played)):
        hypothesis, route, move, _, forced = hypothesis.links[0]
        slips = route.cost + route.evidence.costs[move] + (COST["played-on"] if forced else 0)
        total += slips
        trusted = hypothesis if slips > LOST else trusted
    return trusted if total > STRETCH * LOST * sheets else None


def _unmet(junction: Junction, occupied: CellSet) -> int:
    count = 0
    for full, empty in junction.needs:
        count += (full & ~occupied | empty & occupied).bit_count()
    return count


class _Extension:
    """Takes a beam one move further. Moves are ranked first, and only the best are played."""

    def __init__(self, game: AnyGame, habits: Habits, routes: Routes, limit: float) -> None:
        self.game, self.habits, self.routes = game, habits, routes
        self.limit = limit
        """The worst rank that is still worth keeping."""
        self.need: float = UNMET_NEED / len(routes.sheets) ** 0.5
        self.candidates: list[tuple[float, Hypothesis, Route, Move, float, bool]] = []

    def of(self, beam: list[Hypothesis], width: int) -> list[Hypothesis]:
        routes: dict[Junction, list[Route]] = {}
        choices: dict[State, Mapping[Move, tuple[float, CellSet]]] = {}
        trying_rare = min(TRYING_RARE, ceil(width / 8))
        for rank, hypothesis in enumerate(beam):
            junction, state = hypothesis.junction, hypothesis.state
            if junction not in routes:
                routes[junction] = self.routes.on_from(junction, hypothesis.moves_played)
            occupied = self.habits.occupied(state)
            for route in routes[junction]:
                so_far = hypothesis.cost + route.cost + route.to.still_to_pay
                if so_far > self.limit:
                    continue
                # One move meets two needs of each sheet at most.
                unmet = max(0, _unmet(route.to, occupied) - 2 * len(route.to.needs))
                if (least := so_far + self.need * unmet) > self.limit:
                    continue
                if state not in choices:
                    choices[state] = self.habits.choices(state)
                self._try_ordinary(hypothesis, route, choices[state], so_far, least)
                for move in self._unusual(route, state, least, rank < trying_rare):
                    if move not in choices[state]:
                        self._try(hypothesis, route, move, so_far)
                self._try_forcing(hypothesis, route, so_far, least)
        return self._best(width)

    def _try_ordinary(
        self,
        hypothesis: Hypothesis,
        route: Route,
        choices: Mapping[Move, tuple[float, CellSet]],
        so_far: float,
        least: float,
    ) -> None:
        costs, room = route.evidence.costs, self.limit - least
        for move, (play, occupied) in choices.items():
            if play < room and (cost := costs[move] + play) < room:
                rank = so_far + cost + self.need * _unmet(route.to, occupied)
                if rank + MARGIN < self.limit:
                    if isinstance(self.game.play(hypothesis.state, move), Violation):
                        continue
                    self.limit = rank + MARGIN
                if rank < self.limit:
                    self.candidates.append((rank, hypothesis, route, move, cost, False))

    def _unusual(self, route: Route, state: State, least: float, rare: bool) -> Iterator[Move]:
        evidence, suggested = route.evidence, set()
        for move in evidence.suggestions():
            if least + evidence.costs[move] >= self.limit:
                break
            suggested.add(move)
            yield move
        if not rare or least + evidence.rare + self.habits.typical >= self.limit:
            return
        # Where the written move is legal, a slip in it is among the suggestions.
        if evidence.written is None or isinstance(
            self.game.play(state, evidence.written), Violation
        ):
            for move in self.habits.rare_choices(state, evidence.likeliest):
                if move not in suggested and least + evidence.costs[move] < self.limit:
                    yield move

    def _try(self, hypothesis: Hypothesis, route: Route, move: Move, so_far: float) -> None:
        after = self.game.play(hypothesis.state, move)
        if not isinstance(after, Violation):
            cost = route.evidence.costs[move] + self.habits.cost(hypothesis.state, move)
            rank = self._rank(so_far + cost, route, after)
            self.candidates.append((rank, hypothesis, route, move, cost, False))

    def _try_forcing(
        self, hypothesis: Hypothesis, route: Route, so_far: float, least: float
    ) -> None:
        move, state = route.evidence.written, hypothesis.state
        if move is None:
            return
        cost = route.evidence.costs[move] + COST["played-on"] + self.habits.typical
        if least + cost < self.limit and isinstance(self.game.play(state, move), Violation):
            after = self.game.force(state, move)
            if after is not None:
                rank = self._rank(so_far + cost, route, after)
                self.candidates.append((rank, hypothesis, route, move, cost, True))

    def _rank(self, cost: float, route: Route, after: State) -> float:
        rank = cost + self.need * _unmet(route.to, self.habits.occupied(after))
        self.limit = min(self.limit, rank + MARGIN)
        return rank

    def _best(self, width: int) -> list[Hypothesis]:
        kept: dict[tuple[State, Junction, bool], Hypothesis] = {}
        self.candidates.sort(key=itemgetter(0))
        for rank, before, route, move, cost, forced in self.candidates[: TRIED_PER_KEPT * width]:
            if rank > self.limit:
                break
            after = (self.game.force if forced else self.game.play)(before.state, move)
            if after is None or isinstance(after, Violation):
                continue
            key = after, route.to, before.legal and not forced
            if key not in kept:
                if len(kept) == width:
                    break
                kept[key] = Hypothesis(after, route.to, before.moves_played + 1, key[2])
                kept[key].cost = before.cost + route.cost + cost
            kept[key].links.append(Link(before, route, move, route.cost + cost, forced))
        return list(kept.values())
