"""One sheet's evidence, and the ways in which its entries may line up with the moves played.

A sheet is walked from place to place. Each way on stands for exactly one move of the game: the
next entry, a move left out, or half of a swapped pair, perhaps after entries that do not belong.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.model.game import Move
from generator.model.notation import AnyNotation
from generator.records.decoding.evidence import Evidence, Indifference, Ruling, Settled, Silence
from generator.records.decoding.habits import CellSet, Habits
from generator.records.decoding.slips import ALSO_LEFT_OUT, COST, OUT_OF_PLACE

MOST_DROPPED = 2
"""Entries running, not counting those that look crossed out or rubbed out."""


class Slot(NamedTuple):
    """Where a move belongs on a sheet: at an entry, or so many left-out moves after it."""

    entry: int
    after: int = 0


class Cursor(NamedTuple):
    entry: int
    """The next one."""
    left_out: int = 0
    """Moves since the last entry."""
    owed: int = 0
    """Moves that the row numbers say are missing hereabouts."""
    swapping: bool = False
    """This entry was played early, and the one before it is still to come."""


Dropped = tuple[tuple[int, str], ...]
"""Entries that are no move of the game, each with its slip."""


class Way(NamedTuple):
    cost: float
    to: Cursor
    evidence: Evidence
    slot: Slot | None
    """None once the sheet has stopped."""
    entry: int | None = None
    """The one that tells of this move."""
    dropped: Dropped = ()


class Sheet:
    def __init__(
        self,
        evidence: Sequence[Evidence],
        gaps: Mapping[int, int],
        rulings: Mapping[Slot, Ruling],
        notation: AnyNotation,
        habits: Habits,
    ) -> None:
        """`gaps` says how many moves seem to be missing in front of an entry."""
        self.evidence, self.gaps, self.rulings = evidence, gaps, rulings
        self._habits, self._row = habits, notation.moves_per_row
        self._silence, self._indifference = Silence(notation), Indifference()
        self._ways: dict[tuple[Cursor, bool], list[Way]] = {}
        self.start = Cursor(0, owed=gaps.get(0, 0) + gaps.get(1, 0))
        self._needs = [(0, 0)]
        for entry in reversed(range(len(evidence))):
            self._needs.append(self._needs_before(entry, self._needs[-1]))
        self._needs.reverse()

    def _needs_before(self, entry: int, later: tuple[CellSet, CellSet]) -> tuple[CellSet, CellSet]:
        move = self.evidence[entry].likeliest
        full, empty = (0, 0) if move is None else self._habits.needs(move)
        return full | later[0] & ~empty, empty | later[1] & ~full

    def needs(self, place: Cursor) -> tuple[CellSet, CellSet]:
        """The cells that are next mentioned as occupied, and those next mentioned as empty."""
        if place.swapping:
            return self._needs_before(place.entry - 1, self._needs[place.entry + 1])
        return self._needs[place.entry]

    def still_to_pay(self, place: Cursor) -> float:
        """A guess, so that hypotheses at different places can be compared."""
        typical = self._habits.typical
        owed = min(place.owed * typical, COST["misnumbered"])
        return typical * (len(self.evidence) - place.entry) + owed

    def ways(self, place: Cursor, moves_played: int) -> list[Way]:
        key = place, moves_played % self._row == 0
        if key not in self._ways:
            self._ways[key] = sorted(self._all_ways(*key), key=lambda way: way.cost)
        return self._ways[key]

    def ending(self, place: Cursor) -> tuple[float, Dropped] | None:
        """What it takes for the game to stop here, if it can."""
        for cost, last, dropped in self._droppings(place):
            if last.entry == len(self.evidence) and self._may_leave(last):
                return cost + (COST["misnumbered"] if last.owed else 0), dropped
        return None

    def _all_ways(self, place: Cursor, new_row: bool) -> Iterator[Way]:
        if place.swapping:
            cost, to = self._next(place)
            yield self._reading(cost, to, place.entry - 1, place.entry)
            return
        for cost, here, dropped in self._droppings(place):
            for way in self._ways_on(here, new_row):
                yield way._replace(cost=way.cost + cost, dropped=dropped)

    def _ways_on(self, place: Cursor, new_row: bool) -> Iterator[Way]:
        entry, count = place.entry, len(self.evidence)
        if entry == count and self._may_leave(place):
            yield Way(0.0, place, self._indifference, None)
            return
        slot = Slot(entry - 1, place.left_out + 1)
        to = Cursor(entry, place.left_out + 1, max(0, place.owed - 1))
        cost = self._left_out(place, new_row) if self._may_leave(place) else 0.0
        yield Way(cost, to, self._overruled(self._silence, slot), slot)
        if self._may_leave(place):
            cost, to = self._next(place)
            yield self._reading(cost, to, entry, entry)
            if entry + 1 < count:
                swapping = to._replace(swapping=True)
                yield self._reading(cost + COST["swapped"], swapping, entry + 1, entry)

    def _reading(self, cost: float, to: Cursor, entry: int, at: int) -> Way:
        return Way(cost, to, self._overruled(self.evidence[entry], Slot(at)), Slot(at), entry)

    def _overruled(self, evidence: Evidence, slot: Slot) -> Evidence:
        return Settled(evidence, self.rulings[slot]) if slot in self.rulings else evidence

    def _may_leave(self, place: Cursor) -> bool:
        """Whether no more moves are settled as left out here."""
        return all(
            ruling.allows(None)
            for slot, ruling in self.rulings.items()
            if slot.entry == place.entry - 1 and slot.after > place.left_out
        )

    def _left_out(self, place: Cursor, new_row: bool) -> float:
        if not place.owed:
            return ALSO_LEFT_OUT if place.left_out else COST["left-out"]
        if place.left_out:
            return COST["row-skipped"]
        # One move doubled or left out puts the rest of a sheet's rows out of step with the game's.
        straddles = not new_row and place.owed >= self._row
        cost = COST["row-skipped"] + (OUT_OF_PLACE if straddles else 0)
        return cost if place.entry in self.gaps else cost + OUT_OF_PLACE / 2

    def _next(self, place: Cursor) -> tuple[float, Cursor]:
        """A gap may be filled from one entry before it until one after."""
        entry = place.entry + 1
        cost = OUT_OF_PLACE if place.left_out and place.owed % self._row else 0.0
        if place.owed and not (entry in self.gaps or entry - 1 in self.gaps):
            return cost + COST["misnumbered"], Cursor(entry, owed=self.gaps.get(entry + 1, 0))
        return cost, Cursor(entry, owed=place.owed + self.gaps.get(entry + 1, 0))

    def _droppings(self, place: Cursor) -> Iterator[tuple[float, Cursor, Dropped]]:
        """This place, and those that are reached by passing over entries."""
        if place.swapping:
            return
        yield 0.0, place, ()
        first, here, numbering, unexpected = place.entry, place, 0.0, 0
        singly: list[tuple[float, str]] = []
        for entry in range(first, len(self.evidence)):
            ruling = self.rulings.get(Slot(entry), Ruling())
            settled = ruling.only == (None,)
            expected = settled or self.evidence[entry].is_spare
            full = unexpected >= MOST_DROPPED and not expected
            if full or not ruling.allows(None) or not self._may_leave(here):
                return
            cost, here = self._next(here)
            numbering += cost
            unexpected += 0 if expected else 1
            singly.append(
                min(
                    (COST["repeated"] + self._unlike(entry, entry - 1), "repeated"),
                    (0.0 if settled else self.evidence[entry].stray, "extra"),
                )
            )
            entries = range(first, entry + 1)
            cost, slips = sum(cost for cost, _ in singly), [slip for _, slip in singly]
            if len(entries) == self._row > 1:
                again = COST["repeated"] + sum(self._unlike(e, e - self._row) for e in entries)
                cost, slips = min((cost, slips), (again, ["repeated"] * self._row))
            yield numbering + cost, here, tuple(zip(entries, slips, strict=True))

    def _unlike(self, entry: int, earlier: int) -> float:
        """The cost if two entries tell of the same move."""
        if earlier < 0:
            return COST["rewritten"]
        one, other = self.evidence[entry], self.evidence[earlier]
        guesses: list[Move] = [e.likeliest for e in (one, other) if e.likeliest is not None]
        return min((one.costs[m] + other.costs[m] for m in guesses), default=COST["misspelt"])
