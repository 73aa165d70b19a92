"""Judging records a batch at a time: pairing sheets of one game, and sharing out the decoding."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial

from generator.base.workers import Workers, one_by_one
from generator.records.ink import InkRecord
from generator.records.record import Record, shortened, warning
from generator.records.referee.explanation import Partner
from generator.records.referee.verdict import (
    SETTLED,
    Verdict,
    as_written,
    in_order,
    without_accusations,
)

BATCH_RECORDS, BATCH_MOVES = 200, 50_000
"""Only so much is held at once, and so only sheets this close together are paired."""
LONG_FILE = 100
"""Past so many games a file is an archive, not one player's sheets, and sound ones are not held."""
WORTH_SHARING = 250
"""Moves to decode. Fewer take less time than starting the workers."""

Numbered = tuple[int, Record]
"""A record, and which of its file's games it is."""


def judge(record: Record, *, repair: bool = True) -> Verdict:
    (verdict,) = judged([(0, record)], repair=repair, workers=one_by_one)
    return verdict


def judged(records: Iterable[Numbered], *, repair: bool, workers: Workers) -> Iterator[Verdict]:
    """In the records' order."""
    batch: list[tuple[int, Verdict]] = []
    moves = 0
    for number, record in records:
        verdict = as_written(record)
        batch.append((number, verdict))
        moves += len(record.entries)
        in_an_archive = number >= LONG_FILE and verdict.sound and batch[0][1].sound
        if len(batch) == BATCH_RECORDS or moves >= BATCH_MOVES or in_an_archive:
            yield from _judged(batch, repair, workers)
            batch, moves = [], 0
    yield from _judged(batch, repair, workers)


def _judged(
    batch: Sequence[tuple[int, Verdict]], repair: bool, workers: Workers
) -> Iterator[Verdict]:
    verdicts = [verdict for _, verdict in batch]
    partners = _partners(verdicts)
    games: dict[int, list[int]] = {}
    for at, verdict in enumerate(verdicts):
        other = partners.get(at)
        if other is not None:
            number, record = batch[other][0], verdicts[other].record
            verdicts[at] = verdict._replace(partner=Partner(record.file, record.sheet, number))
        sheets = [at] if other is None or not repair else sorted([at, other])
        if at == sheets[0] and _is_in_question([verdicts[n] for n in sheets], repair):
            games[at] = sheets
    tasks = [[verdicts[at] for at in sheets] for sheets in games.values()]
    moves = sum(len(verdict.record.entries) for task in tasks for verdict in task)
    share = workers if moves >= WORTH_SHARING else one_by_one
    with closing(share(partial(_explained, repair=repair), tasks)) as results:
        for at in range(len(verdicts)):
            for sheet, found in zip(games[at], next(results), strict=True) if at in games else ():
                # A worker sends back copies, and one edition serves for all.
                old = verdicts[sheet]
                found.record.edition = old.edition
                verdicts[sheet] = found._replace(edition=old.edition, partner=old.partner)
            yield _beside(verdicts[at], verdicts[partners[at]]) if at in partners else verdicts[at]


def _beside(verdict: Verdict, partner: Verdict) -> Verdict:
    """With a warning if each sheet is sound alone, and they have different winners."""
    finished = verdict.verdict == partner.verdict == "finished"
    own, other = verdict.record.results, partner.record.results
    if not (finished and own and other) or verdict.winner is partner.winner:
        return verdict
    text = shortened(other[-1].value)
    clash = warning("doubtful-result", own[-1].place, "partner-result", text=text)
    return verdict._replace(findings=in_order([*verdict.findings, clash]))


def _partners(verdicts: Sequence[Verdict]) -> dict[int, int]:
    usable = [at for at, verdict in enumerate(verdicts) if verdict.has_moves]
    if len(usable) < 2:
        return {}
    from generator.records.repair.pairing import pairs

    found = [(usable[a], usable[b]) for a, b in pairs([verdicts[at].record for at in usable])]
    return dict(found) | {other: one for one, other in found}


def _needs_decoding(verdict: Verdict, *, repair: bool) -> bool:
    """A photograph always does, since the rules help to read it."""
    record = verdict.record
    in_question = verdict.replayed < len(record.entries) or SETTLED in record.headers
    return (isinstance(record, InkRecord) or (repair and in_question)) and verdict.has_moves


def _is_in_question(sheets: Sequence[Verdict], repair: bool) -> bool:
    differ = len(sheets) > 1 and sheets[0].moves != sheets[1].moves
    return differ or any(_needs_decoding(verdict, repair=repair) for verdict in sheets)


def _explained(sheets: Sequence[Verdict], *, repair: bool) -> list[Verdict]:
    from generator.records.repair.explaining import explained

    pairs = zip(explained(sheets, repair), sheets, strict=True)
    return [
        new if isinstance(old.record, InkRecord) else without_accusations(new, old)
        for new, old in pairs
    ]
