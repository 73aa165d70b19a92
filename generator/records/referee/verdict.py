"""Replaying a record, and giving the verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.base.messages import sentences
from generator.editions import Edition, load_edition
from generator.model.game import Side, State, replay
from generator.records.record import Finding, Place, Record, warning
from generator.records.referee.endings import ending_of
from generator.records.referee.explanation import Doubt, Explanation, Partner, Played, Repair
from generator.records.referee.faults import fault, unreadable, who
from generator.records.referee.hints import other_edition
from generator.records.referee.layout import (
    MOST_FAULTS,
    is_mostly_junk,
    layout_fault,
    may_be_misread,
)
from generator.records.referee.starts import first_move_distance, possible_starts

SOUND = ("finished", "unfinished")
MOST_FINDINGS = 200
SETTLED = "settled"
"""The header that settles moves from the paper."""


class Verdict(NamedTuple):
    record: Record
    edition: Edition
    verdict: str
    winner: Side | None
    start: State
    state: State
    """After the moves that were replayed."""
    replayed: int
    findings: list[Finding]
    explanation: Explanation | None = None
    partner: Partner | None = None
    fits_elsewhere: bool = False
    """Its moves are legal in another edition or game."""

    @property
    def sound(self) -> bool:
        return self.verdict in SOUND

    @property
    def moves(self) -> list[str]:
        return [entry.clean for entry in self.record.entries[: self.replayed]]

    @property
    def repairs(self) -> list[Repair]:
        return self.explanation.repairs if self.explanation else []

    @property
    def doubts(self) -> list[Doubt]:
        return self.explanation.doubts if self.explanation else []

    @property
    def has_moves(self) -> bool:
        """There are moves, and nothing in the headers or the file kept them from being judged."""
        return bool(self.replayed) or any(f.ply and f.severity == "error" for f in self.findings)


def course(verdict: Verdict) -> list[Played]:
    """The game as best understood, move by move."""
    if verdict.explanation:
        return verdict.explanation.course
    played, state = [], verdict.start
    for entry, move in enumerate(verdict.record.legible_moves()[: verdict.replayed]):
        played.append(Played(entry, move, state, replay(verdict.edition.game, state, [move])[1]))
        state = played[-1].after
    return played


def as_written(record: Record) -> Verdict:
    """The verdict, with no guess at what was meant."""
    edition = record.edition or load_edition()
    findings = list(record.findings)
    starts = possible_starts(record, edition, findings)
    if record.unknown_layout:
        findings = [layout_fault(record, edition, record.unknown_layout)]
    bad_header = any(f.severity == "error" and f.rule != "unreadable" for f in findings)
    if bad_header or record.unknown_layout or not record.edition or not record.is_a_game:
        return Verdict(
            record, edition, "unreadable", None, starts[0], starts[0], 0, in_order(findings)
        )
    legible = record.legible_moves()
    attempts = [(*replay(edition.game, start, legible), start) for start in starts]
    if len(attempts) > 1 and attempts[0][0] == attempts[1][0]:
        attempts.sort(key=lambda attempt: first_move_distance(record, edition, attempt[2]))
    replayed, state, start = max(attempts, key=lambda attempt: attempt[0])
    findings += _wrong_labels(record, start.turn, replayed)
    verdict = Verdict(record, edition, "", None, start, state, replayed, findings)
    if replayed < len(record.entries):
        return _judge_fault(verdict)
    if not record.entries:
        findings.append(
            warning("no-moves", min((h.place for h in record.headers.values()), default=Place()))
        )
    return _judge_ending(verdict)


def _wrong_labels(record: Record, first: Side, replayed: int) -> Iterator[Finding]:
    for place, label in record.labels.items():
        side = Side((first + place) % 2)
        if place < replayed and label is not side:
            where = who(record, side, record.row_of(place))
            at = record.place_of(place)
            yield warning("wrong-side", at, where=where, label=label)._replace(ply=place + 1)


def _judge_ending(verdict: Verdict) -> Verdict:
    ending = ending_of(verdict.record, verdict.edition.game, verdict.state)
    findings = [*verdict.findings, *ending.findings]
    if any(f.severity == "error" and f.rule == "unreadable" for f in findings):
        return verdict._replace(verdict="unreadable", findings=in_order(findings))
    return verdict._replace(
        verdict=ending.verdict, winner=ending.winner, findings=in_order(findings)
    )


def _judge_fault(verdict: Verdict) -> Verdict:
    record, edition = verdict.record, verdict.edition
    first = fault(record, edition, verdict.replayed, verdict.state)
    assert first
    name = "unreadable" if first.rule == "unreadable" else "illegal"
    if hint := other_edition(record, edition, verdict.replayed):
        first = first._replace(message=sentences(first.message, hint))
        findings = in_order([*verdict.findings, first])
        return verdict._replace(verdict=name, findings=findings, fits_elsewhere=True)
    if may_be_misread(record, verdict.replayed) and is_mostly_junk(record):
        return _misread(verdict, first.place)
    later = range(verdict.replayed + 1, len(record.entries))
    unread = [place for place in later if record.entries[place].move is None]
    faults = [first, *(unreadable(record, edition, place) for place in unread[:MOST_FINDINGS])]
    return verdict._replace(verdict=name, findings=in_order(verdict.findings + faults))


def _misread(verdict: Verdict, place: Place) -> Verdict:
    findings = [layout_fault(verdict.record, verdict.edition, place)]
    return verdict._replace(
        verdict="unreadable", findings=findings, state=verdict.start, replayed=0, explanation=None
    )


def without_accusations(explained: Verdict, written: Verdict) -> Verdict:
    """Where no repair was found and the game was lost sight of, later faults are only guesses."""
    faults = [f for f in explained.findings if f.ply and f.severity == "error"]
    many = len(faults) > MOST_FAULTS
    if explained.repairs or not faults:
        return explained
    if written.fits_elsewhere:
        return written
    lost = any(finding.rule == "not-checked" for finding in explained.findings)
    record, replayed = explained.record, explained.replayed
    if (lost or 4 * len(faults) > len(record.entries)) and may_be_misread(record, replayed):
        return _misread(explained, faults[0].place)
    if many and lost:
        rest = warning("not-checked", faults[1].place, moves=len(record.entries) - replayed - 1)
        kept = [f for f in written.findings if not f.ply or f.ply <= replayed + 1]
        return written._replace(findings=in_order([*kept, rest]))
    return explained


def in_order(findings: list[Finding]) -> list[Finding]:
    """By place, except that moves keep their playing order where blocks stand side by side."""
    by_place = sorted(findings, key=lambda finding: finding.place[:2])
    by_ply = iter(sorted((f for f in by_place if f.ply), key=lambda finding: finding.ply or 0))
    return [next(by_ply) if finding.ply else finding for finding in by_place]
