"""From the decoder's readings to what a person is told: repairs, doubts and later faults."""

from collections.abc import Sequence
from itertools import takewhile

from generator.base.messages import Message, sentences
from generator.editions import Edition
from generator.model.game import Side, State, Violation, replay
from generator.records.decoding.alignment import Match, align
from generator.records.decoding.decoder import Chances, Decoding, Reading
from generator.records.decoding.sheet import Sheet, Slot
from generator.records.ink import InkRecord
from generator.records.record import Finding, Record, warning
from generator.records.referee.endings import ending_of, step_count
from generator.records.referee.explanation import Explanation, Played, Repair, Score
from generator.records.referee.faults import fault
from generator.records.referee.starts import possible_starts
from generator.records.referee.verdict import Verdict, as_written, in_order
from generator.records.repair.misreading import without_blame
from generator.records.repair.narration import Narrator
from generator.records.repair.settling import rulings
from generator.records.repair.sources import Sources, as_read

MOST_REPAIRS = 3
TIE, BORNE_OUT, FURTHEST_OFFERED = 1.0, 1.75, 6.0
"""Differences in cost: between games that tie, by which an illegal game beats every legal one,
and past which a game is not worth offering."""
HORIZON = 250
"""Moves after a change that are asked to confirm it."""


def explained(verdicts: Sequence[Verdict], repair: bool = True) -> list[Verdict]:
    """The verdicts on one game's sheets as written, with what the sheets together say."""
    edition, records = verdicts[0].edition, [verdict.record for verdict in verdicts]
    starts = shared_starts(edition, records)
    if repair and len(verdicts) == 1 and (flipped := _with_columns_swapped(verdicts[0], starts)):
        return [flipped]
    sources = Sources(edition, records)
    decoding = sources.decode(starts)
    if len(verdicts) > 1 and not decoding.complete:
        return [found for verdict in verdicts for found in explained([verdict], repair)]
    return [
        told(verdict, sheet, decoding, chances, repair=repair)
        for verdict, sheet, chances in zip(verdicts, sources.sheets, decoding.chances, strict=True)
    ]


def shared_starts(edition: Edition, records: Sequence[Record]) -> list[State]:
    first, *others = (possible_starts(record, edition, []) for record in records)
    return [start for start in first if all(start in starts for starts in others)]


def told(
    verdict: Verdict,
    sheet: Sheet,
    decoding: Decoding,
    chances: dict[Slot, Chances],
    *,
    repair: bool = True,
) -> Verdict:
    """One sheet's verdict, with a decoding's repairs and findings. The verdict itself stays."""
    edition, best = verdict.edition, decoding.best
    matches = align(sheet, best, complete=decoding.complete)
    record, strained = as_read(verdict.record, sheet, matches)
    if record is not verdict.record:
        verdict = as_written(record)
    narrator = Narrator(record, edition, sheet, chances, matches)
    offered = [r for r in decoding.legal if r.cost <= best.cost + FURTHEST_OFFERED]
    narrators = [
        narrator if r is best else Narrator(record, edition, sheet, chances, align(sheet, r))
        for r in offered[:MOST_REPAIRS]
    ]
    repairs = [
        _repair(own, reading, offered)
        for own, reading in zip(narrators, offered, strict=False)
        if _is_credible(own) and _replays(edition, reading)
    ]
    first = next((f for f in verdict.findings if f.ply and f.severity == "error"), None)
    photographed = isinstance(record, InkRecord)
    doubts = list(narrator.doubts(strained)) if repairs or photographed else []
    findings = rulings(record, edition.notation)[1]
    if isinstance(record, InkRecord):
        findings += [
            warning("unclear", record.place_of(ply - 1), doubt=doubt.description)._replace(ply=ply)
            for doubt in doubts
            if (ply := doubt.spot.ply) and ply - 1 not in record.certain
        ]
    course = [played(match) for match in matches]
    if not repair:
        findings = in_order([*verdict.findings, *findings])
        return without_blame(verdict._replace(findings=findings), course)
    score = repairs[0].score if repairs else None
    # A legal sheet is only corrected on good grounds. A tie is left to its doubts.
    if first is None and not (repairs and _has_grounds(repairs[0])):
        repairs, score = [], score if narrator.beyond else None
    else:
        borne_out = decoding.complete and not (offered and offered[0].cost <= best.cost + BORNE_OUT)
        findings += narrator.findings(first, borne_out=borne_out)
        findings += _last_findings(verdict, narrator, decoding, first) if first else []
    explanation = Explanation(repairs, doubts, course, score)
    findings = _merged(verdict.findings, findings)
    return without_blame(verdict._replace(findings=findings, explanation=explanation), course)


def played(match: Match) -> Played:
    entry = match.slot.entry if match.slot and not match.slot.after else None
    if match.step is None:
        return Played(entry, None, match.before, match.before)
    return Played(entry, match.step.move, match.before, match.step.after)


def _has_grounds(repair: Repair) -> bool:
    return any(change.settled or change.confidence > 0.95 for change in repair.changes)


