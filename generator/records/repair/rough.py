"""Quick first readings of a photographed record, for the reader of handwriting to go by."""

from collections.abc import Mapping
from math import inf

from generator.model.game import State
from generator.records.decoding.alignment import align
from generator.records.decoding.decoder import NARROWEST
from generator.records.decoding.habits import habits_of
from generator.records.record import Record
from generator.records.referee.explanation import Played
from generator.records.repair.explaining import played, shared_starts
from generator.records.repair.sources import NARROW, Sources

Spare = Mapping[int, float]
"""Entries that may be no move of the game, such as crossed-out ones, each with the cost of that."""


def _sources(record: Record, spare: Spare) -> Sources:
    assert record.edition
    sources = Sources(record.edition, [record])
    for entry, cost in spare.items():
        evidence = sources.sheets[0].evidence[entry]
        evidence.stray, evidence.is_spare = cost, True
    return sources


def rough_course(record: Record, spare: Spare) -> list[Played]:
    sources = _sources(record, spare)
    starts = shared_starts(sources.edition, [record])
    decoding = sources.decode(starts, NARROWEST)
    if spare and not decoding.complete:
        decoding = sources.decode(starts, NARROW)
    return list(map(played, align(sources.sheets[0], decoding.best, complete=decoding.complete)))


def misfit(record: Record, spare: Spare, start: State) -> float:
    """How much more than usual the record's moves cost, if they are played from this position."""
    sources = _sources(record, spare)
    decoding = sources.decode([start], NARROWEST)
    if not decoding.complete:
        return inf
    return decoding.best.cost - habits_of(sources.edition).typical * len(record.entries)
