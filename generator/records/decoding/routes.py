"""Several sheets of one game, walked together."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from generator.records.decoding.evidence import Evidence, Together
from generator.records.decoding.sheet import Cursor, Sheet, Slot, Way

MOST_AT_ONCE = 16.0
"""No single move is worth more than this in slips that only line the sheets up."""
MOST_UNSEEN = 4
"""Moves running that no sheet has, nor any row number. Without a limit there could be no end."""


class Junction:
    """A place on each sheet. There is only one object for it, so it is quick to compare."""

    def __init__(self, sheets: Sequence[Sheet], places: tuple[Cursor, ...]) -> None:
        pairs = list(zip(sheets, places, strict=True))
        self.places = places
        self.needs = [sheet.needs(place) for sheet, place in pairs]
        self.still_to_pay = max(sheet.still_to_pay(place) for sheet, place in pairs)
        endings = [found[0] for sheet, place in pairs if (found := sheet.ending(place))]
        self.ending = sum(endings) if len(endings) == len(pairs) else None


class Route(NamedTuple):
    """A way on for each sheet, all standing for the same move."""

    cost: float
    to: Junction
    evidence: Evidence
    slots: tuple[Slot | None, ...]


def _is_witness(way: Way, place: Cursor) -> bool:
    """Whether this sheet gives any ground for a move here."""
    missed = way.slot is not None and (place.owed > 0 or way.to.left_out <= MOST_UNSEEN)
    return way.entry is not None or missed


class Routes:
    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self.sheets = sheets
        self._junctions: dict[tuple[Cursor, ...], Junction] = {}
        self._together: dict[tuple[Evidence, ...], Evidence] = {}
        self.start = self._junction(tuple(sheet.start for sheet in sheets))

    def _junction(self, places: tuple[Cursor, ...]) -> Junction:
        if places not in self._junctions:
            self._junctions[places] = Junction(self.sheets, places)
        return self._junctions[places]

    def _joined(self, parts: tuple[Evidence, ...]) -> Evidence:
        if len(parts) > 1 and parts not in self._together:
            self._together[parts] = Together(parts)
        return self._together.get(parts, parts[0])

    def on_from(self, junction: Junction, moves_played: int) -> list[Route]:
        pairs = zip(self.sheets, junction.places, strict=True)
        routes = []
        for ways in product(*(sheet.ways(place, moves_played) for sheet, place in pairs)):
            cost = sum([way.cost for way in ways])
            if cost <= MOST_AT_ONCE and any(map(_is_witness, ways, junction.places)):
                to = self._junction(tuple(way.to for way in ways))
                evidence = self._joined(tuple(way.evidence for way in ways))
                routes.append(Route(cost, to, evidence, tuple(way.slot for way in ways)))
        return sorted(routes, key=lambda route: route.cost)
