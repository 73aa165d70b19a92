"""What a club keeps of a judged record, so that it need never be read again."""

from generator.club.names import club_words, words_of
from generator.club.notes import note_kind
from generator.club.term import Note, Report, Result
from generator.model.game import Side
from generator.records.parsing.claims import claim_of
from generator.records.record import Record
from generator.records.referee.verdict import Verdict

WINS: dict[Side | None, Result] = {Side.BLACK: "black", Side.WHITE: "white", None: "draw"}
FORFEITS: dict[Side, Result] = {Side.BLACK: "black-by-forfeit", Side.WHITE: "white-by-forfeit"}


def report_of(verdict: Verdict) -> Report:
    record = verdict.record
    if not record.names and verdict.verdict == "unreadable" and not record.entries:
        why = next(f.message for f in verdict.findings if f.severity == "error")
        notes = _notes(record)
        return Report(record.file, is_game=not notes, notes=notes, unreadable=str(why))
    claimed, notes = _claimed(record), _notes(record)
    return Report(
        record.file,
        record.names.get(Side.BLACK, ""),
        record.names.get(Side.WHITE, ""),
        claimed=claimed,
        shown=_shown(verdict, claimed),
        sound=verdict.sound or not record.entries,
        is_game=not notes or len(record.names) == len(Side) or bool(record.entries),
        notes=notes,
        doubts=tuple(str(f.message) for f in verdict.findings if f.rule == "doubtful-result"),
    )


def _notes(record: Record) -> tuple[Note, ...]:
    """`Bye: Ann`, or a record that has only Ann's name and the result `bye`."""
    said = [(header.key, header.value) for header in record.headers.values()]
    if len(record.names) == 1:
        said += [(r.value, name) for r in record.results for name in record.names.values()]
    nobody = {(), *club_words("notes", "nobody")}
    return tuple(
        Note(kind, "" if words_of(names) in nobody else names)
        for key, names in said
        if (kind := note_kind(key))
    )


def _claimed(record: Record) -> tuple[Result, ...]:
    claim = claim_of(record)
    if claim is None:
        return ()
    if claim.kind == "forfeit" and claim.winner is not None and not record.entries:
        return (FORFEITS[claim.winner],)
    return (WINS[claim.winner],) if claim.decides else ()


def _shown(verdict: Verdict, claimed: tuple[Result, ...]) -> tuple[Result, ...]:
    if not verdict.record.entries:
        return claimed
    if verdict.verdict == "finished" or verdict.winner is not None:
        return (WINS[verdict.winner],)
    score = verdict.explanation and verdict.explanation.score
    if score and score.verdict == "finished" and claimed:
        # A repair is a guess, so it can bear out the children's result but not give one.
        return (WINS[score.winner],)
    return ()
