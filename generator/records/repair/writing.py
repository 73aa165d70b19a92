"""Writing a record in its clean form."""

import re
from collections.abc import Mapping, Sequence

from generator.base.messages import Message
from generator.editions import Edition
from generator.model.game import Side, State
from generator.model.notation import SIDE_NAMES
from generator.records.parsing.claims import read_claim
from generator.records.parsing.headers import REFEREE_KEYS
from generator.records.record import Record
from generator.records.referee.verdict import SETTLED, Verdict


def _one_line(text: str, names: Sequence[str] = ()) -> str:
    """Text that reads back whole: nothing in it may start a comment, which a name does not."""
    if text not in names or re.search(r"(^|\s)#(\s|$)", text):
        text = text.translate(str.maketrans("{}#", "()♯"))
    return " ".join(text.split())


def clean_record(
    edition: Edition,
    start: State,
    moves: Sequence[str],
    headers: Mapping[str, str],
    comments: Sequence[str] = (),
) -> str:
    first = start.turn
    lines = [f"# {' '.join(comment.split())}" for comment in comments]
    lines += [f"Game: {edition.registration.name}", f"Edition: {edition.name}"]
    names = [headers.get(name, "") for name in SIDE_NAMES]
    lines += [f"{_one_line(k)}: {_one_line(v, names)}" for k, v in headers.items() if v]
    if start == edition.game.start(first):
        lines.append(f"First: {SIDE_NAMES[first]}")
    else:
        lines.append(f"Position: {edition.notation.format_position(start)}")
    width = edition.notation.moves_per_row
    rows = [" ".join(moves[at : at + width]) for at in range(0, len(moves), width)]
    return "\n".join([*lines, "", *(f"{n}. {row}" for n, row in enumerate(rows, start=1)), ""])


def written_result(winner: Side | None) -> str:
    """The Result header of a game that was won by play, or else is not over."""
    return "unfinished" if winner is None else f"{SIDE_NAMES[winner]} wins"


def kept_headers(record: Record) -> dict[str, str]:
    """The headers that a clean record carries over as they are."""
    unwanted = {*REFEREE_KEYS, SETTLED}
    kept = {SIDE_NAMES[side]: name for side, name in record.names.items()}
    kept |= {h.key: h.value for key, h in record.headers.items() if key not in unwanted}
    return kept | {"Result": record.results[-1].value if record.results else ""}


def corrected_record(verdict: Verdict) -> str | None:
    """The game in clean form, with the likeliest repair. None if it needs one and has none."""
    record, edition = verdict.record, verdict.edition
    if verdict.repairs:
        repair = verdict.repairs[0]
        notes = [
            *record.title,
            str(Message("corrected-from", file=record.file, repair=repair.description)),
        ]
        return clean_record(edition, repair.start, repair.moves, kept_headers(record), notes)
    if verdict.verdict in ("illegal", "unreadable"):
        return None
    headers = kept_headers(record)
    # The copy may be checked without the bell rule, so it has to say so itself.
    plain_win = record.bell and read_claim(headers["Result"], record.names).kind == "win"
    if (
        plain_win
        and verdict.sound
        and verdict.winner is not None
        and not edition.game.outcome(verdict.state)
    ):
        headers["Result"] = f"{written_result(verdict.winner)} on time"
    return clean_record(edition, verdict.start, verdict.moves, headers, record.title)
