"""Replaying a record, and giving the verdict."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from generator.editions import Edition, load_edition
from generator.errors import BoardpressError
from generator.game import Side
from generator.notation import TO_MOVE
from generator.records.formats.sheets import read_bytes, sheets
from generator.records.formats.text import check_encoding
from generator.records.parsing.reader import Reader
from generator.records.parsing.telling import Teller
from generator.records.record import Finding, Header, Place, Record, error, shortened, warning
from generator.records.referee.faults import fault, unreadable, who
from generator.records.referee.results import check_result, named_side

if TYPE_CHECKING:
    from generator.records.referee.repair import Explanation, Repair

SOUND = ("finished", "unfinished")
MOST_FINDINGS = 200


class Verdict(NamedTuple):
    record: Record
    edition: Edition
    verdict: str
    winner: Side | None
    start: Any
    state: Any
    """After the moves that were replayed."""
    replayed: int
    findings: list[Finding]
    explanation: "Explanation | None" = None

    @property
    def sound(self) -> bool:
        return self.verdict in SOUND

    @property
    def moves(self) -> list[str]:
        return [entry.clean for entry in self.record.entries[: self.replayed]]

    @property
    def repairs(self) -> "list[Repair]":
        return self.explanation.repairs if self.explanation else []


def read_records(
    source: Path | BinaryIO | bytes, name: str, teller: Teller, encoding: str | None = None
) -> Iterator[Record]:
    """Every file gives at least one record, if only to say why it has no other."""
    if encoding:
        check_encoding(encoding)
    problem: Finding | None = error("unreadable", Place(), "empty-file")
    try:
        data = source if isinstance(source, bytes) else read_bytes(source)
        for record in _without_note_sheets(
            r for s in sheets(data, name, encoding) for r in Reader(name, s, teller).records()
        ):
            problem = None
            yield record
    except BoardpressError as failure:
        problem = Finding("error", "unreadable", str(failure), Place())
    if problem:
        record = Record(name)
        record.findings.append(problem)
        yield record


def _without_note_sheets(records: Iterator[Record]) -> Iterator[Record]:
    """A workbook's sheet of notes is no game. It gets a warning beside the first real one."""
    first = next(records, None)
    if first is None or not first.sheet:
        yield from chain(filter(None, [first]), records)
        return
    found = [first, *records]
    games = [r for r in found if r.entries or r.names or r.results or r.findings] or found
    games[0].findings += [
        warning("no-moves", Place(), "note-sheet", name=shortened(r.sheet))
        for r in found
        if r not in games
    ]
    yield from games


def possible_starts(record: Record, edition: Edition, findings: list[Finding]) -> list[Any]:
    """The starting state, or one for each side if the record does not say who began."""
    game, sides = edition.game, list(Side)
    if record.header("first"):
        first, header = named_side(record.header("first"), record.names), record.headers["first"]
        sides = sides if first is None else [first]
        if first is None:
            findings.append(warning("doubtful-first", header.place, name=shortened(header.value)))
    if not (position := record.header("position")):
        return [game.start(side) for side in sides]
    place = record.headers["position"].place
    texts = (
        [position]
        if TO_MOVE.search(position)
        else [f"{position}; {s.label} to move" for s in sides]
    )
    try:
        starts = [edition.notation.parse_position(text) for text in texts]
    except BoardpressError as failure:
        findings.append(error("bad-position", place, why=failure))
        return [game.start(sides[0])]
    if game.to_move(starts[0]) not in sides:
        findings.append(error("bad-position", place, "first-and-position", first=sides[0].label))
    return starts


def _strain(record: Record, edition: Edition, start: Any) -> float:
    """How far the pieces would have to jump for the first move to be this side's."""
    game, move = edition.game, record.entries[0].move if record.entries else None
    if move is None:
        return 0
    if (after := game.force(start, move)) is None:
        return float("inf")
    old, new = ({(p.kind, p.side, p.cell) for p in game.pieces(s)} for s in (start, after))
    return sum(game.grid.distance(a[2], b[2]) for a in old - new for b in new - old)


