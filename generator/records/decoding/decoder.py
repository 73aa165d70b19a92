"""From sheets to the likeliest games, with the chance that each of their moves is right."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from math import exp, inf, log
from typing import NamedTuple

from generator.model.game import AnyGame, Move, State
from generator.records.decoding.beam import Ends, Hypothesis, Link, search
from generator.records.decoding.habits import Habits
from generator.records.decoding.routes import Routes
from generator.records.decoding.sheet import Sheet, Slot
from generator.records.decoding.slips import rounded

NARROWEST, FULL_WIDTH_UP_TO = 6, 300
"""Past so many moves the beam narrows, to keep the time down."""
PATHS, FURTHEST_BEHIND = 16, 8.0
"""Ways through the beam that are followed up, and how much more than the best they may cost."""

Chances = dict[Move | None, float]
"""What may have been played at one place on a sheet. None is no move at all."""


class Step(NamedTuple):
    before: State
    move: Move
    after: State
    forced: bool
    """The move is illegal, and the players really made it."""
    chances: Chances

    @property
    def confidence(self) -> float:
        return self.chances[self.move]


class Reading(NamedTuple):
    """A game that may have been played."""

    start: State
    steps: list[Step]
    cost: float

    @property
    def end(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @property
    def legal(self) -> bool:
        return not any(step.forced for step in self.steps)


class Decoding(NamedTuple):
    best: Reading
    """It may break a rule, or stop where the game was lost sight of."""
    complete: bool
    legal: list[Reading]
    """Likeliest first."""
    chances: list[dict[Slot, Chances]]
    """For each sheet."""


def decode(
    game: AnyGame,
    habits: Habits,
    sheets: Sequence[Sheet],
    starts: Sequence[State],
    ending: Callable[[State], float],
    width: int,
) -> Decoding:
    """`ending` is the cost of a last position, such as one that belies the written result.

    `width` is how many hypotheses are kept.
    """
    length = max(FULL_WIDTH_UP_TO, *(len(sheet.evidence) for sheet in sheets))
    width = max(NARROWEST, width * FULL_WIDTH_UP_TO // length)
    ends, furthest = search(game, habits, Routes(sheets), starts, ending, width)
    complete, ends = bool(ends), ends or [(0.0, furthest)]
    chances = _chances(ends, len(sheets))
    paths = max(2, PATHS * FULL_WIDTH_UP_TO // length)
    legal, broken = (
        _readings([end for end in ends if end[1].legal is wanted], chances, paths if wanted else 1)
        for wanted in (True, False)
    )
    best = min([*legal[:1], *broken], key=lambda reading: reading.cost)
    return Decoding(best, complete, legal if complete else [], chances)


def _either(one: float, other: float) -> float:
    """The cost that one or the other of two things is so."""
    low, high = sorted((one, other))
    return low - log(1 + exp(low - high))


def _chances(ends: Ends, sheets: int) -> list[dict[Slot, Chances]]:
    """The share of all ways through the beam that have each move in each slot."""
    to_end: dict[Hypothesis, float] = {hypothesis: cost for cost, hypothesis in ends}
    layers: dict[int, list[Hypothesis]] = defaultdict(list)
    for hypothesis in to_end:
        layers[hypothesis.moves_played].append(hypothesis)
    backward = []
    for moves_played in range(max(layers), -1, -1):
        for hypothesis in layers[moves_played]:
            backward.append(hypothesis)
            for link in hypothesis.links:
                if link.before not in to_end:
                    layers[moves_played - 1].append(link.before)
                cost = to_end[hypothesis] + link.cost
                to_end[link.before] = _either(to_end.get(link.before, inf), cost)
    whole = inf
    for start in layers[0]:
        whole = _either(whole, to_end[start])
    from_start: dict[Hypothesis, float] = {}
    found: list[dict[Slot, Chances]] = [{} for _ in range(sheets)]
    for hypothesis in reversed(backward):
        total = inf if hypothesis.links else 0.0
        for link in hypothesis.links:
            cost = from_start[link.before] + link.cost
            total, chance = _either(total, cost), exp(whole - cost - to_end[hypothesis])
            for slots, slot in zip(found, link.route.slots, strict=True):
                if slot:
                    moves = slots.setdefault(slot, {})
                    moves[link.move] = moves.get(link.move, 0.0) + chance
        from_start[hypothesis] = total
    for slots in found:
        for slot, moves in slots.items():
            moves[None] = max(0.0, 1 - sum(moves.values()))
            slots[slot] = {move: round(chance, 4) for move, chance in moves.items()}
    return found


Path = tuple[Link, Hypothesis, "Path"] | None
"""Links with where each leads, from some hypothesis to an end. Paths share their tails."""


def _paths(ends: Ends) -> Iterator[tuple[float, Hypothesis, Path]]:
    """Cheapest first. Each leaves an earlier one at one link, and then takes the best way back."""
    order = count()
    queue: list[tuple[float, int, Hypothesis, Path]] = sorted(
        (hypothesis.cost + further, next(order), hypothesis, None) for further, hypothesis in ends
    )
    most = queue[0][0] + FURTHEST_BEHIND if queue else 0.0
    while queue and queue[0][0] <= most:
        cost, _, hypothesis, path = heapq.heappop(queue)
        while hypothesis.links:
            best, *others = hypothesis.links
            for link in others:
                detour = cost + link.before.cost + link.cost - hypothesis.cost
                heapq.heappush(queue, (detour, next(order), link.before, (link, hypothesis, path)))
            hypothesis, path = best.before, (best, hypothesis, path)
        yield cost, hypothesis, path


def _readings(ends: Ends, chances: list[dict[Slot, Chances]], paths: int) -> list[Reading]:
    """Paths that only line the same game up in different ways count together."""
    found: dict[tuple[Move, ...], Reading] = {}
    for cost, start, path in islice(_paths(ends), paths):
        steps = []
        while path:
            link, after, path = path
            views = (c[slot] for c, slot in zip(chances, link.route.slots, strict=True) if slot)
            # The sheet that is surest of where the move belongs says most about the move itself.
            surest = max((view[link.move], n, view) for n, view in enumerate(views))[2]
            steps.append(Step(link.before.state, link.move, after.state, link.forced, surest))
        moves = tuple(step.move for step in steps)
        same = found.get(moves, Reading(start.state, steps, inf))
        found[moves] = same._replace(cost=rounded(_either(same.cost, cost)))
    return sorted(found.values(), key=lambda reading: reading.cost)
