"""Lining one sheet up with a game, to see what each entry stands for."""

from typing import NamedTuple

from generator.model.game import State
from generator.records.decoding.beam import MARGIN
from generator.records.decoding.decoder import Reading, Step
from generator.records.decoding.sheet import Cursor, Dropped, Sheet, Slot, Way
from generator.records.decoding.slips import COST


class Match(NamedTuple):
    """A move of the game, an entry of the sheet, or both."""

    slot: Slot | None
    """None for a move after the sheet has stopped."""
    entry: int | None
    """The one that tells of the move. It is not the slot's own if two were swapped."""
    step: Step | None
    """None for an entry that is no move of the game."""
    before: State
    dropped_as: str = ""


Trail = tuple[Way, "Trail"] | None


def align(sheet: Sheet, reading: Reading, *, complete: bool = True) -> list[Match]:
    """Unless the game is complete, the matches stop where it does."""
    reached: dict[Cursor, tuple[float, Trail]] = {sheet.start: (0.0, None)}
    for played, step in enumerate(reading.steps):
        further: dict[Cursor, tuple[float, Trail]] = {}
        for place, (so_far, trail) in reached.items():
            for way in sheet.ways(place, played):
                cost = so_far + way.cost + way.evidence.costs[step.move]
                if way.to not in further or cost < further[way.to][0]:
                    further[way.to] = cost, (way, trail)
        most = min(cost for cost, _ in further.values()) + MARGIN + COST["left-out"]
        reached = {place: found for place, found in further.items() if found[0] <= most}
    endings = {place: sheet.ending(place) if complete else None for place in reached}
    stops: list[tuple[bool, float, Dropped, Trail]] = [
        (ending is None, cost + (ending[0] if ending else 0), ending[1] if ending else (), trail)
        for (cost, trail), ending in zip(reached.values(), endings.values(), strict=True)
    ]
    *_, left_over, trail = min(stops, key=lambda stop: stop[:2])
    matches = _dropped(left_over, reading.end)
    for step in reversed(reading.steps):
        assert trail
        way, trail = trail
        matches.append(Match(way.slot, way.entry, step, step.before))
        matches += _dropped(way.dropped, step.before)
    return matches[::-1]


def _dropped(entries: Dropped, state: State) -> list[Match]:
    """Last first."""
    return [Match(Slot(entry), entry, None, state, slip) for entry, slip in reversed(entries)]
