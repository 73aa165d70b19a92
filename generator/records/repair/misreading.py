"""Never blaming a player for what may be our misreading of a photograph."""

from collections.abc import Mapping, Sequence
from math import inf

from generator.base.messages import Message, sentences
from generator.editions import Edition
from generator.records.decoding.boxes import in_boxes
from generator.records.decoding.slips import looks_like
from generator.records.ink import BLANK, SCRIBBLE, InkRecord, Spellings, likeliest
from generator.records.record import Finding, error, shortened
from generator.records.referee.explanation import Played
from generator.records.referee.faults import who
from generator.records.referee.verdict import Verdict, in_order

POSSIBLE = 10.0
"""Ink that speaks against a word by less than this may still say it."""
MANY_ERRORS, MANY_DOUBTS = 5, 0.25
"""So many errors, or this share of the moves in doubt, are the fault of the picture or the hand."""
ABOUT_A_READING = ("unclear", "probable-slip", "not-checked")


def without_blame(verdict: Verdict, course: Sequence[Played]) -> Verdict:
    """`course` is the game as best understood. What a person read off the paper is left alone."""
    record = verdict.record
    if not isinstance(record, InkRecord):
        return verdict
    findings = _one_for_many(record, _asking(verdict, record, course))
    first = next((finding for finding in findings if finding.severity == "error"), None)
    if first and first.rule == "unreadable":
        verdict = verdict._replace(verdict="unreadable", winner=None)
    return verdict._replace(findings=findings)


def _asking(verdict: Verdict, record: InkRecord, course: Sequence[Played]) -> list[Finding]:
    """The findings, with a question in place of each error that a misreading would explain."""
    steps = {step.entry: step for step in course if step.entry is not None}
    changed = [entry for entry, step in steps.items() if _is_changed(verdict, entry, step)]
    findings, asked_about, since = [], set(), 0
    for finding in verdict.findings:
        if finding.severity == "error" and finding.ply:
            entry = finding.ply - 1
            causes = [each for each in changed if since <= each <= entry]
            since = entry + 1
            if question := _question(verdict.edition, record, finding, causes, steps):
                finding = error("unreadable", finding.place)._replace(
                    message=question, ply=finding.ply, assumed=finding.assumed, state=finding.state
                )
                asked_about |= {each + 1 for each in causes}
        findings.append(finding)
    return [f for f in findings if not (f.ply in asked_about and f.rule in ABOUT_A_READING)]


def _is_changed(verdict: Verdict, entry: int, step: Played) -> bool:
    written, plain = verdict.record.entries[entry].move, verdict.edition.game.plain
    return written is None or step.move is None or plain(written) != plain(step.move)


def _question(
    edition: Edition,
    record: InkRecord,
    finding: Finding,
    causes: Sequence[int],
    steps: Mapping[int, Played],
) -> Message | None:
    """`causes` are the entries since the last error that the best reading changes."""
    assert finding.ply
    entry = finding.ply - 1
    if entry in record.certain and not causes:
        return None
    asked = [
        _perhaps(edition, record, each, steps[each])
        for each in causes
        if each not in record.certain
    ]
    if questions := [question for question in asked if question]:
        return sentences(*questions)
    if causes or finding.rule == "unreadable" or not any(map(_is_unclear, record.ink[entry])):
        return None
    side = finding.state.turn if finding.state else steps[entry].before.turn
    written = shortened(record.entries[entry].text)
    return Message(
        "read-as-illegal", where=who(record, side, record.row_of(entry)), written=written
    )


def _perhaps(edition: Edition, record: InkRecord, entry: int, step: Played) -> Message | None:
    """If the ink may say what the best reading has."""
    if step.move is None:
        return None
    boxes = zip(record.ink[entry], in_boxes(edition.notation, step.move), strict=True)
    if not all(_may_say(box, word) for box, word in boxes):
        return None
    return Message(
        "read-as",
        where=who(record, step.before.turn, record.row_of(entry)),
        written=shortened(record.entries[entry].text),
        meant=edition.notation.format_move(step.move),
    )


def _may_say(box: Spellings, word: str) -> bool:
    read, costs = likeliest(box), {each.upper(): cost for each, cost in box.items()}
    if read in (BLANK, SCRIBBLE) and word != BLANK:
        return False
    return costs.get(word, inf) - box[read] < POSSIBLE or looks_like(read.upper(), word)


def _is_unclear(box: Spellings) -> bool:
    least, *others = sorted(box.values())
    return min(others, default=inf) - least < POSSIBLE / 2


def _one_for_many(record: InkRecord, findings: list[Finding]) -> list[Finding]:
    ours = [f for f in findings if f.ply and f.ply - 1 not in record.certain]
    errors = [finding for finding in ours if finding.severity == "error"]
    places = {f.ply for f in ours if f in errors or f.rule in ABOUT_A_READING}
    lost = any(finding.rule == "not-checked" for finding in findings)
    many = len(errors) >= MANY_ERRORS or len(places) >= max(
        MANY_ERRORS, MANY_DOUBTS * len(record.entries)
    )
    if not (many or (lost and errors)):
        return findings
    first = (errors or ours)[0]
    assert first.ply
    summary = error("unreadable", first.place, "many-faults", row=record.row_of(first.ply - 1))
    others = [f for f in findings if f not in errors and f.rule not in ABOUT_A_READING]
    others = [finding for finding in others if finding.ply or not finding.assumed]
    return in_order([summary._replace(ply=first.ply, state=first.state), *others])