def judge(record: Record, *, repair: bool = True) -> Verdict:
    edition = record.edition or load_edition()
    findings = list(record.findings)
    starts = possible_starts(record, edition, findings)
    if (
        any(f.severity == "error" and f.rule != "unreadable" for f in findings)
        or not record.edition
    ):
        return Verdict(
            record, edition, "unreadable", None, starts[0], starts[0], 0, _in_order(findings)
        )
    moves = [entry.move for entry in record.entries]
    legible = moves[: moves.index(None)] if None in moves else moves
    attempts = [(*edition.game.replay(start, legible), start) for start in starts]
    if len(attempts) > 1 and attempts[0][0] == attempts[1][0]:
        attempts.sort(key=lambda attempt: _strain(record, edition, attempt[2]))
    replayed, state, start = max(attempts, key=lambda attempt: attempt[0])
    findings += _wrong_labels(record, edition.game.to_move(start), replayed)
    verdict = Verdict(record, edition, "", None, start, state, replayed, findings)
    if replayed < len(record.entries):
        return _judge_fault(verdict, starts if repair else [])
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
            yield warning("wrong-side", at, where=where, label=label.label)._replace(ply=place + 1)


def _judge_ending(verdict: Verdict) -> Verdict:
    record, game = verdict.record, verdict.edition.game
    claims: list[Header | None] = [*record.results] or [None]
    endings = [check_result(game, verdict.state, claim, record.names) for claim in claims]
    findings = verdict.findings + [ending.finding for ending in endings if ending.finding]
    clear = [ending for ending in endings if not ending.finding]
    ending = next((e for e in endings if e.verdict == "wrong-result"), (clear or endings)[0])
    if ending.verdict != "wrong-result" and len(set(clear)) > 1:
        findings.append(error("wrong-result", record.results[-1].place, "two-results"))
        ending = check_result(game, verdict.state, None, {})._replace(verdict="wrong-result")
    if any(f.severity == "error" and f.rule == "unreadable" for f in findings):
        return verdict._replace(verdict="unreadable", findings=_in_order(findings))
    return verdict._replace(
        verdict=ending.verdict, winner=ending.winner, findings=_in_order(findings)
    )


def _judge_fault(verdict: Verdict, starts: list[Any]) -> Verdict:
    record, edition = verdict.record, verdict.edition
    first = fault(record, edition, verdict.replayed, verdict.state)
    assert first
    explanation, faults = None, [first]
    if starts:
        from generator.records.referee.repair import explain

        explanation = explain(record, edition, starts, first)
        faults = list(explanation.findings)
        if explanation.account.complete:
            last = explanation.account.states[-1]
            endings = (check_result(edition.game, last, r, record.names) for r in record.results)
            # As a warning: the first error must stay the first, and this rests on a guess.
            faults += [
                e.finding._replace(severity="warning", assumed=True) for e in endings if e.finding
            ]
    named = {finding.ply for finding in faults if finding.rule == "unreadable"}
    unread = [
        p for p, entry in enumerate(record.entries) if entry.move is None and p + 1 not in named
    ]
    faults += [unreadable(record, edition, place) for place in unread[:MOST_FINDINGS]]
    # What is wrong with the writing is so whatever happened earlier.
    faults = [f._replace(assumed=False) if f.rule == "unreadable" else f for f in faults]
    return verdict._replace(
        verdict="unreadable" if first.rule == "unreadable" else "illegal",
        findings=_in_order(verdict.findings + faults),
        explanation=explanation,
    )


def _in_order(findings: list[Finding]) -> list[Finding]:
    """By place, except that moves keep their playing order where blocks stand side by side."""
    by_place = sorted(findings, key=lambda finding: finding.place[:2])
    by_ply = iter(sorted((f for f in by_place if f.ply), key=lambda finding: finding.ply or 0))
    return [next(by_ply) if finding.ply else finding for finding in by_place]
