"""Writing records and verdicts: the clean form of a record, and the JSON of `check`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from generator.editions import STANDARD, Edition
from generator.game import Side
from generator.records.parsing.headers import OTHER_NAMES
from generator.records.record import Finding, Record
from generator.records.referee.verdict import Verdict

JSON_FORMAT = 1


def _one_line(text: str) -> str:
    """Text that reads back whole: nothing in it may start a comment."""
    return " ".join(text.translate(str.maketrans("{}#", "()♯")).split())


def clean_record(
    edition: Edition,
    start: Any,
    moves: Sequence[str],
    headers: Mapping[str, str],
    comments: Sequence[str] = (),
) -> str:
    first = edition.game.to_move(start)
    lines = [f"# {' '.join(comment.split())}" for comment in comments]
    lines.append(
        f"Game: {edition.title.replace('’', chr(39))}"
        if _named(edition)
        else f"Game: {edition.game_key}"
    )
    lines += [f"Edition: {edition.name}"] if edition.name != STANDARD else []
    lines += [f"{_one_line(key)}: {_one_line(value)}" for key, value in headers.items() if value]
    if start == edition.game.start(first):
        lines.append(f"First: {first.label}")
    else:
        lines.append(f"Position: {edition.notation.format_position(start)}")
    width = edition.notation.moves_per_row
    rows = [" ".join(moves[at : at + width]) for at in range(0, len(moves), width)]
    return "\n".join([*lines, "", *(f"{n}. {row}" for n, row in enumerate(rows, start=1)), ""])


def _named(edition: Edition) -> bool:
    """Whether the title still names the game. A translated one would not be read back."""
    return re.sub("[^a-z]", "", edition.title.lower()) == edition.game_key.replace("-", "")


def kept_headers(record: Record) -> dict[str, str]:
    """The headers that a clean record carries over as they are."""
    kept = {side.label: name for side, name in record.names.items()}
    kept |= {h.key: h.value for key, h in record.headers.items() if key not in OTHER_NAMES}
    return kept | {"Result": record.results[-1].value if record.results else ""}


def corrected_record(verdict: Verdict) -> str | None:
    """The game in clean form, with the likeliest repair. None if it needs one and has none."""
    record, edition = verdict.record, verdict.edition
    if verdict.repairs:
        repair = verdict.repairs[0]
        notes = [*record.title, f"Corrected from {record.file}. {repair.description}"]
        return clean_record(edition, repair.start, repair.moves, kept_headers(record), notes)
    if verdict.verdict in ("illegal", "unreadable"):
        return None
    return clean_record(edition, verdict.start, verdict.moves, kept_headers(record), record.title)


def finding_json(finding: Finding, edition: Edition) -> dict[str, object]:
    return {
        "severity": finding.severity,
        "rule": finding.rule,
        "rule_number": edition.rule(finding.rule).number if finding.why else None,
        "ply": finding.ply,
        "line": finding.place.line,
        "column": finding.place.column,
        "cell": finding.place.cell,
        "assumed": finding.assumed,
        "message": finding.message,
    }


def verdict_json(verdict: Verdict) -> dict[str, object]:
    record, edition, names = verdict.record, verdict.edition, verdict.record.names
    return {
        "file": record.file,
        "sheet": record.sheet or None,
        "game": edition.game_key,
        "edition": edition.name,
        "players": {side.key: names.get(side) for side in Side},
        "headers": {h.key: h.value for h in (*record.headers.values(), *record.results)},
        "verdict": verdict.verdict,
        "winner": None if verdict.winner is None else verdict.winner.key,
        "moves": verdict.moves,
        "position": edition.notation.format_position(verdict.state),
        "steps_to_go": {side.key: edition.game.steps_to_go(verdict.state, side) for side in Side},
        "findings": [finding_json(finding, edition) for finding in verdict.findings],
        "repairs": [
            {"description": repair.description, "moves": repair.moves, "tied": repair.tied}
            for repair in verdict.repairs
        ],
    }