def _is_credible(narrator: Narrator) -> bool:
    """A record that needs a guess for every few moves is not being repaired but made up."""
    guesses = {change.description for change in narrator.changes.values() if not change.settled}
    return len(guesses) <= max(4, len(narrator.record.entries) // 3)


def _replays(edition: Edition, reading: Reading) -> bool:
    """Nothing is offered that the referee has not accepted, from the text that is offered."""
    notation = edition.notation
    moves = [notation.parse_move(notation.format_move(step.move)) for step in reading.steps]
    return replay(edition.game, reading.start, moves)[0] == len(moves)


def _repair(narrator: Narrator, reading: Reading, offered: Sequence[Reading]) -> Repair:
    record, edition = narrator.record, narrator.edition
    moves = [edition.notation.format_move(step.move) for step in reading.steps]
    said = narrator.misnumberings()
    if narrator.beyond:
        said.append(Message("goes-on", moves=narrator.beyond))
    said.append(Message("all-legal" if len(moves) > 1 else "one-legal", moves=len(moves)))
    rivals = sum(abs(other.cost - reading.cost) <= TIE for other in offered) - 1
    if rivals:
        said.append(Message("tie", others=rivals))
    if len(narrator.changes) == 1 and not _is_confirmed(narrator):
        said.append(Message("unconfirmed"))
    key = "score-repaired" if narrator.changes else "score-together"
    score = _score(record, edition, reading.end, len(moves), key)
    changes = list(narrator.changes.values())
    description = sentences(*dict.fromkeys(change.description for change in changes), *said)
    return Repair(description, moves, reading.start, bool(rivals), changes, said, score)


def _score(record: Record, edition: Edition, end: State, moves: int, key: str) -> Score:
    ending, steps = ending_of(record, edition.game, end), step_count(edition.game, end)
    winner: Side | None = ending.winner
    kind = "won" if winner is not None else "drawn" if ending.verdict == "finished" else "open"
    said = Message(f"{key}-{kind}", winner=winner, moves=moves, steps=steps)
    return Score(ending.verdict, winner, end, said)


def _is_confirmed(narrator: Narrator) -> bool:
    """Whether later moves rule out that the corrected move was played just as written."""
    game, ((slot, change),) = narrator.edition.game, narrator.changes.items()
    at = next(n for n, (own, _) in enumerate(narrator.matches) if own == slot)
    match, *later = (match for _, match in narrator.matches[at : at + HORIZON])
    written = narrator.record.entries[slot.entry].move
    if slot.after or change.settled or written is None or match.step is None:
        return True
    if (state := game.force(match.before, written)) is None:
        return True
    moves = [match.step.move for match in later if match.step]
    return replay(game, state, moves)[0] < len(moves)


def _last_findings(
    verdict: Verdict, narrator: Narrator, decoding: Decoding, first: Finding
) -> list[Finding]:
    """About the result, or about where the game was lost sight of."""
    record, edition, end = verdict.record, verdict.edition, decoding.best.end
    if decoding.complete:
        # As warnings: the first error must stay the first, and these rest on a guess.
        found = ending_of(record, edition.game, end).findings
        return [finding._replace(severity="warning", assumed=True) for finding in found]
    assert first.ply
    stop = max((slot.entry + 1 for slot, _ in narrator.matches), default=0)
    findings = []
    if first.ply <= stop < len(record.entries) and (own := fault(record, edition, stop, end)):
        findings.append(own._replace(assumed=True))
    if rest := range(max(first.ply, stop + len(findings)), len(record.entries)):
        note = warning("not-checked", record.place_of(rest[0]), moves=len(rest))
        findings.append(note._replace(assumed=True))
    return findings


def _merged(old: Sequence[Finding], new: Sequence[Finding]) -> list[Finding]:
    """A move has one error at most. What is wrong with its writing rests on no guess."""
    again = {finding.ply for finding in new if finding.severity == "error"}
    kept = [f for f in old if not (f.ply in again and f.severity == "error")]
    return in_order(
        kept + [f._replace(assumed=False) if f.rule == "unreadable" else f for f in new]
    )


def _with_columns_swapped(verdict: Verdict, starts: Sequence[State]) -> Verdict | None:
    """Children keep to their own column, even when the one on the right began."""
    record, edition, count = verdict.record, verdict.edition, len(verdict.record.entries)
    if record.moves_per_row != 2 or count < 6 or verdict.replayed == count:
        return None
    entries = [entry ^ 1 if entry ^ 1 < count else entry for entry in range(count)]
    for start in starts:
        course, state = [], start
        for entry in takewhile(lambda entry: record.entries[entry].move is not None, entries):
            move = record.entries[entry].move
            assert move is not None
            if isinstance(after := edition.game.play(state, move), Violation):
                break
            course.append(Played(entry, move, state, after))
            state = after
        if len(course) == count:
            said = Message("columns-swapped", side=start.turn, moves=count)
            score = _score(record, edition, state, count, "score-repaired")
            moves = [record.entries[entry].clean for entry in entries]
            repair = Repair(said, moves, start, False, [], [said], score)
            return verdict._replace(explanation=Explanation([repair], [], course, score))
    return None
