"""Checked games as JSON. docs/checking.md describes the keys, which never change."""

from generator.editions import Edition
from generator.game import Side
from generator.records.record import Finding
from generator.records.referee.verdict import Verdict

JSON_FORMAT = 1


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
        "message": str(finding.message),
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
            {"description": str(repair.description), "moves": repair.moves, "tied": repair.tied}
            for repair in verdict.repairs
        ],
    }
